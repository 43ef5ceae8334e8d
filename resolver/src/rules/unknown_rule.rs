use super::{Category, Check, Definition, Description};
use crate::judge::{BadRelease, Basis, Candidates, Demands, Judge};
use crate::{Assertion, Code, Level};

pub(super) const RULE: Definition = Definition {
    code: Code::UnknownRule,
    name: "unknown-rule",
    description: Description {
        summary: "The catalog has a rule that this Capisce cannot read.",
        checks: "A catalog can be newer than the program. A rule with an unknown key is not checked, and is reported \
            for each release that it covers.",
        why: "The rule may describe a fault of your set.",
        example: "A source publishes a kind of rule that was added in a later version of Capisce.",
        cure: "Install a newer Capisce.",
        levels: "defect; a note if the rule is one",
        category: Category::Answer,
    },
    check: Check { demands, ..Check::NONE },
};

fn demands<'c>(_: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    for rule in candidates.entry.rules() {
        let Assertion::Unreadable(unreadable) = rule.assertion() else { continue };
        let cause = &unreadable.cause;
        let unchecked = BadRelease {
            level: rule.level().min(Level::Warning),
            is_defect: true,
            basis: Basis::Stated(candidates.entry, rule),
            predicate: move |_| format!("has a rule that was not checked, and may need a newer Capisce ({cause})"),
        };
        demands.add(candidates.within(rule.versions()), unchecked);
    }
}
