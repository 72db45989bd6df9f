//! The time since the loop began, and the local date.

use std::time::Duration;

use time::OffsetDateTime;
use web_time::Instant;

use crate::app::Now;

/// Reading the time zone again is a system call, which is too much for every frame.
const ZONE_KEEPS: Duration = Duration::from_secs(1);

pub struct Clock {
    began: Instant,
    zone_read: Instant,
}

impl Clock {
    pub fn start() -> Self {
        Self { began: Instant::now(), zone_read: Instant::now() }
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn now(&mut self) -> Now {
        if self.zone_read.elapsed() >= ZONE_KEEPS {
            self.zone_read = Instant::now();
            read_time_zone();
        }
        Now { elapsed: self.elapsed(), date: local_date() }
    }
}

pub fn local_date() -> OffsetDateTime {
    OffsetDateTime::now_local().unwrap_or_else(|_| OffsetDateTime::now_utc())
}

/// The date changes on an hour, wherever daylight saving puts midnight.
pub fn until_next_hour(date: OffsetDateTime) -> Duration {
    let seconds = 60 * u64::from(date.minute()) + u64::from(date.second());
    Duration::from_secs(3600) - Duration::new(seconds, date.nanosecond())
}

/// glibc keeps the zone that it first read until it is told to look again.
#[expect(unsafe_code, reason = "tzset reads the environment")]
fn read_time_zone() {
    // SAFETY: this program never changes its environment.
    unsafe { time::util::refresh_tz_unchecked() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_hour_is_the_local_one() {
        let india = time::UtcOffset::from_hms(5, 30, 0).unwrap();
        let date = OffsetDateTime::UNIX_EPOCH + Duration::from_millis(250);
        assert_eq!(until_next_hour(date), Duration::from_millis(3_599_750));
        assert_eq!(until_next_hour(date.to_offset(india)), Duration::from_millis(1_799_750));
    }
}
