use super::{Category, Check, Definition, Description};
use crate::judge::{Judge, Member, Notice, Set};
use crate::{Advice, Assertion, Code, DerivedFact, Entry, Level, Observation, ProviderType, Rule, Sentence, prose};

pub(super) const RULE: Definition = Definition {
    code: Code::Prerequisite,
    name: "prerequisite",
    description: Description {
        summary: "Something must be installed or set by hand.",
        checks: "Capisce lists the variables that a provider needs and has no default for, another project's CRDs that \
            its controller watches, and what a rule says must be installed first. It also names the settings that \
            switch on an add-on's capability, or that leave out an add-on which comes with the control plane.",
        why: "The installer does not do these things. A controller that watches a kind does not start without its \
            CRD.",
        example: "A provider's components use a variable for cloud credentials, and give it no default.",
        cure: "Do what the finding names before you install or upgrade the provider.",
        levels: "note",
        category: Category::ReleaseFiles,
    },
    check: Check { on_member, on_set, ..Check::NONE },
};

fn on_member(set: &Set, member: &Member) -> Vec<Notice> {
    let (entry, version) = (member.entry, member.version());
    let stated = entry.stating(version, |it| if let Assertion::Prerequisite(name) = it { Some(name) } else { None });
    let installs =
        stated.map(|(rule, name)| member.note_on(rule, format!("{member} needs {name} installed first")).about([name]));
    let settings = set.judge.held(entry, version).filter(|_| entry.id().is_addon()).filter_map(|(rule, capability)| {
        let message = format!("{member} provides {capability} only if {}", rule.condition()?);
        Some(member.notice(Level::Note, message).about([capability]).stated_by(entry, rule))
    });
    installs.chain(settings).chain(foreign_crds(set, member)).chain(variables(member)).collect()
}

/// A controller that watches a kind does not start without its CRD. Sets that work often install those by other means,
/// so this is only a note, and none where the set or a stated rule has the project already.
fn foreign_crds(set: &Set, member: &Member) -> Vec<Notice> {
    let watches = member.observed(DerivedFact::ForeignWatches);
    let watches: Vec<_> = watches.iter().filter_map(|it| Some((it, it.value().split_once(' ')?))).collect();
    let is_told = |project: &str| {
        let is_stated = |rule: &Rule| matches!(rule.assertion(), Assertion::Prerequisite(name) if project.ends_with(&format!("/{name}")));
        set.members.iter().any(|it| it.entry.repository().is_some_and(|url| url.ends_with(project)))
            || member.entry.rules_for(member.version()).any(is_stated)
    };
    let projects = watches.chunk_by(|(_, a), (_, b)| a.0 == b.0).filter(|kinds| !is_told(kinds[0].1.0));
    let note = |kinds: &[(&Observation, (&str, &str))]| {
        let (first, (project, _)) = kinds[0];
        let kinds = prose::list(kinds.iter().map(|(_, (_, kind))| kind), "and");
        let message = format!("{member} watches {kinds}, so it needs the CRDs of {project} installed first");
        let notice = member.notice(Level::Note, message).about(project.rsplit('/').next());
        Notice { source: member.source_of(DerivedFact::ForeignWatches, Some(first)), ..notice }
    };
    projects.map(note).collect()
}

fn variables(member: &Member) -> Option<Notice> {
    let names = member.observed(DerivedFact::RequiredVariables);
    let source = member.source_of(DerivedFact::RequiredVariables, Some(names.first()?));
    let message = format!("{member} needs {} set when it is installed or upgraded", prose::list(names, "and"));
    Some(Notice { source, ..member.notice(Level::Note, message).about(names) })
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
