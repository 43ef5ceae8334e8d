//! Where a version would go, for a provider that has none.

use capisce_manifests::{Node, Place, Splice, Traced, paths};

/// The place at which `resolve --write` adds a version.
#[derive(Debug, Clone)]
pub(crate) enum Pin {
    /// Right after these words, behind a prefix such as `:`.
    After(Traced, String),
    /// In place of `latest`.
    InPlaceOf(Traced),
    /// In the map that starts at this place.
    InMap(Place, NewEntry),
    /// As the value of a key that has none.
    UnderKey(Traced, NewEntry),
}

/// A version as it is added to a map.
#[derive(Debug, Clone, Default)]
pub(crate) struct NewEntry {
    /// The keys that it is under, the outermost first.
    pub(crate) keys: Vec<String>,
    /// What stands right before it, such as `kubeadm:`.
    pub(crate) prefix: String,
    /// The value of a key `namespace` beside it, which keeps the provider where it runs.
    pub(crate) namespace: Option<String>,
}

impl Pin {
    /// Within `node`, which may have the first keys of `entry` already.
    pub(crate) fn at(node: &Node, mut entry: NewEntry) -> Option<Self> {
        let Node::Map(map) = node else { return None };
        let Some((key, value)) = node.entry(entry.keys.first()?) else {
            return Some(Self::InMap(map.start.clone()?, entry));
        };
        entry.keys.remove(0);
        if value.is_map() { Self::at(value, entry) } else { Some(Self::UnderKey(key.clone(), entry)) }
    }

    /// The edit that writes `version` here. `None` if the place is not written out in a file.
    pub(crate) fn splice(&self, version: &str) -> Option<Splice> {
        match self {
            Self::After(words, prefix) => Some(Splice::inserting(end_of(words)?, format!("{prefix}{version}"))),
            Self::InPlaceOf(word) => Splice::replacing(word, version),
            Self::InMap(start, entry) => Some(entry.insert_into_map(start, version)),
            Self::UnderKey(key, entry) => entry.replace_empty_value(key, version),
        }
    }
}

impl NewEntry {
    pub(crate) fn under(keys: &[&str]) -> Self {
        Self { keys: keys.iter().map(|&key| key.to_owned()).collect(), ..Self::default() }
    }

    fn insert_into_map(&self, start: &Place, version: &str) -> Splice {
        let Some(after_brace) = start.rest().strip_prefix('{') else {
            return Splice::inserting(end_of_block(start), self.as_block(start, version));
        };
        let is_empty_map = after_brace.trim_start().starts_with('}');
        let comma = if is_empty_map { "" } else { ", " };
        let as_map = self.on_one_line(start, version);
        let without_braces = &as_map[1..as_map.len() - 1];
        Splice::inserting(start.advanced(1), format!("{without_braces}{comma}"))
    }

    fn replace_empty_value(&self, key: &Traced, version: &str) -> Option<Splice> {
        let after_key = key.verbatim()?.advanced(key.len());
        let after_colon = after_key.advanced(after_key.rest().find(':')? + 1);
        let from_value = after_colon.rest().trim_start_matches(' ');
        let spaces = after_colon.rest().len() - from_value.len();
        let empty_value = ["null", "~", "\"\"", "''"].into_iter().find(|empty| from_value.starts_with(empty));
        let length = empty_value.map_or(0, |empty| spaces + empty.len());
        Some(Splice { new: format!(" {}", self.on_one_line(&after_colon, version)), place: after_colon, length })
    }

    /// `{a: {b: value}}`, which with quotes is JSON and HCL as well.
    fn on_one_line(&self, place: &Place, version: &str) -> String {
        let quote = if paths::has_extension(place.path(), &["json", "tf"]) { "\"" } else { "" };
        let mut text = format!("{quote}{}{version}{quote}", self.prefix);
        let mut beside = self.namespace.as_ref().map(|name| format!(", {quote}namespace{quote}: {quote}{name}{quote}"));
        for key in self.keys.iter().rev() {
            text = format!("{{{quote}{key}{quote}: {text}{}}}", beside.take().unwrap_or_default());
        }
        text
    }

    /// A line for each key of the map at `start`, each after a line end of the kind that the file has.
    fn as_block(&self, start: &Place, version: &str) -> String {
        let line_end = if start.source.content.contains("\r\n") { "\r\n" } else { "\n" };
        let line = |depth: usize, key: &str| format!("{line_end}{}{key}:", " ".repeat(start.column() + 2 * depth));
        let mut text: String = self.keys.iter().enumerate().map(|(depth, key)| line(depth, key)).collect();
        text.extend([" ", &self.prefix, version]);
        if let Some(namespace) = &self.namespace {
            text.extend([&line(self.keys.len().saturating_sub(1), "namespace"), " ", namespace]);
        }
        text
    }
}

/// The place right after the last character of `text`. Its other characters may come from elsewhere.
fn end_of(text: &Traced) -> Option<Place> {
    let last_start = text.floor_char_boundary(text.len().checked_sub(1)?);
    let last_character = text.slice(last_start..text.len());
    Some(last_character.verbatim()?.advanced(last_character.len()))
}

/// The end of the last line of the map whose first key is at `start`.
fn end_of_block(start: &Place) -> Place {
    let column = start.column();
    let mut end = 0;
    let mut line_start = 0;
    for line in start.rest().split_inclusive('\n') {
        let words = line.trim();
        let indent = line.len() - line.trim_start().len();
        // A `#` further right may be the last line of a block of text.
        let is_comment = words.starts_with('#') && indent <= column;
        if !words.is_empty() && !is_comment {
            let ends_document = line.starts_with("---") || line.starts_with("...");
            if line_start > 0 && (indent < column || ends_document) {
                break;
            }
            end = line_start + line.trim_end_matches(['\r', '\n']).len();
        }
        line_start += line.len();
    }
    start.advanced(end)
}
