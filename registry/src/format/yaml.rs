//! The only module that names the YAML crate, whose major version changes often.

use std::fmt;

use capisce_resolver::VersionRange;
use serde::de::{self, DeserializeOwned, MapAccess, SeqAccess};
use serde::{Deserialize, Serialize, Serializer};
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{DuplicateKeyPolicy, Error, Location, MessageFormatter, Spanned, UserMessageFormatter};

use super::error::{FileError, Position};
use super::field::{SchemaVersion, Versioned};
use super::file::Text;

/// The schemas in real CRDs nest some 50 levels deep.
const MAX_DEPTH: usize = 128;
const MAX_DOCUMENTS: usize = 10_000;
/// Far above the keys and values of any real file that is not a catalog. Each costs some fifty bytes of memory.
const MAX_VALUES: usize = 500_000;
/// The same for a provider's file. The largest real one has a tenth of this, nearly all in its schemas.
const MAX_PROVIDER_VALUES: usize = 4_000_000;
/// What aliases may add to a file beyond what its size accounts for.
const ALIAS_ALLOWANCE: usize = 100_000;

/// A value and where it starts.
#[derive(Debug, Clone, Deserialize)]
#[serde(from = "Spanned<T>")]
pub(crate) struct Located<T> {
    value: T,
    line_and_column: [u32; 2],
    /// Where it is written, which for an alias is at its anchor.
    offset_and_len: [u32; 2],
}

impl<T: Serialize> Serialize for Located<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(serializer)
    }
}

impl<T> From<Spanned<T>> for Located<T> {
    fn from(Spanned { value, referenced, defined, .. }: Spanned<T>) -> Self {
        let narrow = |number: u64| u32::try_from(number).unwrap_or_default();
        let bytes = [defined.span().byte_offset(), defined.span().byte_len()];
        Self {
            value,
            line_and_column: [referenced.line(), referenced.column()].map(narrow),
            offset_and_len: bytes.map(|it| it.map_or(0, narrow)),
        }
    }
}

fn position(location: Location) -> Position {
    (location.line(), location.column())
}

impl<T> Located<T> {
    pub(crate) fn value(&self) -> &T {
        &self.value
    }

    pub(crate) fn into_value(self) -> T {
        self.value
    }

    pub(crate) fn position(&self) -> Option<Position> {
        Some(self.line_and_column.map(u64::from).into()).filter(|&(line, _)| line > 0)
    }
}

/// Who wrote a file, which decides how strictly it is read.
#[derive(Clone, Copy, PartialEq)]
enum Author {
    /// A provider, for clusterctl. Of two equal keys the later counts, as it does there.
    Provider,
    /// The user, who must hear of a repeated key or a tag, since either loses a part of what they meant.
    User,
    /// As for the user, in a format that may be as large as a catalog.
    Catalog,
}

impl Text {
    /// Every document that is not empty, of a file that is written for clusterctl or kustomize.
    pub(crate) fn foreign_yaml<T: DeserializeOwned>(&self) -> Result<Vec<T>, FileError> {
        self.documents(Author::Provider)
    }

    /// Every document that is not empty, of a file that the user names.
    pub(crate) fn nodes(&self) -> Result<Vec<Node>, FileError> {
        self.documents(Author::User)
    }

    fn documents<T: DeserializeOwned>(&self, author: Author) -> Result<Vec<T>, FileError> {
        // The budget grows with the text, so that only aliases can exceed it.
        let size = self.content.len() + ALIAS_ALLOWANCE;
        let max_values = match author {
            Author::Provider => size.min(MAX_PROVIDER_VALUES),
            Author::User => size.min(MAX_VALUES),
            Author::Catalog => size,
        };
        let options = serde_saphyr::options! {
            strict_booleans: true,
            with_snippet: false,
            reject_unsupported_tags: author != Author::Provider,
            duplicate_keys: if author == Author::Provider { DuplicateKeyPolicy::LastWins } else { DuplicateKeyPolicy::Error },
            budget: serde_saphyr::budget! {
                max_depth: MAX_DEPTH,
                max_documents: MAX_DOCUMENTS,
                max_nodes: max_values,
                max_events: 2 * size,
                max_total_scalar_bytes: 16 * size,
            },
        };
        serde_saphyr::from_str_multiple_with_options(&self.content, options).map_err(|error| {
            self.error(describe(error.original_error(), size, max_values)).at(error.location().map(position))
        })
    }

    /// Every document of a file in one of our own formats.
    pub(crate) fn yaml_documents<T: DeserializeOwned>(&self) -> Result<Vec<T>, FileError> {
        // A newer format may differ in any way, so its version is the cause wherever in the file it stands.
        let newer = || {
            let mut versions =
                self.foreign_yaml::<Versioned<Located<u64>>>().ok()?.into_iter().filter_map(|it| it.schema_version);
            versions.find_map(|it| Some(self.error(SchemaVersion::try_from(it.value).err()?).at(it.position())))
        };
        self.documents(Author::Catalog).map_err(|error| newer().unwrap_or(error))
    }

    /// The one document of a file in one of our own formats.
    pub(crate) fn yaml<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        let mut documents = self.yaml_documents::<Located<T>>()?.into_iter();
        match (documents.next(), documents.next()) {
            (None, _) => Err(self.error("is empty")),
            (Some(only), None) => Ok(only.value),
            (Some(_), Some(second)) => Err(self.second_document(second.position())),
        }
    }

    pub(crate) fn second_document(&self, position: Option<Position>) -> FileError {
        self.error("has a second YAML document; keep everything in one").at(position)
    }
}

pub(crate) fn unknown_key(key: &str, expected: &[impl AsRef<str>]) -> String {
    let expected: Vec<&str> = expected.iter().map(AsRef::as_ref).collect();
    match closest(key, &expected) {
        Some(meant) => format!("unknown key `{key}`; did you mean `{meant}`?"),
        None => format!("unknown key `{key}`; expected one of {}", expected.join(", ")),
    }
}

/// `size` is the most values that the text can have without aliases.
fn describe(error: &Error, size: usize, max_values: usize) -> String {
    match error {
        Error::SerdeUnknownField { field, expected, .. } => unknown_key(field, expected),
        // A password may start with `!` too, so only a range of versions is quoted back.
        Error::UnsupportedTag { tag, .. } if tag.parse::<VersionRange>().is_ok() => {
            format!("YAML takes `{tag}` for a tag and drops it; quote it")
        }
        Error::UnsupportedTag { .. } => {
            "YAML takes a value that starts with `!` for a tag and drops it; quote it".to_owned()
        }
        Error::SerdeMissingField { field, .. } => format!("the key `{field}` is missing"),
        Error::DuplicateMappingKey { key: Some(key), .. } => format!("the key `{key}` is given twice"),
        Error::InvalidBooleanStrict { .. } => "expected `true` or `false`".to_owned(),
        Error::NullIntoString { .. } => "the value is missing".to_owned(),
        Error::Unexpected { expected: "mapping start", .. } => {
            "expected keys and values, as in `key: value`".to_owned()
        }
        Error::Unexpected { expected: "sequence start", .. } => "expected a list".to_owned(),
        Error::Unexpected { expected: "string scalar", .. } => "expected one value, not a list or keys".to_owned(),
        Error::Budget { breach, .. } => match *breach {
            BudgetBreach::Depth { .. } => format!("nests deeper than {MAX_DEPTH} levels"),
            BudgetBreach::Documents { .. } => format!("has more than the limit of {MAX_DOCUMENTS} documents"),
            BudgetBreach::Nodes { nodes } if nodes <= size => {
                format!("has more than the limit of {max_values} keys and values")
            }
            _ => "expands too far through aliases".to_owned(),
        },
        other => UserMessageFormatter.format_message(other).into_owned(),
    }
}

pub(crate) fn closest<'k>(typed: &str, keys: &[&'k str]) -> Option<&'k str> {
    let plain =
        |key: &str| key.chars().filter(char::is_ascii_alphanumeric).take(64).collect::<String>().to_ascii_lowercase();
    let scored = keys.iter().map(|key| (strsim::jaro_winkler(&plain(typed), &plain(key)), *key));
    scored
        .filter(|&(score, _)| score > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.len().cmp(&a.1.len())))
        .map(|(_, key)| key)
}

/// A value of any shape, for keys that take one item, a list or a map.
pub(crate) type Node = Located<Shape>;

#[derive(Debug, Clone)]
pub(crate) enum Shape {
    Null,
    Text(String),
    Boolean(bool),
    /// A scalar that YAML reads as a number, which would turn `1.30` into `1.3`.
    Typed,
    List(Vec<Node>),
    Map(Vec<(Located<String>, Node)>),
}

impl Node {
    /// A scalar as it is written in `file`.
    pub(crate) fn scalar<'a>(&'a self, file: &'a Text) -> Option<&'a str> {
        match self.value() {
            Shape::Text(text) => Some(text),
            Shape::Typed | Shape::Boolean(_) => {
                let [start, len] = self.offset_and_len.map(|it| it as usize);
                file.content.get(start..start + len)
            }
            Shape::Null | Shape::List(_) | Shape::Map(_) => None,
        }
    }

    /// A scalar that YAML reads as text.
    pub(crate) fn text(&self) -> Option<&str> {
        if let Shape::Text(text) = self.value() { Some(text) } else { None }
    }

    /// The value at the end of a path of keys.
    pub(crate) fn at(&self, path: &[&str]) -> Option<&Self> {
        path.iter().try_fold(self, |node, key| node.get(key))
    }

    pub(crate) fn text_at(&self, path: &[&str]) -> Option<&str> {
        self.at(path)?.text()
    }

    /// Every key at any depth, with its value, in the order of the file.
    pub(crate) fn descendants(&self) -> impl Iterator<Item = (&str, &Self)> {
        let mut unread = vec![(None, self)];
        std::iter::from_fn(move || {
            loop {
                let (key, node) = unread.pop()?;
                match node.value() {
                    Shape::Map(entries) => {
                        unread.extend(entries.iter().rev().map(|(key, it)| (Some(key.value().as_str()), it)));
                    }
                    Shape::List(items) => unread.extend(items.iter().rev().map(|it| (None, it))),
                    Shape::Null | Shape::Text(_) | Shape::Boolean(_) | Shape::Typed => {}
                }
                if let Some(key) = key {
                    return Some((key, node));
                }
            }
        })
    }

    pub(crate) fn boolean(&self, file: &Text) -> Result<bool, FileError> {
        let value = self.scalar(file).and_then(|text| text.to_ascii_lowercase().parse().ok());
        value.ok_or_else(|| file.error("expected `true` or `false`").at(self.position()))
    }

    /// The keys and values of a map. Anything else has none.
    pub(crate) fn entries(&self) -> &[(Located<String>, Self)] {
        if let Shape::Map(entries) = self.value() { entries } else { &[] }
    }

    /// The value of `key`, if this is a map that has one.
    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        self.entries()
            .iter()
            .rfind(|(name, _)| name.value() == key)
            .map(|(_, value)| value)
            .filter(|it| !matches!(it.value(), Shape::Null))
    }

    /// The items of a list, none for null, or else the value itself.
    pub(crate) fn items(&self) -> &[Self] {
        match self.value() {
            Shape::Null => &[],
            Shape::List(items) => items,
            Shape::Text(_) | Shape::Typed | Shape::Boolean(_) | Shape::Map(_) => std::slice::from_ref(self),
        }
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ShapeVisitor)
    }
}

struct ShapeVisitor;

impl<'de> de::Visitor<'de> for ShapeVisitor {
    type Value = Shape;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value, a list or a map")
    }

    fn visit_unit<E>(self) -> Result<Shape, E> {
        Ok(Shape::Null)
    }

    fn visit_str<E>(self, text: &str) -> Result<Shape, E> {
        Ok(Shape::Text(text.to_owned()))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Shape, E> {
        Ok(Shape::Boolean(value))
    }

    fn visit_i64<E>(self, _: i64) -> Result<Shape, E> {
        Ok(Shape::Typed)
    }

    fn visit_u64<E>(self, _: u64) -> Result<Shape, E> {
        Ok(Shape::Typed)
    }

    fn visit_f64<E>(self, _: f64) -> Result<Shape, E> {
        Ok(Shape::Typed)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Shape, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Shape::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Shape, A::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose()).collect::<Result<_, _>>().map(Shape::Map)
    }
}
