use super::relation;
use super::{Category, Check, Definition, Description};
use crate::{Code, Verb};

pub(super) const RULE: Definition = Definition {
    code: Code::Requires,
    name: "requires",
    description: Description {
        summary: "What a release requires must be present, at a version that suits it.",
        checks: "A rule in the catalog says that a release requires another provider, a type of provider, a capability \
            or some versions of Kubernetes. When Capisce chooses a set, it adds a required provider. When it checks \
            your set, it reports one that is missing or out of range.",
        why: "A release's files do not show such needs. They come from READMEs, version tables and incident reports, \
            or from your own rules.",
        example: "A control plane provider requires its bootstrap provider at the same version, and the set has no \
            such provider.",
        cure: "Add what is required, or move it into the range that the finding names.",
        levels: "as the rule states; a note where it cannot be told whether the requirement is met",
        category: Category::StatedRules,
    },
    check: Check {
        demands: |judge, candidates, demands| relation::add(Verb::Requires, judge, candidates, demands),
        ..Check::NONE
    },
};
