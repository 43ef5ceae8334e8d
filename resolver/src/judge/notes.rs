//! What is good to know about a set and never changes it.

use super::member::targets;
use super::{Candidate, Judge, Member, addon_notes};
use crate::model::kubernetes::Coverage;
use crate::model::section::Section;
use crate::{
    Assertion, Cluster, Clusterctl, Code, Date, Entry, Fact, Finding, Id, Level, Milestone, Relation, Rule, Target,
    Verb, Version, prose,
};

const STALE_AFTER_DAYS: i64 = 90;
const UNMAINTAINED_AFTER_MONTHS: i8 = 18;

pub(super) fn notes<'c>(judge: &Judge<'c>, set: &[Member<'c>]) -> Vec<Finding> {
    let core = set.iter().find(|member| member.entry.id().is_core());
    let today = judge.today();
    let mut notes = Vec::new();
    for member in set {
        notes.extend(support(member, today));
        notes.extend(tested(judge, set, member));
        notes.extend(core.and_then(|core| older_is_tested(judge, member, core)));
        notes.extend(prerequisites(member));
        if member.entry.id().is_addon() {
            notes.extend(addon_notes::of_addon(judge, member));
        } else {
            notes.extend(missing_facts(judge, member));
        }
        notes.extend(unmaintained(judge, member));
    }
    match core {
        Some(core) => notes
            .extend(retiring(set, core).chain(unknown_kubernetes(judge, core)).chain(cert_manager(judge, set, core))),
        None => notes.push(Finding {
            level: Level::Note,
            code: Code::MissingFacts,
            subjects: vec![Id::core().to_string()],
            message: format!(
                "no version of {} was given, so contracts, APIs and rules about it were not checked",
                Id::core()
            ),
            source: "the request".to_owned(),
            rule: None,
        }),
    }
    notes.extend(addon_notes::to_skip(judge, set));
    notes.extend(addon_notes::undated(judge, set));
    notes.extend(stale_catalog(judge));
    notes
}

fn from_rule(member: &Member, rule: &Rule, code: Code, about: Option<String>, message: &str) -> Finding {
    let message = format!("{message}{}", prose::remarks(rule));
    let finding = member.finding(Level::Note, code, about, message, member.entry.source_of_rule(rule));
    Finding { rule: Some(member.entry.rule_id(rule)), ..finding }
}

fn support<'c>(member: &Member<'c>, today: Option<Date>) -> Option<Finding> {
    let (id, series) = (member.entry.id(), member.candidate.version.series());
    let status = |assertion: &'c Assertion| match assertion {
        Assertion::EndOfLife(from) => Some((Code::EndOfLife, "has been at its end of life since", from)),
        Assertion::Maintenance(from) => Some((Code::Maintenance, "has been in maintenance mode since", from)),
        _ => None,
    };
    let statuses = member.entry.stating(Section::Support, &member.candidate.version, status);
    let reached = statuses.filter(|(_, (.., milestone))| member.entry.has_reached(milestone, today));
    let (rule, (code, status, milestone)) = reached.min_by_key(|(_, (code, ..))| *code != Code::EndOfLife)?;
    let since = match milestone {
        Milestone::Date(date) => date.to_string(),
        Milestone::Release(version) => format!("the release of {version}"),
    };
    Some(from_rule(member, rule, code, None, &format!("{id} {series} {status} {since}")))
}

fn tests<'c>(entry: &'c Entry, version: &Version) -> impl Iterator<Item = (&'c Rule, &'c Relation)> {
    entry.stating(Section::Tested, version, Assertion::relation)
}

/// The rule by which `entry` at `version` is tested with `other`.
fn tested_with<'c>(judge: &Judge, entry: &'c Entry, version: &Version, other: &Member) -> Option<&'c Rule> {
    let theirs = &other.candidate.version;
    let mut tests = tests(entry, version);
    tests
        .find(|(_, test)| judge.is_target(test.target(), other.entry, theirs) && test.accepts(version, theirs))
        .map(|(rule, _)| rule)
}

fn tested(judge: &Judge, set: &[Member], member: &Member) -> Vec<Finding> {
    let version = &member.candidate.version;
    let mut notes = Vec::new();
    for (rule, test) in tests(member.entry, version) {
        let mut note = |about: String, what: String| {
            notes.push(from_rule(member, rule, Code::Tested, Some(about), &format!("{member} {what}")));
        };
        if let (Target::Kubernetes(cluster), Some(range)) = (test.target(), test.range()) {
            let same_target = || tests(member.entry, version).filter(|(_, other)| other.target() == test.target());
            for given in judge.request.kubernetes(*cluster) {
                if same_target()
                    .filter_map(|(_, it)| it.range())
                    .all(|it| given.coverage(it.set()) == Coverage::Nothing)
                {
                    let (range, on) = (prose::kubernetes(range.set()), prose::on(*cluster));
                    note(
                        cluster.label().to_owned(),
                        format!("is tested with Kubernetes {range} {on}, not with {given}"),
                    );
                }
            }
            continue;
        }
        let others = targets(judge, set, test.target(), member.entry.id());
        let requires = |it: &Relation| it.verb() == Verb::Requires && it.target() == test.target();
        let is_required =
            member.entry.stating(Section::Others, version, Assertion::relation).any(|(_, it)| requires(it));
        if others.is_empty() && !is_required && test.range().is_some_and(crate::VersionRange::is_any) {
            note(
                test.target().to_string(),
                format!("is usually installed with {}, which is not in the set", prose::target(test.target())),
            );
        }
        for other in others.into_iter().filter(|other| tested_with(judge, member.entry, version, other).is_none()) {
            let (id, theirs) = (other.entry.id(), &other.candidate.version);
            let range =
                test.range().map_or_else(|| "at the same version".to_owned(), |range| prose::versions(range.set()));
            note(id.to_string(), format!("is tested with {id} {range}, not with {theirs}"));
        }
    }
    notes
}

/// Names an older release that is tested on this core, where the chosen one is not.
fn older_is_tested<'c>(judge: &Judge<'c>, member: &Member<'c>, core: &Member<'c>) -> Option<Finding> {
    let (entry, version) = (member.entry, &member.candidate.version);
    let theirs = &core.candidate.version;
    let is_of_this_core =
        |it: &Relation| judge.is_target(it.target(), core.entry, theirs) && it.accepts(theirs, theirs);
    let is_any_tested =
        !entry.id().is_core() && entry.section(Section::Tested).filter_map(Rule::relation).any(is_of_this_core);
    if !is_any_tested || tested_with(judge, entry, version, core).is_some() {
        return None;
    }
    let (older, rule) = (entry.releases().iter().rev())
        .filter(|release| {
            release.version() < version && !release.version().is_pre_release() && entry.is_usable(release)
        })
        .find_map(|release| Some((release.version(), tested_with(judge, entry, release.version(), core)?)))?;
    let on_core = Some(Target::Entry(Id::core()));
    let demands = judge.demands(entry, &Candidate::at(judge.catalog, entry, older).into());
    let is_broken = |&(demand, _): &(super::Demand, _)| {
        demand.target() == on_core && judge.breach(demand, older, &core.candidate) == Some(Level::Error)
    };
    let message = format!("{} {older} is the newest release known to be tested with {core}", entry.id());
    (!demands.iter().any(is_broken))
        .then(|| from_rule(member, rule, Code::Tested, Some(Id::core().to_string()), &message))
}

fn prerequisites<'a>(member: &'a Member) -> impl Iterator<Item = Finding> + 'a {
    let needed = |it: &'a Assertion| if let Assertion::Prerequisite(name) = it { Some(name) } else { None };
    member.entry.stating(Section::Rest, &member.candidate.version, needed).map(move |(rule, name)| {
        let message = format!("{member} needs {name} installed first");
        from_rule(member, rule, Code::Prerequisite, Some(name.clone()), &message)
    })
}

fn missing_facts(judge: &Judge, member: &Member) -> Option<Finding> {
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
    Some(member.finding(Level::Note, Code::MissingFacts, None, message, entry.source_of(from.unwrap_or(release), fact)))
}

/// With a Kubernetes version in the request this is a warning instead. A catalog without any table is left alone.
fn unknown_kubernetes(judge: &Judge, core: &Member) -> Option<Finding> {
    let is_table = |rule: &Rule| rule.relation().is_some_and(|it| it.verb() == Verb::Supports);
    let rules = || core.entry.section(Section::Management).chain(core.entry.section(Section::Workload));
    let tables = || rules().rev().filter(|rule| is_table(rule));
    let is_unknown =
        || tables().next().is_some() && !tables().any(|rule| rule.versions().contains(&core.candidate.version));
    let release = core.candidate.release.filter(|_| judge.request.kubernetes.is_empty() && is_unknown())?;
    let message = format!("the range of Kubernetes versions that {core} supports is unknown");
    Some(core.finding(Level::Note, Code::MissingFacts, None, message, core.entry.source_of(release, Fact::Tag)))
}

fn cert_manager(judge: &Judge, set: &[Member], core: &Member) -> Option<Finding> {
    let given = judge.request.kubernetes(Cluster::Management).next()?;
    let (entry, clusterctl) = (judge.catalog.get(&Id::cert_manager())?, Clusterctl::for_set(set)?);
    let version = clusterctl.cert_manager()?;
    let mut tables = entry.supported(version, Cluster::Management);
    let (rule, range) = tables.find(|(_, range)| given.coverage(range.set()) == Coverage::Nothing)?;
    let message = format!(
        "clusterctl {} installs {} {version}, which supports only Kubernetes {}, not {given}",
        clusterctl.version(),
        entry.id(),
        prose::kubernetes(range.set())
    );
    Some(core.finding(
        Level::Note,
        Code::CertManager,
        Some(entry.id().to_string()),
        message,
        entry.source_of_rule(rule),
    ))
}

fn unmaintained(judge: &Judge, member: &Member) -> Option<Finding> {
    let entry = member.entry;
    // Silence after the catalog was made says nothing about the provider.
    let known_until = entry.as_of().max(judge.catalog.as_of());
    let until = judge.request.as_of.into_iter().chain(known_until).min()?;
    let is_old = |date: Date| date.months_later(UNMAINTAINED_AFTER_MONTHS) < until;
    // Nearly always the last tag shows that there is life.
    entry.releases().last().filter(|it| it.date().is_none_or(is_old))?;
    let last = entry.releases().iter().max_by_key(|release| release.date())?;
    // A newer release without a date may be of yesterday.
    let newest = entry.latest().filter(|latest| latest.date().is_some() || latest.version() < last.version());
    let date = newest.and(last.date()).filter(|&date| is_old(date))?;
    let message = format!("{} may be unmaintained: its last known release was on {date}", entry.id());
    Some(member.finding(Level::Note, Code::Unmaintained, None, message, entry.source_of(last, Fact::Date)))
}

/// One note for all the providers that core admits only for now.
fn retiring<'a>(set: &'a [Member], core: &'a Member) -> impl Iterator<Item = Finding> + 'a {
    core.entry.section(Section::Rest).filter_map(move |rule| {
        let Assertion::Retires(contract) = rule.assertion() else {
            return None;
        };
        let from = rule.versions().span().0.filter(|&from| from > core.candidate.version.series())?;
        let holders: Vec<&Member> = set.iter().filter(|member| member.candidate.contract() == Some(contract)).collect();
        let first = holders.first().filter(|_| core.candidate.contract().is_some_and(|own| own != contract))?;
        let has = if holders.len() == 1 { "has" } else { "have" };
        let message = format!(
            "{} {has} the contract {contract}, which {} plans to stop admitting in {from}",
            prose::list(&holders, "and"),
            core.entry.id()
        );
        let subjects = holders.iter().chain([&core]).map(|member| member.entry.id().to_string()).collect();
        let source = core.entry.source_of_rule(rule);
        let finding = first.finding(Level::Note, Code::ContractRetiring, None, message + &prose::remarks(rule), source);
        Some(Finding { subjects, rule: Some(core.entry.rule_id(rule)), ..finding })
    })
}

fn stale_catalog(judge: &Judge) -> Option<Finding> {
    let made = judge.catalog.as_of()?;
    let age = judge.request.as_of?.days_since(made);
    (age > STALE_AFTER_DAYS).then(|| Finding {
        level: Level::Note,
        code: Code::StaleCatalog,
        subjects: Vec::new(),
        message: format!(
            "the catalog is {age} days old, so newer releases may exist; `capisce update --upstream` refreshes it"
        ),
        source: format!("the catalog of {made}"),
        rule: None,
    })
}
