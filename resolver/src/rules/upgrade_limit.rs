use super::{Category, Check, Definition, Description};
use crate::Code;

pub(super) const RULE: Definition = Definition {
    code: Code::UpgradeLimit,
    name: "upgrade-limit",
    description: Description {
        summary: "A change takes a provider or Kubernetes further than one step may.",
        checks: "When a change is compared with its base, each provider must keep to its limit on the series that one \
            upgrade may advance. The new clusterctl must be able to upgrade a core with the old contract. A control \
            plane may advance one minor of Kubernetes.",
        why: "Both versions may work, but the direct upgrade between them is not supported.",
        example: "A pull request changes a control plane from Kubernetes 1.30 to 1.32.",
        cure: "Split the change into steps. For a provider, the finding names the furthest release that one step can \
            reach.",
        levels: "error",
        category: Category::Answer,
    },
    // `upgrade/check_step.rs` finds this, since it is about a step.
    check: Check::NONE,
};
