//! The argument that names one entry of the catalog.

use crate::failure::{Failure, did_you_mean, either};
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
    if let Some(ids) = either(found) {
        return Err(
            Failure::usage(format_args!("several providers are named `{typed}`")).with_hint(format!("use {ids}"))
        );
    }
    let hint =
        did_you_mean(catalog.similar(typed.as_str())).unwrap_or_else(|| "`capisce list` shows what it has".to_owned());
    Err(Failure { code: "unknown-provider", ..Failure::usage(format_args!("the catalog has no `{typed}`")) }
        .with_hint(hint))
}
