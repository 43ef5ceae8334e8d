use std::fmt;
use std::str::FromStr;

use smol_str::{SmolStr, StrExt};

use super::parse::{ParseError, is_name};

/// The kinds of provider, in the order in which clusterctl installs them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ProviderType {
    /// Cluster API itself.
    Core,
    /// Turns a machine into a node.
    Bootstrap,
    /// Runs the workload cluster's control plane.
    ControlPlane,
    /// Creates machines and networks.
    Infrastructure,
    /// Hands out IP addresses.
    Ipam,
    /// Hooks into the life cycle of a cluster.
    RuntimeExtension,
    /// Installs add-ons on workload clusters.
    Addon,
}

impl ProviderType {
    /// Every type, in install order.
    pub const ALL: &'static [Self] = &[
        Self::Core,
        Self::Bootstrap,
        Self::ControlPlane,
        Self::Infrastructure,
        Self::Ipam,
        Self::RuntimeExtension,
        Self::Addon,
    ];

    /// The name in ids and in clusterctl's flags, such as `control-plane`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Core => "core",
            Self::Bootstrap => "bootstrap",
            Self::ControlPlane => "control-plane",
            Self::Infrastructure => "infrastructure",
            Self::Ipam => "ipam",
            Self::RuntimeExtension => "runtime-extension",
            Self::Addon => "addon",
        }
    }

    /// The name in `clusterctl.yaml` and in Kubernetes resources, such as `ControlPlaneProvider`.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Core => "CoreProvider",
            Self::Bootstrap => "BootstrapProvider",
            Self::ControlPlane => "ControlPlaneProvider",
            Self::Infrastructure => "InfrastructureProvider",
            Self::Ipam => "IPAMProvider",
            Self::RuntimeExtension => "RuntimeExtensionProvider",
            Self::Addon => "AddonProvider",
        }
    }
}

impl FromStr for ProviderType {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let names =
            |kind: &&Self| [kind.as_str(), kind.kind()].iter().any(|name| name.eq_ignore_ascii_case(text.trim()));
        Self::ALL.iter().find(names).copied().ok_or_else(|| {
            ParseError::new(
                text,
                "a provider type",
                "expected core, bootstrap, control-plane, infrastructure, ipam, runtime-extension or addon",
            )
        })
    }
}

impl fmt::Display for ProviderType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The name of a catalog entry.
///
/// A provider's id is clusterctl's label for it: `cluster-api`, or a type and a name, as in
/// `infrastructure-aws`. Any other id is that of an add-on, but for those that [`Id::is_addon`] lists.
/// Parsing lowers the case, as clusterctl does.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(SmolStr, Option<ProviderType>);

const CORE: &str = "cluster-api";
const MAX_NAME_LEN: usize = 63;
const NAME_FORM: &str = "expected up to 63 letters, digits and inner hyphens";

impl Id {
    /// The id of the core provider.
    pub const fn core() -> Self {
        Self(SmolStr::new_static(CORE), Some(ProviderType::Core))
    }

    /// The id of cert-manager, which clusterctl installs along with any set.
    pub const fn cert_manager() -> Self {
        Self(SmolStr::new_static("cert-manager"), None)
    }

    /// The id of the Cluster API Operator.
    pub const fn operator() -> Self {
        Self(SmolStr::new_static("operator"), None)
    }

    /// The id of the library with which a control plane migrates the configuration of CoreDNS.
    pub const fn corefile_migration() -> Self {
        Self(SmolStr::new_static("corefile-migration"), None)
    }

    /// The id of the entry whose rules say what each version of Kubernetes refuses.
    pub const fn kubernetes_features() -> Self {
        Self(SmolStr::new_static("kubernetes-features"), None)
    }

    pub(super) const fn coredns() -> Self {
        Self(SmolStr::new_static("coredns"), None)
    }

    /// The provider of this type and name.
    pub fn provider(provider_type: ProviderType, name: &str) -> Result<Self, ParseError> {
        let lower = name.trim().to_ascii_lowercase_smolstr();
        match provider_type {
            ProviderType::Core if lower == CORE => Ok(Self::core()),
            ProviderType::Core => Err(ParseError::new(name, "the core provider", "it is always named `cluster-api`")),
            _ if is_name(&lower, MAX_NAME_LEN) => {
                Ok(Self(SmolStr::from_iter([provider_type.as_str(), "-", &lower]), Some(provider_type)))
            }
            _ => Err(ParseError::new(name, "a provider name", NAME_FORM)),
        }
    }

    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether this is the core provider.
    pub fn is_core(&self) -> bool {
        self.1 == Some(ProviderType::Core)
    }

    /// Whether this is an add-on for workload clusters, as every id without a type is but `cert-manager`,
    /// `operator`, `corefile-migration`, `kubernetes-features` and those of distributions.
    pub fn is_addon(&self) -> bool {
        const OTHERS: [Id; 4] =
            [Id::cert_manager(), Id::operator(), Id::corefile_migration(), Id::kubernetes_features()];
        self.provider_type().is_none() && !self.is_distribution() && !OTHERS.contains(self)
    }

    /// Whether this is a product that ships a set of providers, as every id that begins with `distribution-` is.
    pub fn is_distribution(&self) -> bool {
        self.0.starts_with("distribution-")
    }

    /// Whether a set can have it.
    pub(crate) fn is_installable(&self) -> bool {
        self.provider_type().is_some() || self.is_addon()
    }

    /// The type; `None` for an entry that is not a provider.
    pub fn provider_type(&self) -> Option<ProviderType> {
        self.1
    }

    /// The id without its type: `aws` for `infrastructure-aws`.
    pub fn name(&self) -> &str {
        self.1.filter(|_| !self.is_core()).map_or(&self.0, |kind| &self.0[kind.as_str().len() + 1..])
    }
}

impl FromStr for Id {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let lower = text.trim().to_ascii_lowercase_smolstr();
        let is_its_type = |kind: &ProviderType| match kind {
            ProviderType::Core => lower == CORE,
            _ => lower.strip_prefix(kind.as_str()).is_some_and(|rest| rest.starts_with('-')),
        };
        let provider_type = ProviderType::ALL.iter().copied().find(is_its_type);
        let id = Self(lower, provider_type);
        if is_name(id.name(), MAX_NAME_LEN) { Ok(id) } else { Err(ParseError::new(text, "an id", NAME_FORM)) }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
