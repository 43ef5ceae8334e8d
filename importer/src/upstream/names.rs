//! What a release's files are called.

use std::path::{Path, PathBuf};

use capisce_manifests::file::has_extension;
use capisce_manifests::is_tag;
use capisce_resolver::{Id, ProviderType, Version};

/// The file that maps each series to a contract.
pub const METADATA: &str = "metadata.yaml";
/// The file in which a release states its own rules.
pub const COMPATIBILITY: &str = "compatibility.yaml";
/// The default cluster template.
pub const TEMPLATE: &str = "cluster-template.yaml";
/// The one name for components that every version of the operator reads for every type.
pub const COMPONENTS: &str = "components.yaml";

/// Whether clusterctl's `generate cluster` may ask for a file of this name.
pub fn is_template(name: &str) -> bool {
    (name.starts_with("cluster-template") || name.starts_with("clusterclass-"))
        && has_extension(Path::new(name), &["yaml"])
        && is_tag(name)
}

/// How file names spell a type: the operator's way first, then an older operator's or the providers' own.
fn spellings(provider_type: ProviderType) -> Vec<&'static str> {
    match provider_type {
        ProviderType::ControlPlane => vec!["control-plane", "controlplane"],
        ProviderType::RuntimeExtension => vec!["runtimeextension", "runtime-extension", "runtime-extensions"],
        other => vec![other.as_str()],
    }
}

/// The names that one provider's files may have among others', for one version.
pub struct Names<'a> {
    /// The provider or other component.
    pub id: &'a Id,
    /// The version of the release.
    pub version: &'a Version,
}

impl Names<'_> {
    /// `TYPE-NAME-VERSION-`, in each spelling.
    fn prefixes(&self) -> Vec<String> {
        let name = self.id.name();
        let version = self.version.to_string();
        let mut prefixes = Vec::new();
        for kind in self.id.provider_type().map(spellings).unwrap_or_default() {
            prefixes.push(format!("{kind}-{name}-{version}-"));
            prefixes.push(format!("{kind}-{name}-{}-", &version[1..]));
        }
        prefixes
    }

    fn own_or_shared(&self, file: &str) -> Vec<String> {
        self.prefixes().into_iter().map(|prefix| prefix + file).chain([file.to_owned()]).collect()
    }

    /// The names for its `metadata.yaml`, in the order in which the operator tries them.
    pub fn metadata(&self) -> Vec<String> {
        self.own_or_shared(METADATA)
    }

    /// The names for its `compatibility.yaml`, in the same order.
    pub fn compatibility(&self) -> Vec<String> {
        self.own_or_shared(COMPATIBILITY)
    }

    /// The names for its components file: first in the order in which the operator tries them, then those that only
    /// clusterctl's URLs have.
    pub fn components(&self) -> Vec<String> {
        let Some(provider_type) = self.id.provider_type() else {
            return vec![self.for_clusterctl(), COMPONENTS.to_owned()];
        };
        let typed = spellings(provider_type).into_iter().map(|kind| format!("{kind}-{COMPONENTS}"));
        let last = [COMPONENTS.to_owned(), format!("{provider_type}-components-development.yaml")];
        self.prefixes().into_iter().map(|prefix| prefix + COMPONENTS).chain(typed).chain(last).collect()
    }

    /// The components file in a local repository.
    pub fn for_clusterctl(&self) -> String {
        self.id.provider_type().map_or_else(|| format!("{}.yaml", self.id), |kind| format!("{kind}-{COMPONENTS}"))
    }

    /// Whether every version of the operator finds the components under this name.
    pub fn suits_every_operator(&self, components: &str) -> bool {
        let has_one_spelling = self.id.provider_type().is_none_or(|kind| spellings(kind).len() == 1);
        let full_name = self.prefixes().into_iter().next().map(|prefix| prefix + COMPONENTS);
        let names_the_type = components == self.for_clusterctl() || full_name.as_deref() == Some(components);
        components == COMPONENTS || (has_one_spelling && names_the_type)
    }
}

/// The provider that a file named `TYPE-NAME-VERSION-metadata.yaml` belongs to.
pub fn provider_of(file: &str, version: &Version) -> Option<Id> {
    let rest = file.strip_suffix(METADATA)?.strip_suffix('-')?.strip_suffix(&version.to_string()[1..])?;
    let rest = rest.strip_suffix('v').unwrap_or(rest).strip_suffix('-')?;
    ProviderType::ALL.iter().find_map(|&kind| {
        let name = spellings(kind).iter().find_map(|spelling| rest.strip_prefix(spelling)?.strip_prefix('-'))?;
        Id::provider(kind, name).ok()
    })
}

/// The first of `names` that is a file in `folder`.
pub fn find(folder: &Path, names: &[String]) -> Option<PathBuf> {
    names.iter().map(|name| folder.join(name)).find(|path| path.is_file())
}
