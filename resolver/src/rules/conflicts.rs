use super::relation;
use super::{Category, Check, Definition, Description};
use crate::{Code, Verb};

pub(super) const RULE: Definition = Definition {
    code: Code::Conflicts,
    name: "conflicts",
    description: Description {
        summary: "A release must not be combined with what it is known to conflict with.",
        checks: "A rule in the catalog rules out another provider, a type of provider, a capability or Kubernetes \
            beside a release, at some versions or at all.",
        why: "The combination is known to fail or is not supported, though each part works without the other.",
        example: "An incident report says that one release of a provider fails with one series of core, and the set \
            has both.",
        cure: "Move one of the two out of the conflicting versions, or leave one out.",
        levels: "as the rule states",
        category: Category::StatedRules,
    },
    check: Check {
        demands: |judge, candidates, demands| relation::add(Verb::Conflicts, judge, candidates, demands),
        ..Check::NONE
    },
};
