use smallvec::SmallVec;

use super::{ABSENT, Package, Values};
use crate::rules::CodedDemand;
use crate::{Capability, Cluster, Code, KubernetesVersion, Level, ProviderType, Rule, Target};

/// "This package has one of these values."
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Term {
    pub(crate) package: usize,
    pub(crate) values: Values,
}

/// Nearly always one, which then takes no allocation.
pub(crate) type Terms = SmallVec<[Term; 1]>;

/// What must hold when a clause applies.
#[derive(Debug, Clone)]
pub(crate) enum Then {
    /// At least one of the terms. With none, the clause must never apply.
    AnyOf(Terms),
    /// This package is absent, or at the version of the package in `when`.
    SameVersion(usize),
}

/// Why a clause is there.
#[derive(Clone)]
pub(crate) enum Why<'c> {
    /// Core is in every set.
    Core,
    /// The request names the package, perhaps with versions.
    Requested,
    /// The request opts out of the package's type.
    OptedOut(ProviderType),
    /// The package is not in the set being checked.
    NotGiven,
    /// A provider of this type is there: the default, unless another is required.
    Default(ProviderType),
    /// The request leaves out the default for this capability, which the package is.
    NoDefault(&'c Capability),
    /// The provider brings the add-on in the first term, unless another holds this capability.
    Bundled(&'c Capability),
    /// The package is released with core and was given no version.
    FollowsCore,
    /// The package is added only when something requires it.
    OnlyIfRequired,
    /// Not a fact, but the question being asked: "could it have these values?"
    Supposed,
    /// The package was chosen before the one that is being asked about.
    ChosenFirst,
    /// A rule.
    Demand(CodedDemand<'c>),
    /// A rule that this Kubernetes version breaks.
    Kubernetes(CodedDemand<'c>, Cluster, &'c KubernetesVersion),
}

/// "If `when` holds, or there is none, `then` must hold."
#[derive(Clone)]
pub(crate) struct Clause<'c> {
    pub(crate) when: Option<Term>,
    pub(crate) then: Then,
    pub(crate) why: Why<'c>,
    /// Error or warning.
    pub(crate) level: Level,
}

/// The clauses that stand or fall together: one provider's, with one code and one target. An advisory stands alone.
#[derive(PartialEq, Eq)]
pub(crate) struct ClauseGroup<'c> {
    pub(super) owner: usize,
    pub(super) code: Code,
    pub(super) target: Option<Target>,
    pub(super) advisory: Option<&'c str>,
}

impl<'c> Clause<'c> {
    /// "The package has one of these values."
    pub(crate) fn always(package: usize, values: Values, why: Why<'c>) -> Self {
        Self { when: None, then: Then::AnyOf([Term { package, values }].into()), why, level: Level::Error }
    }

    /// `None` for a note, which binds nothing.
    pub(super) fn of_demand(when: &Term, demand: &CodedDemand<'c>, then: Then, level: Level) -> Option<Self> {
        (level > Level::Note).then(|| Self { when: Some(when.clone()), then, why: Why::Demand(demand.clone()), level })
    }

    pub(crate) fn demand(&self) -> Option<&CodedDemand<'c>> {
        if let Why::Demand(demand) | Why::Kubernetes(demand, ..) = &self.why { Some(demand) } else { None }
    }

    pub(crate) fn code(&self) -> Option<Code> {
        self.demand().map(|demand| demand.code)
    }

    /// The Kubernetes version of the request that the clause is about.
    pub(crate) fn kubernetes(&self) -> Option<(Cluster, &'c KubernetesVersion)> {
        if let Why::Kubernetes(_, cluster, version) = self.why { Some((cluster, version)) } else { None }
    }

    pub(crate) fn is_defect(&self) -> bool {
        self.demand().is_some_and(|demand| demand.is_defect)
    }

    pub(crate) fn owner(&self) -> Option<usize> {
        self.when.as_ref().map(|when| when.package)
    }

    pub(crate) fn terms(&self) -> &[Term] {
        match &self.then {
            Then::AnyOf(terms) => terms,
            Then::SameVersion(_) => &[],
        }
    }

    /// The packages in `then`.
    pub(crate) fn targets(&self) -> impl Iterator<Item = usize> {
        let twin = if let Then::SameVersion(twin) = self.then { Some(twin) } else { None };
        self.terms().iter().map(|term| term.package).chain(twin)
    }

    pub(crate) fn packages(&self) -> impl Iterator<Item = usize> {
        self.owner().into_iter().chain(self.targets())
    }

    /// Whether it limits one package at most, whatever the others are.
    pub(super) fn is_unary(&self) -> bool {
        matches!(&self.then, Then::AnyOf(terms) if terms.len() + usize::from(self.when.is_some()) <= 1)
    }

    /// Whether the clause is a rule or a wish that something be present.
    pub(crate) fn is_requirement(&self) -> bool {
        self.demand().is_some_and(|demand| demand.adds_target)
    }

    /// The packages that the clause can add to the set.
    pub(crate) fn called_for(&self) -> impl Iterator<Item = usize> {
        self.targets().take(match self.why {
            Why::Bundled(_) => 1,
            _ if self.is_requirement() => usize::MAX,
            _ => 0,
        })
    }

    /// `None` for a clause that comes from the request rather than from a rule.
    pub(crate) fn group(&self) -> Option<ClauseGroup<'_>> {
        let demand = self.demand()?;
        let outline = demand.outline();
        let advisory = outline.basis.advisory_rule().map(Rule::name);
        Some(ClauseGroup { owner: self.owner()?, code: demand.code, target: outline.on.target(), advisory })
    }

    pub(crate) fn holds(&self, packages: &[Package], assignment: &[usize]) -> bool {
        let is_true = |term: &Term| term.values.has(assignment[term.package]);
        let version =
            |package: usize| packages[package].candidate(assignment[package]).map(|candidate| &candidate.version);
        !self.when.as_ref().is_none_or(is_true)
            || match &self.then {
                Then::AnyOf(terms) => terms.iter().any(is_true),
                Then::SameVersion(twin) => {
                    assignment[*twin] == ABSENT || version(*twin) == self.owner().and_then(version)
                }
            }
    }
}
