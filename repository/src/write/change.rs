//! Which bytes must change for a cluster to have other versions.

use capisce_resolver::{Cluster, Id, KubernetesVersion, Solution, Step, Tool, Version};

use crate::found::Declaration;
use crate::traced::{Place, Traced};
use crate::{Error, Location, ManagementCluster};

/// So many bytes at a place, and what is to stand there.
pub(crate) type Splice = (Place, usize, String);

/// What is to become of one cluster.
#[derive(Debug, Clone)]
pub struct Change<'c> {
    pub(crate) cluster: &'c ManagementCluster,
    providers: Vec<(Id, Version)>,
    operator: Option<Version>,
    kubernetes: Option<(Cluster, KubernetesVersion, KubernetesVersion)>,
    has_addons: bool,
}

impl<'c> Change<'c> {
    /// One step of a plan, with the operator that it needs.
    pub fn of_step(cluster: &'c ManagementCluster, step: &Step) -> Self {
        Self {
            providers: step.moves().iter().map(|it| (it.id().clone(), it.to().clone())).collect(),
            operator: step.clusterctl().and_then(|it| it.operator_version()).cloned(),
            kubernetes: step.kubernetes().map(|(cluster, from, to)| (cluster, from.clone(), to.clone())),
            has_addons: !step.addons().is_empty(),
            cluster,
        }
    }

    /// Gives each provider that has no version the one that it has in `solution`.
    pub fn pinning(cluster: &'c ManagementCluster, solution: &Solution) -> Self {
        let unpinned = cluster.providers().iter().filter(|it| it.version().is_none());
        let providers =
            unpinned.filter_map(|it| Some((it.id().clone(), solution.version_of(it.id())?.clone()))).collect();
        Self { providers, ..Self::none(cluster) }
    }

    pub(crate) fn none(cluster: &'c ManagementCluster) -> Self {
        Self { cluster, providers: Vec::new(), operator: None, kubernetes: None, has_addons: false }
    }

    pub(crate) fn has_providers(&self) -> bool {
        !self.providers.is_empty()
    }

    /// The operator's version, where it is declared and has to move.
    fn new_operator(&self) -> Option<(&Declaration, &Version)> {
        let (_, own, declaration) = self.cluster.tools.iter().find(|(tool, ..)| *tool == Tool::Operator)?;
        Some((declaration, self.operator.as_ref().filter(|&new| own.as_ref().is_some_and(|it| it != new))?))
    }

    /// The numbers that a part with this version gets. Where a plan names only the minor, that is its first patch.
    fn new_kubernetes(&self, cluster: Cluster, own: &KubernetesVersion) -> Option<String> {
        let (.., to) =
            self.kubernetes.as_ref().filter(|(it, from, _)| *it == cluster && from.series() == own.series())?;
        Some(if own.patch().is_some() && to.patch().is_none() { format!("{to}.0") } else { to.to_string() })
    }

    /// Every version that the cluster has once this is done, after the name of what it is the version of.
    pub(crate) fn outcome(&self) -> Vec<(String, Option<String>, Place)> {
        let providers = self.cluster.providers().iter().map(|it| {
            let new = self.providers.iter().find(|(id, _)| id == it.id()).map(|(_, version)| version);
            (it.id().to_string(), new.or(it.release.as_ref()).map(ToString::to_string), it.declaration.deciding_place())
        });
        let tools = self.cluster.tools.iter().map(|(tool, own, it)| {
            let new = self.new_operator().filter(|_| *tool == Tool::Operator).map(|(_, version)| version);
            (tool.to_string(), new.or(own.as_ref()).map(ToString::to_string), it.deciding_place())
        });
        let kubernetes = self.cluster.kubernetes.iter().map(|(cluster, own, it)| {
            let version = self.new_kubernetes(*cluster, own).unwrap_or_else(|| own.to_string());
            (cluster.label().to_owned(), Some(version), it.deciding_place())
        });
        providers.chain(tools).chain(kubernetes).collect()
    }

    pub(crate) fn splices(&self, shown: &str) -> Result<Vec<Splice>, Error> {
        let name = self.cluster.name();
        let refusal = |declaration: &Declaration, why: String| {
            Error::new(Location::new(&declaration.deciding_place(), shown), why)
        };
        let mut all = Vec::new();
        let mut write = |declaration: &Declaration, what: &dyn std::fmt::Display, new: &str| {
            let why = match (&declaration.fork, splices(declaration, new)) {
                (Some(origin), _) => format!("{what} is a fork from {origin}, which may have no release {new}"),
                _ if declaration.is_vendored => {
                    format!("the files of {what} are kept in the repository; replace them with those of {new}")
                }
                (None, Some(own)) => {
                    all.extend(own);
                    return Ok(());
                }
                (None, None) => {
                    format!("the version of {what} is not written out in one place; set it to {new} by hand")
                }
            };
            Err(refusal(declaration, why))
        };
        for (id, version) in &self.providers {
            let declared = self.cluster.providers().iter().find(|it| it.id() == id);
            let declared = declared.ok_or_else(|| {
                Error::new(
                    name,
                    format_args!("the step adds {id} {version}; declare it by hand, as only versions are written"),
                )
            })?;
            write(&declared.declaration, id, &version.to_string())?;
        }
        if let Some((declaration, version)) = self.new_operator() {
            write(declaration, &Tool::Operator, &version.to_string())?;
        }
        for (cluster, own, declaration) in &self.cluster.kubernetes {
            let Some(new) = self.new_kubernetes(*cluster, own) else { continue };
            if own.as_written().contains(['+', '-']) {
                return Err(refusal(
                    declaration,
                    format!("which build of Kubernetes {new} the distribution has is not known; set it by hand"),
                ));
            }
            write(declaration, &"Kubernetes", &new)?;
        }
        if self.has_addons || (all.is_empty() && self.kubernetes.is_some()) {
            return Err(Error::new(
                name,
                "the next step changes nothing that the repository declares; take it by hand",
            ));
        }
        Ok(all)
    }
}

/// Only the numbers are replaced, so that a `v` stays or stays away.
fn splices(declaration: &Declaration, new: &str) -> Option<Vec<Splice>> {
    let Some(version) = &declaration.version else { return Some(vec![declaration.pin.as_ref()?.edit(new)?]) };
    let numbers = |it: &Traced| it.part(it.trim_start_matches(['v', 'V']));
    let own = numbers(version);
    let echoes = declaration.echoes.iter().map(numbers).filter(|it| **it == *own);
    let each =
        echoes.chain([own.clone()]).map(|it| Some((it.verbatim()?, it.len(), new.trim_start_matches('v').to_owned())));
    each.collect::<Option<_>>().filter(|_| own.starts_with(|c: char| c.is_ascii_digit()))
}
