//! How a command's result leaves the process.

mod format;
mod streams;

pub(crate) use format::{Format, Notes};
pub(crate) use streams::{Exit, Output};
