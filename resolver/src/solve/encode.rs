use std::collections::BTreeMap;

use super::packages::packages;
use super::{ABSENT, Clause, Package, Role, Steering, Term, Then, Values, Why};
use crate::judge::{Demand, Judge, Member};
use crate::request::Mode;
use crate::{Catalog, Id, Level, ProviderType, Request, Target};

/// A request and the rules that bear on it, as clauses.
pub(crate) struct Problem<'c> {
    pub(crate) judge: Judge<'c>,
    /// In the order of preference.
    pub(crate) packages: Vec<Package<'c>>,
    pub(crate) clauses: Vec<Clause<'c>>,
    /// For an upgrade: clauses whose `when` is about the set before a step, and whose `then` about core after it.
    pub(crate) before_raising: Vec<Clause<'c>>,
    positions: BTreeMap<&'c Id, usize>,
}

impl<'c> Problem<'c> {
    pub(crate) fn new(catalog: &'c Catalog, request: &'c Request, mode: Mode, steering: &Steering) -> Self {
        let judge = Judge::new(catalog, request);
        let packages = packages(&judge, mode, steering);
        let positions = packages.iter().enumerate().map(|(position, package)| (package.id(), position)).collect();
        let mut problem = Self { judge, packages, clauses: Vec::new(), before_raising: Vec::new(), positions };
        let mut clauses = problem.request_clauses(mode);
        for (follower, leader) in &steering.tied {
            let pair = problem.position(follower).zip(problem.position(leader));
            clauses.extend(pair.map(|(follower, leader)| problem.same_version(follower, leader, Why::Supposed)));
        }
        let (raised, mut before_raising) = (problem.raised_kubernetes(mode), Vec::new());
        for (owner, package) in problem.packages.iter().enumerate() {
            for (demand, by) in problem.judge.demands(package.entry, &package.candidates) {
                let when = Term { package: owner, values: Values::of_candidates(by.iter().copied()) };
                if let Some(Target::Kubernetes(cluster)) = demand.target() {
                    let [within, across] = problem.kubernetes_clauses(&when, demand, cluster, &raised);
                    clauses.extend(within);
                    before_raising.extend(across);
                } else if mode == Mode::Upgrade || !problem.is_met_in_step(package, demand, &by) {
                    problem.demand_clauses(&when, demand, &mut clauses);
                }
            }
        }
        (problem.clauses, problem.before_raising) = (clauses, before_raising);
        problem
    }

    pub(crate) fn position(&self, id: &Id) -> Option<usize> {
        self.positions.get(id).copied()
    }

    pub(crate) fn core(&self) -> Option<usize> {
        self.position(&Id::core())
    }

    /// The providers of an assignment, sorted by id.
    pub(crate) fn members(&self, assignment: &[usize]) -> Vec<Member<'c>> {
        let member = |&position: &usize| {
            let package = &self.packages[position];
            Some(Member { entry: package.entry, candidate: package.candidate(assignment[position])?.clone() })
        };
        self.positions.values().filter_map(member).collect()
    }

    fn request_clauses(&self, mode: Mode) -> Vec<Clause<'c>> {
        let request = self.judge.request;
        let mut clauses = Vec::new();
        for (position, package) in self.packages.iter().enumerate() {
            let provider_type = package.id().provider_type();
            let opted_out = provider_type.filter(|kind| request.opted_out.contains(kind));
            let always = |values, why| Some(Clause::always(position, values, why));
            clauses.extend(match (package.role, request.provider(package.id()), opted_out) {
                (_, Some(spec), _) => always(package.matching(spec), Why::Requested),
                (Role::Named, ..) => always(package.present(), Why::Requested),
                (Role::Core, ..) => always(package.present(), Why::Core),
                (Role::Default, ..) => provider_type.map(|kind| self.default_clause(kind)),
                _ if mode == Mode::Check => always(Values::only(ABSENT), Why::NotGiven),
                (_, _, Some(kind)) => always(Values::only(ABSENT), Why::OptedOut(kind)),
                _ => None,
            });
            if mode == Mode::Resolve {
                clauses.extend(self.bundled_clauses(position));
            }
            let leader = self.core().filter(|_| package.follows_core);
            clauses.extend(leader.map(|core| self.same_version(position, core, Why::FollowsCore)));
        }
        clauses
    }

    fn same_version(&self, follower: usize, leader: usize, why: Why<'c>) -> Clause<'c> {
        let when = Some(Term { package: follower, values: self.packages[follower].present() });
        Clause { when, then: Then::SameVersion(leader), why, level: Level::Error }
    }

    /// An add-on that comes with a provider is there, unless it is left out or another does its job.
    fn bundled_clauses(&self, position: usize) -> impl Iterator<Item = Clause<'c>> {
        let entry = self.packages[position].entry;
        let bundling = entry.bundling().filter(|_| entry.is_default() && self.packages[position].role != Role::Named);
        bundling.into_iter().flat_map(move |(_, it)| entry.provided().map(move |(_, job)| (it, job))).filter_map(
            move |(bundling, job)| {
                if self.judge.request.no_default.contains(job) {
                    return Some(Clause::always(position, Values::only(ABSENT), Why::NoDefault(job)));
                }
                let provider = self.position(&bundling.provider)?;
                let holding = |package: usize| {
                    let it = &self.packages[package];
                    let values = it.those(|candidate| self.judge.holds(it.entry, &candidate.version, job));
                    (!values.is_empty()).then_some(Term { package, values })
                };
                let own = Term { package: position, values: self.packages[position].present() };
                let others = (0..self.packages.len()).filter(|&it| it != position).filter_map(holding);
                Some(Clause {
                    when: Some(Term { package: provider, values: self.packages[provider].present() }),
                    then: Then::AnyOf(std::iter::once(own).chain(others).collect()),
                    why: Why::Bundled(job),
                    level: Level::Error,
                })
            },
        )
    }

    /// Some provider of the type is present. Only the default may be so without being required.
    fn default_clause(&self, provider_type: ProviderType) -> Clause<'c> {
        let of_type = self.packages.iter().enumerate().filter(|(_, it)| it.id().provider_type() == Some(provider_type));
        let terms = of_type.map(|(package, it)| Term { package, values: it.present() }).collect();
        Clause { when: None, then: Then::AnyOf(terms), why: Why::Default(provider_type), level: Level::Error }
    }

    /// Whether `package` follows core, and core meets `demand` at each of the versions that make it. No other
    /// pairing can arise, so the demand needs no clause. This spares half the clauses of a typical request.
    fn is_met_in_step(&self, package: &Package, demand: Demand, by: &[usize]) -> bool {
        let Some(core) = self.core().filter(|_| package.follows_core) else {
            return false;
        };
        // The two have the same list of candidates.
        let mut cores = by.iter().map(|&position| &self.packages[core].candidates[position]);
        demand.target() == Some(Target::Entry(Id::core()))
            && cores.all(|core| self.judge.breach(demand, &core.version, core).is_none())
    }

    fn demand_clauses(&self, when: &Term, demand: Demand<'c>, clauses: &mut Vec<Clause<'c>>) {
        let mut push = |then, why, level| {
            if level > Level::Note {
                clauses.push(Clause { when: Some(when.clone()), then, why, level });
            }
        };
        let never = || Then::AnyOf(Vec::new());
        let target = match demand.target() {
            None => return push(never(), Why::Demand(demand), demand.breach_by_itself()),
            // A set that is checked without its core still has one.
            Some(Target::Entry(id)) if id.is_core() && self.core().is_none() => return,
            Some(target) if self.judge.is_out_of_sight(&target) && demand.breach_by_absence().is_some() => return,
            Some(target) => target,
        };

        let positions = match &target {
            Target::Entry(id) => self.position(id).map_or(0..0, |position| position..position + 1),
            _ => 0..self.packages.len(),
        };
        // Unless it asks for the same version, a demand is the same whichever of its releases makes it.
        let Some(own) = when.values.last().and_then(|value| self.packages[when.package].candidate(value)) else {
            return;
        };
        let mut meeting = Vec::new();
        for position in positions.filter(|&position| position != when.package) {
            let other = &self.packages[position];
            let targeted = match target {
                Target::Entry(_) => other.present(),
                _ => other.those(|candidate| self.judge.is_target(&target, other.entry, &candidate.version)),
            };
            if let Some(rule) = demand.rule().filter(|_| demand.is_same_version() && !targeted.is_empty()) {
                push(Then::SameVersion(position), Why::Demand(demand), rule.level());
                meeting.push(Term { package: position, values: targeted });
                continue;
            }
            let breaches: Vec<Option<Level>> = (other.candidates.iter().enumerate())
                .map(|(at, candidate)| {
                    self.judge.breach(demand, &own.version, candidate).filter(|_| targeted.has(at + 1))
                })
                .collect();
            let breaching =
                |level| Values::of_candidates((0..breaches.len()).filter(|&at| breaches[at] >= Some(level)));
            if demand.breach_by_absence().is_some() {
                let values = targeted.without(&breaching(Level::Note));
                meeting.extend((!targeted.is_empty()).then_some(Term { package: position, values }));
                continue;
            }
            for level in [Level::Error, Level::Warning].into_iter().filter(|&level| breaches.contains(&Some(level))) {
                let values = other.present().without(&breaching(level)).or(&Values::only(ABSENT));
                push(Then::AnyOf(vec![Term { package: position, values }]), Why::Demand(demand), level);
            }
        }
        if let Some(level) = demand.breach_by_absence() {
            push(Then::AnyOf(meeting), Why::Demand(demand), level);
        }
    }
}
