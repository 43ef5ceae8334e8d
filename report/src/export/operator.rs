//! A set as the resources of the Cluster API Operator.

use capisce_registry::Mirror;
use capisce_repository::Inventory;
use capisce_resolver::{Artifact, Clusterctl, Id, ProviderType, Series, Solution, Version};
use serde_json::{Value, json};

use super::file::{Export, ExportError};
use crate::Supply;
use crate::text::{quote, yaml};

/// The operator's resources have the API version that is written here from this release.
const V1ALPHA2_FROM: Series = Series::new(0, 6);
const OCI_FROM: Series = Series::new(0, 16);
/// The operator takes clusterctl's `images:` from `/config/clusterctl.yaml`, where this can be mounted.
pub(super) const IMAGES_CONFIG_MAP: &str = "capisce-images";

/// The operator that is to install a set, and where it fetches from.
#[derive(Clone, Copy)]
pub(crate) struct Operator<'a> {
    clusterctl: &'a Clusterctl,
    supply: Supply<'a>,
}

impl<'a> Operator<'a> {
    pub(crate) fn new(clusterctl: &'a Clusterctl, supply: Supply<'a>) -> Self {
        Self { clusterctl, supply }
    }

    /// The version, or the range where the catalog has no release of the operator that fits.
    pub(crate) fn version(self) -> Option<String> {
        let clusterctl = self.clusterctl;
        clusterctl.operator_version().map(ToString::to_string).or_else(|| Some(clusterctl.operator()?.to_string()))
    }

    pub(super) fn is_before(self, series: Series) -> bool {
        let ends_before = |range: &capisce_resolver::VersionRange| {
            !range.contains(&series.patch(0)) && !range.contains(&Series::new(series.major(), 999).patch(0))
        };
        self.clusterctl
            .operator_version()
            .map_or_else(|| self.clusterctl.operator().is_some_and(ends_before), |it| it.series() < series)
    }

    /// Why it cannot install from `artifact`, if it cannot.
    fn problem_with(self, artifact: &Artifact) -> Option<String> {
        let is_old = self.is_before(OCI_FROM).then(|| format!("it reads OCI only from {OCI_FROM}"));
        artifact.problem.clone().or(is_old)
    }

    /// The artifact that is the only place for a release, if there is no other.
    pub(crate) fn required_artifact(self, id: &Id, version: &Version) -> Result<Option<String>, ExportError> {
        let lacking = || {
            ExportError::new(format_args!(
                "the operator fetches from a registry, and the mirror has {id} {version} in none"
            ))
            .with_hint("pull it with `--to oci://HOST/PATH`")
        };
        let mirrored = self.supply.mirror.map(|it| it.artifact(id, version).ok_or_else(lacking)).transpose()?;
        let Some(artifact) = mirrored.or_else(|| self.supply.only_artifact(id, version)) else { return Ok(None) };
        match self.problem_with(&artifact) {
            None => Ok(Some(address(&artifact))),
            Some(problem) => {
                let hint = if artifact.problem.is_some() {
                    "push the release with `capisce publish`, then run `capisce update`"
                } else {
                    "use a newer operator, or clusterctl with a folder from `capisce pull`"
                };
                Err(ExportError::new(format_args!(
                    "the operator cannot install {id} {version} from {}: {problem}",
                    artifact.reference
                ))
                .with_hint(hint))
            }
        }
    }

    /// Where it must be told to fetch a release from, if it must. A source of the user's that holds the release wins.
    pub(crate) fn fetch_config(self, id: &Id, version: &Version) -> Result<Option<Value>, ExportError> {
        let copy = self.supply.catalog.get(id).and_then(|entry| entry.release(version)?.artifact());
        let copy = copy.filter(|it| self.problem_with(it).is_none()).map(address);
        match (
            self.required_artifact(id, version)?.or(copy),
            self.clusterctl.unknown_to_operator().find(|(it, _)| *it == id),
        ) {
            (Some(artifact), _) => Ok(Some(json!({"oci": artifact}))),
            (None, None) => Ok(None),
            (None, Some((_, Some(url)))) if url.starts_with("https://") => Ok(Some(json!({"url": url}))),
            (None, Some(_)) => Err(ExportError::new(format_args!(
                "the operator cannot fetch {id} {version}: it is on no GitHub, GitLab or OCI source in the catalog"
            ))
            .with_hint("publish it with `capisce publish`, and add that as a source")),
        }
    }

    /// A provider's namespace and its resource.
    pub(crate) fn resource(self, id: &Id, version: &Version) -> Result<[Value; 2], ExportError> {
        let mut spec = json!({"version": version.to_string()});
        if let Some(config) = self.fetch_config(id, version)? {
            spec["fetchConfig"] = config;
        }
        // So that both exports put a provider in the same place.
        let namespace = Inventory::chart_namespace(id);
        let metadata = json!({"name": id.name(), "namespace": namespace});
        Ok([
            json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}),
            json!({"apiVersion": "operator.cluster.x-k8s.io/v1alpha2", "kind": id.provider_type().map(ProviderType::kind), "metadata": metadata, "spec": spec}),
        ])
    }

    /// The command that tells the operator where the mirror's images are, if it has any.
    pub(crate) fn images_command(self) -> Option<String> {
        let repositories = self.supply.mirror.map(Mirror::image_repositories).filter(|it| !it.is_empty())?;
        let images: Value = repositories.iter().map(|(id, it)| (id.as_str(), json!({"repository": it}))).collect();
        Some(format!(
            "kubectl create configmap {IMAGES_CONFIG_MAP} --from-literal={} --dry-run=client -o yaml | kubectl apply -n capi-operator-system -f -",
            quote(&format!("clusterctl.yaml={}", json!({"images": images})))
        ))
    }

    /// The start of a file. `what` is completed by the operator's name.
    pub(super) fn start(self, what: &str, is_mounted: bool) -> Result<Export, ExportError> {
        let version = self.version().map(|it| format!(" {it}")).unwrap_or_default();
        if self.is_before(V1ALPHA2_FROM) {
            return Err(ExportError::new(format_args!(
                "exports are for the operator from {V1ALPHA2_FROM}, and this set takes{version}"
            ))
            .with_hint("use `-o clusterctl`"));
        }
        let mut export = Export {
            text: format!("# {what} the Cluster API Operator{}.\n", crate::text::printable(&version)),
            ..Export::default()
        };
        if let Some(command) = self.images_command() {
            let mount = if is_mounted { "" } else { ", and mount it at /config in the operator's pod" };
            export.warn(format!("for the images to come from the mirror, first make the ConfigMap {IMAGES_CONFIG_MAP} as this file's comment says{mount}"));
            export.text.extend(["#   ", &command, "\n"]);
        }
        Ok(export)
    }

    pub(super) fn resources(self, solution: &Solution) -> Result<Export, ExportError> {
        let mut export = self.start("Resources for", false)?;
        let each = solution.providers().iter().map(|it| self.resource(it.id(), it.version()));
        export.text +=
            &each.collect::<Result<Vec<_>, _>>()?.iter().flatten().map(yaml).collect::<Vec<_>>().join("---\n");
        Ok(export)
    }
}

/// As `fetchConfig.oci` takes it.
fn address(artifact: &Artifact) -> String {
    format!("{}{}", if artifact.is_plain_http { "http://" } else { "" }, artifact.reference)
}
