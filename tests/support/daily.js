// Home shows a streak until the end of the day after its last.

/** The tour's date, and the day before. */
const TOUR_DAYS = { today: "2026-12-25", yesterday: "2026-12-24" };
const DAY = 86_400_000;

/** A profile with a streak of 20 days, which is on show until the end of this date. */
export function streakShownUntil(date) {
  const history = Array.from({ length: 20 }, (_, index) => {
    const daily = new Date(Date.parse(date) - (index + 1) * DAY).toISOString().slice(0, 10);
    return { id: index + 1, game: "herd", mode: "daily", daily, played: 1798200000, status: "lost", rank: 100, turns: 9 };
  });
  return JSON.stringify({ version: 1, history });
}

/** Commands that bring the tour to Home, with that streak on show until today or yesterday. */
export function homeWithStreakUntil(when) {
  return [`store profile.json ${streakShownUntil(TOUR_DAYS[when])}`, "home"];
}
