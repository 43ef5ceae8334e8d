//! Both sides of what the operator expects of a provider.

use std::path::Path;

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
    let defining = program.levels().take(depth).flatten().find(|it| it.file.defines_diagnostics);
    Some(Vec::from_iter(defining.map(|it| observed_in(&it.path, FLAG))))
}

fn operator<'t, 'a>(tag: &'t Tag<'a>) -> Option<&'t Program<'a>> {
    tag.program.as_ref().filter(|_| *tag.id == Id::operator())
}

pub(super) fn passed_flags(tag: &Tag) -> Found {
    let program = operator(tag)?;
    let passes = |it: &Use| matches!(it, Use::Flag(flag) if flag == FLAG);
    let mut sources = program.levels().flatten();
    let passing =
        sources.find(|it| program.functions(it).is_some_and(|all| all.0.iter().flat_map(|it| &it.uses).any(passes)));
    Some(Vec::from_iter(passing.map(|it| observed_in(&it.path, FLAG))))
}

/// The operator refuses a release whose `Contract != "v1beta1" && Contract != "v1beta2"`.
pub(super) fn known_contracts(tag: &Tag) -> Found {
    let compared = |path: &Path| {
        let file = tag.tree.text(path).filter(|it| it.content.contains(".Contract != \""))?;
        let tokens: Vec<&str> = tokens(&file.content).collect();
        let contracts =
            tokens.windows(4).filter(|it| it[..3] == ["Contract", "!", "="]).filter_map(|it| it[3].strip_prefix("\"v"));
        Some(contracts.map(|it| observed_in(path, &format!("v{it}"))).collect::<Vec<_>>()).filter(|all| !all.is_empty())
    };
    operator(tag)?.levels().flatten().find_map(|it| compared(&it.path))
}
