//! Reads what is new at each source into the index.

use std::collections::BTreeSet;

use capisce_catalog::format::field::Parsed;
use capisce_catalog::format::releases::with;
use capisce_manifests::file::{lock, replace};
use capisce_resolver::{Catalog, Date, Entry, Id, Version};
use tracing::debug;

use super::git::{Import, is_imported};
use super::github::GitHub;
use super::gitlab::GitLab;
use super::state::State;
use super::{Fault, Transfer, catalog, folder, oci, parallel};
use crate::error::Error;
use crate::home::Home;
use crate::index::{Index, Indexed};
use crate::location::Location;
use crate::source::Source;
use crate::url::redacted;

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
        let earlier = release_versions(before);
        let now = release_versions(after);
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

fn release_versions(state: &State) -> BTreeSet<(Id, Version)> {
    let mut versions = BTreeSet::new();
    for found in state.releases() {
        versions.insert((found.id.clone(), found.release.version().clone()));
    }
    for entry in &state.entries {
        versions.extend(entry.releases().iter().map(|release| (entry.id().clone(), release.version().clone())));
    }
    versions
}

/// What came of a [`Job`].
struct Outcome {
    report: SourceReport,
    /// What the index is to have. `None` if the source failed, and keeps what it had.
    indexed: Option<Indexed>,
}

/// A source to read, and where the index files it.
struct Job {
    source: Source,
    key: String,
    /// The day to record, if this is the upstream of built-in providers.
    upstream: Option<Date>,
}

impl Job {
    fn run(&self, index: &Index, known: &Catalog, transfer: &Transfer) -> Outcome {
        let source = &self.source;
        let logged_url = redacted(source.url());
        let indexed = index.sources.get(&self.key);
        let before = indexed.and_then(|indexed| State::from_index(indexed, source)).unwrap_or_default();
        debug!(source = %logged_url, known_tags = before.tags.len(), "reading a source");
        let after = match self.read(known, &before, transfer) {
            Ok(after) => after,
            Err(fault) => {
                debug!(source = %logged_url, "a source cannot be read, and keeps what the index has");
                let report =
                    SourceReport { failures: vec![fault.to_string()], ..SourceReport::new(source, &before, &before) };
                return Outcome { report, indexed: None };
            }
        };
        let report = SourceReport::new(source, &before, &after);
        debug!(source = %logged_url, releases = report.releases, added = report.added.len(), "read a source");
        let upstream = self.upstream.and(source.url().strip_prefix("git+")).map(str::to_owned);
        // Reading one upstream does not make the whole catalog current, but an earlier run over all of them may have.
        let earlier_as_of = if upstream.is_some() { before.as_of } else { None };
        let as_of = after.as_of.or(earlier_as_of).map(Parsed);
        Outcome { report, indexed: Some(Indexed { as_of, upstream, ..after.to_index() }) }
    }
    fn read(&self, known: &Catalog, before: &State, transfer: &Transfer) -> Result<State, Fault> {
        let source = &self.source;
        let failed = |error: Error| Fault::Failed(error.to_string());
        let location = source.location().map_err(failed)?;
        let providers = if location.repository().is_some() {
            source.providers_in_repository(known).map_err(failed)?
        } else {
            Vec::new()
        };
        let state = match &location {
            Location::Oci(reference) => return oci::read(reference, source, before, transfer),
            Location::Path(path) if path.is_file() || path.join("catalog.yaml").is_file() => {
                return catalog::read(path, source);
            }
            Location::Path(path) => return folder::read(path, source, known, before, transfer),
            Location::GitHub(repository) => {
                GitHub::new(repository, source, transfer)?.read(source, &providers, known, before, transfer)?
            }
            Location::GitLab(package) => {
                let id = source.provider().ok_or_else(|| Fault::Failed("the source names no provider".to_owned()))?;
                return GitLab::new(package, source, transfer)?.read(source, id, known, before, transfer);
            }
            Location::Git(url) => {
                let is_built_in = |id: &Id, version: &Version| {
                    let release = known.get(id).and_then(|entry| entry.release(version));
                    release.is_some_and(|release| release.inferred_from().is_none())
                };
                let is_known =
                    |version: &Version| self.upstream.is_some() && providers.iter().any(|id| is_built_in(id, version));
                Import { url, source, providers: &providers, known, is_known: &is_known }.read(before, transfer)?
            }
        };
        let today = self.upstream.filter(|_| state.failures.is_empty());
        let repository = location.repository().unwrap_or_default();
        let entry = |id: &Id| with(Entry::new(id.clone()).with_repository(&repository), today, Entry::with_as_of);
        Ok(State { entries: providers.iter().map(entry).collect(), ..state })
    }
}

impl Home {
    /// Reads what is new at each source, and replaces the index.
    ///
    /// A source that fails is no error: its report says so, and it keeps its last good data. Whenever the
    /// process ends, the index is the old one or the new one. A second update waits for the first.
    pub fn update(&self, transfer: &Transfer) -> Result<Vec<SourceReport>, Error> {
        let jobs =
            self.configured()?.into_iter().map(|source| Job { key: source.fingerprint(), source, upstream: None });
        self.run(&jobs.collect::<Vec<_>>(), None, transfer)
    }

    /// Like [`Self::update`], for the git repositories of the built-in providers `ids`, or of all if there are
    /// none. Only tags that the built-in catalog lacks are read. Once all have been, the catalog is as of `today`.
    pub fn update_upstream(&self, ids: &[Id], today: Date, transfer: &Transfer) -> Result<Vec<SourceReport>, Error> {
        let known = self.base()?;
        let providers = || known.entries().filter(|entry| is_imported(entry.id()));
        if let Some(id) = ids.iter().find(|&id| providers().all(|entry| entry.id() != id)) {
            return Err(Error::Refused(format!("`{id}` is no built-in provider, so it has no known upstream")));
        }
        let repositories: BTreeSet<&str> = providers()
            .filter(|entry| ids.is_empty() || ids.contains(entry.id()))
            .filter_map(Entry::repository)
            .collect();
        let job =
            |url: &str| Job { source: Source::upstream(url), key: format!("upstream {url}"), upstream: Some(today) };
        self.run(&repositories.into_iter().map(job).collect::<Vec<_>>(), ids.is_empty().then_some(today), transfer)
    }

    fn run(&self, jobs: &[Job], as_of: Option<Date>, transfer: &Transfer) -> Result<Vec<SourceReport>, Error> {
        let path = self.index_path();
        let _lock = lock(&path)?;
        let mut index = match Index::read(&path) {
            Err(Error::DamagedIndex(_)) => Index::default(),
            other => other?,
        };
        let configured: BTreeSet<String> = self.configured()?.iter().map(Source::fingerprint).collect();
        index.sources.retain(|key, indexed| indexed.upstream.is_some() || configured.contains(key));

        let known = self.base()?;
        let outcomes = parallel::map(jobs, SOURCES_AT_ONCE, |job| job.run(&index, &known, transfer));
        let is_complete = outcomes.iter().all(|outcome| outcome.report.failures.is_empty());
        let mut reports = Vec::new();
        for (job, Outcome { report, indexed }) in jobs.iter().zip(outcomes) {
            if let Some(mut indexed) = indexed {
                if is_complete && let Some(day) = as_of {
                    indexed.as_of = Some(Parsed(day));
                }
                index.sources.insert(job.key.clone(), indexed);
            }
            reports.push(report);
        }
        replace(&path, index.to_text().as_bytes())?;
        Ok(reports)
    }
}
