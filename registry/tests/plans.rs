//! Plans from generated sets of real releases, replayed a step at a time.

use std::collections::BTreeMap;

use capisce_resolver::{
    Assertion, Catalog, Cluster, Entry, Error, Finding, Id, Level, Release, Request, Step, Version, check, upgrade,
};
use fastrand::Rng;

type Set = BTreeMap<Id, Version>;

fn words(set: &Set) -> Vec<String> {
    set.iter().map(|(id, version)| format!("{id} {version}")).collect()
}

/// Core, and up to four providers at releases from about its time.
fn start(catalog: &Catalog, rng: &mut Rng) -> Set {
    let usable = |release: &&Release| !release.version().is_pre_release() && release.contract().is_some();
    let cores: Vec<&Release> = catalog.get(&Id::core()).unwrap().releases().iter().filter(usable).collect();
    let core = cores[rng.usize(..cores.len())];
    let mut others: Vec<&Entry> =
        catalog.entries().filter(|it| it.id().provider_type().is_some() && !it.id().is_core()).collect();
    rng.shuffle(&mut others);
    let of_its_time = |entry: &&Entry| {
        let release = entry.releases().iter().filter(usable).rfind(|it| it.date() <= core.date())?;
        Some((entry.id().clone(), release.version().clone()))
    };
    let with_core = catalog
        .defaults()
        .filter(|id| id.provider_type().is_some())
        .chain([&Id::core()])
        .map(|id| (id.clone(), core.version().clone()))
        .collect::<Vec<_>>();
    others.iter().filter_map(of_its_time).take(rng.usize(1..=4)).chain(with_core).collect()
}

/// What `clusterctl upgrade apply` and the API server ask of a move, and each provider's own limit.
fn assert_moves_are_accepted(catalog: &Catalog, step: &Step, set: &Set, context: &str) {
    for one in step.moves() {
        assert_eq!(one.from(), set.get(one.id()), "{context}");
        let (Some(from), to, entry) = (one.from(), one.to(), catalog.get(one.id()).unwrap()) else { continue };
        assert!(from < to, "{context}");
        let stable = entry.releases().iter().map(Release::version).filter(|it| !it.is_pre_release());
        let mut passed: Vec<_> =
            stable.map(Version::series).filter(|&it| from.series() < it && it <= to.series()).collect();
        passed.dedup();
        let (old, new) = (entry.release(from).unwrap(), entry.release(to).unwrap());
        for rule in entry.rules_for(to) {
            match rule.assertion() {
                Assertion::UpgradeLimit(limit) => assert!(passed.len() <= *limit as usize, "{context}"),
                Assertion::UpgradesFrom(all) => assert!(all.contains(old.contract().unwrap()), "{context}"),
                _ => {}
            }
        }
        for crd in old.crds().unwrap_or_default() {
            let after = new.crds().unwrap_or_default().iter().find(|it| it.name() == crd.name());
            assert!(after.is_none_or(|it| it.lists().any(|version| version == crd.stores())), "{context}");
        }
    }
}

#[test]
fn every_step_is_free_of_errors_and_within_the_limits() {
    let catalog = capisce_registry::builtin();
    let (mut plans, mut steps, mut raises, mut warnings) = (0, 0, 0, 0);
    for seed in 0..200 {
        let mut rng = Rng::with_seed(seed);
        let mut set = start(&catalog, &mut rng);
        let mut request = set.iter().fold(Request::new(), |all, (id, it)| all.with_installed(id.clone(), it.clone()));
        let mut management = (seed % 4 == 0).then(|| rng.u32(22..=31));
        if let Some(minor) = management {
            request = request.with_kubernetes(Cluster::Management, format!("1.{minor}").parse().unwrap());
        }
        let plan = match upgrade(&catalog, &request) {
            Ok(plan) => plan,
            Err(Error::Conflict(_)) => {
                let pinned =
                    set.iter().fold(Request::new(), |all, (id, it)| all.with_provider(id.clone(), it.clone().into()));
                assert!(
                    check(&catalog, &pinned).is_err(),
                    "seed {seed}: a set that works has no plan: {:?}",
                    words(&set)
                );
                continue;
            }
            Err(error) => panic!("seed {seed}: {error}"),
        };
        let at_start = match check(&catalog, &request) {
            Ok(solution) => solution.findings().to_vec(),
            Err(Error::Conflict(conflict)) => conflict.findings().to_vec(),
            Err(error) => panic!("seed {seed}: {error}"),
        };
        for (number, step) in plan.steps().iter().enumerate() {
            let moves: Vec<String> = step.moves().iter().map(|it| format!("{} {}", it.id(), it.to())).collect();
            let context = format!("seed {seed}, step {number}: {moves:?} from {:?}", words(&set));
            if let Some((_, from, to)) = step.kubernetes() {
                let minor = management.unwrap();
                assert_eq!(format!("{from} {to}"), format!("1.{minor} 1.{}", minor + 1), "{context}");
                (management, raises) = (Some(minor + 1), raises + 1);
                continue;
            }
            assert_moves_are_accepted(&catalog, step, &set, &context);
            set.extend(step.moves().iter().map(|it| (it.id().clone(), it.to().clone())));
            let pinned =
                set.iter().fold(Request::new(), |all, (id, it)| all.with_provider(id.clone(), it.clone().into()));
            let checked = check(&catalog, &pinned).unwrap_or_else(|error| panic!("{context}: {error}"));
            // A warning on the way is one that the cluster had at the start, or one that the plan tells of.
            for warning in checked.findings().iter().filter(|it| it.level() == Level::Warning) {
                let is_same = |it: &Finding| (it.code(), it.subjects()) == (warning.code(), warning.subjects());
                assert!(at_start.iter().chain(plan.end().findings()).any(is_same), "{context}: {warning}");
                warnings += 1;
            }
            steps += 1;
        }
        let end: Set = plan.end().providers().iter().map(|it| (it.id().clone(), it.version().clone())).collect();
        assert_eq!(set, end, "seed {seed}");
        plans += 1;
    }
    assert!(
        plans > 150 && steps > 300 && raises > 100 && warnings > 0,
        "{plans} plans, {steps} steps, {raises} raises, {warnings} warnings"
    );
}

#[test]
fn a_step_gives_the_kubernetes_versions_that_its_core_needs() {
    let request = Request::new()
        .with_installed(Id::core(), "v1.11.11".parse().unwrap())
        .with_provider(Id::core(), "v1.12.11".parse().unwrap())
        .with_kubernetes(Cluster::Workload, "1.32".parse().unwrap());
    let plan = upgrade(&capisce_registry::builtin(), &request).unwrap();
    let [needed] = plan.steps()[0].needs_kubernetes() else { panic!("only the management cluster's is unknown") };
    let supports = |minor| needed.ranges().iter().all(|range| range.contains(&Version::new(1, minor, 0)));
    assert_eq!(needed.cluster(), Cluster::Management);
    assert_eq!([30, 31, 36, 37].map(supports), [false, true, true, false]);
    assert_eq!(needed.to_string(), "1.31 to 1.36");
}

/// How many minors core is ahead of the one that a provider was built against, or behind it.
fn distance(catalog: &Catalog, set: &Set, id: &Id) -> Option<u32> {
    let built = catalog.get(id)?.release(&set[id])?.built_against()?.series();
    (built.major() == 1).then(|| set[&Id::core()].series().minor().abs_diff(built.minor()))
}

#[test]
fn azure_stays_near_core_all_the_way() {
    let (catalog, azure) = (capisce_registry::builtin(), "infrastructure-azure".parse::<Id>().unwrap());
    let mut set = Set::from([(Id::core(), Version::new(1, 8, 5)), (azure.clone(), Version::new(1, 17, 2))]);
    let request = set.iter().fold(Request::new(), |all, (id, it)| all.with_installed(id.clone(), it.clone()));
    for step in upgrade(&catalog, &request).unwrap().steps() {
        set.extend(step.moves().iter().map(|it| (it.id().clone(), it.to().clone())));
        assert!(distance(&catalog, &set, &azure).unwrap() <= 3, "{:?}", words(&set));
    }
    assert!(set[&Id::core()] >= Version::new(1, 14, 0));
}
