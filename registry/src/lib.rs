//! The built-in catalog of Cluster API providers, and the files that Capisce reads.
//!
//! ```
//! use capisce_resolver::{Id, Request, VersionSpec, resolve};
//!
//! let catalog = capisce_registry::builtin();
//! let request = Request::new()
//!     .with_provider("infrastructure-aws".parse()?, VersionSpec::Any)
//!     .with_provider(Id::core(), "v1.10.10".parse()?);
//! let solution = resolve(&catalog, &request)?;
//! for provider in solution.providers() {
//!     println!("{} {}", provider.id(), provider.version());
//! }
//! # assert_eq!(solution.providers()[3].version().series().to_string(), "v2.9");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Home::catalog`] adds what the user's sources and own rules say. The `sources` feature, which is off by
//! default, adds everything that uses the network.

// What only reading sources needs is still compiled without the feature, where it shares a file with the rest.
#![cfg_attr(not(feature = "sources"), allow(dead_code))]

mod derive;
mod error;
mod format;
mod home;
mod index;
mod input_file;
mod inventory;
mod layer;
mod lint;
mod local;
mod location;
mod lock;
mod memo;
mod mirror;
mod options;
mod reference;
mod request_file;
mod source;
#[cfg(feature = "sources")]
mod sources;
mod tree;
mod upstream;

use std::path::Path;

use capisce_resolver::Catalog;

pub use error::Error;
pub use format::error::FileError;
pub use home::{Configured, Home};
pub use input_file::InputFile;
pub use inventory::{Inventory, Manager};
pub use lint::{Diagnostic, Uses, lint, lint_with_source};
pub use local::with_local_release;
pub use lock::Lock;
pub use mirror::{Mirror, merge_clusterctl_config};
pub use options::{Arity, OptionError, RequestOption, Topic, options, request_keys, with_option};
pub use request_file::RequestFile;
pub use source::Source;
#[cfg(feature = "sources")]
pub use sources::{
    Published, Pull, Pulled, PulledRelease, Regenerated, SourceReport, Transfer, publish, push_catalog, regenerate,
};
pub use upstream::config::sources_in_clusterctl_config;

/// The catalog that is compiled into this crate. Each provider is decoded when it is first used.
pub fn builtin() -> Catalog {
    format::snapshot::decode(include_bytes!(concat!(env!("OUT_DIR"), "/catalog.bin")))
}

/// Reads a catalog from one YAML or JSON file, or from a folder laid out like this crate's `catalog/`.
pub fn read_catalog(path: &Path) -> Result<Catalog, FileError> {
    format::catalog::read(path, &path.display().to_string())
}

/// The whole of `catalog` as one line of JSON, which [`read_catalog`] reads and which can be a [`Source`].
///
/// Rules that you built in code are written as they are. Reading holds them to the format, as it does any others.
/// Of a source that is a path on this machine, only the last part is written.
pub fn export_catalog(catalog: &Catalog) -> String {
    format::catalog::CatalogFile::new(catalog).to_portable_json()
}
