//! The commands that show the catalog.

use capisce_report::Report;
use capisce_resolver::{Catalog, Entry, Id, ProviderType, Release, Request, Rule, VersionSpec};

use crate::args::{ListArgs, MatrixArgs, ShowArgs, TableFormat};
use crate::context::Context;
use crate::entry::entry_argument;
use crate::failure::Failure;
use crate::matrix::{Table, html, markdown};
use crate::output::{Exit, Format, Output};
use crate::text;

pub(crate) fn list(args: &ListArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    Ok(listed(&context.load_catalog(args.catalog.path.as_deref())?, args.provider_type, context.format))
}

pub(crate) fn listed(catalog: &Catalog, provider_type: Option<ProviderType>, format: Format) -> Output {
    let mut entries: Vec<&Entry> = catalog.entries().collect();
    entries.retain(|entry| provider_type.is_none() || entry.id().provider_type() == provider_type);
    entries.sort_by_key(|entry| (entry.id().provider_type().is_none(), entry.id().provider_type()));
    format.print(Exit::Success, || Report::list(&entries, catalog), || text::list(&entries, catalog))
}

pub(crate) fn show(args: &ShowArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    shown(&context.load_catalog(args.catalog.path.as_deref())?, &args.entry, context.format)
}

/// The releases of `entry` that `version` names.
pub(super) fn releases<'c>(entry: &'c Entry, version: &VersionSpec) -> Result<Vec<&'c Release>, Failure> {
    let releases: Vec<&Release> = match version {
        VersionSpec::Exact(version) => entry.release(version).into_iter().collect(),
        VersionSpec::Latest => entry.latest().into_iter().collect(),
        VersionSpec::Range(range) => {
            entry.releases().iter().filter(|release| range.contains(release.version())).collect()
        }
        _ => entry.releases().iter().collect(),
    };
    if releases.is_empty() && *version != VersionSpec::Any {
        let failure = Failure::usage(format_args!("the catalog has no release {version} of {}", entry.id()));
        return Err(Failure { code: "unknown-release", ..failure }
            .with_hint(format!("`capisce show {}` lists its releases", entry.id())));
    }
    Ok(releases)
}

pub(crate) fn shown(catalog: &Catalog, argument: &str, format: Format) -> Result<Output, Failure> {
    let (entry, version) = entry_argument(catalog, &Request::new(), argument)?;
    let releases = releases(entry, &version)?;
    let is_whole = version == VersionSpec::Any;
    let is_shown =
        |rule: &&Rule| is_whole || releases.iter().any(|release| rule.versions().contains(release.version()));
    let rules: Vec<&Rule> = entry.rules().iter().filter(is_shown).collect();
    Ok(format.print(
        Exit::Success,
        || Report::show(entry, &releases, &rules, catalog),
        || text::show(entry, &releases, &rules, is_whole),
    ))
}

pub(crate) fn matrix(args: &MatrixArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = match args.output {
        TableFormat::Json => Format::Json,
        TableFormat::Yaml => Format::Yaml,
        TableFormat::Text | TableFormat::Markdown | TableFormat::Html => Format::Text,
    };
    let mut catalog = context.load_catalog(args.catalog.path.as_deref())?;
    if let Some((folder, version)) = args.release.as_ref().zip(args.version.as_ref()) {
        // The provider of a first release is in no catalog yet.
        let name = args.entry.split(':').next().unwrap_or_default();
        let known = entry_argument(&catalog, &Request::new(), name).map(|(entry, _)| entry.id().clone());
        let id = known
            .or_else(|failure| name.parse::<Id>().ok().filter(|it| it.provider_type().is_some()).ok_or(failure))?;
        catalog = capisce_registry::with_local_release(catalog, folder, &id, version)?;
    }
    let mut table = Table::new(&catalog, &args.entry, args.against)?;
    if args.output == TableFormat::Markdown && !args.all {
        table.keep_supported_cores(&catalog, args.catalog.as_of.or(crate::environment::today()?));
    }
    let for_people = || match args.output {
        _ if table.matrix.rows.is_empty() => text::paragraph(&table.why_empty(&catalog)),
        TableFormat::Markdown => markdown(&table.layout(), &catalog),
        TableFormat::Html => html(&table.layout(), &catalog),
        TableFormat::Text | TableFormat::Json | TableFormat::Yaml => text::matrix(&table.layout()),
    };
    Ok(context.format.print(Exit::Success, || table.report(&catalog), for_people))
}
