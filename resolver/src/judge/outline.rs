//! The plain data of a [demand](super::Demand): what it is on, and what it rests on.

use super::{Judge, Member, Source};
use crate::{Api, Cluster, Contract, DerivedFact, Entry, Fact, Id, Level, Observation, Relation, Rule, Target, Tool};

/// What the solver, the matrix and the findings need to know of any demand.
#[derive(Clone)]
pub(crate) struct Outline<'d> {
    pub(crate) on: On,
    pub(crate) basis: Basis<'d>,
    /// Whether a breach is a defect: a warning that never changes what is chosen, unless the request is strict.
    pub(crate) is_defect: bool,
    /// A tool that the findings are about too.
    pub(crate) tool: Option<Tool>,
}

impl<'d> Outline<'d> {
    pub(crate) fn new(on: On, basis: Basis<'d>) -> Self {
        Self { on, basis, is_defect: false, tool: None }
    }
}

/// What decides whether a demand is met.
#[derive(Clone)]
pub(crate) enum On {
    /// Nothing else does: the releases that make the demand fail it at this level, in any set.
    Release(Level),
    /// Other members of the set, by [`failing_releases`](super::Demand::failing_releases).
    Members(Counterparts),
    /// The Kubernetes of one kind of cluster, by [`level_on_kubernetes`](super::Demand::level_on_kubernetes).
    Kubernetes(Cluster),
}

impl On {
    /// The release of core decides.
    pub(crate) fn core() -> Self {
        Self::Members(Counterparts::new(Target::Entry(Id::core())))
    }

    pub(crate) fn counterparts(self) -> Option<Counterparts> {
        if let Self::Members(counterparts) = self { Some(counterparts) } else { None }
    }

    pub(crate) fn target(self) -> Option<Target> {
        match self {
            Self::Release(_) => None,
            Self::Members(counterparts) => Some(counterparts.target),
            Self::Kubernetes(cluster) => Some(Target::Kubernetes(cluster)),
        }
    }
}

/// The other members of a set that a demand is on.
#[derive(Clone)]
pub(crate) struct Counterparts {
    pub(crate) target: Target,
    /// How bad it is if the set has no target. With such a demand, one target that meets it is enough.
    pub(crate) if_absent: Option<Level>,
    /// Whether the solver may add a target in order to meet the demand.
    pub(crate) may_be_added: bool,
    /// How bad it is if the target's version is not that of the release that makes the demand.
    pub(crate) if_other_version: Option<Level>,
    /// Whether the demand was taken over from a newer release. Of several such, one finding says it for all.
    pub(crate) is_inherited: bool,
    /// Whether the target makes the same demand in return, so that one finding does for the pair.
    pub(crate) is_mutual: bool,
}

impl Counterparts {
    /// The members that `target` names, if the set has any.
    pub(crate) fn new(target: Target) -> Self {
        Self {
            target,
            if_absent: None,
            may_be_added: false,
            if_other_version: None,
            is_inherited: false,
            is_mutual: false,
        }
    }

    pub(crate) fn is_core(&self) -> bool {
        matches!(&self.target, Target::Entry(id) if id.is_core())
    }
}

/// Where a demand comes from. Its findings and explanations cite that.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Basis<'d> {
    Request,
    /// A rule that people have stated for this entry of the catalog.
    Stated(&'d Entry, &'d Rule),
    /// A fact of the release.
    Fact(Fact),
    /// The release has this contract.
    Contract(&'d Contract),
    /// The release registers these versions of one API group, or has this watch on one.
    Apis {
        apis: &'d [Api],
        watch: Option<&'d Observation>,
    },
    /// The core that the release was built against.
    BuiltAgainst,
    /// A derived fact of the release has this value.
    Observed(DerivedFact, &'d Observation),
    /// The release's program lacks a value of this derived fact.
    Lacking(DerivedFact),
}

impl<'d> Basis<'d> {
    /// Where it is written that `member` makes the demand.
    pub(crate) fn source(self, member: &Member) -> Source {
        let candidate = &member.candidate;
        match self {
            Self::Request => Source::Request,
            Self::Stated(entry, rule) => Source::Cited(entry.source_of_rule(rule)),
            Self::Fact(fact) => member.source(candidate.stand_in, fact),
            Self::Contract(_) => member.source(candidate.contract_from, Fact::Contract),
            Self::Apis { watch: None, .. } => member.source(candidate.registers_from, Fact::Registers),
            Self::Apis { watch, .. } => member.source_of(DerivedFact::Watches, watch),
            Self::BuiltAgainst => member.source_of_build(),
            Self::Observed(fact, observation) => member.source_of(fact, Some(observation)),
            Self::Lacking(fact) => {
                let was_read_from_a_release = member.reading(fact).is_some_and(|reading| reading.release().is_some());
                match member.source_in_program("main") {
                    Some(main) if was_read_from_a_release => main,
                    _ => member.source_of(fact, None),
                }
            }
        }
    }

    /// Where it is written that `core` meets the demand, if that is written apart from the demand.
    pub(crate) fn source_in_core(self, judge: &Judge, core: &Member) -> Option<String> {
        match self {
            Self::Contract(contract) => {
                match judge.admitted(core.version()).find(|&(_, admitted)| admitted == contract) {
                    Some((rule, _)) => Some(core.entry.source_of_rule(rule)),
                    None => Some(core.entry.source_of(core.candidate.contract_from?, Fact::Contract)),
                }
            }
            Self::Apis { .. } => Some(core.entry.source_of(core.candidate.serves_from?, Fact::Serves)),
            _ => None,
        }
    }

    pub(crate) fn rule(self) -> Option<&'d Rule> {
        if let Self::Stated(_, rule) = self { Some(rule) } else { None }
    }

    pub(crate) fn rule_id(self) -> Option<String> {
        if let Self::Stated(entry, rule) = self { Some(entry.rule_id(rule)) } else { None }
    }

    /// The stated rule, if it is an advisory.
    pub(crate) fn advisory_rule(self) -> Option<&'d Rule> {
        self.rule().filter(|rule| rule.advisory().is_some())
    }

    pub(crate) fn relation(self) -> Option<&'d Relation> {
        self.rule()?.relation()
    }

    pub(crate) fn contract(self) -> Option<&'d Contract> {
        if let Self::Contract(contract) = self { Some(contract) } else { None }
    }

    pub(crate) fn apis(self) -> &'d [Api] {
        if let Self::Apis { apis, .. } = self { apis } else { &[] }
    }

    /// A release of which this fact is unknown is not known to be free of the demand.
    pub(crate) fn derived_fact(self) -> Option<DerivedFact> {
        if let Self::Observed(fact, _) | Self::Lacking(fact) = self { Some(fact) } else { None }
    }
}
