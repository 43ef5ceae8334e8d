//! What the resolver would say of a release, from the facts that it derives.

use capisce_manifests::FileError;
use capisce_resolver::{
    Against, Catalog, Cluster, Code, Entry, Error, Finding, Id, Level, Request, Series, Verdict, Version, check,
    matrix, resolve,
};

use super::diagnostic::Diagnostic;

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

/// Judges the one release of `own` with the newest core that it can have, on each Kubernetes that this core supports.
/// `place` gives the file that a rule is about.
pub(super) fn lint(
    mut own: Entry,
    version: &Version,
    catalog: &Catalog,
    place: impl Fn(Code, &str) -> FileError,
) -> Vec<Diagnostic> {
    let id = own.id().clone();
    // By itself, the release takes no fact from the provider's others. Core keeps its rules, which others rest on.
    if id.is_core()
        && let Some(core) = catalog.get(&id)
    {
        own = own.with_rules(core.rules().to_vec());
    }
    let judged = catalog.clone().with_entry(own);
    let request = Request::new().with_provider(id.clone(), version.clone().into());
    let resolved_core = resolve(&judged, &request).ok().and_then(|solution| solution.version_of(&Id::core()).cloned());
    let latest_core = || Some(catalog.get(&Id::core())?.latest()?.version().clone());
    let Some(core) = resolved_core.or_else(latest_core) else { return Vec::new() };
    let request = request.with_provider(Id::core(), core.clone().into());

    let mut requests = vec![request.clone()];
    for cluster in [Cluster::Management, Cluster::Workload] {
        for minor in supported(catalog, core.series(), cluster) {
            if let Ok(kubernetes) = minor.to_string().parse() {
                requests.push(request.clone().with_kubernetes(cluster, kubernetes));
            }
        }
    }
    let mut found: Vec<Finding> = Vec::new();
    for request in &requests {
        let mut findings = findings_about(&id, &judged, request);
        // The first Kubernetes that shows a rule's fault stands for the others.
        findings.retain(|finding| found.iter().all(|earlier| earlier.code() != finding.code()));
        found.extend(findings);
    }
    let diagnostic =
        |finding: &Finding| Diagnostic::warning(finding.code().as_str(), place(finding.code(), finding.message()));
    capisce_resolver::by_cause(&found).iter().map(diagnostic).collect()
}

/// The warnings and errors of [`CODES`] that a check of `request` has about `id`.
fn findings_about(id: &Id, catalog: &Catalog, request: &Request) -> Vec<Finding> {
    let mut findings = match check(catalog, request) {
        Ok(solution) => solution.findings().to_vec(),
        Err(Error::Conflict(conflict)) => conflict.findings().to_vec(),
        Err(_) => Vec::new(),
    };
    findings.retain(|finding| {
        let is_about_id = finding.subjects().first().is_some_and(|subject| subject == id.as_str());
        is_about_id && CODES.contains(&finding.code()) && finding.level() > Level::Note
    });
    findings
}

/// The minors of Kubernetes that a series of core supports, or else its newest series, newest first.
fn supported(catalog: &Catalog, core: Series, cluster: Cluster) -> Vec<Series> {
    let Ok(table) = matrix(catalog, &Id::core(), Against::Kubernetes(cluster)) else { return Vec::new() };
    let Some(row) = table.rows.iter().find(|row| row.newest.series() <= core) else { return Vec::new() };
    let cells = table.columns.iter().zip(&row.cells);
    cells.filter(|(_, cell)| cell.judgement.verdict <= Verdict::Allowed).map(|(minor, _)| *minor).collect()
}
