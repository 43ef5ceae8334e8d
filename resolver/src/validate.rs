//! What makes a request one that cannot be answered.

use crate::judge::Judge;
use crate::request::Mode;
use crate::resolve::checked_version;
use crate::{Catalog, Deny, Id, ProviderType, Request, VersionSpec};

use crate::InvalidRequest;
use crate::error::MAX_KUBERNETES_VERSIONS;

pub(crate) fn validate(catalog: &Catalog, request: &Request, mode: Mode) -> Result<(), InvalidRequest> {
    let core = Id::core();
    let needed = request.providers.keys().chain((mode != Mode::Check).then_some(&core));
    for id in needed {
        let Some(entry) = catalog.get(id).filter(|_| *id != Id::cert_manager()) else {
            return Err(InvalidRequest::UnknownProvider(id.clone()));
        };
        if entry.bundling().is_some() && request.provider(id) != Some(&VersionSpec::Any) {
            return Err(InvalidRequest::NoVersionToChoose(id.clone()));
        }
    }
    if let Some(capability) = request.capabilities().find(|it| catalog.possible_holders(it).next().is_none()) {
        return Err(InvalidRequest::UnknownCapability(capability.clone()));
    }
    if let Some(deny) =
        request.policies::<Deny>().find(|deny| !catalog.ids().any(|id| deny.names(id) && *id != Id::cert_manager()))
    {
        return Err(InvalidRequest::UnknownDenied(deny.id.clone()));
    }
    if request.kubernetes.len() > MAX_KUBERNETES_VERSIONS {
        return Err(InvalidRequest::TooManyKubernetesVersions);
    }
    if mode == Mode::Upgrade && request.is_about_addons() {
        return Err(InvalidRequest::AddonsInUpgrade);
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
        let judge = Judge::new(catalog, request);
        if let Some(id) = request.providers.keys().find(|id| checked_version(&judge, id).is_none()) {
            return Err(InvalidRequest::InexactVersion(id.clone()));
        }
    }
    Ok(())
}
