use std::io::{self, Write};

use capisce_report::printable;

pub(super) fn log(line: &str) {
    // A log that nobody reads is no reason to stop serving.
    drop(writeln!(io::stderr(), "{}", printable(line)));
}
