use std::fmt;

use crate::Level;

/// The kind of rule behind a [`Finding`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Code {
    /// Core does not admit a provider's contract.
    Contract,
    /// Core does not serve an API that a provider registers.
    ApiNotServed,
    /// Something required is missing or out of range.
    Requires,
    /// Something present is out of range.
    Constrains,
    /// Something present is ruled out.
    Conflicts,
    /// A provider was built against a much newer core.
    BuiltForNewerCore,
    /// A Kubernetes version is outside the supported range, or that range is unknown.
    Kubernetes,
    /// A tag has no usable `metadata.yaml` entry.
    BadMetadata,
    /// A version is not in the catalog.
    UnknownRelease,
    /// A release has been withdrawn.
    Withdrawn,
    /// No release can be chosen for what was asked.
    NoRelease,
    /// A release gets no more fixes.
    EndOfLife,
    /// A release is in maintenance mode, the last stage of its support.
    Maintenance,
    /// The maintainers test another pairing.
    Tested,
    /// Something must be installed by hand.
    Prerequisite,
    /// A later core will not admit a provider's contract.
    ContractRetiring,
    /// A provider has had no release for a long time.
    Unmaintained,
    /// The catalog is old.
    StaleCatalog,
    /// The catalog lacks an installed provider.
    UnknownProvider,
    /// The cert-manager that clusterctl installs does not support the management cluster.
    CertManager,
    /// An upgrade drops a version that a CRD's objects may be stored at.
    StoredVersion,
    /// An upgrade cannot go further.
    UpgradeBlocked,
    /// Nothing provides a capability, or the add-on that was given the job does not.
    Capability,
    /// A capability that allows one holder has several.
    Exclusive,
    /// An add-on needs what the workload cluster forbids, or its needs are unknown.
    Privilege,
    /// A [`Policy`](crate::Policy) refuses a release.
    Policy,
    /// Others would have done as well as the holder that was added.
    Choice,
    /// A fact was not read at its source, or not for this series.
    SecondHand,
    /// A fact is missing, or was taken from another release.
    MissingFacts,
}

impl Code {
    /// The stable name, such as `api-not-served`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Contract => "contract",
            Self::ApiNotServed => "api-not-served",
            Self::Requires => "requires",
            Self::Constrains => "constrains",
            Self::Conflicts => "conflicts",
            Self::BuiltForNewerCore => "built-for-newer-core",
            Self::Kubernetes => "kubernetes",
            Self::BadMetadata => "bad-metadata",
            Self::UnknownRelease => "unknown-release",
            Self::Withdrawn => "withdrawn",
            Self::NoRelease => "no-release",
            Self::EndOfLife => "end-of-life",
            Self::Maintenance => "maintenance",
            Self::Tested => "tested",
            Self::Prerequisite => "prerequisite",
            Self::ContractRetiring => "contract-retiring",
            Self::Unmaintained => "unmaintained",
            Self::StaleCatalog => "stale-catalog",
            Self::UnknownProvider => "unknown-provider",
            Self::CertManager => "cert-manager",
            Self::StoredVersion => "stored-version",
            Self::UpgradeBlocked => "upgrade-blocked",
            Self::Capability => "capability",
            Self::Exclusive => "exclusive",
            Self::Privilege => "privilege",
            Self::Policy => "policy",
            Self::Choice => "choice",
            Self::SecondHand => "second-hand",
            Self::MissingFacts => "missing-facts",
        }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// One thing to know about a set of providers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    pub(crate) level: Level,
    pub(crate) code: Code,
    pub(crate) subjects: Vec<String>,
    pub(crate) message: String,
    pub(crate) source: String,
    pub(crate) rule: Option<String>,
}

impl Finding {
    /// How much it matters. In a strict request, what would be a warning is an error.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The kind of rule.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The provider that it is about, then what that relates to: an id, a type, a capability or Kubernetes.
    pub fn subjects(&self) -> &[String] {
        &self.subjects
    }

    /// One sentence for people. Its wording may change.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// A link, or the place in the catalog that it was derived from.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The id of the rule, if people stated one.
    pub fn rule(&self) -> Option<&str> {
        self.rule.as_deref()
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.level, self.message)
    }
}
