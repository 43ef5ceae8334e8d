//! From a file in one of our own formats to its struct. This is the only module that names serde-saphyr, whose major
//! version changes often.

use capisce_manifests::yaml::{Author, dropped_tag};
use capisce_manifests::{FileError, Position, Text};
use capisce_resolver::closest;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::{DuplicateKeyPolicy, Error, Location, MessageFormatter, Spanned, UserMessageFormatter};

use super::field::{SchemaVersion, Versioned};

/// The schemas in real CRDs nest some 50 levels deep.
const MAX_DEPTH: usize = 128;
const MAX_DOCUMENTS: usize = 10_000;
/// What aliases may add to a file beyond what its size accounts for.
const ALIAS_ALLOWANCE: usize = 100_000;

/// A value and where it starts.
#[derive(Debug, Clone, Deserialize)]
#[serde(from = "Spanned<T>")]
pub struct Located<T> {
    value: T,
    line_and_column: [u32; 2],
}

impl<T: Serialize> Serialize for Located<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(serializer)
    }
}

impl<T> From<Spanned<T>> for Located<T> {
    fn from(Spanned { value, referenced, .. }: Spanned<T>) -> Self {
        let narrow = |number: u64| u32::try_from(number).unwrap_or_default();
        Self { value, line_and_column: [referenced.line(), referenced.column()].map(narrow) }
    }
}

fn position(location: Location) -> Position {
    (location.line(), location.column())
}

impl<T> Located<T> {
    /// The value.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// The value, without its position.
    pub fn into_value(self) -> T {
        self.value
    }

    /// The line and the column at which the value starts, if the parser gave them.
    pub fn position(&self) -> Option<Position> {
        Some(self.line_and_column.map(u64::from).into()).filter(|&(line, _)| line > 0)
    }
}

/// Reads a file in one of our own formats.
///
/// A newer format may differ in any way. So if a file fails and has a newer `schemaVersion`, that is given as the
/// cause.
pub trait ReadFormat {
    /// Every YAML document of it.
    fn yaml_documents<T: DeserializeOwned>(&self) -> Result<Vec<T>, FileError>;

    /// Its one YAML document.
    fn yaml<T: DeserializeOwned>(&self) -> Result<T, FileError>;

    /// Its JSON.
    fn json<T: DeserializeOwned>(&self) -> Result<T, FileError>;
}

impl ReadFormat for Text {
    fn yaml_documents<T: DeserializeOwned>(&self) -> Result<Vec<T>, FileError> {
        let newer = || {
            let documents = self.documents(Author::ThirdParty).ok()?;
            let mut versions = documents.iter().filter_map(|document| document.value_of("schemaVersion"));
            versions.find_map(|version| {
                let cause = SchemaVersion::try_from(version.scalar()?.parse::<u64>().ok()?).err()?;
                Some(self.error(cause).at(version.position()))
            })
        };
        deserialize(self).map_err(|error| newer().unwrap_or(error))
    }

    fn yaml<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        let mut documents = self.yaml_documents::<Located<T>>()?.into_iter();
        match (documents.next(), documents.next()) {
            (None, _) => Err(self.error("is empty")),
            (Some(only), None) => Ok(only.value),
            (Some(_), Some(second)) => Err(self.second_document(second.position())),
        }
    }

    fn json<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        serde_json::from_str(&self.content).map_err(|error| {
            let (line, column) = (error.line(), error.column());
            let cause = error.to_string().replace(&format!(" at line {line} column {column}"), "");
            let versioned = serde_json::from_str::<Versioned<u64>>(&self.content).ok();
            let version = versioned.and_then(|file| file.schema_version);
            let wrong_version = version.and_then(|version| SchemaVersion::try_from(version).err());
            self.error(wrong_version.unwrap_or(cause)).at(Some((line as u64, column as u64)))
        })
    }
}

fn deserialize<T: DeserializeOwned>(file: &Text) -> Result<Vec<T>, FileError> {
    // The budget grows with the text, so that only aliases can exceed it.
    let size = file.content.len() + ALIAS_ALLOWANCE;
    let options = serde_saphyr::options! {
        strict_booleans: true,
        with_snippet: false,
        reject_unsupported_tags: true,
        duplicate_keys: DuplicateKeyPolicy::Error,
        budget: serde_saphyr::budget! {
            max_depth: MAX_DEPTH,
            max_documents: MAX_DOCUMENTS,
            max_nodes: size,
            max_events: 2 * size,
            max_total_scalar_bytes: 16 * size,
        },
    };
    serde_saphyr::from_str_multiple_with_options(&file.content, options)
        .map_err(|error| file.error(describe(error.original_error())).at(error.location().map(position)))
}

/// The message for a key that is none of `expected`.
pub fn unknown_key(key: &str, expected: &[impl AsRef<str>]) -> String {
    let expected: Vec<&str> = expected.iter().map(AsRef::as_ref).collect();
    match closest(key, &expected) {
        Some(meant) => format!("unknown key `{key}`; did you mean `{meant}`?"),
        None => format!("unknown key `{key}`; expected one of {}", expected.join(", ")),
    }
}

fn describe(error: &Error) -> String {
    match error {
        Error::SerdeUnknownField { field, expected, .. } => unknown_key(field, expected),
        Error::UnsupportedTag { tag, .. } => dropped_tag(tag),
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
            _ => "expands too far through aliases".to_owned(),
        },
        other => UserMessageFormatter.format_message(other).into_owned(),
    }
}
