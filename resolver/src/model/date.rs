use std::fmt;
use std::str::FromStr;
use std::time::SystemTime;

use jiff::{Span, Timestamp, civil, tz::Offset};

use super::parse::ParseError;

/// A calendar day, written `2026-08-22`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(civil::Date);

impl Date {
    /// The day in UTC on which `time` falls; `None` outside the years -9999 to 9999.
    pub fn of(time: SystemTime) -> Option<Self> {
        Timestamp::try_from(time).ok().map(|time| Self(Offset::UTC.to_datetime(time).date()))
    }

    /// The day with these numbers, if there is one.
    pub fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        civil::Date::new(year, month, day).ok().map(Self)
    }

    /// The year, the month and the day of the month.
    pub fn numbers(self) -> (i16, i8, i8) {
        (self.0.year(), self.0.month(), self.0.day())
    }

    pub(crate) fn days_since(self, earlier: Self) -> i64 {
        self.0.duration_since(earlier.0).as_hours() / 24
    }

    pub(crate) fn months_later(self, months: i8) -> Self {
        Self(self.0.saturating_add(Span::new().months(months)))
    }
}

impl FromStr for Date {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // The parser also takes times and other spellings, which are no part of our formats.
        let day = text.trim().parse().map(Self).ok().filter(|day| day.to_string() == text.trim());
        day.ok_or_else(|| ParseError::new(text, "a date", "expected a day such as `2026-08-22`"))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
