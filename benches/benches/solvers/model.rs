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

#[derive(Clone, Copy)]
pub(crate) struct Need {
    /// The position of an [`Allowed`].
    pub(crate) set: usize,
    /// Whether the package must be present too.
    pub(crate) is_required: bool,
}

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
        let mut model = Self {
            catalog,
            request,
            packages: Vec::new(),
            sets: Vec::new(),
            followers: Vec::new(),
            positions: FxHashMap::default(),
            known: FxHashMap::default(),
        };
        let core = Id::core();
        model.package(&core);
        let followers = request.providers().filter(|(id, _)| catalog.is_released_with_core(id));
        model.followers = followers.map(|(id, _)| model.package(id)).collect();
        let mut needs = Vec::new();
        for (id, spec) in request.providers() {
            if !catalog.is_released_with_core(id) {
                needs.push(model.requested(id, spec));
            }
        }
        if request.provider(&core).is_none() {
            needs.push(model.requested(&core, &VersionSpec::Any));
        }
        (model, needs)
    }

    fn requested(&mut self, id: &Id, spec: &VersionSpec) -> Need {
        let package = self.package(id);
        let latest = self.packages[package].entry.latest().map(Release::version);
        let set = self.add_set(package, |entry, position| {
            let version = entry.releases()[position].version();
            match spec {
                VersionSpec::Range(range) => range.contains(version),
                VersionSpec::Exact(exact) => exact == version,
                VersionSpec::Latest => Some(version) == latest,
                _ => true,
            }
        });
        Need { set, is_required: true }
    }

    fn package(&mut self, id: &Id) -> usize {
        if let Some(&known) = self.positions.get(id) {
            return known;
        }
        let entry = self.catalog.get(id).expect("the problems name only what the catalog has");
        let has_stable = entry.latest().is_some_and(|latest| !latest.version().is_pre_release());
        let is_candidate = |release: &Release| {
            release.contract().is_some()
                && !(has_stable && release.version().is_pre_release())
                && entry.withdrawal(release.version()).is_none()
        };
        let candidates = (0..entry.releases().len()).filter(|&at| is_candidate(&entry.releases()[at])).collect();
        self.packages.push(Package { entry, candidates });
        self.positions.insert(entry.id(), self.packages.len() - 1);
        self.packages.len() - 1
    }

    fn add_set(&mut self, package: usize, is_in: impl Fn(&Entry, usize) -> bool) -> usize {
        let Package { entry, candidates } = &self.packages[package];
        let mut runs: Vec<Range<usize>> = Vec::new();
        for candidate in (0..candidates.len()).filter(|&candidate| is_in(entry, candidates[candidate])) {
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
            let Package { entry, candidates } = &model.packages[package];
            let found = candidates.binary_search_by(|&at| entry.releases()[at].version().cmp(version));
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
        Need { set, is_required: relation.verb() == Verb::Requires }
    }

    /// What one candidate needs; `None` if a Kubernetes version rules it out.
    pub(crate) fn needs(&mut self, package: usize, candidate: usize) -> Option<Vec<Need>> {
        let entry = self.packages[package].entry;
        let position = self.packages[package].candidates[candidate];
        let version = entry.releases()[position].version();
        let kubernetes = self.request.kubernetes(Cluster::Management).next();
        let kubernetes = kubernetes.and_then(|given| Some(given.series().patch(given.patch()?)));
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
                    if !accepts(relation, given) {
                        return None;
                    }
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
                needs.push(Need { set: self.exactly(follower, version), is_required: true });
            }
        } else if !self.followers.contains(&package) {
            needs.extend(self.of_core(entry, position).into_iter().map(|set| Need { set, is_required: false }));
        }
        // Of what is there anyway, "requires" says the same, and takes resolvo one clause in place of many.
        for Need { set, is_required } in &mut needs {
            let other = self.sets[*set].package;
            *is_required |= other == CORE || self.request.provider(self.packages[other].entry.id()).is_some();
        }
        (!lacks_table).then_some(needs)
    }

    /// The sets of core's releases that a provider's release fits.
    fn of_core(&mut self, entry: &'c Entry, position: usize) -> Vec<usize> {
        let mut sets = Vec::new();
        if let Some(contract) = entry.releases()[position].contract() {
            sets.push(self.cores_admitting(contract));
        }
        let apis = inherited(entry, position, Release::registers).unwrap_or_default();
        for newest in apis.chunk_by(|api, next| api.group() == next.group()).filter_map(<[Api]>::last) {
            let serves = |core: &Entry, at| inherited(core, at, Release::serves).is_none_or(|all| all.contains(newest));
            sets.push(self.set(Key::Api(newest), |model| model.add_set(CORE, serves)));
        }
        if let Some(built_against) = inherited(entry, position, Release::built_against) {
            sets.push(self.cores_near(built_against));
        }
        self.add_inherited_ceilings(entry, position, &mut sets);
        sets
    }

    fn cores_admitting(&mut self, contract: &'c Contract) -> usize {
        self.set(Key::Contract(contract), |model| {
            let admits = |rule: &&Rule| matches!(rule.assertion(), Assertion::Admits(all) if all.contains(contract));
            let admitting: Vec<&Rule> = model.packages[CORE].entry.rules().iter().filter(admits).collect();
            model.add_set(CORE, |core, at| {
                let release = &core.releases()[at];
                release.contract() == Some(contract)
                    || admitting.iter().any(|rule| rule.versions().contains(release.version()))
            })
        })
    }

    fn cores_near(&mut self, built_against: &Version) -> usize {
        // Core has had one major since v1.0, which followed v0.4.
        let rank = |version: &Version| version.series().minor() + 5 * version.series().major();
        let built = rank(built_against);
        let near = built.saturating_sub(3)..built + 6;
        let is_near = |core: &Entry, at: usize| near.contains(&rank(core.releases()[at].version()));
        self.set(Key::BuiltFor(built), |model| model.add_set(CORE, is_near))
    }

    /// A release without an upper limit on core takes those of the newer releases.
    fn add_inherited_ceilings(&mut self, entry: &'c Entry, position: usize, sets: &mut Vec<usize>) {
        let far_future = Version::new(999, 0, 0);
        let is_ceiling = |relation: &Relation| {
            let is_on_core = matches!(relation.target(), Target::Entry(id) if id.is_core());
            is_on_core && relation.range().is_some() && !accepts(relation, &far_future)
        };
        let ceilings = || binding(entry).filter(|(_, relation)| is_ceiling(relation));
        let version = entry.releases()[position].version();
        if ceilings().any(|(rule, _)| rule.versions().contains(version)) {
            return;
        }
        let newer = &entry.releases()[position + 1..];
        for (rule, relation) in ceilings() {
            if newer.iter().any(|release| rule.versions().contains(release.version())) {
                sets.push(self.set(Key::Ceiling(ptr::from_ref(rule)), |model| {
                    let cores = model.packages[CORE].entry.releases();
                    let last = cores.iter().rposition(|core| accepts(relation, core.version()));
                    model.add_set(CORE, |_, at| Some(at) <= last)
                }));
            }
        }
    }
}
