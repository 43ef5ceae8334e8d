use crate::{Capability, Cluster, Id, KubernetesVersion, Privilege, ProviderType, Tool};

/// One part of a request to give up, before it is known what will take its place. The mildest sorts first.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Relaxation {
    /// Let a provider into the set being checked.
    Add(Id),
    OptIn(ProviderType),
    /// Give the job to an add-on that the request has anyway.
    Assign(Capability, Id),
    KeepDefault(Capability),
    Unpin(Id),
    UnpinCore,
    Kubernetes(Cluster, KubernetesVersion),
    Tool(Tool),
    /// Let a provider take a release that needs a pin.
    Widen(Id),
    Unassign(Capability, Id),
    Allow(Privilege),
    NoDefault(Capability),
    OptOut(ProviderType),
    DropCapability(Capability),
    Drop(Id),
}

impl Relaxation {
    pub(crate) fn is_drop(&self) -> bool {
        matches!(self, Self::NoDefault(_) | Self::OptOut(_) | Self::DropCapability(_) | Self::Drop(_))
    }

    /// Whether one gives a job to what the other drops.
    pub(crate) fn contradicts(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Assign(_, a), Self::Drop(b)) | (Self::Drop(b), Self::Assign(_, a)) if a == b)
    }

    /// The provider whose version or presence it frees.
    pub(crate) fn provider(&self) -> Option<Id> {
        match self {
            Self::Add(id) | Self::Unpin(id) | Self::Widen(id) | Self::Drop(id) => Some(id.clone()),
            Self::UnpinCore => Some(Id::core()),
            Self::OptIn(_)
            | Self::OptOut(_)
            | Self::Kubernetes(..)
            | Self::Tool(_)
            | Self::Allow(_)
            | Self::DropCapability(_)
            | Self::Assign(..)
            | Self::Unassign(..)
            | Self::KeepDefault(_)
            | Self::NoDefault(_) => None,
        }
    }
}
