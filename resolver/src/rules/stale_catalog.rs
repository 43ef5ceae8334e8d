//! A note on a catalog that is old enough to lack releases.

use crate::judge::{Check, Judge, Notice, Source};
use crate::{Advice, Level, Sentence};

const AFTER_DAYS: i64 = 90;

pub(super) const CHECK: Check = Check { on_set: |set| Vec::from_iter(note(set.judge)), ..Check::NONE };

fn note(judge: &Judge) -> Option<Notice> {
    let day = judge.catalog.as_of()?;
    let age = Some(judge.request.as_of?.days_since(day)).filter(|&age| age > AFTER_DAYS)?;
    let message = Sentence::new(format!("the catalog is {age} days old, so newer releases may exist; "));
    let note = Notice::new(Level::Note, message.advising(Advice::UpdateCatalog).then(" refreshes it"));
    Some(Notice { source: Source::Catalog(format!("the catalog of {day}")), ..note })
}
