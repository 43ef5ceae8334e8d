//! Follows some objects to all that applying them would put into each cluster.

use std::collections::{BTreeMap, HashSet, VecDeque};

use super::applied::Applied;
use super::{argo, flux, provider, workload};
use crate::found::{Found, Object};
use crate::kustomize::Builder;
use crate::substitute::Variables;

/// Far above the Kustomizations, releases and Applications of any real cluster.
const MAX_SYNCS: usize = 20_000;

/// The name of a cluster that is reached from the one that the objects are applied to.
pub(crate) type Destination = Option<String>;

#[derive(Default)]
pub(crate) struct Deployed {
    /// The objects that are left in each are the user's own Cluster API objects.
    pub(crate) clusters: BTreeMap<Destination, Found>,
    pub(crate) files: Vec<String>,
    pub(crate) left_out: Vec<String>,
    /// Whether it is an entry point of Flux.
    pub(crate) is_flux: bool,
}

struct Run<'r> {
    builder: &'r Builder<'r>,
    deployed: Deployed,
    applied: Applied,
    /// Kustomizations and Applications, each with the cluster that it is in.
    syncs: VecDeque<(Destination, Object)>,
    releases: VecDeque<(Destination, Object)>,
    seen: HashSet<(Destination, String)>,
}

pub(crate) fn deploy(builder: &Builder, found: Found) -> Deployed {
    let (deployed, applied, syncs, releases, seen) = Default::default();
    let mut run = Run { builder, deployed, applied, syncs, releases, seen };
    run.take(&None, found);
    // A Kustomization waits for its ConfigMaps while any other may still bring them, and releases wait for them all.
    let mut waiting = 0;
    while let Some((cluster, object)) = run.syncs.pop_front().or_else(|| run.releases.pop_front()) {
        if waiting < run.syncs.len() && !flux::is_ready(&object, &run.applied) {
            waiting += 1;
            run.syncs.push_back((cluster, object));
            continue;
        }
        let (destination, found) = match object.kind().1 {
            "Kustomization" => (flux::destination(&object), flux::build(&object, builder, &run.applied)),
            "HelmRelease" => (flux::destination(&object), flux::install(&object, builder, &run.applied)),
            _ => (argo::destination(&object), argo::sync(&object, builder)),
        };
        run.deployed.is_flux |= object.kind().1 == "Kustomization";
        if !found.objects.is_empty() {
            waiting = 0;
        }
        run.take(&destination.or(cluster), found);
    }
    run.deployed
}

impl Run<'_> {
    fn take(&mut self, cluster: &Destination, mut found: Found) {
        self.deployed.files.append(&mut found.files);
        self.deployed.left_out.append(&mut found.left_out);
        for mut object in std::mem::take(&mut found.objects) {
            // The variables of a Kustomization's own patches are filled in when it is built.
            if object.kind() != ("kustomize.toolkit.fluxcd.io", "Kustomization") {
                object.node = Variables::default().fill(&object.node);
            }
            match object.kind() {
                ("argoproj.io", "ApplicationSet") => {
                    for it in argo::applications(&object) {
                        self.queue(cluster, it, &mut found);
                    }
                }
                ("kustomize.toolkit.fluxcd.io", "Kustomization")
                | ("helm.toolkit.fluxcd.io", "HelmRelease")
                | ("argoproj.io", "Application") => self.queue(cluster, object, &mut found),
                _ if Applied::is_for(&object) => self.applied.add(&object),
                _ if provider::declare(&object, self.builder.catalog, &mut found) => {}
                _ if workload::is_workload(&object) => found.objects.push(object),
                _ => {}
            }
        }
        self.deployed.clusters.entry(cluster.clone()).or_default().extend(found);
    }

    /// Flux and Argo CD both sync the very object that has them sync, so each is followed once.
    fn queue(&mut self, cluster: &Destination, object: Object, found: &mut Found) {
        let identity = format!(
            "{} {}/{} {}",
            object.kind().1,
            object.namespace(),
            object.name(),
            &*object.node.get("spec").to_yaml()
        );
        if self.seen.len() == MAX_SYNCS {
            found.gap(&object.place(), format!("the cluster has more than the limit of {MAX_SYNCS} things to sync"));
        } else if self.seen.insert((cluster.clone(), identity)) {
            let queue = if object.kind().1 == "HelmRelease" { &mut self.releases } else { &mut self.syncs };
            queue.push_back((cluster.clone(), object));
        }
    }
}
