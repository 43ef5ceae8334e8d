use super::{Category, Check, Definition, Description};
use crate::Code;
use crate::judge::{Member, Notice, Set};

pub(super) const RULE: Definition = Definition {
    code: Code::EndOfLife,
    name: "end-of-life",
    description: Description {
        summary: "A series gets no more fixes.",
        checks: "The series of each release is compared with the end of life that its maintainers state.",
        why: "Faults that are found in the series from now on are not fixed there.",
        example: "The cluster runs a series of core that the Cluster API book lists as at its end of life.",
        cure: "Plan an upgrade to a series that is still supported.",
        levels: "note",
        category: Category::StatedRules,
    },
    check: Check { on_member, ..Check::NONE },
};

fn on_member(set: &Set, member: &Member) -> Vec<Notice> {
    let (id, series) = (member.id(), member.version().series());
    let ended = member.entry.end_of_life(member.version(), set.judge.today());
    let message = |from| format!("{id} {series} has been at its end of life since {}", crate::prose::moment(from));
    Vec::from_iter(ended.map(|(rule, from)| member.note_on(rule, message(from))))
}
