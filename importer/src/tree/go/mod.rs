//! Go programs, as far as their text shows them.

mod build_constraint;
mod file;
mod function;
mod module;
mod program;
mod tokens;

pub(crate) use file::core_api;
pub(crate) use function::Use;
pub(crate) use module::Module;
pub(crate) use program::Program;
pub(crate) use tokens::tokens;
