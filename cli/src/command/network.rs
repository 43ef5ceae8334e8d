use std::io::{IsTerminal, Write, stderr};
use std::sync::Mutex;
use std::time::Duration;

use capisce_registry::{Source, Transfer};
use capisce_resolver::Id;

use crate::args::{Connection, Network};
use crate::failure::Failure;

pub(super) fn source(reference: &str, provider: Option<&Id>, connection: &Connection) -> Result<Source, Failure> {
    let source = provider
        .into_iter()
        .cloned()
        .fold(Source::new(reference)?, Source::with_provider)
        .with_plain_http(connection.plain_http);
    Ok(connection.ca_file.iter().try_fold(source, |source, path| source.with_ca_file(path))?)
}

/// Runs `work` under a line that counts its progress, which shows only on a terminal.
///
/// indicatif would link libm, and loading that makes every command start a tenth of a millisecond later.
pub(super) fn transferring<T>(label: &'static str, network: &Network, work: impl FnOnce(&Transfer) -> T) -> T {
    let is_shown = stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    let show = move |line: &str| drop(is_shown.then(|| stderr().write_all(format!("\r\x1b[K{line}").as_bytes())));
    show(label);
    let counts = Mutex::new((0, 0));
    let transfer = Transfer::new().with_progress(move |found, done| {
        if let Ok(mut counts) = counts.lock() {
            *counts = (counts.0 + done, counts.1 + found);
            show(&format!("{label} {}/{}", counts.0, counts.1));
        }
    });
    let result = work(&network.timeout.map(Duration::from_secs).into_iter().fold(transfer, Transfer::with_timeout));
    show("");
    result
}
