use std::fmt;
use std::str::FromStr;

use super::capability::Capability;
use super::id::{Id, ProviderType};
use super::kubernetes::Cluster;
use super::parse::ParseError;
use super::range::VersionRange;
use super::version::Version;

/// What a rule relates a release to.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Target {
    /// One entry, written as its id.
    Entry(Id),
    /// Any provider of a type, written as the type: `ipam`.
    Type(ProviderType),
    /// Any release with a capability, written `capability:cni`.
    Capability(Capability),
    /// Kubernetes, written `kubernetes-management` or `kubernetes-workload`.
    Kubernetes(Cluster),
}

impl FromStr for Target {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(name) = text.trim().strip_prefix("capability:") {
            return name.parse().map(Self::Capability);
        }
        let id: Id = text.parse()?;
        let cluster =
            [Cluster::Management, Cluster::Workload].into_iter().find(|cluster| cluster.label() == id.as_str());
        let provider_type = ProviderType::ALL.iter().find(|kind| kind.as_str() == id.as_str());
        Ok(match (cluster, provider_type) {
            (Some(cluster), _) => Self::Kubernetes(cluster),
            (_, Some(ProviderType::Core)) => Self::Entry(Id::core()),
            (_, Some(&provider_type)) => Self::Type(provider_type),
            _ => Self::Entry(id),
        })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Entry(id) => id.fmt(f),
            Self::Type(provider_type) => provider_type.fmt(f),
            Self::Capability(capability) => write!(f, "capability:{capability}"),
            Self::Kubernetes(cluster) => f.write_str(cluster.label()),
        }
    }
}

/// How a rule relates a release to its target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verb {
    /// The target is present and in range.
    Requires,
    /// The target is in range if it is present.
    Constrains,
    /// The target is not in range if it is present.
    Conflicts,
    /// The maintainers' own table of Kubernetes versions. Core is expected to have one for each cluster.
    Supports,
    /// The maintainers test this pairing, and rule out no other.
    Tested,
}

/// A verb, its target and the target's versions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Relation {
    verb: Verb,
    target: Target,
    range: Option<VersionRange>,
}

impl Relation {
    /// A relation to the versions of `target` in `range`.
    pub fn new(verb: Verb, target: Target, range: VersionRange) -> Self {
        Self { verb, target, range: Some(range) }
    }

    /// A relation to the version of `twin` that equals the release's own. Only `Requires`, `Constrains` and
    /// `Tested` have a meaning here; another verb is read as `Constrains`.
    pub fn same_version(verb: Verb, twin: Id) -> Self {
        let verb = if matches!(verb, Verb::Requires | Verb::Tested) { verb } else { Verb::Constrains };
        Self { verb, target: Target::Entry(twin), range: None }
    }

    /// How the release relates to the target.
    pub fn verb(&self) -> Verb {
        self.verb
    }

    /// What the release relates to.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The target's versions; `None` for "the same version".
    pub fn range(&self) -> Option<&VersionRange> {
        self.range.as_ref()
    }

    /// Whether a target at version `other` is as the relation wants it for a release at version `own`.
    pub(crate) fn accepts(&self, own: &Version, other: &Version) -> bool {
        let in_range = self.range.as_ref().map_or_else(|| own == other, |range| range.contains(other));
        in_range != (self.verb == Verb::Conflicts)
    }
}
