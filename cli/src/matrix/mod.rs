//! A compatibility table, and the forms in which people read it.

mod html;
mod layout;
mod markdown;
mod table;

pub(crate) use html::html;
pub(crate) use layout::{Cell, LEGEND, Layout};
pub(crate) use markdown::markdown;
pub(crate) use table::Table;
