//! Which parts of a cluster a Kubernetes step moves, and to which patch.

use capisce_manifests::Node;
use capisce_resolver::{Cluster, KubernetesVersion, Series};

use super::change::Move;
use super::{Refusal, machine_image};
use crate::cluster::{DeclaredKubernetes, ManagementCluster};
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
        let mut parts = Vec::new();
        for DeclaredKubernetes { role, version, declaration } in &cluster.kubernetes {
            if *role == self.role && version.series() == self.from {
                parts.push(Part { version, declaration, object: declaration.resource.clone().map(Object::from) });
            }
        }
        // Workers must not start ahead of their control plane. Those that nothing holds back follow in the next step.
        if parts.iter().any(Part::is_control_plane) {
            let has_preflight = has_preflight_checks(cluster);
            parts.retain(|part| !part.is_workers() || (has_preflight && part.obeys_preflight_checks()));
        }
        let mut moves = Vec::new();
        for part in parts {
            let version = self.version_for(&part, &references)?;
            if let Some(object) = &part.object {
                machine_image::check(object, self.from, &version, &references)?;
            }
            moves.push(Move {
                declaration: part.declaration,
                subject: "Kubernetes".to_owned(),
                version: version.to_string(),
            });
        }
        Ok(moves)
    }

    /// No patch is made up: it is the one that was asked for, or one that the repository already names for this part.
    fn version_for(&self, part: &Part, references: &References) -> Result<KubernetesVersion, Refusal> {
        let to = &self.to;
        let place = part.declaration.deciding_place();
        let is_distribution_build = part.version.as_written().contains(['+', '-']);
        if is_distribution_build {
            let reason = format!("which build of Kubernetes {to} the distribution has is not known; set it by hand");
            return Err(Refusal::new(place, reason));
        }
        if let Some(allowed) = part.versions_allowed_by_class(references) {
            return self.newest_wanted_among(allowed).ok_or_else(|| {
                let reason = format!(
                    "the ClusterClass allows only the versions that it lists; add {to} here, or ask for one of them"
                );
                Refusal::new(allowed.place().unwrap_or(place), reason)
            });
        }
        // `capisce.yaml` only says what the management cluster runs, for which a minor is enough.
        let is_from_config = self.role == Cluster::Management && !part.declaration.is_marked;
        let is_minor_enough = is_from_config || part.version.patch().is_none();
        if to.patch().is_some() || is_minor_enough {
            return Ok(to.clone());
        }
        if let Some(version) = part.control_plane_version(references)
            && version.series() == to.series()
            && version.patch().is_some()
        {
            return Ok(version);
        }
        let series = to.series().to_string();
        let minor = series.trim_start_matches('v');
        let reason = format!(
            "no patch of Kubernetes {minor} was named; set one that you have machine images for by hand, \
             or ask for it with `--to-kubernetes-version {minor}.PATCH`"
        );
        Err(Refusal::new(place, reason))
    }

    fn newest_wanted_among(&self, list: &Node) -> Option<KubernetesVersion> {
        let is_wanted = |version: &KubernetesVersion| {
            let has_wanted_patch = self.to.patch().is_none() || *version == self.to;
            version.series() == self.to.series() && has_wanted_patch
        };
        list.items().iter().filter_map(version_in).filter(is_wanted).max()
    }
}

fn version_in(node: &Node) -> Option<KubernetesVersion> {
    node.text()?.known()?.parse().ok()
}

/// Something that has a Kubernetes version: a control plane, some workers, a topology, or a bare version.
struct Part<'c> {
    version: &'c KubernetesVersion,
    declaration: &'c Declaration,
    /// `None` for a version from a comment, a script or `capisce.yaml`.
    object: Option<Object>,
}

impl Part<'_> {
    fn is_workers(&self) -> bool {
        self.object.as_ref().is_some_and(|object| object.kind().1.starts_with("Machine"))
    }

    /// A topology counts, since it includes its control plane.
    fn is_control_plane(&self) -> bool {
        self.object.is_some() && !self.is_workers()
    }

    fn obeys_preflight_checks(&self) -> bool {
        let Some(object) = &self.object else { return false };
        let skips_checks = object.node.at("metadata.annotations").entry(SKIP_PREFLIGHT).is_some();
        object.kind().1 == "MachineDeployment" && !skips_checks
    }

    fn versions_allowed_by_class<'o>(&self, references: &References<'o>) -> Option<&'o Node> {
        let class = references.class_of(self.object.as_ref()?)?;
        let versions = class.node.at("spec.kubernetesVersions");
        versions.is_truthy().then_some(versions)
    }

    fn control_plane_version(&self, references: &References) -> Option<KubernetesVersion> {
        let control_plane = references.control_plane_of(self.object.as_ref()?)?;
        version_in(control_plane.node.at("spec.version"))
    }
}

/// Whether core makes new machines wait while their control plane is being upgraded.
fn has_preflight_checks(cluster: &ManagementCluster) -> bool {
    let Some(core) = cluster.providers().iter().find(|provider| provider.id().is_core()) else { return false };
    let is_on_by_default = core.release.as_ref().is_none_or(|release| release.series() >= FIRST_WITH_PREFLIGHT);
    let mut settings = core.declaration.resource.iter().flat_map(Node::texts);
    let may_be_switched_off = settings.any(|text| text.to_ascii_lowercase().contains("preflight"));
    is_on_by_default && !may_be_switched_off
}
