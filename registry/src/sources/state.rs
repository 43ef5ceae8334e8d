//! One source's data while it is being brought up to date.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use capisce_catalog::format::field::{Parsed, digest, without_nulls, wrap};
use capisce_catalog::layer::{Part, SourceRelease};
use capisce_importer::REVISION;
use capisce_resolver::{Date, Entry, Id, Origin, Version};
use serde::{Deserialize, Serialize};
use serde_json::value::to_raw_value;
use tracing::debug;

use super::http::CONNECTIONS;
use super::{Fault, Transfer, parallel};
use crate::index::{Indexed, IndexedPart};
use crate::source::Source;
use crate::url::redacted;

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

    /// What was seen `before`, if the tag still has `revision`. Otherwise the outcome of `read`.
    pub(crate) fn reuse_or_read(
        before: Option<&Self>,
        revision: &str,
        read: impl FnOnce() -> Result<Vec<SourceRelease>, Fault>,
    ) -> Result<Self, Fault> {
        match before.and_then(|seen| seen.if_still(revision)) {
            Some(same) => Ok(same),
            None => Self::new(revision, read()),
        }
    }

    /// A copy, if the tag need not be read again.
    pub(crate) fn if_still(&self, revision: &str) -> Option<Self> {
        (self.revision == revision && !self.provisional).then(|| self.clone())
    }
}

/// What is known of one source.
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

    /// The state after reading each of `tags` of `source`, several at a time. `read` gets what was seen at the tag
    /// before, and returns `None` if the tag is gone.
    pub(crate) fn after_reading(
        &self,
        source: &Source,
        tags: &[String],
        transfer: &Transfer,
        read: impl Fn(&str, Option<&Seen>) -> Result<Option<Seen>, Fault> + Sync,
    ) -> Self {
        transfer.report_found(tags.len());
        let failures = AtomicUsize::new(0);
        let results = parallel::map(tags, CONNECTIONS, |tag| {
            let is_source_down = failures.load(Ordering::Relaxed) >= MAX_FAILURES;
            let result = (!is_source_down).then(|| read(tag, self.tags.get(tag)));
            if matches!(result, Some(Err(_))) {
                failures.fetch_add(1, Ordering::Relaxed);
            }
            transfer.report_done();
            result
        });
        let source = redacted(source.url());
        let mut state = Self::default();
        for (tag, result) in tags.iter().zip(results) {
            let before = self.tags.get(tag);
            let seen = match result {
                Some(Ok(seen)) => {
                    log_tag(&source, tag, before, seen.as_ref());
                    seen
                }
                Some(Err(fault)) => {
                    debug!(%source, %tag, "a tag cannot be read, and stays as it was");
                    state.failures.push(format!("{tag}: {fault}"));
                    before.cloned()
                }
                None => {
                    debug!(%source, %tag, "skipped a tag, because too many others have failed");
                    before.cloned()
                }
            };
            if let Some(seen) = seen {
                state.tags.insert(tag.clone(), seen);
            }
        }
        state
    }

    /// `None` if the data cannot be read, in which case the source is read afresh.
    pub(crate) fn from_index(indexed: &Indexed, source: &Source) -> Option<Self> {
        let mut state = Self {
            tags: serde_json::from_str(indexed.tags.get()).ok()?,
            as_of: indexed.as_of.clone().map(Parsed::into_inner),
            cursor: serde_json::from_str(indexed.cursor.get()).ok()?,
            ..Self::default()
        };
        // An earlier importer derived less. Its data stays until each tag has been read again.
        if indexed.importer < REVISION {
            for seen in state.tags.values_mut() {
                seen.provisional = true;
            }
            state.cursor = serde_json::Value::Null;
        }
        for part in &indexed.parts {
            let (entry, releases) = part.parse().ok()?.unpack(part.id(), &Origin::new(source.url())).ok()?;
            state.entries.extend(entry);
            for found in releases {
                state.tags.get_mut(&found.tag)?.releases.push(found);
            }
        }
        Some(state)
    }

    pub(crate) fn to_index(&self) -> Indexed {
        #[derive(Default)]
        struct Provider<'s> {
            entry: Option<&'s Entry>,
            releases: Vec<&'s SourceRelease>,
        }
        let mut providers: BTreeMap<&Id, Provider> = BTreeMap::new();
        for entry in &self.entries {
            providers.entry(entry.id()).or_default().entry = Some(entry);
        }
        for found in self.releases() {
            providers.entry(&found.id).or_default().releases.push(found);
        }
        let raw = |value: serde_json::Value| to_raw_value(&value).expect("a JSON value can be written");
        let mut parts = Vec::new();
        for (id, Provider { entry, releases }) in providers {
            parts.push(IndexedPart {
                id: Parsed(id.clone()),
                default: entry.is_some_and(Entry::is_default),
                part: raw(without_nulls(&Part::new(entry, &releases))),
            });
        }
        Indexed {
            digest: digest(
                parts.iter().flat_map(|indexed| [indexed.id().as_str(), indexed.part.get()]).collect::<String>(),
            ),
            upstream: None,
            importer: REVISION,
            published: self.published.as_deref().map(wrap),
            cursor: raw(self.cursor.clone()),
            as_of: self.as_of.map(Parsed),
            releases: self.releases().count() + self.entries.iter().map(|entry| entry.releases().len()).sum::<usize>(),
            parts,
            tags: raw(without_nulls(&self.tags)),
        }
    }
}

fn log_tag(source: &str, tag: &str, before: Option<&Seen>, now: Option<&Seen>) {
    let Some(now) = now else {
        debug!(%source, %tag, "a tag is gone");
        return;
    };
    let is_unchanged = before.is_some_and(|before| before.revision == now.revision && !before.provisional);
    if let Some(cause) = &now.skipped {
        debug!(%source, %tag, %cause, "skipped a tag");
    } else if is_unchanged {
        debug!(%source, %tag, "a tag has not changed, and is not read again");
    } else {
        debug!(%source, %tag, releases = now.releases.len(), "read a tag");
    }
}
