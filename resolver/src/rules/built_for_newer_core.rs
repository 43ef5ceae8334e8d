use super::{Category, Check, Definition, Description};
use crate::judge::{
    Breaches, Candidate, Candidates, Claim, Demand, Demands, Judge, Member, On, OnOthers, Rank, Source, Values,
};
use crate::{Code, Id, Level, Sentence, Series, Target, Version};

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
    if !candidates.entry.id().is_core() {
        demands.add_each(candidates, |it| judge.built_for(candidates.entry, it).map(BuiltFor));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct BuiltFor(Series);

impl Demand for BuiltFor {
    fn on(&self) -> On<'_> {
        On::Others(self)
    }

    fn source(&self, member: &Member) -> Source {
        member.source_of_build()
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Inferred, String::new())
    }
}

impl OnOthers for BuiltFor {
    fn target(&self) -> Target {
        Target::Entry(Id::core())
    }

    fn breaches(&self, judge: &Judge, _: &Version, cores: &Candidates) -> Breaches {
        let is_too_old = |core: &Candidate| judge.series_between(core.version.series(), self.0) > MAX_SERIES_AHEAD;
        // The older a core, the further behind it is, but across a major the count starts anew.
        let mut too_old = Values::default();
        for major in cores.majors() {
            too_old.add_candidates(major.start..major.start + cores[major].partition_point(is_too_old));
        }
        Breaches::at(Level::Warning, too_old)
    }

    fn describe(&self, judge: &Judge, member: &Member, core: &Member, _: Level) -> String {
        let (going_by, version) = (member.going_by(member.candidate.built_from), core.version());
        let ahead = judge.series_between(version.series(), self.0);
        format!("was built against {} {}{going_by}, which is {ahead} minors newer than {version}", core.id(), self.0)
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let least = claim
            .releases
            .iter()
            .filter_map(|it| claim.judge.built_for(claim.newest.entry, it))
            .min()
            .unwrap_or(self.0);
        let or_later = if claim.demands.len() > 1 { " or later" } else { "" };
        let too_old = match claim.target().and_then(|cores| cores.iter().next()) {
            Some(oldest) => format!("any core before {}", oldest.version),
            None => "any release of it".to_owned(),
        };
        let was = claim.subject.with(("was", "were"));
        claim
            .says(format!("{was} built against {} {least}{or_later}", Id::core()))
            .then(", too far ahead of ")
            .then(too_old)
    }

    fn cell(&self, _: Level) -> String {
        "it was built against a much newer core".to_owned()
    }
}
