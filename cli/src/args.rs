use std::path::PathBuf;

use capisce_resolver::{Date, KubernetesVersion, ProviderType};
use clap::{Args, Parser, Subcommand};

use crate::output::Format;

const EXAMPLES: &str = "\
Examples:
  capisce resolve -i aws
  capisce resolve -i vsphere --management-kubernetes-version 1.30
  capisce check --core v1.10.6 -i vsphere:v1.14.0
  capisce why-not aws:v2.11.1 --core v1.10

Exit codes: 0 a set, perhaps with warnings; 1 a conflict; 2 bad usage or input.";

const VERSIONS: &str = "\
A VERSION is exact (v2.9.3), a series (v2.9), a range ('>=2.7, <2.10') or
`latest`. Repeat a flag, or use commas, to name several providers of one type.
The name `-` keeps providers of that type from being added.";

/// Which Cluster API provider versions work together, and why a choice does not.
#[derive(Debug, Parser)]
#[command(name = "capisce", version, after_help = EXAMPLES, max_term_width = 100)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Pick the newest providers that work together
    #[command(after_help = VERSIONS)]
    Resolve(ResolveArgs),
    /// Judge exact versions, and list everything that is wrong with them
    Check(CheckArgs),
    /// Say why a release is not chosen, and what choosing it would take
    #[command(after_help = VERSIONS)]
    WhyNot(WhyNotArgs),
    /// List the providers in the catalog
    List(ListArgs),
    /// Show a provider's releases and rules, or everything about one release
    Show(ShowArgs),
}

#[derive(Debug, Args)]
pub(crate) struct ResolveArgs {
    #[command(flatten)]
    pub(crate) selection: Selection,
    /// How to print the result [default: text]
    #[arg(short, long, value_name = "FORMAT", ignore_case = true)]
    pub(crate) output: Option<Format>,
    #[command(flatten)]
    pub(crate) pasted: PastedFlags,
}

#[derive(Debug, Args)]
pub(crate) struct CheckArgs {
    #[command(flatten)]
    pub(crate) selection: Selection,
    /// How to print the result [default: text]
    #[arg(short, long, value_name = "FORMAT", ignore_case = true)]
    pub(crate) output: Option<Format>,
    #[command(flatten)]
    pub(crate) pasted: PastedFlags,
}

#[derive(Debug, Args)]
pub(crate) struct WhyNotArgs {
    /// The release, such as infrastructure-aws:v2.11.1; without a version, the latest
    #[arg(value_name = "ID:VERSION")]
    pub(crate) release: String,
    #[command(flatten)]
    pub(crate) selection: Selection,
    #[command(flatten)]
    pub(crate) output: PlainOutput,
}

#[derive(Debug, Args)]
pub(crate) struct ListArgs {
    /// List only the providers of this type
    #[arg(short = 't', long = "type", value_name = "TYPE")]
    pub(crate) provider_type: Option<ProviderType>,
    #[command(flatten)]
    pub(crate) catalog: CatalogArgs,
    #[command(flatten)]
    pub(crate) output: PlainOutput,
}

#[derive(Debug, Args)]
pub(crate) struct ShowArgs {
    /// An id (infrastructure-aws) or a name (aws), with a version, series or range if you like
    #[arg(value_name = "ID[:VERSION]")]
    pub(crate) entry: String,
    #[command(flatten)]
    pub(crate) catalog: CatalogArgs,
    #[command(flatten)]
    pub(crate) output: PlainOutput,
}

/// `-o` for a command whose result is not a set to install.
#[derive(Debug, Args)]
pub(crate) struct PlainOutput {
    /// How to print the result [default: text]
    #[arg(short = 'o', long = "output", value_name = "FORMAT", ignore_case = true, value_parser = Format::plain_parser())]
    pub(crate) format: Option<Format>,
}

#[derive(Debug, Args)]
pub(crate) struct CatalogArgs {
    /// Use this catalog file or folder in place of the built-in one
    #[arg(long = "catalog", value_name = "PATH")]
    pub(crate) path: Option<PathBuf>,
    /// Judge support status and age as on this day [default: today]
    #[arg(long, value_name = "DATE")]
    pub(crate) as_of: Option<Date>,
}

/// The flags that make a request. Those for providers are clusterctl's.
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

/// The flags of `clusterctl init` that say how to install rather than what. They are accepted, and have no
/// effect, so that a whole line can be pasted.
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
    #[arg(long, hide = true)]
    kubeconfig: Option<String>,
    #[arg(long, hide = true)]
    kubeconfig_context: Option<String>,
}
