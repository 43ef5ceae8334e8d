//! What is good to know about a set's add-ons, and about what its policies could not see.

use super::{Judge, Member};
use crate::{
    AlreadyReleased, Cluster, Code, Deny, Entry, Fact, Finding, Level, MinimumAge, ProviderType, Rule, Verb, prose,
};

pub(super) fn of_addon(judge: &Judge, member: &Member) -> Vec<Finding> {
    let (entry, version) = (member.entry, &member.candidate.version);
    let mut notes = Vec::new();
    let mut missing = |message: String| {
        let source = member.candidate.release.map(|release| entry.source_of(release, Fact::Tag));
        notes.extend(source.map(|source| member.finding(Level::Note, Code::MissingFacts, None, message, source)));
    };
    if member.candidate.release.is_some_and(|release| release.version().patch().is_none()) {
        let is_in_series =
            |it: &Deny| it.versions.edges().any(|edge| edge.series() == version.series() && edge.patch().is_some());
        let denied = judge.request.policies::<Deny>().filter(|it| it.names(entry.id()) && is_in_series(it));
        let rest = match prose::list(denied.map(|it| &it.versions), "or") {
            _ if version.patch().is_some() => String::new(),
            denied if denied.is_empty() => "; take its newest".to_owned(),
            denied => format!("; take its newest that is not denied ({denied})"),
        };
        missing(format!(
            "of {} only the series {} is known, and none of its patches{rest}",
            entry.id(),
            version.series()
        ));
    }
    let has_range = entry.rules().iter().any(|rule| rule.kubernetes(Verb::Supports, Cluster::Workload).is_some());
    let is_given = judge.request.kubernetes(Cluster::Workload).next().is_some();
    if entry.bundling().is_none() && has_range != is_given {
        missing(if is_given {
            format!("the Kubernetes versions that {member} supports are unknown")
        } else {
            format!("no Kubernetes version was given for workload clusters, so {member} was not checked against one")
        });
    }

    let note = |rule: &Rule, code, about, message| Finding {
        rule: Some(entry.rule_id(rule)),
        ..member.finding(Level::Note, code, about, message, entry.source_of_rule(rule))
    };
    let about_kubernetes = |rule: &&Rule| {
        [Verb::Supports, Verb::Tested].into_iter().any(|verb| rule.kubernetes(verb, Cluster::Workload).is_some())
    };
    if let Some((rule, doubt)) =
        entry.rules_for(version).filter(about_kubernetes).find_map(|rule| Some((rule, prose::doubt(rule)?)))
    {
        let message = format!("what is known of {member} and Kubernetes is {doubt}");
        notes.push(note(rule, Code::SecondHand, None, message));
    }
    for (rule, capability) in judge.held(entry, version) {
        let Some(condition) = rule.condition() else { continue };
        let message = format!("{member} provides {capability} only if {condition}");
        notes.push(note(rule, Code::Prerequisite, Some(capability.to_string()), message));
    }
    notes
}

/// The bundled add-ons that are left out of `set`, because the request or another holder says so.
pub(crate) fn replaced<'c>(judge: &Judge<'c>, set: &[Member]) -> Vec<&'c Entry> {
    if judge.request.no_default.is_empty() && set.iter().all(|member| member.entry.provided().next().is_none()) {
        return Vec::new();
    }
    let is_replaced = |entry: &&Entry| {
        set.iter().all(|member| member.entry.id() != entry.id())
            && entry.provided().any(|(_, capability)| {
                judge.request.no_default.contains(capability)
                    || set.iter().any(|it| judge.holds(it.entry, &it.candidate.version, capability))
            })
    };
    judge.catalog.bundled().filter(is_replaced).collect()
}

/// Leaving a bundled add-on out takes a setting in whatever would install it.
pub(super) fn to_skip(judge: &Judge, set: &[Member]) -> Vec<Finding> {
    let planes = || set.iter().filter(|it| it.entry.id().provider_type() == Some(ProviderType::ControlPlane));
    let notes = replaced(judge, set).into_iter().filter_map(|entry| Some((entry, entry.bundling()?)));
    let notes = notes.flat_map(|(entry, (rule, bundling))| {
        planes().map(move |plane| {
            let (id, by) = (entry.id(), plane.entry.id());
            let (message, source) = if *by == bundling.provider {
                let settings = "`-o kubeadm-patch` prints both settings";
                (
                    format!("{by} must be told neither to install nor to upgrade {id}; {settings}"),
                    entry.source_of_rule(rule),
                )
            } else {
                (
                    format!("{by} has its own setting for leaving out {id}; see its documentation"),
                    "the request".to_owned(),
                )
            };
            plane.finding(Level::Note, Code::Prerequisite, Some(id.to_string()), message, source)
        })
    });
    notes.collect()
}

/// A policy about age lets through what has no date.
pub(super) fn undated(judge: &Judge, set: &[Member]) -> Option<Finding> {
    let request = judge.request;
    request.policies::<MinimumAge>().map(drop).chain(request.policies::<AlreadyReleased>().map(drop)).next()?;
    let is_undated =
        |it: &&Member| it.entry.bundling().is_none() && it.candidate.release.is_none_or(|it| it.date().is_none());
    let undated: Vec<&Member> = set.iter().filter(is_undated).collect();
    let message = format!("no date is known for {}, so no limit on age was applied", prose::list(&undated, "or"));
    let note = undated.first()?.finding(Level::Note, Code::MissingFacts, None, message, "the catalog".to_owned());
    Some(Finding { subjects: undated.iter().map(|it| it.entry.id().to_string()).collect(), ..note })
}
