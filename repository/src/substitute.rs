//! `${VARIABLES}` as Flux and clusterctl fill them in.

use std::collections::HashMap;

use crate::node::Node;
use crate::traced::Traced;

/// How deep a default may hold further variables.
const MAX_NESTING: usize = 16;

#[derive(Debug, Clone, Default)]
pub(crate) struct Variables {
    pub(crate) values: HashMap<String, Traced>,
    /// Whether a source of values could not be read, so that not even a default can be relied on.
    pub(crate) is_incomplete: bool,
}

/// The position of the brace that closes the one before `text`.
pub(crate) fn closing(text: &str, [open, close]: [u8; 2]) -> Option<usize> {
    let mut depth = 0_usize;
    text.bytes().position(|byte| {
        depth += usize::from(byte == open);
        byte == close && depth.checked_sub(1).map(|less| depth = less).is_none()
    })
}

impl Variables {
    pub(crate) fn fill(&self, node: &Node) -> Node {
        let has_variable =
            |it: &Node| it.text().into_iter().chain(it.entries().iter().map(|it| &it.0)).any(|it| it.contains("${"));
        if node.descendants().any(has_variable) {
            node.rewritten("${", &|text| self.expand(text, 0))
        } else {
            node.clone()
        }
    }

    fn expand(&self, text: &Traced, nesting: usize) -> Traced {
        let (mut replacements, mut done) = (Vec::new(), 0);
        while let Some(start) = text[done..].find("${").map(|at| done + at) {
            let Some(end) = closing(&text[start + 2..], *b"{}").map(|at| start + 2 + at) else { break };
            done = end + 1;
            if text[..start].ends_with('$') {
                replacements.push((start..start + 1, Traced::default()));
            } else {
                let whole = text.slice(start..done);
                let value = self.value(&text.slice(start + 2..end), nesting);
                replacements.push((start..done, value.unwrap_or_else(|| whole.doubted(&whole.place()))));
            }
        }
        text.spliced(replacements)
    }

    fn value(&self, inner: &Traced, nesting: usize) -> Option<Traced> {
        let (name, rest) =
            inner.split_at(inner.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(inner.len()));
        let default = [":=", ":-", "="].iter().find_map(|operator| rest.strip_prefix(operator));
        match (self.values.get(name).filter(|it| !it.is_empty()), default) {
            _ if !rest.is_empty() && default.is_none() => None,
            (Some(value), _) => Some(value.clone()),
            (None, Some(default)) if !self.is_incomplete && nesting < MAX_NESTING => {
                Some(self.expand(&inner.part(default.trim_matches('"')), nesting + 1))
            }
            (None, _) => None,
        }
    }
}
