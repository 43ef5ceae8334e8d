//! The argument that names one entry of the catalog.

use crate::failure::Failure;
use capisce_resolver::{Catalog, Entry, Id, Request, VersionSpec};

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
