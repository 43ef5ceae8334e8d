//! A command's two streams and its exit code.

use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Exit {
    #[default]
    Success = 0,
    Conflict = 1,
    Invalid = 2,
    Failed = 3,
}

/// What a command leaves behind.
#[derive(Debug, Default)]
pub(crate) struct Output {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    pub(crate) exit: Exit,
}

impl Output {
    pub(crate) fn new(stdout: String, exit: Exit) -> Self {
        Self { stdout, stderr: String::new(), exit }
    }

    /// Writes both streams, with colour only where it is wanted.
    pub(crate) fn finish(self) -> ExitCode {
        if !self.stderr.is_empty() {
            write_stderr(&self.stderr);
        }
        match write_stdout(&self.stdout) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                write_stderr(&format!("error: cannot write the result: {error}\n"));
                ExitCode::from(Exit::Invalid as u8)
            }
            _ => ExitCode::from(self.exit as u8),
        }
    }
}

fn write_stderr(text: &str) {
    // Nothing can be done about a standard error that cannot be written.
    drop(anstream::stderr().write_all(text.as_bytes()));
}

fn write_stdout(text: &str) -> io::Result<()> {
    let mut stdout = io::stdout();
    // Through a buffer, so that the result is one write rather than one for each line.
    let mut buffer = anstream::AutoStream::new(Vec::new(), anstream::AutoStream::choice(&stdout));
    buffer.write_all(text.as_bytes())?;
    stdout.write_all(&buffer.into_inner())?;
    stdout.flush()
}
