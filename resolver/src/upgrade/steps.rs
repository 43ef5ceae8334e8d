//! From the sets of a route to steps: with Kubernetes and the add-ons raised in between, and storage migrated where needed.

use super::addons::Addon;
use super::advisory::of_step;
use super::plan::{Move, Step, SupportedKubernetes};
use super::search::Route;
use super::stored_version::{Stored, migrate, possibly_stored};
use crate::assess::findings;
use crate::judge::{Judge, Member, Notice};
use crate::rules::admits;
use crate::solve::Problem;
use crate::{
    Cluster, Clusterctl, Code, Finding, Id, KubernetesVersion, Level, Request, Rule, Sentence, Series, Verb, prose,
};

pub(super) struct Walk<'p, 'c> {
    problem: &'p Problem<'c>,
    pub(super) steps: Vec<Step>,
    /// The request with the Kubernetes versions that the steps have led to.
    pub(super) request: Request,
    pub(super) notes: Vec<Finding>,
    providers: Vec<Member<'c>>,
    addons: Vec<Addon<'c>>,
    stored: Stored,
    /// The warnings that have held so far.
    seen: Vec<Finding>,
}

pub(super) fn walk<'p, 'c>(problem: &'p Problem<'c>, route: &Route, addons: Vec<Addon<'c>>) -> Walk<'p, 'c> {
    let request = problem.judge.request;
    let mut sets = route.iter().map(|assignment| problem.members(assignment));
    let mut walk = Walk {
        problem,
        steps: Vec::new(),
        request: request.clone(),
        notes: Vec::new(),
        providers: sets.next().unwrap_or_default(),
        addons,
        stored: request.stored.clone(),
        seen: Vec::new(),
    };
    let first = walk.providers.clone();
    walk.new_warnings();
    for next in sets {
        for cluster in [Cluster::Management, Cluster::Workload] {
            let core = find(&next, &Id::core());
            if let Some(lowest) = core.and_then(|core| problem.lowest_kubernetes(core.version(), cluster)) {
                walk.raise_kubernetes(cluster, lowest);
            }
        }
        walk.move_providers(&next);
    }
    if let Some(target) = request.target_kubernetes() {
        walk.raise_kubernetes(Cluster::Workload, target.series());
    }
    walk.move_addons(None);
    walk.notes.extend(first.iter().filter_map(|it| possibly_stored(it, find(&walk.providers, it.id())?, request)));
    walk.notes.extend(walk.kubernetes_not_given().collect::<Vec<_>>());
    walk
}

fn find<'s, 'c>(set: &'s [Member<'c>], id: &Id) -> Option<&'s Member<'c>> {
    set.iter().find(|member| member.id() == id)
}

impl<'c> Walk<'_, 'c> {
    /// The providers and add-ons after the steps so far, sorted by id.
    pub(super) fn set(&self) -> Vec<Member<'c>> {
        let mut set: Vec<Member> =
            self.providers.iter().chain(self.addons.iter().map(|it| &it.member)).cloned().collect();
        set.sort_by_key(Member::id);
        set
    }

    fn judge(&self) -> Judge<'_> {
        Judge::new(self.problem.judge.catalog, &self.request)
    }

    fn new_warnings(&mut self) -> Vec<Finding> {
        let mut found = findings(&self.judge(), &self.set());
        found.retain(|it| {
            it.level() > Level::Note && it.code != Code::Policy && !self.seen.iter().any(|seen| seen.is_like(it))
        });
        self.seen.extend(found.iter().cloned());
        found
    }

    /// A minor at a time, and the oldest clusters first.
    fn raise_kubernetes(&mut self, cluster: Cluster, up_to: Series) {
        loop {
            let is_too_old = |it: &&KubernetesVersion| it.series() < up_to && it.series().major() == up_to.major();
            let Some(from) = self.request.kubernetes(cluster).find(is_too_old).cloned() else { return };
            let target = self.request.target_kubernetes().filter(|it| it.series() == from.series().next());
            let to = target.filter(|_| cluster == Cluster::Workload).cloned();
            let to = to.unwrap_or_else(|| KubernetesVersion::new(from.series().next(), None));
            if cluster == Cluster::Workload {
                self.move_addons(Some(&to));
            }
            let earlier = self.request.kubernetes.clone();
            self.request.kubernetes.retain(|(other, version)| *other != cluster || version.series() != from.series());
            self.request.kubernetes.insert((cluster, to.clone()));
            let findings = self.new_warnings();
            // A flag in the user's manifests is taken out before the step, and so is no reason to stop.
            let stops = |it: &&Finding| it.level() == Level::Error && it.code != Code::TemplateFlag;
            if let Some(error) = findings.iter().find(stops).filter(|_| !self.request.strict) {
                let stops = Sentence::new(format!("the plan cannot take Kubernetes to {to} {}: ", prose::on(cluster)));
                let notice = Notice { message: stops.followed_by(error.sentence().clone()), ..error.notice.clone() };
                self.notes.push(Finding { code: Code::UpgradeBlocked, notice });
                self.request.kubernetes = earlier;
                return;
            }
            self.steps.push(Step { kubernetes: Some((cluster, from, to)), findings, ..Step::default() });
        }
    }

    /// Readies the add-ons for `next`, or else for the end.
    fn move_addons(&mut self, next: Option<&KubernetesVersion>) {
        let (catalog, set) = (self.problem.judge.catalog, self.set());
        let mut paths: Vec<_> = self.addons.iter().map(|it| it.path(catalog, &self.request, &set, next)).collect();
        for (addon, path) in self.addons.iter().zip(&mut paths) {
            // Whatever runs today, it has to be this before Kubernetes moves.
            path.extend((next.is_some() && !addon.is_known && path.is_empty()).then(|| addon.member.clone()));
        }
        for stage in 0..paths.iter().map(Vec::len).max().unwrap_or(0) {
            let (before, mut step) = (self.set(), Step::default());
            for (addon, to) in self.addons.iter_mut().zip(&paths).filter_map(|(it, path)| Some((it, path.get(stage)?)))
            {
                step.addons.push(Move::new(addon.is_known.then_some(&addon.member), to));
                (addon.member, addon.is_known) = (to.clone(), true);
            }
            step.advisories = of_step(&self.judge(), &before, &self.set());
            step.findings = self.new_warnings();
            self.steps.push(step);
        }
    }

    fn move_providers(&mut self, after: &[Member<'c>]) {
        let (judge, earlier) = (&self.problem.judge, self.set());
        let before = std::mem::replace(&mut self.providers, after.to_vec());
        let dropped = find(&before, &Id::core())
            .zip(find(after, &Id::core()))
            .and_then(|(old, new)| old.candidate.contract().filter(|it| !admits(judge, new, it)).cloned());
        let mut step = Step {
            dropped_contract: dropped,
            clusterctl: Clusterctl::for_set(judge, after),
            advisories: of_step(&self.judge(), &earlier, &self.set()),
            findings: self.new_warnings(),
            ..Step::default()
        };
        let has_moved = |it: &&Member| find(&before, it.id()).is_none_or(|old| old.version() != it.version());
        for member in after.iter().filter(has_moved) {
            let (id, to, old) = (member.id(), member.version(), find(&before, member.id()));
            let is_required = |other: &&Member| {
                let mut relations = member.entry.rules_for(to).filter_map(Rule::relation);
                relations
                    .any(|it| it.verb() == Verb::Requires && judge.is_target(it.target(), other.entry, other.version()))
            };
            let needs = after.iter().filter(has_moved).filter(|it| it.id() != id).filter(is_required);
            let needs: Vec<Id> = needs.map(|it| it.id().clone()).collect();
            let needs_added = needs.iter().any(|id| find(&before, id).is_none());
            step.moves.push(Move { needs, needs_added, ..Move::new(old, member) });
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
