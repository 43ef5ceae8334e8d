//! From the sets of a route to steps: with Kubernetes raised in between, and storage migrated where needed.

use super::plan::{Move, Step, SupportedKubernetes};
use super::route::Route;
use super::stored_version::{Stored, migrate, possibly_stored};
use crate::assess::findings;
use crate::judge::{Judge, Member, Notice};
use crate::rules::admits;
use crate::solve::Problem;
use crate::{Cluster, Clusterctl, Code, Finding, Id, KubernetesVersion, Level, Relation, Request, Rule, Verb, prose};

pub(super) struct Walk {
    pub(super) steps: Vec<Step>,
    /// The request with the Kubernetes versions that the steps have led to.
    pub(super) request: Request,
    pub(super) notes: Vec<Finding>,
    stored: Stored,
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
        walk.notes
            .extend(set.iter().filter_map(|member| possibly_stored(member, find(sets.last()?, member.id())?, request)));
    }
    for pair in sets.windows(2) {
        walk.raise_kubernetes(problem, &pair[0], &pair[1]);
        walk.move_providers(problem, &pair[0], &pair[1]);
    }
    walk.notes.extend(walk.kubernetes_not_given().collect::<Vec<_>>());
    walk
}

fn find<'s, 'c>(set: &'s [Member<'c>], id: &Id) -> Option<&'s Member<'c>> {
    set.iter().find(|member| member.entry.id() == id)
}

impl Walk {
    fn new_warnings(&mut self, problem: &Problem, set: &[Member]) -> Vec<Finding> {
        let mut found = findings(&Judge::new(problem.judge.catalog, &self.request), set);
        found.retain(|finding| {
            finding.level() > Level::Note
                && finding.code != Code::Policy
                && !self.seen.contains(&(finding.code, finding.subjects().to_vec()))
        });
        self.seen.extend(found.iter().map(|finding| (finding.code, finding.subjects().to_vec())));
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
        let dropped = find(before, &Id::core())
            .zip(find(after, &Id::core()))
            .and_then(|(old, new)| old.candidate.contract().filter(|it| !admits(&problem.judge, new, it)).cloned());
        let mut step = Step {
            dropped_contract: dropped,
            clusterctl: Clusterctl::for_set(&problem.judge, after),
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
            if let Some(old) = old {
                migrate(&mut self.stored, old, member, &mut step.migrations);
            }
            let is_unknown = |cluster: &Cluster| id.is_core() && self.request.kubernetes(*cluster).next().is_none();
            for cluster in [Cluster::Management, Cluster::Workload].into_iter().filter(is_unknown) {
                let ranges: Vec<_> = member.entry.supported(to, cluster).map(|(_, range)| range.clone()).collect();
                step.supported.extend((!ranges.is_empty()).then_some(SupportedKubernetes { cluster, ranges }));
            }
        }
        step.moves.sort_by_key(|it| it.id.provider_type());
        self.steps.push(step);
    }

    /// A warning for each kind of cluster whose Kubernetes the steps cannot raise, because its version is not known.
    fn kubernetes_not_given(&self) -> impl Iterator<Item = Finding> {
        [Cluster::Management, Cluster::Workload].into_iter().filter_map(|cluster| {
            let needs = self.steps.iter().flat_map(Step::needs_kubernetes).filter(|it| it.cluster == cluster);
            let mut ranges: Vec<String> = needs.map(ToString::to_string).collect();
            ranges.dedup();
            let message = format!(
                "the Kubernetes version {} was not given, so the plan does not raise it; core's steps need {}",
                prose::on(cluster),
                ranges.join(", then ")
            );
            let notice = Notice::new(Level::Warning, message).about([Id::core().as_str(), cluster.label()]);
            (!ranges.is_empty()).then_some(Finding { code: Code::Kubernetes, notice })
        })
    }
}
