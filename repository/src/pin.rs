//! Where a version would go, for a provider that has none.

use crate::node::Node;
use crate::traced::{Place, Traced};

#[derive(Debug, Clone)]
pub(crate) enum Pin {
    /// Right after these words, behind a prefix such as `:`.
    After(Traced, String),
    /// In place of `latest`.
    InPlaceOf(Traced),
    /// In a map, as a new entry under this path of keys, behind a prefix such as `kubeadm:`.
    InMap(Place, Vec<String>, String),
    /// The same as the value of a key that has none.
    UnderKey(Traced, Vec<String>, String),
}

impl Pin {
    /// At the end of `path`, of which `node` may have the first keys already.
    pub(crate) fn at(node: &Node, path: &[&str], prefix: &str) -> Option<Self> {
        let owned = |path: &[&str]| path.iter().map(|&key| key.to_owned()).collect();
        let (Node::Map(map), (first, rest)) = (node, path.split_first()?) else { return None };
        match node.entry(first) {
            Some((_, value)) if value.is_map() => Self::at(value, rest, prefix),
            Some((key, _)) => Some(Self::UnderKey(key.clone(), owned(rest), prefix.to_owned())),
            None => Some(Self::InMap(map.start.clone()?, owned(path), prefix.to_owned())),
        }
    }

    /// Where to write, how many bytes to take out there, and what to put in.
    pub(crate) fn edit(&self, version: &str) -> Option<(Place, usize, String)> {
        match self {
            Self::After(words, prefix) => {
                let last = words.slice(words.floor_char_boundary(words.len().checked_sub(1)?)..words.len());
                Some((last.verbatim()?.advanced(last.len()), 0, format!("{prefix}{version}")))
            }
            Self::InPlaceOf(word) => Some((word.verbatim()?, word.len(), version.to_owned())),
            Self::InMap(start, path, prefix) => {
                let value = format!("{prefix}{version}");
                Some(match start.rest().strip_prefix('{') {
                    Some(rest) => {
                        let comma = if rest.trim_start().starts_with('}') { "" } else { ", " };
                        let whole = flow(start, path, &value);
                        (start.advanced(1), 0, format!("{}{comma}", &whole[1..whole.len() - 1]))
                    }
                    None => (end_of_block(start), 0, block(start, start.column(), path, &value)),
                })
            }
            Self::UnderKey(key, path, prefix) => {
                let after_key = key.verbatim()?.advanced(key.len());
                let colon = after_key.advanced(after_key.rest().find(':')? + 1);
                let old = colon.rest().trim_start_matches(' ');
                let empty = ["null", "~", "\"\"", "''"].into_iter().find(|it| old.starts_with(it));
                let taken_out = empty.map_or(0, |it| colon.rest().len() - old.len() + it.len());
                let new = format!(" {}", flow(&colon, path, &format!("{prefix}{version}")));
                Some((colon, taken_out, new))
            }
        }
    }
}

/// `{a: {b: value}}`, which with quotes is JSON and HCL as well.
fn flow(place: &Place, path: &[String], value: &str) -> String {
    let quote = if crate::paths::has_extension(place.path(), &["json", "tf"]) { "\"" } else { "" };
    path.iter().rev().fold(format!("{quote}{value}{quote}"), |inner, key| format!("{{{quote}{key}{quote}: {inner}}}"))
}

/// A line for each key, each after a line end of the kind that the file has.
fn block(place: &Place, indent: usize, path: &[String], value: &str) -> String {
    let line_end = if place.source.content.contains("\r\n") { "\r\n" } else { "\n" };
    let lines = path.iter().enumerate().map(|(depth, key)| format!("{line_end}{:1$}{key}:", "", indent + 2 * depth));
    lines.chain([format!(" {value}")]).collect()
}

/// The end of the last line of the map whose first key is at `start`.
fn end_of_block(start: &Place) -> Place {
    let (column, mut end, mut read) = (start.column(), 0, 0);
    for line in start.rest().split_inclusive('\n') {
        let words = line.trim();
        if !words.is_empty() && !words.starts_with('#') {
            if read > 0 && (line.len() - line.trim_start().len() < column || line.starts_with("---")) {
                break;
            }
            end = read + line.trim_end_matches(['\r', '\n']).len();
        }
        read += line.len();
    }
    start.advanced(end)
}
