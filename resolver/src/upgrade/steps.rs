//! From the sets of a route to steps: with Kubernetes raised in between, and storage migrated where needed.

use std::collections::{BTreeMap, BTreeSet};

use super::moves::crds_of;
use super::plan::{Migration, Move, Step, SupportedKubernetes};
use super::route::Route;
use crate::Contract;
use crate::judge::{Demand, Judge, Member, findings};
use crate::solve::Problem;
use crate::{
    Cluster, Clusterctl, Code, Crd, Fact, Finding, Id, KubernetesVersion, Level, Relation, Release, Request, Rule,
    Verb, prose,
};

pub(super) struct Walk {
    pub(super) steps: Vec<Step>,
    /// The request with the Kubernetes versions that the steps have led to.
    pub(super) request: Request,
    pub(super) notes: Vec<Finding>,
    /// Each CRD's `status.storedVersions`, as far as it is known.
    stored: BTreeMap<String, BTreeSet<String>>,
    /// The warnings that have held so far.
    seen: Vec<(Code, Vec<String>)>,
}

pub(super) fn walk(problem: &Problem, route: &Route) -> Walk {
    let request = problem.judge.request;
    let mut walk = Walk {
        steps: Vec::new(),
        request: request.clone(),
        notes: Vec::new(),
        stored: request.stored.clone(),
        seen: Vec::new(),
    };
    let sets: Vec<Vec<Member>> = route.iter().map(|assignment| problem.members(assignment)).collect();
    for set in sets.iter().take(1) {
        walk.new_warnings(problem, set);
        walk.notes.extend(set.iter().filter_map(|member| possibly_stored(member, sets.last()?, request)));
    }
    for pair in sets.windows(2) {
        walk.raise_kubernetes(problem, &pair[0], &pair[1]);
        walk.move_providers(problem, &pair[0], &pair[1]);
    }
    walk
}

fn find<'s, 'c>(set: &'s [Member<'c>], id: &Id) -> Option<&'s Member<'c>> {
    set.iter().find(|member| member.entry.id() == id)
}

fn crds<'c>(member: &Member<'c>) -> &'c [Crd] {
    crds_of(member.entry, &member.candidate).and_then(Release::crds).unwrap_or_default()
}

impl Walk {
    fn new_warnings(&mut self, problem: &Problem, set: &[Member]) -> Vec<Finding> {
        let mut found = findings(&Judge::new(problem.judge.catalog, &self.request), set);
        found.retain(|finding| {
            finding.level > Level::Note
                && finding.code != Code::Policy
                && !self.seen.contains(&(finding.code, finding.subjects.clone()))
        });
        self.seen.extend(found.iter().map(|finding| (finding.code, finding.subjects.clone())));
        found
    }

    /// A minor at a time, the oldest clusters first, and only as far as the next core needs.
    fn raise_kubernetes(&mut self, problem: &Problem, before: &[Member], after: &[Member]) {
        let Some(core) = find(after, &Id::core()) else { return };
        for cluster in [Cluster::Management, Cluster::Workload] {
            let Some(lowest) = problem.lowest_kubernetes(&core.candidate.version, cluster) else { continue };
            loop {
                let is_too_old =
                    |it: &&KubernetesVersion| it.series() < lowest && it.series().major() == lowest.major();
                let Some(from) = self.request.kubernetes(cluster).find(is_too_old).cloned() else { break };
                let to = KubernetesVersion::new(from.series().next(), None);
                self.request
                    .kubernetes
                    .retain(|(other, version)| *other != cluster || version.series() != from.series());
                self.request.kubernetes.insert((cluster, to.clone()));
                let findings = self.new_warnings(problem, before);
                self.steps.push(Step { kubernetes: Some((cluster, from, to)), findings, ..Step::default() });
            }
        }
    }

    fn move_providers(&mut self, problem: &Problem, before: &[Member], after: &[Member]) {
        let dropped = find(before, &Id::core()).zip(find(after, &Id::core())).and_then(|(old, new)| {
            let is_refused = |it: &&Contract| {
                problem.judge.breach(Demand::Contract(it), &old.candidate.version, &new.candidate).is_some()
            };
            old.candidate.contract().filter(is_refused).cloned()
        });
        let mut step = Step {
            dropped_contract: dropped,
            clusterctl: Clusterctl::for_set(after),
            findings: self.new_warnings(problem, after),
            ..Step::default()
        };
        for member in after {
            let (id, to) = (member.entry.id(), &member.candidate.version);
            let old = find(before, id);
            if old.is_some_and(|old| old.candidate.version == *to) {
                continue;
            }
            let added =
                || after.iter().filter(|other| find(before, other.entry.id()).is_none() && other.entry.id() != id);
            let needs = |it: &Relation| {
                it.verb() == Verb::Requires
                    && added().any(|other| problem.judge.is_target(it.target(), other.entry, &other.candidate.version))
            };
            let needs_added = member.entry.rules_for(to).filter_map(Rule::relation).any(needs);
            step.moves.push(Move {
                id: id.clone(),
                from: old.map(|old| old.candidate.version.clone()),
                to: to.clone(),
                needs_added,
            });
            self.migrate(old.map(crds).unwrap_or_default(), crds(member), &mut step.migrations);
            let is_unknown = |cluster: &Cluster| id.is_core() && self.request.kubernetes(*cluster).next().is_none();
            for cluster in [Cluster::Management, Cluster::Workload].into_iter().filter(is_unknown) {
                let ranges: Vec<_> = member.entry.supported(to, cluster).map(|(_, range)| range.clone()).collect();
                step.supported.extend((!ranges.is_empty()).then_some(SupportedKubernetes { cluster, ranges }));
            }
        }
        step.moves.sort_by_key(|it| it.id.provider_type());
        self.steps.push(step);
    }

    /// The API server keeps every version that a CRD was ever stored at, until someone migrates and says so.
    fn migrate(&mut self, old: &[Crd], new: &[Crd], migrations: &mut Vec<Migration>) {
        for (old, new) in old.iter().filter_map(|old| Some((old, new.iter().find(|new| new.name() == old.name())?))) {
            let stored = self.stored.entry(old.name().to_owned()).or_default();
            stored.insert(old.stores().to_owned());
            let dropped: Vec<String> =
                stored.iter().filter(|version| new.lists().all(|it| it != *version)).cloned().collect();
            if dropped.is_empty() {
                continue;
            }
            *stored = BTreeSet::from([old.stores().to_owned()]);
            match migrations.iter_mut().find(|it| it.dropped == dropped && it.stores == old.stores()) {
                Some(same) => same.crds.push(old.name().to_owned()),
                None => migrations.push(Migration {
                    crds: vec![old.name().to_owned()],
                    dropped,
                    stores: old.stores().to_owned(),
                }),
            }
        }
    }
}

/// Where the cluster was not read, objects may still be stored at a version from before the installed release.
fn possibly_stored(installed: &Member, end: &[Member], request: &Request) -> Option<Finding> {
    let last = find(end, installed.entry.id())?;
    let mut versions = BTreeSet::new();
    for old in crds(installed).iter().filter(|crd| !request.stored.contains_key(crd.name())) {
        let new = crds(last).iter().find(|new| new.name() == old.name());
        versions.extend(
            old.lists().filter(|&version| {
                version != old.stores() && new.is_some_and(|new| new.lists().all(|it| it != version))
            }),
        );
    }
    let release = crds_of(last.entry, &last.candidate).filter(|_| !versions.is_empty())?;
    let message = format!(
        "{last} drops {} from its CRDs; if this cluster began on a release older than {}, plan with --from-cluster, which reads what is still stored",
        prose::list(versions, "and"),
        installed.candidate.version
    );
    Some(last.finding(Level::Note, Code::StoredVersion, None, message, last.entry.source_of(release, Fact::Crds)))
}
