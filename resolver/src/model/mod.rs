//! What a catalog says: entries, their releases and their rules.

pub(crate) mod advisory;
pub(crate) mod api;
pub(crate) mod assertion;
pub(crate) mod capability;
pub(crate) mod catalog;
pub(crate) mod date;
pub(crate) mod derived;
pub(crate) mod entry;
pub(crate) mod id;
pub(crate) mod install;
pub(crate) mod kubernetes;
pub(crate) mod level;
pub(crate) mod origin;
pub(crate) mod parse;
pub(crate) mod range;
pub(crate) mod reading;
pub(crate) mod relation;
pub(crate) mod release;
pub(crate) mod rule;
pub(crate) mod tool;
pub(crate) mod version;
