use super::{Category, Check, Definition, Description};
use crate::judge::{Notice, Set};
use crate::{Code, Level};

pub(super) const RULE: Definition = Definition {
    code: Code::UnknownProvider,
    name: "unknown-provider",
    description: Description {
        summary: "An installed provider is not in the catalog.",
        checks: "Each installed provider is looked up in the catalog. One that is missing is not judged, and stays as \
            it is in a plan. To ask for a provider that the catalog lacks is bad input instead.",
        why: "The provider may not work with the rest of the set, and Capisce cannot tell.",
        example: "The cluster runs an infrastructure provider that your company wrote.",
        cure: "Add a source or a catalog file that describes the provider, or check it by hand.",
        levels: "warning",
        category: Category::Answer,
    },
    check: Check { on_set, ..Check::NONE },
};

fn on_set(set: &Set) -> Vec<Notice> {
    let unknown = set.judge.request.installed().filter(|(id, _)| set.judge.catalog.get(id).is_none());
    let message =
        |id, version| format!("{id} {version} is not in the catalog, so it cannot be judged and stays as it is");
    unknown.map(|(id, version)| Notice::new(Level::Warning, message(id, version)).about([id])).collect()
}
