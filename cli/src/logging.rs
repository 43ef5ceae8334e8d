//! `CAPISCE_LOG`, which writes the `tracing` events of every crate to standard error.

use std::env::{self, VarError};
use std::fmt::{self, Debug};
use std::io;

use capisce_report::printable;
use tracing::Subscriber;
use tracing::field::Field;
use tracing_subscriber::field::MakeExt;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt::format::{Writer, debug_fn};
use tracing_subscriber::fmt::{MakeWriter, time};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

use crate::failure::Failure;

const VARIABLE: &str = "CAPISCE_LOG";

/// Starts the log if the variable asks for one. Otherwise there is no subscriber, and no event is formatted.
pub(crate) fn start() -> Result<(), Failure> {
    let directives = match env::var(VARIABLE) {
        Ok(directives) => directives,
        Err(VarError::NotPresent) => return Ok(()),
        Err(VarError::NotUnicode(_)) => return Err(malformed("it is not UTF-8")),
    };
    if let Some(targets) = parse(&directives)? {
        subscriber(targets, io::stderr).init();
    }
    Ok(())
}

/// `None` if there is no directive.
fn parse(directives: &str) -> Result<Option<Targets>, Failure> {
    // `Targets` would take a space as part of a name, and an empty directive as the level `error`.
    let directives: Vec<&str> = directives.split(',').map(str::trim).filter(|text| !text.is_empty()).collect();
    if directives.is_empty() {
        return Ok(None);
    }
    directives.join(",").parse().map(Some).map_err(malformed)
}

fn malformed(cause: impl fmt::Display) -> Failure {
    Failure::usage(format_args!("{VARIABLE} is malformed: {cause}"))
        .with_hint("give a level, as in `debug`, or levels by crate, as in `info,capisce_repository=trace`")
}

fn subscriber<W>(targets: Targets, writer: W) -> impl Subscriber + Send + Sync
where
    W: for<'w> MakeWriter<'w> + Send + Sync + 'static,
{
    let lines = tracing_subscriber::fmt::layer()
        .with_writer(writer)
        .with_timer(time::uptime())
        .fmt_fields(debug_fn(write_field).delimited(" "))
        // Its complaint about a closed standard error would go to standard error too, and panic there.
        .log_internal_errors(false);
    tracing_subscriber::registry().with(lines).with(targets)
}

/// Values come from files and servers, so they must neither steer the terminal nor start a line of their own.
fn write_field(writer: &mut Writer, field: &Field, value: &dyn Debug) -> fmt::Result {
    let value = printable(&format!("{value:?}"));
    match field.name() {
        "message" => write!(writer, "{value}"),
        name => write!(writer, "{name}={value}"),
    }
}

#[cfg(test)]
mod tests {
    use super::{parse, subscriber};

    fn logged(directives: &str, emit: impl FnOnce()) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        let targets = parse(directives).unwrap().unwrap();
        tracing::subscriber::with_default(subscriber(targets, file.reopen().unwrap()), emit);
        std::fs::read_to_string(file.path()).unwrap()
    }

    #[test]
    fn directives_choose_events_by_target_and_level() {
        let log = logged("warn, chosen=debug,", || {
            tracing::debug!(target: "chosen::part", files = 2, "shown");
            tracing::trace!(target: "chosen", "too fine");
            tracing::debug!(target: "other", "not chosen");
        });
        assert!(log.ends_with("DEBUG chosen::part: shown files=2\n"), "{log}");
        assert_eq!(log.lines().count(), 1, "{log}");
    }

    #[test]
    fn control_characters_in_values_are_escaped() {
        let name = "a\u{1b}[2J\r\n\u{9b}\u{202e}b";
        let log = logged("debug", || {
            let _span = tracing::debug_span!("read", file = %name).entered();
            tracing::debug!(file = %name, "passed over {name}");
        });
        assert_eq!(log.matches(r"a\u{1b}[2J\r \u{9b}\u{202e}b").count(), 3, "{log}");
        assert!(!log.trim_end().contains(char::is_control), "{log:?}");
    }

    #[test]
    fn a_blank_value_asks_for_no_log() {
        assert!(parse(" ").unwrap().is_none());
    }

    #[test]
    fn a_malformed_value_names_the_variable() {
        for directives in ["capisce=loud", "a=b=c"] {
            assert!(parse(directives).unwrap_err().message.starts_with("CAPISCE_LOG is malformed: "));
        }
    }
}
