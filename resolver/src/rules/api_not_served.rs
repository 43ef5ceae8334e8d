use std::borrow::Cow;
use std::collections::BTreeSet;

use super::{Category, Check, Definition, Description};
use crate::judge::{
    Basis, Breach, Candidate, Candidates, Claim, ConflictRole, Demand, Demands, FailingReleases, Judge, Member, Notice,
    On, Outline, Rank, Values,
};
use crate::{
    Api, Code, DerivedFact, Entry, Id, KubernetesVersion, Level, Observation, Release, Sentence, Version, prose,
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
    let mut registrations = registrations(candidates);
    for (watches, watching) in candidates.by_fact(DerivedFact::Watches) {
        for watch in watches {
            let Ok(api) = watch.value().parse::<Api>() else { continue };
            let mut made_by = watching.clone();
            // A watch on the newest registered version would say the same twice, so only the stricter demand is made.
            for registration in &mut registrations {
                match registration.apis {
                    [only] if *only == api => made_by = made_by.without(&registration.releases),
                    [.., newest] if *newest == api => registration.releases = registration.releases.without(&watching),
                    _ => {}
                }
            }
            demands.add(made_by, CoreServes { apis: Cow::Owned(vec![api]), watch: Some(watch) });
        }
    }
    for Registration { apis, releases } in registrations {
        demands.add(releases, CoreServes { apis: Cow::Borrowed(apis), watch: None });
    }
}

/// The versions of one API group, oldest first, and the releases that register exactly those.
struct Registration<'c> {
    apis: &'c [Api],
    releases: Values,
}

fn registrations<'c>(candidates: &Candidates<'c>) -> Vec<Registration<'c>> {
    let mut registrations: Vec<Registration> = Vec::new();
    for (candidate, run) in candidates.runs() {
        for apis in apis_by_group(candidate) {
            match registrations.iter_mut().find(|known| known.apis == apis) {
                Some(known) => known.releases.add_candidates(run.clone()),
                None => registrations.push(Registration { apis, releases: Values::of_candidates(run.clone()) }),
            }
        }
    }
    registrations
}

fn apis_by_group<'c>(candidate: &Candidate<'c>) -> impl Iterator<Item = &'c [Api]> + use<'c> {
    candidate.registers().unwrap_or_default().chunk_by(|a, b| a.group() == b.group())
}

struct CoreServes<'c> {
    /// The versions of one API group that a release registers, oldest first, or the one that it watches.
    apis: Cow<'c, [Api]>,
    watch: Option<&'c Observation>,
}

impl CoreServes<'_> {
    fn older_and_newest(&self) -> (&[Api], &[Api]) {
        self.apis.split_at(self.apis.len() - 1)
    }

    /// An error means that core serves none of them, and a warning that it lacks the newest.
    fn lacking(&self, level: Level) -> String {
        let (_, newest) = self.older_and_newest();
        prose::list(if level == Level::Error { &self.apis } else { newest }, "or")
    }
}

impl Demand for CoreServes<'_> {
    fn outline(&self) -> Outline<'_> {
        Outline::new(On::core(), Basis::Apis { apis: &self.apis, watch: self.watch })
    }

    fn failing_releases(&self, judge: &Judge, _: &Version, cores: &Candidates) -> FailingReleases {
        if !is_recorded(judge, self.apis[0].group()) {
            return FailingReleases::default();
        }
        let (_, newest) = self.older_and_newest();
        let broken = cores.with_facts(|core| serves_none_of(core, &self.apis));
        let doubtful = cores.with_facts(|core| serves_none_of(core, newest)).without(&broken);
        FailingReleases::at(Level::Error, broken).and(Level::Warning, doubtful)
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        let (member, core) = (breach.member, breach.other?);
        let going_by = member.going_by(member.candidate.registers_from);
        let uses = if self.watch.is_some() { "watches" } else { "uses" };
        let lacking = self.lacking(breach.level);
        let hope = if breach.level == Level::Error {
            String::new()
        } else {
            let (older, _) = self.older_and_newest();
            format!("; it also registers {}, which may be enough", prose::list(older, "and"))
        };
        let notice = breach.says(format!("{uses} the API {lacking}{going_by}, which {core} does not serve{hope}"));
        Some(Notice { cause: common_cause(breach.set.judge, member, core), ..notice })
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let uses = claim.subject.with(("uses", "use"));
        claim.says(format!("{uses} the API {}", self.lacking(claim.level))).followed_by(claim.met_only_by("serves"))
    }

    fn matrix_reason(&self, level: Level, _: Option<&KubernetesVersion>) -> String {
        let rest = if level == Level::Error { "" } else { ", only an older version that is registered too" };
        format!("this core does not serve {}{rest}", self.lacking(level))
    }

    fn role_in_conflict(&self, _: &Judge, _: &[&Id]) -> ConflictRole {
        ConflictRole::about(Rank::Derived, self.apis.iter().map(|api| api.to_string() + " ").collect())
    }
}

/// What core serves is recorded for some groups only.
fn is_recorded(judge: &Judge, group: &str) -> bool {
    let releases = judge.core.into_iter().flat_map(Entry::releases);
    releases.rev().filter_map(Release::serves).flatten().any(|api| api.group() == group)
}

fn serves_none_of(core: &Candidate, apis: &[Api]) -> bool {
    core.serves().is_some_and(|served| !apis.iter().any(|api| served.contains(api)))
}

/// One message for all the APIs of `member` that `core` lacks, if there are several.
fn common_cause(judge: &Judge, member: &Member, core: &Member) -> Option<Sentence> {
    let newest = apis_by_group(&member.candidate).filter_map(<[Api]>::last).cloned();
    let watched = member.observed(DerivedFact::Watches).iter().filter_map(|watch| watch.value().parse().ok());
    let mut lacking: BTreeSet<Api> = newest.chain(watched).collect();
    lacking.retain(|api| is_recorded(judge, api.group()) && serves_none_of(&core.candidate, std::slice::from_ref(api)));
    if lacking.len() < 2 {
        return None;
    }
    let apis = prose::list(&lacking, "and");
    let going_by = member.going_by(member.candidate.registers_from);
    Some(format!("{member} uses the APIs {apis}{going_by}, which {core} does not serve").into())
}
