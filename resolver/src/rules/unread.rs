//! A part of the user's input that could not be read. The set may have more than was judged, so it is a warning.

use crate::Level;
use crate::judge::{Check, Notice, Set};

pub(super) const CHECK: Check = Check { on_set, ..Check::NONE };

fn on_set(set: &Set) -> Vec<Notice> {
    set.judge.request.unread.iter().map(|what| Notice::new(Level::Warning, what.clone())).collect()
}
