use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::demand::ceiling;
use super::{Candidate, Demand, Judge, notes};
use crate::{Capability, Cluster, Code, Entry, Finding, Id, KubernetesVersion, Level, Release, Target, Verb, prose};

/// One provider or add-on of a set.
#[derive(Debug, Clone)]
pub(crate) struct Member<'c> {
    pub(crate) entry: &'c Entry,
    pub(crate) candidate: Candidate<'c>,
}

impl std::fmt::Display for Member<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.entry.bundling() {
            Some(_) => self.entry.id().fmt(f),
            None => write!(f, "{} {}", self.entry.id(), self.candidate.version),
        }
    }
}

impl Member<'_> {
    pub(crate) fn finding(
        &self,
        level: Level,
        code: Code,
        about: Option<String>,
        message: String,
        source: String,
    ) -> Finding {
        let subjects = std::iter::once(self.entry.id().to_string()).chain(about).collect();
        Finding { level, code, subjects, message, source, rule: None }
    }
}

/// The members of `set` that `target` names, other than `owner`. The set is sorted by id.
pub(super) fn targets<'s, 'c>(
    judge: &Judge,
    set: &'s [Member<'c>],
    target: &Target,
    owner: &Id,
) -> Vec<&'s Member<'c>> {
    let among = match target {
        Target::Entry(id) => {
            set.binary_search_by(|member| member.entry.id().cmp(id)).map_or(&[][..], |at| &set[at..=at])
        }
        _ => set,
    };
    let is_target = |it: &&Member| it.entry.id() != owner && judge.is_target(target, it.entry, &it.candidate.version);
    among.iter().filter(is_target).collect()
}

/// Everything to be said about `set`, which is sorted by id. The worst comes first.
pub(crate) fn findings<'c>(judge: &Judge<'c>, set: &[Member<'c>]) -> Vec<Finding> {
    let mut all = Vec::new();
    for member in set {
        let mut ceilings = Vec::new();
        for (demand, _) in judge.demands(member.entry, &member.candidate.clone().into()) {
            let found = breaches(judge, set, member, demand);
            if matches!(demand, Demand::Ceiling(..)) { &mut ceilings } else { &mut all }.extend(found);
        }
        // Every newer release may set a ceiling; the nearest of the worst says it for all.
        all.extend(ceilings.into_iter().min_by_key(|finding: &Finding| Reverse(finding.level)));
    }
    if set.iter().all(|member| !member.entry.id().is_core()) {
        let of_request = judge.demands_of_request();
        all.extend(of_request.filter_map(|demand| Some(breaches(judge, set, set.first()?, demand))).flatten());
    }
    // Each of two holders has found the other.
    let mut pairs = BTreeSet::new();
    all.retain(|it| {
        it.code != Code::Exclusive
            || pairs.insert((it.subjects.iter().cloned().collect::<BTreeSet<_>>(), it.rule.clone()))
    });
    let unknown = judge.request.installed.iter().filter(|(id, _)| judge.catalog.get(id).is_none());
    all.extend(unknown.map(|(id, version)| Finding {
        level: Level::Warning,
        code: Code::UnknownProvider,
        subjects: vec![id.to_string()],
        message: format!("{id} {version} is not in the catalog, so it cannot be judged and stays as it is"),
        source: "the request".to_owned(),
        rule: None,
    }));
    let left_out = judge.request.unversioned.iter().filter(|&id| set.iter().all(|member| member.entry.id() != id));
    all.extend(left_out.map(|id| Finding {
        level: Level::Warning,
        code: Code::UnknownRelease,
        subjects: vec![id.to_string()],
        message: format!("{id} is installed at an unknown version, so it is left out"),
        source: "the request".to_owned(),
        rule: None,
    }));
    all.extend(notes::notes(judge, set));
    settle(&mut all, judge.request.strict);
    all
}

/// Puts the worst first, after making errors of warnings if `is_strict`.
pub(crate) fn settle(findings: &mut [Finding], is_strict: bool) {
    for finding in findings.iter_mut().filter(|finding| is_strict && finding.level == Level::Warning) {
        finding.level = Level::Error;
        finding.message.push_str(prose::STRICT);
    }
    findings.sort_by_key(|finding| (Reverse(finding.level), finding.code != Code::EndOfLife));
}

fn breaches<'c>(judge: &Judge<'c>, set: &[Member<'c>], member: &Member<'c>, demand: Demand<'c>) -> Vec<Finding> {
    let finding = |level, about, predicate: String| Finding {
        rule: demand.rule_id(member.entry),
        ..member.finding(
            level,
            demand.code(),
            about,
            format!("{member} {predicate}{}", demand.rule().map(prose::remarks).unwrap_or_default()),
            demand.source(member.entry, &member.candidate),
        )
    };
    if let Demand::Holder(capability, level) = demand {
        let is_held = set.iter().any(|it| judge.holds(it.entry, &it.candidate.version, capability));
        return (!is_held).then(|| no_holder(set, capability, level)).into_iter().collect();
    }
    match demand.target() {
        None => {
            vec![finding(
                demand.breach_by_itself(),
                None,
                describe_itself(judge, demand, member.entry, &member.candidate),
            )]
        }
        Some(Target::Kubernetes(cluster)) => (judge.request.kubernetes(cluster))
            .filter_map(|version| {
                let level = demand.breach_by_kubernetes(version)?;
                Some(finding(level, Some(cluster.label().to_owned()), describe_kubernetes(demand, cluster, version)))
            })
            .collect(),
        Some(target) => {
            let others = targets(judge, set, &target, member.entry.id());
            let found: Vec<Finding> = (others.iter())
                .filter_map(|other| {
                    let level = judge.breach(demand, &member.candidate.version, &other.candidate)?;
                    Some(finding(
                        level,
                        Some(other.entry.id().to_string()),
                        describe_pair(judge, demand, level, member, other),
                    ))
                })
                .collect();
            match (demand.breach_by_absence(), demand) {
                // One provider of a required type or capability is enough.
                (Some(_), _) if found.len() < others.len() => Vec::new(),
                // A set that is checked without its core still has one.
                (Some(level), Demand::Stated(_, relation))
                    if others.is_empty() && target != Target::Entry(Id::core()) =>
                {
                    let range = relation.range().filter(|range| !range.is_any());
                    let range = range.map(|range| format!(" {}", prose::versions(range.set()))).unwrap_or_default();
                    let (requires, _) = prose::verb(Verb::Requires, level);
                    let (level, which) = if judge.is_out_of_sight(&target) {
                        (Level::Note, "was not looked for on the workload clusters")
                    } else {
                        (level, "is not in the set")
                    };
                    let predicate = format!("{requires} {}{range}, which {which}", prose::target(&target));
                    vec![finding(level, Some(target.to_string()), predicate)]
                }
                _ => found,
            }
        }
    }
}

fn no_holder(set: &[Member], capability: &Capability, level: Level) -> Finding {
    let can = |member: &&Member| {
        member
            .entry
            .provided()
            .any(|(rule, it)| it == capability && rule.versions().contains(&member.candidate.version))
    };
    let able = set.iter().find(can).map(|member| format!("; {} can, if you name it for that", member.entry.id()));
    Finding {
        level,
        code: Code::Capability,
        subjects: vec![Target::Capability(capability.clone()).to_string()],
        message: format!("nothing in the set provides {capability}{}", able.unwrap_or_default()),
        source: "the request".to_owned(),
        rule: None,
    }
}

fn describe_pair<'c>(judge: &Judge, demand: Demand<'c>, level: Level, member: &Member<'c>, other: &Member) -> String {
    let (id, version) = (other.entry.id(), &other.candidate.version);
    let from = member.candidate.borrowed(demand.fact(&member.candidate).map(|(release, _)| release));
    let going_by = from.map(|from| format!(" (going by {from})")).unwrap_or_default();
    match demand {
        Demand::Contract(contract) => {
            let admitted = other.candidate.contract().into_iter().chain(judge.admitted(version).map(|(_, it)| it));
            format!("has the contract {contract}{going_by}, but {other} admits only {}", prose::list(admitted, "and"))
        }
        Demand::Api([older @ .., newest]) if level == Level::Warning => format!(
            "uses the API {newest}{going_by}, which {other} does not serve; it also registers {}, which may be enough",
            prose::list(older, "and")
        ),
        Demand::Api(apis) => {
            format!("uses the API {}{going_by}, which {other} does not serve", prose::list(apis, "or"))
        }
        Demand::BuiltFor(built) => format!(
            "was built against {id} {built}{going_by}, which is {} minors newer than {version}",
            judge.series_ahead(built, version.series())
        ),
        Demand::Stated(_, relation) => {
            let (verb, _) = prose::verb(relation.verb(), level);
            match relation.range() {
                _ if relation.verb() == Verb::Conflicts => format!("{verb} {other}"),
                Some(range) => format!("{verb} {id} {}, not {version}", prose::versions(range.set())),
                None => format!("{verb} {id} at the same version, not {version}"),
            }
        }
        Demand::Ceiling(_, relation) => format!(
            "{} {id} {}, not {version}, going by its newer releases",
            prose::verb(Verb::Constrains, level).0,
            ceiling(relation).as_ref().map(prose::versions).unwrap_or_default()
        ),
        Demand::Alone(.., capability) => format!("and {other} both provide {capability}, and only one may"),
        _ => unreachable!("no provider breaches this demand"),
    }
}

fn describe_kubernetes(demand: Demand, cluster: Cluster, version: &KubernetesVersion) -> String {
    let on = prose::on(cluster);
    let (Demand::Stated(rule, relation), Some(level)) = (demand, demand.breach_by_kubernetes(version)) else {
        return format!("has an unknown range of Kubernetes versions {on}, so {version} cannot be judged");
    };
    let stated = relation.range().map_or_else(pubgrub::Ranges::full, |range| range.set().clone());
    let patches = prose::kubernetes(&stated.intersection(&version.set()));
    let (verb, _) = prose::verb(relation.verb(), rule.level());
    match (relation.verb(), level < rule.level()) {
        (Verb::Conflicts, false) => format!("{verb} Kubernetes {version} {on}"),
        (_, false) => format!("{verb} Kubernetes {} {on}, not {version}", prose::kubernetes(&stated)),
        (_, true) => format!("{verb} some patches of Kubernetes {version} ({patches}) {on}"),
    }
}

/// The rest of a sentence that starts with a release which fails `demand` by itself.
pub(crate) fn describe_itself(judge: &Judge, demand: Demand, entry: &Entry, candidate: &Candidate) -> String {
    match demand {
        Demand::Provides(capability) => format!("is not known to provide {capability}"),
        Demand::Needs(_, privilege) => format!("needs {privilege}, which the workload cluster forbids"),
        Demand::KnownNeeds => {
            format!("has unknown needs, and may not run without {}", prose::list(judge.request.forbidden(), "or"))
        }
        Demand::Allowed(policy) => {
            format!("is refused by policy: {}", judge.refusal(policy, entry, &candidate.version).unwrap_or_default())
        }
        Demand::Current(_) => "is withdrawn".to_owned(),
        Demand::Metadata => {
            let problem = candidate.release.and_then(Release::problem).unwrap_or("no contract is recorded");
            format!("has no usable metadata ({problem}), so clusterctl may refuse it")
        }
        _ => describe_unknown_release(entry, candidate),
    }
}

fn describe_unknown_release(entry: &Entry, candidate: &Candidate) -> String {
    let series = candidate.version.series();
    let Some(nearest) = candidate.stand_in.map(Release::version) else {
        return format!("is not in the catalog, nor is any release of {series}, so it cannot be judged");
    };
    if entry.releases_in(series).iter().all(|known| *known.version() < candidate.version) {
        format!("is newer than the catalog, so it is judged as {nearest}, the nearest known patch")
    } else {
        format!("is not in the catalog, so it is judged as {nearest}, the nearest known patch")
    }
}
