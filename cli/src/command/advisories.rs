//! The command that lists and searches the advisories.

use std::io::Read;

use capisce_report::Report;
use capisce_resolver::{Catalog, Code, Entry, Rule, Search};

use super::browse::covers_any;
use crate::args::AdvisoriesArgs;
use crate::context::Context;
use crate::entry::EntryArgument;
use crate::failure::Failure;
use crate::output::{Exit, Format, Output};
use crate::text::{self, AdvisoryScope};

/// A whole log of a controller that restarts is far smaller.
const MAX_SEARCH_BYTES: u64 = 16 << 20;

pub(crate) fn advisories(args: &AdvisoriesArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    let catalog = context.load_catalog(args.catalog.path.as_deref())?;
    let search = if args.search.as_deref() == Some("-") { Some(read_stdin()?) } else { args.search.clone() };
    listed(&catalog, args.id.as_deref(), search.as_deref(), context.format)
}

fn read_stdin() -> Result<String, Failure> {
    let mut bytes = Vec::new();
    if let Err(error) = std::io::stdin().take(MAX_SEARCH_BYTES + 1).read_to_end(&mut bytes) {
        return Err(Failure::usage(format_args!("<stdin>: cannot be read: {error}")));
    }
    if bytes.len() as u64 > MAX_SEARCH_BYTES {
        return Err(Failure::usage(format_args!(
            "<stdin>: is larger than the limit of {} MiB",
            MAX_SEARCH_BYTES >> 20
        )));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

pub(crate) fn listed(
    catalog: &Catalog,
    id: Option<&str>,
    search: Option<&str>,
    format: Format,
) -> Result<Output, Failure> {
    let mut found = match search {
        Some(text) => catalog.find_advisories(&Search::new(text)),
        None => all_advisories(catalog).collect(),
    };
    let scope = match id {
        Some(id) => narrow_to(id, &mut found, catalog)?,
        None => None,
    };
    Ok(format.print(Exit::Success, || Report::advisories(&found, catalog), || text::advisories(&found, scope.as_ref())))
}

fn all_advisories(catalog: &Catalog) -> impl Iterator<Item = (&Entry, &Rule)> {
    catalog.entries().flat_map(|entry| entry.advisories().map(move |(rule, _)| (entry, rule)))
}

/// Keeps the advisories that `id` names. If it is the id of an entry, that entry and its releases are returned.
fn narrow_to<'c>(
    id: &str,
    found: &mut Vec<(&Entry, &Rule)>,
    catalog: &'c Catalog,
) -> Result<Option<AdvisoryScope<'c>>, Failure> {
    if all_advisories(catalog).any(|(entry, rule)| is_named(entry, rule, id)) {
        found.retain(|(entry, rule)| is_named(entry, rule, id));
        return Ok(None);
    }
    if let Some((entry, _)) = id.split_once('/') {
        let failure = Failure::not_found(Code::UnknownProvider, format_args!("the catalog has no advisory `{id}`"));
        return Err(failure.with_hint(format!("`capisce advisories {entry}` lists those that it has")));
    }
    let argument = EntryArgument::parse(catalog, id)?;
    let releases = argument.releases()?;
    found.retain(|(entry, _)| entry.id() == argument.entry.id());
    if argument.has_versions() {
        found.retain(|(_, rule)| covers_any(rule, &releases));
    }
    Ok(Some(AdvisoryScope { entry: argument.entry, releases }))
}

fn is_named(entry: &Entry, rule: &Rule, id: &str) -> bool {
    let id = id.trim();
    rule.name().eq_ignore_ascii_case(id) || entry.rule_id(rule).eq_ignore_ascii_case(id)
}
