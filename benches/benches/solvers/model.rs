//! The rules of `docs/rules.md` as dependencies, for the peers.
//!
//! This shares no code with the resolver, so that equal verdicts mean something. It is as lazy as a peer lets it
//! be: a provider is listed when first mentioned, a release is read when first asked about, and each distinct
//! constraint is worked out once.
//!
//! It has no "one of these", which a required type or a rule on a capability needs. No problem reaches such a rule, and
//! the benchmark stops if one does.

use std::ops::Range;
use std::ptr;

use capisce_resolver::{
    Api, Assertion, Catalog, Cluster, Contract, Entry, Id, Level, Relation, Release, Request, Rule, Target, Verb,
    Version, VersionSpec,
};
use rustc_hash::FxHashMap;

pub(crate) struct Package<'c> {
    pub(crate) entry: &'c Entry,
    /// The positions in the entry of the releases that may be chosen, oldest first.
    pub(crate) candidates: Vec<usize>,
}

/// Some candidates of a package, as runs.
pub(crate) struct Allowed {
    pub(crate) package: usize,
    pub(crate) runs: Vec<Range<usize>>,
}

/// The position of an [`Allowed`], and whether the package must be present too.
pub(crate) type Need = (usize, bool);

#[derive(PartialEq, Eq, Hash)]
enum Key<'c> {
    Contract(&'c Contract),
    Api(&'c Api),
    BuiltFor(u32),
    Stated(*const Rule, usize),
    Ceiling(*const Rule),
    Exactly(usize, &'c Version),
}

pub(crate) struct Model<'c> {
    catalog: &'c Catalog,
    request: &'c Request,
    pub(crate) packages: Vec<Package<'c>>,
    pub(crate) sets: Vec<Allowed>,
    /// The packages that take core's version.
    followers: Vec<usize>,
    positions: FxHashMap<&'c Id, usize>,
    known: FxHashMap<Key<'c>, usize>,
}

const CORE: usize = 0;

fn binding(entry: &Entry) -> impl Iterator<Item = (&Rule, &Relation)> {
    entry.rules().iter().filter(|rule| rule.level() > Level::Note).filter_map(|rule| match rule.assertion() {
        Assertion::Relates(relation) => Some((rule, relation)),
        _ => None,
    })
}

/// A release's fact, or else that of the nearest earlier release that has one.
fn inherited<T: ?Sized>(entry: &Entry, position: usize, fact: fn(&Release) -> Option<&T>) -> Option<&T> {
    entry.releases()[..=position].iter().rev().find_map(fact)
}

fn accepts(relation: &Relation, version: &Version) -> bool {
    relation.range().is_some_and(|range| range.contains(version)) != (relation.verb() == Verb::Conflicts)
}

impl<'c> Model<'c> {
    /// The model, and what the request needs.
    pub(crate) fn new(catalog: &'c Catalog, request: &'c Request) -> (Self, Vec<Need>) {
        let (followers, positions, known) = Default::default();
        let mut model = Self { catalog, request, packages: Vec::new(), sets: Vec::new(), followers, positions, known };
        let core = Id::core();
        model.package(&core);
        let followers = request.providers().filter(|(id, _)| catalog.is_released_with_core(id));
        model.followers = followers.map(|(id, _)| model.package(id)).collect();
        let any = request.provider(&core).is_none().then_some((&core, &VersionSpec::Any));
        let needs =
            request.providers().filter(|(id, _)| !catalog.is_released_with_core(id)).chain(any).map(|(id, spec)| {
                let package = model.package(id);
                let latest = model.packages[package].entry.latest().map(Release::version);
                let set = model.add_set(package, |entry, at| match (spec, entry.releases()[at].version()) {
                    (VersionSpec::Range(range), version) => range.contains(version),
                    (VersionSpec::Exact(exact), version) => exact == version,
                    (VersionSpec::Latest, version) => Some(version) == latest,
                    _ => true,
                });
                (set, true)
            });
        let needs = needs.collect();
        (model, needs)
    }

    fn package(&mut self, id: &Id) -> usize {
        if let Some(&known) = self.positions.get(id) {
            return known;
        }
        let entry = self.catalog.get(id).expect("the problems name only what the catalog has");
        let has_stable = entry.latest().is_some_and(|latest| !latest.version().is_pre_release());
        let is_candidate = |it: &Release| {
            it.contract().is_some()
                && !(has_stable && it.version().is_pre_release())
                && entry.withdrawal(it.version()).is_none()
        };
        let candidates = (0..entry.releases().len()).filter(|&at| is_candidate(&entry.releases()[at])).collect();
        self.packages.push(Package { entry, candidates });
        self.positions.insert(entry.id(), self.packages.len() - 1);
        self.packages.len() - 1
    }

    fn add_set(&mut self, package: usize, is_in: impl Fn(&Entry, usize) -> bool) -> usize {
        let (it, mut runs) = (&self.packages[package], Vec::<Range<usize>>::new());
        for candidate in (0..it.candidates.len()).filter(|&candidate| is_in(it.entry, it.candidates[candidate])) {
            match runs.last_mut().filter(|run| run.end == candidate) {
                Some(run) => run.end += 1,
                None => runs.push(candidate..candidate + 1),
            }
        }
        self.sets.push(Allowed { package, runs });
        self.sets.len() - 1
    }

    fn set(&mut self, key: Key<'c>, add: impl FnOnce(&mut Self) -> usize) -> usize {
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let set = add(self);
        self.known.insert(key, set);
        set
    }

    fn exactly(&mut self, package: usize, version: &'c Version) -> usize {
        self.set(Key::Exactly(package, version), |model| {
            let it = &model.packages[package];
            let found = it.candidates.binary_search_by(|&at| it.entry.releases()[at].version().cmp(version));
            model.sets.push(Allowed { package, runs: found.map(|at| at..at + 1).into_iter().collect() });
            model.sets.len() - 1
        })
    }

    fn stated(&mut self, rule: &Rule, relation: &Relation, target: &Id, own: &'c Version) -> Need {
        let other = self.package(target);
        let set = match relation.range() {
            None => self.exactly(other, own),
            Some(_) => self.set(Key::Stated(ptr::from_ref(rule), other), |model| {
                model.add_set(other, |entry, at| accepts(relation, entry.releases()[at].version()))
            }),
        };
        (set, relation.verb() == Verb::Requires)
    }

    /// What one candidate needs; `None` if a Kubernetes version rules it out.
    pub(crate) fn needs(&mut self, package: usize, candidate: usize) -> Option<Vec<Need>> {
        let (entry, position) = (self.packages[package].entry, self.packages[package].candidates[candidate]);
        let version = entry.releases()[position].version();
        let kubernetes = self.request.kubernetes(Cluster::Management).next();
        let kubernetes = kubernetes.and_then(|it| Some(it.series().patch(it.patch()?)));
        let mut lacks_table = package == CORE && kubernetes.is_some();
        let mut needs = Vec::new();
        for (rule, relation) in binding(entry).filter(|(rule, _)| rule.versions().contains(version)) {
            match (relation.target(), &kubernetes) {
                (Target::Entry(id), _) => needs.push(self.stated(rule, relation, id, version)),
                (Target::Type(kind), _) if relation.verb() != Verb::Requires => {
                    let ids = self.catalog.ids().filter(|id| id.provider_type() == Some(*kind));
                    needs.extend(ids.map(|id| self.stated(rule, relation, id, version)));
                }
                (Target::Kubernetes(Cluster::Management), Some(given)) => {
                    accepts(relation, given).then_some(())?;
                    lacks_table &= relation.verb() != Verb::Supports;
                }
                (Target::Kubernetes(_), _) => {}
                // Leaving the rule out would give the peers an easier problem than ours.
                (other, _) => panic!("{} has a rule on {other}, and the peers' model has no alternatives", entry.id()),
            }
        }
        if package == CORE {
            // What follows core hangs from it, so that no peer has to try its versions one by one.
            for follower in self.followers.clone() {
                needs.push((self.exactly(follower, version), true));
            }
        } else if !self.followers.contains(&package) {
            needs.extend(self.of_core(entry, position).into_iter().map(|set| (set, false)));
        }
        // Of what is there anyway, "requires" says the same, and takes resolvo one clause in place of many.
        for (set, is_required) in &mut needs {
            let other = self.sets[*set].package;
            *is_required |= other == CORE || self.request.provider(self.packages[other].entry.id()).is_some();
        }
        (!lacks_table).then_some(needs)
    }

    fn of_core(&mut self, entry: &'c Entry, position: usize) -> Vec<usize> {
        let (release, core, mut sets) = (&entry.releases()[position], self.packages[CORE].entry, Vec::new());
        sets.extend(release.contract().map(|own| {
            self.set(Key::Contract(own), |model| {
                let admits = |rule: &&Rule| matches!(rule.assertion(), Assertion::Admits(all) if all.contains(own));
                let admitting: Vec<&Rule> = core.rules().iter().filter(admits).collect();
                model.add_set(CORE, |core, at| {
                    let it = &core.releases()[at];
                    it.contract() == Some(own) || admitting.iter().any(|rule| rule.versions().contains(it.version()))
                })
            })
        }));
        let groups = inherited(entry, position, Release::registers).unwrap_or_default();
        for newest in groups.chunk_by(|a, b| a.group() == b.group()).filter_map(<[Api]>::last) {
            let serves = |core: &Entry, at| inherited(core, at, Release::serves).is_none_or(|all| all.contains(newest));
            sets.push(self.set(Key::Api(newest), |model| model.add_set(CORE, serves)));
        }
        // Core has had one major since v1.0, which followed v0.4.
        let rank = |it: &Version| it.series().minor() + 5 * it.series().major();
        if let Some(built) = inherited(entry, position, Release::built_against).map(rank) {
            let is_near = |core: &Entry, at: usize| {
                (built.saturating_sub(3)..built + 6).contains(&rank(core.releases()[at].version()))
            };
            sets.push(self.set(Key::BuiltFor(built), |model| model.add_set(CORE, is_near)));
        }
        let far = Version::new(999, 0, 0);
        let is_ceiling = |it: &Relation| {
            matches!(it.target(), Target::Entry(id) if id.is_core()) && it.range().is_some() && !accepts(it, &far)
        };
        let ceilings = || binding(entry).filter(|(_, relation)| is_ceiling(relation));
        if !ceilings().any(|(rule, _)| rule.versions().contains(release.version())) {
            let newer = &entry.releases()[position + 1..];
            for (rule, relation) in
                ceilings().filter(|(rule, _)| newer.iter().any(|it| rule.versions().contains(it.version())))
            {
                sets.push(self.set(Key::Ceiling(ptr::from_ref(rule)), |model| {
                    let last = core.releases().iter().rposition(|it| accepts(relation, it.version()));
                    model.add_set(CORE, |_, at| Some(at) <= last)
                }));
            }
        }
        sets
    }
}
