use std::path::PathBuf;

use capisce_resolver::{KubernetesVersion, ProviderType};
use clap::Args;

use super::CatalogArgs;

// The flags that make a request. Those for providers are clusterctl's.
#[derive(Debug, Args)]
pub(crate) struct Selection {
    /// The version of Cluster API itself
    #[arg(long, value_name = "VERSION")]
    core: Vec<String>,
    /// An infrastructure provider
    #[arg(short, long, value_name = "NAME[:VERSION]")]
    infrastructure: Vec<String>,
    /// A bootstrap provider
    #[arg(short, long, value_name = "NAME[:VERSION]")]
    bootstrap: Vec<String>,
    /// A control plane provider
    #[arg(short, long, value_name = "NAME[:VERSION]")]
    control_plane: Vec<String>,
    /// An IPAM provider
    #[arg(long, value_name = "NAME[:VERSION]")]
    ipam: Vec<String>,
    /// A runtime extension provider
    #[arg(long, value_name = "NAME[:VERSION]")]
    runtime_extension: Vec<String>,
    /// An addon provider
    #[arg(long, value_name = "NAME[:VERSION]")]
    addon: Vec<String>,
    /// The Kubernetes version of a workload cluster; repeat it for a fleet
    #[arg(long, value_name = "VERSION", value_delimiter = ',')]
    pub(crate) kubernetes_version: Vec<KubernetesVersion>,
    /// The Kubernetes version of the management cluster
    #[arg(long, value_name = "VERSION")]
    pub(crate) management_kubernetes_version: Option<KubernetesVersion>,
    /// Read the request from a file (`-` is standard input); flags go on top
    #[arg(short, long, value_name = "FILE")]
    pub(crate) file: Option<PathBuf>,
    /// Treat warnings as errors
    #[arg(long)]
    pub(crate) strict: bool,
    /// Let pre-releases compete with stable releases
    #[arg(long)]
    pub(crate) pre: bool,
    #[command(flatten)]
    pub(crate) catalog: CatalogArgs,
}

impl Selection {
    pub(crate) fn providers(&self) -> [(ProviderType, &[String]); 7] {
        [
            (ProviderType::Core, &self.core),
            (ProviderType::Bootstrap, &self.bootstrap),
            (ProviderType::ControlPlane, &self.control_plane),
            (ProviderType::Infrastructure, &self.infrastructure),
            (ProviderType::Ipam, &self.ipam),
            (ProviderType::RuntimeExtension, &self.runtime_extension),
            (ProviderType::Addon, &self.addon),
        ]
    }
}

// The flags of `clusterctl init` that say how to install rather than what. They are accepted, and have no
// effect, so that a whole line can be pasted.
#[derive(Debug, Args)]
pub(crate) struct PastedFlags {
    #[arg(long, hide = true)]
    config: Option<String>,
    #[arg(short = 'n', long, hide = true)]
    target_namespace: Option<String>,
    #[arg(long, hide = true, num_args = 0..=1, require_equals = true)]
    wait_providers: Option<Vec<String>>,
    #[arg(long, hide = true)]
    wait_provider_timeout: Option<String>,
    #[arg(long, hide = true, num_args = 0..=1, require_equals = true)]
    validate: Option<Vec<String>>,
    #[arg(short = 'v', long = "v", hide = true)]
    verbosity: Option<String>,
}
