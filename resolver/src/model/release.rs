use std::sync::Arc;

use super::api::{Api, Contract, Crd};
use super::date::Date;
use super::derived::DerivedFacts;
use super::origin::Origin;
use super::version::Version;

/// One of the things known about a release, each of which has its own [`Origin`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Fact {
    /// That the release exists.
    Tag,
    /// [`Release::date`].
    Date,
    /// [`Release::contract`], or [`Release::problem`].
    Contract,
    /// [`Release::built_against`].
    BuiltAgainst,
    /// [`Release::registers`].
    Registers,
    /// [`Release::serves`].
    Serves,
    /// [`Release::crds`].
    Crds,
    /// [`Release::digest`].
    Digest,
}

/// An OCI artifact that holds a release.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Artifact {
    /// `HOST/REPOSITORY:TAG`.
    pub reference: String,
    /// Whether the registry is reached without TLS.
    pub is_plain_http: bool,
    /// Why the Cluster API Operator cannot install from it, if it cannot.
    pub problem: Option<String>,
}

impl Artifact {
    /// One that the operator can install from, over TLS.
    pub fn new(reference: &str) -> Self {
        Self { reference: reference.to_owned(), is_plain_http: false, problem: None }
    }
}

/// One version of a catalog entry and what is known about it.
///
/// Unknown differs from empty throughout: `None` means that nobody has looked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Release {
    version: Version,
    date: Option<Date>,
    built_against: Option<Version>,
    shared: Arc<Shared>,
    derived: DerivedFacts,
}

/// The facts that long runs of releases have in common.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Shared {
    metadata: Option<Result<Contract, String>>,
    registers: Option<Vec<Api>>,
    serves: Option<Vec<Api>>,
    crds: Option<Vec<Crd>>,
    digest: Option<String>,
    artifact: Option<Box<Artifact>>,
    components_url: Option<String>,
    inferred_from: Option<Version>,
    origins: Vec<(Fact, Origin)>,
    origin: Origin,
}

fn sorted(apis: impl IntoIterator<Item = Api>) -> Vec<Api> {
    let mut apis: Vec<Api> = apis.into_iter().collect();
    apis.sort();
    apis.dedup();
    apis
}

impl Release {
    /// A release of which nothing else is known yet.
    pub fn new(version: Version) -> Self {
        Self { version, date: None, built_against: None, shared: Arc::default(), derived: DerivedFacts::default() }
    }

    fn edit(mut self, change: impl FnOnce(&mut Shared)) -> Self {
        change(Arc::make_mut(&mut self.shared));
        self
    }

    /// The same facts at another version. Clones share their memory, so this is the cheap way to build a
    /// run of releases.
    #[must_use]
    pub fn with_version(mut self, version: Version) -> Self {
        self.version = version;
        self
    }

    /// Sets the day of the release.
    #[must_use]
    pub fn with_date(mut self, date: Date) -> Self {
        self.date = Some(date);
        self
    }

    /// Sets the version of core in the release's `go.mod`.
    #[must_use]
    pub fn with_built_against(mut self, core: Version) -> Self {
        self.built_against = Some(core);
        self
    }

    /// Sets the contract that the release's `metadata.yaml` gives for its series.
    #[must_use]
    pub fn with_contract(self, contract: Contract) -> Self {
        self.edit(|shared| shared.metadata = Some(Ok(contract)))
    }

    /// Says why the release has no contract, such as `no metadata.yaml at the tag`.
    #[must_use]
    pub fn with_problem(self, problem: &str) -> Self {
        self.edit(|shared| shared.metadata = Some(Err(problem.to_owned())))
    }

    /// Sets the core APIs that the release's program registers.
    #[must_use]
    pub fn with_registers(self, apis: impl IntoIterator<Item = Api>) -> Self {
        self.edit(|shared| shared.registers = Some(sorted(apis)))
    }

    /// Sets the APIs that a release of core serves.
    #[must_use]
    pub fn with_serves(self, apis: impl IntoIterator<Item = Api>) -> Self {
        self.edit(|shared| shared.serves = Some(sorted(apis)))
    }

    /// Sets the CRDs that the release ships.
    #[must_use]
    pub fn with_crds(self, crds: impl IntoIterator<Item = Crd>) -> Self {
        self.edit(|shared| shared.crds = Some(crds.into_iter().collect()))
    }

    /// Sets what else was read from the release's files.
    #[must_use]
    pub fn with_derived(mut self, derived: DerivedFacts) -> Self {
        self.derived = derived;
        self
    }

    /// Sets the digest of the release's OCI artifact.
    #[must_use]
    pub fn with_digest(self, digest: &str) -> Self {
        self.edit(|shared| shared.digest = Some(digest.to_owned()))
    }

    /// Names an OCI artifact that holds the release.
    #[must_use]
    pub fn with_artifact(self, artifact: Artifact) -> Self {
        self.edit(|shared| shared.artifact = Some(artifact.into()))
    }

    /// Sets where clusterctl finds this release, if not where it finds the provider's others.
    #[must_use]
    pub fn with_components_url(self, url: &str) -> Self {
        self.edit(|shared| shared.components_url = Some(url.to_owned()))
    }

    /// Says that the facts were read at another tag.
    #[must_use]
    pub fn with_inferred_from(self, tag: Version) -> Self {
        self.edit(|shared| shared.inferred_from = Some(tag))
    }

    /// Sets where the release's facts come from.
    #[must_use]
    pub fn with_origin(self, origin: Origin) -> Self {
        self.edit(|shared| shared.origin = origin)
    }

    /// Sets where one fact comes from, if not from the same place as the others.
    #[must_use]
    pub fn with_origin_of(self, fact: Fact, origin: Origin) -> Self {
        self.edit(|shared| {
            shared.origins.retain(|(other, _)| *other != fact);
            if origin != shared.origin {
                shared.origins.push((fact, origin));
                shared.origins.sort_by_key(|(fact, _)| *fact);
            }
        })
    }

    /// This release with the facts that `later` has on top. A problem does not displace a contract: a broken
    /// copy of a release says nothing about the release.
    pub(super) fn overlay(mut self, later: &Self) -> Self {
        fn take<T: Clone>(own: &mut Option<T>, later: Option<&T>, keeps: impl Fn(&T, &T) -> bool) -> bool {
            let news = later.filter(|later| own.as_ref().is_none_or(|own| !keeps(own, later)));
            news.map(|news| *own = Some(news.clone())).is_some()
        }
        let (own, theirs) = (Arc::make_mut(&mut self.shared), &*later.shared);
        let taken = [
            (Fact::Date, take(&mut self.date, later.date.as_ref(), PartialEq::eq)),
            (
                Fact::Contract,
                take(&mut own.metadata, theirs.metadata.as_ref(), |own, later| own == later || later.is_err()),
            ),
            (Fact::BuiltAgainst, take(&mut self.built_against, later.built_against.as_ref(), PartialEq::eq)),
            (Fact::Registers, take(&mut own.registers, theirs.registers.as_ref(), PartialEq::eq)),
            (Fact::Serves, take(&mut own.serves, theirs.serves.as_ref(), PartialEq::eq)),
            (Fact::Crds, take(&mut own.crds, theirs.crds.as_ref(), PartialEq::eq)),
            (Fact::Digest, take(&mut own.digest, theirs.digest.as_ref(), PartialEq::eq)),
        ];
        take(&mut own.artifact, theirs.artifact.as_ref(), |own, later| {
            own.problem.is_none() && later.problem.is_some()
        });
        self.derived = self.derived.overlay(&later.derived, &theirs.origin);
        if theirs.registers.is_some() {
            own.inferred_from.clone_from(&theirs.inferred_from);
        }
        let changed = taken.into_iter().filter(|(_, is_taken)| *is_taken);
        changed.fold(self, |release, (fact, _)| release.with_origin_of(fact, later.origin(fact).clone()))
    }

    /// Whether the two have the same contract and APIs. Neighbours mostly share their memory, which tells at once.
    #[inline]
    pub(crate) fn has_facts_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.shared, &other.shared)
            || (self.contract(), self.registers(), self.serves())
                == (other.contract(), other.registers(), other.serves())
    }

    /// The version.
    pub fn version(&self) -> &Version {
        &self.version
    }

    /// The day of the release.
    pub fn date(&self) -> Option<Date> {
        self.date
    }

    /// The version of core in the release's `go.mod`.
    pub fn built_against(&self) -> Option<&Version> {
        self.built_against.as_ref()
    }

    /// The contract. A provider's release without one is chosen only when pinned.
    pub fn contract(&self) -> Option<&Contract> {
        self.shared.metadata.as_ref()?.as_ref().ok()
    }

    /// Why there is no contract.
    pub fn problem(&self) -> Option<&str> {
        self.shared.metadata.as_ref()?.as_ref().err().map(String::as_str)
    }

    /// The core APIs that the release's program registers, sorted.
    pub fn registers(&self) -> Option<&[Api]> {
        self.shared.registers.as_deref()
    }

    /// The APIs that a release of core serves, sorted.
    pub fn serves(&self) -> Option<&[Api]> {
        self.shared.serves.as_deref()
    }

    /// The CRDs that the release ships.
    pub fn crds(&self) -> Option<&[Crd]> {
        self.shared.crds.as_deref()
    }

    /// What else was read from the release's files. [`Entry::reading`](crate::Entry::reading) adds what rules state.
    pub fn derived(&self) -> &DerivedFacts {
        &self.derived
    }

    /// The digest of the release's OCI artifact.
    pub fn digest(&self) -> Option<&str> {
        self.shared.digest.as_deref()
    }

    /// The OCI artifact that holds the release. It comes from the user's sources, and no catalog file has it.
    pub fn artifact(&self) -> Option<&Artifact> {
        self.shared.artifact.as_deref()
    }

    /// Where clusterctl finds this release, if not where it finds the provider's others. Only the first layer
    /// that has the release decides this.
    pub fn components_url(&self) -> Option<&str> {
        self.shared.components_url.as_deref()
    }

    /// The tag at which the facts were read, if it is another one.
    pub fn inferred_from(&self) -> Option<&Version> {
        self.shared.inferred_from.as_ref()
    }

    /// Where one fact comes from.
    pub fn origin(&self, fact: Fact) -> &Origin {
        let own = self.shared.origins.iter().find(|(other, _)| *other == fact);
        own.map_or(&self.shared.origin, |(_, origin)| origin)
    }
}
