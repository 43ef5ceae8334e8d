//! Core must serve the APIs that a provider registers. If it serves only an older one of several, the provider may
//! still run, so that is a warning.

use crate::judge::{
    Breaches, Candidate, Candidates, Check, Claim, Demand, Demands, Judge, Member, On, OnOthers, Rank, Source,
};
use crate::{Api, Contract, Entry, Fact, Id, Level, Release, Sentence, Target, Version, prose};

pub(super) const CHECK: Check = Check { demands, ..Check::NONE };

fn demands<'c>(_: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    if !candidates.entry.id().is_core() {
        let groups = |it: &Candidate<'c>| it.registers().unwrap_or_default().chunk_by(|a, b| a.group() == b.group());
        demands.add_each(candidates, |it| groups(it).map(Served));
    }
}

/// The versions of one API group that a release registers, oldest first. There is at least one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Served<'c>(&'c [Api]);

impl Served<'_> {
    /// An error means that core serves none of them, and a warning that it lacks the newest.
    fn lacking(&self, level: Level) -> String {
        prose::list(if level == Level::Error { self.0 } else { &self.0[self.0.len() - 1..] }, "or")
    }
}

impl Demand for Served<'_> {
    fn on(&self) -> On<'_> {
        On::Others(self)
    }

    fn source(&self, member: &Member) -> Source {
        member.source(member.candidate.registers_from, Fact::Registers)
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Derived, self.0.iter().map(|api| api.to_string() + " ").collect())
    }
}

impl OnOthers for Served<'_> {
    fn target(&self) -> Target {
        Target::Entry(Id::core())
    }

    fn breaches(&self, judge: &Judge, _: &Version, cores: &Candidates) -> Breaches {
        // What core serves is recorded for some groups only.
        let recorded = judge.core.into_iter().flat_map(Entry::releases).rev().filter_map(Release::serves);
        if !recorded.flatten().any(|api| api.group() == self.0[0].group()) {
            return Breaches::default();
        }
        let serving_none = |apis: &[Api]| {
            cores.with_facts(|core| core.serves().is_some_and(|served| !apis.iter().any(|it| served.contains(it))))
        };
        let broken = serving_none(self.0);
        let doubtful = serving_none(&self.0[self.0.len() - 1..]).without(&broken);
        Breaches::at(Level::Error, broken).and(Level::Warning, doubtful)
    }

    fn describe(&self, _: &Judge, member: &Member, core: &Member, level: Level) -> String {
        let going_by = member.going_by(member.candidate.registers_from);
        let words = format!("uses the API {}{going_by}, which {core} does not serve", self.lacking(level));
        let older = prose::list(&self.0[..self.0.len() - 1], "and");
        if level == Level::Error { words } else { format!("{words}; it also registers {older}, which may be enough") }
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let uses = claim.subject.with(("uses", "use"));
        claim.says(format!("{uses} the API {}", self.lacking(claim.level))).followed_by(claim.met_only_by("serves"))
    }

    fn cell(&self, level: Level) -> String {
        let rest = if level == Level::Error { "" } else { ", only an older version that is registered too" };
        format!("this core does not serve {}{rest}", self.lacking(level))
    }

    fn source_in_target(&self, _: &Judge, core: &Member) -> Option<String> {
        Some(core.entry.source_of(core.candidate.serves_from?, Fact::Serves))
    }

    fn facts(&self) -> (Option<&Contract>, &[Api]) {
        (None, self.0)
    }
}
