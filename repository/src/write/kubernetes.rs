//! Which parts of a cluster a Kubernetes step moves, and to which patch.

use capisce_manifests::Node;
use capisce_resolver::{Cluster, KubernetesVersion, Series};

use super::change::Move;
use super::{Refusal, machine_image};
use crate::cluster::ManagementCluster;
use crate::declaration::Declaration;
use crate::found::Object;
use crate::objects::references::References;

/// From this series on, core's preflight checks are on unless they are switched off.
const FIRST_WITH_PREFLIGHT: Series = Series::new(1, 9);
const SKIP_PREFLIGHT: &str = "machineset.cluster.x-k8s.io/skip-preflight-checks";

#[derive(Debug, Clone)]
pub(super) struct KubernetesStep {
    pub(super) role: Cluster,
    pub(super) from: Series,
    /// It has no patch unless the user named one.
    pub(super) to: KubernetesVersion,
}

impl KubernetesStep {
    pub(super) fn moves<'c>(&self, cluster: &'c ManagementCluster) -> Result<Vec<Move<'c>>, Refusal> {
        let references = References::among(&cluster.objects);
        let behind = cluster.kubernetes.iter().filter(|(role, own, _)| *role == self.role && own.series() == self.from);
        let mut parts: Vec<_> =
            behind.map(|(_, own, declaration)| (own, declaration, object_of(declaration))).collect();
        // Workers must not start ahead of their control plane. Those that nothing holds back follow in the next step.
        if parts.iter().any(|(.., object)| object.as_ref().is_some_and(|object| !is_worker(object))) {
            let has_preflight = has_preflight_checks(cluster);
            let starts_at_once = |object: &Object| is_worker(object) && !(has_preflight && is_checked(object));
            parts.retain(|(.., object)| !object.as_ref().is_some_and(starts_at_once));
        }
        let mut moves = Vec::new();
        for (own, declaration, object) in parts {
            let version = self.version_for(own, declaration, object.as_ref(), &references)?;
            if let Some(object) = &object {
                machine_image::check(object, self.from, &version, &references)?;
            }
            moves.push(Move { declaration, what: "Kubernetes".to_owned(), version: version.to_string() });
        }
        Ok(moves)
    }

    /// No patch is made up: it is the one that was asked for, or one that the repository already names for this part.
    fn version_for(
        &self,
        own: &KubernetesVersion,
        declaration: &Declaration,
        object: Option<&Object>,
        references: &References,
    ) -> Result<KubernetesVersion, Refusal> {
        let to = &self.to;
        let refusal = |reason| Refusal::new(declaration.deciding_place(), reason);
        if own.as_written().contains(['+', '-']) {
            return Err(refusal(format!(
                "which build of Kubernetes {to} the distribution has is not known; set it by hand"
            )));
        }
        let class = object.and_then(|cluster| references.class_of(cluster));
        let list = class.map(|class| class.node.at("spec.kubernetesVersions")).filter(|list| list.is_truthy());
        if let Some(list) = list {
            let is_wanted = |it: &KubernetesVersion| it.series() == to.series() && to.patch().is_none_or(|_| it == to);
            let newest = list.items().iter().filter_map(version_in).filter(is_wanted).max();
            let reason = format!(
                "the ClusterClass allows only the versions that it lists; add {to} here, or ask for one of them"
            );
            return newest
                .ok_or_else(|| Refusal::new(list.place().unwrap_or_else(|| declaration.deciding_place()), reason));
        }
        // `capisce.yaml` only says what the management cluster runs, for which a minor is enough.
        let is_statement = self.role == Cluster::Management && !declaration.is_marked;
        if to.patch().is_some() || own.patch().is_none() || is_statement {
            return Ok(to.clone());
        }
        let control_plane = object.and_then(|worker| references.control_plane_of(worker));
        let ahead = control_plane.and_then(|it| version_in(it.node.at("spec.version")));
        ahead.filter(|version| version.series() == to.series() && version.patch().is_some()).ok_or_else(|| {
            let minor = to.series().to_string();
            let minor = minor.trim_start_matches('v');
            refusal(format!(
                "no patch of Kubernetes {minor} was named; set one that you have machine images for by hand, \
                 or ask for it with `--to-kubernetes-version {minor}.PATCH`"
            ))
        })
    }
}

fn version_in(node: &Node) -> Option<KubernetesVersion> {
    node.text()?.known()?.parse().ok()
}

fn object_of(declaration: &Declaration) -> Option<Object> {
    declaration.resource.clone().map(Object::from)
}

fn is_worker(object: &Object) -> bool {
    object.kind().1.starts_with("Machine")
}

/// Whether core makes new machines wait while their control plane is being upgraded.
fn has_preflight_checks(cluster: &ManagementCluster) -> bool {
    cluster.providers().iter().find(|provider| provider.id().is_core()).is_some_and(|core| {
        let is_recent = core.release.as_ref().is_none_or(|release| release.series() >= FIRST_WITH_PREFLIGHT);
        let mut settings = core.declaration.resource.iter().flat_map(Node::texts);
        is_recent && !settings.any(|text| text.to_ascii_lowercase().contains("preflight"))
    })
}

/// Whether those checks apply to these workers.
fn is_checked(worker: &Object) -> bool {
    worker.kind().1 == "MachineDeployment" && worker.node.at("metadata.annotations").entry(SKIP_PREFLIGHT).is_none()
}
