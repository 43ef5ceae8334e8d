use super::{Category, Check, Definition, Description};
use crate::Code;

pub(super) const RULE: Definition = Definition {
    code: Code::StoredVersion,
    name: "stored-version",
    description: Description {
        summary: "An upgrade drops a CRD version at which objects are still stored.",
        checks: "The CRDs before and after a step are compared, in a plan and in a change that is compared with its \
            base. The new CRD must list each version at which objects may be stored. A plan stops short where no \
            release lists both the old and the new version.",
        why: "The API server refuses a CRD that drops a version in its `status.storedVersions`.",
        example: "The installed release stores a kind as `v1alpha1`, and the new release lists only `v1beta1`.",
        cure: "Go first to a release that lists both versions, and migrate the objects to the newer one. Let Capisce \
            read the cluster if the stored versions are unknown.",
        levels: "warning; an error if a version that you named is out of reach, or in a change; a note where the \
            stored versions are unknown",
        category: Category::Answer,
    },
    // `upgrade/stored_version.rs` and `upgrade/moves.rs` find this, since it is about a step.
    check: Check::NONE,
};
