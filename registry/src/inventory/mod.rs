//! What a management cluster runs, from the files that people have of it or from the cluster itself.

mod cluster;
mod helm;
mod resources;
mod table;

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use capisce_resolver::{Cluster, Id, KubernetesVersion, ProviderType, Request, Version};

use crate::format::error::{FileError, Position};
use crate::format::file::{MIB, Text};
use crate::format::yaml::Node;
use crate::{Lock, RequestFile};

/// A dump of a cluster may hold much besides its providers.
const MAX_SIZE: u64 = 16 * MIB;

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
struct Installed {
    version: Option<Version>,
    namespace: Option<String>,
}

/// The providers of one management cluster, and what else is known of it.
#[derive(Debug, Clone, Default)]
pub struct Inventory {
    manager: Manager,
    providers: BTreeMap<Id, Installed>,
    kubernetes: Vec<(Cluster, KubernetesVersion)>,
    stored: Vec<(String, String)>,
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

    /// The namespace that the operator's Helm chart gives a provider unless it is told another.
    pub fn chart_namespace(id: &Id) -> String {
        match id.provider_type() {
            Some(provider_type) if !id.is_core() => format!("{}-{provider_type}-system", id.name().replace('.', "-")),
            _ => "capi-system".to_owned(),
        }
    }

    /// The key of the chart's values for a type. It has none for runtime extensions.
    pub fn chart_key(provider_type: ProviderType) -> Option<&'static str> {
        helm::KEYS.iter().find(|(_, other)| *other == provider_type).map(|(key, _)| *key)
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
        self.stored.iter().fold(request, |request, (crd, version)| request.with_stored_version(crd, version))
    }

    /// Adds one provider as `file` has it at `position`.
    fn add(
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

/// Whatever `-f` may name.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum InputFile {
    /// A request.
    Request(RequestFile),
    /// The output of `kubectl get providers -A`, the operator's resources, or its Helm values.
    Inventory(Inventory),
    /// A lock file.
    Lock(Lock),
}

impl InputFile {
    /// Reads the file at `path`, whichever of the kinds it is.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Ok(match Self::parse(&Text::open(path, MAX_SIZE)?)? {
            Self::Request(file) => Self::Request(file.relative_to(path)),
            other => other,
        })
    }

    /// Reads at most 16 MiB. `name` stands for them in errors.
    pub fn read(name: &str, reader: impl Read) -> Result<Self, FileError> {
        Self::parse(&Text::read(name, reader, MAX_SIZE)?)
    }

    fn parse(file: &Text) -> Result<Self, FileError> {
        if table::is_table(file) {
            return table::read(file).map(Self::Inventory);
        }
        let documents: Vec<Node> = file.foreign_yaml()?;
        let has = |key: &str| documents.iter().flat_map(Node::items).any(|document| document.get(key).is_some());
        if has("locked") {
            Lock::parse(file).map(Self::Lock)
        } else if has("kind") || has("items") {
            resources::read(file, &documents).map(Self::Inventory)
        } else if documents.iter().any(|values| helm::is_values(file, values)) {
            helm::read(file, &documents).map(Self::Inventory)
        } else {
            RequestFile::parse(file).map(Self::Request)
        }
    }
}
