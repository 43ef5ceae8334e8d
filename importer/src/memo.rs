//! A cache that threads share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Values by key, each worked out once however many threads ask for it.
pub struct Memo<V>(Mutex<HashMap<String, Arc<OnceLock<V>>>>);

impl<V> Default for Memo<V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<V: Clone> Memo<V> {
    /// The value for `key`. The first caller runs `make`, and others who ask for the same key wait for it.
    pub fn get(&self, key: &str, make: impl FnOnce() -> V) -> V {
        let mut cells = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = Arc::clone(cells.entry(key.to_owned()).or_default());
        // Other keys must not wait while this value is made.
        drop(cells);
        cell.get_or_init(make).clone()
    }
}
