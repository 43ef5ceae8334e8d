use std::collections::BTreeMap;

use crate::error::validate;
use crate::explain::held_back::held_back;
use crate::judge::{Candidate, Judge, Member, findings, settle};
use crate::request::Mode;
use crate::solve::{Problem, Role, Steering};
use crate::{
    Catalog, Clusterctl, Conflict, Contract, Error, Finding, HeldBack, Id, Level, Request, Version, VersionSpec,
};

/// Why a provider is in a set.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Inclusion {
    /// The request names it.
    Requested,
    /// It is core, or the default for its type.
    Default,
    /// This provider requires it.
    RequiredBy(Id),
}

/// One provider of a set, at one version.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Provider {
    id: Id,
    version: Version,
    contract: Option<Contract>,
    inclusion: Inclusion,
    follows_core: bool,
    held_back: Option<HeldBack>,
}

impl Provider {
    pub(crate) fn new(member: &Member, inclusion: Inclusion) -> Self {
        let contract = member.candidate.stand_in.and_then(crate::Release::contract).cloned();
        Self {
            id: member.entry.id().clone(),
            version: member.candidate.version.clone(),
            contract,
            inclusion,
            follows_core: false,
            held_back: None,
        }
    }

    /// The id.
    pub fn id(&self) -> &Id {
        &self.id
    }

    /// The version.
    pub fn version(&self) -> &Version {
        &self.version
    }

    /// The contract; for a patch that the catalog lacks, that of its series.
    pub fn contract(&self) -> Option<&Contract> {
        self.contract.as_ref()
    }

    /// Why it is in the set.
    pub fn inclusion(&self) -> &Inclusion {
        &self.inclusion
    }

    /// Whether [`resolve`] gave it core's version, because it is released with core and was given none.
    pub fn follows_core(&self) -> bool {
        self.follows_core
    }

    /// Why [`resolve`] did not take its newest tag, if it did not.
    pub fn held_back(&self) -> Option<&HeldBack> {
        self.held_back.as_ref()
    }
}

/// A set of providers without errors.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    providers: Vec<Provider>,
    findings: Vec<Finding>,
    clusterctl: Option<Clusterctl>,
}

impl Solution {
    pub(crate) fn add_findings(&mut self, more: Vec<Finding>, is_strict: bool) {
        self.findings.extend(more);
        settle(&mut self.findings, is_strict);
    }

    pub(crate) fn new(judge: &Judge, set: &[Member], mut providers: Vec<Provider>) -> Self {
        let unknown = judge.request.installed().filter(|(id, _)| judge.catalog.get(id).is_none());
        providers.extend(unknown.map(|(id, version)| Provider {
            id: id.clone(),
            version: version.clone(),
            contract: None,
            inclusion: Inclusion::Requested,
            follows_core: false,
            held_back: None,
        }));
        providers.sort_by(|a, b| (a.id.provider_type(), &a.id).cmp(&(b.id.provider_type(), &b.id)));
        Self { providers, findings: findings(judge, set), clusterctl: Clusterctl::for_set(set) }
    }

    /// The providers, in the order in which clusterctl installs them.
    pub fn providers(&self) -> &[Provider] {
        &self.providers
    }

    /// The provider with this id, if it is in the set.
    pub fn provider(&self, id: &Id) -> Option<&Provider> {
        self.providers.iter().find(|provider| provider.id == *id)
    }

    /// The warnings that could not be avoided, then the notes.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// Whether any finding is a warning.
    pub fn has_warnings(&self) -> bool {
        self.findings.iter().any(|finding| finding.level == Level::Warning)
    }

    /// How to install the set. `None` for a set that was checked without core.
    pub fn clusterctl(&self) -> Option<&Clusterctl> {
        self.clusterctl.as_ref()
    }
}

/// Picks the preferred set for a request.
///
/// The set has no errors, and warnings only where there is no set without. Among such sets the newest
/// wins: first for the providers that the request names, then for core, then for the rest.
pub fn resolve(catalog: &Catalog, request: &Request) -> Result<Solution, Error> {
    validate(catalog, request, Mode::Resolve)?;
    solution(Problem::new(catalog, request, Mode::Resolve, &Steering::default()))
        .map_err(|problem| Error::Conflict(Box::new(Conflict::new(*problem, Mode::Resolve, None))))
}

/// Hands the problem back if it has no solution.
pub(crate) fn solution(mut problem: Problem) -> Result<Solution, Box<Problem>> {
    let Some(answer) = problem.best() else {
        return Err(Box::new(problem));
    };
    let set = problem.members(&answer.assignment);
    let required_by = problem.required_by(&answer.assignment);
    let providers = set.iter().filter_map(|member| {
        let position = problem.position(member.entry.id())?;
        let inclusion = match (problem.packages[position].role, required_by[position]) {
            (Role::Named, _) => Inclusion::Requested,
            (_, Some(other)) => Inclusion::RequiredBy(problem.packages[other].id().clone()),
            (_, None) => Inclusion::Default,
        };
        let follows_core = problem.packages[position].follows_core;
        Some(Provider {
            follows_core,
            held_back: held_back(&mut problem, &answer, position),
            ..Provider::new(member, inclusion)
        })
    });
    let providers = providers.collect();
    Ok(Solution::new(&problem.judge, &set, providers))
}

/// Judges exactly the providers of a request, and adds none.
///
/// Each needs an exact version or `latest`, except that one which is released with core takes core's. An
/// error makes the result a [`Conflict`], which then holds every finding.
pub fn check(catalog: &Catalog, request: &Request) -> Result<Solution, Error> {
    // What the request names stands in for what is installed, so that a change can be tried out.
    let mut merged = request.clone();
    for (id, version) in merged.installed.extract_if(.., |id, _| catalog.get(id).is_some()) {
        merged.providers.entry(id).or_insert(VersionSpec::Exact(version));
    }
    let request = &merged;
    validate(catalog, request, Mode::Check)?;
    let version_of = |id: &Id| match request.provider(id)? {
        VersionSpec::Exact(version) => Some(version),
        VersionSpec::Latest => catalog.get(id)?.latest().map(crate::Release::version),
        _ => None,
    };
    let member = |id: &Id| {
        let entry = catalog.get(id)?;
        Some(Member {
            entry,
            candidate: Candidate::at(catalog, entry, version_of(id).or_else(|| version_of(&Id::core()))?),
        })
    };
    let set: Vec<Member> = request.providers.keys().filter_map(member).collect();
    let providers = set.iter().map(|member| Provider::new(member, Inclusion::Requested)).collect();
    let solution = Solution::new(&Judge::new(catalog, request), &set, providers);
    if solution.findings.iter().all(|finding| finding.level < Level::Error) {
        return Ok(solution);
    }

    let mut exact = Request { installed: BTreeMap::new(), locked: BTreeMap::new(), ..request.clone() };
    for (id, spec) in exact.providers.iter_mut().filter(|(_, spec)| **spec == VersionSpec::Latest) {
        *spec = version_of(id).cloned().map_or(VersionSpec::Latest, VersionSpec::Exact);
    }
    let mut conflict =
        Conflict::new(Problem::new(catalog, &exact, Mode::Check, &Steering::default()), Mode::Check, None);
    (conflict.findings, conflict.providers) = (solution.findings, solution.providers);
    Err(Error::Conflict(Box::new(conflict)))
}
