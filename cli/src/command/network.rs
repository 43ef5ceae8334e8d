//! The timeout and the progress line of a command that uses the network.

use std::time::Duration;

use capisce_registry::Transfer;
use indicatif::{ProgressBar, ProgressStyle};

use crate::args::Network;

/// Runs `work` under a line that counts its progress, which shows only on a terminal.
pub(super) fn transferring<T>(label: &'static str, network: &Network, work: impl FnOnce(&Transfer) -> T) -> T {
    let style = ProgressStyle::with_template("{msg} {pos}/{len}").expect("the template is fixed");
    let bar = ProgressBar::new(0).with_style(style).with_message(label);
    let shared_bar = bar.clone();
    let mut transfer = Transfer::new().with_progress(move |found, done| {
        shared_bar.inc_length(found);
        shared_bar.inc(done);
    });
    if let Some(seconds) = network.timeout {
        transfer = transfer.with_timeout(Duration::from_secs(seconds));
    }
    let result = work(&transfer);
    bar.finish_and_clear();
    result
}
