//! Why a provider or an add-on is in a set, and why at its version.

use crate::{Capability, Id, Sentence, Version};

/// Why a provider or an add-on is in a set.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Inclusion {
    /// The request names it.
    #[default]
    Requested,
    /// It is core, the default for its type, or an add-on that comes with a provider.
    Default,
    /// This provider or add-on requires it.
    RequiredBy(Id),
    /// The request asks for this capability.
    Provides(Capability),
}

/// How a member came to be in its set, at its version.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) inclusion: Inclusion,
    pub(crate) follows_core: bool,
    pub(crate) held_back: Option<HeldBack>,
}

impl From<Inclusion> for Placement {
    fn from(inclusion: Inclusion) -> Self {
        Self { inclusion, ..Self::default() }
    }
}

/// Why a provider or an add-on is not at its newest tag.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HeldBack {
    pub(crate) newest: Version,
    pub(crate) reason: Vec<Sentence>,
    pub(crate) is_by_rule: bool,
}

impl HeldBack {
    /// The newest release that could be chosen; if that is the chosen one, the newest tag.
    pub fn newest(&self) -> &Version {
        &self.newest
    }

    /// What holds it back.
    pub fn reason(&self) -> &[Sentence] {
        &self.reason
    }

    /// Whether a rule does, rather than the request, core's version or the kind of tag.
    pub fn is_by_rule(&self) -> bool {
        self.is_by_rule
    }
}
