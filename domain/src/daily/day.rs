//! The days of the calendar, in the server's time zone.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::text::travels_as_text;
use crate::{Invalid, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

/// Where it is midnight when the day turns.
#[derive(Clone, Debug, PartialEq)]
pub struct Zone(TimeZone);

impl Day {
    pub fn before(self) -> Self {
        Self(self.0.yesterday().unwrap_or(self.0))
    }

    pub fn after(self) -> Self {
        Self(self.0.tomorrow().unwrap_or(self.0))
    }
}

impl Zone {
    pub const UTC: Self = Self(TimeZone::UTC);

    /// By a name such as `Europe/Madrid`.
    pub fn named(name: &str) -> Option<Self> {
        TimeZone::get(name).ok().filter(|zone| !zone.is_unknown()).map(Self)
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn day_at(&self, time: Timestamp) -> Day {
        Day(self.0.to_datetime(jiff::Timestamp::from_millisecond(time.unix_ms()).unwrap_or_default()).date())
    }

    pub fn end_of(&self, day: Day) -> Timestamp {
        let start_of_next = day.after().0.to_zoned_datetime(self.0.clone());
        Timestamp::from_unix_ms(start_of_next.map_or(i64::MAX, |it| it.timestamp().as_millisecond()))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = Invalid;

    fn from_str(typed: &str) -> Result<Self, Invalid> {
        typed.parse().map(Self).map_err(|_| Invalid::new("a date is written as 2027-01-31"))
    }
}

travels_as_text!(Day, {
    "type": "string",
    "format": "date",
    "description": "A day in the server's time zone.",
    "examples": ["2027-01-31"],
});
