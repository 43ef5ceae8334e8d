//! Places in files, and the route by which text was copied from one.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use crate::error::Position;

/// A file's path from the root of the repository, and its content.
#[derive(Debug)]
pub struct Source {
    /// The path from the root of the repository.
    pub path: String,
    /// The whole text.
    pub content: String,
    line_ends: OnceLock<Vec<usize>>,
}

impl Source {
    /// A file that any number of places can share.
    pub fn new(path: &str, content: String) -> Arc<Self> {
        Arc::new(Self { path: path.to_owned(), content, line_ends: OnceLock::new() })
    }
}

/// A byte of a file.
#[derive(Clone)]
pub struct Place {
    /// The file.
    pub source: Arc<Source>,
    /// How many bytes of the file come before it.
    pub offset: usize,
}

impl Place {
    /// The start of a file whose content is not at hand.
    pub fn start_of(path: &str) -> Self {
        Self { source: Source::new(path, String::new()), offset: 0 }
    }

    /// The path of its file.
    pub fn path(&self) -> &str {
        &self.source.path
    }

    /// Its line, counted from 1.
    pub fn line(&self) -> usize {
        let Source { content, line_ends, .. } = &*self.source;
        let ends = line_ends.get_or_init(|| memchr::memchr_iter(b'\n', content.as_bytes()).collect());
        ends.partition_point(|&end| end < self.offset) + 1
    }

    /// How many bytes of its line come before it.
    pub fn column(&self) -> usize {
        let before = self.source.content.get(..self.offset).unwrap_or_default();
        before.rsplit('\n').next().unwrap_or_default().trim_start_matches('\u{feff}').len()
    }

    /// The line and the column of the value that starts here, with its opening quote if it has one.
    pub fn position(&self) -> Position {
        let before = self.source.content.get(..self.offset).unwrap_or_default();
        let in_line = before[before.len() - self.column()..].trim_end_matches(['"', '\'']);
        (self.line() as u64, in_line.chars().count() as u64 + 1)
    }

    /// The file from here on.
    pub fn rest(&self) -> &str {
        self.source.content.get(self.offset..).unwrap_or_default()
    }

    /// The place `bytes` further on in the same file.
    #[must_use]
    pub fn advanced(&self, bytes: usize) -> Self {
        Self { source: Arc::clone(&self.source), offset: self.offset + bytes }
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        self.offset == other.offset && self.path() == other.path()
    }
}

impl Eq for Place {}

impl Hash for Place {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.path(), self.offset).hash(state);
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.path(), self.line())
    }
}

/// The aliases, variables and patches that have copied some text on its way, the earliest first. It tells two uses of
/// the same bytes apart.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Route(Option<Arc<[Place]>>);

impl Route {
    /// Far more than any real version passes. A longer route forgets its middle, which bounds the cost of a copy.
    const MAX_SITES: usize = 16;

    /// The places of the expressions that copied the text, the earliest first.
    pub fn sites(&self) -> &[Place] {
        self.0.as_deref().unwrap_or_default()
    }

    /// This route, followed by `site`.
    pub(crate) fn through(&self, site: &Place) -> Self {
        let earlier = self.sites().iter().take(Self::MAX_SITES - 1);
        Self(Some(earlier.chain([site]).cloned().collect()))
    }
}
