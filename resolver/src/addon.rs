use crate::judge::{Judge, Member};
use crate::placement::Placement;
use crate::{Capability, Cluster, HeldBack, Id, Inclusion, Version};

/// One add-on of a set: a network, a service proxy, a DNS server or an agent for the workload cluster.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Addon {
    id: Id,
    version: Option<Version>,
    provides: Vec<Capability>,
    runs_on: Cluster,
    placement: Placement,
}

impl Addon {
    pub(crate) fn new(judge: &Judge, member: &Member, placement: Placement) -> Self {
        let (entry, version) = (member.entry, &member.candidate.version);
        let mut provides: Vec<Capability> =
            judge.held(entry, version).map(|(_, capability)| capability.clone()).collect();
        provides.sort();
        provides.dedup();
        Self {
            id: entry.id().clone(),
            version: entry.bundling().is_none().then(|| version.clone()),
            provides,
            runs_on: entry.runs_on(version),
            placement,
        }
    }

    /// The id, which is also its name.
    pub fn id(&self) -> &Id {
        &self.id
    }

    /// The version, which may be [only a series](Version::patch). `None` for an add-on that comes with a
    /// provider, which picks the version.
    pub fn version(&self) -> Option<&Version> {
        self.version.as_ref()
    }

    /// The capabilities that it holds in this set, sorted.
    pub fn provides(&self) -> &[Capability] {
        &self.provides
    }

    /// Where it runs. One on the management cluster serves the workload cluster from outside.
    pub fn runs_on(&self) -> Cluster {
        self.runs_on
    }

    /// Why it is in the set.
    pub fn inclusion(&self) -> &Inclusion {
        &self.placement.inclusion
    }

    /// Why [`resolve`](crate::resolve()) did not take its newest release, if it did not.
    pub fn held_back(&self) -> Option<&HeldBack> {
        self.placement.held_back.as_ref()
    }
}
