//! Days, and the streak.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, Duration, OffsetDateTime};

use super::record::Record;
use crate::rules::Mode;

/// A game that is under way at midnight still counts if it ends within this time.
const GRACE: Duration = Duration::hours(2);
const DAY_0: Date = OffsetDateTime::UNIX_EPOCH.date();

/// A local date, written `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(pub Date);

impl Day {
    /// Whether it is too late for this day's deal to count.
    pub fn has_passed(self, now: OffsetDateTime) -> bool {
        now.saturating_sub(GRACE).date() > self.0
    }

    /// The day whose challenge a record is a game of.
    pub fn of_challenge(record: &Record) -> Option<Self> {
        if record.mode.as_deref() != Some(Mode::TODAY.name) || record.position.is_some() {
            return None;
        }
        let julian_day = i32::try_from(record.seed).ok()?.checked_add(DAY_0.to_julian_day())?;
        Date::from_julian_day(julian_day).ok().map(Self)
    }

    /// The seed of its challenges.
    pub fn number(self) -> u64 {
        (self.0 - DAY_0).whole_days().max(0).cast_unsigned()
    }

    /// The seed of its deal in the slot `daily`.
    pub fn seed_for(self, game: &str) -> u64 {
        super::stable_hash(format!("{game} {self}").as_bytes())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0.year(), u8::from(self.0.month()), self.0.day())
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = || {
            let (year, (month, day)) =
                text.split_once('-').and_then(|(year, rest)| Some((year, rest.split_once('-')?)))?;
            Date::from_calendar_date(year.parse().ok()?, month.parse::<u8>().ok()?.try_into().ok()?, day.parse().ok()?)
                .ok()
        };
        read().map(Self).ok_or("a date is written like 2026-12-25")
    }
}

/// Days in a row up to today. Today may still be to play, so a run that ended yesterday stands.
pub fn streak(was_played: impl Fn(&Day) -> bool, today: Day) -> u64 {
    let backwards = std::iter::successors(Some(today), |day| day.0.previous_day().map(Day));
    backwards.skip(usize::from(!was_played(&today))).take_while(was_played).count() as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(text: &str) -> Day {
        text.to_owned().try_into().unwrap()
    }

    #[test]
    fn a_streak_crosses_the_year_waits_for_today_and_breaks_at_a_gap() {
        let played = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"].map(day);
        assert_eq!(
            ["2027-01-01", "2027-01-02", "2027-01-03"].map(|today| streak(|day| played.contains(day), day(today))),
            [3, 3, 0]
        );
    }

    #[test]
    fn only_real_dates_are_read() {
        assert_eq!(day("2028-02-29").to_string(), "2028-02-29");
        assert!(
            ["2027-02-29", "2027-13-01", "2027", "-1-1-1"].iter().all(|text| Day::try_from(text.to_string()).is_err())
        );
    }
}
