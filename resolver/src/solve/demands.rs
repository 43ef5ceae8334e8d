//! Clauses for what a release demands of other packages.

use pubgrub::VersionSet;

use super::{ABSENT, Clause, Problem, Term, Terms, Then, Values};
use crate::judge::OnOthers;
use crate::request::Mode;
use crate::rules::CodedDemand;
use crate::{Level, Target};

impl<'c> Problem<'c> {
    /// `on` is the part of `demand` that says what the others must be.
    pub(super) fn demand_clauses(
        &self,
        when: &Term,
        demand: &CodedDemand<'c>,
        on: &dyn OnOthers,
        mode: Mode,
        clauses: &mut Vec<Clause<'c>>,
    ) {
        let (package, target, absence) = (&self.packages[when.package], on.target(), on.absence());
        let is_on_core = matches!(&target, Target::Entry(id) if id.is_core());
        let positions = match &target {
            // A set that is checked without its core still has one.
            _ if is_on_core && self.core().is_none() => return,
            _ if absence.is_some() && self.judge.is_out_of_sight(&target) => return,
            Target::Entry(id) => self.position(id).map_or(0..0, |position| position..position + 1),
            Target::Type(_) | Target::Capability(_) | Target::Kubernetes(_) => 0..self.packages.len(),
        };
        // Unless it asks for the same version, a demand is the same whichever of its releases makes it.
        let Some(own) = when.values.last().and_then(|value| package.candidate(value)) else { return };
        // A follower has core's list of candidates, and no pairing can arise but that of equal values. Leaving out
        // what those all meet spares half the clauses of a typical request.
        let is_in_step = is_on_core && package.follows_core && mode != Mode::Upgrade;
        let mut push = |then, level| clauses.extend(Clause::of_demand(when, demand, then, level));
        let mut meeting = Terms::new();
        for position in positions.filter(|&position| position != when.package) {
            let other = &self.packages[position];
            let targeted = match &target {
                Target::Capability(capability) => self.judge.holding(&other.candidates, capability),
                _ if self.judge.is_target(&target, other.entry, &own.version) => other.present(),
                _ => Values::default(),
            };
            if targeted.is_empty() {
                continue;
            }
            if let Some(level) = on.same_version() {
                if is_in_step {
                    return;
                }
                push(Then::SameVersion(position), level);
                meeting.push(Term { package: position, values: targeted });
                continue;
            }
            let breaches = on.breaches(&self.judge, &own.version, &other.candidates);
            if is_in_step && breaches.at_least(Level::Note).is_disjoint(&when.values) {
                return;
            } else if absence.is_some() {
                meeting.push(Term { package: position, values: targeted.without(&breaches.at_least(Level::Note)) });
                continue;
            }
            for (level, _) in breaches.iter().filter(|(_, failing)| !failing.is_disjoint(&targeted)) {
                let values = other.present().with(ABSENT).without(&breaches.at_least(level).and(&targeted));
                push(Then::AnyOf([Term { package: position, values }].into()), level);
            }
        }
        if let Some(level) = absence {
            push(Then::AnyOf(meeting), level);
        }
    }
}
