//! One replacement within a file.

use crate::place::Place;
use crate::traced::Traced;

/// Some bytes of a file, and the text that takes their place.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Splice {
    /// Where the replacement starts.
    pub place: Place,
    /// How many bytes are taken out there.
    pub length: usize,
    /// The text that is put in.
    pub new: String,
}

impl Splice {
    /// Puts `new` in at `place`, and takes nothing out.
    pub fn inserting(place: Place, new: String) -> Self {
        Self { place, length: 0, new }
    }

    /// Replaces `old` with `new`. `None` unless `old` stands in a file in one piece.
    pub fn replacing(old: &Traced, new: &str) -> Option<Self> {
        Some(Self { place: old.verbatim()?, length: old.len(), new: new.to_owned() })
    }

    /// What is taken out.
    pub fn old(&self) -> &str {
        self.place.rest().get(..self.length).unwrap_or_default()
    }
}
