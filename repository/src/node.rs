//! Values as YAML, Helm and Terraform have them, with every scalar traced to its origin.

use std::sync::Arc;

use crate::traced::{Place, Traced};

#[derive(Debug, Clone, Default)]
pub(crate) enum Node {
    #[default]
    Null,
    Text(Traced),
    List(Arc<Vec<Node>>),
    Map(Arc<Map>),
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Map {
    pub(crate) entries: Vec<(Traced, Node)>,
    /// Its opening brace, or else its first key.
    pub(crate) start: Option<Place>,
}

impl From<Traced> for Node {
    fn from(text: Traced) -> Self {
        Self::Text(text)
    }
}

impl From<bool> for Node {
    fn from(value: bool) -> Self {
        Self::Text(if value { "true" } else { "false" }.into())
    }
}

impl Node {
    pub(crate) fn unknown(place: &Place) -> Self {
        Self::Text(Traced::unknown(place))
    }

    pub(crate) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(Arc::new(items.into_iter().collect()))
    }

    pub(crate) fn map<K: Into<Traced>>(entries: impl IntoIterator<Item = (K, Self)>) -> Self {
        let entries = entries.into_iter().map(|(key, value)| (key.into(), value)).collect();
        Self::Map(Arc::new(Map { entries, start: None }))
    }

    /// `value` under a path of keys.
    pub(crate) fn nested(path: &[Traced], value: Self) -> Self {
        path.iter().rev().fold(value, |value, key| Self::map([(key.clone(), value)]))
    }

    pub(crate) fn text(&self) -> Option<&Traced> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(crate) fn is_map(&self) -> bool {
        matches!(self, Self::Map(_))
    }

    /// The place of the expression that this stands for, if it is a value that cannot be known.
    pub(crate) fn doubt(&self) -> Option<&Place> {
        self.text()?.doubt()
    }

    pub(crate) fn entries(&self) -> &[(Traced, Self)] {
        if let Self::Map(map) = self { &map.entries } else { &[] }
    }

    /// The items of a list, none for null, or else the value itself.
    pub(crate) fn items(&self) -> &[Self] {
        match self {
            Self::Null => &[],
            Self::List(items) => items,
            Self::Text(_) | Self::Map(_) => std::slice::from_ref(self),
        }
    }

    pub(crate) fn entry(&self, key: &str) -> Option<&(Traced, Self)> {
        self.entries().iter().find(|(name, _)| **name == *key)
    }

    /// The value of `key`, or null. What is unknown may hold any key, so its value is unknown too.
    pub(crate) fn get(&self, key: &str) -> &Self {
        static NULL: Node = Node::Null;
        let hidden = || self.entries().iter().find(|(name, value)| name.doubt().is_some() && value.doubt().is_some());
        let own = self.entry(key).or_else(hidden).map(|(_, value)| value);
        own.unwrap_or(if self.doubt().is_some() { self } else { &NULL })
    }

    /// The value at a path of keys with dots between them.
    pub(crate) fn at(&self, path: &str) -> &Self {
        path.split('.').fold(self, Self::get)
    }

    /// The text at a path, unless it is empty.
    pub(crate) fn text_at(&self, path: &str) -> Option<&Traced> {
        self.at(path).text().filter(|it| !it.is_empty() || it.doubt().is_some())
    }

    /// The text at a path. It is empty where there is none, or it is not known.
    pub(crate) fn str_at(&self, path: &str) -> &str {
        self.at(path).text().and_then(Traced::known).unwrap_or_default()
    }

    /// Whether a Go template takes it for true.
    pub(crate) fn is_truthy(&self) -> bool {
        match self {
            Self::Null => false,
            Self::Text(text) => !["", "false", "False", "FALSE", "0"].contains(&&**text),
            Self::List(items) => !items.is_empty(),
            Self::Map(map) => !map.entries.is_empty(),
        }
    }

    /// Where it is written.
    pub(crate) fn place(&self) -> Option<Place> {
        match self {
            Self::Null => None,
            Self::Text(text) => Some(text.place()),
            Self::List(items) => items.first()?.place(),
            Self::Map(map) => map.start.clone().or_else(|| Some(map.entries.first()?.0.place())),
        }
    }

    /// The entries to change, after making a map of anything else.
    pub(crate) fn entries_mut(&mut self) -> &mut Vec<(Traced, Self)> {
        match self {
            Self::Map(map) => &mut Arc::make_mut(map).entries,
            Self::Null | Self::Text(_) | Self::List(_) => {
                *self = Self::Map(Arc::default());
                self.entries_mut()
            }
        }
    }

    /// The value of `key` to change, which is null if there was none.
    pub(crate) fn slot(&mut self, key: &Traced) -> &mut Self {
        let entries = self.entries_mut();
        let position = entries.iter().position(|(name, _)| **name == **key).unwrap_or(entries.len());
        if position == entries.len() {
            entries.push((key.clone(), Self::Null));
        }
        &mut entries[position].1
    }

    pub(crate) fn set(&mut self, path: &str, value: Self) {
        *path.split('.').fold(self, |node, key| node.slot(&key.into())) = value;
    }

    /// Lays `later` over this as Helm does with values: maps merge, null removes a key, and anything else replaces.
    pub(crate) fn merge(&mut self, later: &Self) {
        if !(self.is_map() && later.is_map()) {
            return later.clone_into(self);
        }
        for (key, value) in later.entries() {
            if matches!(value, Self::Null) && self.entry(key).is_some() {
                self.entries_mut().retain(|(name, _)| **name != **key);
            } else if let Some(own) = self.entries_mut().iter_mut().find(|(name, own)| **name == **key && !own.is_map())
            {
                // The key is where a value is said to be named, so it moves with the value.
                *own = (key.clone(), value.clone());
            } else {
                self.slot(key).merge(value);
            }
        }
    }

    /// Every value at any depth, this one first.
    pub(crate) fn descendants(&self) -> impl Iterator<Item = &Self> {
        let mut unread = vec![self];
        std::iter::from_fn(move || {
            let node = unread.pop()?;
            match node {
                Self::Map(map) => unread.extend(map.entries.iter().rev().map(|(_, value)| value)),
                Self::List(items) => unread.extend(items.iter().rev()),
                Self::Null | Self::Text(_) => {}
            }
            Some(node)
        })
    }

    /// The same with `change` of each key and scalar that has `needle` in it.
    pub(crate) fn rewritten(&self, needle: &str, change: &impl Fn(&Traced) -> Traced) -> Self {
        let each = |text: &Traced| if text.contains(needle) { change(text) } else { text.clone() };
        match self {
            Self::Null => Self::Null,
            Self::Text(text) => Self::Text(each(text)),
            Self::List(items) => Self::list(items.iter().map(|it| it.rewritten(needle, change))),
            Self::Map(map) => {
                let entries = map.entries.iter().map(|(key, it)| (each(key), it.rewritten(needle, change))).collect();
                Self::Map(Arc::new(Map { entries, start: map.start.clone() }))
            }
        }
    }

    /// The value as YAML: a line for each key or item, and everything below those on that line.
    pub(crate) fn to_yaml(&self) -> Traced {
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
            Self::Text(text) => yaml.push(&quoted(text)),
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
