//! Records to which a later release may add optional keys.
//!
//! A key that is unknown is kept aside. One that is a letter or two from a known key is a slip rather than news, and is
//! refused, so no release may add such a key.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

pub(super) type UnknownKeys = Map<String, Value>;

/// Implements serde's traits for records that derive them with `remote = "Self"`. `keep` names the field that takes the
/// unknown keys, which are then written out again.
macro_rules! growing {
    ($record:ty $(, keep $field:ident)?) => {
        impl<'de> serde::Deserialize<'de> for $record {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let mut unknown = super::growth::UnknownKeys::new();
                let growing = super::growth::Growing { inner: deserializer, known: &[], unknown: &mut unknown };
                let record = Self::deserialize(growing)?;
                $(let record = Self { $field: unknown, ..record };)?
                Ok(record)
            }
        }

        impl serde::Serialize for $record {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $(if !self.$field.is_empty() {
                    let mut all = Self::serialize(self, serde_json::value::Serializer).map_err(serde::ser::Error::custom)?;
                    all.as_object_mut().into_iter().for_each(|known| known.extend(self.$field.clone()));
                    return serde::Serialize::serialize(&all, serializer);
                })?
                Self::serialize(self, serializer)
            }
        }
    };
}
pub(super) use growing;

/// Wraps a deserializer, then its visitor, then the map that the visitor reads, in order to set unknown keys aside.
pub(super) struct Growing<'u, T> {
    pub(super) inner: T,
    /// The keys of the record. They are empty until serde asks for the struct.
    pub(super) known: &'static [&'static str],
    pub(super) unknown: &'u mut UnknownKeys,
}

impl<'de, D: Deserializer<'de>> Deserializer<'de> for Growing<'_, D> {
    type Error = D::Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, D::Error> {
        self.inner.deserialize_struct(name, keys, Growing { inner: visitor, known: keys, unknown: self.unknown })
    }

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, D::Error> {
        self.inner.deserialize_any(visitor)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de, V: Visitor<'de>> Visitor<'de> for Growing<'_, V> {
    type Value = V::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.expecting(f)
    }

    /// The snapshot stores fields by position.
    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<V::Value, A::Error> {
        self.inner.visit_seq(fields)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<V::Value, A::Error> {
        self.inner.visit_map(Growing { inner: map, known: self.known, unknown: self.unknown })
    }
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for Growing<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        while let Some(key) = self.inner.next_key_seed(Key(self.known))? {
            match key {
                Ok(known) => return seed.deserialize(known.into_deserializer()).map(Some),
                Err(unknown) => drop(self.unknown.insert(unknown, self.inner.next_value()?)),
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.inner.next_value_seed(seed)
    }
}

/// Reads one of these keys, or else an unknown one.
struct Key(&'static [&'static str]);

impl<'de> DeserializeSeed<'de> for Key {
    type Value = Result<&'static str, String>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Key {
    type Value = Result<&'static str, String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<Self::Value, E> {
        // This decides which files are refused, so it is a part of the format, and stricter than the guess in a hint.
        let is_slip = |known: &&str| {
            let allowed = if known.len() > 7 { 2 } else { 1 };
            key.len().abs_diff(known.len()) <= allowed
                && strsim::osa_distance(&key.to_lowercase(), &known.to_lowercase()) <= allowed
        };
        match self.0.iter().find(|&&known| known == key) {
            Some(known) => Ok(Ok(known)),
            None if self.0.iter().any(is_slip) => Err(E::unknown_field(key, self.0)),
            None => Ok(Err(key.to_owned())),
        }
    }
}
