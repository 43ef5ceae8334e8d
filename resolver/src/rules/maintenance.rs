//! A note on a series in the last stage of its support.

use crate::judge::{Check, Member, Notice, Set};
use crate::{Assertion, prose};

pub(super) const CHECK: Check = Check { on_member, ..Check::NONE };

fn on_member(set: &Set, member: &Member) -> Vec<Notice> {
    let (entry, version, today) = (member.entry, member.version(), set.judge.today());
    let mut stated = entry.stating(version, |it| if let Assertion::Maintenance(from) = it { Some(from) } else { None });
    let begun = stated.find(|(_, from)| entry.has_reached(from, today) && entry.end_of_life(version, today).is_none());
    let message = |from| {
        format!("{} {} has been in maintenance mode since {}", entry.id(), version.series(), prose::moment(from))
    };
    Vec::from_iter(begun.map(|(rule, from)| member.note_on(rule, message(from))))
}
