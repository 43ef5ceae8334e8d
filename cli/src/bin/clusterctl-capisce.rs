//! clusterctl runs `clusterctl-NAME` from the path for `clusterctl NAME`. This hands over to `capisce`.

use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

#[expect(clippy::print_stderr, reason = "there is nothing else to do the printing")]
fn main() -> ExitCode {
    let beside = std::env::current_exe().map(|own| own.with_file_name("capisce")).ok().filter(|path| path.is_file());
    let mut capisce = Command::new(beside.unwrap_or_else(|| "capisce".into()));
    let error = capisce.arg0("clusterctl-capisce").args(std::env::args_os().skip(1)).exec();
    eprintln!("error: `capisce` is neither beside this plugin nor on the path: {error}");
    ExitCode::from(2)
}
