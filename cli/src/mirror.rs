//! `--mirror`, and the registries that flags name.

use std::path::Path;

use capisce_registry::{Mirror, Source, Transfer};
use capisce_resolver::Request;

use crate::args::{Connection, MirrorArgs};
use crate::failure::Failure;

pub(crate) fn is_registry(place: &str) -> bool {
    place.starts_with("oci://")
}

/// The source at `reference`, reached as `connection` says.
pub(crate) fn source_at(reference: &str, connection: &Connection) -> Result<Source, Failure> {
    let source = Source::new(reference)?.with_plain_http(connection.plain_http);
    match &connection.ca_file {
        Some(path) => Ok(source.with_ca_file(path)?),
        None => Ok(source),
    }
}

/// The mirror's registry, unless it is named as a folder.
pub(crate) fn registry(args: &MirrorArgs) -> Result<Option<Source>, Failure> {
    match &args.place {
        Some(place) if is_registry(place) => source_at(place, &args.connection).map(Some),
        _ => Ok(None),
    }
}

pub(crate) fn open(args: &MirrorArgs) -> Result<Option<Mirror>, Failure> {
    let Some(place) = &args.place else { return Ok(None) };
    let mirror = match registry(args)? {
        Some(registry) => Mirror::fetch(&registry, &Transfer::new())?,
        None => Mirror::open(Path::new(place))
            .map_err(|error| Failure::from(error).with_hint("a mirror is what `capisce pull --to` has filled"))?,
    };
    Ok(Some(mirror))
}

/// `request`, allowed to choose only what the mirror holds.
pub(crate) fn restrict(request: Request, mirror: Option<&Mirror>) -> Request {
    match mirror {
        Some(mirror) => request.with_policy(mirror.clone()),
        None => request,
    }
}

/// The flags again, for a command that is printed.
pub(crate) fn arguments(place: Option<&str>, connection: &Connection) -> Vec<String> {
    let Some(place) = place else { return Vec::new() };
    let mut arguments = vec![format!("--mirror={place}")];
    if is_registry(place) {
        if connection.plain_http {
            arguments.push("--plain-http".to_owned());
        }
        if let Some(path) = &connection.ca_file {
            arguments.push(format!("--ca-file={}", path.display()));
        }
    }
    arguments
}
