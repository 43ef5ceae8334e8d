use super::{Demand, Judge, Member, On, OnItself, Rank, Source};
use crate::{Entry, Level, Rule};

/// The commonest demand: something is wrong with the release itself.
pub(crate) struct Flaw<'c> {
    level: Level,
    is_defect: bool,
    describe: Box<dyn Fn(&Member) -> String + 'c>,
    source: Box<dyn Fn(&Member) -> Source + 'c>,
    rule: Option<(&'c Entry, &'c Rule)>,
}

impl<'c> Flaw<'c> {
    pub(crate) fn new(
        level: Level,
        describe: impl Fn(&Member) -> String + 'c,
        source: impl Fn(&Member) -> Source + 'c,
    ) -> Self {
        Self { level, is_defect: false, describe: Box::new(describe), source: Box::new(source), rule: None }
    }

    /// A flaw that people have stated in a rule of `entry`.
    pub(crate) fn stated(
        level: Level,
        describe: impl Fn(&Member) -> String + 'c,
        entry: &'c Entry,
        rule: &'c Rule,
    ) -> Self {
        Self { rule: Some((entry, rule)), ..Self::new(level, describe, |_| Source::Cited(entry.source_of_rule(rule))) }
    }

    pub(crate) fn into_defect(self) -> Self {
        Self { is_defect: true, ..self }
    }
}

impl Demand for Flaw<'_> {
    fn on(&self) -> On<'_> {
        On::Itself(self)
    }

    fn source(&self, member: &Member) -> Source {
        (self.source)(member)
    }

    fn rule(&self) -> Option<(&Entry, &Rule)> {
        self.rule
    }

    fn is_defect(&self) -> bool {
        self.is_defect
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Release, String::new())
    }
}

impl OnItself for Flaw<'_> {
    fn level(&self) -> Level {
        self.level
    }

    fn describe(&self, _: &Judge, member: &Member) -> String {
        (self.describe)(member)
    }
}
