//! `replacements`, which copy a field of one object into others.

use std::sync::Arc;

use super::select::Selector;
use crate::found::Object;
use crate::node::Node;
use crate::traced::Traced;

/// A path of more names than this is in no real object.
const MAX_PATH: usize = 64;

pub(super) fn apply(replacement: &Node, objects: &mut [Object]) {
    let Some(place) = replacement.place() else { return };
    let value = replacement
        .text_at("sourceValue")
        .cloned()
        .map(Node::Text)
        .or_else(|| source(replacement.get("source"), objects));
    let value = value.unwrap_or_else(|| Node::unknown(&place));
    for target in replacement.get("targets").items() {
        let (selector, rejected) = (Selector::new(target.get("select")), target.get("reject").items());
        let is_target =
            |it: &&mut Object| selector.matches(it) && !rejected.iter().any(|other| Selector::new(other).matches(it));
        for object in objects.iter_mut().filter(is_target) {
            for path in target.get("fieldPaths").items().iter().filter_map(Node::text) {
                visit(&mut object.node, &names(path), target.at("options.create").is_truthy(), &mut |field| {
                    *field = match (field.text().and_then(|it| Some((it, part(it, target)?))), value.text()) {
                        (Some((old, range)), Some(new)) => old.spliced([(range, new.clone())]).into(),
                        _ => value.clone(),
                    };
                });
            }
        }
    }
}

fn source(source: &Node, objects: &[Object]) -> Option<Node> {
    let selector = Selector::new(source);
    let mut object = objects.iter().find(|it| selector.matches(it))?.node.clone();
    let (path, mut value) = (source.text_at("fieldPath").cloned().unwrap_or_else(|| "metadata.name".into()), None);
    visit(&mut object, &names(&path), false, &mut |field| value = Some(field.clone()));
    let piece = value.as_ref().and_then(Node::text).and_then(|it| Some(it.slice(part(it, source)?)));
    piece.map(Node::Text).or(value)
}

/// The part of `text` that a delimiter and an index in the options pick.
fn part(text: &Traced, selection: &Node) -> Option<std::ops::Range<usize>> {
    let (delimiter, index) =
        (selection.text_at("options.delimiter")?, selection.str_at("options.index").parse().unwrap_or(0));
    let start: usize = text.split(&**delimiter).take(index).map(|it| it.len() + delimiter.len()).sum();
    Some(start..start + text.split(&**delimiter).nth(index)?.len())
}

/// The names in `a.[name=b].[c.d]`.
fn names(path: &Traced) -> Vec<Traced> {
    let mut is_bracketed = false;
    let is_separator = |c| {
        is_bracketed = c == '[' || (is_bracketed && c != ']');
        c == '.' && !is_bracketed
    };
    path.splitn(MAX_PATH, is_separator).map(|name| path.part(name.trim_matches(['[', ']']))).collect()
}

fn visit(node: &mut Node, path: &[Traced], creates: bool, change: &mut impl FnMut(&mut Node)) {
    let Some((name, rest)) = path.split_first() else { return change(node) };
    if let Node::List(items) = node {
        for (at, item) in Arc::make_mut(items).iter_mut().enumerate() {
            let is_named = name.split_once('=').is_some_and(|(key, value)| item.str_at(key) == value);
            if is_named || &**name == "*" || name.parse() == Ok(at) {
                visit(item, rest, creates, change);
            }
        }
    } else if creates || node.entry(name).is_some() {
        visit(node.slot(name), rest, creates, change);
    }
}
