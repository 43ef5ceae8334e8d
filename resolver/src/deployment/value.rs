//! A typed value of an object, and where it is written.

/// Where something is written. It is a number that the reader has given to that place, and only the reader can turn it
/// into a file and a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlaceId(pub usize);

/// A value of any shape.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Value {
    /// Where it starts.
    pub place: PlaceId,
    /// What it is.
    pub content: Content,
}

/// What a value is, with the type that YAML gives it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Content {
    /// It is null.
    Null,
    /// It depends on something that the files do not show, such as a variable from a Secret. It may be anything.
    Unknown,
    /// `true` or `false`.
    Boolean(bool),
    /// A whole number, as it is written.
    Integer(String),
    /// Any other number, as it is written.
    Float(String),
    /// Text.
    String(String),
    /// A list.
    List(Vec<Value>),
    /// Keys and their values, in the order of the file.
    Map(Vec<(String, Value)>),
}

impl Value {
    /// The value of `key`, if this is a map that has one.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let Content::Map(entries) = &self.content else { return None };
        entries.iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// The value at a path of keys with dots between them, such as `spec.replicas`.
    pub fn at(&self, path: &str) -> Option<&Self> {
        path.split('.').try_fold(self, Self::get)
    }

    /// The text, if YAML reads this as text.
    pub fn as_str(&self) -> Option<&str> {
        if let Content::String(text) = &self.content { Some(text) } else { None }
    }
}
