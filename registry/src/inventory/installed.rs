use std::collections::BTreeMap;

use capisce_resolver::{Cluster, Id, KubernetesVersion, ProviderType, Request, Version};

use crate::format::error::{FileError, Position};
use crate::format::file::{MIB, Text};

/// A dump of a cluster may hold much besides its providers.
pub(crate) const MAX_SIZE: u64 = 16 * MIB;

/// The keys that name providers in the values of the operator's chart.
pub(super) const PROVIDER_KEYS: [(&str, ProviderType); 6] = [
    ("core", ProviderType::Core),
    ("bootstrap", ProviderType::Bootstrap),
    ("controlPlane", ProviderType::ControlPlane),
    ("infrastructure", ProviderType::Infrastructure),
    ("ipam", ProviderType::Ipam),
    ("addon", ProviderType::Addon),
];

/// What installs and upgrades a cluster's providers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Manager {
    /// clusterctl.
    #[default]
    Clusterctl,
    /// The Cluster API Operator, through its resources.
    Operator,
    /// The operator, through the values of its Helm chart.
    Helm,
}

#[derive(Debug, Clone)]
pub(super) struct Installed {
    pub(super) version: Option<Version>,
    pub(super) namespace: Option<String>,
}

/// The providers of one management cluster, and what else is known of it.
#[derive(Debug, Clone, Default)]
pub struct Inventory {
    pub(super) manager: Manager,
    pub(super) providers: BTreeMap<Id, Installed>,
    pub(super) kubernetes: Vec<(Cluster, KubernetesVersion)>,
    /// The name of a workload cluster, and a version that some part of it has.
    pub(super) workloads: Vec<(String, KubernetesVersion)>,
    pub(super) stored: Vec<(String, String)>,
    /// Whether the operator's resource for a provider has `spec.manager`.
    pub(super) manager_settings: BTreeMap<Id, bool>,
    pub(super) unread: Vec<FileError>,
}

impl Inventory {
    /// What installs the providers.
    pub fn manager(&self) -> Manager {
        self.manager
    }

    /// The namespace of a provider, if that is known.
    pub fn namespace(&self, id: &Id) -> Option<&str> {
        self.providers.get(id)?.namespace.as_deref()
    }

    /// The workload clusters by name, each once for every version of Kubernetes that some part of it has.
    pub fn workloads(&self) -> impl Iterator<Item = (&str, &KubernetesVersion)> {
        self.workloads.iter().map(|(name, version)| (name.as_str(), version))
    }

    /// The namespace that the operator's Helm chart gives a provider unless it is told another.
    pub fn chart_namespace(id: &Id) -> String {
        match id.provider_type() {
            Some(provider_type) if !id.is_core() => format!("{}-{provider_type}-system", id.name().replace('.', "-")),
            _ => "capi-system".to_owned(),
        }
    }

    /// The key of the chart's values for a type. It has none for runtime extensions.
    pub fn chart_key(provider_type: ProviderType) -> Option<&'static str> {
        PROVIDER_KEYS.iter().find(|(_, other)| *other == provider_type).map(|(key, _)| *key)
    }

    /// A request with all this as installed.
    pub fn to_request(&self) -> Request {
        let request = self.providers.iter().fold(Request::new(), |request, (id, it)| match &it.version {
            Some(version) => request.with_installed(id.clone(), version.clone()),
            None => request.with_unversioned(id.clone()),
        });
        let request = self
            .kubernetes
            .iter()
            .fold(request, |request, (cluster, version)| request.with_kubernetes(*cluster, version.clone()));
        let request = self.workloads().fold(request, |all, (_, it)| all.with_kubernetes(Cluster::Workload, it.clone()));
        let request = self
            .manager_settings
            .iter()
            .fold(request, |request, (id, &it)| request.with_manager_settings(id.clone(), it));
        let request = self.unread.iter().fold(request, |request, place| request.with_unread(&place.to_string()));
        self.stored.iter().fold(request, |request, (crd, version)| request.with_stored_version(crd, version))
    }

    /// Adds one provider as `file` has it at `position`.
    pub(super) fn add(
        &mut self,
        file: &Text,
        position: Option<Position>,
        id: Id,
        version: Option<&str>,
        namespace: Option<&str>,
    ) -> Result<(), FileError> {
        let fail = |cause: &dyn std::fmt::Display| file.error(format_args!("{id}: {cause}")).at(position);
        let version = version
            .filter(|it| !it.is_empty() && *it != "latest")
            .map(str::parse::<Version>)
            .transpose()
            .map_err(|error| fail(&error))?;
        // It goes into commands that are meant to be pasted.
        if namespace
            .is_some_and(|name| name.starts_with('-') || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'))
        {
            return Err(fail(&"the namespace has other characters than letters, digits and hyphens"));
        }
        let namespace = namespace.filter(|it| !it.is_empty()).map(str::to_owned);
        match self.providers.get(&id) {
            Some(earlier) if earlier.version != version || earlier.namespace != namespace => {
                Err(fail(&"it is listed twice, and neither clusterctl nor the operator upgrades such a cluster"))
            }
            _ => {
                self.providers.insert(id, Installed { version, namespace });
                Ok(())
            }
        }
    }
}
