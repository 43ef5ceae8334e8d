//! The request that a file or a cluster amounts to, which depends on the command.

use capisce_registry::RequestFile;
use capisce_report::flag;
use capisce_repository::{InputFile, Inventory};
use capisce_resolver::{Id, Request, VersionSpec};

use super::flags::with_value;
use super::open::Origin;
use crate::failure::Failure;

/// What a command takes its file or cluster for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reading {
    /// A request. Installed versions are pins.
    Request,
    /// A set to judge.
    Set,
    /// Where an upgrade starts, whatever kind of file it is. The flags are then its target.
    UpgradeStart,
    /// A request, or the start of an upgrade if it is an inventory.
    RequestOrUpgradeStart,
}

pub(super) struct Interpreted {
    pub(super) request: Request,
    pub(super) request_file: Option<RequestFile>,
    /// Empty unless the origin is an inventory.
    pub(super) inventory: Inventory,
    pub(super) is_upgrade: bool,
}

pub(super) fn interpret(origin: Origin, reading: Reading) -> Result<Interpreted, Failure> {
    let mut request = Request::new();
    let mut request_file = None;
    let mut inventory = Inventory::default();
    match origin {
        Origin::Nothing if reading == Reading::UpgradeStart => {
            let hint = "name the folder that declares it, or add --from-cluster, or -f with the output of \
                        `kubectl get providers -A`";
            return Err(Failure::usage("an upgrade needs to know what is installed").with_hint(hint));
        }
        Origin::Installed(values) => {
            for value in &values {
                request = with_value(request, "installed", value)?;
            }
        }
        Origin::File(InputFile::Request(file)) => {
            request = file.request().clone();
            request_file = Some(file);
        }
        Origin::File(InputFile::Lock(lock)) => {
            request = lock.request().clone();
            for (id, version) in lock.versions() {
                request = request.with_provider(id.clone(), version.clone().into());
            }
        }
        Origin::File(InputFile::Inventory(read)) => {
            request = read.to_request();
            inventory = read;
        }
        _ => {}
    }
    let request = match reading {
        Reading::Request => installed_as_pins(request),
        Reading::RequestOrUpgradeStart if !has_installed(&request) => installed_as_pins(request),
        Reading::UpgradeStart if !has_installed(&request) => pins_as_installed(&request)?,
        Reading::Set | Reading::UpgradeStart | Reading::RequestOrUpgradeStart => request,
    };
    let can_upgrade = matches!(reading, Reading::UpgradeStart | Reading::RequestOrUpgradeStart);
    let is_upgrade = can_upgrade && has_installed(&request);
    tracing::debug!(?reading, is_upgrade, is_request_file = request_file.is_some(), "read the input");
    Ok(Interpreted { request, request_file, inventory, is_upgrade })
}

fn has_installed(request: &Request) -> bool {
    request.installed().next().is_some()
}

fn installed_as_pins(mut request: Request) -> Request {
    // A provider without a version is installed at the newest that fits.
    let unversioned: Vec<Id> = request.unversioned().filter(|id| !id.is_core()).cloned().collect();
    for id in unversioned {
        request = request.with_provider(id, VersionSpec::Any);
    }
    let mut pins = Vec::new();
    for (id, version) in request.installed() {
        // What the file asks for besides takes the place of what is installed.
        if request.provider(id).is_none() {
            pins.push((id.clone(), version.clone()));
        }
    }
    request = request.without_installed();
    for (id, version) in pins {
        request = request.with_provider(id, version.into());
    }
    request
}

fn pins_as_installed(request: &Request) -> Result<Request, Failure> {
    let mut start = request.clone().without_providers();
    for (id, version) in request.providers().filter(|(id, _)| !id.is_addon()) {
        let VersionSpec::Exact(version) = version else {
            let cause = format!("the file gives no exact version of {id}, so an upgrade cannot start from it");
            return Err(Failure::usage(cause));
        };
        start = start.with_installed(id.clone(), version.clone());
    }
    Ok(start)
}

/// The start of an upgrade as flags, where `file` has both the start and the end. Naming that file again would bring
/// back what a fix takes out.
pub(super) fn start_as_flags(request: &Request, file: Option<&RequestFile>) -> Option<Vec<String>> {
    if !has_installed(file?.request()) {
        return None;
    }
    Some(request.installed().flat_map(|(id, version)| [flag("installed"), format!("{id}:{version}")]).collect())
}
