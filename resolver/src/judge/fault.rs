use super::{Claim, Demand, Judge, Member, On, OnItself, Party, Rank, Relaxation, Source};
use crate::{DerivedFact, Fact, Id, Level, Observation, Sentence, Tool, Version};

/// How a breach weighs on the choice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Error,
    Warning,
    /// See [`Demand::is_defect`].
    Defect,
}

impl Kind {
    pub(crate) fn level(self) -> Level {
        match self {
            Self::Error => Level::Error,
            Self::Warning | Self::Defect => Level::Warning,
        }
    }
}

/// What was read of a release that shows a fault.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Read<'c> {
    Fact(Fact),
    Derived(DerivedFact, &'c Observation),
    /// Its program lacks a value of this fact.
    Lacking(DerivedFact),
}

/// Something that a release's files show to be wrong with it, by itself or with a tool that the request gives.
pub(crate) struct Fault<'c> {
    pub(crate) kind: Kind,
    pub(crate) read: Read<'c>,
    /// What follows the name of one release and of several, and the rest of the sentence.
    pub(crate) verb: (&'static str, &'static str),
    pub(crate) object: String,
    pub(crate) tool: Option<(Tool, &'c Version)>,
    pub(crate) workaround: String,
}

impl Demand for Fault<'_> {
    fn on(&self) -> On<'_> {
        On::Itself(self)
    }

    fn source(&self, member: &Member) -> Source {
        match self.read {
            Read::Fact(fact) => member.source(member.candidate.stand_in, fact),
            Read::Derived(fact, observation) => member.source_of(fact, Some(observation)),
            Read::Lacking(fact) => {
                let is_derived = member.reading(fact).is_some_and(|it| it.release().is_some());
                member.source_in_program("main").filter(|_| is_derived).unwrap_or_else(|| member.source_of(fact, None))
            }
        }
    }

    fn is_defect(&self) -> bool {
        self.kind == Kind::Defect
    }

    fn workaround(&self, _: &Member) -> Option<String> {
        Some(self.workaround.clone())
    }

    fn fact(&self) -> Option<DerivedFact> {
        if let Read::Derived(fact, _) | Read::Lacking(fact) = self.read { Some(fact) } else { None }
    }

    fn also_about(&self) -> Option<Id> {
        self.tool.map(|(tool, _)| tool.id())
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Derived, self.object.clone())
    }

    fn party(&self) -> Option<Party> {
        self.tool.map(|(tool, version)| Party::Asked(format!("{tool} {version}")))
    }

    fn relaxations(&self, _: &Judge, _: &[&Id]) -> Vec<Relaxation> {
        Vec::from_iter(self.tool.map(|(tool, _)| Relaxation::Tool(tool)))
    }
}

impl OnItself for Fault<'_> {
    fn level(&self) -> Level {
        self.kind.level()
    }

    fn describe(&self, _: &Judge, _: &Member) -> String {
        format!("{} {}", self.verb.0, self.object)
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        claim.says(format!("{} {}", claim.subject.with(self.verb), self.object))
    }
}
