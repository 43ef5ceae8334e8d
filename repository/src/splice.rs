//! One replacement within a file.

use crate::traced::{Place, Traced};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Splice {
    pub(crate) place: Place,
    /// How many bytes are taken out there.
    pub(crate) length: usize,
    pub(crate) new: String,
}

impl Splice {
    pub(crate) fn inserting(place: Place, new: String) -> Self {
        Self { place, length: 0, new }
    }

    /// `None` unless `old` stands in a file in one piece.
    pub(crate) fn replacing(old: &Traced, new: &str) -> Option<Self> {
        Some(Self { place: old.verbatim()?, length: old.len(), new: new.to_owned() })
    }

    /// What is taken out.
    pub(crate) fn old(&self) -> &str {
        self.place.rest().get(..self.length).unwrap_or_default()
    }
}
