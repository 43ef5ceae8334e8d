use super::{Category, Check, Definition, Description};
use crate::judge::{
    Breaches, Candidates, Claim, Demand, Demands, Judge, Member, Notice, On, OnItself, OnOthers, Party, Rank,
    Relaxation, Selection, Set, Source,
};
use crate::prose::{self, Predicate};
use crate::{Advice, Capability, Code, Entry, Fact, Id, Level, Request, Sentence, Target, Version};

pub(super) const RULE: Definition = Definition {
    code: Code::Capability,
    name: "capability",
    description: Description {
        summary: "Something must provide each capability that you ask for.",
        checks: "A capability is a job, such as `cni` or `ipam`. Something in the set must do each job that you ask \
            for, and an add-on that you name for a job must be able to do it.",
        why: "A cluster in which nothing does the job lacks that function.",
        example: "You leave out kube-proxy, and name nothing else for `service-proxy`.",
        cure: "Name an add-on or a provider that can do the job, or keep the default.",
        levels: "error; a warning where a default is left out with nothing in its place",
        category: Category::StatedRules,
    },
    check: Check { demands, on_set, ..Check::NONE },
};

fn wanted(request: &Request) -> impl Iterator<Item = Held<'_>> {
    let asked = request.capabilities().map(|it| Held(it, Level::Error));
    asked.chain(request.no_default().map(|it| Held(it, Level::Warning)))
}

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let id = candidates.entry.id();
    // Core makes the demands of the request as a whole, since it is in every set.
    wanted(judge.request).filter(|_| id.is_core()).for_each(|held| demands.add(candidates.every(), held));
    for (capability, _) in judge.request.holders().filter(|&(_, holder)| holder == id) {
        demands.add(candidates.every().without(&judge.holding(candidates, capability)), Provides(capability));
    }
}

/// A set that is checked without its core has nobody to make those demands.
fn on_set(set: &Set) -> Vec<Notice> {
    let is_judged = set.core().is_none() && !set.members.is_empty();
    wanted(set.judge.request).filter(|_| is_judged).filter_map(|held| held.notice(set)).collect()
}

/// Something holds the capability.
struct Held<'c>(&'c Capability, Level);

impl Held<'_> {
    fn is_asked_for(&self) -> bool {
        self.1 == Level::Error
    }

    fn notice(&self, set: &Set) -> Option<Notice> {
        if set.members.iter().any(|it| set.judge.holds(it.entry, it.version(), self.0)) {
            return None;
        }
        let can = |it: &&Member| {
            it.entry.provided().any(|(rule, job)| job == self.0 && rule.versions().contains(it.version()))
        };
        let able = set.members.iter().find(can).map(|it| format!("; {} can, if you name it for that", it.id()));
        let message = format!("nothing in the set provides {}{}", self.0, able.unwrap_or_default());
        Some(Notice::new(self.1, message).about([self.target()]))
    }
}

impl Demand for Held<'_> {
    fn on(&self) -> On<'_> {
        On::Others(self)
    }

    fn source(&self, _: &Member) -> Source {
        Source::Request
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Request, self.0.to_string())
    }

    fn party(&self) -> Option<Party> {
        let unheld = Sentence::new(format!("nothing provides {}, and ", self.0));
        Some(if self.is_asked_for() {
            Party::Asked(prose::target(&self.target()))
        } else {
            Party::Whole(unheld.advising(Advice::Strict).then(" allows no warning"))
        })
    }

    fn relaxations(&self, judge: &Judge, _: &[&Id]) -> Vec<Relaxation> {
        let own = if self.is_asked_for() { Relaxation::DropCapability } else { Relaxation::KeepDefault };
        judge.assignments(self.0).chain([own(self.0.clone())]).collect()
    }
}

impl OnOthers for Held<'_> {
    fn target(&self) -> Target {
        Target::Capability(self.0.clone())
    }

    fn breaches(&self, _: &Judge, _: &Version, _: &Candidates) -> Breaches {
        Breaches::default()
    }

    fn describe(&self, _: &Judge, _: &Member, _: &Member, level: Level) -> String {
        self.cell(level)
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        if !self.is_asked_for() {
            return format!("You left out the default for {}, and named nothing to take its place", self.0).into();
        }
        let options = prose::list(claim.options.iter().filter(|it| !it.values.is_empty()).map(Selection::object), "or");
        let able = claim.judge.catalog.possible_holders(self.0).map(Entry::id);
        let others = prose::list(able.filter(|&id| claim.options.iter().all(|it| it.id() != id)), "or");
        let which = match (options.is_empty(), others.is_empty()) {
            (false, true) => format!("which can be {options}"),
            (true, true) => "of which no release can be chosen".to_owned(),
            (true, false) => format!("which {others} is only if you name it for that"),
            (false, false) => format!("which can be {options}, or {others} if you name it for that"),
        };
        format!("You asked for {}, {which}", prose::target(&self.target())).into()
    }

    fn cell(&self, _: Level) -> String {
        format!("has nothing to provide {}", self.0)
    }

    fn absence(&self) -> Option<Level> {
        Some(self.1)
    }

    fn describe_absence(&self, set: &Set, _: &Member) -> Option<Notice> {
        self.notice(set)
    }

    /// Leaving out a default is no call for another.
    fn adds_target(&self) -> bool {
        self.is_asked_for()
    }
}

/// The release can do the job that the request gives it.
struct Provides<'c>(&'c Capability);

impl Demand for Provides<'_> {
    fn on(&self) -> On<'_> {
        On::Itself(self)
    }

    fn source(&self, member: &Member) -> Source {
        member.source(None, Fact::Tag)
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Request, self.0.to_string())
    }

    fn party(&self) -> Option<Party> {
        Some(Party::Predicate(format!("cannot be the provider of {}", self.0)))
    }

    fn relaxations(&self, _: &Judge, parties: &[&Id]) -> Vec<Relaxation> {
        parties.iter().map(|&id| Relaxation::Unassign(self.0.clone(), id.clone())).collect()
    }
}

impl OnItself for Provides<'_> {
    fn level(&self) -> Level {
        Level::Error
    }

    fn describe(&self, _: &Judge, _: &Member) -> String {
        format!("is not known to provide {}", self.0)
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let able = claim.judge.catalog.possible_holders(self.0).map(Entry::id).filter(|&id| id != claim.newest.id());
        let able = Some(prose::list(able, "or")).filter(|ids| !ids.is_empty()).map(|ids| format!("; {ids} can"));
        let unable = Predicate::negative("is not known to provide", "are not known to provide", "is known to provide");
        let fact = claim.says(format!("{} {}", claim.subject.with(unable), self.0));
        fact.then(", which you named it for").then(able.unwrap_or_default())
    }
}
