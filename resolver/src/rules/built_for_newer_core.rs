use super::{Category, Check, Definition, Description};
use crate::judge::{
    Basis, Breach, Candidate, Candidates, Claim, ConflictRole, Demand, Demands, FailingReleases, Judge, Notice, On,
    Outline, Rank, Values,
};
use crate::{Code, Id, KubernetesVersion, Level, Sentence, Series, Version};

pub(super) const RULE: Definition = Definition {
    code: Code::BuiltForNewerCore,
    name: "built-for-newer-core",
    description: Description {
        summary: "A provider should be built against a core at most three minors newer than yours.",
        checks: "The version of Cluster API in the provider's `go.mod` is compared with the core of the set. It may be \
            up to three minors newer. No set that is known to work exceeds that.",
        why: "A provider that was built against a much newer core may use fields that your core lacks.",
        example: "A provider was built against cluster-api v1.10, and the cluster runs v1.6.",
        cure: "Upgrade core, or take an older release of the provider.",
        levels: "warning",
        category: Category::ReleaseFiles,
    },
    check: Check { demands, ..Check::NONE },
};

/// No set that is known to work has a provider further ahead of its core.
const MAX_SERIES_AHEAD: usize = 3;

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let entry = candidates.entry;
    if !entry.id().is_core() {
        demands
            .add_each(candidates, |candidate| Some(CoreIsNewEnough { built_for: judge.built_for(entry, candidate)? }));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct CoreIsNewEnough {
    built_for: Series,
}

impl Demand for CoreIsNewEnough {
    fn outline(&self) -> Outline<'_> {
        Outline::new(On::core(), Basis::BuiltAgainst)
    }

    fn failing_releases(&self, judge: &Judge, _: &Version, cores: &Candidates) -> FailingReleases {
        let is_too_old =
            |core: &Candidate| judge.series_between(core.version.series(), self.built_for) > MAX_SERIES_AHEAD;
        // The older a core, the further behind it is, but across a major the count starts anew.
        let mut too_old = Values::default();
        for major in cores.majors() {
            let count = cores[major.clone()].partition_point(is_too_old);
            too_old.add_candidates(major.start..major.start + count);
        }
        FailingReleases::at(Level::Warning, too_old)
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        let core = breach.other?;
        let going_by = breach.member.going_by(breach.member.candidate.built_from);
        let ahead = breach.set.judge.series_between(core.version().series(), self.built_for);
        Some(breach.says(format!(
            "was built against {} {}{going_by}, which is {ahead} minors newer than {}",
            core.id(),
            self.built_for,
            core.version()
        )))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let built_for = |release| claim.judge.built_for(claim.newest.entry, release);
        let oldest_built_for = claim.releases.iter().filter_map(built_for).min().unwrap_or(self.built_for);
        let or_later = if claim.demands.len() > 1 { " or later" } else { "" };
        let too_old = match claim.target().and_then(|cores| cores.iter().next()) {
            Some(oldest) => format!("any core before {}", oldest.version),
            None => "any release of it".to_owned(),
        };
        let was = claim.subject.with(("was", "were"));
        let fact = claim.says(format!("{was} built against {} {oldest_built_for}{or_later}", Id::core()));
        fact.then(format!(", too far ahead of {too_old}"))
    }

    fn matrix_reason(&self, _: Level, _: Option<&KubernetesVersion>) -> String {
        "it was built against a much newer core".to_owned()
    }

    fn role_in_conflict(&self, _: &Judge, _: &[&Id]) -> ConflictRole {
        ConflictRole::ranked(Rank::Inferred)
    }
}
