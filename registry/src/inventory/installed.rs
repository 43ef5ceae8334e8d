use std::collections::BTreeMap;
use std::time::Instant;

use capisce_repository::shared::PROVIDER_KEYS;
use capisce_repository::{ManagementCluster, Repository};
use capisce_resolver::{Cluster, Id, Installer, KubernetesVersion, ProviderType, Request, Version};

use crate::format::error::{FileError, Position};
use crate::format::file::{MIB, Text};

/// A dump of a cluster may hold much besides its providers.
pub(crate) const MAX_SIZE: u64 = 16 * MIB;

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
    /// Whatever applies a git repository.
    Git,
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
    /// What the same files declare when they are read as a repository, which knows more kinds and where each comes from.
    pub(super) declared: Vec<ManagementCluster>,
}

impl Inventory {
    /// What installs the providers.
    pub fn manager(&self) -> Manager {
        self.manager
    }

    /// Whether any provider is one of the operator's resources, or of Turtles'.
    pub fn has_operator(&self) -> bool {
        self.providers.keys().any(|id| self.resource_field(id, "kind").is_some_and(|it| it != "Provider"))
    }

    /// The namespace of a provider, if that is known.
    pub fn namespace(&self, id: &Id) -> Option<&str> {
        self.providers.get(id)?.namespace.as_deref()
    }

    /// A field of the resource that stands for a provider, by a path such as `spec.fetchConfig.oci`.
    pub fn resource_field(&self, id: &Id, path: &str) -> Option<&str> {
        self.declared.iter().flat_map(ManagementCluster::providers).find(|it| it.id() == id)?.resource_field(path)
    }

    /// Whether that resource has a field, of whatever shape.
    pub fn has_resource_field(&self, id: &Id, path: &str) -> bool {
        self.declared
            .iter()
            .flat_map(ManagementCluster::providers)
            .any(|it| it.id() == id && it.has_resource_field(path))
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
            None => request.with_unpinned(id.clone(), Installer::Operator),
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
        let request = self.declared.iter().fold(request, |request, cluster| cluster.add_to(request));
        self.stored.iter().fold(request, |request, (crd, version)| request.with_stored_version(crd, version))
    }

    /// Adds what `file` declares besides the providers that have been read from it.
    pub(super) fn add_declared(&mut self, file: &Text, deadline: Option<Instant>) -> Result<(), FileError> {
        let texts = [("values.yaml".to_owned(), file.content.clone())];
        let repository = Repository::of_texts_until(texts, &crate::builtin(), deadline).map_err(|error| {
            let line = error.place().rsplit_once(':').and_then(|(_, line)| line.parse().ok());
            file.error(error.cause()).at(line.map(|line| (line, 1)))
        })?;
        let unread = repository.unread().iter().map(|it| file.error(&it.reason).at(Some((it.location.line as u64, 1))));
        self.unread.extend(unread);
        match repository.clusters() {
            [] => {}
            [cluster] => self.add_cluster(cluster),
            [_, _, ..] => return Err(file.error("declares several management clusters; give it as a path, without -f")),
        }
        Ok(())
    }

    fn add_cluster(&mut self, cluster: &ManagementCluster) {
        for provider in cluster.providers() {
            // A provider under a name of the user's own is known by its URL.
            let named = provider.id().provider_type().zip(provider.resource_field("metadata.name"));
            let earlier = named.and_then(|(kind, name)| self.providers.remove(&Id::provider(kind, name).ok()?));
            let is_plain = |it: &&str| it.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
            let namespace = provider.resource_field("metadata.namespace").filter(is_plain).map(str::to_owned);
            let own = Installed { version: provider.version().and_then(|it| it.parse().ok()), namespace };
            self.providers.entry(provider.id().clone()).or_insert(earlier.unwrap_or(own));
            if self.manager == Manager::Clusterctl && provider.installer() != Installer::Clusterctl {
                self.manager =
                    if provider.resource_field("apiVersion").is_some() { Manager::Operator } else { Manager::Git };
            }
        }
        self.workloads.extend(cluster.workloads().filter_map(|(name, it)| Some((name?.to_owned(), it.clone()))));
        self.declared.push(cluster.clone());
    }

    /// Adds what `other`, which is read from `file`, knows of the same cluster.
    pub(crate) fn merge(&mut self, mut other: Self, file: &Text) -> Result<(), FileError> {
        if self.providers.is_empty() {
            self.manager = other.manager;
        }
        for (id, new) in other.providers {
            let old = self.providers.entry(id.clone()).or_insert_with(|| new.clone());
            match (&old.version, &new.version) {
                (Some(old), Some(new)) if old != new => {
                    return Err(file.error(format_args!("has {id} at {new}, and an earlier file has it at {old}")));
                }
                (None, _) => *old = new,
                (Some(_), _) => {}
            }
        }
        self.manager_settings.append(&mut other.manager_settings);
        self.workloads.append(&mut other.workloads);
        self.unread.append(&mut other.unread);
        self.declared.append(&mut other.declared);
        Ok(())
    }

    /// Itself, unless `file` has brought no provider and nothing that may be one.
    pub(crate) fn or_no_provider(self, file: &Text) -> Result<Self, FileError> {
        let is_empty = self.providers.is_empty() && self.unread.is_empty();
        if is_empty {
            Err(file.error("has no provider of clusterctl or of the Cluster API Operator"))
        } else {
            Ok(self)
        }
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

impl From<&ManagementCluster> for Inventory {
    fn from(cluster: &ManagementCluster) -> Self {
        let mut inventory = Self::default();
        inventory.add_cluster(cluster);
        Self {
            manager: if inventory.manager == Manager::Clusterctl { Manager::Clusterctl } else { Manager::Git },
            ..inventory
        }
    }
}
