//! The lines that the server always writes to standard error, whatever `CAPISCE_LOG` says.

use std::io::{self, Write};

use capisce_report::printable;

pub(super) fn announce(line: &str) {
    // A log that nobody reads is no reason to stop serving.
    drop(writeln!(io::stderr(), "{}", printable(line)));
}
