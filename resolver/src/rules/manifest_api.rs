use std::collections::BTreeMap;

use super::{Category, Check, Definition, Description};
use crate::judge::{Member, Notice, Set};
use crate::{Api, Code, Crd, Fact, Level, PlaceId, prose};

pub(super) const RULE: Definition = Definition {
    code: Code::ManifestApi,
    name: "manifest-api",
    description: Description {
        summary: "Your manifests use an API version that the providers do not serve.",
        checks: "The API version of each kind in your manifests is compared with the CRDs of the provider that defines \
            the kind, now and after each step of a plan.",
        why: "The API server refuses an object at a version that its CRD does not serve.",
        example: "A Cluster is written as `cluster.x-k8s.io/v1alpha4`, and core no longer serves that version.",
        cure: "Move the manifest to one of the versions that the finding names.",
        levels: "error",
        category: Category::Answer,
    },
    check: Check { on_member, ..Check::NONE },
};

fn on_member(set: &Set, member: &Member) -> Vec<Notice> {
    // A new series is where versions are dropped, so no other series may speak for this one.
    let Some(release) = member.candidate.stand_in else { return Vec::new() };
    let crds = release.crds().unwrap_or_default();
    let mut places_by_kind: BTreeMap<(&Api, &str), Vec<PlaceId>> = BTreeMap::new();
    for object in &set.deployment().objects {
        places_by_kind.entry((&object.api, &object.kind)).or_default().push(object.place_of("apiVersion"));
    }
    let mut errors = Vec::new();
    for ((api, kind), places) in places_by_kind {
        let Some(crd) = crds.iter().find(|crd| defines(crd, api, kind)) else { continue };
        let served = served(member, crd, api.group());
        if served.is_empty() || served.contains(api) {
            continue;
        }
        let error = member
            .notice(Level::Error, format!("{member} does not serve {kind} at {api}"))
            .about([api.to_string(), kind.to_owned()])
            .at(places)
            .citing(member.entry.source_of(release, Fact::Crds))
            .with_workaround(&format!("move the manifest to {}", prose::list(&served, "or")));
        errors.push(error);
    }
    errors
}

fn defines(crd: &Crd, api: &Api, kind: &str) -> bool {
    let Some((plural, group)) = crd.name().split_once('.') else { return false };
    let kind = kind.to_ascii_lowercase();
    let possible_plurals = [format!("{kind}s"), format!("{kind}es"), format!("{}ies", kind.trim_end_matches('y'))];
    group == api.group() && possible_plurals.iter().any(|possible| possible == plural)
}

/// A CRD may list a version that it no longer serves. Only of core is it known which those are.
fn served(member: &Member, crd: &Crd, group: &str) -> Vec<Api> {
    let known = member.candidate.serves().filter(|all| all.iter().any(|api| api.group() == group));
    let listed = crd.lists().filter_map(|version| format!("{group}/{version}").parse().ok());
    listed.filter(|api| known.is_none_or(|known| known.contains(api))).collect()
}
