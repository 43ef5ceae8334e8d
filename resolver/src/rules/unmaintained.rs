use super::{Category, Check, Definition, Description};
use crate::judge::{Judge, Member, Notice};
use crate::{Code, Date, Fact, Level};

pub(super) const RULE: Definition = Definition {
    code: Code::Unmaintained,
    name: "unmaintained",
    description: Description {
        summary: "A provider has had no release in the 18 months before the catalog's day.",
        checks: "The date of the last known release is compared with the day on which the catalog was made. Time that \
            has passed since that day does not count.",
        why: "A project that makes no releases may not get fixes, or follow new versions of core.",
        example: "A provider's last known release is two years older than the catalog.",
        cure: "Look at the provider's repository to see whether it is still maintained.",
        levels: "note",
        category: Category::Answer,
    },
    check: Check { on_member: |set, member| Vec::from_iter(note(set.judge, member)), ..Check::NONE },
};

const AFTER_MONTHS: i8 = 18;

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
