use super::{Category, Check, Definition, Description};
use crate::judge::{
    Basis, Breach, Candidates, Claim, ConflictRole, Counterparts, Demand, Demands, HeadlinePart, Judge, Member, Notice,
    On, Outline, Rank, Relaxation, Set,
};
use crate::prose::{self, Predicate};
use crate::{Advice, Capability, Code, Entry, Fact, Id, Level, Request, Sentence, Target};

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

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let id = candidates.entry.id();
    // Core makes the demands of the request as a whole, since it is in every set.
    if id.is_core() {
        for demand in demands_of_request(judge.request) {
            demands.add(candidates.every(), demand);
        }
    }
    for (capability, holder) in judge.request.holders() {
        if holder == id {
            let unable = candidates.every().without(&judge.holding(candidates, capability));
            demands.add(unable, NamedHolderProvides { capability });
        }
    }
}

/// A set that is checked without its core has nobody to make the demands of the request.
fn on_set(set: &Set) -> Vec<Notice> {
    if set.core().is_some() || set.members.is_empty() {
        return Vec::new();
    }
    demands_of_request(set.judge.request).filter_map(|demand| demand.notice_if_unmet(set)).collect()
}

fn demands_of_request(request: &Request) -> impl Iterator<Item = SomethingProvides<'_>> {
    let asked_for = request.capabilities().map(|capability| SomethingProvides { capability, is_asked_for: true });
    let left_open = request.no_default().map(|capability| SomethingProvides { capability, is_asked_for: false });
    asked_for.chain(left_open)
}

struct SomethingProvides<'c> {
    capability: &'c Capability,
    /// If not, the request only leaves out the capability's default.
    is_asked_for: bool,
}

impl SomethingProvides<'_> {
    fn level(&self) -> Level {
        if self.is_asked_for { Level::Error } else { Level::Warning }
    }

    fn target(&self) -> Target {
        Target::Capability(self.capability.clone())
    }

    fn notice_if_unmet(&self, set: &Set) -> Option<Notice> {
        if set.members.iter().any(|member| set.judge.holds(member.entry, member.version(), self.capability)) {
            return None;
        }
        let could_provide = |member: &&Member| {
            let mut provided = member.entry.provided();
            provided.any(|(rule, job)| job == self.capability && rule.versions().contains(member.version()))
        };
        let hint = match set.members.iter().find(could_provide) {
            Some(able) => format!("; {} can, if you name it for that", able.id()),
            None => String::new(),
        };
        let message = format!("nothing in the set provides {}{hint}", self.capability);
        Some(Notice::new(self.level(), message).about([self.target()]))
    }
}

impl Demand for SomethingProvides<'_> {
    fn outline(&self) -> Outline<'_> {
        let holders = Counterparts {
            if_absent: Some(self.level()),
            // Leaving out a default is no call for another.
            may_be_added: self.is_asked_for,
            ..Counterparts::new(self.target())
        };
        Outline::new(On::Members(holders), Basis::Request)
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        self.notice_if_unmet(breach.set)
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let capability = self.capability;
        if !self.is_asked_for {
            return format!("You left out the default for {capability}, and named nothing to take its place").into();
        }
        let options = claim.options_in_words();
        let is_no_option = |id: &&Id| claim.options.iter().all(|option| option.id() != *id);
        let able = claim.judge.catalog.possible_holders(capability).map(Entry::id);
        let others = prose::list(able.filter(is_no_option), "or");
        let which = match (options.is_empty(), others.is_empty()) {
            (false, true) => format!("which can be {options}"),
            (true, true) => "of which no release can be chosen".to_owned(),
            (true, false) => format!("which {others} is only if you name it for that"),
            (false, false) => format!("which can be {options}, or {others} if you name it for that"),
        };
        format!("You asked for {}, {which}", prose::target(&self.target())).into()
    }

    fn role_in_conflict(&self, judge: &Judge, _: &[&Id]) -> ConflictRole {
        let capability = self.capability;
        let mut role = ConflictRole::about(Rank::Request, capability.to_string());
        role.relaxations.extend(judge.assignments(capability));
        if self.is_asked_for {
            role.headline = Some(HeadlinePart::Asked(prose::target(&self.target())));
            role.relaxations.push(Relaxation::DropCapability(capability.clone()));
        } else {
            let unmet = Sentence::new(format!("nothing provides {capability}, and "));
            role.headline = Some(HeadlinePart::Whole(unmet.advising(Advice::Strict).then(" allows no warning")));
            role.relaxations.push(Relaxation::KeepDefault(capability.clone()));
        }
        role
    }
}

/// The release can do the job that the request gives it.
struct NamedHolderProvides<'c> {
    capability: &'c Capability,
}

impl Demand for NamedHolderProvides<'_> {
    fn outline(&self) -> Outline<'_> {
        Outline::new(On::Release(Level::Error), Basis::Fact(Fact::Tag))
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        Some(breach.says(format!("is not known to provide {}", self.capability)))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let able = claim.judge.catalog.possible_holders(self.capability).map(Entry::id);
        let others = prose::list(able.filter(|&id| id != claim.newest.id()), "or");
        let hint = if others.is_empty() { String::new() } else { format!("; {others} can") };
        let unable = Predicate::negative("is not known to provide", "are not known to provide", "is known to provide");
        let fact = claim.says(format!("{} {}", claim.subject.with(unable), self.capability));
        fact.then(", which you named it for").then(hint)
    }

    fn role_in_conflict(&self, _: &Judge, parties: &[&Id]) -> ConflictRole {
        let capability = self.capability;
        ConflictRole {
            headline: Some(HeadlinePart::Predicate(format!("cannot be the provider of {capability}"))),
            relaxations: parties.iter().map(|&id| Relaxation::Unassign(capability.clone(), id.clone())).collect(),
            ..ConflictRole::about(Rank::Request, capability.to_string())
        }
    }
}
