//! An installed provider that the catalog lacks cannot be judged. That is a warning.

use crate::Level;
use crate::judge::{Check, Notice, Set};

pub(super) const CHECK: Check = Check { on_set, ..Check::NONE };

fn on_set(set: &Set) -> Vec<Notice> {
    let unknown = set.judge.request.installed().filter(|(id, _)| set.judge.catalog.get(id).is_none());
    let message =
        |id, version| format!("{id} {version} is not in the catalog, so it cannot be judged and stays as it is");
    unknown.map(|(id, version)| Notice::new(Level::Warning, message(id, version)).about([id])).collect()
}
