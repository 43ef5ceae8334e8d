//! The kinds that a provider's controller always watches. It does not start while one of them is not served.

use capisce_resolver::Api;

use crate::derive::tag::{Found, Tag};
use crate::tree::go::{Program, core_api};
use crate::upstream::shipped::observed_in;

/// What is released with core watches what that core serves.
fn program<'t, 'a>(tag: &'t Tag<'a>) -> Option<&'t Program<'a>> {
    tag.program.as_ref().filter(|program| tag.id.provider_type().is_some() && !program.module.is_core())
}

/// The APIs of core that it watches.
pub(super) fn of_core(tag: &Tag) -> Found {
    let apis = program(tag)?.watches().iter().filter_map(|watch| {
        let api = core_api(&watch.import)?;
        Some(observed_in(&watch.path, &api.to_string()))
    });
    Some(apis.collect())
}

/// The kinds of other projects that it watches and does not install itself.
pub(super) fn foreign(tag: &Tag) -> Found {
    let crds = tag.shipped.of_kind("CustomResourceDefinition");
    let shipped_kinds: Vec<&str> = crds.filter_map(|(_, crd)| crd.at("spec.names.kind").string()).collect();
    let mut foreign = Vec::new();
    for watch in program(tag)?.watches() {
        let Some(project) = project(&watch.import) else { continue };
        let ships_kind = shipped_kinds.contains(&watch.kind.as_str());
        let ships_project = tag.shipped.remote.iter().any(|url| url.contains(&project));
        if !ships_kind && !ships_project {
            foreign.push(observed_in(&watch.path, &format!("{project} {}", watch.kind)));
        }
    }
    Some(foreign)
}

/// The repository of a package of API types, unless every management cluster has those.
fn project(import: &str) -> Option<String> {
    // A package of API types is named like the version of an API.
    format!("group/{}", import.rsplit('/').next()?).parse::<Api>().ok()?;
    match import.split('/').collect::<Vec<_>>()[..] {
        ["sigs.k8s.io", "cluster-api", ..] | ["github.com", _, "cert-manager", ..] => None,
        ["sigs.k8s.io", name, ..] => Some(format!("github.com/kubernetes-sigs/{name}")),
        ["github.com", owner, name, ..] => Some(format!("github.com/{owner}/{name}")),
        [host, name, ..] if host != "k8s.io" => Some(format!("{host}/{name}")),
        _ => None,
    }
}
