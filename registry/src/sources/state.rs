//! One source's data while it is being brought up to date.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use capisce_catalog::format::field::{Parsed, digest, without_nulls};
use capisce_catalog::layer::{Part, SourceRelease};
use capisce_importer::REVISION;
use capisce_resolver::{Date, Entry, Id, Origin, Version};
use serde::{Deserialize, Serialize};
use serde_json::value::to_raw_value;

use super::http::CONNECTIONS;
use super::{Fault, Transfer, parallel};
use crate::Source;
use crate::index::{Indexed, IndexedPart};

/// After so many tags have failed the source is down, and asking for the rest would only take time.
const MAX_FAILURES: usize = 8;

/// What was found at one tag.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seen {
    /// What the tag pointed at: a digest, a commit, or whatever else changes with its content.
    pub(crate) revision: String,
    /// Why nothing was taken from it.
    pub(crate) skipped: Option<String>,
    /// Whether that can change while the revision stays, as when a signature is added.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) provisional: bool,
    /// Stored with their providers.
    #[serde(skip)]
    pub(crate) releases: Vec<SourceRelease>,
}

impl Seen {
    /// The outcome of reading a tag. Content that cannot be used is an outcome too; a failure is not.
    pub(crate) fn new(revision: &str, read: Result<Vec<SourceRelease>, Fault>) -> Result<Self, Fault> {
        let seen = Self { revision: revision.to_owned(), ..Self::default() };
        match read {
            Ok(releases) => Ok(Self { releases, ..seen }),
            Err(Fault::Unusable(cause)) => Ok(Self { skipped: Some(cause), ..seen }),
            Err(failure) => Err(failure),
        }
    }

    /// A copy, if the tag need not be read again.
    pub(crate) fn if_still(&self, revision: &str) -> Option<Self> {
        (self.revision == revision && !self.provisional).then(|| self.clone())
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct State {
    pub(crate) tags: BTreeMap<String, Seen>,
    /// What the source says of providers as a whole. A catalog has everything here.
    pub(crate) entries: Vec<Entry>,
    pub(crate) as_of: Option<Date>,
    /// Every version that is published, if the source can tell.
    pub(crate) published: Option<Vec<Version>>,
    /// What else the source needs to remember for its next update.
    pub(crate) cursor: serde_json::Value,
    /// The tags that could not be read this time, and so are as they were.
    pub(crate) failures: Vec<String>,
}

impl State {
    pub(crate) fn releases(&self) -> impl Iterator<Item = &SourceRelease> {
        self.tags.values().flat_map(|seen| &seen.releases)
    }

    /// The state after reading each of `tags`, several at a time. `read` gets what was seen at the tag
    /// before, and returns `None` if the tag is gone.
    pub(crate) fn after(
        &self,
        tags: &[String],
        transfer: &Transfer,
        read: impl Fn(&str, Option<&Seen>) -> Result<Option<Seen>, Fault> + Sync,
    ) -> Self {
        (transfer.progress)(tags.len() as u64, 0);
        let failed = AtomicUsize::new(0);
        let results = parallel::map(tags, CONNECTIONS, |tag| {
            let result = (failed.load(Ordering::Relaxed) < MAX_FAILURES).then(|| read(tag, self.tags.get(tag)));
            failed.fetch_add(usize::from(matches!(result, Some(Err(_)))), Ordering::Relaxed);
            (transfer.progress)(0, 1);
            result
        });
        let mut state = Self::default();
        for (tag, result) in tags.iter().zip(results) {
            let seen = match result {
                Some(Ok(seen)) => seen,
                Some(Err(fault)) => {
                    state.failures.push(format!("{tag}: {fault}"));
                    self.tags.get(tag).cloned()
                }
                None => self.tags.get(tag).cloned(),
            };
            state.tags.extend(seen.map(|seen| (tag.clone(), seen)));
        }
        state
    }

    /// `None` if the data cannot be read, in which case the source is read afresh.
    pub(crate) fn from_index(indexed: &Indexed, source: &Source) -> Option<Self> {
        let mut state = Self {
            tags: serde_json::from_str(indexed.tags.get()).ok()?,
            as_of: indexed.as_of.clone().map(|it| it.0),
            cursor: serde_json::from_str(indexed.cursor.get()).ok()?,
            ..Self::default()
        };
        // An earlier importer derived less. Its data stays until each tag has been read again.
        if indexed.importer < REVISION {
            state.tags.values_mut().for_each(|seen| seen.provisional = true);
            state.cursor = serde_json::Value::Null;
        }
        for part in &indexed.parts {
            let (entry, found) = part.parse().ok()?.unpack(&part.id.0, &Origin::new(source.url())).ok()?;
            state.entries.extend(entry);
            for found in found {
                state.tags.get_mut(&found.tag)?.releases.push(found);
            }
        }
        Some(state)
    }

    pub(crate) fn to_index(&self) -> Indexed {
        let mut by_id: BTreeMap<&Id, (Option<&Entry>, Vec<&SourceRelease>)> =
            self.entries.iter().map(|entry| (entry.id(), (Some(entry), Vec::new()))).collect();
        for found in self.releases() {
            by_id.entry(&found.id).or_default().1.push(found);
        }
        let raw = |value: serde_json::Value| to_raw_value(&value).expect("a JSON value can be written");
        let part = |(id, (entry, found)): (&Id, (Option<&Entry>, Vec<&SourceRelease>))| IndexedPart {
            id: Parsed(id.clone()),
            default: entry.is_some_and(Entry::is_default),
            part: raw(without_nulls(&Part::new(entry, &found))),
        };
        let parts: Vec<IndexedPart> = by_id.into_iter().map(part).collect();
        Indexed {
            digest: digest(parts.iter().flat_map(|it| [it.id.0.as_str(), it.part.get()]).collect::<String>()),
            upstream: None,
            importer: REVISION,
            published: self.published.as_deref().map(capisce_catalog::format::field::wrap),
            cursor: raw(self.cursor.clone()),
            as_of: self.as_of.map(Parsed),
            releases: self.releases().count() + self.entries.iter().map(|entry| entry.releases().len()).sum::<usize>(),
            parts,
            tags: raw(without_nulls(&self.tags)),
        }
    }
}
