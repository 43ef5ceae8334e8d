use super::{Category, Check, Definition, Description};
use crate::judge::{Member, Notice, Set};
use crate::{Assertion, Code, Level, Rule, prose};

pub(super) const RULE: Definition = Definition {
    code: Code::ContractRetiring,
    name: "contract-retiring",
    description: Description {
        summary: "A later core plans to stop admitting a provider's contract.",
        checks: "The core of the set admits an older contract besides its own, and has announced the series in which \
            that ends. One note names all the providers that have that contract.",
        why: "Those providers will keep core from being upgraded to that series.",
        example: "Core has the contract `v1beta2` and admits `v1beta1` for now, and two providers still have \
            `v1beta1`.",
        cure: "Move those providers to releases with core's own contract before you upgrade core that far.",
        levels: "note",
        category: Category::StatedRules,
    },
    check: Check { on_set, ..Check::NONE },
};

fn on_set(set: &Set) -> Vec<Notice> {
    let Some(core) = set.core() else { return Vec::new() };
    core.entry.rules().iter().filter_map(|rule| note(set, core, rule)).collect()
}

/// One note for all the providers with the contract that `rule` retires, if it retires one.
fn note(set: &Set, core: &Member, rule: &Rule) -> Option<Notice> {
    let Assertion::Retires(contract) = rule.assertion() else { return None };
    let retired_in = rule.versions().span().0?;
    if retired_in <= core.version().series() || core.candidate.contract()? == contract {
        return None;
    }
    let holders: Vec<&Member> =
        set.members.iter().filter(|member| member.candidate.contract() == Some(contract)).collect();
    let have = match holders.len() {
        0 => return None,
        1 => "has",
        _ => "have",
    };
    let message = format!(
        "{} {have} the contract {contract}, which {} plans to stop admitting in {retired_in}{}",
        prose::list(&holders, "and"),
        core.id(),
        prose::remarks(rule)
    );
    let subjects = holders.iter().map(|member| member.id()).chain([core.id()]);
    Some(Notice::new(Level::Note, message).about(subjects).stated_by(core.entry, rule))
}
