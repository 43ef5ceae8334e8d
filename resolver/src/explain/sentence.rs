use std::fmt;

/// One sentence of an explanation, with the source of each fact in it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sentence {
    text: String,
    citations: Vec<(usize, String)>,
}

impl Sentence {
    /// The words, without citation marks. They may change between releases.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each source, with the byte offset in the text at which the fact that it supports ends.
    pub fn citations(&self) -> impl Iterator<Item = (usize, &str)> {
        self.citations.iter().map(|(offset, source)| (*offset, source.as_str()))
    }

    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), citations: Vec::new() }
    }

    pub(crate) fn then(mut self, text: impl AsRef<str>) -> Self {
        self.text.push_str(text.as_ref());
        self
    }

    pub(crate) fn followed_by(mut self, rest: Self) -> Self {
        self.citations.extend(rest.citations.into_iter().map(|(offset, source)| (self.text.len() + offset, source)));
        self.then(rest.text)
    }

    pub(crate) fn citing(mut self, sources: impl IntoIterator<Item = String>) -> Self {
        for source in sources {
            let citation = (self.text.len(), source);
            if !self.citations.contains(&citation) {
                self.citations.push(citation);
            }
        }
        self
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
