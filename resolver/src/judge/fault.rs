//! Ready-made demands that a release fails in any set. A rule only fills in their fields.

use super::{
    Basis, Breach, Claim, ConflictRole, Demand, HeadlinePart, Judge, Member, Notice, On, Outline, Rank, Relaxation,
};
use crate::{Id, Level, Sentence, Tool, Version, prose};

/// How a breach weighs on the choice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
    /// See [`Outline::is_defect`].
    Defect,
}

impl Severity {
    pub(crate) fn level(self) -> Level {
        match self {
            Self::Error => Level::Error,
            Self::Warning | Self::Defect => Level::Warning,
        }
    }
}

/// The forms of a verb that follow the name of one release and of several.
#[derive(Debug, Clone, Copy)]
pub(crate) struct VerbForms {
    pub(crate) singular: &'static str,
    pub(crate) plural: &'static str,
}

impl VerbForms {
    pub(crate) const HAS: Self = Self { singular: "has", plural: "have" };
}

impl From<VerbForms> for prose::Predicate {
    fn from(verb: VerbForms) -> Self {
        (verb.singular, verb.plural).into()
    }
}

/// Something that a release's files show to be wrong, by itself or with a tool that the request gives.
pub(crate) struct Fault<'c> {
    pub(crate) severity: Severity,
    pub(crate) basis: Basis<'c>,
    pub(crate) verb: VerbForms,
    /// The rest of the sentence, after the verb.
    pub(crate) object: String,
    pub(crate) tool: Option<(Tool, &'c Version)>,
    pub(crate) workaround: String,
}

impl Demand for Fault<'_> {
    fn outline(&self) -> Outline<'_> {
        Outline {
            on: On::Release(self.severity.level()),
            basis: self.basis,
            is_defect: self.severity == Severity::Defect,
            tool: self.tool.map(|(tool, _)| tool),
        }
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        Some(breach.says(format!("{} {}", self.verb.singular, self.object)).with_workaround(&self.workaround))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        claim.says(format!("{} {}", claim.subject.with(self.verb), self.object))
    }

    fn role_in_conflict(&self, _: &Judge, _: &[&Id]) -> ConflictRole {
        let mut role = ConflictRole::about(Rank::Derived, self.object.clone());
        if let Some((tool, version)) = self.tool {
            role.headline = Some(HeadlinePart::Asked(format!("{tool} {version}")));
            role.relaxations.push(Relaxation::Tool(tool));
        }
        role
    }
}

/// A release that should not be used at all, such as one that is withdrawn. There is no way round it.
pub(crate) struct BadRelease<'c, F: Fn(&Member) -> String> {
    pub(crate) level: Level,
    pub(crate) is_defect: bool,
    pub(crate) basis: Basis<'c>,
    /// Gives the words that follow the name of the release.
    pub(crate) predicate: F,
}

impl<F: Fn(&Member) -> String> Demand for BadRelease<'_, F> {
    fn outline(&self) -> Outline<'_> {
        Outline { is_defect: self.is_defect, ..Outline::new(On::Release(self.level), self.basis) }
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        Some(breach.says((self.predicate)(breach.member)))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        claim.says(format!("{} {}", claim.subject, (self.predicate)(&claim.newest)))
    }

    fn role_in_conflict(&self, _: &Judge, _: &[&Id]) -> ConflictRole {
        ConflictRole::ranked(Rank::Release)
    }
}
