//! `--mirror`, and the registries that flags name.

use std::path::Path;

use capisce_registry::{Mirror, Source, Transfer};

use crate::args::{Connection, MirrorArgs};
use crate::failure::Failure;

pub(crate) fn is_registry(place: &str) -> bool {
    place.starts_with("oci://")
}

pub(crate) fn connected(reference: &str, connection: &Connection) -> Result<Source, Failure> {
    let source = Source::new(reference)?.with_plain_http(connection.plain_http);
    Ok(connection.ca_file.iter().try_fold(source, |source, path| source.with_ca_file(path))?)
}

/// The mirror's registry, unless it is named as a folder.
pub(crate) fn registry(args: &MirrorArgs) -> Result<Option<Source>, Failure> {
    args.place.iter().find(|it| is_registry(it)).map(|it| connected(it, &args.connection)).transpose()
}

pub(crate) fn open(args: &MirrorArgs) -> Result<Option<Mirror>, Failure> {
    let Some(place) = &args.place else { return Ok(None) };
    Ok(Some(match registry(args)? {
        Some(registry) => Mirror::fetch(&registry, &Transfer::new())?,
        None => Mirror::open(Path::new(place))
            .map_err(|it| Failure::from(it).with_hint("a mirror is what `capisce pull --to` has filled"))?,
    }))
}

/// The flags again, for a command that is printed.
pub(crate) fn arguments(place: Option<&str>, connection: &Connection) -> Vec<String> {
    let mut arguments = Vec::from_iter(place.map(|it| format!("--mirror={it}")));
    if place.is_some_and(is_registry) {
        arguments.extend(connection.plain_http.then(|| "--plain-http".to_owned()));
        arguments.extend(connection.ca_file.iter().map(|it| format!("--ca-file={}", it.display())));
    }
    arguments
}
