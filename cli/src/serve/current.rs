//! The catalog that requests are answered from, read again whenever its files change.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, SystemTime};

use axum::body::Bytes;
use capisce_registry::Home;
use capisce_resolver::Catalog;

use super::announce::announce;
use crate::context::Context;
use crate::failure::Failure;

const POLL_INTERVAL: Duration = Duration::from_millis(200);
/// Enough for the deepest folder of rules that is read.
const MAX_DEPTH: usize = 10;

/// One state of the catalog. A request keeps the one that it began with.
pub(super) struct Snapshot {
    pub(super) catalog: Catalog,
    pub(super) path: Option<PathBuf>,
    exported: OnceLock<Bytes>,
}

impl Snapshot {
    fn load(path: Option<PathBuf>) -> Result<Arc<Self>, Failure> {
        let mut context = Context::default();
        let catalog = context.load_catalog(path.as_deref())?;
        for warning in &context.warnings {
            announce(&format!("warning: {warning}"));
        }
        Ok(Arc::new(Self { catalog, path, exported: OnceLock::new() }))
    }

    pub(super) fn exported(&self) -> Bytes {
        self.exported.get_or_init(|| (capisce_registry::export_catalog(&self.catalog) + "\n").into()).clone()
    }
}

#[derive(Clone)]
pub(super) struct CurrentCatalog(Arc<Mutex<Arc<Snapshot>>>);

impl CurrentCatalog {
    /// Reads the catalog, and starts a thread that keeps it current. One that cannot be read leaves the last in use.
    pub(super) fn watch(path: Option<PathBuf>) -> Result<Self, Failure> {
        let watched: Vec<PathBuf> = match &path {
            Some(path) => vec![path.clone()],
            None => Home::from_env().iter().flat_map(Home::paths).collect(),
        };
        // Taken before reading, so that a change in between is seen.
        let mut last_stamps = stamps(&watched);
        let current = Self(Arc::new(Mutex::new(Snapshot::load(path.clone())?)));
        let shared = current.clone();
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(POLL_INTERVAL);
                let new_stamps = stamps(&watched);
                if new_stamps != last_stamps {
                    last_stamps = new_stamps;
                    shared.reload(path.clone());
                }
            }
        });
        Ok(current)
    }

    fn reload(&self, path: Option<PathBuf>) {
        let new = match Snapshot::load(path) {
            Ok(snapshot) => snapshot,
            Err(failure) => return announce(&format!("warning: the catalog stays as it was: {}", failure.message)),
        };
        let old = std::mem::replace(&mut *self.lock(), Arc::clone(&new));
        let digest = new.catalog.digest().unwrap_or_default();
        if old.catalog.digest() != Some(digest) {
            announce(&format!("Serving the catalog {digest}"));
        }
    }

    fn lock(&self) -> MutexGuard<'_, Arc<Snapshot>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.lock())
    }
}

/// What changes when a file or a folder does.
#[derive(PartialEq)]
struct Stamp {
    inode: u64,
    size: u64,
    modified: Option<SystemTime>,
}

fn stamps(paths: &[PathBuf]) -> Vec<Stamp> {
    let mut stamps = Vec::new();
    for path in paths {
        add_stamps(path, MAX_DEPTH, &mut stamps);
    }
    stamps
}

/// Adds the stamp of `path`, and those of the visible files up to `depth` folders below it.
fn add_stamps(path: &Path, depth: usize, stamps: &mut Vec<Stamp>) {
    if let Ok(metadata) = path.metadata() {
        stamps.push(Stamp { inode: metadata.ino(), size: metadata.len(), modified: metadata.modified().ok() });
    }
    if depth == 0 {
        return;
    }
    let Ok(entries) = path.read_dir() else { return };
    for entry in entries.flatten() {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        if !is_hidden {
            add_stamps(&entry.path(), depth - 1, stamps);
        }
    }
}
