use super::{Category, Check, Definition, Description};
use crate::judge::{Judge, Member, Notice, Set};
use crate::{AlreadyReleased, Cluster, Code, Deny, Fact, Id, Level, MinimumAge, Release, Verb, prose};

pub(super) const RULE: Definition = Definition {
    code: Code::MissingFacts,
    name: "missing-facts",
    description: Description {
        summary: "A fact is unknown, or was taken from another release.",
        checks: "Capisce says where it could not check something, or had to assume it: a release's APIs, a range of \
            Kubernetes versions, a release's date, the patches of an add-on of which only the series is known, or a \
            version that you did not give.",
        why: "The answer is less certain than one for which every fact is known.",
        example: "The APIs that a release uses are not recorded, so those of an earlier release are assumed.",
        cure: "Give the version that the finding asks for, or update the catalog.",
        levels: "note",
        category: Category::Answer,
    },
    check: Check { on_member, on_set, ..Check::NONE },
};

fn on_member(set: &Set, member: &Member) -> Vec<Notice> {
    if member.id().is_addon() { of_addon(set.judge, member) } else { Vec::from_iter(of_provider(set.judge, member)) }
}

fn on_set(set: &Set) -> Vec<Notice> {
    let about_core = match set.core() {
        Some(core) => unknown_kubernetes(set.judge, core),
        None => core_not_given(set.judge),
    };
    about_core.into_iter().chain(undated(set)).chain(denied_unseen(set.judge)).collect()
}

fn core_not_given(judge: &Judge) -> Option<Notice> {
    // Of a whole cluster, `no-core` says so. Where nothing could be read, `unread` does.
    let is_all_unread = judge.request.providers.is_empty() && !judge.request.unread.is_empty();
    if judge.request.declared.is_whole_cluster || is_all_unread {
        return None;
    }
    let id = Id::core();
    let message = format!("no version of {id} was given, so contracts, APIs and rules about it were not checked");
    Some(Notice::new(Level::Note, message).about([id]))
}

/// Advice on which patch of an add-on to take, where the catalog has only its series.
fn which_patch(judge: &Judge, member: &Member) -> String {
    if member.version().patch().is_some() {
        return String::new();
    }
    let series = member.version().series();
    let denies_some_patches = |deny: &&Deny| {
        deny.names(member.id()) && deny.versions.edges().any(|edge| edge.series() == series && edge.patch().is_some())
    };
    let denied = judge.request.policies::<Deny>().filter(denies_some_patches).map(|deny| &deny.versions);
    let denied = prose::list(denied, "or");
    if denied.is_empty() {
        "; take its newest".to_owned()
    } else {
        format!("; take its newest that is not denied ({denied})")
    }
}

fn of_provider(judge: &Judge, member: &Member) -> Option<Notice> {
    let (entry, candidate) = (member.entry, &member.candidate);
    // The warning about an unknown release already says where its facts are from.
    let release = candidate.release?;
    let (verb, fact, from) = if entry.id().is_core() {
        ("serves", Fact::Serves, candidate.serves_from)
    } else {
        ("uses", Fact::Registers, candidate.registers_from)
    };
    let message = match (release.inferred_from(), candidate.borrowed(from)) {
        (Some(tag), _) => format!("the facts about {member} were read at {tag}"),
        (None, Some(earlier)) => {
            format!("the APIs that {member} {verb} are not recorded, so those of {earlier} are assumed")
        }
        // A provider that is released with core uses what that core serves.
        (None, None) if from.is_some() || judge.catalog.is_released_with_core(entry.id()) => return None,
        (None, None) => format!("the APIs that {member} {verb} are not recorded, so they were not checked"),
    };
    Some(member.notice(Level::Note, message).citing(entry.source_of(from.unwrap_or(release), fact)))
}

fn of_addon(judge: &Judge, member: &Member) -> Vec<Notice> {
    let entry = member.entry;
    let Some(release) = member.candidate.release else { return Vec::new() };
    let note = |message: String| member.notice(Level::Note, message).citing(entry.source_of(release, Fact::Tag));
    let mut notes = Vec::new();
    if release.version().patch().is_none() {
        let (id, series) = (member.id(), member.version().series());
        let advice = which_patch(judge, member);
        notes.push(note(format!("of {id} only the series {series} is known, and none of its patches{advice}")));
    }
    let has_range = entry.rules().iter().any(|rule| rule.kubernetes(Verb::Supports, Cluster::Workload).is_some());
    if entry.bundling().is_none() && has_range != judge.is_given(Cluster::Workload) {
        notes.push(note(if has_range {
            format!("no Kubernetes version was given for workload clusters, so {member} was not checked against one")
        } else {
            format!("the Kubernetes versions that {member} supports are unknown")
        }));
    }
    notes
}

/// With a Kubernetes version in the request this is a warning instead. A catalog without any table is left alone.
fn unknown_kubernetes(judge: &Judge, core: &Member) -> Option<Notice> {
    let mut tables = core.entry.relations().filter(|(_, relation)| relation.verb() == Verb::Supports).peekable();
    let is_unknown = tables.peek().is_some() && !tables.any(|(rule, _)| rule.versions().contains(core.version()));
    let release = core.candidate.release.filter(|_| judge.request.kubernetes.is_empty() && is_unknown)?;
    let message = format!("the range of Kubernetes versions that {core} supports is unknown");
    Some(core.notice(Level::Note, message).citing(core.entry.source_of(release, Fact::Tag)))
}

/// A policy about age lets through what has no date.
fn undated(set: &Set) -> Option<Notice> {
    let request = set.judge.request;
    let limits_age =
        request.policies::<MinimumAge>().next().is_some() || request.policies::<AlreadyReleased>().next().is_some();
    if !limits_age {
        return None;
    }
    let is_undated = |member: &&Member| {
        member.entry.bundling().is_none() && member.candidate.release.and_then(Release::date).is_none()
    };
    let undated: Vec<&Member> = set.members.iter().filter(is_undated).collect();
    if undated.is_empty() {
        return None;
    }
    let message = format!("no date is known for {}, so no limit on age was applied", prose::list(&undated, "or"));
    Some(Notice::new(Level::Note, message).about(undated.iter().map(|member| member.id())).citing_the_catalog())
}

/// The control plane picks the version of a bundled add-on, so denying some of its versions has no effect.
fn denied_unseen(judge: &Judge) -> impl Iterator<Item = Notice> {
    judge.request.policies::<Deny>().filter(|deny| !deny.versions.is_any()).filter_map(|deny| {
        let id = judge.catalog.get(&deny.id).filter(|entry| entry.bundling().is_some())?.id();
        let message = format!("the control plane picks the version of {id}, so {} was not denied", deny.versions);
        Some(Notice::new(Level::Note, message).about([id]))
    })
}
