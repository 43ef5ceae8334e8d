//! The facts that are read from a provider's releases.

use std::collections::{BTreeMap, BTreeSet};

use capisce_resolver::{Api, Contract, Crd, Date, Entry, Fact, Id, Origin, Release, Version};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::derived::{DerivedRecord, add_derived, from_derived};
use super::field::{Parsed, SchemaVersion, Tag, unwrap, without_nulls, wrap};
use super::growth::growing;

/// `releases/ID.yaml` in a catalog folder.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", remote = "Self")]
pub struct ReleasesFile {
    pub schema_version: SchemaVersion,
    pub provider: Parsed<Id>,
    pub as_of: Option<Parsed<Date>>,
    pub releases: Vec<ReleaseRecord>,
    pub crds: Option<Vec<CrdsRecord>>,
    pub derived: Option<Vec<DerivedRecord>>,
}

growing!(ReleasesFile);

impl ReleasesFile {
    pub fn new(entry: &Entry) -> Self {
        let (releases, crds, derived) = from_releases(entry);
        Self {
            schema_version: SchemaVersion,
            provider: Parsed(entry.id().clone()),
            as_of: entry.as_of().map(Parsed),
            releases,
            crds,
            derived,
        }
    }

    /// One line for each release, each CRD and each run of a derived fact, so that a new tag changes few.
    pub fn to_yaml(&self) -> String {
        let mut lines = vec![
            "# Generated from the tags of the repository in ../catalog.yaml. Corrections belong in ../rules/."
                .to_owned(),
            format!("schemaVersion: {}", u64::from(self.schema_version)),
            format!("provider: {}", self.provider.0),
        ];
        lines.extend(self.as_of.iter().map(|Parsed(date)| format!("asOf: {date}")));
        lines.push("releases:".to_owned());
        lines.extend(self.releases.iter().map(|release| format!("  - {}", flow(&without_nulls(release)))));
        lines.extend(self.crds.iter().map(|_| "crds:".to_owned()));
        for record in self.crds.iter().flatten() {
            lines.push("  - versions:".to_owned());
            lines.extend(record.versions.iter().map(|Parsed(version)| format!("      - {version}")));
            lines.push("    crds:".to_owned());
            lines.extend(
                record
                    .crds
                    .0
                    .iter()
                    .map(|(name, crd)| format!("      {}: {}", flow(&name.as_str().into()), flow(&without_nulls(crd)))),
            );
        }
        lines.extend(self.derived.iter().map(|_| "derived:".to_owned()));
        lines.extend(self.derived.iter().flatten().map(|record| format!("  - {}", flow(&without_nulls(record)))));
        lines.join("\n") + "\n"
    }
}

/// YAML on one line. Text is quoted unless it is plainly a name, a day or a link.
fn flow(value: &Value) -> String {
    let is_plain = |text: &str| {
        let text = text.strip_prefix("https://").unwrap_or(text);
        let is_name =
            text.starts_with(|c: char| c.is_ascii_alphabetic()) && text.contains(|c: char| !c.is_ascii_alphabetic());
        text.parse::<Date>().is_ok_and(|date| date.to_string() == text)
            || (is_name && text.chars().all(|c| c.is_ascii_alphanumeric() || "./_-".contains(c)))
    };
    match value {
        Value::String(text) if is_plain(text) => text.clone(),
        Value::Array(items) => format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", ")),
        Value::Object(fields) => format!(
            "{{{}}}",
            fields.iter().map(|(key, value)| format!("{key}: {}", flow(value))).collect::<Vec<_>>().join(", ")
        ),
        other => other.to_string(),
    }
}

/// The facts that can have a source of their own.
const FACTS: [(&str, Fact); 7] = [
    ("date", Fact::Date),
    ("contract", Fact::Contract),
    ("builtAgainst", Fact::BuiltAgainst),
    ("registers", Fact::Registers),
    ("serves", Fact::Serves),
    ("crds", Fact::Crds),
    ("digest", Fact::Digest),
];

/// One release. A key that is left out is unknown; an empty list is known to be empty.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", remote = "Self")]
pub struct ReleaseRecord {
    version: Parsed<Tag>,
    date: Option<Parsed<Date>>,
    contract: Option<Parsed<Contract>>,
    problem: Option<String>,
    built_against: Option<Parsed<Version>>,
    registers: Option<Vec<Parsed<Api>>>,
    serves: Option<Vec<Parsed<Api>>>,
    digest: Option<String>,
    components_url: Option<String>,
    inferred_from: Option<Parsed<Version>>,
    source: Option<String>,
    sources: Option<BTreeMap<String, String>>,
}

growing!(ReleaseRecord);

/// Releases that ship the same CRDs. These are most of a catalog's bytes, so they are stored once.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct CrdsRecord {
    versions: Vec<Parsed<Version>>,
    crds: CrdTable,
}

growing!(CrdsRecord);

/// A release's CRDs by name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CrdTable(BTreeMap<String, CrdRecord>);

impl CrdTable {
    pub fn new(crds: &[Crd]) -> Self {
        let record =
            |crd: &Crd| CrdRecord { stores: crd.stores().to_owned(), lists: crd.lists().map(str::to_owned).collect() };
        Self(crds.iter().map(|crd| (crd.name().to_owned(), record(crd))).collect())
    }

    pub fn crds(&self) -> impl Iterator<Item = Crd> {
        self.0.iter().map(|(name, crd)| Crd::new(name, &crd.stores, crd.lists.iter().map(String::as_str)))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
struct CrdRecord {
    stores: String,
    lists: Vec<String>,
}

growing!(CrdRecord);

/// The position of `item` in `table`, to which it is added if it is new.
pub fn position_in<T: PartialEq>(table: &mut Vec<T>, item: T) -> usize {
    table.iter().rposition(|known| *known == item).unwrap_or_else(|| {
        table.push(item);
        table.len() - 1
    })
}

/// Applies `set` if there is a value to set.
pub fn with<B, T>(builder: B, value: Option<T>, set: impl FnOnce(B, T) -> B) -> B {
    match value {
        Some(value) => set(builder, value),
        None => builder,
    }
}

impl ReleaseRecord {
    pub fn new(entry: &Entry, release: &Release) -> Self {
        let version = release.version();
        let origin = release.origin(Fact::Tag);
        let sources = FACTS.iter().filter(|(_, fact)| release.origin(*fact).source() != origin.source());
        let sources: BTreeMap<_, _> =
            sources.map(|&(key, fact)| (key.to_owned(), entry.source_of(release, fact))).collect();
        Self {
            version: Parsed(Tag(version.clone())),
            date: release.date().map(Parsed),
            contract: release.contract().cloned().map(Parsed),
            problem: release.problem().map(str::to_owned),
            built_against: release.built_against().cloned().map(Parsed),
            registers: release.registers().map(wrap),
            serves: release.serves().map(wrap),
            digest: release.digest().map(str::to_owned),
            components_url: release.components_url().map(str::to_owned),
            inferred_from: release.inferred_from().cloned().map(Parsed),
            source: origin.source().map(str::to_owned),
            sources: Some(sources).filter(|sources| !sources.is_empty()),
        }
    }

    /// The record without what differs from one release to the next.
    pub fn into_prototype(self) -> Self {
        Self { version: Parsed(Tag(Version::new(0, 0, 0))), date: None, built_against: None, ..self }
    }

    pub fn into_release(self, layer: &Origin) -> Result<Release, String> {
        if self.contract.is_some() && self.problem.is_some() {
            return Err(format!("{} has both a `contract` and a `problem`; keep one", self.version.0));
        }
        let mut release = Release::new(self.version.0.0);
        release = release.with_origin(with(layer.clone(), self.source.as_deref(), Origin::with_source));
        for (key, fact) in FACTS {
            let source = self.sources.as_ref().and_then(|sources| sources.get(key));
            release = with(release, source, |release, source| {
                release.with_origin_of(fact, layer.clone().with_source(source))
            });
        }
        release = with(release, self.date.map(|it| it.0), Release::with_date);
        release = with(release, self.contract.map(|it| it.0), Release::with_contract);
        release = with(release, self.problem.as_deref(), Release::with_problem);
        release = with(release, self.built_against.map(|it| it.0), Release::with_built_against);
        release = with(release, self.registers.map(unwrap), Release::with_registers);
        release = with(release, self.serves.map(unwrap), Release::with_serves);
        release = with(release, self.digest.as_deref(), Release::with_digest);
        release = with(release, self.components_url.as_deref(), Release::with_components_url);
        Ok(with(release, self.inferred_from.map(|it| it.0), Release::with_inferred_from))
    }
}

pub fn into_releases(
    records: Vec<ReleaseRecord>,
    crds: &[CrdsRecord],
    derived: &[DerivedRecord],
    layer: &Origin,
) -> Result<Vec<Release>, String> {
    let mut shipped: BTreeMap<&Version, &CrdsRecord> = BTreeMap::new();
    for record in crds {
        if let Some(Parsed(twice)) =
            record.versions.iter().find(|Parsed(version)| shipped.insert(version, record).is_some())
        {
            return Err(format!("`crds` lists {twice} twice"));
        }
    }
    let mut seen = BTreeSet::new();
    let releases = records.into_iter().map(|record| {
        let release = record.into_release(layer)?;
        if !seen.insert(release.version().clone()) {
            return Err(format!("`releases` lists {} twice", release.version()));
        }
        let crds = shipped.remove(release.version()).map(|record| record.crds.crds());
        Ok(with(release, crds, Release::with_crds))
    });
    let mut releases: Vec<Release> = releases.collect::<Result<_, _>>()?;
    releases.sort_by(|a, b| a.version().cmp(b.version()));
    add_derived(&mut releases.iter_mut().collect::<Vec<_>>(), derived, layer)?;
    shipped.keys().next().map_or(Ok(releases), |stray| Err(format!("`crds` lists {stray}, which is not in `releases`")))
}

type Records = (Vec<ReleaseRecord>, Option<Vec<CrdsRecord>>, Option<Vec<DerivedRecord>>);

pub fn from_releases(entry: &Entry) -> Records {
    let mut groups: Vec<(&[Crd], Vec<Parsed<Version>>)> = Vec::new();
    for release in entry.releases() {
        let Some(crds) = release.crds() else { continue };
        let version = Parsed(release.version().clone());
        match groups.iter_mut().rfind(|(same, _)| *same == crds) {
            Some((_, versions)) => versions.push(version),
            None => groups.push((crds, vec![version])),
        }
    }
    let crds: Vec<_> =
        groups.into_iter().map(|(crds, versions)| CrdsRecord { versions, crds: CrdTable::new(crds) }).collect();
    (
        entry.releases().iter().map(|release| ReleaseRecord::new(entry, release)).collect(),
        Some(crds).filter(|crds| !crds.is_empty()),
        from_derived(&entry.releases().iter().collect::<Vec<_>>()),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_files_are_laid_out_as_regenerating_writes_them() {
        for entry in crate::builtin().entries().filter(|entry| entry.as_of().is_some()) {
            let path = format!("{}/data/releases/{}.yaml", env!("CARGO_MANIFEST_DIR"), entry.id());
            assert!(ReleasesFile::new(entry).to_yaml() == std::fs::read_to_string(&path).unwrap(), "{path}");
        }
    }
}
