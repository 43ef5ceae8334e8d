//! What the process is told besides its arguments.

use std::path::Path;
use std::time::SystemTime;

use capisce_registry::Home;
use capisce_resolver::Date;

use crate::failure::Failure;

/// `CAPISCE_TODAY` stands in for the clock, for output that must not change from day to day.
pub(crate) fn today() -> Result<Option<Date>, Failure> {
    match std::env::var("CAPISCE_TODAY") {
        Ok(date) => date.parse().map(Some).map_err(|error| Failure::usage(format_args!("CAPISCE_TODAY: {error}"))),
        Err(_) => Ok(Date::of(SystemTime::now())),
    }
}

/// The same, for a command that records the day.
pub(crate) fn known_today() -> Result<Date, Failure> {
    today()?.ok_or_else(|| Failure::usage("the clock is not set").with_hint("set CAPISCE_TODAY"))
}

/// How this program was called: by itself, or as a plugin of clusterctl.
pub(crate) fn program() -> &'static str {
    let is_plugin = std::env::args_os().next().is_some_and(|name| Path::new(&name).ends_with("clusterctl-capisce"));
    if is_plugin { "clusterctl capisce" } else { "capisce" }
}

pub(crate) fn home() -> Result<Home, Failure> {
    Home::from_env().ok_or_else(|| {
        Failure::usage("there is no home folder").with_hint("set HOME, or XDG_CONFIG_HOME and XDG_CACHE_HOME")
    })
}
