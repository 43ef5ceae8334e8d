use super::{Category, Check, Definition, Description};
use crate::Code;

pub(super) const RULE: Definition = Definition {
    code: Code::Choice,
    name: "choice",
    description: Description {
        summary: "Capisce added one of several providers or add-ons that would have done.",
        checks: "A requirement or a capability could be met in several ways, and nothing in the set met it already. \
            The note names the others that give a working set too.",
        why: "Capisce picks among them by id, and not by merit.",
        example: "You ask for the capability `cni`, and name no add-on for it.",
        cure: "Name the one that you want.",
        levels: "note",
        category: Category::Answer,
    },
    // `explain/choice.rs` finds this note, since it takes further solves.
    check: Check::NONE,
};
