use std::path::PathBuf;

use capisce_resolver::KubernetesVersion;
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
    /// The network
    #[arg(long, value_name = "NAME[:VERSION]", help_heading = ADDONS)]
    cni: Vec<String>,
    /// What takes the place of the control plane's service proxy
    #[arg(long, value_name = "NAME|none", help_heading = ADDONS)]
    proxy: Vec<String>,
    /// What takes the place of the control plane's DNS server
    #[arg(long, value_name = "NAME|none", help_heading = ADDONS)]
    dns: Vec<String>,
    /// Any other add-on
    #[arg(long, value_name = "NAME[:VERSION]", help_heading = ADDONS)]
    agent: Vec<String>,
    /// Whatever provides this capability, or the one that is to
    #[arg(long, value_name = "CAPABILITY[=NAME]", help_heading = ADDONS)]
    capability: Vec<String>,
    /// What the cluster forbids: cluster-rbac, daemonsets, host-access
    #[arg(long, value_name = "PRIVILEGES", help_heading = ADDONS)]
    without: Vec<String>,
    /// Never choose these releases
    #[arg(long, value_name = "ID[:VERSIONS]", help_heading = POLICY)]
    deny: Vec<String>,
    /// Never choose a younger release
    #[arg(long, value_name = "DAYS", help_heading = POLICY)]
    minimum_release_age: Option<String>,
    /// Never choose a core that is at its end of life
    #[arg(long, help_heading = POLICY)]
    pub(crate) no_end_of_life_core: bool,
}

const ADDONS: &str = "Add-ons for the workload cluster";
const POLICY: &str = "Policy";

impl Selection {
    /// The values of each of the [options](capisce_registry::with_option).
    pub(crate) fn options(&self) -> [(&'static str, &[String]); 15] {
        [
            ("core", &self.core),
            ("bootstrap", &self.bootstrap),
            ("control-plane", &self.control_plane),
            ("infrastructure", &self.infrastructure),
            ("ipam", &self.ipam),
            ("runtime-extension", &self.runtime_extension),
            ("addon", &self.addon),
            ("cni", &self.cni),
            ("proxy", &self.proxy),
            ("dns", &self.dns),
            ("agent", &self.agent),
            ("capability", &self.capability),
            ("without", &self.without),
            ("deny", &self.deny),
            ("minimum-release-age", self.minimum_release_age.as_slice()),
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use capisce_registry::RequestFile;
    use clap::{Arg, ArgAction, Command};

    use super::*;

    /// The flags of a request for which `test` holds, without those that name a file.
    fn flags(test: impl Fn(&Arg) -> bool) -> BTreeSet<String> {
        let command = Selection::augment_args(Command::new("capisce"));
        let longs = command.get_arguments().filter(|it| test(it)).filter_map(Arg::get_long);
        longs.filter(|long| !["file", "catalog"].contains(long)).map(str::to_owned).collect()
    }

    #[test]
    fn every_flag_is_a_key_of_the_request_file() {
        let flags = flags(|_| true);
        assert!(flags.contains("control-plane"));
        for flag in flags {
            RequestFile::read("a file", format!("{flag}: null").as_bytes()).unwrap();
        }
    }

    #[test]
    fn the_page_knows_how_many_values_each_flag_takes() {
        let listed = |name: &str| -> BTreeSet<String> {
            let (_, rest) = include_str!("../serve/page/form.js").split_once(&format!("const {name} = ")).unwrap();
            serde_json::from_str(rest.split_once(';').unwrap().0).unwrap()
        };
        assert_eq!(listed("SWITCHES"), flags(|it| matches!(it.get_action(), ArgAction::SetTrue)));
        assert_eq!(listed("SINGLE"), flags(|it| matches!(it.get_action(), ArgAction::Set)));
    }
}
