use super::{Category, Check, Definition, Description};
use crate::judge::{Member, Notice, Set};
use crate::{Assertion, Code, prose};

pub(super) const RULE: Definition = Definition {
    code: Code::Maintenance,
    name: "maintenance",
    description: Description {
        summary: "A series is in maintenance mode, the last stage of its support.",
        checks: "The series of each release is compared with the start of maintenance mode that its maintainers state. \
            A series that is already at its end of life gets `end-of-life` instead.",
        why: "The end of life comes next.",
        example: "The cluster runs a series of core that the Cluster API book lists as in maintenance mode.",
        cure: "Nothing needs to change yet. Plan an upgrade before the series reaches its end of life.",
        levels: "note",
        category: Category::StatedRules,
    },
    check: Check { on_member, ..Check::NONE },
};

fn on_member(set: &Set, member: &Member) -> Vec<Notice> {
    let (entry, version, today) = (member.entry, member.version(), set.judge.today());
    let mut stated = entry.stating(version, |it| if let Assertion::Maintenance(from) = it { Some(from) } else { None });
    let begun = stated.find(|(_, from)| entry.has_reached(from, today) && entry.end_of_life(version, today).is_none());
    let message = |from| {
        format!("{} {} has been in maintenance mode since {}", entry.id(), version.series(), prose::moment(from))
    };
    Vec::from_iter(begun.map(|(rule, from)| member.note_on(rule, message(from))))
}
