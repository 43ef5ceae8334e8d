//! Sources that are whole catalogs.

use std::path::Path;

use capisce_catalog::format::catalog::{self, CatalogFile};
use capisce_manifests::Text;
use capisce_resolver::{Catalog, Origin};

use super::Fault;
use super::state::State;
use crate::source::Source;

pub(super) fn read(path: &Path, source: &Source) -> Result<State, Fault> {
    Ok(catalog_state(&catalog::read(path, source.url())?, source))
}

pub(super) fn catalog_from(file: &Text, source: &Source) -> Result<State, Fault> {
    let parsed = CatalogFile::parse(file)?;
    let empty = parsed.as_of.iter().fold(Catalog::new(), |catalog, date| catalog.with_as_of(date.0));
    let entries = parsed.into_entries(file, &Origin::new(source.url()))?;
    Ok(catalog_state(&entries.into_values().fold(empty, Catalog::with_entry), source))
}

/// A source that is named for one provider speaks only for that one, whatever else its catalog holds.
fn catalog_state(catalog: &Catalog, source: &Source) -> State {
    let entries = catalog.entries().filter(|entry| source.provider().is_none_or(|id| id == entry.id()));
    State {
        entries: entries.cloned().collect(),
        as_of: catalog.as_of().filter(|_| source.provider().is_none()),
        ..State::default()
    }
}
