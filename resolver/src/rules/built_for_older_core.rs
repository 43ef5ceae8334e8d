use std::cell::OnceCell;
use std::rc::Rc;

use super::{Category, Check, Definition, Description};
use crate::judge::{
    Breaches, Candidates, Claim, Demand, Demands, Judge, Member, On, OnOthers, Rank, Source, Tests, Values,
};
use crate::{Catalog, Code, Entry, Id, Level, Sentence, Series, Target, Version};

pub(super) const RULE: Definition = Definition {
    code: Code::BuiltForOlderCore,
    name: "built-for-older-core",
    description: Description {
        summary: "A provider should be built against a core at most three minors older than yours, or be tested on \
            yours.",
        checks: "The version of Cluster API in the provider's `go.mod` is compared with the core of the set. A gap of \
            four minors or more is reported, unless someone is known to test the pairing.",
        why: "Few pairings that are known to work are so far apart. Only the contract speaks for this one.",
        example: "A provider was built against cluster-api v1.4, and the cluster runs v1.10.",
        cure: "Take a newer release of the provider or an older core, or try the pairing on a spare cluster first.",
        levels: "note; a defect from six minors",
        category: Category::ReleaseFiles,
    },
    check: Check { demands, are_defects: true, ..Check::NONE },
};

const NOTE_FROM: usize = 4;
const DEFECT_FROM: usize = 6;

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let entry = candidates.entry;
    if entry.id().is_core() || entry.id().provider_type().is_none() {
        return;
    }
    let tests = Rc::new(OnceCell::new());
    let built = candidates.runs().filter_map(|(it, run)| Some((it.version.series(), judge.built_for(entry, it)?, run)));
    for runs in built.collect::<Vec<_>>().chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        let by = Values::of_candidates(runs.iter().flat_map(|(.., run)| run.clone()));
        demands.add(
            by,
            NotLeftBehind {
                built: runs[0].1,
                of: (judge.catalog, entry, candidates.only_series()),
                tests: Rc::clone(&tests),
            },
        );
    }
}

/// The demand of one series, or of those of its releases that were built against the same core.
struct NotLeftBehind<'c> {
    built: Series,
    /// What the tests are found from, which few sets are far enough apart to need.
    of: (&'c Catalog, &'c Entry, Option<Series>),
    tests: Rc<OnceCell<Tests<'c>>>,
}

impl Demand for NotLeftBehind<'_> {
    fn on(&self) -> On<'_> {
        On::Others(self)
    }

    fn source(&self, member: &Member) -> Source {
        member.source_of_build()
    }

    fn is_defect(&self) -> bool {
        true
    }

    fn workaround(&self, _: &Member) -> Option<String> {
        Some("try the pairing on a spare cluster first, or take an older core".to_owned())
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Inferred, String::new())
    }
}

impl OnOthers for NotLeftBehind<'_> {
    fn target(&self) -> Target {
        Target::Entry(Id::core())
    }

    fn breaches(&self, judge: &Judge, own: &Version, cores: &Candidates) -> Breaches {
        let tests = || self.tests.get_or_init(|| Tests::of(self.of.0, self.of.1, self.of.2));
        let behind_by = |minors| {
            cores.with_facts(|core| {
                let core = core.version.series();
                judge.series_between(self.built, core) >= minors && !tests().has(own.series(), core)
            })
        };
        let defect = behind_by(DEFECT_FROM);
        Breaches::at(Level::Warning, defect.clone()).and(Level::Note, behind_by(NOTE_FROM).without(&defect))
    }

    fn describe(&self, judge: &Judge, member: &Member, core: &Member, _: Level) -> String {
        let (going_by, version) = (member.going_by(member.candidate.built_from), core.version());
        let behind = judge.series_between(self.built, version.series());
        format!(
            "was built against {} {}{going_by}, {behind} minors older than {version}, and is not known to be tested with it",
            core.id(),
            self.built
        )
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let newest = claim.judge.built_for(claim.newest.entry, &claim.newest.candidate).unwrap_or(self.built);
        let or_earlier = if claim.demands.len() > 1 { " or earlier" } else { "" };
        let too_new = match claim.target().and_then(|cores| cores.iter().next_back()) {
            Some(last) => format!("any core after {}", last.version),
            None => "any release of it".to_owned(),
        };
        let was = claim.subject.with(("was", "were"));
        claim
            .says(format!("{was} built against {} {newest}{or_earlier}", Id::core()))
            .then(", too far behind ")
            .then(too_new)
    }

    fn cell(&self, _: Level) -> String {
        "it was built against a much older core".to_owned()
    }
}
