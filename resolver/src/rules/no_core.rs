//! Nearly every rule holds a provider against core, so a cluster whose core is not known has hardly been judged.

use crate::judge::{Check, Notice, Set};
use crate::{Id, Level};

pub(super) const CHECK: Check = Check { on_set, ..Check::NONE };

fn on_set(set: &Set) -> Vec<Notice> {
    let request = set.judge.request;
    let lacks_core =
        request.declared.is_whole_cluster && set.core().is_none() && !request.unversioned.contains(&Id::core());
    let message = "no core provider was found, so nothing was checked against core".to_owned();
    Vec::from_iter(lacks_core.then(|| Notice::new(Level::Warning, message).about([Id::core()])))
}
