//! Results as Markdown, for a ticket or a pull request.

mod plan;
mod repository;
mod text;

pub(crate) use plan::plan;
pub(crate) use repository::{proposal, repository};
pub(crate) use text::{cited, escaped, link};
