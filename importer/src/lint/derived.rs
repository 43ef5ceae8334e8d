//! What the resolver would say of a release, from the facts that it derives.

use capisce_manifests::FileError;
use capisce_resolver::{
    Against, Catalog, Cluster, Code, Entry, Error, Finding, Id, Level, Request, Series, Verdict, Version, check,
    matrix, resolve,
};

use super::Diagnostic;

/// The rules that rest on what a release's own files say.
const CODES: [Code; 8] = [
    Code::RetiredImage,
    Code::CrdCaBundle,
    Code::TemplateFlag,
    Code::CrdFeature,
    Code::CertManager,
    Code::Operator,
    Code::ApiNotServed,
    Code::BuiltForOlderCore,
];

/// Judges the one release of `own` with the newest core that it can have, on each Kubernetes that this core supports. `place` gives
/// the file that a rule is about.
pub(super) fn lint(
    own: Entry,
    version: &Version,
    catalog: &Catalog,
    place: impl Fn(Code, &str) -> FileError,
) -> Vec<Diagnostic> {
    let id = &own.id().clone();
    // By itself, the release takes no fact from the provider's others. Core keeps its rules, which others rest on.
    let own =
        catalog.get(id).filter(|_| id.is_core()).into_iter().fold(own, |own, it| own.with_rules(it.rules().to_vec()));
    let judged = catalog.clone().with_entry(own);
    let request = Request::new().with_provider(id.clone(), version.clone().into());
    let core = resolve(&judged, &request).ok().and_then(|it| it.version_of(&Id::core()).cloned());
    let Some(core) = core.or_else(|| Some(catalog.get(&Id::core())?.latest()?.version().clone())) else {
        return Vec::new();
    };
    let request = request.with_provider(Id::core(), core.clone().into());
    let mut found: Vec<Finding> = Vec::new();
    for cluster in [Cluster::Management, Cluster::Workload] {
        let requests = supported(catalog, core.series(), cluster)
            .into_iter()
            .filter_map(|minor| Some(request.clone().with_kubernetes(cluster, minor.to_string().parse().ok()?)));
        for request in std::iter::once(request.clone()).chain(requests) {
            let findings = match check(&judged, &request) {
                Ok(solution) => solution.findings().to_vec(),
                Err(Error::Conflict(conflict)) => conflict.findings().to_vec(),
                Err(_) => Vec::new(),
            };
            let is_own = |it: &Finding| {
                CODES.contains(&it.code())
                    && it.level() > Level::Note
                    && it.subjects().first().is_some_and(|it| it == id.as_str())
            };
            // The first Kubernetes that shows a rule's fault stands for the others.
            let news: Vec<Finding> = findings
                .into_iter()
                .filter(|it| is_own(it) && found.iter().all(|old| old.code() != it.code()))
                .collect();
            found.extend(news);
        }
    }
    let diagnostic = |it: &Finding| Diagnostic::warning(it.code().as_str(), place(it.code(), it.message()));
    capisce_resolver::by_cause(&found).iter().map(diagnostic).collect()
}

/// The minors of Kubernetes that a series of core supports, or else its newest series, newest first.
fn supported(catalog: &Catalog, core: Series, cluster: Cluster) -> Vec<Series> {
    let Ok(table) = matrix(catalog, &Id::core(), Against::Kubernetes(cluster)) else { return Vec::new() };
    let cells = table.rows.iter().find(|row| row.newest.series() <= core).into_iter().flat_map(|row| &row.cells);
    table
        .columns
        .iter()
        .zip(cells)
        .filter(|(_, cell)| cell.judgement.verdict <= Verdict::Allowed)
        .map(|(minor, _)| *minor)
        .collect()
}
