//! What a release's files are called.

use std::path::{Path, PathBuf};

use capisce_manifests::file::has_extension;
use capisce_manifests::is_tag;
use capisce_resolver::{Id, ProviderType, Version};

pub const METADATA: &str = "metadata.yaml";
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
    pub id: &'a Id,
    pub version: &'a Version,
}

impl Names<'_> {
    /// `TYPE-NAME-VERSION-`, in each spelling.
    fn prefixes(&self) -> Vec<String> {
        let (types, version) = (self.id.provider_type().map(spellings).unwrap_or_default(), self.version.to_string());
        let each =
            |kind: &&str| [&version[..], &version[1..]].map(|version| format!("{kind}-{}-{version}-", self.id.name()));
        types.iter().flat_map(each).collect()
    }

    fn own_or_shared(&self, file: &str) -> Vec<String> {
        self.prefixes().into_iter().map(|prefix| prefix + file).chain([file.to_owned()]).collect()
    }

    /// In the order in which the operator tries them.
    pub fn metadata(&self) -> Vec<String> {
        self.own_or_shared(METADATA)
    }

    pub fn compatibility(&self) -> Vec<String> {
        self.own_or_shared(COMPATIBILITY)
    }

    /// In the order in which the operator tries them; then names that only clusterctl's URLs have.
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
        let full = self.prefixes().into_iter().next().map(|prefix| prefix + COMPONENTS);
        components == COMPONENTS
            || (has_one_spelling && (components == self.for_clusterctl() || full.as_deref() == Some(components)))
    }
}

/// The provider that a file named `TYPE-NAME-VERSION-metadata.yaml` belongs to.
pub fn provider_of(file: &str, version: &Version) -> Option<Id> {
    let rest = file.strip_suffix(METADATA)?.strip_suffix('-')?.strip_suffix(&version.to_string()[1..])?;
    let rest = rest.strip_suffix('v').unwrap_or(rest).strip_suffix('-')?;
    ProviderType::ALL.iter().find_map(|&kind| {
        Id::provider(kind, spellings(kind).iter().find_map(|spelling| rest.strip_prefix(spelling)?.strip_prefix('-'))?)
            .ok()
    })
}

/// The first of `names` that is a file in `folder`.
pub fn find(folder: &Path, names: &[String]) -> Option<PathBuf> {
    names.iter().map(|name| folder.join(name)).find(|path| path.is_file())
}
