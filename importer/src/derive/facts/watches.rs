//! The kinds that a provider's controller always watches. It does not start while one of them is not served.

use capisce_resolver::Api;

use crate::derive::tag::{Found, Tag};
use crate::tree::go::{Program, core_api};
use crate::upstream::shipped::observed_in;

/// What is released with core watches what that core serves.
fn program<'t, 'a>(tag: &'t Tag<'a>) -> Option<&'t Program<'a>> {
    tag.program.as_ref().filter(|it| tag.id.provider_type().is_some() && !it.module.is_core())
}

pub(super) fn of_core(tag: &Tag) -> Found {
    let watches = program(tag)?.watches().iter();
    Some(watches.filter_map(|it| Some(observed_in(&it.path, &core_api(&it.import)?.to_string()))).collect())
}

pub(super) fn foreign(tag: &Tag) -> Found {
    let crds = tag.shipped.of_kind("CustomResourceDefinition");
    let shipped: Vec<&str> = crds.filter_map(|(_, it)| it.at("spec.names.kind").string()).collect();
    let watches = program(tag)?.watches().iter().filter(|it| !shipped.contains(&it.kind.as_str()));
    let foreign = watches.filter_map(|it| {
        let project =
            project(&it.import).filter(|project| tag.shipped.remote.iter().all(|url| !url.contains(project)))?;
        Some(observed_in(&it.path, &format!("{project} {}", it.kind)))
    });
    Some(foreign.collect())
}

/// The repository of a package of API types, unless every management cluster has those.
fn project(import: &str) -> Option<String> {
    format!("group/{}", import.rsplit('/').next()?).parse::<Api>().ok()?;
    match import.split('/').collect::<Vec<_>>()[..] {
        ["sigs.k8s.io", "cluster-api", ..] | ["github.com", _, "cert-manager", ..] => None,
        ["sigs.k8s.io", name, ..] => Some(format!("github.com/kubernetes-sigs/{name}")),
        ["github.com", owner, name, ..] => Some(format!("github.com/{owner}/{name}")),
        [host, name, ..] if host != "k8s.io" => Some(format!("{host}/{name}")),
        _ => None,
    }
}
