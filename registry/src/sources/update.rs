use std::collections::BTreeSet;

use capisce_resolver::{Id, Version};

use super::state::State;
use super::{Fault, Transfer, oci, parallel, path};
use crate::format::file::{lock, replace};
use crate::index::Index;
use crate::source::Location;
use crate::{Error, Home, Source};

const SOURCES_AT_ONCE: usize = 4;

/// What an update found at one source.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct SourceReport {
    /// The source.
    pub source: Source,
    /// How many releases the index now has from it.
    pub releases: usize,
    /// The releases that are new.
    pub added: Vec<(Id, Version)>,
    /// The tags that now point at other content.
    pub moved: Vec<String>,
    /// The tags that are gone, and their releases with them.
    pub vanished: Vec<String>,
    /// The tags that nothing could be taken from, each with the cause.
    pub skipped: Vec<(String, String)>,
    /// What could not be read. The index keeps what it had of that.
    pub failures: Vec<String>,
}

impl SourceReport {
    fn new(source: &Source, before: &State, after: &State) -> Self {
        let releases = |state: &State| -> BTreeSet<(Id, Version)> {
            let whole =
                state.entries.iter().flat_map(|entry| entry.releases().iter().map(|release| (entry.id(), release)));
            state
                .held()
                .map(|held| (&held.id, &held.release))
                .chain(whole)
                .map(|(id, it)| (id.clone(), it.version().clone()))
                .collect()
        };
        let (earlier, now) = (releases(before), releases(after));
        let has_moved =
            |tag: &&String| after.tags.get(*tag).is_some_and(|seen| seen.revision != before.tags[*tag].revision);
        Self {
            source: source.clone(),
            releases: now.len(),
            added: now.difference(&earlier).cloned().collect(),
            moved: before.tags.keys().filter(has_moved).cloned().collect(),
            vanished: before.tags.keys().filter(|tag| !after.tags.contains_key(*tag)).cloned().collect(),
            skipped: after.tags.iter().filter_map(|(tag, seen)| Some((tag.clone(), seen.skipped.clone()?))).collect(),
            failures: after.failures.clone(),
        }
    }
}

fn read(source: &Source, before: &State, transfer: &Transfer) -> Result<State, Fault> {
    match source.location().map_err(|error| Fault::Failed(error.to_string()))? {
        Location::Oci(reference) => oci::read(&reference, source, before, transfer),
        Location::Path(path) => path::read(&path, source),
    }
}

impl Home {
    /// Reads what is new at each source that `is_wanted` picks, and replaces the index.
    ///
    /// A source that fails is no error: its report says so, and it keeps its last good data. Whenever the
    /// process ends, the index is the old one or the new one. A second update waits for the first.
    pub fn update(&self, is_wanted: impl Fn(&Source) -> bool, transfer: &Transfer) -> Result<Vec<SourceReport>, Error> {
        let path = self.index_path();
        let _lock = lock(&path)?;
        let mut index = match Index::read(&path) {
            Err(Error::DamagedIndex(_)) => Index::default(),
            other => other?,
        };
        let mut sources = self.configured()?;
        let configured: BTreeSet<String> = sources.iter().map(Source::fingerprint).collect();
        index.0.retain(|fingerprint, _| configured.contains(fingerprint));
        sources.retain(is_wanted);

        let outcomes = parallel::map(&sources, SOURCES_AT_ONCE, |source| {
            let before = index
                .0
                .get(&source.fingerprint())
                .and_then(|indexed| State::from_index(indexed, source))
                .unwrap_or_default();
            match read(source, &before, transfer) {
                Ok(after) => (SourceReport::new(source, &before, &after), Some(after.to_index())),
                Err(fault) => (
                    SourceReport { failures: vec![fault.to_string()], ..SourceReport::new(source, &before, &before) },
                    None,
                ),
            }
        });
        let mut reports = Vec::new();
        for (report, indexed) in outcomes {
            index.0.extend(indexed.map(|indexed| (report.source.fingerprint(), indexed)));
            reports.push(report);
        }
        replace(&path, index.to_text().as_bytes())?;
        Ok(reports)
    }
}
