use std::time::Duration;

use capisce_registry::{Source, Transfer};
use capisce_resolver::Id;
use indicatif::{ProgressBar, ProgressStyle};

use crate::args::{Connection, Network};
use crate::failure::Failure;

pub(super) fn source(reference: &str, provider: Option<&Id>, connection: &Connection) -> Result<Source, Failure> {
    Ok(provider.into_iter().cloned().fold(crate::mirror::connected(reference, connection)?, Source::with_provider))
}

/// Runs `work` under a line that counts its progress, which shows only on a terminal.
pub(super) fn transferring<T>(label: &'static str, network: &Network, work: impl FnOnce(&Transfer) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {pos}/{len}").expect("the template is fixed");
    let bar = ProgressBar::new(0).with_style(style).with_message(label);
    let shown = bar.clone();
    let transfer = Transfer::new().with_progress(move |found, done| {
        shown.inc_length(found);
        shown.inc(done);
    });
    let result = work(&network.timeout.map(Duration::from_secs).into_iter().fold(transfer, Transfer::with_timeout));
    bar.finish_and_clear();
    result
}
