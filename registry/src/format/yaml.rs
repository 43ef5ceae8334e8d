//! The only module that names the YAML crate, whose major version changes often.

use std::fmt;

use serde::Deserialize;
use serde::de::{self, DeserializeOwned, MapAccess, SeqAccess};
use serde_saphyr::{DuplicateKeyPolicy, Error, Location, MessageFormatter, Spanned, UserMessageFormatter};

use super::error::{FileError, Position};
use super::field::SchemaVersion;
use super::file::Text;

/// The schemas in real CRDs nest some 50 levels deep.
const MAX_DEPTH: usize = 128;
const MAX_DOCUMENTS: usize = 10_000;
/// What aliases may add to a file beyond what its size accounts for.
const ALIAS_ALLOWANCE: usize = 100_000;

/// A value and where it starts.
#[derive(Debug, Clone, Deserialize)]
#[serde(transparent)]
pub(crate) struct Located<T>(Spanned<T>);

fn position(location: Location) -> Position {
    (location.line(), location.column())
}

impl<T> Located<T> {
    pub(crate) fn value(&self) -> &T {
        &self.0.value
    }

    pub(crate) fn into_value(self) -> T {
        self.0.value
    }

    pub(crate) fn position(&self) -> Option<Position> {
        Some(position(self.0.referenced)).filter(|&(line, _)| line > 0)
    }
}

impl Text {
    /// Every document that is not empty. Of two equal keys the later counts, as it does for clusterctl.
    pub(crate) fn foreign_yaml<T: DeserializeOwned>(&self) -> Result<Vec<T>, FileError> {
        self.documents(DuplicateKeyPolicy::LastWins)
    }

    fn documents<T: DeserializeOwned>(&self, duplicate_keys: DuplicateKeyPolicy) -> Result<Vec<T>, FileError> {
        // The budget grows with the text, so that only aliases can exceed it.
        let size = self.content.len() + ALIAS_ALLOWANCE;
        let options = serde_saphyr::options! {
            strict_booleans: true,
            with_snippet: false,
            duplicate_keys: duplicate_keys,
            budget: serde_saphyr::budget! {
                max_depth: MAX_DEPTH,
                max_documents: MAX_DOCUMENTS,
                max_nodes: size,
                max_events: 2 * size,
                max_total_scalar_bytes: 16 * size,
            },
        };
        serde_saphyr::from_str_multiple_with_options(&self.content, options)
            .map_err(|error| self.error(describe(error.original_error())).at(error.location().map(position)))
    }

    /// Every document of a file in one of our own formats.
    pub(crate) fn yaml_documents<T: DeserializeOwned>(&self) -> Result<Vec<T>, FileError> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Versioned {
            #[expect(dead_code, reason = "reading it is the check")]
            schema_version: Option<SchemaVersion>,
        }
        // A newer format may differ in any way, so its version is the cause wherever in the file it stands.
        let or_newer = |error| match self.foreign_yaml::<Versioned>() {
            Err(newer) if newer.cause().contains(SchemaVersion::NEWER) => newer,
            _ => error,
        };
        self.documents(DuplicateKeyPolicy::Error).map_err(or_newer)
    }

    /// The one document of a file in one of our own formats.
    pub(crate) fn yaml<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        let mut documents = self.yaml_documents::<T>()?;
        if documents.len() > 1 {
            let second = self.yaml_documents::<Located<T>>()?.get(1).and_then(Located::position);
            return Err(self.error("has a second YAML document; keep everything in one").at(second));
        }
        documents.pop().ok_or_else(|| self.error("is empty"))
    }
}

fn describe(error: &Error) -> String {
    match error {
        Error::SerdeUnknownField { field, expected, .. } => match closest(field, expected) {
            Some(key) => format!("unknown key `{field}`; did you mean `{key}`?"),
            None => format!("unknown key `{field}`; expected one of {}", expected.join(", ")),
        },
        Error::SerdeMissingField { field, .. } => format!("the key `{field}` is missing"),
        Error::DuplicateMappingKey { key: Some(key), .. } => format!("the key `{key}` is given twice"),
        Error::InvalidBooleanStrict { .. } => "expected `true` or `false`".to_owned(),
        Error::NullIntoString { .. } => "the value is missing".to_owned(),
        Error::Unexpected { expected: "mapping start", .. } => {
            "expected keys and values, as in `key: value`".to_owned()
        }
        Error::Unexpected { expected: "sequence start", .. } => "expected a list".to_owned(),
        Error::Unexpected { expected: "string scalar", .. } => "expected one value, not a list or keys".to_owned(),
        Error::Budget { .. } => {
            format!(
                "nests deeper than {MAX_DEPTH} levels, has over {MAX_DOCUMENTS} documents, or expands too far through aliases"
            )
        }
        other => UserMessageFormatter.format_message(other).into_owned(),
    }
}

fn closest<'k>(typed: &str, keys: &[&'k str]) -> Option<&'k str> {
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
    /// A scalar that YAML reads as a number or a boolean, which would turn `1.30` into `1.3`.
    Typed,
    List(Vec<Node>),
    Map(Vec<(Located<String>, Node)>),
}

impl Node {
    /// A scalar as it is written in `file`.
    pub(crate) fn scalar<'a>(&'a self, file: &'a Text) -> Option<&'a str> {
        match self.value() {
            Shape::Text(text) => Some(text),
            Shape::Typed => {
                let span = self.0.defined.span();
                let start = usize::try_from(span.byte_offset()?).ok()?;
                file.content.get(start..start + usize::try_from(span.byte_len()?).ok()?)
            }
            _ => None,
        }
    }

    /// The value of `key`, if this is a map that has one.
    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        let Shape::Map(entries) = self.value() else { return None };
        entries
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
            _ => std::slice::from_ref(self),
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

    fn visit_bool<E>(self, _: bool) -> Result<Shape, E> {
        Ok(Shape::Typed)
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
