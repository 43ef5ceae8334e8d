//! Clauses for what a release demands of other packages.

use pubgrub::VersionSet;
use rustc_hash::FxHashMap;

use super::listing::{Limit, Listed};
use super::{ABSENT, Clause, Problem, Term, Terms, Then, Values, Why};
use crate::judge::{Breaches, Demand};
use crate::request::Mode;
use crate::{Api, Contract, Id, Level, Series, Target};

impl<'c> Problem<'c> {
    pub(super) fn clauses_on_core(
        &self,
        owner: usize,
        mode: Mode,
        on_core: &mut OnCore<'c>,
        clauses: &mut Vec<Clause<'c>>,
    ) {
        // A set that is checked without its core still has one.
        let Some(core) = self.core() else { return };
        let listing = &self.packages[owner].candidates;
        let when = |values: &Values| Term { package: owner, values: values.clone() };
        let mut work_out = || {
            let (mut limits, mut found) = (Vec::new(), Vec::new());
            for (position, (demand, values)) in listing.on_core.iter().enumerate() {
                self.demand_clauses(&when(values), *demand, &Target::Entry(Id::core()), mode, on_core, &mut found);
                limits.extend(found.drain(..).map(|it| Limit { demand: position, then: it.then, level: it.level }));
            }
            limits
        };
        let limits = match (listing, &self.packages[core].candidates) {
            (Listed::Usual(_), Listed::Usual(_)) => listing.limits.get_or_init(work_out),
            _ => &work_out(),
        };
        clauses.extend(limits.iter().map(|limit| {
            let (demand, values) = &listing.on_core[limit.demand];
            Clause {
                when: Some(when(values)),
                then: limit.then.moved_to(core),
                why: Why::Demand(*demand),
                level: limit.level,
            }
        }));
    }

    pub(super) fn demand_clauses(
        &self,
        when: &Term,
        demand: Demand<'c>,
        target: &Target,
        mode: Mode,
        on_core: &mut OnCore<'c>,
        clauses: &mut Vec<Clause<'c>>,
    ) {
        let (package, absence) = (&self.packages[when.package], demand.breach_by_absence());
        let is_on_core = matches!(target, Target::Entry(id) if id.is_core());
        let positions = match target {
            _ if absence.is_some() && self.judge.is_out_of_sight(target) => return,
            Target::Entry(id) => (if is_on_core { self.core() } else { self.position(id) })
                .map_or(0..0, |position| position..position + 1),
            _ => 0..self.packages.len(),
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
            let targeted = match target {
                Target::Capability(capability) => self.judge.holding(other.entry, &other.candidates, capability),
                _ if self.judge.is_target(target, other.entry, &own.version) => other.present(),
                _ => Values::default(),
            };
            if targeted.is_empty() {
                continue;
            }
            if let Some(rule) = demand.rule().filter(|_| demand.is_same_version()) {
                if is_in_step {
                    return;
                }
                push(Then::SameVersion(position), rule.level());
                meeting.push(Term { package: position, values: targeted });
                continue;
            }
            let find = || self.judge.breaches(demand, &own.version, &other.candidates);
            let breaches = match Derived::of(demand) {
                Some(key) => &*on_core.entry(key).or_insert_with(find),
                None => &find(),
            };
            if is_in_step && breaches.at_least(Level::Note).is_disjoint(&when.values) {
                return;
            } else if absence.is_some() {
                meeting.push(Term { package: position, values: targeted.without(&breaches.at_least(Level::Note)) });
                continue;
            }
            for level in
                [Level::Error, Level::Warning].into_iter().filter(|&it| !breaches.exactly(it).is_disjoint(&targeted))
            {
                let values = other.present().with(ABSENT).without(&breaches.at_least(level).and(&targeted));
                push(Then::AnyOf([Term { package: position, values }].into()), level);
            }
        }
        if let Some(level) = absence {
            push(Then::AnyOf(meeting), level);
        }
    }
}

/// The releases of core that fail each derived demand, which most providers have in common.
pub(super) type OnCore<'c> = FxHashMap<Derived<'c>, Breaches>;

#[derive(PartialEq, Eq, Hash)]
pub(super) enum Derived<'c> {
    Contract(&'c Contract),
    Api(&'c [Api]),
    BuiltFor(Series),
}

impl<'c> Derived<'c> {
    fn of(demand: Demand<'c>) -> Option<Self> {
        match demand {
            Demand::Contract(contract) => Some(Self::Contract(contract)),
            Demand::Api(apis) => Some(Self::Api(apis)),
            Demand::BuiltFor(series) => Some(Self::BuiltFor(series)),
            _ => None,
        }
    }
}
