//! Upgrade plans against a breadth-first search, on generated catalogs.

use std::collections::{BTreeMap, VecDeque};

use capisce_resolver::{
    Assertion, Catalog, Crd, Entry, Error, Id, Relation, Release, Request, Rule, Target, Verb, Version, upgrade,
};
use fastrand::Rng;

const IDS: [&str; 3] = ["infrastructure-a", "addon-b", "cluster-api"];
const LAST: u32 = 5;

/// The minor of each of [`IDS`].
type Set = [u32; 3];

/// While the owner is in one span of minors, the target must be in another.
#[derive(Debug)]
struct Bound {
    owner: usize,
    versions: (u32, u32),
    target: usize,
    range: (u32, u32),
}

#[derive(Debug)]
struct World {
    limits: [u32; 3],
    bounds: Vec<Bound>,
    /// The minor at which the first provider's CRD is stored at v2, and the one that drops v1.
    storage: (u32, u32),
}

impl World {
    fn generate(rng: &mut Rng) -> Self {
        let bound = |rng: &mut Rng| {
            let (owner, at) = (rng.usize(..3), rng.u32(0..=LAST));
            let (versions, range) =
                if rng.bool() { ((at, LAST), (rng.u32(0..=at), LAST)) } else { ((0, at), (0, rng.u32(at..=LAST))) };
            Bound { owner, versions, target: (owner + rng.usize(1..3)) % 3, range }
        };
        let stores = rng.u32(1..=LAST);
        Self {
            limits: [(); 3].map(|()| rng.u32(1..=LAST)),
            bounds: (0..rng.usize(2..8)).map(|_| bound(rng)).collect(),
            storage: (stores, rng.u32(stores..=LAST + 2)),
        }
    }

    fn catalog(&self) -> Catalog {
        let span = |(first, last): (u32, u32)| format!(">=1.{first}, <=1.{last}").parse().unwrap();
        let entry = |owner: usize| {
            let release = |minor: u32| {
                let lists = if minor < self.storage.1 { &["v1", "v2"][..] } else { &["v2"] };
                let stores = if minor < self.storage.0 { "v1" } else { "v2" };
                let crds = (owner == 0).then(|| Crd::new("things.example.com", stores, lists.iter().copied()));
                Release::new(Version::new(1, minor, 0)).with_contract("v1beta1".parse().unwrap()).with_crds(crds)
            };
            let rule = |(index, bound): (usize, &Bound)| {
                let relation = Relation::new(Verb::Constrains, IDS[bound.target].parse().unwrap(), span(bound.range));
                Rule::new(&index.to_string(), Assertion::Relates(relation)).with_versions(span(bound.versions))
            };
            let rules = self.bounds.iter().enumerate().filter(|(_, bound)| bound.owner == owner).map(rule);
            Entry::new(IDS[owner].parse().unwrap())
                .with_releases((0..=LAST).map(release))
                .with_rules(rules.chain([Rule::new("limit", Assertion::UpgradeLimit(self.limits[owner]))]))
        };
        (0..3).map(entry).fold(Catalog::new(), Catalog::with_entry)
    }

    fn works(&self, set: Set) -> bool {
        let within = |minor, (first, last)| (first..=last).contains(&minor);
        self.bounds.iter().all(|it| !within(set[it.owner], it.versions) || within(set[it.target], it.range))
    }

    fn can_follow(&self, from: Set, to: Set) -> bool {
        let drops_stored = from[0] < self.storage.0 && to[0] >= self.storage.1;
        (0..3).all(|it| (from[it]..=from[it] + self.limits[it]).contains(&to[it])) && !drops_stored && self.works(to)
    }

    fn distances(&self, start: Set) -> BTreeMap<Set, usize> {
        let all = || (0..=LAST).flat_map(|a| (0..=LAST).flat_map(move |b| (0..=LAST).map(move |c| [a, b, c])));
        let (mut found, mut open) = (BTreeMap::from([(start, 0)]), VecDeque::from([start]));
        while let Some(from) = open.pop_front() {
            for to in all().filter(|&to| self.can_follow(from, to)) {
                if !found.contains_key(&to) {
                    found.insert(to, found[&from] + 1);
                    open.push_back(to);
                }
            }
        }
        found
    }
}

#[test]
fn no_route_goes_further_or_is_shorter() {
    let (mut long, mut stopped, mut broken) = (0, 0, 0);
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let (world, start) = (World::generate(&mut rng), [(); 3].map(|()| rng.u32(0..3)));
        let ids = IDS.map(|id| id.parse::<Id>().unwrap());
        let installed =
            |request: Request, it: usize| request.with_installed(ids[it].clone(), Version::new(1, start[it], 0));
        let reachable: BTreeMap<Set, usize> =
            world.distances(start).into_iter().filter(|&(set, _)| world.works(set)).collect();
        let Ok(plan) = upgrade(&world.catalog(), &(0..3).fold(Request::new(), installed)) else {
            assert!(reachable.is_empty(), "seed {seed}: no plan from {start:?} in {world:#?}");
            continue;
        };
        let mut set = start;
        for step in plan.steps() {
            let before = set;
            for one in step.moves() {
                set[ids.iter().position(|id| id == one.id()).unwrap()] = one.to().series().minor();
            }
            assert!(world.can_follow(before, set), "seed {seed}: {before:?} to {set:?} in {world:#?}");
        }
        // The bounds only ever hold a provider near another, so the furthest set is the furthest in every part.
        assert_eq!(
            Some((&set, &plan.steps().len())),
            reachable.last_key_value(),
            "seed {seed}: {start:?} in {world:#?}"
        );
        long += usize::from(plan.steps().len() > 3);
        stopped += usize::from(set != [LAST; 3]);
        broken += usize::from(!world.works(start));
    }
    assert!(long > 30 && stopped > 30 && broken > 10, "{long} long, {stopped} stopped short, {broken} broken");
}

/// Core can move only if eight providers take seven different minors, which no search of this kind refutes quickly.
#[test]
fn a_search_that_gives_up_does_not_say_that_there_is_no_route() {
    const HOLES: u32 = 7;
    let release = |minor| Release::new(Version::new(1, minor, 0)).with_contract("v1".parse().unwrap());
    let ids: Vec<Id> = (0..=HOLES).map(|nth| format!("ipam-p{nth}").parse().unwrap()).collect();
    let rule = |own: &str, verb, other: &Id, range: &str| {
        let relation = Relation::new(verb, Target::Entry(other.clone()), range.parse().unwrap());
        Rule::new(&format!("{other}-{own}"), Assertion::Relates(relation)).with_versions(own.parse().unwrap())
    };
    let one_minor = Rule::new("limit", Assertion::UpgradeLimit(1));
    let in_a_hole = ids.iter().map(|id| rule("1.1", Verb::Constrains, id, &format!(">=1.1, <=1.{HOLES}")));
    let mut catalog = Catalog::new().with_entry(
        Entry::new(Id::core()).with_releases((0..=2).map(release)).with_rules(in_a_hole.chain([one_minor])),
    );
    let mut request = Request::new().with_installed(Id::core(), Version::new(1, 0, 0));
    for (nth, id) in ids.iter().enumerate() {
        let holes = ids[..nth].iter().flat_map(|other| (1..=HOLES).map(move |hole| (other, format!("1.{hole}"))));
        let apart = holes.map(|(other, hole)| rule(&hole, Verb::Conflicts, other, &hole));
        catalog =
            catalog.with_entry(Entry::new(id.clone()).with_releases((0..=HOLES + 1).map(release)).with_rules(apart));
        request = request.with_installed(id.clone(), Version::new(1, 0, 0));
    }
    let result = upgrade(&catalog, &request.with_provider(Id::core(), "1.2".parse().unwrap()));
    assert!(matches!(result, Err(Error::SearchLimit)), "{result:?}");
}
