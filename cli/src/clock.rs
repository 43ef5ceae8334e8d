use crate::failure::Failure;
use capisce_resolver::Date;
use std::time::SystemTime;

/// `CAPISCE_TODAY` stands in for the clock, for output that must not change from day to day.
pub(crate) fn today() -> Result<Option<Date>, Failure> {
    match std::env::var("CAPISCE_TODAY") {
        Ok(date) => date.parse().map(Some).map_err(|error| Failure::usage(format_args!("CAPISCE_TODAY: {error}"))),
        Err(_) => Ok(Date::of(SystemTime::now())),
    }
}
