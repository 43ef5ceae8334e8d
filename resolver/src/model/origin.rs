use std::sync::Arc;

use smol_str::SmolStr;

/// Where a fact comes from.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Origin {
    layer: SmolStr,
    source: Option<Arc<str>>,
}

impl Origin {
    /// A fact from the catalog layer of this name, such as `built-in`.
    pub fn new(layer: &str) -> Self {
        Self { layer: layer.into(), source: None }
    }

    /// Names the link or the file that the fact was read from.
    #[must_use]
    pub fn with_source(mut self, source: &str) -> Self {
        self.source = Some(source.into());
        self
    }

    /// The layer of the catalog that holds the fact.
    pub fn layer(&self) -> &str {
        if self.layer.is_empty() { "custom" } else { &self.layer }
    }

    /// The link or file, if one was named.
    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }
}
