//! Derived facts, as the importer stores them and as a rule states them.

use std::collections::BTreeMap;
use std::sync::Arc;

use capisce_resolver::{DerivedFact, DerivedFacts, Observation, Origin, Release};
use serde::{Deserialize, Serialize};

use super::field::{Parsed, Tag, non_empty};
use super::growth::growing;

/// One fact that a run of releases share: all the releases that the same file lists from `from` to `to`.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub(crate) struct DerivedRecord {
    /// One that this release of Capisce does not know is passed over.
    fact: String,
    from: Parsed<Tag>,
    to: Parsed<Tag>,
    found: Vec<FoundRecord>,
    source: Option<String>,
}

growing!(DerivedRecord);

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(remote = "Self")]
struct FoundRecord {
    values: Vec<String>,
    file: Option<String>,
}

growing!(FoundRecord);

impl FoundRecord {
    /// `observations` are all from one file, and there is at least one.
    fn new(observations: &[Observation]) -> Self {
        Self {
            values: observations.iter().map(ToString::to_string).collect(),
            file: observations[0].file().map(str::to_owned),
        }
    }

    fn observations(&self) -> impl Iterator<Item = Observation> {
        self.values.iter().map(|value| Observation::new(value, self.file.as_deref()))
    }
}

/// The records for `releases`, which are sorted by version. `None` if they have no derived facts.
pub(crate) fn to_derived_records(releases: &[&Release]) -> Option<Vec<DerivedRecord>> {
    let mut records = Vec::new();
    for &fact in DerivedFact::ALL {
        let is_same = |one: &&Release, other: &&Release| {
            one.derived().get(fact) == other.derived().get(fact) && source_of(one, fact) == source_of(other, fact)
        };
        for run in releases.chunk_by(is_same) {
            let (first, last) = (run[0], run[run.len() - 1]);
            let Some(observations) = first.derived().get(fact) else { continue };
            let by_file = observations.chunk_by(|one, other| one.file() == other.file());
            records.push(DerivedRecord {
                fact: fact.key().to_owned(),
                from: Parsed(Tag(first.version().clone())),
                to: Parsed(Tag(last.version().clone())),
                found: by_file.map(FoundRecord::new).collect(),
                source: source_of(first, fact).map(str::to_owned),
            });
        }
    }
    non_empty(records)
}

fn source_of(release: &Release, fact: DerivedFact) -> Option<&str> {
    release.derived().origin(fact)?.source()
}

/// Gives each of `releases`, which are sorted by version, the facts that `records` have of it.
pub(crate) fn add_derived(
    releases: &mut [&mut Release],
    records: &[DerivedRecord],
    layer: &Origin,
) -> Result<(), String> {
    for record in records {
        let Some(fact) = DerivedFact::from_key(&record.fact) else { continue };
        let observations: Arc<[Observation]> = record.found.iter().flat_map(FoundRecord::observations).collect();
        let origin = record.source.as_ref().map(|source| layer.clone().with_source(source));
        let (Parsed(Tag(from)), Parsed(Tag(to))) = (&record.from, &record.to);
        let start = releases.partition_point(|release| release.version() < from);
        for release in releases[start..].iter_mut().take_while(|release| release.version() <= to) {
            if release.derived().get(fact).is_some() {
                return Err(format!("`derived` has `{}` twice for {}", fact.key(), release.version()));
            }
            let derived = release.derived().clone().with(fact, Arc::clone(&observations), origin.clone());
            **release = release.clone().with_derived(derived);
        }
    }
    Ok(())
}

/// The values of facts, by their keys.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FactsRecord(BTreeMap<String, Vec<String>>);

impl FactsRecord {
    /// `facts` without the files that they were found in.
    pub fn new(facts: &DerivedFacts) -> Self {
        Self(
            facts
                .iter()
                .map(|(fact, values)| (fact.key().to_owned(), values.iter().map(ToString::to_string).collect()))
                .collect(),
        )
    }

    /// The facts that this release of Capisce knows. The others are left out.
    pub fn known(&self) -> DerivedFacts {
        let values = |values: &[String]| values.iter().map(|value| Observation::new(value.trim(), None)).collect();
        self.0.iter().filter_map(|(key, all)| Some((DerivedFact::from_key(key)?, values(all)))).collect()
    }

    /// The first key that this release of Capisce does not know.
    pub(crate) fn unknown(&self) -> Option<&str> {
        self.0.keys().map(String::as_str).find(|key| DerivedFact::from_key(key).is_none())
    }
}
