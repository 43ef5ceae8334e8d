//! A note on a provider that has had no release for a long time.

use crate::judge::{Check, Judge, Member, Notice};
use crate::{Date, Fact, Level};

const AFTER_MONTHS: i8 = 18;

pub(super) const CHECK: Check =
    Check { on_member: |set, member| Vec::from_iter(note(set.judge, member)), ..Check::NONE };

fn note(judge: &Judge, member: &Member) -> Option<Notice> {
    let entry = member.entry;
    // Silence after the catalog was made says nothing about the provider.
    let known_until = entry.as_of().max(judge.catalog.as_of());
    let until = judge.request.as_of.into_iter().chain(known_until).min()?;
    let last = entry.releases().iter().max_by_key(|release| release.date())?;
    // A newer release without a date may be of yesterday.
    let newest = entry.latest().filter(|latest| latest.date().is_some() || latest.version() < last.version());
    let date: Date = newest.and(last.date()).filter(|date| date.months_later(AFTER_MONTHS) < until)?;
    let message = format!("{} may be unmaintained: its last known release was on {date}", entry.id());
    Some(member.notice(Level::Note, message).citing(entry.source_of(last, Fact::Date)))
}
