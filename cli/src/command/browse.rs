//! The commands that show the catalog.

use capisce_resolver::{Entry, Release, Request, VersionSpec};

use super::Context;
use crate::args::{ListArgs, ShowArgs};
use crate::failure::Failure;
use crate::input::entry_argument;
use crate::output::{Exit, Output};
use crate::report::{Details, Report};
use crate::text;

pub(super) fn list(args: &ListArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    let catalog = context.load_catalog(args.catalog.path.as_deref())?;
    let mut entries: Vec<&Entry> = catalog.entries().collect();
    entries.retain(|entry| args.provider_type.is_none() || entry.id().provider_type() == args.provider_type);
    entries.sort_by_key(|entry| (entry.id().provider_type().is_none(), entry.id().provider_type()));
    Ok(context.print(Exit::Success, || Report::list(&entries, &catalog), || text::list(&entries, &catalog)))
}

pub(super) fn show(args: &ShowArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    let catalog = context.load_catalog(args.catalog.path.as_deref())?;
    let (entry, version) = entry_argument(&catalog, &Request::new(), &args.entry)?;
    let releases: Vec<&Release> = match &version {
        VersionSpec::Exact(version) => entry.release(version).into_iter().collect(),
        VersionSpec::Latest => entry.latest().into_iter().collect(),
        VersionSpec::Range(range) => {
            entry.releases().iter().filter(|release| range.contains(release.version())).collect()
        }
        _ => entry.releases().iter().collect(),
    };
    if releases.is_empty() && version != VersionSpec::Any {
        let failure = Failure::usage(format_args!("the catalog has no release {version} of {}", entry.id()));
        return Err(Failure { code: "unknown-release", ..failure }
            .with_hint(format!("`capisce show {}` lists its releases", entry.id())));
    }
    let is_whole = version == VersionSpec::Any;
    let details = || Details::new(entry, &releases, is_whole);
    Ok(context.print(
        Exit::Success,
        || Report::show(entry, &releases, details(), &catalog),
        || text::show(entry, &details(), is_whole),
    ))
}
