//! The user's `git`, asked only for refs and objects. None of these commands runs a hook, a filter or a pager.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Why git gave no answer.
#[derive(Debug, Clone, thiserror::Error)]
pub enum GitError {
    /// It could not be run at all.
    #[error("cannot be started: {0}")]
    NotStarted(String),
    /// It failed, with this complaint.
    #[error("{0}")]
    Failed(String),
}

/// Git, in one repository.
#[derive(Clone, Copy)]
pub struct Git<'a> {
    /// The folder of the repository.
    pub repository: &'a Path,
    /// The time-out of a connection. Git gives up on a transfer that stalls for four times as long.
    pub timeout: Duration,
}

impl Git<'_> {
    pub(crate) fn command(self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        for setting in [
            "core.hooksPath=/dev/null",
            "core.fsmonitor=false",
            "protocol.ext.allow=never",
            "gc.auto=0",
            "maintenance.auto=false",
        ] {
            command.args(["-c", setting]);
        }
        command.arg("--no-replace-objects").arg("-C").arg(self.repository);
        // Under `safe.bareRepository=explicit`, git opens a bare repository only if it is named.
        command.args((!self.repository.join(".git").exists()).then_some("--git-dir=.")).args(arguments);
        // Inside a hook these would point git at another repository.
        command.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_OBJECT_DIRECTORY");
        // A folder that is no repository must not pass for the one around it.
        command.envs(self.repository.parent().map(|parent| ("GIT_CEILING_DIRECTORIES", parent)));
        command.env("GIT_TERMINAL_PROMPT", "0").env("GIT_NO_LAZY_FETCH", "1").env("GIT_HTTP_LOW_SPEED_LIMIT", "1");
        command.env("GIT_HTTP_LOW_SPEED_TIME", (4 * self.timeout.as_secs()).max(1).to_string());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// The standard output. `input` must be read by the command before it writes much.
    pub fn run(self, arguments: &[&str], input: &str) -> Result<String, GitError> {
        let mut child = self.command(arguments).spawn().map_err(|error| GitError::NotStarted(error.to_string()))?;
        // If git has failed already, its own message says more than a broken pipe.
        drop(child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes())));
        let output = child.wait_with_output().map_err(|error| GitError::Failed(error.to_string()))?;
        if output.status.success() {
            return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
        }
        let stderr = String::from_utf8_lossy(&output.stderr);
        let cause =
            stderr.lines().find_map(|line| line.strip_prefix("fatal: ")).or(stderr.lines().last()).unwrap_or("failed");
        Err(GitError::Failed(without_credentials(cause)))
    }
}

/// `message` with each URL cut down to what follows its `@`. The user's configuration of git may have put a token
/// there.
fn without_credentials(message: &str) -> String {
    let words = message.split(' ').map(|word| match word.rsplit_once('@') {
        Some((_, address)) if word.contains("://") => address,
        _ => word,
    });
    words.collect::<Vec<_>>().join(" ")
}
