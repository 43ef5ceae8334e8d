//! A note on a series that gets no more fixes.

use crate::judge::{Check, Member, Notice, Set};

pub(super) const CHECK: Check = Check { on_member, ..Check::NONE };

fn on_member(set: &Set, member: &Member) -> Vec<Notice> {
    let (id, series) = (member.id(), member.version().series());
    let ended = member.entry.end_of_life(member.version(), set.judge.today());
    let message = |from| format!("{id} {series} has been at its end of life since {}", crate::prose::moment(from));
    Vec::from_iter(ended.map(|(rule, from)| member.note_on(rule, message(from))))
}
