//! Both sides of what the operator expects of a provider.

use capisce_resolver::Id;

use crate::derive::tag::{Found, Tag};
use crate::tree::go::{Program, Use, tokens};
use crate::upstream::shipped::observed_in;

/// The one flag that some operators pass unasked.
const FLAG: &str = "--insecure-diagnostics";

pub(super) fn manager_flags(tag: &Tag) -> Found {
    let program = tag.program.as_ref().filter(|_| tag.id.provider_type().is_some())?;
    // Core's managers define all their flags in `main`, and their imports are most of a large repository.
    let depth = if program.module.is_core() { 1 } else { usize::MAX };
    let defining = program.levels().take(depth).flatten().find(|source| source.file.defines_diagnostics);
    Some(Vec::from_iter(defining.map(|source| observed_in(&source.path, FLAG))))
}

fn operator<'t, 'a>(tag: &'t Tag<'a>) -> Option<&'t Program<'a>> {
    tag.program.as_ref().filter(|_| *tag.id == Id::operator())
}

pub(super) fn passed_flags(tag: &Tag) -> Found {
    let program = operator(tag)?;
    let is_the_flag = |usage: &Use| matches!(usage, Use::Flag(flag) if flag == FLAG);
    for source in program.levels().flatten() {
        let Some(functions) = program.functions(&source) else { continue };
        if functions.iter().flat_map(|function| &function.uses).any(is_the_flag) {
            return Some(vec![observed_in(&source.path, FLAG)]);
        }
    }
    Some(Vec::new())
}

/// The operator refuses a release whose `Contract != "v1beta1" && Contract != "v1beta2"`.
pub(super) fn known_contracts(tag: &Tag) -> Found {
    for source in operator(tag)?.levels().flatten() {
        let Some(file) = tag.tree.text(&source.path) else { continue };
        let contracts = compared_contracts(&file.content);
        if !contracts.is_empty() {
            return Some(contracts.iter().map(|contract| observed_in(&source.path, contract)).collect());
        }
    }
    None
}

/// Each `"v…"` that stands after `Contract !=` in a Go file.
fn compared_contracts(source: &str) -> Vec<&str> {
    if !source.contains(".Contract != \"") {
        return Vec::new();
    }
    let tokens: Vec<&str> = tokens(source).collect();
    let contracts = tokens.windows(4).filter_map(|window| match *window {
        ["Contract", "!", "=", literal] if literal.starts_with("\"v") => literal.strip_prefix('"'),
        _ => None,
    });
    contracts.collect()
}
