//! The add-ons of the workload clusters in an upgrade. Each moves only when Kubernetes needs it to, or when it is asked to.

use super::moves::series_limit;
use crate::assess::findings;
use crate::judge::{Candidate, Judge, Member};
use crate::request::Mode;
use crate::solve::Problem;
use crate::{
    Catalog, Cluster, Conflict, Entry, Error, KubernetesVersion, Level, ProviderType, Release, Request, Version,
    VersionSpec,
};

/// One add-on on the way.
pub(super) struct Addon<'c> {
    pub(super) member: Member<'c>,
    /// Whether the clusters are known to run that version. If not, it is only one that suits them.
    pub(super) is_known: bool,
    /// Where it is asked to end.
    pub(super) target: VersionSpec,
}

/// The add-ons that `request` speaks of, as they are today beside `providers`.
///
/// A version in the request is today's, as that of Kubernetes is, unless the add-on is among what is installed.
pub(super) fn today<'c>(
    catalog: &'c Catalog,
    request: &Request,
    providers: &[Member],
) -> Result<Vec<Addon<'c>>, Error> {
    let installed = request.installed().filter(|(id, _)| id.is_addon() && catalog.get(id).is_some());
    let installed: Vec<_> = installed.collect();
    if !request.is_about_addons() && installed.is_empty() {
        return Ok(Vec::new());
    }
    let mut set = Request { strict: false, target_kubernetes: None, ..request.clone() };
    set = set.without_providers().without_installed().with_opt_out(ProviderType::Bootstrap);
    set = set.with_opt_out(ProviderType::ControlPlane);
    set.providers.values_mut().filter(|it| **it == VersionSpec::Latest).for_each(|it| *it = VersionSpec::Any);
    let pins = providers.iter().map(|it| (it.id(), it.version())).chain(installed.iter().copied());
    set.providers.extend(pins.map(|(id, version)| (id.clone(), version.clone().into())));

    let mut problem = Problem::new(catalog, &set, Mode::Resolve);
    let Some(answer) = problem.best() else {
        let mut conflict = Conflict::new(problem, Mode::Resolve, None);
        // These fixes are for a new set, and not for an upgrade.
        conflict.keep_fixes(|_| None);
        return Err(Error::Conflict(Box::new(conflict)));
    };
    let addon = |chosen: &Member| {
        let entry = catalog.get(chosen.id()).filter(|it| it.id().is_addon())?;
        let spec = request.provider(entry.id()).cloned().unwrap_or_default();
        let is_end = spec == VersionSpec::Latest || request.installed.contains_key(entry.id());
        Some(Addon {
            member: Member { entry, candidate: Candidate::at(catalog, entry, chosen.version()) },
            is_known: entry.bundling().is_some() || set.provider(entry.id()).is_some_and(|it| *it != VersionSpec::Any),
            target: if is_end { spec } else { VersionSpec::Any },
        })
    };
    Ok(problem.members(&answer.assignment).iter().filter_map(addon).collect())
}

impl<'c> Addon<'c> {
    /// The version that it is asked to end on, if that is not behind it.
    fn goal(&self, judge: &Judge) -> Option<Version> {
        let stops = stops(judge, self.member.entry);
        let goal = match &self.target {
            VersionSpec::Any => None,
            VersionSpec::Exact(version) => Some(version),
            VersionSpec::Latest => stops.last().copied(),
            VersionSpec::Range(range) => stops.iter().copied().rfind(|it| range.contains(it)),
        };
        goal.map(|goal| goal.max(self.member.version()).clone())
    }

    /// The versions to go through so that it suits the workload clusters of `request` now, and on `next` too.
    /// Without a `next` the clusters have arrived, and it goes where it is asked to.
    pub(super) fn path(
        &self,
        catalog: &'c Catalog,
        request: &Request,
        others: &[Member<'c>],
        next: Option<&KubernetesVersion>,
    ) -> Vec<Member<'c>> {
        let (entry, here, judge) = (self.member.entry, self.member.version(), Judge::new(catalog, request));
        let goal = self.goal(&judge);
        let mut ahead = stops(&judge, entry);
        ahead.retain(|it| it.series() > here.series() && goal.as_ref().is_none_or(|goal| it.series() < goal.series()));
        let ahead = ahead.into_iter().chain(goal.as_ref().filter(|&goal| goal > here));
        let at = |version| Member { entry, candidate: Candidate::at(catalog, entry, version) };
        let all: Vec<Member> = std::iter::once(self.member.clone()).chain(ahead.map(at)).collect();

        let on_next = next.map(|it| {
            request.clone().without_kubernetes(Cluster::Workload).with_kubernetes(Cluster::Workload, it.clone())
        });
        let cost = |&position: &usize| {
            let of = |request| unfitness(catalog, request, others, &all[position]);
            let ([errors, warnings, untested], later) = (of(request), on_next.as_ref().map(of).unwrap_or_default());
            (errors + later[0], warnings + later[1], later[2], untested)
        };
        let is_free = next.is_some() || goal.is_none();
        let last = if is_free { (0..all.len()).min_by_key(cost).unwrap_or(0) } else { all.len() - 1 };
        let limit = all[..=last].iter().filter_map(|it| series_limit(entry, it.version())).map(|(it, _)| it).min();
        let stride = limit.map_or(usize::MAX, |it| it as usize);
        (1..=last).filter(|it| it % stride == 0 || *it == last).map(|it| all[it].clone()).collect()
    }
}

/// The newest allowed release of each series.
fn stops<'c>(judge: &Judge, entry: &'c Entry) -> Vec<&'c Version> {
    let usable = entry.releases().iter().filter(|it| entry.is_usable(it)).map(Release::version);
    let allowed: Vec<&Version> =
        usable.filter(|it| !it.is_pre_release() && !judge.is_refused(entry, it, false)).collect();
    allowed.chunk_by(|a, b| a.series() == b.series()).map(|series| series[series.len() - 1]).collect()
}

/// The errors and the warnings that `addon` has beside `others`, and the workload versions that it is not tested on.
fn unfitness<'c>(catalog: &'c Catalog, request: &'c Request, others: &[Member<'c>], addon: &Member<'c>) -> [usize; 3] {
    let mut set: Vec<Member> = others.iter().filter(|it| it.id() != addon.id()).chain([addon]).cloned().collect();
    set.sort_by_key(Member::id);
    let mut found = findings(&Judge::new(catalog, request), &set);
    found.retain(|it| it.subjects().iter().any(|subject| subject == addon.id().as_str()));
    let count = |level| found.iter().filter(|it| it.level() == level).count();
    let is_tested = |it: &&_| addon.entry.tests_on(it).any(|rule| rule.versions().contains(addon.version()));
    let untested = request.kubernetes(Cluster::Workload).filter(|it| !is_tested(it)).count();
    [count(Level::Error), count(Level::Warning), untested]
}
