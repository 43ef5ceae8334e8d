//! Where a version would go, for a provider that has none.

use capisce_manifests::{Node, Place, Splice, Traced, paths};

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

    pub(crate) fn splice(&self, version: &str) -> Option<Splice> {
        match self {
            Self::After(words, prefix) => {
                let last = words.slice(words.floor_char_boundary(words.len().checked_sub(1)?)..words.len());
                Some(Splice::inserting(last.verbatim()?.advanced(last.len()), format!("{prefix}{version}")))
            }
            Self::InPlaceOf(word) => Splice::replacing(word, version),
            Self::InMap(start, entry) => Some(match start.rest().strip_prefix('{') {
                Some(rest) => {
                    let comma = if rest.trim_start().starts_with('}') { "" } else { ", " };
                    let whole = entry.on_one_line(start, version);
                    Splice::inserting(start.advanced(1), format!("{}{comma}", &whole[1..whole.len() - 1]))
                }
                None => Splice::inserting(end_of_block(start), entry.as_block(start, version)),
            }),
            Self::UnderKey(key, entry) => {
                let after_key = key.verbatim()?.advanced(key.len());
                let place = after_key.advanced(after_key.rest().find(':')? + 1);
                let old = place.rest().trim_start_matches(' ');
                let empty = ["null", "~", "\"\"", "''"].into_iter().find(|empty| old.starts_with(empty));
                let length = empty.map_or(0, |empty| place.rest().len() - old.len() + empty.len());
                Some(Splice { new: format!(" {}", entry.on_one_line(&place, version)), place, length })
            }
        }
    }
}

impl NewEntry {
    pub(crate) fn under(keys: &[&str]) -> Self {
        Self { keys: keys.iter().map(|&key| key.to_owned()).collect(), ..Self::default() }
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

/// The end of the last line of the map whose first key is at `start`.
fn end_of_block(start: &Place) -> Place {
    let (column, mut end, mut read) = (start.column(), 0, 0);
    for line in start.rest().split_inclusive('\n') {
        let (words, indent) = (line.trim(), line.len() - line.trim_start().len());
        // A `#` further right may be the last line of a block of text.
        let is_content = !words.is_empty() && (!words.starts_with('#') || indent > column);
        if is_content {
            if read > 0 && (indent < column || line.starts_with("---") || line.starts_with("...")) {
                break;
            }
            end = read + line.trim_end_matches(['\r', '\n']).len();
        }
        read += line.len();
    }
    start.advanced(end)
}
