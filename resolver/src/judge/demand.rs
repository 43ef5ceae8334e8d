//! What a rule can say. `resolve`, `check`, `upgrade`, `matrix` and the explanations all read these traits.

use std::hash::Hash;
use std::rc::Rc;

use super::{Candidate, Candidates, Judge, Member, Notice, Relaxation, Selection, Set, Source, Subject, Values};
use crate::{
    Api, Cluster, Contract, DerivedFact, Entry, Id, KubernetesVersion, Level, Rule, Sentence, Target, Version,
};

/// Demands, each with the candidates that make it.
#[derive(Default)]
pub(crate) struct Demands<'c>(pub(crate) Vec<(Rc<dyn Demand + 'c>, Values)>);

impl<'c> Demands<'c> {
    pub(crate) fn add(&mut self, by: Values, demand: impl Demand + 'c) {
        if !by.is_empty() {
            self.0.push((Rc::new(demand), by));
        }
    }

    /// Adds each distinct demand that `make` gives for any candidate. It must look only at the series and the facts.
    pub(crate) fn add_each<D: Demand + Copy + Eq + Hash + 'c, I: IntoIterator<Item = D>>(
        &mut self,
        candidates: &Candidates<'c>,
        make: impl Fn(&Candidate<'c>) -> I,
    ) {
        let mut positions = rustc_hash::FxHashMap::default();
        for (candidate, run) in candidates.runs() {
            for demand in make(candidate) {
                let position = *positions.entry(demand).or_insert_with(|| {
                    self.0.push((Rc::new(demand), Values::default()));
                    self.0.len() - 1
                });
                self.0[position].1.add_candidates(run.clone());
            }
        }
    }
}

/// Something that a release needs in order to work.
pub(crate) trait Demand {
    fn on(&self) -> On<'_>;

    /// Where it is written that `member` makes the demand.
    fn source(&self, member: &Member) -> Source;

    /// The rule that people stated, and the entry that has it. A derived demand has none.
    fn rule(&self) -> Option<(&Entry, &Rule)> {
        None
    }

    fn rule_id(&self) -> Option<String> {
        self.rule().map(|(entry, rule)| entry.rule_id(rule))
    }

    /// Whether a breach is a defect: a warning that never changes what is chosen, unless the request is strict.
    fn is_defect(&self) -> bool {
        false
    }

    /// What `member` can do about a breach short of another release. Where there is a way round, a finding also names
    /// the first release that needs none.
    fn workaround(&self, _member: &Member) -> Option<String> {
        None
    }

    /// The derived fact that the demand rests on. A release of which that is unknown is not known to be free of it.
    fn fact(&self) -> Option<DerivedFact> {
        None
    }

    /// What a finding is about besides the release and its target.
    fn also_about(&self) -> Option<Id> {
        None
    }

    /// How telling the demand is, and a key. One release's demands with the same rank and key share a sentence.
    fn topic(&self) -> (Rank, String) {
        (Rank::Derived, String::new())
    }

    /// What the headline of a conflict says of it, besides the providers and versions that were asked for.
    fn party(&self) -> Option<Party> {
        None
    }

    /// The parts of the request, other than versions, that could give way. `parties` has the owner first.
    fn relaxations(&self, _judge: &Judge, _parties: &[&Id]) -> Vec<Relaxation> {
        Vec::new()
    }
}

/// What decides whether a demand is met.
#[derive(Clone, Copy)]
pub(crate) enum On<'d> {
    Itself(&'d dyn OnItself),
    Others(&'d dyn OnOthers),
    Kubernetes(&'d dyn OnKubernetes),
}

impl<'d> On<'d> {
    pub(crate) fn others(self) -> Option<&'d dyn OnOthers> {
        if let Self::Others(demand) = self { Some(demand) } else { None }
    }

    pub(crate) fn target(self) -> Option<Target> {
        match self {
            Self::Itself(_) => None,
            Self::Others(demand) => Some(demand.target()),
            Self::Kubernetes(demand) => Some(Target::Kubernetes(demand.cluster())),
        }
    }
}

/// A demand that the releases which make it fail, whatever else is in the set.
pub(crate) trait OnItself {
    fn level(&self) -> Level;

    /// The finding's message, after the name of the release.
    fn describe(&self, judge: &Judge, member: &Member) -> String;

    /// The sentence in an explanation, without its full stop.
    fn explain(&self, claim: &Claim) -> Sentence {
        claim.says(format!("{} {}", claim.subject, self.describe(claim.judge, &claim.newest)))
    }
}

/// A demand on the other members of a set.
pub(crate) trait OnOthers {
    fn target(&self) -> Target;

    /// Which of `others` fail the demand of a release at version `own`. A fact that one of them lacks cannot be
    /// held against it; its own findings say that the fact is missing.
    fn breaches(&self, judge: &Judge, own: &Version, others: &Candidates) -> Breaches;

    /// The finding's message, after the name of the release.
    fn describe(&self, judge: &Judge, member: &Member, other: &Member, level: Level) -> String;

    /// The same for all of the rule's findings about the pair, where they have one cause.
    fn describe_cause(&self, _judge: &Judge, _member: &Member, _other: &Member) -> Option<String> {
        None
    }

    /// The sentence in an explanation, without its full stop.
    fn explain(&self, claim: &Claim) -> Sentence;

    /// The reason in a cell of a matrix, which names neither the row nor the column.
    fn cell(&self, level: Level) -> String;

    /// How bad it is if the set has no target. With such a demand, one target that meets it is enough.
    fn absence(&self) -> Option<Level> {
        None
    }

    /// The finding for a set that has no target.
    fn describe_absence(&self, _set: &Set, _member: &Member) -> Option<Notice> {
        None
    }

    /// Whether the solver may add a target in order to meet the demand.
    fn adds_target(&self) -> bool {
        self.absence().is_some()
    }

    /// How bad it is if the target's version is not that of the release itself.
    fn same_version(&self) -> Option<Level> {
        None
    }

    /// Whether the demand was taken over from a newer release. Of several such, one finding says it for all.
    fn is_inherited(&self) -> bool {
        false
    }

    /// Whether the target makes the same demand in return, so that one finding does for the pair.
    fn is_mutual(&self) -> bool {
        false
    }

    /// Where it is written that the target meets the demand at `other`, if that is written apart from the demand.
    fn source_in_target(&self, _judge: &Judge, _other: &Member) -> Option<String> {
        None
    }

    /// The contract and the APIs that a [`Statement`](crate::Statement) of the demand carries.
    fn facts(&self) -> (Option<&Contract>, &[Api]) {
        (None, &[])
    }
}

/// A demand on the Kubernetes version of one kind of cluster.
pub(crate) trait OnKubernetes {
    fn cluster(&self) -> Cluster;

    /// How bad it is to run on `version`.
    fn breach(&self, version: &KubernetesVersion) -> Option<Level>;

    /// The finding's message, after the name of the release.
    fn describe(&self, version: &KubernetesVersion, level: Level) -> String;

    /// The sentence in an explanation, without its full stop, and whether it ends by naming `version`.
    fn explain(&self, claim: &Claim, version: &KubernetesVersion) -> (Sentence, bool);

    /// The reason in a cell of a matrix, which names neither the row nor the column.
    fn cell(&self, version: &KubernetesVersion) -> String;
}

/// How much a demand tells a reader. Where either of two would explain a conflict, the one of lower rank is cut.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    /// A doubt that rests on version numbers alone.
    Inferred,
    SameVersion,
    /// A stated range of Kubernetes versions.
    Kubernetes,
    /// A stated range on core, or on something that may be absent.
    Range,
    /// A stated need for something to be present.
    Requirement,
    /// A fact that was read from the release.
    Derived,
    /// Something wrong with the release itself.
    Release,
    /// A job, a ban or a policy of the request. Its sentence needs no ending about what was asked for.
    Request,
}

/// A demand's part in the headline of a conflict.
pub(crate) enum Party {
    /// One more thing that was asked for.
    Asked(String),
    /// Something that the request does without.
    Without(String),
    /// What is to be said of the one provider that was asked for, if nothing else takes part.
    Predicate(String),
    /// The whole headline.
    Whole(Sentence),
    /// A policy refuses what would work.
    Policy,
}

/// The candidates that fail a demand.
#[derive(Debug, Clone, Default)]
pub(crate) struct Breaches(Vec<(Level, Values)>);

impl Breaches {
    pub(crate) fn at(level: Level, values: Values) -> Self {
        Self::default().and(level, values)
    }

    /// No candidate may be given at two levels.
    pub(crate) fn and(mut self, level: Level, values: Values) -> Self {
        self.0.extend((!values.is_empty()).then_some((level, values)));
        self
    }

    /// Each level at which some fail, with those that do.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Level, &Values)> {
        self.0.iter().map(|(level, values)| (*level, values))
    }

    pub(crate) fn at_least(&self, level: Level) -> Values {
        self.iter().filter(|&(own, _)| own >= level).fold(Values::default(), |all, (_, values)| all.or(values))
    }
}

/// One step of an explanation, which a demand puts into words.
pub(crate) struct Claim<'a, 'c> {
    pub(crate) judge: &'a Judge<'c>,
    pub(crate) level: Level,
    /// The demands that the step joins. The first is the one that is asked for the words.
    pub(crate) demands: Vec<&'a dyn Demand>,
    /// The releases that make them, the same in words, and the newest of those releases.
    pub(crate) releases: Selection<'a, 'c>,
    pub(crate) subject: Subject,
    pub(crate) newest: Member<'c>,
    /// For each entry that could meet the demands, the releases that do.
    pub(crate) options: Vec<Selection<'a, 'c>>,
    /// Whether the step is that the one option must have the version of the release.
    pub(crate) is_same_version: bool,
    pub(crate) sources: Vec<String>,
    /// Where it is written that the one option meets the demands.
    pub(crate) source_in_target: Option<String>,
}

impl<'a, 'c> Claim<'a, 'c> {
    /// `words`, with the sources of the demands.
    pub(crate) fn says(&self, words: String) -> Sentence {
        Sentence::new(words).citing(self.sources.iter().cloned())
    }

    pub(crate) fn on_others(&self) -> impl Iterator<Item = &'a dyn OnOthers> {
        self.demands.iter().filter_map(|demand| demand.on().others())
    }

    /// The releases of the target that meet the demands, where there is one target.
    pub(crate) fn target(&self) -> Option<&Selection<'a, 'c>> {
        if let [only] = self.options.as_slice() { Some(only) } else { None }
    }

    /// `, which cluster-api serves only from v1.11.0`, with its source.
    pub(crate) fn met_only_by(&self, verb: &str) -> Sentence {
        let words = self.target().map(|target| format!(", which {}", target.only(verb)));
        Sentence::new(words.unwrap_or_default()).citing(self.source_in_target.clone())
    }
}
