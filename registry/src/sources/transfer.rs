//! The settings for talking to sources.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

type Progress = dyn Fn(u64, u64) + Send + Sync;

/// How to talk to sources.
#[derive(Clone)]
pub struct Transfer {
    pub(super) timeout: Duration,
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

    /// Reports that there are so many more items of work.
    pub(super) fn report_found(&self, items: usize) {
        (self.progress)(items as u64, 0);
    }

    /// Reports that one item of work is done.
    pub(super) fn report_done(&self) {
        (self.progress)(0, 1);
    }
}

impl fmt::Debug for Transfer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Transfer").field("timeout", &self.timeout).finish_non_exhaustive()
    }
}
