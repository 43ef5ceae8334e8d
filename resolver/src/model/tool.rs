use std::fmt;

use super::id::Id;

/// Something that a set must work with, and whose version is given rather than chosen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Tool {
    /// The Cluster API Operator, which installs the providers.
    Operator,
    /// The cert-manager of the management cluster.
    CertManager,
    /// The CoreDNS that a control plane is told to run.
    CoreDns,
}

impl Tool {
    /// The tool that has this id, if one does.
    pub(crate) fn of(id: &Id) -> Option<Self> {
        [Self::Operator, Self::CertManager, Self::CoreDns].into_iter().find(|tool| tool.id() == *id)
    }

    /// The id of its entry in the catalog, which is also its name as the subject of a finding.
    pub fn id(self) -> Id {
        match self {
            Self::Operator => Id::operator(),
            Self::CertManager => Id::cert_manager(),
            Self::CoreDns => Id::coredns(),
        }
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Operator => "the operator",
            Self::CertManager => "cert-manager",
            Self::CoreDns => "CoreDNS",
        })
    }
}
