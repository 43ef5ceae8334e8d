use super::relation;
use super::{Category, Check, Definition, Description};
use crate::{Code, Verb};

pub(super) const RULE: Definition = Definition {
    code: Code::Constrains,
    name: "constrains",
    description: Description {
        summary: "Something that is present must be in the range that a release works with.",
        checks: "A rule in the catalog limits the versions of another provider, a type of provider, a capability or \
            Kubernetes that a release works with. The other provider may be absent. A release with no upper bound on \
            core takes the upper bounds of its newer releases.",
        why: "A pairing outside the range is known to fail or is not supported, even if the contracts match.",
        example: "A provider's version table says that a series needs cluster-api v1.9 or later, and the cluster runs \
            v1.8.",
        cure: "Move one of the two, so that the version is in the range that the finding names.",
        levels: "as the rule states",
        category: Category::StatedRules,
    },
    check: Check {
        demands: |judge, candidates, demands| relation::add(Verb::Constrains, judge, candidates, demands),
        ..Check::NONE
    },
};
