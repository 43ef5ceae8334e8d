use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::cancel::Cancellation;
use crate::declared::Declared;
use crate::policy::SharedPolicy;
use crate::{
    Capability, Cluster, Date, Id, KubernetesVersion, Policy, Privilege, ProviderType, Tool, Version, VersionSpec,
};

/// What someone wants to install. The order in which providers and versions are named changes nothing.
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
    pub(crate) target_kubernetes: Option<KubernetesVersion>,
    pub(crate) tools: BTreeMap<Tool, Version>,
    /// An operator that is not held against the set, but is kept for as long as it fits.
    pub(crate) preferred_operator: Option<Version>,
    pub(crate) manager_settings: BTreeMap<Id, bool>,
    pub(crate) tested_only: bool,
    /// The providers that must have some evidence, in the search for a set that has more of it.
    pub(crate) with_evidence: BTreeSet<Id>,
    pub(crate) holders: BTreeSet<(Capability, Id)>,
    pub(crate) capabilities: BTreeSet<Capability>,
    pub(crate) no_default: BTreeSet<Capability>,
    pub(crate) forbidden: BTreeSet<Privilege>,
    pub(crate) policies: Vec<SharedPolicy>,
    pub(crate) cancellation: Option<Cancellation>,
    pub(crate) strict: bool,
    pub(crate) pre_releases: bool,
    pub(crate) as_of: Option<Date>,
    pub(crate) installed: BTreeMap<Id, Version>,
    pub(crate) unversioned: BTreeSet<Id>,
    pub(crate) unread: Vec<String>,
    pub(crate) declared: Declared,
    pub(crate) stored: BTreeMap<String, BTreeSet<String>>,
    pub(crate) locked: BTreeMap<Id, Version>,
}

impl Request {
    /// A request for core and the default providers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for a provider or an add-on, in place of anything asked of it before.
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

    /// Asks for `id`, and that it provide `capability`. This switches on a capability that has a condition.
    #[must_use]
    pub fn with_holder(mut self, capability: Capability, id: Id) -> Self {
        self.providers.entry(id.clone()).or_default();
        self.holders.insert((capability, id));
        self
    }

    /// Asks for whatever provides `capability` and fits.
    #[must_use]
    pub fn with_capability(mut self, capability: Capability) -> Self {
        self.capabilities.insert(capability);
        self
    }

    /// Leaves out the add-on that would provide `capability` by default. Unless something else provides it,
    /// that is a warning.
    #[must_use]
    pub fn with_no_default(mut self, capability: Capability) -> Self {
        self.no_default.insert(capability);
        self
    }

    /// Forgets what was said about who is to provide `capability`. An add-on that is left without a job goes too.
    #[must_use]
    pub fn without_holders(mut self, capability: &Capability) -> Self {
        self.no_default.remove(capability);
        let holders: Vec<Id> = self.holders().filter(|(job, _)| *job == capability).map(|(_, id)| id.clone()).collect();
        for id in holders {
            self.unassign(capability, &id);
        }
        self
    }

    /// Says that the workload cluster does not grant this.
    #[must_use]
    pub fn with_forbidden(mut self, privilege: Privilege) -> Self {
        self.forbidden.insert(privilege);
        self
    }

    /// Adds a policy. A release must pass them all.
    #[must_use]
    pub fn with_policy(mut self, policy: impl Policy) -> Self {
        self.policies.push(SharedPolicy(Arc::new(policy)));
        self
    }

    /// Forgets the policies of one type.
    #[must_use]
    pub fn without_policies<P: Policy>(mut self) -> Self {
        self.policies.retain(|policy| !(&*policy.0 as &dyn Any).is::<P>());
        self
    }

    /// The versions of Kubernetes and the tools, the day, the policies and the switches, without anything to install.
    #[must_use]
    pub fn settings(&self) -> Self {
        let (kubernetes, policies) = (self.kubernetes.clone(), self.policies.clone());
        let Self { strict, pre_releases, tested_only, as_of, .. } = *self;
        Self {
            kubernetes,
            policies,
            target_kubernetes: self.target_kubernetes.clone(),
            tools: self.tools.clone(),
            tested_only,
            unread: self.unread.clone(),
            cancellation: self.cancellation.clone(),
            strict,
            pre_releases,
            as_of,
            ..Self::default()
        }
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

    /// Has an [`upgrade`](crate::upgrade) take the workload clusters to this version of Kubernetes.
    #[must_use]
    pub fn with_target_kubernetes(mut self, version: KubernetesVersion) -> Self {
        self.target_kubernetes = Some(version);
        self
    }

    /// The version of Kubernetes that an upgrade is to take the workload clusters to.
    pub fn target_kubernetes(&self) -> Option<&KubernetesVersion> {
        self.target_kubernetes.as_ref()
    }

    /// Forgets the providers that are asked for, and keeps what is said of add-ons.
    #[must_use]
    pub fn without_providers(mut self) -> Self {
        self.providers.retain(|id, _| id.is_addon());
        self.holders.retain(|(_, id)| id.is_addon());
        self.opted_out.clear();
        self
    }

    /// Gives the version of a tool, in place of an earlier one. For a whole series, use [`Series::any_patch`].
    ///
    /// [`Series::any_patch`]: crate::Series::any_patch
    #[must_use]
    pub fn with_tool(mut self, tool: Tool, version: Version) -> Self {
        self.tools.insert(tool, version);
        self
    }

    /// Says whether the operator's resource for this provider has `spec.manager`, which decides the flags that it gets.
    #[must_use]
    pub fn with_manager_settings(mut self, id: Id, is_set: bool) -> Self {
        self.manager_settings.insert(id, is_set);
        self
    }

    /// Sets whether each provider must be [tested](crate::EvidenceLevel::Tested) with core.
    #[must_use]
    pub fn with_tested_only(mut self, tested_only: bool) -> Self {
        self.tested_only = tested_only;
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

    /// Has the work end with [`Error::Cancelled`](crate::Error::Cancelled) soon after `is_cancelled` first returns `true`. It is asked often,
    /// so it should be as cheap as reading a clock. Clones and the requests of fixes share it,
    /// and stay cancelled until they are given another.
    #[must_use]
    pub fn with_cancellation(mut self, is_cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.cancellation = Some(Cancellation::new(is_cancelled));
        self
    }

    /// Says that the cluster runs this provider. [`check`](crate::check) judges it and [`upgrade`](crate::upgrade)
    /// starts from it. One that the catalog lacks is a warning, and stays as it is.
    #[must_use]
    pub fn with_installed(mut self, id: Id, version: Version) -> Self {
        if self.declared.unpinned.remove(&id).is_some() {
            self.unversioned.remove(&id);
        }
        self.installed.insert(id, version);
        self
    }

    /// Says that the cluster runs this provider at a version that is not known. It is left out, with a warning.
    #[must_use]
    pub fn with_unversioned(mut self, id: Id) -> Self {
        self.unversioned.insert(id);
        self
    }

    /// Says, in a sentence without a full stop, what could not be read of the input. That is a warning.
    #[must_use]
    pub fn with_unread(mut self, what: &str) -> Self {
        self.unread.push(what.to_owned());
        self
    }

    /// Forgets the versions that the cluster runs and stores.
    #[must_use]
    pub fn without_installed(mut self) -> Self {
        self.declared.unpinned.clear();
        Self { installed: BTreeMap::new(), stored: BTreeMap::new(), ..self }
    }

    /// Says that `version` is in the `status.storedVersions` of the cluster's CRD `crd`.
    #[must_use]
    pub fn with_stored_version(mut self, crd: &str, version: &str) -> Self {
        self.stored.entry(crd.to_owned()).or_default().insert(version.to_owned());
        self
    }

    /// Has [`resolve`](crate::resolve()) keep this version for as long as it fits, rather than take a newer one.
    #[must_use]
    pub fn with_locked(mut self, id: Id, version: Version) -> Self {
        self.locked.insert(id, version);
        self
    }

    /// The providers that the cluster runs, sorted by id.
    pub fn installed(&self) -> impl Iterator<Item = (&Id, &Version)> {
        self.installed.iter()
    }

    /// The providers that the cluster runs at versions that are not known, sorted by id.
    pub fn unversioned(&self) -> impl Iterator<Item = &Id> {
        self.unversioned.iter()
    }

    /// The providers and add-ons asked for, sorted by id.
    pub fn providers(&self) -> impl Iterator<Item = (&Id, &VersionSpec)> {
        self.providers.iter()
    }

    /// What is asked of one provider or add-on.
    pub fn provider(&self, id: &Id) -> Option<&VersionSpec> {
        self.providers.get(id)
    }

    /// The types of which nothing may be added.
    pub fn opted_out(&self) -> impl Iterator<Item = ProviderType> {
        self.opted_out.iter().copied()
    }

    /// Who is asked to provide which capability.
    pub fn holders(&self) -> impl Iterator<Item = (&Capability, &Id)> {
        self.holders.iter().map(|(capability, id)| (capability, id))
    }

    /// The capabilities that anything may provide.
    pub fn capabilities(&self) -> impl Iterator<Item = &Capability> {
        self.capabilities.iter()
    }

    /// The capabilities whose default add-on is left out.
    pub fn no_default(&self) -> impl Iterator<Item = &Capability> {
        self.no_default.iter()
    }

    /// What the workload cluster does not grant.
    pub fn forbidden(&self) -> impl Iterator<Item = Privilege> {
        self.forbidden.iter().copied()
    }

    /// The policies of one type.
    pub fn policies<P: Policy>(&self) -> impl Iterator<Item = &P> {
        self.policies.iter().filter_map(|policy| (&*policy.0 as &dyn Any).downcast_ref())
    }

    /// The Kubernetes versions given for one kind of cluster, oldest first.
    pub fn kubernetes(&self, cluster: Cluster) -> impl Iterator<Item = &KubernetesVersion> {
        self.kubernetes.iter().filter(move |(other, _)| *other == cluster).map(|(_, version)| version)
    }

    /// The version that was given for a tool.
    pub fn tool(&self, tool: Tool) -> Option<&Version> {
        self.tools.get(&tool)
    }

    /// Whether each provider must be tested with core.
    pub fn is_tested_only(&self) -> bool {
        self.tested_only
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

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancellation.as_ref().is_some_and(Cancellation::poll)
    }

    /// Whether some work on the request was cut short.
    pub(crate) fn was_cancelled(&self) -> bool {
        self.cancellation.as_ref().is_some_and(Cancellation::has_fired)
    }

    pub(crate) fn is_holder(&self, capability: &Capability, id: &Id) -> bool {
        self.holders().any(|holder| holder == (capability, id))
    }

    /// Whether it says anything about what runs on the workload cluster.
    pub(crate) fn is_about_addons(&self) -> bool {
        !(self.holders.is_empty()
            && self.capabilities.is_empty()
            && self.no_default.is_empty()
            && self.forbidden.is_empty())
            || self.providers.keys().any(Id::is_addon)
    }

    /// Stops asking for `id`, in any job.
    pub(crate) fn remove(&mut self, id: &Id) {
        self.providers.remove(id);
        self.holders.retain(|(_, holder)| holder != id);
    }

    /// Takes one job from `id`, and drops an add-on that then has none.
    pub(crate) fn unassign(&mut self, capability: &Capability, id: &Id) {
        self.holders.remove(&(capability.clone(), id.clone()));
        if id.is_addon() && self.holders().all(|(_, holder)| holder != id) {
            self.providers.remove(id);
        }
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
