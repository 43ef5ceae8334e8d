//! Kinds of field that the formats share.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use capisce_resolver::{ParseError, Series, Version};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

/// A value that is stored as its text. Asking for a string is what keeps an unquoted `1.30` whole.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Parsed<T>(pub T);

impl<T: Display> Serialize for Parsed<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor<T>(PhantomData<T>);

        impl<T: FromStr<Err: Display>> de::Visitor<'_> for Visitor<T> {
            type Value = Parsed<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("text")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
                text.parse().map(Parsed).map_err(E::custom)
            }
        }

        deserializer.deserialize_string(Visitor(PhantomData))
    }
}

impl<T> Parsed<T> {
    /// The value itself.
    pub fn into_inner(self) -> T {
        self.0
    }
}

/// A version, or a series whose patches are not known.
#[derive(Debug, Clone)]
pub struct Tag(pub Version);

impl FromStr for Tag {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse().or_else(|error| text.parse().map(Series::any_patch).map_err(|_| error)).map(Self)
    }
}

impl Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// `values` in the form that is stored.
pub fn wrap<T: Clone>(values: &[T]) -> Vec<Parsed<T>> {
    values.iter().cloned().map(Parsed).collect()
}

/// The values of a list that was stored.
pub fn unwrap<T>(values: Vec<Parsed<T>>) -> Vec<T> {
    values.into_iter().map(Parsed::into_inner).collect()
}

/// `items`, unless there are none. The formats leave an empty list out.
pub(crate) fn non_empty<T>(items: Vec<T>) -> Option<Vec<T>> {
    (!items.is_empty()).then_some(items)
}

/// `schemaVersion: 1`. Any other number fails to be read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
pub struct SchemaVersion;

/// Any of our formats, of which only the version is read.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Versioned<V> {
    pub(crate) schema_version: Option<V>,
}

impl From<SchemaVersion> for u64 {
    fn from(_: SchemaVersion) -> Self {
        1
    }
}

impl TryFrom<u64> for SchemaVersion {
    type Error = String;

    fn try_from(version: u64) -> Result<Self, String> {
        match version {
            1 => Ok(Self),
            0 => Err("there is no schema version 0; the first is 1".to_owned()),
            _ => Err(format!(
                "was written for a newer Capisce (schema version {version}; this one reads 1); upgrade Capisce to use it"
            )),
        }
    }
}

/// `value` as JSON without its null fields. The structs cannot skip those themselves, since the snapshot stores fields
/// by position.
///
/// # Panics
///
/// If `value` has a map whose keys are not strings. None of the formats has one.
pub fn without_nulls(value: &impl Serialize) -> Value {
    fn strip(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                fields.retain(|_, field| !field.is_null());
                fields.values_mut().for_each(strip);
            }
            Value::Array(items) => items.iter_mut().for_each(strip),
            _ => {}
        }
    }
    let mut value = serde_json::to_value(value).expect("every key of a format is a string");
    strip(&mut value);
    value
}

/// `sha256:` and the hash of `bytes`.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    use sha2::Digest;
    format!("sha256:{}", hex::encode(sha2::Sha256::digest(bytes)))
}
