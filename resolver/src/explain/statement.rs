//! The derivation of a conflict as data.

use crate::judge::Basis;
use crate::rules::CodedDemand;
use crate::solve::{ABSENT, Clause, Package, Problem, Term, Then, Values, Why};
use crate::{Api, Cluster, Code, Contract, Id, KubernetesVersion, Level, Version};

/// Some versions of one provider.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Releases {
    id: Id,
    versions: Vec<Version>,
    or_absent: bool,
}

impl Releases {
    pub(super) fn new(package: &Package, values: &Values) -> Self {
        let versions =
            values.iter().filter_map(|value| package.candidate(value)).map(|candidate| candidate.version.clone());
        Self { id: package.id().clone(), versions: versions.collect(), or_absent: values.has(ABSENT) }
    }

    /// The provider.
    pub fn id(&self) -> &Id {
        &self.id
    }

    /// The versions, oldest first.
    pub fn versions(&self) -> &[Version] {
        &self.versions
    }

    /// Whether leaving the provider out counts as well.
    pub fn or_absent(&self) -> bool {
        self.or_absent
    }
}

/// Where a [`Statement`] comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum StatementKind {
    /// The request names the provider.
    Requested,
    /// Core is in every set.
    Core,
    /// The request opts out of the provider's type, or of a default add-on.
    OptedOut,
    /// The provider is not in the set being checked.
    NotGiven,
    /// The request names no provider of a type that has a default, or a provider brings an add-on along.
    Default,
    /// The provider is released with core and was given no version.
    FollowsCore,
    /// The provider is added only when another requires it.
    OnlyIfRequired,
    /// A rule.
    Rule(Code),
}

impl StatementKind {
    /// The stable name: `requested`, `opted-out` and so on, or a rule's code.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Requested => "requested",
            Self::Core => "core",
            Self::OptedOut => "opted-out",
            Self::NotGiven => "not-given",
            Self::Default => "default",
            Self::FollowsCore => "follows-core",
            Self::OnlyIfRequired => "only-if-required",
            Self::Rule(code) => code.as_str(),
        }
    }
}

/// One fact that takes part in a conflict.
///
/// It reads: *if the set has one of [`when`](Self::when), or there is no `when`, then it has one of
/// [`then`](Self::then)*. An empty `then` rules those releases out, unless
/// [`same_version_as`](Self::same_version_as) stands in for it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Statement {
    kind: StatementKind,
    level: Level,
    when: Option<Releases>,
    then: Vec<Releases>,
    same_version_as: Option<Id>,
    contract: Option<Contract>,
    apis: Vec<Api>,
    kubernetes: Option<(Cluster, KubernetesVersion)>,
    rule: Option<String>,
    sources: Vec<String>,
}

impl Statement {
    pub(super) fn new(problem: &Problem, clause: &Clause) -> Self {
        let releases = |term: &Term| Releases::new(&problem.packages[term.package], &term.values);
        let basis = clause.demand().map(CodedDemand::basis);
        let theirs = clause.terms().first().and_then(|term| target_source(problem, clause, term.package, &term.values));
        Self {
            kind: match &clause.why {
                Why::Requested | Why::Supposed | Why::ChosenFirst => StatementKind::Requested,
                Why::Core => StatementKind::Core,
                Why::OptedOut(_) | Why::NoDefault(_) => StatementKind::OptedOut,
                Why::NotGiven => StatementKind::NotGiven,
                Why::Default(_) | Why::Bundled(_) => StatementKind::Default,
                Why::FollowsCore => StatementKind::FollowsCore,
                Why::OnlyIfRequired => StatementKind::OnlyIfRequired,
                Why::Demand(demand) | Why::Kubernetes(demand, ..) => StatementKind::Rule(demand.code),
            },
            level: clause.level,
            when: clause.when.as_ref().map(releases),
            then: clause.terms().iter().map(releases).collect(),
            same_version_as: if let Then::SameVersion(twin) = clause.then {
                Some(problem.packages[twin].id().clone())
            } else {
                None
            },
            contract: basis.and_then(Basis::contract).cloned(),
            apis: basis.map(Basis::apis).unwrap_or_default().to_vec(),
            kubernetes: clause.kubernetes().map(|(cluster, version)| (cluster, version.clone())),
            rule: basis.and_then(Basis::rule_id),
            sources: own_source(problem, clause).into_iter().chain(theirs).collect(),
        }
    }

    /// Where the statement comes from.
    pub fn kind(&self) -> StatementKind {
        self.kind
    }

    /// Error, or a warning that counts because the request is strict.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The releases that it is about.
    pub fn when(&self) -> Option<&Releases> {
        self.when.as_ref()
    }

    /// The alternatives, one of which must then hold.
    pub fn then(&self) -> &[Releases] {
        &self.then
    }

    /// The provider that must then be absent or at the same version.
    pub fn same_version_as(&self) -> Option<&Id> {
        self.same_version_as.as_ref()
    }

    /// The contract that the releases have, for [`Code::Contract`].
    pub fn contract(&self) -> Option<&Contract> {
        self.contract.as_ref()
    }

    /// The versions of one API group that the releases register, for [`Code::ApiNotServed`].
    pub fn apis(&self) -> &[Api] {
        &self.apis
    }

    /// The Kubernetes version in the request that rules the releases out.
    pub fn kubernetes(&self) -> Option<(Cluster, &KubernetesVersion)> {
        self.kubernetes.as_ref().map(|(cluster, version)| (*cluster, version))
    }

    /// The id of the rule, if people stated one.
    pub fn rule(&self) -> Option<&str> {
        self.rule.as_deref()
    }

    /// Where it is written. Empty for what comes from the request.
    pub fn sources(&self) -> &[String] {
        &self.sources
    }
}

/// Where it is written that the oldest release of a clause makes its demand.
pub(super) fn own_source(problem: &Problem, clause: &Clause) -> Option<String> {
    let when = clause.when.as_ref()?;
    let oldest = problem.packages[when.package].member(when.values.iter().next()?)?;
    clause.demand()?.basis().source(&oldest).cited()
}

/// Where it is written that the package `target` meets the demand of a clause at `allowed`.
pub(super) fn target_source(problem: &Problem, clause: &Clause, target: usize, allowed: &Values) -> Option<String> {
    let demand = clause.demand()?;
    let boundary = problem.packages[target].select(allowed.clone()).boundary()?;
    demand.basis().source_in_core(&problem.judge, &boundary)
}
