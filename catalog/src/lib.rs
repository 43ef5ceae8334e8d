//! The facts that are built into Capisce, and the formats in which a catalog is stored.
//!
//! This crate knows nothing of the network, nor of the user's manifests. Programs use it through `capisce-registry`.

pub mod format;
pub mod kubeadm;
pub mod layer;

use std::path::Path;

use capisce_manifests::FileError;
use capisce_resolver::Catalog;

/// The catalog that is compiled into this crate. Each provider is decoded when it is first used.
pub fn builtin() -> Catalog {
    format::snapshot::decode(include_bytes!(concat!(env!("OUT_DIR"), "/catalog.bin")))
}

/// Reads a catalog from one YAML or JSON file, or from a folder laid out like this crate's `data/`.
pub fn read_catalog(path: &Path) -> Result<Catalog, FileError> {
    format::catalog::read(path, &path.display().to_string())
}

/// The whole of `catalog` as one line of JSON, which [`read_catalog`] reads and which can be a source.
///
/// Rules that you built in code are written as they are. Reading holds them to the format, as it does any others.
/// Of a source that is a path on this machine, only the last part is written.
pub fn export_catalog(catalog: &Catalog) -> String {
    format::catalog::CatalogFile::new(catalog).to_portable_json()
}
