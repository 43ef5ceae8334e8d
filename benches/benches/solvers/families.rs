//! The problems. All are strict, so that every solver has the same rules to keep and one right verdict.

use capisce_resolver::{
    Assertion, Catalog, Cluster, DerivedFacts, Entry, Id, ProviderType, Relation, Release, Request, Rule, Target, Verb,
    VersionSpec, pick,
};

pub(crate) struct Family {
    pub(crate) name: String,
    pub(crate) catalog: Catalog,
    pub(crate) requests: Vec<Request>,
    pub(crate) has_solution: bool,
}

/// With what they require, a tenth of the real catalog.
const MIX: [&str; 5] =
    ["infrastructure-aws", "infrastructure-metal3", "infrastructure-proxmox", "control-plane-rke2", "addon-helm"];
/// Every release of the one needs an older core than any release of the other.
const CLASH: [(&str, &str); 2] = [("infrastructure-openstack", "<0.5"), ("infrastructure-vsphere", ">=1.14")];

fn id(text: &str) -> Id {
    text.parse().expect("the ids of this file are sound")
}

/// The built-in catalog without what the peers have no encoding for: derived facts, advisories and tested pairings.
fn catalog() -> Catalog {
    let is_encoded = |rule: &&Rule| match rule.assertion() {
        Assertion::Relates(relation) => relation.verb() != Verb::Tested,
        Assertion::Advisory(_) | Assertion::Facts(_) => false,
        _ => true,
    };
    let plain = |entry: &Entry| {
        let releases = entry.releases().iter().map(|release| release.clone().with_derived(DerivedFacts::default()));
        let rules = entry.rules().iter().filter(is_encoded).cloned();
        let plain =
            Entry::new(entry.id().clone()).with_default(entry.is_default()).with_releases(releases).with_rules(rules);
        entry.repository().into_iter().fold(plain, Entry::with_repository)
    };
    capisce_registry::builtin().entries().map(plain).fold(Catalog::new(), Catalog::with_entry)
}

/// The defaults are named, as the peers know of none.
fn base() -> Request {
    let kubeadm = ["bootstrap-kubeadm", "control-plane-kubeadm"].map(id);
    kubeadm
        .into_iter()
        .fold(Request::new().with_strict(true), |request, id| request.with_provider(id, VersionSpec::Any))
}

fn spec(text: &str) -> VersionSpec {
    text.parse().expect("the versions of this file are sound")
}

/// The scaled families are built one at a time, as the large ones take much memory.
pub(crate) fn all() -> impl Iterator<Item = Family> {
    const SCALES: [u32; 3] = [1, 10, 100];
    let wide = SCALES.into_iter().flat_map(|times| scaled(&format!("Wide ×{times}"), wide(times)));
    let long = SCALES.into_iter().flat_map(|times| scaled(&format!("Long ×{times}"), long(times)));
    real().into_iter().chain(wide).chain(long)
}

/// A catalog, and a request that has a set in it.
struct Problem {
    catalog: Catalog,
    request: Request,
}

fn scaled(name: &str, problem: Problem) -> [Family; 2] {
    let mut clashing = problem.request.clone();
    for (provider, range) in CLASH {
        clashing = clashing.with_provider(id(provider), spec(range));
    }
    both(name, problem.catalog, vec![problem.request], vec![clashing])
}

fn both(name: &str, catalog: Catalog, with_set: Vec<Request>, without_set: Vec<Request>) -> [Family; 2] {
    [
        Family { name: format!("{name}, a set"), catalog: catalog.clone(), requests: with_set, has_solution: true },
        Family { name: format!("{name}, no set"), catalog, requests: without_set, has_solution: false },
    ]
}

/// Each infrastructure provider: by itself, on an old management cluster, and at its latest on an old core.
fn real() -> [Family; 2] {
    let catalog = self::catalog();
    let providers = catalog.entries().filter(|entry| entry.id().provider_type() == Some(ProviderType::Infrastructure));
    let requests = providers.filter(|entry| !catalog.is_released_with_core(entry.id())).flat_map(|entry| {
        let with = |version| base().with_provider(entry.id().clone(), version);
        [
            with(VersionSpec::Any),
            with(VersionSpec::Any).with_kubernetes(Cluster::Management, "1.29.4".parse().expect("a version")),
            with(VersionSpec::Latest).with_provider(Id::core(), spec("v1.9")),
        ]
    });
    let (with_set, without_set) = requests.partition(|request| matches!(pick(&catalog, request), Ok(Some(_))));
    both("Real", catalog, with_set, without_set)
}

/// `times` copies of each provider outside core's repository, and a request for the mix in every copy.
fn wide(times: u32) -> Problem {
    let real = catalog();
    let is_copied = |id: &Id| id.provider_type().is_some() && !id.is_core() && !real.is_released_with_core(id);
    let mut catalog = real.clone();
    let mut request = base();
    for copy in 0..times {
        let rename = |old: &Id| if copy > 0 && is_copied(old) { id(&format!("{old}-{copy}")) } else { old.clone() };
        let retarget = |rule: &Rule| {
            let Assertion::Relates(relation) = rule.assertion() else { return rule.clone() };
            let Target::Entry(target) = relation.target() else { return rule.clone() };
            let relation = match relation.range() {
                Some(range) => Relation::new(relation.verb(), Target::Entry(rename(target)), range.clone()),
                None => Relation::same_version(relation.verb(), rename(target)),
            };
            Rule::new(rule.name(), Assertion::Relates(relation))
                .with_versions(rule.versions().clone())
                .with_level(rule.level())
        };
        for entry in real.entries().filter(|entry| copy > 0 && is_copied(entry.id())) {
            let copied = Entry::new(rename(entry.id())).with_releases(entry.releases().to_vec());
            catalog = catalog.with_entry(copied.with_rules(entry.rules().iter().map(retarget)));
        }
        request = MIX.iter().fold(request, |request, name| request.with_provider(rename(&id(name)), VersionSpec::Any));
    }
    Problem { catalog, request }
}

/// `times` patches for each real one, and a request for the mix.
fn long(times: u32) -> Problem {
    let copies = |release: &Release| -> Vec<Release> {
        let version = release.version();
        let Some(patch) = version.patch().filter(|_| !version.is_pre_release()) else { return vec![release.clone()] };
        (0..times).map(|copy| release.clone().with_version(version.series().patch(patch * times + copy))).collect()
    };
    let longer = |entry: &Entry| entry.clone().with_releases(entry.releases().iter().flat_map(copies));
    let catalog = self::catalog().entries().map(longer).fold(Catalog::new(), Catalog::with_entry);
    let request = MIX.iter().fold(base(), |request, name| request.with_provider(id(name), VersionSpec::Any));
    Problem { catalog, request }
}
