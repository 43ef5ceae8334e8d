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
    let (entry, version) = (member.entry, member.version());
    let today = set.judge.today();
    for rule in entry.rules() {
        let Assertion::Maintenance(from) = rule.assertion() else { continue };
        let has_begun = rule.versions().contains(version) && entry.has_reached(from, today);
        if has_begun && entry.end_of_life(version, today).is_none() {
            let since = prose::moment(from);
            let message = format!("{} {} has been in maintenance mode since {since}", entry.id(), version.series());
            return vec![member.note_on(rule, message)];
        }
    }
    Vec::new()
}
