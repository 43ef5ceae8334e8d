//! Reading sources and publishing to them: everything that uses the network.

mod assets;
mod catalog;
mod folder;
mod git;
mod github;
mod gitlab;
mod http;
pub(crate) mod oci;
mod parallel;
mod proxy;
mod publish;
mod pull;
mod regenerate;
mod state;
mod update;

pub use publish::{Published, publish, push_catalog};
pub use pull::{Pull, Pulled, PulledRelease};
pub use regenerate::{Regenerated, regenerate};
use std::fmt;
use std::sync::Arc;
use std::time::Duration;
pub use update::SourceReport;

type Progress = dyn Fn(u64, u64) + Send + Sync;

/// How to talk to sources.
#[derive(Clone)]
pub struct Transfer {
    timeout: Duration,
    progress: Arc<Progress>,
}

impl Default for Transfer {
    fn default() -> Self {
        Self { timeout: Duration::from_secs(15), progress: Arc::new(|_, _| {}) }
    }
}

impl Transfer {
    /// With a time-out of 15 seconds, and no progress.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how long a server may stay silent. One answer may take forty times as long in all.
    #[must_use]
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout.min(Duration::from_hours(24));
        self
    }

    /// Calls `progress` with how many more items of work have been found, and how many more are done.
    #[must_use]
    pub fn with_progress(mut self, progress: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.progress = Arc::new(progress);
        self
    }
}

impl fmt::Debug for Transfer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Transfer").field("timeout", &self.timeout).finish_non_exhaustive()
    }
}

/// Why something could not be read from a source.
#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Fault {
    /// The content is at fault, and reading it again would give the same.
    #[error("{0}")]
    Unusable(String),
    /// The source is at fault, and may do better next time.
    #[error("{0}")]
    Failed(String),
}

impl From<capisce_manifests::FileError> for Fault {
    fn from(error: capisce_manifests::FileError) -> Self {
        Self::Unusable(error.to_string())
    }
}

impl From<Fault> for crate::Error {
    fn from(fault: Fault) -> Self {
        Self::Source(fault.to_string())
    }
}
