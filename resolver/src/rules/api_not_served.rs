use std::borrow::Cow;
use std::collections::BTreeSet;

use super::{Category, Check, Definition, Description};
use crate::judge::{
    Breaches, Candidate, Candidates, Claim, Demand, Demands, Judge, Member, On, OnOthers, Rank, Source, Values,
};
use crate::{
    Api, Code, Contract, DerivedFact, Entry, Fact, Id, Level, Observation, Release, Sentence, Target, Version, prose,
};

pub(super) const RULE: Definition = Definition {
    code: Code::ApiNotServed,
    name: "api-not-served",
    description: Description {
        summary: "Core must serve the API versions that a provider uses.",
        checks: "For each of core's API groups, core must serve the newest version that the provider's program \
            registers, and each version that the provider's controller always watches.",
        why: "A controller cannot watch an API that is not served. The contract does not say which of core's APIs a \
            release uses, so clusterctl accepts such a pair.",
        example: "A provider declares the contract `v1beta1` but uses `cluster.x-k8s.io/v1beta2`, which cluster-api \
            v1.10 does not serve.",
        cure: "Move core to a release that serves the API, or take an older release of the provider.",
        levels: "error; a warning if core serves an older version that is registered too, and the newest is not \
            watched",
        category: Category::ReleaseFiles,
    },
    check: Check { demands, ..Check::NONE },
};

fn demands<'c>(_: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    if candidates.entry.id().is_core() {
        return;
    }
    let mut registered: Vec<(&[Api], Values)> = Vec::new();
    for (group, run) in candidates.runs().flat_map(|(it, run)| groups(it).map(move |group| (group, run.clone()))) {
        match registered.iter_mut().find(|(known, _)| *known == group) {
            Some((_, by)) => by.add_candidates(run),
            None => registered.push((group, Values::of_candidates(run))),
        }
    }
    for (watches, watching) in candidates.by_fact(DerivedFact::Watches) {
        for (watch, api) in watches.iter().filter_map(|it| Some((it, it.value().parse::<Api>().ok()?))) {
            let mut by = watching.clone();
            for (group, registering) in registered.iter_mut().filter(|(group, _)| group.last() == Some(&api)) {
                // The two demands would say the same, so only the stricter is made.
                if group.len() == 1 {
                    by = by.without(registering);
                } else {
                    *registering = registering.without(&watching);
                }
            }
            demands.add(by, Served { apis: Cow::Owned(vec![api]), watch: Some(watch) });
        }
    }
    for (apis, by) in registered {
        demands.add(by, Served { apis: Cow::Borrowed(apis), watch: None });
    }
}

fn groups<'c>(candidate: &Candidate<'c>) -> impl Iterator<Item = &'c [Api]> + use<'c> {
    candidate.registers().unwrap_or_default().chunk_by(|a, b| a.group() == b.group())
}

struct Served<'c> {
    /// The versions of one API group that a release registers, oldest first, or the one that it watches.
    apis: Cow<'c, [Api]>,
    watch: Option<&'c Observation>,
}

impl Served<'_> {
    /// An error means that core serves none of them, and a warning that it lacks the newest.
    fn lacking(&self, level: Level) -> String {
        prose::list(if level == Level::Error { &self.apis } else { &self.apis[self.apis.len() - 1..] }, "or")
    }
}

impl Demand for Served<'_> {
    fn on(&self) -> On<'_> {
        On::Others(self)
    }

    fn source(&self, member: &Member) -> Source {
        match self.watch {
            Some(watch) => member.source_of(DerivedFact::Watches, Some(watch)),
            None => member.source(member.candidate.registers_from, Fact::Registers),
        }
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Derived, self.apis.iter().map(|api| api.to_string() + " ").collect())
    }
}

impl OnOthers for Served<'_> {
    fn target(&self) -> Target {
        Target::Entry(Id::core())
    }

    fn breaches(&self, judge: &Judge, _: &Version, cores: &Candidates) -> Breaches {
        // What core serves is recorded for some groups only.
        let recorded = judge.core.into_iter().flat_map(Entry::releases).rev().filter_map(Release::serves);
        if !recorded.flatten().any(|api| api.group() == self.apis[0].group()) {
            return Breaches::default();
        }
        let serving_none = |apis: &[Api]| {
            cores.with_facts(|core| core.serves().is_some_and(|served| !apis.iter().any(|it| served.contains(it))))
        };
        let broken = serving_none(&self.apis);
        let doubtful = serving_none(&self.apis[self.apis.len() - 1..]).without(&broken);
        Breaches::at(Level::Error, broken).and(Level::Warning, doubtful)
    }

    fn describe(&self, _: &Judge, member: &Member, core: &Member, level: Level) -> String {
        let going_by = member.going_by(member.candidate.registers_from);
        let uses = if self.watch.is_some() { "watches" } else { "uses" };
        let words = format!("{uses} the API {}{going_by}, which {core} does not serve", self.lacking(level));
        let older = prose::list(&self.apis[..self.apis.len() - 1], "and");
        if level == Level::Error { words } else { format!("{words}; it also registers {older}, which may be enough") }
    }

    fn describe_cause(&self, judge: &Judge, member: &Member, core: &Member) -> Option<String> {
        let newest = groups(&member.candidate).filter_map(<[Api]>::last).cloned();
        let watched = member.observed(DerivedFact::Watches).iter().filter_map(|it| it.value().parse().ok());
        let is_lacking = |api: &Api| {
            let alone = Served { apis: Cow::Borrowed(std::slice::from_ref(api)), watch: None };
            alone.breaches(judge, member.version(), &core.alone()).iter().next().is_some()
        };
        let lacking: BTreeSet<Api> = newest.chain(watched).filter(is_lacking).collect();
        let going_by = member.going_by(member.candidate.registers_from);
        (lacking.len() > 1)
            .then(|| format!("uses the APIs {}{going_by}, which {core} does not serve", prose::list(&lacking, "and")))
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
        (None, &self.apis)
    }
}
