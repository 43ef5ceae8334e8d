use std::collections::{BTreeMap, BTreeSet};

use crate::{Cluster, Date, Id, KubernetesVersion, ProviderType, Version, VersionSpec};

/// What someone wants to install. The order in which it is put together changes nothing.
///
/// ```
/// use capisce_resolver::{Cluster, Request, VersionSpec};
///
/// let request = Request::new()
///     .with_provider("infrastructure-aws".parse()?, VersionSpec::Any)
///     .with_provider("cluster-api".parse()?, "v1.10".parse()?)
///     .with_kubernetes(Cluster::Workload, "1.30".parse()?);
/// assert_eq!(request.providers().count(), 2);
/// # Ok::<(), capisce_resolver::ParseError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Request {
    pub(crate) providers: BTreeMap<Id, VersionSpec>,
    pub(crate) opted_out: BTreeSet<ProviderType>,
    pub(crate) kubernetes: BTreeSet<(Cluster, KubernetesVersion)>,
    pub(crate) strict: bool,
    pub(crate) pre_releases: bool,
    pub(crate) as_of: Option<Date>,
    pub(crate) installed: BTreeMap<Id, Version>,
    pub(crate) stored: BTreeMap<String, BTreeSet<String>>,
    pub(crate) locked: BTreeMap<Id, Version>,
}

impl Request {
    /// A request for core and the default providers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for a provider, in place of anything asked of it before.
    #[must_use]
    pub fn with_provider(mut self, id: Id, version: VersionSpec) -> Self {
        self.providers.insert(id, version);
        self
    }

    /// Lets no provider of this type be added, by default or as a requirement: clusterctl's `-`.
    #[must_use]
    pub fn with_opt_out(mut self, provider_type: ProviderType) -> Self {
        self.opted_out.insert(provider_type);
        self
    }

    /// Gives the version of the management cluster, in place of an earlier one, or that of one more
    /// workload cluster.
    #[must_use]
    pub fn with_kubernetes(mut self, cluster: Cluster, version: KubernetesVersion) -> Self {
        if cluster == Cluster::Management {
            self = self.without_kubernetes(cluster);
        }
        self.kubernetes.insert((cluster, version));
        self
    }

    /// Forgets the versions that were given for one kind of cluster.
    #[must_use]
    pub fn without_kubernetes(mut self, cluster: Cluster) -> Self {
        self.kubernetes.retain(|(other, _)| *other != cluster);
        self
    }

    /// Sets whether warnings count as errors.
    #[must_use]
    pub fn with_strict(mut self, strict: bool) -> Self {
        self.strict = strict;
        self
    }

    /// Sets whether pre-releases compete with stable releases.
    #[must_use]
    pub fn with_pre_releases(mut self, pre_releases: bool) -> Self {
        self.pre_releases = pre_releases;
        self
    }

    /// Sets the day that support status and age are judged on. The resolver has no clock: without this it
    /// takes the day of the catalog.
    #[must_use]
    pub fn with_as_of(mut self, date: Date) -> Self {
        self.as_of = Some(date);
        self
    }

    /// Says that the cluster runs this provider. [`check`](crate::check) judges it and [`upgrade`](crate::upgrade)
    /// starts from it. One that the catalog lacks is a warning, and stays as it is.
    #[must_use]
    pub fn with_installed(mut self, id: Id, version: Version) -> Self {
        self.installed.insert(id, version);
        self
    }

    /// Says that `version` is in the `status.storedVersions` of the cluster's CRD `crd`.
    #[must_use]
    pub fn with_stored_version(mut self, crd: &str, version: &str) -> Self {
        self.stored.entry(crd.to_owned()).or_default().insert(version.to_owned());
        self
    }

    /// Has [`resolve`](crate::resolve) keep this version for as long as it fits, rather than take a newer one.
    #[must_use]
    pub fn with_locked(mut self, id: Id, version: Version) -> Self {
        self.locked.insert(id, version);
        self
    }

    /// The providers that the cluster runs, sorted by id.
    pub fn installed(&self) -> impl Iterator<Item = (&Id, &Version)> {
        self.installed.iter()
    }

    /// The providers asked for, sorted by id.
    pub fn providers(&self) -> impl Iterator<Item = (&Id, &VersionSpec)> {
        self.providers.iter()
    }

    /// What is asked of one provider.
    pub fn provider(&self, id: &Id) -> Option<&VersionSpec> {
        self.providers.get(id)
    }

    /// The types of which nothing may be added.
    pub fn opted_out(&self) -> impl Iterator<Item = ProviderType> {
        self.opted_out.iter().copied()
    }

    /// The Kubernetes versions given for one kind of cluster, oldest first.
    pub fn kubernetes(&self, cluster: Cluster) -> impl Iterator<Item = &KubernetesVersion> {
        self.kubernetes.iter().filter(move |(other, _)| *other == cluster).map(|(_, version)| version)
    }

    /// Whether warnings count as errors.
    pub fn is_strict(&self) -> bool {
        self.strict
    }

    /// Whether pre-releases compete with stable releases.
    pub fn allows_pre_releases(&self) -> bool {
        self.pre_releases
    }

    /// The day that support status and age are judged on.
    pub fn as_of(&self) -> Option<Date> {
        self.as_of
    }
}

/// Whether a set is to be picked or taken as given.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    Resolve,
    /// Nothing is added, not even core.
    Check,
    /// What is installed stays, at its version or a later stop. No default is added.
    Upgrade,
}
