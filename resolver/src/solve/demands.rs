//! Clauses for what a release demands of other packages.

use std::ops::Range;

use pubgrub::VersionSet;

use super::{ABSENT, Clause, Problem, Term, Terms, Then, Values};
use crate::judge::Counterparts;
use crate::request::Mode;
use crate::rules::CodedDemand;
use crate::{Level, Target};

impl<'c> Problem<'c> {
    /// Adds the clauses for a demand that the releases in `when` make on `counterparts`.
    pub(super) fn add_member_clauses(
        &self,
        when: &Term,
        demand: &CodedDemand<'c>,
        counterparts: &Counterparts,
        mode: Mode,
        clauses: &mut Vec<Clause<'c>>,
    ) {
        let target = &counterparts.target;
        // A set that is checked without its core still has one.
        if counterparts.is_core() && self.core().is_none() {
            return;
        }
        if counterparts.if_absent.is_some() && self.judge.is_out_of_sight(target) {
            return;
        }
        let owner = &self.packages[when.package];
        // Unless it asks for the same version, a demand is the same whichever of its releases makes it.
        let Some(newest) = when.values.last().and_then(|value| owner.candidate(value)) else { return };
        // A follower has core's list of candidates, and no pairing can arise but that of equal values. Leaving out
        // what those all meet spares half the clauses of a typical request.
        let moves_with_target = counterparts.is_core() && owner.follows_core && mode != Mode::Upgrade;

        let mut add_clause = |then, level| clauses.extend(Clause::of_demand(when, demand, then, level));
        let mut ways_to_meet = Terms::new();
        for position in self.possible_targets(target) {
            if position == when.package {
                continue;
            }
            let other = &self.packages[position];
            let targeted = match target {
                Target::Capability(capability) => self.judge.holding(&other.candidates, capability),
                _ if self.judge.is_target(target, other.entry, &newest.version) => other.present(),
                _ => Values::default(),
            };
            if targeted.is_empty() {
                continue;
            }
            if let Some(level) = counterparts.if_other_version {
                if moves_with_target {
                    return;
                }
                add_clause(Then::SameVersion(position), level);
                ways_to_meet.push(Term { package: position, values: targeted });
                continue;
            }
            let failing = demand.failing_releases(&self.judge, &newest.version, &other.candidates);
            if moves_with_target && failing.at_least(Level::Note).is_disjoint(&when.values) {
                return;
            }
            if counterparts.if_absent.is_some() {
                ways_to_meet.push(Term { package: position, values: targeted.without(&failing.at_least(Level::Note)) });
                continue;
            }
            for (level, failing_at_level) in failing.iter() {
                if !failing_at_level.is_disjoint(&targeted) {
                    let ruled_out = failing.at_least(level).and(&targeted);
                    let values = other.present().with(ABSENT).without(&ruled_out);
                    add_clause(Then::AnyOf([Term { package: position, values }].into()), level);
                }
            }
        }
        if let Some(level) = counterparts.if_absent {
            add_clause(Then::AnyOf(ways_to_meet), level);
        }
    }

    /// The positions of the packages that `target` may name.
    fn possible_targets(&self, target: &Target) -> Range<usize> {
        match target {
            Target::Entry(id) => self.position(id).map_or(0..0, |position| position..position + 1),
            Target::Type(_) | Target::Capability(_) | Target::Kubernetes(_) => 0..self.packages.len(),
        }
    }
}
