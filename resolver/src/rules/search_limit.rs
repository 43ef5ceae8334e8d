use super::{Category, Check, Definition, Description};
use crate::Code;

pub(super) const RULE: Definition = Definition {
    code: Code::SearchLimit,
    name: "search-limit",
    description: Description {
        summary: "The search for an upgrade route gave up.",
        checks: "The search for the steps between two sets tries a limited number of guesses. This finding says that \
            it used them up.",
        why: "A route that goes further may exist, though Capisce did not find it.",
        example: "A catalog has so many rules between its providers that the search cannot settle their order.",
        cure: "Ask for nearer versions, and plan again from there.",
        levels: "warning; a failure where there is no plan at all",
        category: Category::Answer,
    },
    // `upgrade/upgrade_blocked.rs` finds this, since it is about a plan.
    check: Check::NONE,
};
