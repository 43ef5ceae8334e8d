//! One management cluster as the user declares it. It is what rules see of the user's files.

mod component;
mod object;
mod value;
mod workload;

pub use component::{Component, DeclaredVersion, Installer};
pub use object::Object;
pub use value::{Content, PlaceId, Value};
pub use workload::{Flag, MachineGroup, MachineRole, WorkloadCluster};

use crate::KubernetesVersion;

/// One management cluster as the user declares it.
///
/// A reader makes one of a folder, a file or a running cluster, and [`Request::with_deployment`](crate::Request::with_deployment)
/// hands it to the rules. Two clusters that declare the same are equal, wherever their files are.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deployment {
    /// What is installed on it: providers, the operator, cert-manager and whatever else the catalog has.
    pub components: Vec<Component>,
    /// The version of Kubernetes that it runs, if that is declared.
    pub kubernetes: Option<KubernetesVersion>,
    /// The clusters that it manages.
    pub workload_clusters: Vec<WorkloadCluster>,
    /// The user's own Cluster API objects.
    pub objects: Vec<Object>,
    /// What could not be read. A rule must not conclude from the absence of anything unless this is empty.
    pub unread: Vec<PlaceId>,
}

impl Deployment {
    /// The control planes and the workers of every workload cluster.
    pub fn machine_groups(&self) -> impl Iterator<Item = &MachineGroup> {
        self.workload_clusters.iter().flat_map(|cluster| &cluster.machine_groups)
    }

    /// Adds what another file declares of the same cluster. Its places keep their numbers, which are its reader's.
    pub(crate) fn extend(&mut self, other: &Self) {
        self.components.extend_from_slice(&other.components);
        self.kubernetes = self.kubernetes.take().or_else(|| other.kubernetes.clone());
        self.workload_clusters.extend_from_slice(&other.workload_clusters);
        self.objects.extend_from_slice(&other.objects);
        self.unread.extend_from_slice(&other.unread);
    }
}
