use super::{Category, Check, Definition, Description};
use crate::Code;

pub(super) const RULE: Definition = Definition {
    code: Code::NoRelease,
    name: "no-release",
    description: Description {
        summary: "Nothing that can be chosen matches the request.",
        checks: "Each provider that you ask for needs a release in the range that you give. A pre-release, a withdrawn \
            release and a tag without usable metadata do not count unless you let them in. An upgrade cannot choose a \
            release that is older than the installed one.",
        why: "Without a release of each provider there is no set.",
        example: "You ask for v3 of a provider whose newest release is v2.9.5.",
        cure: "Correct or widen the range, allow pre-releases, pin the exact tag, or update the catalog.",
        levels: "error",
        category: Category::StatedRules,
    },
    // `explain/no_release.rs` words this finding, since it comes from the solver.
    check: Check::NONE,
};
