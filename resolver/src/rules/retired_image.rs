use super::{Category, Check, Definition, Description};
use crate::judge::{Candidates, Demands, Fault, Judge, Kind, Read};
use crate::{Assertion, Code, DerivedFact, Entry, Id, RetiredRegistry};

pub(super) const RULE: Definition = Definition {
    code: Code::RetiredImage,
    name: "retired-image",
    description: Description {
        summary: "No image should come from a registry that has shut down.",
        checks: "The images in a release's manifests are compared with the registries that have shut down by the day \
            of the request.",
        why: "The image cannot be pulled, so the pod does not start.",
        example: "A provider runs `kube-rbac-proxy` from `gcr.io/kubebuilder`.",
        cure: "Override the image in `clusterctl.yaml`, as the finding shows, or take a release that no longer uses \
            it.",
        levels: "defect",
        category: Category::ReleaseFiles,
    },
    check: Check { demands, are_defects: true, ..Check::NONE },
};

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    for rule in judge.core.into_iter().flat_map(Entry::rules) {
        let Assertion::RetiredRegistry(registry) = rule.assertion() else { continue };
        if judge.today().is_some_and(|today| today < registry.since) {
            continue;
        }
        for (images, by) in candidates.by_fact(DerivedFact::Images) {
            for image in images {
                let Some(name) = image.value().strip_prefix(&registry.prefix).and_then(|it| it.strip_prefix('/'))
                else {
                    continue;
                };
                let fault = Fault {
                    kind: Kind::Defect,
                    read: Read::Derived(DerivedFact::Images, image),
                    verb: ("runs", "run"),
                    object: format!(
                        "the image {image}, which cannot be pulled since {}, so the pod does not start",
                        registry.since
                    ),
                    tool: None,
                    workaround: workaround(candidates.entry.id(), name, registry),
                };
                demands.add(by.clone(), fault);
            }
        }
    }
}

/// clusterctl knows an image by the last part of its name, and takes all before that for its repository.
fn workaround(id: &Id, name: &str, registry: &RetiredRegistry) -> String {
    let moved = format!("{}/{name}", registry.replacement.as_deref().unwrap_or("YOUR-MIRROR"));
    let (repository, tagged) = moved.rsplit_once('/').unwrap_or_default();
    let image = tagged.split([':', '@']).next().unwrap_or(tagged);
    format!("override the image in clusterctl.yaml, with `images: {{{id}/{image}: {{repository: {repository}}}}}`")
}
