//! The command that lists and searches the advisories.

use std::io::Read;

use capisce_report::Report;
use capisce_resolver::{Catalog, Entry, Release, Request, Rule, Search, VersionSpec};

use super::browse::releases;
use crate::args::AdvisoriesArgs;
use crate::context::Context;
use crate::entry::entry_argument;
use crate::failure::Failure;
use crate::output::{Exit, Format, Output};
use crate::text;

/// A whole log of a controller that restarts is far smaller.
const MAX_SEARCH: u64 = 16 << 20;

pub(crate) fn advisories(args: &AdvisoriesArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    let catalog = context.load_catalog(args.catalog.path.as_deref())?;
    let search = if args.search.as_deref() == Some("-") { Some(piped()?) } else { args.search.clone() };
    listed(&catalog, args.id.as_deref(), search.as_deref(), context.format)
}

fn piped() -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let read = std::io::stdin().take(MAX_SEARCH + 1).read_to_end(&mut bytes);
    if read.map_err(|error| Failure::usage(format_args!("<stdin>: cannot be read: {error}")))? as u64 > MAX_SEARCH {
        return Err(Failure::usage(format_args!("<stdin>: is larger than the limit of {} MiB", MAX_SEARCH >> 20)));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

pub(crate) fn listed(
    catalog: &Catalog,
    id: Option<&str>,
    search: Option<&str>,
    format: Format,
) -> Result<Output, Failure> {
    let all = || catalog.entries().flat_map(|entry| entry.advisories().map(move |(rule, _)| (entry, rule)));
    let mut found: Vec<(&Entry, &Rule)> =
        search.map_or_else(|| all().collect(), |text| catalog.find_advisories(&Search::new(text)));
    let mut scope: Option<(&Entry, Vec<&Release>)> = None;
    if let Some(id) = id {
        let is_named = |&(entry, rule): &(&Entry, &Rule)| {
            [rule.name(), &entry.rule_id(rule)].iter().any(|it| it.eq_ignore_ascii_case(id.trim()))
        };
        if all().any(|it| is_named(&it)) {
            found.retain(is_named);
        } else if let Some((entry, _)) = id.split_once('/') {
            let failure = Failure::usage(format_args!("the catalog has no advisory `{id}`"));
            return Err(Failure { code: "unknown-provider", ..failure }
                .with_hint(format!("`capisce advisories {entry}` lists those that it has")));
        } else {
            let (entry, versions) = entry_argument(catalog, &Request::new(), id)?;
            let releases = releases(entry, &versions)?;
            let covers = |rule: &Rule| releases.iter().any(|it| rule.versions().contains(it.version()));
            found.retain(|(it, rule)| it.id() == entry.id() && (versions == VersionSpec::Any || covers(rule)));
            scope = Some((entry, releases));
        }
    }
    let scope = scope.as_ref().map(|(entry, releases)| (*entry, releases.as_slice()));
    Ok(format.print(Exit::Success, || Report::advisories(&found, catalog), || text::advisories(&found, scope)))
}
