//! Which objects a patch or a replacement is for.

use regex_lite::Regex;

use crate::node::Node;
use crate::object::Object;

/// A target, whose names are regular expressions that must match in whole.
pub(super) struct Selector<'t> {
    target: &'t Node,
    /// For the group, version, kind, name and namespace.
    patterns: [Pattern<'t>; 5],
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
            Self::Like(regex) => regex.as_ref().is_some_and(|it| it.is_match(text)),
        }
    }
}

impl<'t> Selector<'t> {
    pub(super) fn new(target: &'t Node) -> Self {
        Self {
            target,
            patterns: ["group", "version", "kind", "name", "namespace"].map(|key| Pattern::new(target.str_at(key))),
        }
    }

    /// How some term of each object that it matches must start. See [`terms`].
    pub(super) fn term_prefixes(&self) -> Vec<String> {
        let mut prefixes = Vec::new();
        for field in ["kind", "name", "namespace"] {
            prefixes.extend(literal_start(self.target.str_at(field)).map(|start| format!("{field} {start}")));
        }
        for (selector, field) in [("labelSelector", "labels"), ("annotationSelector", "annotations")] {
            for requirement in requirements(self.target.str_at(selector)).filter(|it| !it.contains(['!', '('])) {
                if let Some((key, value)) = requirement.split_once('=') {
                    prefixes.push(format!("{field} {}={}\n", key.trim(), value.trim_start_matches('=').trim()));
                }
            }
        }
        prefixes
    }

    pub(super) fn matches<Note>(&self, object: &Object<Note>) -> bool {
        let ([group, version, kind, name, namespace], (own_group, own_kind)) = (&self.patterns, object.kind());
        let has = |selector, map| has_labels(object.node.get("metadata").get(map), self.target.str_at(selector));
        group.matches(own_group)
            && kind.matches(own_kind)
            && version.matches(object.node.str_at("apiVersion").rsplit('/').next().unwrap_or_default())
            && object.names().any(|(_, own)| name.matches(own))
            && object.names().any(|(own, _)| namespace.matches(if own.is_empty() { "default" } else { own }))
            && has("labelSelector", "labels")
            && has("annotationSelector", "annotations")
    }
}

/// What an object can be looked up by. Each term ends with a line break, so that a prefix can ask for a whole one.
pub(super) fn terms<Note>(object: &Object<Note>) -> Vec<String> {
    let mut terms = vec![format!("kind {}\n", object.kind().1)];
    for (namespace, name) in object.names() {
        terms.push(format!("name {name}\n"));
        terms.push(format!("namespace {}\n", if namespace.is_empty() { "default" } else { namespace }));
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
    let value = |key: &str| labels.get(key.trim()).text().map(|it| &**it);
    let is_among = |key, values: &str| values.split([',', '(', ')']).any(|it| Some(it.trim()) == value(key));
    requirements(selector).all(|requirement| {
        let operators = [(" notin ", false), (" in ", true), ("!=", false), ("==", true), ("=", true)];
        let compared = operators.iter().find_map(|&(operator, wanted)| {
            requirement.split_once(operator).map(|(key, values)| is_among(key, values) == wanted)
        });
        compared.unwrap_or_else(|| value(requirement.trim_start_matches('!')).is_some() != requirement.starts_with('!'))
    })
}
