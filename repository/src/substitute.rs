//! `${VARIABLES}` as Flux and clusterctl fill them in.

use std::collections::HashMap;

use crate::budget::Budget;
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
    pub(crate) fn fill(&self, node: &Node, budget: &Budget) -> Node {
        let Some(first) = node.texts().find(|text| text.contains("${")) else { return node.clone() };
        if budget.spend_on(node, &first.place()).is_none() {
            return Node::Null;
        }
        node.rewritten(&|text| self.expand(text, 0, budget))
    }

    fn expand(&self, text: &Traced, nesting: usize, budget: &Budget) -> Traced {
        let (mut replacements, mut done) = (Vec::new(), 0);
        while let Some(start) = text[done..].find("${").map(|at| done + at) {
            let Some(end) = closing(&text[start + 2..], *b"{}").map(|at| start + 2 + at) else { break };
            done = end + 1;
            if text[..start].ends_with('$') {
                replacements.push((start..start + 1, Traced::default()));
            } else {
                replacements.push((start..done, self.value(&text.slice(start..done), nesting, budget)));
            }
        }
        if replacements.is_empty() { text.clone() } else { text.spliced(replacements) }
    }

    /// The value of one `${…}`.
    fn value(&self, expression: &Traced, nesting: usize, budget: &Budget) -> Traced {
        let inner = &expression[2..expression.len() - 1];
        let name_length = inner.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(inner.len());
        let (name, operation) = inner.split_at(name_length);
        let value = self.values.get(name).filter(|value| !value.is_empty());
        let default = [":=", ":-", "="].iter().find_map(|operator| operation.strip_prefix(operator));
        let site = expression.place();
        match (value, default) {
            (Some(value), _) if operation.is_empty() || default.is_some() => budget.copy(value, &site),
            (None, Some(default)) if !self.is_incomplete && nesting < MAX_NESTING => {
                self.expand(&expression.part(default.trim_matches('"')), nesting + 1, budget)
            }
            _ => Traced::unknown_from(expression, &value.map(|value| budget.copy(value, &site)), &site),
        }
    }
}
