use super::{Category, Check, Definition, Description};
use crate::Code;

pub(super) const RULE: Definition = Definition {
    code: Code::UpgradeBlocked,
    name: "upgrade-blocked",
    description: Description {
        summary: "An upgrade plan stops short of its goal.",
        checks: "Each step of a plan must keep to the providers' limits on upgrades, and end in a set without errors. \
            The finding says where the plan stops and what is in the way.",
        why: "The newer set may work, but no known series of safe steps leads to it.",
        example: "A provider may advance only one series in a step, and the next series has no usable release.",
        cure: "Follow the plan as far as it goes. To go further, remove the obstacle that the finding names.",
        levels: "warning; an error if a version that you named is out of reach",
        category: Category::Answer,
    },
    // `upgrade/upgrade_blocked.rs` finds this, since it is about a plan.
    check: Check::NONE,
};
