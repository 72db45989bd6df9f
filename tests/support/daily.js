// Home marks a daily deal with a tick on the day that it was done, and with a flame on the next.

/** The tour's date, and the day before. */
const TOUR_DAYS = { today: "2026-12-25", yesterday: "2026-12-24" };

/** A profile in which Herd's daily deal was played to its end on this date. */
export function dailyDoneOn(daily) {
  const entry = { id: 1, game: "herd", mode: "daily", daily, played: 1798200000, status: "lost", rank: 100, turns: 9 };
  return JSON.stringify({ version: 1, history: [entry] });
}

/** Commands that bring the tour to Home, with that deal done today or yesterday. */
export function homeWithDaily(when) {
  return [`store profile.json ${dailyDoneOn(TOUR_DAYS[when])}`, "home"];
}
