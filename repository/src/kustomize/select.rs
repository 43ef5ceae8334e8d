//! Which objects a patch or a replacement is for.

use regex_lite::Regex;

use crate::found::Object;
use crate::node::Node;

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

/// The namespace and name of an object, and those that it had before.
fn names(object: &Object) -> impl Iterator<Item = (&str, &str)> {
    let former = object.former_names.iter().map(|(namespace, name)| (namespace.as_str(), name.as_str()));
    former.chain([(object.namespace(), object.name())])
}

impl<'t> Selector<'t> {
    pub(super) fn new(target: &'t Node) -> Self {
        Self {
            target,
            patterns: ["group", "version", "kind", "name", "namespace"].map(|key| Pattern::new(target.str_at(key))),
        }
    }

    pub(super) fn matches(&self, object: &Object) -> bool {
        let ([group, version, kind, name, namespace], (own_group, own_kind)) = (&self.patterns, object.kind());
        let has = |selector, map| has_labels(object.node.get("metadata").get(map), self.target.str_at(selector));
        group.matches(own_group)
            && kind.matches(own_kind)
            && version.matches(object.node.str_at("apiVersion").rsplit('/').next().unwrap_or_default())
            && names(object).any(|(_, own)| name.matches(own))
            // The operator's chart gives its resources namespaces that are not spelled out here.
            && names(object).any(|(own, _)| namespace.matches(if own.is_empty() { "default" } else { own }) || (own.is_empty() && object.from_values.is_some()))
            && has("labelSelector", "labels")
            && has("annotationSelector", "annotations")
    }
}

/// Whether a patch without a target is for `object`, by its own kind and name.
pub(super) fn is_named_by(patch: &Object, object: &Object) -> bool {
    let is_in = |namespace: &str| namespace.is_empty() || ["", namespace].contains(&patch.namespace());
    patch.kind() == object.kind() && names(object).any(|(namespace, name)| name == patch.name() && is_in(namespace))
}

/// Whether `labels` meet a Kubernetes label selector.
fn has_labels(labels: &Node, selector: &str) -> bool {
    let mut depth = 0;
    let is_separator = |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    };
    let value = |key: &str| labels.get(key.trim()).text().map(|it| &**it);
    let is_among = |key, values: &str| values.split([',', '(', ')']).any(|it| Some(it.trim()) == value(key));
    selector.split(is_separator).map(str::trim).filter(|it| !it.is_empty()).all(|requirement| {
        let operators = [(" notin ", false), (" in ", true), ("!=", false), ("==", true), ("=", true)];
        let compared = operators.iter().find_map(|&(operator, wanted)| {
            requirement.split_once(operator).map(|(key, values)| is_among(key, values) == wanted)
        });
        compared.unwrap_or_else(|| value(requirement.trim_start_matches('!')).is_some() != requirement.starts_with('!'))
    })
}
