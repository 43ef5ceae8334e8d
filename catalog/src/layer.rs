//! What one source has said, and the layer of the catalog that this makes.

use std::collections::{BTreeMap, BTreeSet};

use capisce_resolver::{Artifact, Assertion, Entry, Fact, Id, Level, Origin, Release, Rule, Version, VersionRange};
use serde::{Deserialize, Serialize};

use crate::format::catalog::EntryRecord;
use crate::format::derived::{DerivedRecord, add_derived, from_derived};
use crate::format::field::digest;
use crate::format::releases::{CrdTable, ReleaseRecord, position_in, with};
use crate::format::rule::RuleRecord;

/// So many exact versions still make a range that can be exported and read back.
const VERSIONS_PER_RULE: usize = 25;

/// A file of a release, and how its source finds it again: by digest, URL or path.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blob {
    pub locator: String,
    pub size: u64,
    /// Where the locator is not one already, and the source gives one.
    pub digest: Option<String>,
}

impl Blob {
    pub fn verified(&self, content: Vec<u8>) -> Result<Vec<u8>, String> {
        let is_other = |expected: &String| expected.starts_with("sha256:") && *expected != digest(&content);
        if content.len() as u64 != self.size || self.digest.as_ref().is_some_and(is_other) {
            return Err(format!(
                "{} does not have the size or digest that was listed; run `capisce update`",
                self.locator
            ));
        }
        Ok(content)
    }
}

/// What a release's own files say besides its facts.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct ReleaseFiles {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<RuleRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub retract: Vec<String>,
    pub metadata: Option<Blob>,
    pub components: Option<Blob>,
    /// Whether an artifact has either of those under a path, and not under its bare name.
    #[serde(default, rename = "inFolders", skip_serializing_if = "std::ops::Not::not")]
    pub are_in_folders: bool,
}

/// One release that a source holds.
#[derive(Debug, Clone, PartialEq)]
pub struct SourceRelease {
    pub id: Id,
    pub tag: String,
    pub release: Release,
    pub files: ReleaseFiles,
}

impl SourceRelease {
    fn with_artifact(self, is_plain_http: bool) -> Self {
        let Some(reference) = self.release.origin(Fact::Tag).source().and_then(|it| it.strip_prefix("oci://")) else {
            return self;
        };
        let mut artifact = Artifact::new(reference);
        artifact.is_plain_http = is_plain_http;
        if self.files.components.is_none() {
            artifact.problem = Some("it has no components".to_owned());
        } else if self.files.are_in_folders {
            artifact.problem = Some("the titles of its files are paths, not bare names".to_owned());
        }
        Self { release: self.release.with_artifact(artifact), ..self }
    }
}

/// One provider's part of a source in the index. It is parsed only when a request touches that provider.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Part {
    /// What the source says of the provider as a whole.
    entry: Option<EntryRecord>,
    crds: Vec<CrdTable>,
    releases: Vec<StoredRelease>,
    derived: Option<Vec<DerivedRecord>>,
}

#[derive(Debug, Serialize, Deserialize)]
struct StoredRelease {
    tag: String,
    facts: ReleaseRecord,
    /// A position in [`Part::crds`].
    crds: Option<usize>,
    #[serde(rename = "extras")]
    files: ReleaseFiles,
}

impl Part {
    pub fn new(entry: Option<&Entry>, found: &[&SourceRelease]) -> Self {
        let mut sorted: Vec<&Release> = found.iter().map(|it| &it.release).collect();
        sorted.sort_by_key(|it| it.version());
        sorted.dedup_by_key(|it| it.version());
        let mut part = Self { entry: entry.map(EntryRecord::new), derived: from_derived(&sorted), ..Self::default() };
        for found in found {
            let crds = found.release.crds().map(CrdTable::new).map(|table| position_in(&mut part.crds, table));
            let facts = ReleaseRecord::new(&Entry::new(found.id.clone()), &found.release);
            part.releases.push(StoredRelease { tag: found.tag.clone(), facts, crds, files: found.files.clone() });
        }
        part
    }

    pub fn unpack(self, id: &Id, layer: &Origin) -> Result<(Option<Entry>, Vec<SourceRelease>), String> {
        let found = self.releases.into_iter().map(|stored| {
            let crds = stored.crds.and_then(|position| self.crds.get(position)).map(CrdTable::crds);
            let release = with(stored.facts.into_release(layer)?, crds, Release::with_crds);
            Ok(SourceRelease { id: id.clone(), tag: stored.tag, release, files: stored.files })
        });
        let mut found: Vec<SourceRelease> = found.collect::<Result<_, String>>()?;
        let mut sorted: Vec<&mut Release> = found.iter_mut().map(|it| &mut it.release).collect();
        sorted.sort_by(|a, b| a.version().cmp(b.version()));
        add_derived(&mut sorted, &self.derived.unwrap_or_default(), layer)?;
        Ok((self.entry.map(|record| record.into_entry(layer)).transpose()?, found))
    }

    pub fn into_layer(self, id: &Id, layer: &Origin, is_plain_http: bool) -> Result<Entry, String> {
        let (entry, found) = self.unpack(id, layer)?;
        let found = found.into_iter().map(|it| it.with_artifact(is_plain_http)).collect();
        into_layer(entry.unwrap_or_else(|| Entry::new(id.clone())), found)
    }
}

/// `entry` with the releases in `found` and the rules that they ship.
pub fn into_layer(entry: Entry, mut found: Vec<SourceRelease>) -> Result<Entry, String> {
    found.sort_by(|a, b| a.release.version().cmp(b.release.version()));
    let rules = rules(&found)?;
    let entry = found.iter().flat_map(|it| &it.files.retract).fold(entry, |entry, name| entry.with_retracted(name));
    Ok(entry.with_rules(rules).with_releases(found.into_iter().map(|it| it.release)))
}

/// The rules that keep a provider's tags from being proposed where `published` shows that clusterctl could
/// not install them. A release with an OCI artifact is published there.
pub fn unpublished(known: &Entry, published: &[Version], found: &[SourceRelease], origin: &Origin) -> Entry {
    let published: BTreeSet<&Version> = published.iter().collect();
    let problems: BTreeMap<&Version, &str> =
        found.iter().filter_map(|it| Some((it.release.version(), it.release.problem()?))).collect();
    let mut by_reason: BTreeMap<String, Vec<&Version>> = BTreeMap::new();
    for release in known.releases().iter().filter(|release| release.contract().is_some() && release.digest().is_none())
    {
        let reason = match problems.get(release.version()) {
            Some(problem) => format!("as it is published, clusterctl refuses it ({problem})"),
            None if published.contains(release.version()) => continue,
            None => "the tag has no published release".to_owned(),
        };
        by_reason.entry(reason).or_default().push(release.version());
    }
    let rules = by_reason.iter().flat_map(|(reason, versions)| {
        versions.chunks(VERSIONS_PER_RULE).map(move |versions| {
            let rule =
                Rule::new(&format!("unpublished@{}", versions[0]), Assertion::Withdrawn).with_level(Level::Warning);
            rule.with_versions(VersionRange::only(versions.iter().copied()))
                .with_reason(reason)
                .with_origin(origin.clone())
        })
    });
    Entry::new(known.id().clone()).with_rules(rules)
}

/// A rule that names `versions` holds for those, as the newest release that has it words it. Any other
/// holds for the releases that ship it.
fn rules(found: &[SourceRelease]) -> Result<Vec<Rule>, String> {
    let origin = |found: &SourceRelease| {
        let origin = found.release.origin(Fact::Tag);
        with(origin.clone(), origin.source(), |origin, source| {
            origin.with_source(&format!("compatibility.yaml in {source}"))
        })
    };
    let mut general = BTreeMap::new();
    let mut own: BTreeMap<String, Vec<(&RuleRecord, &SourceRelease)>> = BTreeMap::new();
    for found in found {
        for record in &found.files.rules {
            let rule = record.clone().into_rule(&origin(found))?;
            if record.versions.is_some() {
                general.insert(rule.name().to_owned(), rule);
            } else {
                own.entry(rule.name().to_owned()).or_default().push((record, found));
            }
        }
    }
    let mut rules: Vec<Rule> = general.into_values().collect();
    for (name, copies) in own {
        for run in copies.chunk_by(|a, b| a.0 == b.0).flat_map(|run| run.chunks(VERSIONS_PER_RULE)) {
            let versions: Vec<&Version> = run.iter().map(|(_, found)| found.release.version()).collect();
            let (record, first) = run[0];
            let mut record = record.clone();
            record.id = Some(format!("{name}@{}", versions[0]));
            rules.push(record.into_rule(&origin(first))?.with_versions(VersionRange::only(versions)));
        }
    }
    Ok(rules)
}
