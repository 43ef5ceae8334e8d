//! From YAML to traced values.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use granit_parser::{Event, Parser, ScalarStyle, Span};

use crate::node::{Map, Node};
use crate::traced::{Place, Traced};

const MAX_DEPTH: usize = 128;
/// What aliases may add to a document beyond what its size accounts for.
const ALIAS_ALLOWANCE: usize = 100_000;
/// Far above the keys and values of any real object.
const MAX_VALUES: usize = 500_000;

/// Why a document is not YAML.
#[derive(Debug, Clone)]
pub(crate) struct Malformed {
    pub(crate) place: Place,
    pub(crate) cause: String,
}

/// The text of each document. They are read one by one, so that a broken one costs no other, and one that is of no
/// interest costs nothing.
pub(crate) fn documents(text: &str) -> impl Iterator<Item = &str> {
    let is_marker = |at: &usize| text.as_bytes().get(at + 3).is_none_or(u8::is_ascii_whitespace);
    let starts = memchr::memmem::find_iter(text.as_bytes(), b"\n---").map(|at| at + 1).filter(is_marker);
    starts.chain([text.len()]).scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

/// All the documents as one value, the later ones on top, as Helm reads a file of values.
pub(crate) fn parse_merged(text: &Traced) -> Result<Node, Malformed> {
    documents(text).try_fold(Node::Null, |mut all, document| {
        match parse(&text.part(document))? {
            Node::Null => {}
            next => all.merge(&next),
        }
        Ok(all)
    })
}

/// One document.
pub(crate) fn parse(text: &Traced) -> Result<Node, Malformed> {
    let mut builder = Builder { text, open: Vec::new(), anchors: HashMap::new(), root: Node::Null, values: 0 };
    let options = granit_parser::options! { emit_comments: false };
    for event in Parser::new_from_str_with_options(text, options) {
        let (event, span) = event.map_err(|error| {
            builder.malformed(error.marker().byte_offset().unwrap_or(0), &format!("is not YAML: {}", error.kind()))
        })?;
        builder.take(event, span)?;
    }
    Ok(builder.root)
}

/// A list or a map that has not ended yet. A map's keys and values alternate.
struct Collection {
    is_map: bool,
    children: Vec<Node>,
    start: usize,
    anchor: usize,
    values_before: usize,
}

struct Builder<'t> {
    text: &'t Traced,
    open: Vec<Collection>,
    /// The value of each anchor, and how many values it holds.
    anchors: HashMap<usize, (Node, usize)>,
    root: Node,
    values: usize,
}

impl Builder<'_> {
    fn place(&self, offset: usize) -> Place {
        let start = self.text.floor_char_boundary(offset);
        self.text.slice(start..self.text.ceil_char_boundary(start + 1)).place()
    }

    fn malformed(&self, offset: usize, cause: &str) -> Malformed {
        Malformed { place: self.place(offset), cause: cause.to_owned() }
    }

    fn take(&mut self, event: Event, span: Span) -> Result<(), Malformed> {
        let range = span.byte_range().filter(|it| self.text.get(it.clone()).is_some()).unwrap_or(0..0);
        let (start, values_before) = (range.start, self.values);
        self.values += 1;
        let (node, anchor, values_before) = match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                let is_key = self.open.last().is_some_and(|it| it.is_map && it.children.len() % 2 == 0);
                let is_null = !is_key
                    && matches!(style, ScalarStyle::Plain { .. })
                    && ["", "~", "null", "Null", "NULL"].contains(&&*value);
                let written = self.text.slice(range);
                let text = || if *written == *value { written.clone() } else { written.aligned(&value) };
                (if is_null { Node::Null } else { text().into() }, anchor_id, values_before)
            }
            Event::Alias { anchor_id, .. } => {
                let (node, values) = self.anchors.get(&anchor_id).cloned().unwrap_or_default();
                self.values += values;
                (node, 0, values_before)
            }
            Event::SequenceStart { anchor_id: anchor, .. } | Event::MappingStart { anchor_id: anchor, .. } => {
                if self.open.len() == MAX_DEPTH {
                    return Err(self.malformed(start, &format!("nests deeper than {MAX_DEPTH} levels")));
                }
                let is_map = matches!(event, Event::MappingStart { .. });
                self.open.push(Collection { is_map, children: Vec::new(), start, anchor, values_before });
                return Ok(());
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let Some(Collection { is_map, children, start, anchor, values_before }) = self.open.pop() else {
                    return Ok(());
                };
                (if is_map { map(children, self.place(start))? } else { Node::list(children) }, anchor, values_before)
            }
            _ => return Ok(()),
        };
        if self.values > MAX_VALUES.min(self.text.len() + ALIAS_ALLOWANCE) {
            return Err(self.malformed(
                start,
                &format!("has too many keys and values; the limit is {MAX_VALUES}, and fewer through aliases"),
            ));
        } else if anchor != 0 {
            // Aliases of aliases would otherwise nest past the limit.
            if depth(&node) > MAX_DEPTH / 2 {
                return Err(
                    self.malformed(start, &format!("has an anchor that nests deeper than {} levels", MAX_DEPTH / 2))
                );
            }
            self.anchors.insert(anchor, (node.clone(), self.values - values_before));
        }
        match self.open.last_mut() {
            Some(parent) => parent.children.push(node),
            None => self.root = node,
        }
        Ok(())
    }
}

fn depth(node: &Node) -> usize {
    match node {
        Node::Null | Node::Text(_) => 0,
        Node::List(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Node::Map(map) => 1 + map.entries.iter().map(|(_, value)| depth(value)).max().unwrap_or(0),
    }
}

fn map(children: Vec<Node>, start: Place) -> Result<Node, Malformed> {
    let (mut entries, mut merged, mut children) = (Vec::new(), Vec::new(), children.into_iter());
    while let Some((key, value)) = children.next().zip(children.next()) {
        match key {
            Node::Text(key) if &*key == "<<" => merged.extend(value.items().iter().flat_map(Node::entries).cloned()),
            Node::Text(key) => entries.push((key, value)),
            // `{{ name }}` of a template that nothing has rendered is a map with a map for its key.
            Node::Null | Node::List(_) | Node::Map(_) => return Ok(Node::unknown(&start)),
        }
    }
    let mut seen = HashSet::new();
    if let Some((key, _)) = entries.iter().find(|(key, _)| key.known().is_some_and(|key| !seen.insert(key.to_owned())))
    {
        return Err(Malformed { place: key.place(), cause: format!("gives the key `{}` twice", &**key) });
    }
    entries.extend(merged.into_iter().filter(|(key, _)| seen.insert(key.to_string())));
    Ok(Node::Map(Arc::new(Map { entries, start: Some(start) })))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::traced::Source;

    fn read(text: &str) -> Result<Node, Malformed> {
        parse_merged(&Traced::of_source(&Source::new("f", text.to_owned())))
    }

    #[test]
    fn a_scalar_is_traced_through_quotes_anchors_and_blocks() {
        let node = read("é: &v \"v1\"\r\nb: &m {c: *v}\r\nd:\r\n  <<: *m\r\ne: |\r\n  x: 1\r\n  y: v2\r\n").unwrap();
        assert_eq!(node.text_at("d.c").unwrap().verbatim().unwrap().line(), 1);
        let inner = parse(node.text_at("e").unwrap()).unwrap();
        assert_eq!(inner.text_at("y").unwrap().verbatim().unwrap().line(), 7);
    }

    #[test]
    fn refuses_what_would_lose_a_value_or_grow_without_end() {
        let bomb: String = (1..12)
            .flat_map(|it| [format!("a{it}: &a{it} ["), format!("*a{}, ", it - 1).repeat(9), "]\n".into()])
            .collect();
        for (text, cause) in [
            ("a: 1\na: 2\n".to_owned(), "gives the key `a` twice"),
            (format!("a0: &a0 x\n{bomb}"), "has too many keys"),
            ("[".repeat(200) + &"]".repeat(200), "nests deeper"),
        ] {
            assert!(read(&text).unwrap_err().cause.starts_with(cause), "{cause}");
        }
    }
}
