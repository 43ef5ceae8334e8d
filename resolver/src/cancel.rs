use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Says when to stop working on a request.
///
/// Once it has, every search reports that it found nothing, which ends the work at once. What is built on those
/// reports is wrong, so each public function asks again at its end and returns no answer.
#[derive(Clone)]
pub(crate) struct Cancellation(Arc<Latch<dyn Fn() -> bool + Send + Sync>>);

struct Latch<F: ?Sized> {
    has_fired: AtomicBool,
    test: F,
}

impl Cancellation {
    pub(crate) fn new(test: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Arc::new(Latch { has_fired: AtomicBool::new(false), test }))
    }

    pub(crate) fn has_fired(&self) -> bool {
        self.0.has_fired.load(Ordering::Relaxed)
    }

    pub(crate) fn poll(&self) -> bool {
        if !self.has_fired() && (self.0.test)() {
            self.0.has_fired.store(true, Ordering::Relaxed);
        }
        self.has_fired()
    }
}

impl PartialEq for Cancellation {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Cancellation {}

impl fmt::Debug for Cancellation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cancellation").field("has_fired", &self.has_fired()).finish_non_exhaustive()
    }
}
