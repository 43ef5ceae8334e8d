use super::{Category, Check, Definition, Description};
use crate::Code;
use crate::judge::{BadRelease, Basis, Candidates, Demands, Judge};

pub(super) const RULE: Definition = Definition {
    code: Code::Withdrawn,
    name: "withdrawn",
    description: Description {
        summary: "A release has been withdrawn.",
        checks: "A later layer of the catalog, such as a source or your own rules, can withdraw a release. Capisce \
            never chooses a withdrawn release unless you pin it exactly.",
        why: "Its maintainers, or whoever keeps your rules, have said that it should not be used.",
        example: "Your rules withdraw v1.4.2 of a provider, and a cluster still pins it.",
        cure: "Move to a release that is not withdrawn.",
        levels: "as the rule states",
        category: Category::StatedRules,
    },
    check: Check { demands, ..Check::NONE },
};

fn demands<'c>(_: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    for rule in candidates.entry.withdrawals() {
        let withdrawn = BadRelease {
            level: rule.level(),
            is_defect: false,
            basis: Basis::Stated(candidates.entry, rule),
            predicate: |_| "is withdrawn".to_owned(),
        };
        demands.add(candidates.within(rule.versions()), withdrawn);
    }
}
