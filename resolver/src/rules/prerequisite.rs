//! Notes on what must be installed or set by hand.

use crate::judge::{Check, Judge, Member, Notice, Set};
use crate::{Advice, Assertion, Entry, Level, ProviderType, Sentence};

pub(super) const CHECK: Check = Check { on_member, on_set, ..Check::NONE };

fn on_member(set: &Set, member: &Member) -> Vec<Notice> {
    let (entry, version) = (member.entry, member.version());
    let stated = entry.stating(version, |it| if let Assertion::Prerequisite(name) = it { Some(name) } else { None });
    let installs =
        stated.map(|(rule, name)| member.note_on(rule, format!("{member} needs {name} installed first")).about([name]));
    let settings = set.judge.held(entry, version).filter(|_| entry.id().is_addon()).filter_map(|(rule, capability)| {
        let message = format!("{member} provides {capability} only if {}", rule.condition()?);
        Some(member.notice(Level::Note, message).about([capability]).stated_by(entry, rule))
    });
    installs.chain(settings).collect()
}

/// The bundled add-ons that are left out of `members`, because the request or another holder says so.
pub(crate) fn replaced<'c>(judge: &Judge<'c>, members: &[Member]) -> Vec<&'c Entry> {
    if judge.request.no_default.is_empty() && members.iter().all(|it| it.entry.provided().next().is_none()) {
        return Vec::new();
    }
    let is_taken = |capability| {
        judge.request.no_default.contains(capability)
            || members.iter().any(|it| judge.holds(it.entry, it.version(), capability))
    };
    let left_out = judge.catalog.bundled().filter(|entry| members.iter().all(|it| it.id() != entry.id()));
    left_out.filter(|entry| entry.provided().any(|(_, capability)| is_taken(capability))).collect()
}

/// Leaving a bundled add-on out takes a setting in whatever would install it.
fn on_set(set: &Set) -> Vec<Notice> {
    let mut notes = Vec::new();
    for entry in replaced(set.judge, set.members) {
        let (id, Some((rule, bundling))) = (entry.id(), entry.bundling()) else { continue };
        for plane in set.members.iter().filter(|it| it.id().provider_type() == Some(ProviderType::ControlPlane)) {
            let (by, note) = (plane.id(), |message: Sentence| plane.notice(Level::Note, message).about([id]));
            notes.push(if *by == bundling.provider {
                let told = Sentence::new(format!("{by} must be told neither to install nor to upgrade {id}; "));
                note(told.advising(Advice::KubeadmPatch).then(" prints both settings"))
                    .citing(entry.source_of_rule(rule))
            } else {
                note(format!("{by} has its own setting for leaving out {id}; see its documentation").into())
            });
        }
    }
    notes
}
