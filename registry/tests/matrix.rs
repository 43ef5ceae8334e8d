//! Compatibility tables against `check` and `pick`, on the built-in catalog.

use capisce_resolver::{
    Against, Catalog, Cell, Cluster, Code, Error, Finding, Id, Level, Matrix, Request, Verdict, Version, VersionSpec,
    check, matrix, pick,
};
use fastrand::Rng;

/// What the table says of two patches.
fn look_up(table: &Matrix, own: &Version, other: &Version) -> (Verdict, Option<Code>) {
    let row = table.rows.iter().find(|row| row.newest.series() == own.series()).unwrap();
    let cell: &Cell = &row.cells[table.columns.iter().position(|&series| series == other.series()).unwrap()];
    let within = |(first, last): &(Version, Version), version| (first..=last).contains(&version);
    let exception = cell.exceptions.iter().find(|it| within(&it.versions, own) && within(&it.against, other));
    let judgement = exception.map_or(&cell.judgement, |it| &it.judgement);
    assert!(!judgement.reason.is_empty() && (judgement.verdict != Verdict::Tested || judgement.source.is_some()));
    (judgement.verdict, judgement.code)
}

fn stable<'c>(catalog: &'c Catalog, id: &Id) -> Vec<&'c Version> {
    let usable = catalog.get(id).unwrap().releases().iter().filter(|it| it.contract().is_some() || id.is_addon());
    usable.map(capisce_resolver::Release::version).filter(|it| !it.is_pre_release()).collect()
}

fn worst(catalog: &Catalog, request: &Request, is_about: impl Fn(&Finding) -> bool) -> Verdict {
    let findings = match check(catalog, request) {
        Ok(solution) => solution.findings().to_vec(),
        Err(Error::Conflict(conflict)) => conflict.findings().to_vec(),
        Err(other) => panic!("{other}"),
    };
    match findings.iter().filter(|it| is_about(it)).map(Finding::level).max() {
        Some(Level::Error) => Verdict::Broken,
        Some(Level::Warning) => Verdict::Unsupported,
        _ => Verdict::Allowed,
    }
}

#[test]
fn a_cell_says_what_check_says_of_the_pair() {
    let (catalog, core, mut rng) = (capisce_registry::builtin(), Id::core(), Rng::with_seed(1));
    let cores = stable(&catalog, &core);
    let mut seen = std::collections::BTreeSet::new();
    for id in catalog.ids().filter(|id| id.provider_type().is_some() && !id.is_core()) {
        let (table, versions) = (matrix(&catalog, id, Against::Core).unwrap(), stable(&catalog, id));
        for own in (0..25).filter_map(|_| rng.choice(&versions)).collect::<Vec<_>>() {
            let other = cores[rng.usize(..cores.len()).max(rng.usize(..cores.len()))];
            let pin = |it: &Version| VersionSpec::from(it.clone());
            let request = Request::new().with_provider(id.clone(), pin(own)).with_provider(core.clone(), pin(other));
            let expected =
                worst(&catalog, &request, |it| [id, &core].iter().all(|id| it.subjects().contains(&id.to_string())));
            match look_up(&table, own, other) {
                // What it requires cannot be had, which the pair by itself does not show.
                (Verdict::Broken, Some(Code::Requires)) => assert_eq!(pick(&catalog, &request).unwrap(), None),
                (verdict, _) => {
                    assert_eq!(verdict.max(Verdict::Allowed), expected, "{id} {own} on {other}");
                    seen.insert(verdict);
                }
            }
        }
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn a_cell_says_what_check_says_of_kubernetes() {
    let (catalog, mut rng) = (capisce_registry::builtin(), Rng::with_seed(2));
    for id in ["cluster-api", "control-plane-kubeadm", "calico", "cilium", "clusternet-agent"] {
        let id: Id = id.parse().unwrap();
        let (table, versions) =
            (matrix(&catalog, &id, Against::Kubernetes(Cluster::Workload)).unwrap(), stable(&catalog, &id));
        for _ in 0..300 {
            let (own, other) = (
                versions[rng.usize(..versions.len())],
                table.columns[rng.usize(..table.columns.len())].patch(rng.u32(..14)),
            );
            let request = Request::new().with_kubernetes(Cluster::Workload, other.to_string().parse().unwrap());
            let with_core = [Id::core()].into_iter().filter(|_| !id.is_addon());
            let request = with_core
                .chain([id.clone()])
                .fold(request, |request, id| request.with_provider(id, own.clone().into()));
            let expected =
                worst(&catalog, &request, |it| it.subjects().last().is_some_and(|it| it == "kubernetes-workload"));
            assert_eq!(look_up(&table, own, &other).0.max(Verdict::Allowed), expected, "{id} {own} on {other}");
        }
    }
}
