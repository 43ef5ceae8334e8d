//! The catalog that requests are answered from, read again whenever its files change.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, SystemTime};

use axum::body::Bytes;
use capisce_registry::Home;
use capisce_resolver::Catalog;

use super::log::log;
use crate::context::Context;
use crate::failure::Failure;

const POLL: Duration = Duration::from_millis(200);
/// Enough for the deepest folder of rules that is read.
const DEPTH: usize = 10;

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
        context.warnings.iter().for_each(|warning| log(&format!("warning: {warning}")));
        Ok(Arc::new(Self { catalog, path, exported: OnceLock::new() }))
    }

    pub(super) fn exported(&self) -> Bytes {
        self.exported.get_or_init(|| (capisce_registry::export_catalog(&self.catalog) + "\n").into()).clone()
    }
}

#[derive(Clone)]
pub(super) struct Current(Arc<Mutex<Arc<Snapshot>>>);

impl Current {
    /// Reads the catalog, and starts a thread that keeps it current. One that cannot be read leaves the last in use.
    pub(super) fn watch(path: Option<PathBuf>) -> Result<Self, Failure> {
        let watched =
            path.clone().map_or_else(|| Home::from_env().iter().flat_map(Home::paths).collect(), |it| vec![it]);
        // Taken before reading, so that a change in between is seen.
        let stamps = move || watched.iter().flat_map(|path| stamps(path, DEPTH)).collect::<Vec<_>>();
        let mut seen = stamps();
        let current = Self(Arc::new(Mutex::new(Snapshot::load(path.clone())?)));
        let shared = current.clone();
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(POLL);
                let now = stamps();
                if std::mem::replace(&mut seen, now) == seen {
                    continue;
                }
                match Snapshot::load(path.clone()) {
                    Ok(new) => {
                        let digest = new.catalog.digest().unwrap_or_default().to_owned();
                        let old = std::mem::replace(&mut *shared.0.lock().unwrap_or_else(PoisonError::into_inner), new);
                        if old.catalog.digest() != Some(&digest) {
                            log(&format!("Serving the catalog {digest}"));
                        }
                    }
                    Err(failure) => log(&format!("warning: the catalog stays as it was: {}", failure.message)),
                }
            }
        });
        Ok(current)
    }

    pub(super) fn get(&self) -> Arc<Snapshot> {
        Arc::clone(&self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// What changes when the file at `path` does, or one up to `depth` folders below it.
fn stamps(path: &Path, depth: usize) -> Vec<(u64, u64, Option<SystemTime>)> {
    let own = path.metadata().map(|it| (it.ino(), it.len(), it.modified().ok()));
    let inside = (depth > 0).then(|| path.read_dir().ok()).flatten().into_iter().flatten().flatten();
    let inside = inside.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    own.into_iter().chain(inside.flat_map(|entry| stamps(&entry.path(), depth - 1))).collect()
}
