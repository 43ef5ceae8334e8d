//! From YAML to traced values.

use std::collections::HashMap;

use granit_parser::{Event, Parser, ScalarStyle, Span};

use crate::budget::Budget;
use crate::error::{FileError, Position};
use crate::file::Text;
use crate::node::{MAX_DEPTH, Map, Node};
use crate::place::{Place, Source};
use crate::traced::Traced;

/// How many values aliases may add to one document.
const MAX_ALIASED_VALUES: usize = 100_000;
/// How many bytes of text aliases may add to one document.
const MAX_ALIASED_BYTES: usize = 16 << 20;
/// Far above the keys and values of any real object.
const MAX_VALUES: usize = 500_000;
/// The same for a third party's file. The largest real one has a tenth of this, nearly all in its schemas.
const MAX_THIRD_PARTY_VALUES: usize = 4_000_000;

/// Why a document is not YAML.
#[derive(Debug, Clone)]
pub struct Malformed {
    /// Where the mistake is.
    pub place: Place,
    /// What the mistake is.
    pub cause: String,
}

/// Who wrote a file, which decides how strictly it is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Author {
    /// The user wrote it for another tool. A repeated key is refused, because one of its values would be lost.
    UserForOtherTool,
    /// The user wrote it for Capisce. A tag such as `!=1.2` is refused too, because YAML would drop it silently.
    User,
    /// Someone else published it. Of two equal keys the later counts, as it does in the Go tools that it is for.
    ThirdParty,
}

/// The message for a value that starts with `!`. It quotes the value only if that looks like a range of versions,
/// because a password may start with `!` too.
pub fn dropped_tag(tag: &str) -> String {
    let range = tag.strip_prefix("!=").map(|rest| rest.trim_start_matches('v'));
    let is_range =
        range.is_some_and(|range| range.contains('.') && range.chars().all(|c| c.is_ascii_digit() || c == '.'));
    let what = if is_range { format!("`{tag}`") } else { "a value that starts with `!`".to_owned() };
    format!("YAML takes {what} for a tag and drops it; quote it")
}

impl Text {
    /// Every document of the file that is not empty.
    pub fn documents(&self, author: Author) -> Result<Vec<Node>, FileError> {
        let text = Traced::of_source(&Source::new(&self.name, self.content.clone()));
        let budget = Budget::new(None);
        budget.allow_for_file(text.len());
        let mut all = Vec::new();
        for document in documents(&text) {
            match parse_by(author, &text.part(document), &budget) {
                Ok(Node::Null) => {}
                Ok(node) => all.push(node),
                Err(error) => return Err(self.error(error.cause).at(Some(error.place.position()))),
            }
        }
        Ok(all)
    }

    /// The error for a second document where there may be only one.
    pub fn second_document(&self, position: Option<Position>) -> FileError {
        self.error("has a second YAML document; keep everything in one").at(position)
    }
}

/// The text of each document. They are read one by one, so that a broken one costs no other, and one that is of no
/// interest costs nothing.
pub fn documents(text: &str) -> impl Iterator<Item = &str> {
    let is_marker = |at: &usize| text.as_bytes().get(at + 3).is_none_or(u8::is_ascii_whitespace);
    let starts = memchr::memmem::find_iter(text.as_bytes(), b"\n---").map(|at| at + 1).filter(is_marker);
    starts.chain([text.len()]).scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

/// All the documents as one value, the later ones on top, as Helm reads a file of values.
pub fn parse_merged(text: &Traced, budget: &Budget) -> Result<Node, Malformed> {
    documents(text).try_fold(Node::Null, |mut all, document| {
        match parse(&text.part(document), budget)? {
            Node::Null => {}
            next => all.merge(&next),
        }
        Ok(all)
    })
}

/// One document.
pub fn parse(text: &Traced, budget: &Budget) -> Result<Node, Malformed> {
    parse_by(Author::UserForOtherTool, text, budget)
}

fn parse_by(author: Author, text: &Traced, budget: &Budget) -> Result<Node, Malformed> {
    let mut builder = Builder {
        author,
        text,
        budget,
        start: text.place(),
        open: Vec::new(),
        anchors: HashMap::new(),
        root: Node::Null,
        values: 0,
        aliased: Size::default(),
    };
    builder.spend(text.len())?;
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
}

#[derive(Default)]
struct Size {
    values: usize,
    bytes: usize,
}

struct Builder<'t> {
    author: Author,
    text: &'t Traced,
    budget: &'t Budget,
    start: Place,
    open: Vec<Collection>,
    anchors: HashMap<usize, Node>,
    root: Node,
    values: usize,
    /// What the aliases so far have added.
    aliased: Size,
}

impl Builder<'_> {
    fn place(&self, offset: usize) -> Place {
        self.text.place_of(&self.text[self.text.floor_char_boundary(offset)..])
    }

    fn malformed(&self, offset: usize, cause: &str) -> Malformed {
        Malformed { place: self.place(offset), cause: cause.to_owned() }
    }

    fn spend(&self, bytes: usize) -> Result<(), Malformed> {
        self.budget.spend(bytes, &self.start).ok_or_else(|| self.malformed(0, "takes too much work"))
    }

    fn take(&mut self, event: Event, span: Span) -> Result<(), Malformed> {
        let range = span.byte_range().filter(|range| self.text.get(range.clone()).is_some()).unwrap_or(0..0);
        let start = range.start;
        self.spend(0)?;
        self.values += 1;
        let limit = if self.author == Author::ThirdParty { MAX_THIRD_PARTY_VALUES } else { MAX_VALUES };
        if self.values > limit {
            return Err(self.malformed(start, &format!("has more than the limit of {limit} keys and values")));
        }
        let (node, anchor) = match event {
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let has_tag = tag.is_some();
                if let Some(tag) = tag.filter(|tag| self.author == Author::User && !tag.is_yaml_core_schema()) {
                    return Err(self.malformed(start, &dropped_tag(&tag.original())));
                }
                let is_key = self.open.last().is_some_and(|open| open.is_map && open.children.len() % 2 == 0);
                let is_plain = matches!(style, ScalarStyle::Plain { .. });
                let is_null = !is_key && is_plain && ["", "~", "null", "Null", "NULL"].contains(&&*value);
                let written = self.text.slice(range);
                let text = if *written == *value { written } else { written.aligned(&value) };
                let text = if is_plain && !has_tag { text.without_quotes() } else { text };
                (if is_null { Node::Null } else { text.into() }, anchor_id)
            }
            Event::Alias { anchor_id, .. } => (self.alias(anchor_id, start)?, 0),
            Event::SequenceStart { anchor_id: anchor, .. } | Event::MappingStart { anchor_id: anchor, .. } => {
                if self.open.len() == MAX_DEPTH {
                    return Err(self.malformed(start, &format!("nests deeper than {MAX_DEPTH} levels")));
                }
                let is_map = matches!(event, Event::MappingStart { .. });
                self.open.push(Collection { is_map, children: Vec::new(), start, anchor });
                return Ok(());
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let Some(Collection { is_map, children, start, anchor }) = self.open.pop() else { return Ok(()) };
                let node =
                    if is_map { build_map(children, &self.place(start), self.author)? } else { Node::list(children) };
                (node, anchor)
            }
            _ => return Ok(()),
        };
        if anchor != 0 {
            self.anchors.insert(anchor, node.clone());
        }
        match self.open.last_mut() {
            Some(parent) => parent.children.push(node),
            None => self.root = node,
        }
        Ok(())
    }

    /// The value of the alias at `offset`.
    fn alias(&mut self, anchor: usize, offset: usize) -> Result<Node, Malformed> {
        let Some(value) = self.anchors.get(&anchor) else { return Ok(Node::Null) };
        self.aliased.values += value.descendants().count();
        self.aliased.bytes += value.texts().map(|text| text.len()).sum::<usize>();
        if self.aliased.values > MAX_ALIASED_VALUES || self.aliased.bytes > MAX_ALIASED_BYTES {
            let limit = format!("{MAX_ALIASED_VALUES} values and {} MiB", MAX_ALIASED_BYTES >> 20);
            return Err(self.malformed(offset, &format!("expands too far through aliases; the limit is {limit}")));
        }
        if self.open.len() + value.depth() > MAX_DEPTH {
            return Err(self.malformed(offset, &format!("nests deeper than {MAX_DEPTH} levels")));
        }
        Ok(self.budget.copy_node(value, &self.place(offset)))
    }
}

/// The map whose keys and values alternate in `children`, with those of its merge keys (`<<`) added.
fn build_map(children: Vec<Node>, start: &Place, author: Author) -> Result<Node, Malformed> {
    let mut map = Map::starting_at(start.clone());
    let mut merged = Vec::new();
    let mut children = children.into_iter();
    while let Some((key, value)) = children.next().zip(children.next()) {
        match key {
            Node::Text(key) if &*key == "<<" => merged.push(value),
            Node::Text(key) if author != Author::ThirdParty && key.known().is_some_and(|key| map.has(key)) => {
                return Err(Malformed { place: key.place(), cause: format!("gives the key `{}` twice", &*key) });
            }
            Node::Text(key) => map.insert(key, value),
            // `{{ name }}` of a template that nothing has rendered is a map with a map for its key.
            Node::Null | Node::List(_) | Node::Map(_) => return Ok(Node::unknown(start)),
        }
    }
    for (key, value) in merged.iter().flat_map(Node::items).flat_map(Node::entries) {
        if !map.has(key) {
            map.insert(key.clone(), value.clone());
        }
    }
    Ok(map.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Node, Malformed> {
        parse_merged(&Traced::of_source(&Source::new("f", text.to_owned())), &Budget::new(None))
    }

    #[test]
    fn a_scalar_is_traced_through_quotes_anchors_and_blocks() {
        let node = read("é: &v \"v1\"\r\nb: &m {c: *v}\r\nd:\r\n  <<: *m\r\ne: |\r\n  x: 1\r\n  y: v2\r\n").unwrap();
        assert_eq!(node.text_at("d.c").unwrap().verbatim().unwrap().line(), 1);
        let inner = parse(node.text_at("e").unwrap(), &Budget::new(None)).unwrap();
        assert_eq!(inner.text_at("y").unwrap().verbatim().unwrap().line(), 7);
    }

    #[test]
    fn refuses_what_would_lose_a_value_or_grow_without_end() {
        let bomb: String = (1..12)
            .flat_map(|level| [format!("a{level}: &a{level} ["), format!("*a{}, ", level - 1).repeat(9), "]\n".into()])
            .collect();
        for (text, cause) in [
            ("a: 1\na: 2\n".to_owned(), "gives the key `a` twice"),
            (format!("a0: &a0 x\n{bomb}"), "expands too far"),
            (format!("a: &a {}\nb: [{}]", "x".repeat(1 << 20), "*a, ".repeat(20)), "expands too far"),
            ("[".repeat(200) + &"]".repeat(200), "nests deeper"),
        ] {
            assert!(read(&text).unwrap_err().cause.starts_with(cause), "{cause}");
        }
    }
}
