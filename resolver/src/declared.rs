//! What the files of a management cluster say of it, besides the versions of its providers.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Api, Cluster, Id, KubernetesVersion, Request};

/// What picks the version of a provider that is declared without one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Installer {
    /// clusterctl, which takes the newest release that has the contract of its core.
    Clusterctl,
    /// The operator, which takes the newest release whose contract it knows. Without its version, that is core's.
    Operator,
    /// A distribution, which has versions of its own.
    Distribution,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Declared {
    pub(crate) is_whole_cluster: bool,
    pub(crate) unpinned: BTreeMap<Id, Installer>,
    /// Where each fork is fetched from.
    pub(crate) forks: BTreeMap<Id, String>,
    /// The API and the kind of each of the user's objects.
    pub(crate) kinds: BTreeSet<(Api, String)>,
    /// Each flag of those objects, with the Kubernetes that gets it.
    pub(crate) flags: BTreeSet<(String, KubernetesVersion)>,
    pub(crate) workloads: BTreeSet<(String, KubernetesVersion)>,
}

impl Request {
    /// Says that the request is about all that a management cluster runs, so that a missing core is a warning.
    /// [`check`](crate::check) assumes this of any request that has something installed.
    #[must_use]
    pub fn with_whole_cluster(mut self) -> Self {
        self.declared.is_whole_cluster = true;
        self
    }

    /// Says that a provider is declared without a version, which is a warning. [`check`](crate::check) judges the
    /// release that `installer` would take today. An upgrade leaves it out. A version that is
    /// [installed](Self::with_installed) counts instead.
    #[must_use]
    pub fn with_unpinned(mut self, id: Id, installer: Installer) -> Self {
        if self.installed.contains_key(&id) {
            return self;
        }
        self.declared.unpinned.insert(id.clone(), installer);
        self.with_unversioned(id)
    }

    /// Says that a provider is fetched from `origin` and not from its own repository. It is judged as the release
    /// of the same version, but nothing about it is then an error.
    #[must_use]
    pub fn with_fork(mut self, id: Id, origin: &str) -> Self {
        self.declared.forks.insert(id, origin.to_owned());
        self
    }

    /// Says that the user's manifests have an object of this API and kind.
    #[must_use]
    pub fn with_manifest_kind(mut self, api: Api, kind: &str) -> Self {
        self.declared.kinds.insert((api, kind.to_owned()));
        self
    }

    /// Says that the user's manifests give a flag to a cluster of this version. The flag is named as in the catalog:
    /// `kube-apiserver --cloud-provider`, or `feature gate CSIMigration`.
    #[must_use]
    pub fn with_manifest_flag(mut self, flag: &str, kubernetes: KubernetesVersion) -> Self {
        self.declared.flags.insert((flag.to_owned(), kubernetes));
        self
    }

    /// Gives the version of a workload cluster's control plane under a name, by which
    /// [`check_step`](crate::check_step) finds it again.
    #[must_use]
    pub fn with_workload(mut self, name: &str, version: KubernetesVersion) -> Self {
        self.declared.workloads.insert((name.to_owned(), version.clone()));
        self.with_kubernetes(Cluster::Workload, version)
    }
}
