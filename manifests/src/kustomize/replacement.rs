//! `replacements`, which copy a field of one object into others.

use std::sync::Arc;

use super::objects::Objects;
use super::select::Selector;
use crate::budget::Budget;
use crate::node::Node;
use crate::place::Place;
use crate::traced::Traced;

/// A path of more names than this is in no real object.
const MAX_PATH: usize = 64;

/// Carries out one entry of `replacements`.
pub fn apply_replacement<Note>(replacement: &Node, objects: &mut Objects<Note>) {
    let Some(place) = replacement.place() else { return };
    let value = match replacement.text_at("sourceValue") {
        Some(value) => value.clone().into(),
        None => source_value(replacement.get("source"), &place, objects).unwrap_or_else(|| Node::unknown(&place)),
    };
    let budget = objects.budget;
    for target in replacement.get("targets").items() {
        let rejected: Vec<Selector> = target.get("reject").items().iter().map(Selector::new).collect();
        for position in objects.selected_by(&Selector::new(target.get("select")), &place) {
            objects.change(position, |mut object| {
                let is_paid = budget.spend(rejected.len(), &place).is_some();
                if is_paid && !rejected.iter().any(|selector| selector.matches(&object)) {
                    let value = budget.copy_node(&value, &object.site());
                    write_fields(&mut object.node, target, &value, budget);
                }
                Some(object)
            });
        }
    }
}

fn write_fields(object: &mut Node, target: &Node, value: &Node, budget: &Budget) {
    let creates = target.at("options.create").is_truthy();
    for path in target.get("fieldPaths").items().iter().filter_map(Node::text) {
        let site = path.place();
        if budget.spend(path.len(), &site).is_none() {
            return;
        }
        visit(object, &split_field_path(path), creates, &mut |field| {
            let value = budget.copy_node(value, &site);
            let old_part = field.text().and_then(|old| Some((old, delimited_part(old, target)?)));
            *field = match (old_part, value.text()) {
                (Some((old, range)), Some(new)) => old.spliced([(range, new.clone())]).into(),
                _ => value,
            };
        });
    }
}

/// The value to copy; `None` if it is not known.
fn source_value<Note>(source: &Node, place: &Place, objects: &mut Objects<Note>) -> Option<Node> {
    let position = *objects.selected_by(&Selector::new(source), place).first()?;
    let object = objects.get(position)?;
    let field_path = source.text_at("fieldPath").cloned().unwrap_or_else(|| "metadata.name".into());
    let path = split_field_path(&field_path);
    // A Secret's values are never looked at, so none can be printed. Its annotations may hold a copy of them.
    let is_name = matches!(&path[..], [first, second] if &**first == "metadata" && second.starts_with("name"));
    let (_, kind) = object.kind();
    if kind == "Secret" && !is_name {
        return None;
    }
    let mut value = &object.node;
    for name in &path {
        value = child(value, name)?;
    }
    let piece = value.text().and_then(|text| Some(text.slice(delimited_part(text, source)?)));
    Some(piece.map_or_else(|| value.clone(), Node::Text))
}

/// The value that `name` picks in `node`. If it picks several items of a list, the last counts.
fn child<'n>(node: &'n Node, name: &str) -> Option<&'n Node> {
    let Node::List(items) = node else { return node.entry(name).map(|(_, value)| value) };
    let (_, item) = items.iter().enumerate().rfind(|(position, item)| is_named(item, *position, name))?;
    Some(item)
}

/// Whether `name` in a path picks this item of a list.
fn is_named(item: &Node, position: usize, name: &str) -> bool {
    let has_value = name.split_once('=').is_some_and(|(key, value)| item.str_at(key) == value);
    has_value || name == "*" || name.parse() == Ok(position)
}

/// The part of `text` that a delimiter and an index in the options pick.
fn delimited_part(text: &Traced, selection: &Node) -> Option<std::ops::Range<usize>> {
    let delimiter: &str = selection.text_at("options.delimiter")?;
    let index = selection.str_at("options.index").parse().unwrap_or(0);
    let start: usize = text.split(delimiter).take(index).map(|part| part.len() + delimiter.len()).sum();
    let length = text.split(delimiter).nth(index)?.len();
    Some(start..start + length)
}

/// The names in `a.[name=b].[c.d]`.
fn split_field_path(path: &Traced) -> Vec<Traced> {
    let mut is_bracketed = false;
    let is_separator = |c| {
        is_bracketed = c == '[' || (is_bracketed && c != ']');
        c == '.' && !is_bracketed
    };
    path.splitn(MAX_PATH, is_separator).map(|name| path.part(name.trim_matches(['[', ']']))).collect()
}

/// Calls `change` on each value that `path` picks. With `creates`, keys that are missing are added.
fn visit(node: &mut Node, path: &[Traced], creates: bool, change: &mut impl FnMut(&mut Node)) {
    let Some((name, rest)) = path.split_first() else { return change(node) };
    if let Node::List(items) = node {
        for (at, item) in Arc::make_mut(items).iter_mut().enumerate() {
            if is_named(item, at, name) {
                visit(item, rest, creates, change);
            }
        }
    } else if creates || node.entry(name).is_some() {
        visit(node.slot(name), rest, creates, change);
    }
}
