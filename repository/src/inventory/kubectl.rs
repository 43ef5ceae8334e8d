//! Runs the user's `kubectl`, which already knows their contexts and login plugins.

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use capisce_manifests::{FileError, Text};

use super::MAX_SIZE;

/// `--request-timeout` is no way to set this: with that flag, kubectl in a pod no longer finds its own cluster.
const KUBECTL_TIMEOUT: Duration = Duration::from_mins(1);

/// Why a running cluster could not be read.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum ClusterError {
    /// kubectl could not be run.
    #[error("reading a cluster needs kubectl, which cannot be started: {cause}")]
    NoKubectl {
        /// What the system says.
        cause: String,
    },
    /// kubectl did not end.
    #[error("kubectl gave no answer in {} seconds", waited.as_secs())]
    Silent {
        /// How long it was given.
        waited: Duration,
    },
    /// kubectl failed.
    #[error("kubectl: {complaint}")]
    Failed {
        /// Its last line.
        complaint: String,
    },
    /// The cluster has nothing of Cluster API.
    #[error("this is no management cluster: it has no CRD of clusterctl, the operator or Turtles")]
    NotManagement,
    /// What kubectl printed cannot be used.
    #[error(transparent)]
    Answer(#[from] FileError),
}

pub(super) struct Kubectl<'a> {
    pub(super) kubeconfig: Option<&'a Path>,
    pub(super) context: Option<&'a str>,
}

pub(super) struct Answer {
    pub(super) output: Text,
    /// What kubectl complained of, if it failed. It may have printed a part of the answer all the same.
    pub(super) errors: Vec<String>,
}

/// Reads `pipe` to its end on another thread, so that the wait for it can have a limit.
fn drain(pipe: Option<impl Read + Send + 'static>) -> mpsc::Receiver<Result<Text, FileError>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || pipe.map(|pipe| sender.send(Text::read("the cluster", pipe, MAX_SIZE)).is_ok()));
    receiver
}

impl Kubectl<'_> {
    pub(super) fn try_get(&self, arguments: &[&str]) -> Result<Answer, ClusterError> {
        let mut command = Command::new("kubectl");
        command.args(self.kubeconfig.iter().flat_map(|path| ["--kubeconfig".as_ref(), path.as_os_str()]));
        command.args(self.context.map(|name| format!("--context={name}"))).arg("get").args(arguments);
        let mut child = (command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn())
            .map_err(|error| ClusterError::NoKubectl { cause: error.to_string() })?;
        let (pipes, deadline) =
            ([drain(child.stdout.take()), drain(child.stderr.take())], Instant::now() + KUBECTL_TIMEOUT);
        let silent = || ClusterError::Silent { waited: KUBECTL_TIMEOUT };
        let [output, stderr] = pipes.map(|pipe| {
            let read = pipe.recv_timeout(deadline.saturating_duration_since(Instant::now())).map_err(|_| silent());
            read.and_then(|text| Ok(text?)).inspect_err(|_| drop(child.kill()))
        });
        let is_done = child.wait().is_ok_and(|status| status.success());
        let (output, stderr) = (output?, stderr?.content);
        let refusals = stderr.lines().filter(|line| line.starts_with("Error from server"));
        let mut errors: Vec<String> = refusals.map(str::to_owned).collect();
        if errors.is_empty() {
            errors.push(stderr.lines().last().unwrap_or("failed").trim_start_matches("error: ").to_owned());
        }
        Ok(Answer { output, errors: if is_done { Vec::new() } else { errors } })
    }

    /// The whole answer, or else an error.
    pub(super) fn get(&self, arguments: &[&str]) -> Result<Text, ClusterError> {
        let Answer { output, errors } = self.try_get(arguments)?;
        errors.last().map_or(Ok(output), |cause| Err(ClusterError::Failed { complaint: cause.clone() }))
    }
}
