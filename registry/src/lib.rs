//! The catalog of Cluster API providers, with the user's sources laid over it; and publishing and mirroring releases.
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

mod clusterctl_config;
mod error;
mod home;
mod index;
mod location;
mod mirror;
mod reference;
mod source;
#[cfg(feature = "sources")]
mod sources;
mod url;

pub use capisce_catalog::{builtin, export_catalog, read_catalog};
pub use capisce_importer::{Diagnostic, Uses, lint, lint_with_source, with_local_release};
pub use capisce_manifests::FileError;
pub use capisce_request::{
    Arity, Lock, OptionError, RequestFile, RequestOption, Topic, options, request_keys, with_option,
};
pub use clusterctl_config::sources_in_clusterctl_config;
pub use error::Error;
pub use home::{Configured, Home};
pub use mirror::{Mirror, merge_clusterctl_config};
pub use source::Source;
#[cfg(feature = "sources")]
pub use sources::{
    Published, Pull, Pulled, PulledRelease, Regenerated, SourceReport, Transfer, publish, push_catalog, regenerate,
};
