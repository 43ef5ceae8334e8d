use crate::{Capability, Conflict, Id};

/// Why there is no [`Solution`](crate::Solution).
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request is sound, and no set of providers satisfies it.
    #[error("{0}")]
    Conflict(Box<Conflict>),
    /// The request cannot be answered as it stands.
    #[error(transparent)]
    Invalid(#[from] InvalidRequest),
    /// The request was [cancelled](crate::Request::with_cancellation) before it had an answer.
    #[error("the request was cancelled")]
    Cancelled,
}

/// Each costs a clause for every row of a table.
pub(crate) const MAX_KUBERNETES_VERSIONS: usize = 1000;

/// What is wrong with a request.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidRequest {
    /// The catalog has no such provider or add-on. [`similar`](crate::Catalog::similar) finds what may have been meant.
    #[error("the catalog has no provider `{0}`")]
    UnknownProvider(Id),
    /// A set to check has a provider without an exact version.
    #[error("`{0}` needs an exact version to be checked")]
    InexactVersion(Id),
    /// Nothing in the catalog provides the capability.
    #[error("nothing in the catalog provides `{0}`")]
    UnknownCapability(Capability),
    /// A [`Deny`](crate::Deny) names nothing in the catalog, and so would silently refuse nothing.
    #[error("`{0}` cannot be denied, as the catalog has no provider or add-on of that name")]
    UnknownDenied(Id),
    /// An add-on that comes with a provider is given a version.
    #[error("`{0}` comes with the control plane, so it has no version to choose")]
    NoVersionToChoose(Id),
    /// A [matrix](crate::matrix()) of core is asked for against core.
    #[error("core has no table against itself")]
    CoreAgainstItself,
    /// A request has more Kubernetes versions than any fleet.
    #[error("the request has more than the limit of {MAX_KUBERNETES_VERSIONS} Kubernetes versions")]
    TooManyKubernetesVersions,
    /// An upgrade is asked about add-ons.
    #[error("an upgrade is planned for providers, not for the add-ons of workload clusters")]
    AddonsInUpgrade,
    /// A set to check is empty.
    #[error("there is no provider to check")]
    NothingToCheck,
    /// An upgrade has no core to start from.
    #[error("the cluster has no core provider with a known version")]
    CoreNotInstalled,
    /// The request opts out of core.
    #[error("the core provider cannot be left out")]
    CoreOptedOut,
}
