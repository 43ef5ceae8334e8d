//! One replacement within a file.

use crate::traced::{Place, Traced};

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Splice {
    pub place: Place,
    /// How many bytes are taken out there.
    pub length: usize,
    pub new: String,
}

impl Splice {
    pub fn inserting(place: Place, new: String) -> Self {
        Self { place, length: 0, new }
    }

    /// `None` unless `old` stands in a file in one piece.
    pub fn replacing(old: &Traced, new: &str) -> Option<Self> {
        Some(Self { place: old.verbatim()?, length: old.len(), new: new.to_owned() })
    }

    /// What is taken out.
    pub fn old(&self) -> &str {
        self.place.rest().get(..self.length).unwrap_or_default()
    }
}
