use super::{Category, Check, Definition, Description};
use crate::Code;

pub(super) const RULE: Definition = Definition {
    code: Code::Evidence,
    name: "evidence",
    description: Description {
        summary: "Another set has better evidence that it works.",
        checks: "When Capisce chooses a set, only the contract may speak for a provider on the chosen core: its \
            evidence is `none`. The note then names the nearest set in which that provider is tested on its core, or \
            was built against one near to it.",
        why: "Capisce prefers the newest set, and that is not always the one that is best known to work.",
        example: "The newest core is five minors ahead of the one that a provider was built against, and the note \
            names an older core.",
        cure: "Pin the versions that the note names, if you value evidence above newness.",
        levels: "note",
        category: Category::Answer,
    },
    // `explain/evidence.rs` finds this note, since it takes further solves.
    check: Check::NONE,
};
