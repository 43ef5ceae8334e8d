//! Rewrites the release facts of a catalog folder from the providers' repositories.

use std::collections::BTreeMap;
use std::path::Path;

use capisce_catalog::format::releases::{ReleaseRecord, ReleasesFile};
use capisce_manifests::file::replace;
use capisce_resolver::{Date, DerivedFact, DerivedFacts, Entry, Fact, Id, Origin, Release, Version};

use super::git::{Import, is_imported};
use super::state::State;
use super::{Transfer, parallel};
use crate::{Error, Source};

const REPOSITORIES_AT_ONCE: usize = 2;

/// What [`regenerate`] changed for one provider.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Regenerated {
    /// The provider.
    pub id: Id,
    /// The releases that are new.
    pub added: Vec<Version>,
    /// The releases whose tags are gone.
    pub removed: Vec<Version>,
    /// The releases whose facts changed, each with the keys that did.
    pub changed: Vec<(Version, Vec<String>)>,
    /// Why the repository could not be read. The provider's file is then left as it was.
    pub failure: Option<String>,
}

/// Reads every tag of the providers that `is_wanted` picks, and rewrites their files in `folder/releases` as
/// of `today`. `catalog.yaml` and the rules are only read.
///
/// A fact that the tag does not show is kept, such as a contract that is added only at release time.
pub fn regenerate(
    folder: &Path,
    is_wanted: impl Fn(&Id) -> bool,
    today: Date,
    transfer: &Transfer,
) -> Result<Vec<Regenerated>, Error> {
    let catalog = capisce_catalog::read_catalog(&folder.join("."))?;
    let mut by_repository: BTreeMap<&str, Vec<&Entry>> = BTreeMap::new();
    for entry in catalog.entries().filter(|entry| is_imported(entry.id()) && is_wanted(entry.id())) {
        if let Some(repository) = entry.repository() {
            by_repository.entry(repository).or_default().push(entry);
        }
    }
    let work: Vec<_> = by_repository.into_iter().collect();
    let results = parallel::map(&work, REPOSITORIES_AT_ONCE, |(url, entries)| {
        let (source, providers) =
            (Source::upstream(url), entries.iter().map(|entry| entry.id().clone()).collect::<Vec<_>>());
        let state = Import { url, source: &source, providers: &providers, known: &catalog, is_known: &|_| false }
            .read(&State::default(), transfer);
        let state = state.map_err(|fault| fault.to_string()).and_then(|state| match state.failures.first() {
            None if state.tags.is_empty() => Err(format!("{url} has no version tags")),
            None => Ok(state),
            Some(failure) => Err(failure.clone()),
        });
        entries.iter().map(|entry| rewrite(folder, entry, state.as_ref(), today)).collect::<Vec<_>>()
    });
    results.into_iter().flatten().collect()
}

fn rewrite(folder: &Path, old: &Entry, state: Result<&State, &String>, today: Date) -> Result<Regenerated, Error> {
    let id = old.id();
    let mut report = Regenerated {
        id: id.clone(),
        added: Vec::new(),
        removed: Vec::new(),
        changed: Vec::new(),
        failure: state.err().cloned(),
    };
    let Ok(state) = state else { return Ok(report) };
    // Without a source of their own, facts cite the tag in the entry's repository.
    let read = Entry::new(id.clone()).with_releases(
        state
            .releases()
            .filter(|found| found.id == *id)
            .map(|found| found.release.clone().with_origin(Origin::default())),
    );
    let stays = |release: &&Release| {
        if read.release(release.version()).is_some() {
            release.inferred_from().is_none()
        } else {
            release.inferred_from().is_some()
        }
    };
    let kept = Entry::new(id.clone()).with_releases(old.releases().iter().filter(stays).cloned());
    let merged = kept.overlay(read.clone());
    // Nobody corrects derived facts in these files, so none outlives the importer that found it.
    let fresh = |it: &Release| {
        let Some(tag) = read.release(it.inferred_from().unwrap_or(it.version())) else { return it.clone() };
        let origin = it.inferred_from().map(|_| Origin::default().with_source(&old.source_of(tag, Fact::Tag)));
        let facts = tag.derived().iter();
        it.clone().with_derived(
            facts.fold(DerivedFacts::default(), |all, (fact, values)| all.with(fact, values, origin.clone())),
        )
    };
    let new = Entry::new(id.clone()).with_releases(merged.releases().iter().map(fresh)).with_as_of(today);

    let fields = |release: &Release| {
        let mut fields = serde_json::to_value(ReleaseRecord::new(&new, release)).unwrap_or_default();
        fields["crds"] = format!("{:?}", release.crds()).into();
        for &fact in DerivedFact::ALL {
            fields[fact.key()] = format!("{:?}", release.derived().get(fact)).into();
        }
        fields
    };
    for release in new.releases() {
        let Some(before) = old.release(release.version()).map(fields) else {
            report.added.push(release.version().clone());
            continue;
        };
        let after = fields(release);
        let keys: Vec<String> = after
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, value)| before[key] != **value)
            .map(|(key, _)| key.clone())
            .collect();
        report.changed.extend((!keys.is_empty()).then(|| (release.version().clone(), keys)));
    }
    report.removed =
        old.releases().iter().map(Release::version).filter(|version| new.release(version).is_none()).cloned().collect();
    replace(&folder.join(format!("releases/{id}.yaml")), ReleasesFile::new(&new).to_yaml().as_bytes())?;
    Ok(report)
}
