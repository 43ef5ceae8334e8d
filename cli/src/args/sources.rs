//! The arguments of the commands that read sources, publish or pull.

use std::path::PathBuf;

use capisce_resolver::{Id, Version};
use clap::{Args, Subcommand};

use super::selection::Selection;
use super::shared::{CatalogArgs, ClusterArgs, Connection, PlainOutput};

#[derive(Debug, Subcommand)]
pub(crate) enum SourceCommand {
    /// Add a source; `capisce update` then reads it
    Add(AddSourceArgs),
    /// List the sources, in the order in which they are laid over the built-in catalog
    List {
        #[command(flatten)]
        output: PlainOutput,
    },
    /// Remove a source, and what the index has from it
    Remove {
        /// As `source list` shows it, or the id of its provider
        #[arg(value_name = "REF")]
        reference: String,
        /// Remove it only for this provider
        #[arg(long, value_name = "ID")]
        provider: Option<Id>,
        #[command(flatten)]
        output: PlainOutput,
    },
}

#[derive(Debug, Args)]
pub(crate) struct AddSourceArgs {
    /// `oci://HOST/REPOSITORY[:TAG]`, `git+URL`, `https://github.com/OWNER/NAME`, a GitLab package's URL, a folder
    /// in clusterctl's local layout, a clusterctl.yaml, or an exported catalog
    #[arg(value_name = "REF")]
    pub(crate) reference: String,
    /// The provider that it speaks for, such as infrastructure-aws; repeat it if there are several
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    pub(crate) provider: Vec<Id>,
    /// The provider's folder in a git repository, if it is in no usual place
    #[arg(long, value_name = "DIR")]
    pub(crate) path: Option<String>,
    /// Take only artifacts that are signed with this cosign public key
    #[arg(long, value_name = "PUB")]
    pub(crate) key: Option<PathBuf>,
    /// Take only artifacts that this identity has signed keylessly; one that starts with ^ is a regular expression
    #[arg(long, value_name = "IDENTITY", requires = "certificate_oidc_issuer", conflicts_with = "key")]
    pub(crate) certificate_identity: Option<String>,
    /// The issuer that vouches for that identity
    #[arg(long, value_name = "URL", requires = "certificate_identity")]
    pub(crate) certificate_oidc_issuer: Option<String>,
    #[command(flatten)]
    pub(crate) connection: Connection,
    #[command(flatten)]
    pub(crate) output: PlainOutput,
}

#[derive(Debug, Args)]
pub(crate) struct Network {
    /// How long a server may stay silent [default: 15]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..))]
    pub(crate) timeout: Option<u64>,
}

#[derive(Debug, Args)]
pub(crate) struct UpdateArgs {
    /// Read the git repositories of these built-in providers, or of all, in place of the sources
    #[arg(long, value_name = "ID", num_args = 0.., value_delimiter = ',')]
    pub(crate) upstream: Option<Vec<String>>,
    #[command(flatten)]
    pub(crate) network: Network,
    #[command(flatten)]
    pub(crate) output: PlainOutput,
}

#[derive(Debug, Args)]
pub(crate) struct LintArgs {
    /// The folder with metadata.yaml, the components and any compatibility.yaml
    #[arg(value_name = "DIR")]
    pub(crate) folder: PathBuf,
    /// The provider, such as infrastructure-aws
    #[arg(long, value_name = "ID")]
    pub(crate) provider: Id,
    /// The version that is to be released
    #[arg(long, value_name = "VERSION")]
    pub(crate) version: Version,
    /// Judge the Go program in this source tree too, and check `uses` in compatibility.yaml against it
    #[arg(long, value_name = "DIR")]
    pub(crate) source: Option<PathBuf>,
    /// Write `uses` rather than check it
    #[arg(long, requires = "source")]
    pub(crate) write: bool,
    /// Fail on warnings too
    #[arg(long)]
    pub(crate) strict: bool,
    #[command(flatten)]
    pub(crate) catalog: CatalogArgs,
    #[command(flatten)]
    pub(crate) output: PlainOutput,
}

#[derive(Debug, Args)]
pub(crate) struct PublishArgs {
    /// The folder whose YAML files make the release
    #[arg(value_name = "DIR")]
    pub(crate) folder: PathBuf,
    /// `oci://HOST/REPOSITORY:TAG`, where the tag is the version
    #[arg(value_name = "REF")]
    pub(crate) reference: String,
    /// The provider, such as infrastructure-aws
    #[arg(long, value_name = "ID")]
    pub(crate) provider: Id,
    /// Replace a tag that holds other content
    #[arg(long)]
    pub(crate) force: bool,
    #[command(flatten)]
    pub(crate) connection: Connection,
    #[command(flatten)]
    pub(crate) network: Network,
    #[command(flatten)]
    pub(crate) catalog: CatalogArgs,
    #[command(flatten)]
    pub(crate) output: PlainOutput,
}

#[derive(Debug, Subcommand)]
pub(crate) enum CatalogCommand {
    /// Write the merged catalog as one JSON file
    Export {
        /// `-` is standard output
        file: PathBuf,
        #[command(flatten)]
        catalog: CatalogArgs,
    },
    /// Rewrite a catalog folder's release facts from the providers' git repositories
    Regenerate {
        /// The folder, such as catalog/data
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Only these providers
        #[arg(value_name = "ID")]
        ids: Vec<String>,
        #[command(flatten)]
        network: Network,
    },
    /// Push the merged catalog as one OCI artifact
    Push {
        /// `oci://HOST/REPOSITORY[:TAG]`; the tag defaults to `latest`
        #[arg(value_name = "REF")]
        reference: String,
        /// Replace a tag that holds something other than a catalog
        #[arg(long)]
        force: bool,
        #[command(flatten)]
        connection: Connection,
        #[command(flatten)]
        network: Network,
        #[command(flatten)]
        catalog: CatalogArgs,
        #[command(flatten)]
        output: PlainOutput,
    },
}

#[derive(Debug, Args)]
pub(crate) struct PullArgs {
    /// A folder for clusterctl, or `oci://HOST/PATH` for the operator; give it twice for both
    #[arg(long, value_name = "PLACE", required = true)]
    pub(crate) to: Vec<PathBuf>,
    /// Copy the images too, to `oci://HOST/PATH` [default: the registry of --to]
    #[arg(long, value_name = "REF", num_args = 0..=1, default_missing_value = "")]
    pub(crate) images: Option<String>,
    #[command(flatten)]
    pub(crate) cluster: ClusterArgs,
    #[command(flatten)]
    pub(crate) selection: Selection,
    #[command(flatten)]
    pub(crate) network: Network,
    #[command(flatten)]
    pub(crate) output: PlainOutput,
}

#[derive(Debug, Args)]
pub(crate) struct MergeConfigArgs {
    /// A clusterctl configuration, such as one that `pull` has written
    pub(crate) file: PathBuf,
    /// Your own [default: the one that clusterctl reads]
    #[arg(long, value_name = "FILE")]
    pub(crate) own: Option<PathBuf>,
}
