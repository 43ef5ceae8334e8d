//! From flags and files to a request and a catalog.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use capisce_registry::{RequestFile, select};
use capisce_resolver::{Catalog, Cluster, Date, Entry, Id, InvalidRequest, Request, VersionSpec};

use crate::args::Selection;
use crate::command::Context;
use crate::failure::Failure;
use crate::output::Format;
use crate::shell::{Invocation, flag};

pub(crate) struct Input {
    pub(crate) request: Request,
    pub(crate) catalog: Catalog,
    catalog_path: Option<PathBuf>,
    given_as_of: Option<Date>,
    file: Option<RequestFile>,
}

impl Input {
    /// Sets the context's format as early as it is known, so that a later failure comes in that format.
    pub(crate) fn read(selection: &Selection, format: Option<Format>, context: &mut Context) -> Result<Self, Failure> {
        context.format = format.unwrap_or_default();
        let read = |path: &Path| {
            if path == "-" { RequestFile::read("<stdin>", std::io::stdin().lock()) } else { RequestFile::open(path) }
        };
        // Even a report of a bad file says which catalog was in use.
        let file = selection
            .file
            .as_deref()
            .map(read)
            .transpose()
            .inspect_err(|_| drop(context.load_catalog(selection.catalog.path.as_deref())))?;
        if let Some(file) = &file {
            context.format = format.or(file.output(Format::parse)?).unwrap_or_default();
        }
        let catalog_path = selection.catalog.path.clone().or_else(|| file.as_ref()?.catalog().map(Path::to_owned));
        let catalog = context.load_catalog(catalog_path.as_deref())?;

        let request = with_flags(file.as_ref().map(RequestFile::request), selection)?;
        let given_as_of = selection.catalog.as_of.or(request.as_of());
        let request = match given_as_of.or(today()?) {
            Some(date) => request.with_as_of(date),
            None => request,
        };
        Ok(Self { request, catalog, catalog_path, given_as_of, file })
    }

    pub(crate) fn invocation<'a>(&'a self, command: &'a [&'a str]) -> Invocation<'a> {
        Invocation { command, catalog: self.catalog_path.as_deref(), as_of: self.given_as_of }
    }

    /// The failure for a request that the resolver refuses, placed in the file if it comes from there.
    pub(crate) fn failure(&self, error: &InvalidRequest) -> Failure {
        let failure = Failure::invalid_request(error, &self.catalog);
        let from_file = self
            .file
            .as_ref()
            .zip(failure.subject.as_ref())
            .filter(|(file, id)| file.request().provider(id) == self.request.provider(id));
        match from_file.and_then(|(file, id)| file.error_at(id, &failure.message)) {
            Some(placed) => Failure { message: placed.to_string(), source: Some(placed.file().to_owned()), ..failure },
            None => failure,
        }
    }
}

/// `CAPISCE_TODAY` stands in for the clock, for output that must not change from day to day.
pub(crate) fn today() -> Result<Option<Date>, Failure> {
    match std::env::var("CAPISCE_TODAY") {
        Ok(date) => date.parse().map(Some).map_err(|error| Failure::usage(format_args!("CAPISCE_TODAY: {error}"))),
        Err(_) => Ok(Date::of(SystemTime::now())),
    }
}

/// A flag wins over what the file says about the same provider or cluster, and adds to the rest.
fn with_flags(from_file: Option<&Request>, selection: &Selection) -> Result<Request, Failure> {
    let mut request = Request::new();
    for (provider_type, values) in selection.providers() {
        for value in values {
            request = select(request, provider_type, value)
                .map_err(|error| Failure::usage(format_args!("{}: {error}", flag(provider_type))))?;
        }
    }
    let from_file = from_file.cloned().unwrap_or_default();
    for (id, version) in from_file.providers() {
        if request.provider(id).is_none_or(|given| *given == VersionSpec::Any) {
            request = request.with_provider(id.clone(), version.clone());
        }
    }
    request = from_file.opted_out().fold(request, Request::with_opt_out);
    for (cluster, given) in [
        (Cluster::Management, selection.management_kubernetes_version.as_slice()),
        (Cluster::Workload, &selection.kubernetes_version),
    ] {
        for version in given.iter().chain(from_file.kubernetes(cluster).filter(|_| given.is_empty())) {
            request = request.with_kubernetes(cluster, version.clone());
        }
    }
    request = from_file.as_of().into_iter().fold(request, Request::with_as_of);
    Ok(request
        .with_strict(selection.strict || from_file.is_strict())
        .with_pre_releases(selection.pre || from_file.allows_pre_releases()))
}

/// Reads `ID[:VERSION]`. A bare name will do where only one entry has it, or only one in `request`.
pub(crate) fn entry_argument<'c>(
    catalog: &'c Catalog,
    request: &Request,
    argument: &str,
) -> Result<(&'c Entry, VersionSpec), Failure> {
    let (name, version) = argument.split_once(':').map_or((argument, None), |(name, version)| (name, Some(version)));
    let version = version.map_or(Ok(VersionSpec::Any), str::parse).map_err(Failure::usage)?;
    let typed: Id =
        if name.eq_ignore_ascii_case("core") { Id::core() } else { name.parse().map_err(Failure::usage)? };
    let mut found: Vec<&Id> = catalog.ids().filter(|id| id.name() == typed.as_str()).collect();
    if found.iter().any(|id| request.provider(id).is_some()) {
        found.retain(|id| request.provider(id).is_some());
    }
    let only = if let [only] = found.as_slice() { catalog.get(only) } else { None };
    if let Some(entry) = catalog.get(&typed).or(only) {
        return Ok((entry, version));
    }
    let or = |ids: &[&Id]| ids.iter().take(3).map(|id| format!("`{id}`")).collect::<Vec<_>>().join(" or ");
    let unknown = Failure { code: "unknown-provider", ..Failure::usage(format_args!("the catalog has no `{typed}`")) };
    Err(match catalog.similar(typed.as_str()) {
        _ if !found.is_empty() => Failure::usage(format_args!("several providers are named `{typed}`"))
            .with_hint(format!("use {}", or(&found))),
        similar if similar.is_empty() => unknown.with_hint("`capisce list` shows what it has"),
        similar => unknown.with_hint(format!("did you mean {}?", or(&similar))),
    })
}
