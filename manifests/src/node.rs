//! Values as YAML, Helm and Terraform have them, with every scalar traced to its origin.

use std::sync::Arc;

use indexmap::IndexMap;
use indexmap::map::{MutableKeys, Slice};

use crate::error::Position;
use crate::scalar::ScalarType;
use crate::traced::{Place, Traced};

/// How deep a value may nest. Whatever builds one keeps to this, so the functions that recurse cannot overflow the stack.
pub(crate) const MAX_DEPTH: usize = 128;

#[derive(Debug, Clone, Default)]
pub enum Node {
    #[default]
    Null,
    Text(Traced),
    List(Arc<Vec<Node>>),
    Map(Arc<Map>),
}

#[derive(Debug, Clone, Default)]
pub struct Map {
    entries: IndexMap<Traced, Node>,
    /// The value of a key that is not known, and so may be any.
    hidden: Option<Node>,
    /// Its opening brace, or else its first key.
    pub start: Option<Place>,
}

impl Map {
    pub fn starting_at(start: Place) -> Self {
        Self { start: Some(start), ..Self::default() }
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// Gives `key` a value. The key is where a value is said to be named, so it replaces an equal key too.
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
    pub fn unknown(place: &Place) -> Self {
        Self::Text(Traced::unknown(place))
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(Arc::new(items.into_iter().collect()))
    }

    pub fn map<K: Into<Traced>>(entries: impl IntoIterator<Item = (K, Self)>) -> Self {
        let mut map = Map::default();
        map.extend(entries);
        map.into()
    }

    /// `value` under a path of keys.
    pub fn nested(path: &[Traced], value: Self) -> Self {
        path.iter().rev().fold(value, |value, key| Self::map([(key.clone(), value)]))
    }

    pub fn text(&self) -> Option<&Traced> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn is_map(&self) -> bool {
        matches!(self, Self::Map(_))
    }

    /// The place of the expression that this stands for, if it is a value that cannot be known.
    pub fn doubt(&self) -> Option<&Place> {
        self.text()?.doubt()
    }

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
        self.at(path).text().filter(|it| !it.is_empty() || it.doubt().is_some())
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

    /// The same with `change` of each key and scalar.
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

    /// The value as YAML: a line for each key or item, and everything below those on that line.
    pub fn to_yaml(&self) -> Traced {
        let mut yaml = Traced::default();
        match self {
            Self::Map(map) if !map.entries.is_empty() => {
                for (position, (key, value)) in map.entries.iter().enumerate() {
                    yaml.push(&Traced::joined([&"\n"[..position.min(1)].into(), &quoted(key), &": ".into()]));
                    value.write_flow(&mut yaml);
                }
            }
            Self::List(items) if !items.is_empty() => {
                for (position, item) in items.iter().enumerate() {
                    yaml.push(&if position == 0 { "- " } else { "\n- " }.into());
                    item.write_flow(&mut yaml);
                }
            }
            Self::Null | Self::Text(_) | Self::List(_) | Self::Map(_) => self.write_flow(&mut yaml),
        }
        yaml
    }

    fn write_flow(&self, yaml: &mut Traced) {
        match self {
            Self::Null => yaml.push(&"null".into()),
            Self::Text(text) if text.scalar_type() == ScalarType::String => yaml.push(&quoted(text)),
            Self::Text(text) => yaml.push(text),
            Self::List(items) => {
                yaml.push(&"[".into());
                for item in items.iter() {
                    item.write_flow(yaml);
                    yaml.push(&", ".into());
                }
                yaml.push(&"]".into());
            }
            Self::Map(map) => {
                yaml.push(&"{".into());
                for (key, value) in &map.entries {
                    yaml.push(&Traced::joined([&quoted(key), &": ".into()]));
                    value.write_flow(yaml);
                    yaml.push(&", ".into());
                }
                yaml.push(&"}".into());
            }
        }
    }
}

pub(crate) fn quoted(text: &Traced) -> Traced {
    let escaped = text.replaced("\\", "\\\\").replaced("\"", "\\\"").replaced("\n", "\\n");
    Traced::joined([&"\"".into(), &escaped, &"\"".into()])
}
