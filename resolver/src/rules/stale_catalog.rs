use super::{Category, Check, Definition, Description};
use crate::judge::{Judge, Notice, Source};
use crate::{Advice, Code, Level, Sentence};

pub(super) const RULE: Definition = Definition {
    code: Code::StaleCatalog,
    name: "stale-catalog",
    description: Description {
        summary: "The catalog is over 90 days old.",
        checks: "The day on which the catalog was made is compared with the day of the request.",
        why: "Newer releases, and newly found faults, may exist that the answer does not know.",
        example: "You use the built-in catalog of a Capisce that was released half a year ago.",
        cure: "Update the catalog, or install a newer Capisce.",
        levels: "note",
        category: Category::Answer,
    },
    check: Check { on_set: |set| Vec::from_iter(note(set.judge)), ..Check::NONE },
};

const AFTER_DAYS: i64 = 90;

fn note(judge: &Judge) -> Option<Notice> {
    let day = judge.catalog.as_of()?;
    let age = Some(judge.request.as_of?.days_since(day)).filter(|&age| age > AFTER_DAYS)?;
    let message = Sentence::new(format!("the catalog is {age} days old, so newer releases may exist; "));
    let note = Notice::new(Level::Note, message.advising(Advice::UpdateCatalog).then(" refreshes it"));
    Some(Notice { source: Source::Catalog(format!("the catalog of {day}")), ..note })
}
