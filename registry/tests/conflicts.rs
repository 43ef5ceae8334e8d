//! Explanations and fixes for generated conflicts in the built-in catalog.

use capisce_resolver::{Catalog, Cluster, Entry, Error, Id, Request, VersionSpec, check, resolve};
use fastrand::Rng;

const CONFLICTS: usize = 1000;

fn spec(entry: &Entry, rng: &mut Rng) -> VersionSpec {
    let version = entry.releases()[rng.usize(..entry.releases().len())].version();
    match rng.u8(..10) {
        0..4 => version.clone().into(),
        4..6 => version.series().to_string().parse().unwrap(),
        6 => format!("{}{}", [">=", "<"][rng.usize(..2)], version.series()).parse().unwrap(),
        _ => VersionSpec::Any,
    }
}

/// Two to six providers and some Kubernetes versions.
fn request(catalog: &Catalog, rng: &mut Rng, spec: fn(&Entry, &mut Rng) -> VersionSpec) -> Request {
    let mut entries: Vec<&Entry> =
        catalog.entries().filter(|it| it.id().provider_type().is_some() && !it.id().is_core()).collect();
    rng.shuffle(&mut entries);
    if rng.u8(..4) > 0 {
        entries[0] = catalog.get(&Id::core()).unwrap();
    }
    let mut request = Request::new().with_strict(rng.u8(..3) == 0);
    for entry in &entries[..rng.usize(2..=6)] {
        request = request.with_provider(entry.id().clone(), spec(entry, rng));
    }
    for cluster in [Cluster::Management, Cluster::Workload, Cluster::Workload] {
        let patch = if rng.bool() { format!(".{}", rng.u8(..14)) } else { String::new() };
        if rng.bool() {
            request = request.with_kubernetes(cluster, format!("1.{}{patch}", rng.u8(22..=38)).parse().unwrap());
        }
    }
    request
}

type Judge = fn(&Catalog, &Request) -> Result<capisce_resolver::Solution, Error>;

fn assert_short_and_fixable(judge: Judge, spec: fn(&Entry, &mut Rng) -> VersionSpec) {
    let (catalog, mut rng) = (capisce_registry::builtin(), Rng::with_seed(7));
    let mut lengths = Vec::new();
    while lengths.len() < CONFLICTS {
        let request = request(&catalog, &mut rng, spec);
        let Err(Error::Conflict(conflict)) = judge(&catalog, &request) else { continue };
        lengths.push(conflict.explanation().count());
        assert!((1..=3).contains(&conflict.fixes().len()), "{conflict}\nin {request:?}");
        for fix in conflict.fixes() {
            assert!(judge(&catalog, fix.request()).is_ok(), "{} for {request:?}", fix.summary());
        }
        for sentence in conflict.causes().iter().flat_map(capisce_resolver::Cause::sentences) {
            let is_about_the_request = ["You named no", "takes the version of", "The catalog has no", "The chain"]
                .iter()
                .any(|it| sentence.text().contains(it));
            assert!(is_about_the_request || sentence.citations().next().is_some(), "no source for: {sentence}");
            // The solver's own words must not show. What follows a colon is quoted from the catalog.
            let own = sentence.text().split(": ").next().unwrap();
            assert!(!["root", "absent", "  ", "()"].iter().any(|it| own.contains(it)), "{sentence}");
        }
    }
    lengths.sort_unstable();
    let (median, longest) = (lengths[CONFLICTS / 2], lengths[CONFLICTS - 1]);
    assert!(lengths[0] >= 1 && median <= 4 && longest <= 8, "median {median}, longest {longest}");
}

#[test]
fn every_conflict_of_resolve_is_short_and_has_fixes_that_work() {
    assert_short_and_fixable(resolve, spec);
}

#[test]
fn every_conflict_of_check_is_short_and_has_fixes_that_work() {
    assert_short_and_fixable(check, |entry, rng| {
        entry.releases()[rng.usize(..entry.releases().len())].version().clone().into()
    });
}
