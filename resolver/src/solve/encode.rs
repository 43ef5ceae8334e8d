use pubgrub::VersionSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::listing::{Limit, Listed};
use super::packages::packages;
use super::{ABSENT, Clause, Package, Role, Steering, Term, Terms, Then, Values, Why};
use crate::judge::{Breaches, Demand, Judge, Member};
use crate::request::Mode;
use crate::{Api, Catalog, Contract, Id, Level, ProviderType, Request, Series, Target};

/// A request and the rules that bear on it, as clauses.
pub(crate) struct Problem<'c> {
    pub(crate) judge: Judge<'c>,
    /// In the order of preference.
    pub(crate) packages: Vec<Package<'c>>,
    pub(crate) clauses: Vec<Clause<'c>>,
    /// For an upgrade: clauses whose `when` is about the set before a step, and whose `then` about core after it.
    pub(crate) before_raising: Vec<Clause<'c>>,
    /// The owners and twins of "same version" clauses that have one and the same list of versions.
    pub(super) aligned: FxHashSet<(usize, usize)>,
    positions: FxHashMap<&'c Id, usize>,
    core: Option<usize>,
}

impl<'c> Problem<'c> {
    pub(crate) fn new(catalog: &'c Catalog, request: &'c Request, mode: Mode) -> Self {
        Self::encode(Judge::new(catalog, request), mode, &Steering::default(), None)
    }

    /// The problem of a request that differs a little from this one's.
    pub(crate) fn varied<'r>(&self, request: &'r Request, mode: Mode, steering: &Steering) -> Problem<'r>
    where
        'c: 'r,
    {
        Problem::encode(Judge::new(self.judge.catalog, request), mode, steering, Some(self))
    }

    fn encode(judge: Judge<'c>, mode: Mode, steering: &Steering, earlier: Option<&Self>) -> Self {
        let packages = packages(&judge, mode, steering, earlier);
        let positions = packages.iter().enumerate().map(|(position, package)| (package.id(), position)).collect();
        let core = packages.iter().position(|package| package.id().is_core());
        let mut problem = Self {
            judge,
            packages,
            clauses: Vec::new(),
            before_raising: Vec::new(),
            aligned: FxHashSet::default(),
            positions,
            core,
        };
        let mut clauses = problem.request_clauses(mode);
        for (follower, leader) in &steering.tied {
            let pair = problem.position(follower).zip(problem.position(leader));
            clauses.extend(pair.map(|(follower, leader)| problem.same_version(follower, leader, Why::Supposed)));
        }
        let (raised, mut before_raising) = (problem.raised_kubernetes(mode), Vec::new());
        let mut on_core = OnCore::default();
        for (owner, package) in problem.packages.iter().enumerate() {
            problem.clauses_on_core(owner, mode, &mut on_core, &mut clauses);
            let standing = &package.candidates.on_others;
            let further = problem.judge.further_demands(package.entry, &package.candidates, standing);
            for &(demand, ref values) in standing.iter().chain(&further) {
                let when = || Term { package: owner, values: values.clone() };
                if let Some(cluster) = demand.cluster() {
                    if problem.judge.is_given(cluster) {
                        problem.kubernetes_clauses(
                            &when(),
                            demand,
                            cluster,
                            &raised,
                            [&mut clauses, &mut before_raising],
                        );
                    }
                    continue;
                }
                let when = when();
                match demand.target() {
                    Some(target) => problem.demand_clauses(&when, demand, &target, mode, &mut on_core, &mut clauses),
                    None => clauses.extend(Clause::of_demand(
                        &when,
                        demand,
                        Then::AnyOf(Terms::new()),
                        demand.breach_by_itself(),
                    )),
                }
            }
        }
        let twins = clauses.iter().filter(|it| matches!(it.then, Then::SameVersion(_)));
        let mut aligned: FxHashSet<_> = twins.filter_map(|it| it.owner().zip(it.targets().next())).collect();
        aligned.retain(|&(owner, twin)| {
            let [a, b] = [owner, twin].map(|it| &problem.packages[it]);
            let has_cores = |it: &Package| mode != Mode::Upgrade && (it.follows_core || it.id().is_core());
            (has_cores(a) && has_cores(b))
                || a.candidates.iter().map(|it| &it.version).eq(b.candidates.iter().map(|it| &it.version))
        });
        problem.aligned = aligned;
        (problem.clauses, problem.before_raising) = (clauses, before_raising);
        problem
    }

    pub(crate) fn position(&self, id: &Id) -> Option<usize> {
        self.positions.get(id).copied()
    }

    pub(crate) fn core(&self) -> Option<usize> {
        self.core
    }

    /// The providers of an assignment, sorted by id.
    pub(crate) fn members(&self, assignment: &[usize]) -> Vec<Member<'c>> {
        let member = |(package, &value): (&Package<'c>, &usize)| {
            Some(Member { entry: package.entry, candidate: package.candidate(value)?.clone() })
        };
        let mut set: Vec<Member> = self.packages.iter().zip(assignment).filter_map(member).collect();
        set.sort_unstable_by_key(|member| member.entry.id());
        set
    }

    fn request_clauses(&self, mode: Mode) -> Vec<Clause<'c>> {
        let request = self.judge.request;
        let mut clauses = Vec::with_capacity(32 * self.packages.len());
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
                    let values = self.judge.holding(it.entry, &it.candidates, job);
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

    fn clauses_on_core(&self, owner: usize, mode: Mode, on_core: &mut OnCore<'c>, clauses: &mut Vec<Clause<'c>>) {
        // A set that is checked without its core still has one.
        let Some(core) = self.core else { return };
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

    fn demand_clauses(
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
            Target::Entry(id) => {
                (if is_on_core { self.core } else { self.position(id) }).map_or(0..0, |position| position..position + 1)
            }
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
                let values =
                    other.present().or(&Values::only(ABSENT)).without(&breaches.at_least(level).and(&targeted));
                push(Then::AnyOf([Term { package: position, values }].into()), level);
            }
        }
        if let Some(level) = absence {
            push(Then::AnyOf(meeting), level);
        }
    }
}

/// The releases of core that fail each derived demand, which most providers have in common.
type OnCore<'c> = FxHashMap<Derived<'c>, Breaches>;

#[derive(PartialEq, Eq, Hash)]
enum Derived<'c> {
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
