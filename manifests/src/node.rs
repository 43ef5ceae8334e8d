//! Values as YAML, Helm and Terraform have them, with every scalar traced to its origin.

use std::sync::Arc;

use indexmap::IndexMap;
use indexmap::map::{MutableKeys, Slice};

use crate::error::Position;
use crate::place::Place;
use crate::scalar::ScalarType;
use crate::traced::Traced;

/// How deep a value may nest. Whatever builds one keeps to this, so the functions that recurse cannot overflow the
/// stack.
pub(crate) const MAX_DEPTH: usize = 128;

/// A value of any shape. A clone shares the content of lists and maps until one of the two is changed.
#[derive(Debug, Clone, Default)]
pub enum Node {
    /// Null, or a value that is missing.
    #[default]
    Null,
    /// A scalar of any type.
    Text(Traced),
    /// A list.
    List(Arc<Vec<Node>>),
    /// A map.
    Map(Arc<Map>),
}

/// Keys and their values.
#[derive(Debug, Clone, Default)]
pub struct Map {
    entries: IndexMap<Traced, Node>,
    /// The value of a key that is itself unknown. That key may be any, so this answers for every key that is missing.
    hidden: Option<Node>,
    /// Where the map starts: at its opening brace, or else at its first key.
    pub start: Option<Place>,
}

impl Map {
    /// An empty map that is written at `start`.
    pub fn starting_at(start: Place) -> Self {
        Self { start: Some(start), ..Self::default() }
    }

    /// Whether the map has `key`.
    pub fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// Gives `key` a value. An equal key is replaced too, so that the entry has the place of the new key.
    pub fn insert(&mut self, key: Traced, value: Node) {
        if self.hidden.is_none() && key.doubt().is_some() && value.doubt().is_some() {
            self.hidden = Some(value.clone());
        }
        match self.entries.get_full_mut2(&key) {
            Some((_, old_key, old_value)) => (*old_key, *old_value) = (key, value),
            None => drop(self.entries.insert(key, value)),
        }
    }

    /// Takes a key out. The order of the others, which means nothing to any tool, may change.
    pub fn remove(&mut self, key: &str) -> Option<Node> {
        self.entries.swap_remove(key)
    }
}

impl<K: Into<Traced>> Extend<(K, Node)> for Map {
    fn extend<I: IntoIterator<Item = (K, Node)>>(&mut self, entries: I) {
        for (key, value) in entries {
            self.insert(key.into(), value);
        }
    }
}

impl From<Map> for Node {
    fn from(map: Map) -> Self {
        Self::Map(Arc::new(map))
    }
}

impl From<Traced> for Node {
    fn from(text: Traced) -> Self {
        Self::Text(text)
    }
}

impl From<bool> for Node {
    fn from(value: bool) -> Self {
        Self::Text(Traced::from(if value { "true" } else { "false" }).without_quotes())
    }
}

impl Node {
    /// A value that cannot be known, because of what is written at `place`.
    pub fn unknown(place: &Place) -> Self {
        Self::Text(Traced::unknown(place))
    }

    /// A list of `items`.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(Arc::new(items.into_iter().collect()))
    }

    /// A map of `entries`. Of two equal keys the later counts.
    pub fn map<K: Into<Traced>>(entries: impl IntoIterator<Item = (K, Self)>) -> Self {
        let mut map = Map::default();
        map.extend(entries);
        map.into()
    }

    /// `value` under a path of keys.
    pub fn nested(path: &[Traced], value: Self) -> Self {
        path.iter().rev().fold(value, |value, key| Self::map([(key.clone(), value)]))
    }

    /// The scalar, if this is one.
    pub fn text(&self) -> Option<&Traced> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// Whether this is a map.
    pub fn is_map(&self) -> bool {
        matches!(self, Self::Map(_))
    }

    /// The place of the expression that this stands for, if it is a value that cannot be known.
    pub fn doubt(&self) -> Option<&Place> {
        self.text()?.doubt()
    }

    /// The keys and values of a map. Any other value has none.
    pub fn entries(&self) -> &Slice<Traced, Self> {
        if let Self::Map(map) = self { map.entries.as_slice() } else { Slice::new() }
    }

    /// The items of a list, none for null, or else the value itself.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::Null => &[],
            Self::List(items) => items,
            Self::Text(_) | Self::Map(_) => std::slice::from_ref(self),
        }
    }

    /// The key as it is written and its value, if this is a map that has `key`.
    pub fn entry(&self, key: &str) -> Option<(&Traced, &Self)> {
        if let Self::Map(map) = self { map.entries.get_key_value(key) } else { None }
    }

    /// The value of `key`, or null. What is unknown may hold any key, so its value is unknown too.
    pub fn get(&self, key: &str) -> &Self {
        static NULL: Node = Node::Null;
        match self {
            Self::Map(map) => map.entries.get(key).or(map.hidden.as_ref()).unwrap_or(&NULL),
            _ if self.doubt().is_some() => self,
            _ => &NULL,
        }
    }

    /// The value of `key`, if this is a map that has one and it is not null.
    pub fn value_of(&self, key: &str) -> Option<&Self> {
        self.entry(key).map(|(_, value)| value).filter(|value| !matches!(value, Self::Null))
    }

    /// A scalar of any type, as it is written.
    pub fn scalar(&self) -> Option<&str> {
        self.text().map(|text| &**text)
    }

    /// A scalar that YAML reads as text.
    pub fn string(&self) -> Option<&str> {
        self.text().filter(|text| text.scalar_type() == ScalarType::String).map(|text| &**text)
    }

    /// A scalar that YAML reads as a boolean.
    pub fn boolean(&self) -> Option<bool> {
        if let ScalarType::Boolean(value) = self.text()?.scalar_type() { Some(value) } else { None }
    }

    /// The line and the column at which it starts.
    pub fn position(&self) -> Option<Position> {
        let place = self.place()?;
        let before = place.source.content.get(..place.offset)?.trim_end_matches(['"', '\'', ' ']);
        // A list starts at the dash or the bracket before its first item.
        let opening = before.strip_suffix(['-', '[']).filter(|_| matches!(self, Self::List(_)));
        Some(Place { offset: opening.map_or(place.offset, str::len), ..place.clone() }.position())
    }

    /// The value at a path of keys with dots between them.
    pub fn at(&self, path: &str) -> &Self {
        path.split('.').fold(self, Self::get)
    }

    /// The text at a path, unless it is empty.
    pub fn text_at(&self, path: &str) -> Option<&Traced> {
        self.at(path).text().filter(|text| !text.is_empty() || text.doubt().is_some())
    }

    /// The text at a path. It is empty where there is none, or it is not known.
    pub fn str_at(&self, path: &str) -> &str {
        self.at(path).text().and_then(Traced::known).unwrap_or_default()
    }

    /// Whether a Go template takes it for true.
    pub fn is_truthy(&self) -> bool {
        match self {
            Self::Null => false,
            Self::Text(text) => match text.scalar_type() {
                ScalarType::String => !text.is_empty(),
                ScalarType::Boolean(value) => value,
                ScalarType::Integer | ScalarType::Float => text.parse() != Ok(0.0),
            },
            Self::List(items) => !items.is_empty(),
            Self::Map(map) => !map.entries.is_empty(),
        }
    }

    /// Where it is written.
    pub fn place(&self) -> Option<Place> {
        match self {
            Self::Null => None,
            Self::Text(text) => Some(text.place()),
            Self::List(items) => items.first()?.place(),
            Self::Map(map) => map.start.clone().or_else(|| Some(map.entries.first()?.0.place())),
        }
    }

    /// The map to change, after making one of anything else.
    pub fn map_mut(&mut self) -> &mut Map {
        match self {
            Self::Map(map) => Arc::make_mut(map),
            Self::Null | Self::Text(_) | Self::List(_) => {
                *self = Self::Map(Arc::default());
                self.map_mut()
            }
        }
    }

    /// The value of `key` to change, which is null if there was none.
    pub fn slot(&mut self, key: &Traced) -> &mut Self {
        self.map_mut().entries.entry(key.clone()).or_default()
    }

    /// Sets the value at a path of keys with dots between them, making the maps on the way.
    pub fn set(&mut self, path: &str, value: Self) {
        *path.split('.').fold(self, |node, key| node.slot(&key.into())) = value;
    }

    /// Lays `later` over this as Helm does with values: maps merge, null removes a key, and anything else replaces.
    pub fn merge(&mut self, later: &Self) {
        if !(self.is_map() && later.is_map()) {
            return later.clone_into(self);
        }
        for (key, value) in later.entries() {
            match self.entry(key) {
                Some(_) if matches!(value, Self::Null) => drop(self.map_mut().remove(key)),
                Some((_, Self::Map(_))) => self.slot(key).merge(value),
                _ => self.map_mut().insert(key.clone(), value.clone()),
            }
        }
    }

    /// Every value at any depth, this one first.
    pub fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut unread = vec![self];
        std::iter::from_fn(move || {
            let node = unread.pop()?;
            match node {
                Self::Map(map) => unread.extend(map.entries.values().rev()),
                Self::List(items) => unread.extend(items.iter().rev()),
                Self::Null | Self::Text(_) => {}
            }
            Some(node)
        })
    }

    /// How many lists and maps lie within each other, at most.
    pub fn depth(&self) -> usize {
        match self {
            Self::Null | Self::Text(_) => 0,
            Self::List(items) => 1 + items.iter().map(Self::depth).max().unwrap_or(0),
            Self::Map(map) => 1 + map.entries.values().map(Self::depth).max().unwrap_or(0),
        }
    }

    /// Every key and scalar at any depth.
    pub fn texts(&self) -> impl Iterator<Item = &Traced> {
        self.descendants().flat_map(|node| node.entries().keys().chain(node.text()))
    }

    /// A copy in which `change` is applied to each key and scalar.
    #[must_use]
    pub fn rewritten(&self, change: &impl Fn(&Traced) -> Traced) -> Self {
        match self {
            Self::Null => Self::Null,
            Self::Text(text) => Self::Text(change(text)),
            Self::List(items) => Self::list(items.iter().map(|item| item.rewritten(change))),
            Self::Map(old) => {
                let mut new = Map { start: old.start.clone(), ..Map::default() };
                new.extend(old.entries.iter().map(|(key, value)| (change(key), value.rewritten(change))));
                new.into()
            }
        }
    }
}
