//! Derived facts, as the importer stores them and as a rule states them.

use std::collections::BTreeMap;
use std::sync::Arc;

use capisce_resolver::{DerivedFact, DerivedFacts, Observation, Origin, Release};
use serde::{Deserialize, Serialize};

use super::field::{Parsed, Tag};
use super::growth::growing;

/// One fact of a run of releases, which are those that the same file lists from one version to another.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct DerivedRecord {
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

/// The records for `releases`, which are sorted by version.
pub fn from_derived<'r>(releases: &[&'r Release]) -> Option<Vec<DerivedRecord>> {
    let mut all = Vec::new();
    for &fact in DerivedFact::ALL {
        let read = |&it: &&'r Release| (it.derived().get(fact), it.derived().origin(fact).and_then(Origin::source));
        for run in releases.chunk_by(|a, b| read(a) == read(b)) {
            let (Some(observations), source) = read(&run[0]) else { continue };
            let found = observations.chunk_by(|a, b| a.file() == b.file()).map(|same| FoundRecord {
                values: same.iter().map(ToString::to_string).collect(),
                file: same[0].file().map(str::to_owned),
            });
            let [from, to] = [run[0], run[run.len() - 1]].map(|it| Parsed(Tag(it.version().clone())));
            all.push(DerivedRecord {
                fact: fact.key().to_owned(),
                from,
                to,
                found: found.collect(),
                source: source.map(str::to_owned),
            });
        }
    }
    Some(all).filter(|all| !all.is_empty())
}

/// Gives each of `releases`, which are sorted by version, the facts that `records` have of it.
pub fn add_derived(releases: &mut [&mut Release], records: &[DerivedRecord], layer: &Origin) -> Result<(), String> {
    for record in records {
        let Some(fact) = DerivedFact::from_key(&record.fact) else { continue };
        let observations = record
            .found
            .iter()
            .flat_map(|it| it.values.iter().map(|value| Observation::new(value, it.file.as_deref())));
        let (observations, origin) =
            (observations.collect::<Arc<[_]>>(), record.source.as_ref().map(|it| layer.clone().with_source(it)));
        let start = releases.partition_point(|it| *it.version() < record.from.0.0);
        for release in releases[start..].iter_mut().take_while(|it| *it.version() <= record.to.0.0) {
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
    pub fn new(facts: &DerivedFacts) -> Self {
        Self(
            facts
                .iter()
                .map(|(fact, values)| (fact.key().to_owned(), values.iter().map(ToString::to_string).collect()))
                .collect(),
        )
    }

    pub fn known(&self) -> DerivedFacts {
        let values = |values: &[String]| values.iter().map(|it| Observation::new(it.trim(), None)).collect();
        self.0.iter().filter_map(|(key, all)| Some((DerivedFact::from_key(key)?, values(all)))).collect()
    }

    /// The first key that this release of Capisce does not know.
    pub fn unknown(&self) -> Option<&str> {
        self.0.keys().map(String::as_str).find(|key| DerivedFact::from_key(key).is_none())
    }
}
