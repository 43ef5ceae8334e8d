//! The arguments that name entries of the catalog, and releases of those.

use capisce_resolver::{Catalog, Code, Entry, Id, Release, Request, VersionSpec};

use crate::failure::Failure;
use crate::hints::{alternatives, guess_or_list};

/// What `ID[:VERSION]` names.
pub(crate) struct EntryArgument<'c> {
    pub(crate) entry: &'c Entry,
    pub(crate) versions: VersionSpec,
}

impl<'c> EntryArgument<'c> {
    /// A bare name will do where only one entry has it.
    pub(crate) fn parse(catalog: &'c Catalog, argument: &str) -> Result<Self, Failure> {
        Self::parse_for_request(catalog, argument, &Request::new())
    }

    /// A bare name will also do where only one of the providers in `request` has it.
    pub(crate) fn parse_for_request(catalog: &'c Catalog, argument: &str, request: &Request) -> Result<Self, Failure> {
        let (name, versions) = match argument.split_once(':') {
            Some((name, versions)) => (name, versions.parse().map_err(Failure::usage)?),
            None => (argument, VersionSpec::Any),
        };
        Ok(Self { entry: find_entry(catalog, name, request)?, versions })
    }

    /// The releases that the versions name, oldest first.
    pub(crate) fn matching_releases(&self) -> Vec<&'c Release> {
        let all = self.entry.releases().iter();
        match &self.versions {
            VersionSpec::Exact(version) => self.entry.release(version).into_iter().collect(),
            VersionSpec::Latest => self.entry.latest().into_iter().collect(),
            VersionSpec::Range(range) => all.filter(|release| range.contains(release.version())).collect(),
            _ => all.collect(),
        }
    }

    /// The same, where versions that name no release are a failure.
    pub(crate) fn releases(&self) -> Result<Vec<&'c Release>, Failure> {
        let releases = self.matching_releases();
        if releases.is_empty() && self.has_versions() {
            return Err(self.unknown_release(format!(
                "the catalog has no release {} of {}",
                self.versions,
                self.entry.id()
            )));
        }
        Ok(releases)
    }

    pub(crate) fn has_versions(&self) -> bool {
        self.versions != VersionSpec::Any
    }

    pub(crate) fn unknown_release(&self, message: String) -> Failure {
        let hint = format!("`capisce show {}` lists its releases", self.entry.id());
        Failure::not_found(Code::UnknownRelease, message).with_hint(hint)
    }
}

fn find_entry<'c>(catalog: &'c Catalog, name: &str, request: &Request) -> Result<&'c Entry, Failure> {
    let typed: Id =
        if name.eq_ignore_ascii_case("core") { Id::core() } else { name.parse().map_err(Failure::usage)? };
    if let Some(entry) = catalog.get(&typed) {
        return Ok(entry);
    }
    let mut namesakes: Vec<&Id> = catalog.ids().filter(|id| id.name() == typed.as_str()).collect();
    if namesakes.iter().any(|id| request.provider(id).is_some()) {
        namesakes.retain(|id| request.provider(id).is_some());
    }
    if let [only] = namesakes.as_slice()
        && let Some(entry) = catalog.get(only)
    {
        return Ok(entry);
    }
    if let Some(ids) = alternatives(namesakes) {
        let failure = Failure::usage(format_args!("several providers are named `{typed}`"));
        return Err(failure.with_hint(format!("use {ids}")));
    }
    let failure = Failure::not_found(Code::UnknownProvider, format_args!("the catalog has no `{typed}`"));
    Err(failure.with_hint(guess_or_list(catalog.similar(typed.as_str()))))
}

/// The ids that the arguments of a command mean.
pub(crate) fn entry_ids(catalog: &Catalog, arguments: &[String]) -> Result<Vec<Id>, Failure> {
    let mut ids = Vec::new();
    for argument in arguments {
        ids.push(EntryArgument::parse(catalog, argument)?.entry.id().clone());
    }
    Ok(ids)
}

/// An id without a type is an add-on's, so a provider's bare name would silently make another entry.
pub(crate) fn refuse_bare_provider_name(id: &Id) -> Result<(), Failure> {
    let catalog = capisce_registry::builtin();
    if catalog.get(id).is_none()
        && let Some(meant) = catalog.ids().find(|known| known.name() == id.as_str())
    {
        let failure = Failure::usage(format_args!("`{id}` is not the id of a provider"));
        return Err(failure.with_hint(format!("put its type in front, as in `{meant}`")));
    }
    Ok(())
}
