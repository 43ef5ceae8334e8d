//! From a release's files to its facts.

mod components;
mod facts;
pub(crate) mod published;
mod tag;
pub(crate) mod tagged;
#[cfg(test)]
mod tests;

pub(crate) use components::CORE_GROUPS;
pub(crate) use components::ComponentFacts;
#[cfg(feature = "sources")]
pub(crate) use facts::REVISION;
