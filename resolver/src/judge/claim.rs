//! A [demand](super::Demand)'s part in the explanation of a conflict.

use super::{Judge, Member, Outline, Relaxation, Selection, Subject};
use crate::{KubernetesVersion, Level, Sentence, Verb, prose};

/// How a demand is ranked, headlined and fixed in a conflict.
pub(crate) struct ConflictRole {
    pub(crate) rank: Rank,
    /// One release's demands with the same rank and topic share a sentence.
    pub(crate) topic: String,
    /// What the headline says of the demand, besides the providers and versions that were asked for.
    pub(crate) headline: Option<HeadlinePart>,
    /// The parts of the request, other than versions, that could give way.
    pub(crate) relaxations: Vec<Relaxation>,
}

impl ConflictRole {
    pub(crate) fn ranked(rank: Rank) -> Self {
        Self::about(rank, String::new())
    }

    pub(crate) fn about(rank: Rank, topic: String) -> Self {
        Self { rank, topic, headline: None, relaxations: Vec::new() }
    }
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
pub(crate) enum HeadlinePart {
    /// One more thing that was asked for.
    Asked(String),
    /// Something that the request does without.
    Without(String),
    /// What is to be said of the one provider that was asked for, if nothing else takes part.
    Predicate(String),
    /// The whole headline.
    Whole(Sentence),
    /// A policy refuses what would work.
    RefusedByPolicy,
}

/// One step of an explanation, which a demand puts into words.
pub(crate) struct Claim<'a, 'c> {
    pub(crate) judge: &'a Judge<'c>,
    pub(crate) level: Level,
    /// The demands that the step joins. The first is the one that is asked for the words.
    pub(crate) demands: Vec<Outline<'a>>,
    /// The releases that make the demands.
    pub(crate) releases: Selection<'a, 'c>,
    /// Those releases in words.
    pub(crate) subject: Subject,
    /// The newest of those releases.
    pub(crate) newest: Member<'c>,
    /// For each entry that could meet the demands, the releases that do.
    pub(crate) options: Vec<Selection<'a, 'c>>,
    /// For demands on Kubernetes, the version in the request that fails them.
    pub(crate) kubernetes: Option<&'a KubernetesVersion>,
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

    /// The releases of the target that meet the demands, where there is one target.
    pub(crate) fn target(&self) -> Option<&Selection<'a, 'c>> {
        if let [only] = self.options.as_slice() { Some(only) } else { None }
    }

    /// `cilium v1.16 or later or flannel`: the releases that meet the demands. Empty if there are none.
    pub(crate) fn options_in_words(&self) -> String {
        let available = self.options.iter().filter(|option| !option.values.is_empty());
        prose::list(available.map(Selection::object), "or")
    }

    /// `, which cluster-api serves only from v1.11.0`, with its source.
    pub(crate) fn met_only_by(&self, verb: &str) -> Sentence {
        let words = self.target().map(|target| format!(", which {}", target.only(verb)));
        Sentence::new(words.unwrap_or_default()).citing(self.source_in_target.clone())
    }

    /// The Kubernetes version of the request, if the sentence of a stated rule is to end by naming it. Otherwise it
    /// names the allowed range, which reads well only where that is one rule's.
    pub(crate) fn kubernetes_to_name(&self) -> Option<&'a KubernetesVersion> {
        let relation = self.demands.first()?.basis.relation()?;
        self.kubernetes.filter(|_| relation.verb() == Verb::Conflicts || self.demands.len() > 1)
    }
}
