use std::fmt;
use std::str::FromStr;

use smol_str::SmolStr;

use super::parse::{ParseError, is_name};

/// A job that a release can do for others, such as `cni`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Capability(SmolStr);

impl Capability {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Capability {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let lower = text.trim().to_ascii_lowercase();
        if is_name(&lower, 63) {
            Ok(Self(lower.into()))
        } else {
            Err(ParseError::new(text, "a capability", "expected a name such as `cni`"))
        }
    }
}

impl fmt::Display for Capability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// Something that an add-on may need on the workload cluster, and that a cluster may forbid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Privilege {
    /// Roles that span the cluster.
    ClusterRbac,
    /// A pod on every node.
    DaemonSets,
    /// The node's network, files or processes, or a privileged container.
    HostAccess,
}

impl Privilege {
    /// `cluster-rbac`, `daemonsets` or `host-access`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::ClusterRbac => "cluster-rbac",
            Self::DaemonSets => "daemonsets",
            Self::HostAccess => "host-access",
        }
    }
}

impl FromStr for Privilege {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        [Self::ClusterRbac, Self::DaemonSets, Self::HostAccess]
            .into_iter()
            .find(|privilege| privilege.as_str().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| {
                ParseError::new(text, "a privilege", "expected `cluster-rbac`, `daemonsets` or `host-access`")
            })
    }
}

impl fmt::Display for Privilege {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
