//! One note for all the providers whose contract core admits only for now.

use crate::judge::{Check, Member, Notice, Set};
use crate::{Assertion, Level, Rule, prose};

pub(super) const CHECK: Check = Check { on_set, ..Check::NONE };

fn on_set(set: &Set) -> Vec<Notice> {
    let Some(core) = set.core() else { return Vec::new() };
    let note = |rule: &Rule| {
        let Assertion::Retires(contract) = rule.assertion() else { return None };
        let from = rule.versions().span().0.filter(|&from| from > core.version().series())?;
        let holders: Vec<&Member> = set.members.iter().filter(|it| it.candidate.contract() == Some(contract)).collect();
        core.candidate.contract().filter(|&own| own != contract && !holders.is_empty())?;
        let message = format!(
            "{} {} the contract {contract}, which {} plans to stop admitting in {from}{}",
            prose::list(&holders, "and"),
            if holders.len() == 1 { "has" } else { "have" },
            core.id(),
            prose::remarks(rule)
        );
        let subjects = holders.iter().chain([&core]).map(|member| member.id());
        Some(Notice::new(Level::Note, message).about(subjects).stated_by(core.entry, rule))
    };
    core.entry.rules().iter().filter_map(note).collect()
}
