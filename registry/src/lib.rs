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

mod format;
mod request_file;
mod selection;

use std::path::Path;

use capisce_resolver::Catalog;

pub use format::error::FileError;
pub use request_file::RequestFile;
pub use selection::{SelectionError, select};

/// The catalog that is compiled into this crate. Each provider is decoded when it is first used.
pub fn builtin() -> Catalog {
    format::snapshot::decode(include_bytes!(concat!(env!("OUT_DIR"), "/catalog.bin")))
}

/// Reads a catalog from one YAML or JSON file, or from a folder laid out like this crate's `catalog/`.
pub fn read_catalog(path: &Path) -> Result<Catalog, FileError> {
    format::catalog::read(path, &path.display().to_string())
}
