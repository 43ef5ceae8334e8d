//! Which objects a patch or a replacement is for.

use regex_lite::Regex;

use crate::node::Node;
use crate::object::Object;

/// A target, whose names are regular expressions that must match in whole.
pub(super) struct Selector<'t> {
    target: &'t Node,
    group: Pattern<'t>,
    version: Pattern<'t>,
    kind: Pattern<'t>,
    name: Pattern<'t>,
    namespace: Pattern<'t>,
}

enum Pattern<'t> {
    Any,
    Exactly(&'t str),
    /// `None` for one that is not a regular expression, and matches nothing.
    Like(Option<Regex>),
}

impl<'t> Pattern<'t> {
    fn new(text: &'t str) -> Self {
        match text {
            "" => Self::Any,
            _ if text.chars().all(|c| c.is_alphanumeric() || c == '-') => Self::Exactly(text),
            _ => Self::Like(Regex::new(&format!("^(?:{text})$")).ok()),
        }
    }

    fn matches(&self, text: &str) -> bool {
        match self {
            Self::Any => true,
            Self::Exactly(wanted) => *wanted == text,
            Self::Like(regex) => regex.as_ref().is_some_and(|regex| regex.is_match(text)),
        }
    }
}

impl<'t> Selector<'t> {
    pub(super) fn new(target: &'t Node) -> Self {
        let pattern = |key| Pattern::new(target.str_at(key));
        Self {
            target,
            group: pattern("group"),
            version: pattern("version"),
            kind: pattern("kind"),
            name: pattern("name"),
            namespace: pattern("namespace"),
        }
    }

    /// How some term of each object that it matches must start. See [`terms`].
    pub(super) fn term_prefixes(&self) -> Vec<String> {
        let mut prefixes = Vec::new();
        for field in ["kind", "name", "namespace"] {
            prefixes.extend(literal_start(self.target.str_at(field)).map(|start| format!("{field} {start}")));
        }
        for (selector, field) in [("labelSelector", "labels"), ("annotationSelector", "annotations")] {
            for requirement in
                requirements(self.target.str_at(selector)).filter(|requirement| !requirement.contains(['!', '(']))
            {
                if let Some((key, value)) = requirement.split_once('=') {
                    prefixes.push(format!("{field} {}={}\n", key.trim(), value.trim_start_matches('=').trim()));
                }
            }
        }
        prefixes
    }

    pub(super) fn matches<Note>(&self, object: &Object<Note>) -> bool {
        let (group, kind) = object.kind();
        let version = || object.node.str_at("apiVersion").rsplit('/').next().unwrap_or_default();
        let meets = |selector, field| has_labels(object.node.get("metadata").get(field), self.target.str_at(selector));
        self.group.matches(group)
            && self.kind.matches(kind)
            && self.version.matches(version())
            && object.names().any(|(_, name)| self.name.matches(name))
            && object.names().any(|(namespace, _)| self.namespace.matches(or_default(namespace)))
            && meets("labelSelector", "labels")
            && meets("annotationSelector", "annotations")
    }
}

fn or_default(namespace: &str) -> &str {
    if namespace.is_empty() { "default" } else { namespace }
}

/// What an object can be looked up by. Each term ends with a line break, so that a prefix can ask for a whole one.
pub(super) fn terms<Note>(object: &Object<Note>) -> Vec<String> {
    let (_, kind) = object.kind();
    let mut terms = vec![format!("kind {kind}\n")];
    for (namespace, name) in object.names() {
        terms.push(format!("name {name}\n"));
        terms.push(format!("namespace {}\n", or_default(namespace)));
    }
    for field in ["labels", "annotations"] {
        for (key, value) in object.node.get("metadata").get(field).entries() {
            terms.extend(value.text().map(|value| format!("{field} {}={}\n", &**key, &**value)));
        }
    }
    terms
}

/// What every match of a pattern starts with, and a line break if that is all of it.
fn literal_start(pattern: &str) -> Option<String> {
    if pattern.is_empty() || pattern.contains('|') {
        return None;
    }
    let Some(end) = pattern.find(|c: char| !c.is_alphanumeric() && c != '-') else {
        return Some(format!("{pattern}\n"));
    };
    let mut start = pattern[..end].to_owned();
    if pattern[end..].starts_with(['?', '*', '{']) {
        start.pop();
    }
    Some(start)
}

/// Whether a patch without a target is for `object`, by its own kind and name.
pub(super) fn is_named_by<Note>(patch: &Object, object: &Object<Note>) -> bool {
    let is_in = |namespace: &str| namespace.is_empty() || ["", namespace].contains(&patch.namespace());
    patch.kind() == object.kind() && object.names().any(|(namespace, name)| name == patch.name() && is_in(namespace))
}

/// The parts of a Kubernetes label selector, which must all hold.
fn requirements(selector: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let is_separator = move |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    };
    selector.split(is_separator).map(str::trim).filter(|requirement| !requirement.is_empty())
}

/// Whether `labels` meet a Kubernetes label selector.
fn has_labels(labels: &Node, selector: &str) -> bool {
    requirements(selector).all(|requirement| meets_requirement(labels, requirement))
}

fn meets_requirement(labels: &Node, requirement: &str) -> bool {
    /// Each operator, and whether it wants the label's value to be among those that follow it.
    const OPERATORS: [(&str, bool); 5] = [(" notin ", false), (" in ", true), ("!=", false), ("==", true), ("=", true)];
    let label = |key: &str| labels.get(key.trim()).scalar();
    for (operator, wants_match) in OPERATORS {
        if let Some((key, values)) = requirement.split_once(operator) {
            let is_match = values.split([',', '(', ')']).any(|value| Some(value.trim()) == label(key));
            return is_match == wants_match;
        }
    }
    let exists = label(requirement.trim_start_matches('!')).is_some();
    if requirement.starts_with('!') { !exists } else { exists }
}
