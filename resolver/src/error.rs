use crate::request::Mode;
use crate::{Catalog, Conflict, Id, ProviderType, Request, VersionSpec};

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
}

/// What is wrong with a request.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidRequest {
    /// The catalog has no such provider. [`Catalog::similar`] finds what may have been meant.
    #[error("the catalog has no provider `{0}`")]
    UnknownProvider(Id),
    /// A set to check has a provider without an exact version.
    #[error("`{0}` needs an exact version to be checked")]
    InexactVersion(Id),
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

pub(crate) fn validate(catalog: &Catalog, request: &Request, mode: Mode) -> Result<(), InvalidRequest> {
    let core = Id::core();
    let needed = request.providers.keys().chain((mode != Mode::Check).then_some(&core));
    for id in needed {
        if id.provider_type().is_none() || catalog.get(id).is_none() {
            return Err(InvalidRequest::UnknownProvider(id.clone()));
        }
    }
    if request.opted_out.contains(&ProviderType::Core) {
        return Err(InvalidRequest::CoreOptedOut);
    }
    if mode == Mode::Upgrade && !request.installed.contains_key(&core) {
        return Err(InvalidRequest::CoreNotInstalled);
    }
    if mode == Mode::Check {
        if request.providers.is_empty() && request.installed.is_empty() {
            return Err(InvalidRequest::NothingToCheck);
        }
        for (id, spec) in &request.providers {
            let is_exact = match spec {
                VersionSpec::Exact(_) => true,
                VersionSpec::Latest => catalog.get(id).is_some_and(|entry| entry.latest().is_some()),
                VersionSpec::Any => request.providers.contains_key(&core) && catalog.is_released_with_core(id),
                VersionSpec::Range(_) => false,
            };
            if !is_exact {
                return Err(InvalidRequest::InexactVersion(id.clone()));
            }
        }
    }
    Ok(())
}
