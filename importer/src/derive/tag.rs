//! What the reader of a derived fact is given, and what it returns.

use std::path::Path;

use capisce_resolver::{Id, Observation};

use crate::tree::Tree;
use crate::tree::go::Program;
use crate::upstream::shipped::Shipped;

/// The values of a fact. `None` if the files do not show it, which differs from showing that there are none.
pub(super) type Found = Option<Vec<Observation>>;

/// One entry's part of a source tree at one tag.
pub(super) struct Tag<'a> {
    pub(super) tree: Tree<'a>,
    pub(super) id: &'a Id,
    /// The entry's folder in the tree.
    pub(super) home: &'a Path,
    pub(super) program: Option<Program<'a>>,
    pub(super) shipped: Shipped,
}
