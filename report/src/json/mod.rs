//! What `-o json` and `-o yaml` print. The comments on these types become the JSON Schema's descriptions.

mod advisory;
mod conflict;
mod details;
mod finding;
mod matrix;
mod member;
mod plan;
mod report;
mod repository;
#[cfg(test)]
mod schema;
#[cfg(feature = "sources")]
mod sources;
mod status;
mod transfer;

pub use report::Report;
#[cfg(feature = "sources")]
pub use sources::events;
pub use status::Status;
