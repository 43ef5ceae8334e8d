//! From a release's files to its facts.

mod components;
mod facts;
pub(crate) mod published;
mod tag;
pub(crate) mod tagged;
#[cfg(test)]
mod tests;

pub(crate) use components::CORE_GROUPS;
#[cfg(feature = "sources")]
pub(crate) use {components::ComponentFacts, facts::REVISION};
