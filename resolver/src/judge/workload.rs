//! The demands that come of capabilities, of what the workload cluster forbids, and of policies.

use super::{Candidates, Demand, Judge, Made, Values};
use crate::model::kubernetes::Coverage;
use crate::model::section::Section;
use crate::{
    Assertion, Capability, Cluster, Entry, Id, KubernetesVersion, Level, Policy, PolicyContext, Release, Rule, Target,
    Verb, Version,
};

impl<'c> Judge<'c> {
    /// A capability with a condition must be switched on, so it is held only where the request gives that job to
    /// the entry.
    fn switched_on<'e>(&self, entry: &'e Entry) -> impl Iterator<Item = (&'e Rule, &'e Capability)> {
        entry.provided().filter(|(rule, it)| rule.condition().is_none() || self.request.is_holder(it, entry.id()))
    }

    /// The capabilities that `entry` holds at `version`, each with its rule.
    pub(crate) fn held<'e>(
        &self,
        entry: &'e Entry,
        version: &Version,
    ) -> impl Iterator<Item = (&'e Rule, &'e Capability)> {
        self.switched_on(entry).filter(move |(rule, _)| rule.versions().contains(version))
    }

    /// Whether naming `entry` for `capability` would switch on more than is on.
    pub(crate) fn has_switched_off(&self, entry: &Entry, capability: &Capability) -> bool {
        let is_it = |(_, it): &(&Rule, &Capability)| *it == capability;
        entry.provided().filter(is_it).count() > self.switched_on(entry).filter(is_it).count()
    }

    /// Those of `candidates` that hold `capability`.
    pub(crate) fn holding(&self, entry: &Entry, candidates: &Candidates, capability: &Capability) -> Values {
        let rules = self.switched_on(entry).filter(|&(_, it)| it == capability);
        rules.fold(Values::default(), |all, (rule, _)| all.or(&candidates.within(rule.versions())))
    }

    pub(crate) fn holds(&self, entry: &Entry, version: &Version, capability: &Capability) -> bool {
        self.held(entry, version).any(|(_, held)| held == capability)
    }

    /// Whether `target` may be on the workload clusters of an upgrade, whose inventory does not show them.
    pub(crate) fn is_out_of_sight(&self, target: &Target) -> bool {
        self.request.installed.contains_key(&Id::core())
            && match target {
                Target::Entry(id) => id.is_addon() && self.catalog.get(id).is_some(),
                Target::Capability(capability) => {
                    self.catalog.possible_holders(capability).any(|it| it.id().is_addon())
                }
                Target::Type(_) | Target::Kubernetes(_) => false,
            }
    }

    fn ask(&self, policy: &dyn Policy, entry: &Entry, version: &Version, is_passing: bool) -> Option<String> {
        let context = PolicyContext { entry, catalog: self.catalog, as_of: self.today(), is_passing };
        let with_core = || self.core.filter(|_| entry.is_released_with(self.core));
        match entry.release(version).or_else(|| with_core()?.release(version)) {
            Some(release) => policy.refusal(release, &context),
            None => policy.refusal(&Release::new(version.clone()), &context),
        }
    }

    /// Why the policy at `position` refuses a release, if it does.
    pub(crate) fn refusal(&self, position: usize, entry: &Entry, version: &Version) -> Option<String> {
        self.ask(&*self.request.policies[position].0, entry, version, false)
    }

    pub(crate) fn is_refused(&self, entry: &Entry, version: &Version, is_passing: bool) -> bool {
        self.request
            .policies
            .iter()
            .any(|policy| self.request.is_cancelled() || self.ask(&*policy.0, entry, version, is_passing).is_some())
    }

    /// What the request asks of the set as a whole. Core makes these demands, as it is in every set.
    pub(super) fn demands_of_request(&self) -> impl Iterator<Item = Demand<'c>> + use<'c> {
        let wanted = self.request.capabilities.iter().map(|it| Demand::Holder(it, Level::Error));
        wanted.chain(self.request.no_default.iter().map(|it| Demand::Holder(it, Level::Warning)))
    }

    pub(super) fn workload_demands(&self, entry: &'c Entry, candidates: &Candidates<'c>, made: &mut Vec<Made<'c>>) {
        let (id, request) = (entry.id(), self.request);
        let those = |test: &dyn Fn(&Version) -> bool| candidates.those(|it| test(&it.version));
        if id.is_core() {
            made.extend(self.demands_of_request().map(|demand| (demand, candidates.every())));
        }
        for (capability, _) in request.holders().filter(|&(_, holder)| holder == id) {
            made.push((
                Demand::Provides(capability),
                candidates.every().without(&self.holding(entry, candidates, capability)),
            ));
        }
        if entry.provided().next().is_some() {
            let core = self.core.filter(|_| !id.is_core());
            for (stating, rule) in
                core.into_iter().chain([entry]).flat_map(|it| it.section(Section::Rest).map(move |r| (it, r)))
            {
                let Assertion::Exclusive(capability) = rule.assertion() else { continue };
                let covered = if stating.id() == id { candidates.within(rule.versions()) } else { candidates.every() };
                let by = covered.and(&self.holding(entry, candidates, capability));
                made.push((Demand::Alone(stating, rule, capability), by));
            }
        }
        // What comes with the control plane is part of the cluster, rather than installed into it.
        if !request.forbidden.is_empty() && id.is_addon() && entry.bundling().is_none() {
            let is_inside = |it: &Version| entry.runs_on(it) == Cluster::Workload;
            let needs = || {
                entry.section(Section::Rest).filter_map(|rule| match rule.assertion() {
                    Assertion::Needs(privileges) => Some((rule, privileges)),
                    _ => None,
                })
            };
            for (rule, privileges) in needs() {
                for &privilege in privileges.iter().filter(|it| request.forbidden.contains(it)) {
                    let by = those(&|it| is_inside(it) && rule.versions().contains(it));
                    made.push((Demand::Needs(rule, privilege), by));
                }
            }
            let is_unknown = |it: &Version| is_inside(it) && !needs().any(|(rule, _)| rule.versions().contains(it));
            made.push((Demand::KnownNeeds, those(&is_unknown)));
        }
        for position in (0..request.policies.len()).take_while(|_| !request.is_cancelled()) {
            made.push((Demand::Allowed(position), those(&|it| self.refusal(position, entry, it).is_some())));
        }
    }
}

/// Those of `candidates` that are tested on workload clusters of this Kubernetes version.
pub(crate) fn all_tested_on(entry: &Entry, candidates: &Candidates, kubernetes: &KubernetesVersion) -> Values {
    tests_on(entry, kubernetes).fold(Values::default(), |all, rule| all.or(&candidates.within(rule.versions())))
}

/// The rule by which `entry` at `version` is tested on workload clusters of this Kubernetes version.
pub(crate) fn tested_on<'e>(entry: &'e Entry, version: &Version, kubernetes: &KubernetesVersion) -> Option<&'e Rule> {
    tests_on(entry, kubernetes).find(|rule| rule.versions().contains(version))
}

fn tests_on<'e>(entry: &'e Entry, kubernetes: &KubernetesVersion) -> impl Iterator<Item = &'e Rule> {
    entry.section(Section::Tested).filter(|rule| {
        let range = rule.kubernetes(Verb::Tested, Cluster::Workload);
        range.is_some_and(|range| kubernetes.coverage(range.set()) != Coverage::Nothing)
    })
}
