use std::ops::Bound;

use pubgrub::Ranges;

use super::Candidate;
use crate::model::kubernetes::Coverage;
use crate::{
    Api, Capability, Cluster, Code, Contract, Entry, Fact, Id, KubernetesVersion, Level, Privilege, Relation, Release,
    Rule, Series, Target, Verb, Version,
};

/// Something that a release asks of the rest of the set.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Demand<'c> {
    /// Core has this contract or admits it.
    Contract(&'c Contract),
    /// Core serves the last of these versions of one API group.
    Api(&'c [Api]),
    /// Core is not much older than this.
    BuiltFor(Series),
    /// A rule that people stated.
    Stated(&'c Rule, &'c Relation),
    /// Core is not above the upper bound of a rule about a newer release.
    Ceiling(&'c Rule, &'c Relation),
    /// The release states which Kubernetes versions it supports. This one does not. An add-on is excused where
    /// it is tested, so for that the version is given.
    KubernetesRange(Cluster, Option<&'c KubernetesVersion>),
    /// Something holds the capability: an error if that was asked for, a warning if its default was left out.
    Holder(&'c Capability, Level),
    /// The release can do the job that the request gives it. This one cannot.
    Provides(&'c Capability),
    /// Nothing else holds the capability, by a rule of this entry.
    Alone(&'c Entry, &'c Rule, &'c Capability),
    /// The release needs nothing that the workload cluster forbids. This one does.
    Needs(&'c Rule, Privilege),
    /// What the release needs is known. For this one it is not.
    KnownNeeds,
    /// The policy at this position allows the release. This one it refuses.
    Allowed(usize),
    /// The release is not withdrawn. This one is.
    Current(&'c Rule),
    /// The release has usable metadata. This one has not.
    Metadata,
    /// The release is in the catalog. This one is not.
    Known,
}

impl<'c> Demand<'c> {
    pub(crate) fn code(self) -> Code {
        match self {
            Self::Contract(_) => Code::Contract,
            Self::Api(_) => Code::ApiNotServed,
            Self::BuiltFor(_) => Code::BuiltForNewerCore,
            Self::Stated(_, relation) | Self::Ceiling(_, relation) => match relation.verb() {
                Verb::Requires => Code::Requires,
                Verb::Constrains => Code::Constrains,
                Verb::Conflicts => Code::Conflicts,
                Verb::Supports => Code::Kubernetes,
                Verb::Tested => Code::Tested,
            },
            Self::KubernetesRange(..) => Code::Kubernetes,
            Self::Holder(..) | Self::Provides(_) => Code::Capability,
            Self::Alone(..) => Code::Exclusive,
            Self::Needs(..) | Self::KnownNeeds => Code::Privilege,
            Self::Allowed(_) => Code::Policy,
            Self::Current(_) => Code::Withdrawn,
            Self::Metadata => Code::BadMetadata,
            Self::Known => Code::UnknownRelease,
        }
    }

    /// What the demand is on. `None` for one that the release fails by itself.
    pub(crate) fn target(self) -> Option<Target> {
        match self {
            Self::Contract(_) | Self::Api(_) | Self::BuiltFor(_) => Some(Target::Entry(Id::core())),
            Self::Stated(_, relation) | Self::Ceiling(_, relation) => Some(relation.target().clone()),
            Self::KubernetesRange(cluster, _) => Some(Target::Kubernetes(cluster)),
            Self::Holder(capability, _) | Self::Alone(.., capability) => Some(Target::Capability(capability.clone())),
            Self::Current(_)
            | Self::Metadata
            | Self::Known
            | Self::Provides(_)
            | Self::Needs(..)
            | Self::KnownNeeds
            | Self::Allowed(_) => None,
        }
    }

    pub(crate) fn is_on_core(self) -> bool {
        matches!(self.target(), Some(Target::Entry(id)) if id.is_core())
    }

    /// How bad a demand without a target is.
    pub(crate) fn breach_by_itself(self) -> Level {
        match self {
            Self::Provides(_) | Self::Needs(..) | Self::Allowed(_) => Level::Error,
            _ => self.rule().map_or(Level::Warning, Rule::level),
        }
    }

    pub(crate) fn rule(self) -> Option<&'c Rule> {
        match self {
            Self::Stated(rule, _)
            | Self::Ceiling(rule, _)
            | Self::Current(rule)
            | Self::Alone(_, rule, _)
            | Self::Needs(rule, _) => Some(rule),
            _ => None,
        }
    }

    /// The entry that states the rule behind a demand of `own`.
    fn stating<'e>(self, own: &'e Entry) -> &'e Entry
    where
        'c: 'e,
    {
        if let Self::Alone(entry, ..) = self { entry } else { own }
    }

    pub(crate) fn rule_id(self, own: &Entry) -> Option<String> {
        Some(self.stating(own).rule_id(self.rule()?))
    }

    /// How bad it is if nothing in the set is the target.
    pub(crate) fn breach_by_absence(self) -> Option<Level> {
        match self {
            Self::Stated(rule, relation) if relation.verb() == Verb::Requires => Some(rule.level()),
            Self::Holder(_, level) => Some(level),
            _ => None,
        }
    }

    /// Whether the answer depends on the version of the release that makes the demand.
    pub(crate) fn is_same_version(self) -> bool {
        matches!(self, Self::Stated(_, relation) if relation.range().is_none())
    }

    /// How bad it is to run on `version`. A rule about only some patches of a minor is a note.
    pub(crate) fn breach_by_kubernetes(self, version: &KubernetesVersion) -> Option<Level> {
        match self {
            Self::KubernetesRange(_, only) => only.is_none_or(|only| only == version).then_some(Level::Warning),
            Self::Stated(rule, relation) => match (version.coverage(relation.range()?.set()), relation.verb()) {
                (Coverage::SomePatches, _) => Some(Level::Note),
                (coverage, verb) => ((coverage == Coverage::Whole) == (verb == Verb::Conflicts)).then(|| rule.level()),
            },
            _ => None,
        }
    }

    /// The release and the fact that a derived demand of `candidate` was read from.
    pub(crate) fn fact(self, candidate: &Candidate<'c>) -> Option<(&'c Release, Fact)> {
        match self {
            Self::Contract(_) => candidate.contract_from.zip(Some(Fact::Contract)),
            Self::Api(_) => candidate.registers_from.zip(Some(Fact::Registers)),
            Self::BuiltFor(_) => candidate.built_from.zip(Some(Fact::BuiltAgainst)),
            Self::Metadata => candidate.release.zip(Some(Fact::Contract)),
            _ => None,
        }
    }

    /// Where it is written that `candidate` makes this demand.
    pub(crate) fn source(self, entry: &Entry, candidate: &Candidate<'c>) -> String {
        match (self.rule(), self.fact(candidate).or(candidate.stand_in.zip(Some(Fact::Tag)))) {
            (Some(rule), _) => self.stating(entry).source_of_rule(rule),
            _ if matches!(self, Self::Holder(..) | Self::Allowed(_)) => "the request".to_owned(),
            (None, Some((release, fact))) => entry.source_of(release, fact),
            (None, None) => entry.repository().map_or_else(|| format!("{} in the catalog", entry.id()), str::to_owned),
        }
    }
}

/// The core versions that a relation allows at most, if it sets a limit.
pub(crate) fn ceiling(relation: &Relation) -> Option<Ranges<Version>> {
    let stated = relation.range()?.set();
    let allowed = match (relation.target(), relation.verb()) {
        (Target::Entry(id), Verb::Requires | Verb::Constrains) if id.is_core() => stated.clone(),
        (Target::Entry(id), Verb::Conflicts) if id.is_core() => stated.complement(),
        _ => return None,
    };
    let upper = allowed.bounding_range()?.1.cloned();
    (upper != Bound::Unbounded).then(|| Ranges::from_range_bounds::<_, Version>((Bound::Unbounded, upper)))
}
