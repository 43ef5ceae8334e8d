use super::{Category, Check, Definition, Description};
use crate::Code;

pub(super) const RULE: Definition = Definition {
    code: Code::Downgrade,
    name: "downgrade",
    description: Description {
        summary: "A change takes a provider or Kubernetes back to an earlier version.",
        checks: "When a change is compared with its base, no provider may have a lower version than before, and no \
            control plane a lower minor of Kubernetes.",
        why: "Cluster API supports no downgrade.",
        example: "A pull request changes core from v1.10.4 to v1.9.6.",
        cure: "Keep the version of the base, or move forward to a release without the fault that you want to avoid.",
        levels: "error",
        category: Category::Answer,
    },
    // `upgrade/check_step.rs` finds this, since it is about a step.
    check: Check::NONE,
};
