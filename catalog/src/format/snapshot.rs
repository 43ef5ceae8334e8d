//! The built-in catalog as it is compiled in.
//!
//! This is no stored format: one build writes it and reads it. It exists because a whole run of the command
//! line takes less time than parsing the catalog as JSON. Entries are decoded one by one, and releases that
//! differ only in version, date and `go.mod` share the rest.

use std::sync::Arc;

use capisce_resolver::{
    Catalog, Crd, Date, DerivedFact, DerivedFacts, Entry, Id, Observation, Origin, Release, Version,
};
use serde::{Deserialize, Serialize};

use super::BUILT_IN;
use super::catalog::EntryRecord;
use super::field::{Parsed, Tag};
use super::releases::{ReleaseRecord, position_in, with};
use super::rule::RuleRecord;

#[derive(Serialize, Deserialize)]
struct Snapshot<'a> {
    as_of: Option<Parsed<Date>>,
    digest: Option<&'a str>,
    /// The id, whether it is a default, and a [`PackedEntry`].
    entries: Vec<(Parsed<Id>, bool, &'a [u8])>,
}

#[derive(Serialize, Deserialize)]
struct PackedEntry<'a> {
    /// Without its releases and rules.
    record: EntryRecord,
    /// Each is a [`RuleRecord`]. Those are large, so they are decoded one at a time.
    #[serde(borrow)]
    rules: Vec<&'a [u8]>,
    /// Each is a [`Prototype`].
    #[serde(borrow)]
    prototypes: Vec<&'a [u8]>,
    /// Each distinct list of a derived fact: its position in [`DerivedFact::ALL`], and the values with their files.
    #[serde(borrow)]
    lists: Vec<(usize, Vec<PackedObservation<'a>>)>,
    /// Each distinct combination of `lists` that a release has, and the facts among them that have a source of their own.
    #[serde(borrow)]
    derived: Vec<Combination<'a>>,
    rows: Vec<Row>,
}

type Combination<'a> = (Vec<usize>, Vec<(usize, &'a str)>);
type PackedObservation<'a> = (&'a str, Option<&'a str>);

#[derive(Serialize, Deserialize)]
struct Prototype<'a> {
    record: ReleaseRecord,
    /// Name, storage version, listed versions.
    #[serde(borrow)]
    crds: Option<Vec<(&'a str, &'a str, Vec<&'a str>)>>,
}

#[derive(Serialize, Deserialize)]
struct Row {
    prototype: usize,
    derived: usize,
    version: PackedVersion,
    date: Option<(i16, i8, i8)>,
    built_against: Option<PackedVersion>,
}

#[derive(Serialize, Deserialize)]
enum PackedVersion {
    Final(u32, u32, u32),
    Other(Parsed<Tag>),
}

impl PackedVersion {
    fn new(version: &Version) -> Self {
        match version.patch().filter(|_| !version.is_pre_release()) {
            Some(patch) => Self::Final(version.series().major(), version.series().minor(), patch),
            None => Self::Other(Parsed(Tag(version.clone()))),
        }
    }

    fn unpack(self) -> Version {
        match self {
            Self::Final(major, minor, patch) => Version::new(major, minor, patch),
            Self::Other(Parsed(Tag(version))) => version,
        }
    }
}

#[allow(dead_code, reason = "the build script calls it")]
pub fn encode(catalog: &Catalog) -> postcard::Result<Vec<u8>> {
    let packed: Vec<Vec<u8>> = catalog.entries().map(pack).collect::<Result<_, _>>()?;
    let entries = catalog
        .entries()
        .zip(&packed)
        .map(|(entry, bytes)| (Parsed(entry.id().clone()), entry.is_default(), bytes.as_slice()));
    postcard::to_stdvec(&Snapshot {
        as_of: catalog.as_of().map(Parsed),
        digest: catalog.digest(),
        entries: entries.collect(),
    })
}

fn pack(entry: &Entry) -> postcard::Result<Vec<u8>> {
    let mut prototypes: Vec<Vec<u8>> = Vec::new();
    let (mut rows, mut lists, mut combinations) = (Vec::new(), Vec::new(), Vec::new());
    for release in entry.releases() {
        let crds = release
            .crds()
            .map(|crds| crds.iter().map(|crd| (crd.name(), crd.stores(), crd.lists().collect())).collect());
        let bytes =
            postcard::to_stdvec(&Prototype { record: ReleaseRecord::new(entry, release).into_prototype(), crds })?;
        let prototype = position_in(&mut prototypes, bytes);
        let own = release
            .derived()
            .iter()
            .map(|(fact, all)| (fact as usize, all.iter().map(|it| (it.value(), it.file())).collect()));
        let sources = release
            .derived()
            .iter()
            .filter_map(|(fact, _)| Some((fact as usize, release.derived().origin(fact)?.source()?)));
        let derived = position_in(
            &mut combinations,
            (own.map(|list| position_in(&mut lists, list)).collect(), sources.collect()),
        );
        let (date, built_against) =
            (release.date().map(Date::numbers), release.built_against().map(PackedVersion::new));
        rows.push(Row { prototype, derived, version: PackedVersion::new(release.version()), date, built_against });
    }
    let mut record = EntryRecord::new(entry);
    (record.releases, record.crds, record.derived) = (None, None, None);
    let rules: Vec<Vec<u8>> =
        record.rules.take().iter().flatten().map(postcard::to_stdvec).collect::<Result<_, _>>()?;
    postcard::to_stdvec(&PackedEntry {
        record,
        rules: rules.iter().map(Vec::as_slice).collect(),
        prototypes: prototypes.iter().map(Vec::as_slice).collect(),
        lists,
        derived: combinations,
        rows,
    })
}

const SAME_BUILD: &str = "the build script wrote this snapshot with the same code";

pub fn decode(bytes: &'static [u8]) -> Catalog {
    let snapshot: Snapshot = postcard::from_bytes(bytes).expect(SAME_BUILD);
    let mut catalog = with(Catalog::new(), snapshot.as_of.map(|it| it.0), Catalog::with_as_of);
    for (Parsed(id), is_default, packed) in snapshot.entries {
        catalog = catalog.with_lazy_entry(id, is_default, move || unpack(packed));
    }
    with(catalog, snapshot.digest, Catalog::with_digest)
}

fn unpack(bytes: &[u8]) -> Entry {
    let layer = Origin::new(BUILT_IN);
    let packed: PackedEntry = postcard::from_bytes(bytes).expect(SAME_BUILD);
    let prototypes = packed.prototypes.iter().map(|bytes| {
        let prototype: Prototype = postcard::from_bytes(bytes).expect(SAME_BUILD);
        let crds =
            prototype.crds.map(|crds| crds.into_iter().map(|(name, stores, lists)| Crd::new(name, stores, lists)));
        with(prototype.record.into_release(&layer).expect(SAME_BUILD), crds, Release::with_crds)
    });
    let prototypes: Vec<Release> = prototypes.collect();
    let list = |(fact, all): &(usize, Vec<PackedObservation>)| {
        (DerivedFact::ALL[*fact], all.iter().map(|&(value, file)| Observation::new(value, file)).collect::<Arc<[_]>>())
    };
    let lists: Vec<_> = packed.lists.iter().map(list).collect();
    let combine = |(all, sources): &Combination| {
        sources.iter().fold(
            all.iter().map(|&it| lists[it].clone()).collect(),
            |facts: DerivedFacts, &(fact, source)| {
                let fact = DerivedFact::ALL[fact];
                let values: Arc<[_]> = facts.get(fact).unwrap_or_default().into();
                facts.with(fact, values, Some(layer.clone().with_source(source)))
            },
        )
    };
    let derived: Vec<DerivedFacts> = packed.derived.iter().map(combine).collect();
    let releases = packed.rows.into_iter().map(|row| {
        let release = prototypes[row.prototype]
            .clone()
            .with_version(row.version.unpack())
            .with_derived(derived[row.derived].clone());
        let release =
            with(release, row.date.and_then(|(year, month, day)| Date::new(year, month, day)), Release::with_date);
        with(release, row.built_against.map(PackedVersion::unpack), Release::with_built_against)
    });
    let rules = packed
        .rules
        .iter()
        .map(|bytes| postcard::from_bytes::<RuleRecord>(bytes).expect(SAME_BUILD).into_rule(&layer).expect(SAME_BUILD));
    packed.record.into_entry(&layer).expect(SAME_BUILD).with_releases(releases).with_rules(rules)
}
