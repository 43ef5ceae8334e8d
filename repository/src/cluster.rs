//! One management cluster, as a repository declares it.

use capisce_manifests::{Place, Traced};
use capisce_resolver::{
    Api, Catalog, Cluster, Code, Finding, Id, Installer, KubernetesVersion, Request, Tool, Version,
};

use crate::Location;
use crate::found::{Declaration, Found, Gap, Object, PackagedChart, Strength, Subject};
use crate::grouping::Group;
use crate::helm::release_of_tool;
use crate::objects::workload;

/// A provider that a cluster declares.
#[derive(Debug, Clone)]
pub struct Provider {
    id: Id,
    location: Location,
    pub(crate) release: Option<Version>,
    pub(crate) declaration: Declaration,
}

impl Provider {
    /// Its id in the catalog, whatever name the repository gives it.
    pub fn id(&self) -> &Id {
        &self.id
    }

    /// Its version as it is written; `None` if it has none.
    pub fn version(&self) -> Option<&str> {
        self.declaration.version.as_deref()
    }

    /// The line that decides the version, or else the one that names or implies the provider.
    pub fn location(&self) -> &Location {
        &self.location
    }

    /// What installs it.
    pub fn installer(&self) -> Installer {
        self.declaration.installer
    }

    /// A field of the resource that stands for it in the cluster, by a path such as `metadata.name`.
    pub fn resource_field(&self, path: &str) -> Option<&str> {
        self.declaration.resource.as_ref()?.text_at(path)?.known()
    }

    /// Whether that resource has a field, of whatever shape.
    pub fn has_resource_field(&self, path: &str) -> bool {
        self.declaration.resource.as_ref().is_some_and(|it| it.at(path).is_truthy())
    }
}

/// A management cluster.
#[derive(Debug, Clone)]
pub struct ManagementCluster {
    name: String,
    shown: String,
    providers: Vec<Provider>,
    /// The providers whose versions could not be read.
    unknown: Vec<(Id, Location)>,
    /// Each with the release that it is judged as, if there is one.
    pub(crate) tools: Vec<(Tool, Option<Version>, Declaration)>,
    pub(crate) kubernetes: Vec<(Cluster, KubernetesVersion, Declaration)>,
    /// What could not be read of it, and may override any version.
    pub(crate) doubts: Vec<Place>,
    /// The user's own Cluster API objects.
    pub(crate) objects: Vec<Object>,
    pub(crate) packaged_charts: Vec<PackagedChart>,
    kinds: Vec<(Api, String, Place)>,
    flags: Vec<(String, KubernetesVersion, Place)>,
}

/// The release that a provider's version stands for. The name of a ConfigMap may add a suffix of its own to it.
fn release_of(declaration: &Declaration, id: &Id, catalog: &Catalog) -> Option<Version> {
    let version: Version = declaration.version.as_ref()?.known()?.parse().ok()?;
    let (entry, plain) = (catalog.get(id), version.series().patch(version.patch()?));
    let is_renamed = declaration.is_vendored
        && entry.is_some_and(|it| it.release(&version).is_none() && it.release(&plain).is_some());
    Some(if is_renamed { plain } else { version })
}

/// Whether two resources of one kind, for one provider, are in different namespaces; or clusterctl's differ in version.
fn is_second_instance(first: &Declaration, second: &Declaration) -> bool {
    let (Some(one), Some(other)) = (&first.resource, &second.resource) else { return false };
    let namespaces = [one, other].map(|resource| resource.str_at("metadata.namespace"));
    let is_elsewhere = !namespaces.contains(&"") && namespaces[0] != namespaces[1];
    let is_recorded_twice = first.installer == Installer::Clusterctl && first.version != second.version;
    // Two resources that stand in different files may be two variants of the same one.
    let is_listed_together = first.place.path() == second.place.path() && first.strength == second.strength;
    first.installer == second.installer && is_listed_together && (is_elsewhere || is_recorded_twice)
}

fn unreadable(declaration: &Declaration, what: &dyn std::fmt::Display) -> Gap {
    let is_known = declaration.version.as_ref().is_some_and(|it| it.doubt().is_none() && !it.contains(['$', '{']));
    let fault = if is_known { "is not an exact version" } else { "cannot be worked out from the repository" };
    let reason = format!("the version of {what} {fault}");
    Gap {
        place: declaration.deciding_place(),
        reason,
        subject: Some(declaration.subject.clone()),
        is_mistake: is_known && declaration.id().is_some(),
    }
}

impl ManagementCluster {
    /// What cannot be read of it goes into `gaps`.
    pub(crate) fn new(group: Group, shown: &str, catalog: &Catalog, gaps: &mut Vec<Gap>) -> Self {
        let Found { objects, mut declarations, gaps: own, packaged_charts, .. } = group.found;
        let doubts = own.iter().map(|it| it.place.clone()).collect();
        gaps.extend(own);
        declarations.extend(workload::declarations(&objects));
        declarations.splice(0..0, group.management.map(|it| Declaration::versioned(Subject::Management, &it)));
        let flags = workload::flags_with_versions(&objects).into_iter();
        let mut cluster = Self {
            name: group.name.unwrap_or_default(),
            shown: shown.to_owned(),
            providers: Vec::new(),
            unknown: Vec::new(),
            doubts,
            tools: Vec::new(),
            kubernetes: Vec::new(),
            kinds: workload::kinds(&objects).map(|(api, kind, place)| (api, kind.to_owned(), place)).collect(),
            flags: flags
                .filter_map(|(flag, place, version)| Some((flag, version.known()?.parse().ok()?, place)))
                .collect(),
            objects,
            packaged_charts,
        };
        for declaration in &mut declarations {
            if let Some(latest) =
                declaration.version.take_if(|it| it.known().is_some_and(|it| it.is_empty() || it == "latest"))
            {
                (declaration.place, declaration.pin) = (latest.place(), Some(crate::pin::Pin::InPlaceOf(latest)));
            }
        }
        // What can be read counts before what cannot, and then the stronger.
        declarations.sort_by_key(|it| {
            let is_read = it.version.as_ref().and_then(Traced::known).is_some_and(|it| !it.contains(['$', '{']));
            std::cmp::Reverse((is_read, it.strength))
        });
        for it in declarations {
            cluster.add(it, catalog, gaps);
        }
        cluster.providers.sort_by_key(|it| (it.id.provider_type(), it.id.clone()));
        cluster.kubernetes.sort_by(|one, other| one.1.cmp(&other.1));
        cluster
    }

    fn add(&mut self, declaration: Declaration, catalog: &Catalog, gaps: &mut Vec<Gap>) {
        let location = Location::new(&declaration.deciding_place(), &self.shown);
        let written = declaration.version.as_ref().and_then(Traced::known);
        let twice = |what: &dyn std::fmt::Display, first: &Declaration| {
            let first = Location::new(&first.deciding_place(), &self.shown);
            let reason = format!("{what} is declared with another version at {first}, which is the one that is judged");
            Gap { place: declaration.deciding_place(), reason, subject: None, is_mistake: true }
        };
        match declaration.subject.clone() {
            Subject::Provider(id) => {
                let release = release_of(&declaration, &id, catalog);
                match self.providers.iter_mut().find(|it| it.id == id) {
                    Some(first) if is_second_instance(&first.declaration, &declaration) => {
                        let reason = format!(
                            "{id} is listed twice, and neither clusterctl nor the operator upgrades such a cluster"
                        );
                        gaps.push(Gap { place: declaration.place, reason, subject: None, is_mistake: true });
                    }
                    Some(first) if release.is_some() && release == first.release => {
                        // Turtles makes one of the operator's resources of its own, and undoes changes to that.
                        if declaration.installer == Installer::Distribution {
                            first.declaration.resource.clone_from(&declaration.resource);
                        }
                        first.declaration.absorb(declaration);
                    }
                    Some(first) if release.is_some() && declaration.strength == Strength::Stated => {
                        gaps.push(twice(&id, &first.declaration));
                    }
                    Some(_) => {}
                    None if release.is_none() && declaration.version.is_some() => {
                        gaps.push(unreadable(&declaration, &id));
                        self.unknown.push((id, location));
                    }
                    None if self.unknown.iter().any(|(it, _)| *it == id) => {}
                    None => self.providers.push(Provider { id, location, release, declaration }),
                }
            }
            Subject::Tool(tool) => {
                let release = written.and_then(|it| release_of_tool(tool, it, catalog));
                match self.tools.iter_mut().find(|(it, ..)| *it == tool) {
                    Some(first) if tool == Tool::CoreDns && release > first.1 => *first = (tool, release, declaration),
                    Some((Tool::Operator, own, first)) if release.is_some() && release != *own => {
                        gaps.push(twice(&tool, first));
                    }
                    Some((_, _, first)) => first.absorb(declaration),
                    None => {
                        gaps.extend(
                            (tool == Tool::Operator && release.is_none() && declaration.version.is_some())
                                .then(|| unreadable(&declaration, &tool)),
                        );
                        self.tools.extend(written.is_some().then_some((tool, release, declaration)));
                    }
                }
            }
            Subject::Management if self.kubernetes.iter().any(|(it, ..)| *it == Cluster::Management) => {}
            subject @ (Subject::Workload(_) | Subject::Management) => match written.and_then(|it| it.parse().ok()) {
                Some(version) => {
                    let cluster = if subject == Subject::Management { Cluster::Management } else { Cluster::Workload };
                    self.kubernetes.push((cluster, version, declaration));
                }
                None => gaps.push(unreadable(&declaration, &"Kubernetes")),
            },
        }
    }

    /// Its name: the folder that declares it, unless `capisce.yaml` or Argo CD gives it one.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The providers, in install order, without those whose version could not be read.
    pub fn providers(&self) -> &[Provider] {
        &self.providers
    }

    /// The declarations that count: those of its providers, its tools and its Kubernetes versions.
    pub(crate) fn declarations(&self) -> impl Iterator<Item = &Declaration> {
        let providers = self.providers.iter().map(|provider| &provider.declaration);
        let tools = self.tools.iter().map(|(.., declaration)| declaration);
        providers.chain(tools).chain(self.kubernetes.iter().map(|(.., declaration)| declaration))
    }

    pub(crate) fn unknown(&self) -> impl Iterator<Item = &Id> {
        self.unknown.iter().map(|(id, _)| id)
    }

    /// The version of a tool as it is written, which may be a range.
    pub fn tool(&self, tool: Tool) -> Option<&str> {
        self.tools.iter().find(|(it, ..)| *it == tool)?.2.version.as_deref()
    }

    /// The version of each part of its workload clusters, oldest first, after the name of a control plane.
    pub fn workloads(&self) -> impl Iterator<Item = (Option<&str>, &KubernetesVersion)> {
        self.kubernetes.iter().filter_map(|(_, version, declaration)| match &declaration.subject {
            Subject::Workload(name) => Some((name.as_deref(), version)),
            Subject::Provider(_) | Subject::Tool(_) | Subject::Management => None,
        })
    }

    /// `request` with all this as installed.
    pub fn add_to(&self, request: Request) -> Request {
        let mut request =
            self.unknown.iter().fold(request.with_whole_cluster(), |all, (id, _)| all.with_unversioned(id.clone()));
        for Provider { id, release, declaration, .. } in &self.providers {
            request = match release {
                Some(version) => request.with_installed(id.clone(), version.clone()),
                None => request.with_unpinned(id.clone(), declaration.installer),
            };
            request = declaration.fork.iter().fold(request, |all, origin| all.with_fork(id.clone(), origin));
            request =
                declaration.has_manager.iter().fold(request, |all, &it| all.with_manager_settings(id.clone(), it));
        }
        for (tool, release, _) in &self.tools {
            request = release.iter().fold(request, |all, it| all.with_tool(*tool, it.clone()));
        }
        for (cluster, version, declaration) in &self.kubernetes {
            request = match &declaration.subject {
                Subject::Workload(Some(name)) => request.with_workload(name, version.clone()),
                _ => request.with_kubernetes(*cluster, version.clone()),
            };
        }
        let request = self.kinds.iter().fold(request, |all, (api, kind, _)| all.with_manifest_kind(api.clone(), kind));
        self.flags.iter().fold(request, |all, (flag, version, _)| all.with_manifest_flag(flag, version.clone()))
    }

    /// The lines to edit for a finding. Only one about the user's own manifests may have several.
    pub fn locate(&self, finding: &Finding) -> Vec<Location> {
        let is_about = |subject: &str| finding.subjects().iter().any(|it| it == subject);
        let of_kubernetes = self.kubernetes.iter().filter(|(cluster, version, declaration)| {
            let is_other = matches!(&declaration.subject, Subject::Workload(name) if finding.subjects()[0] == cluster.label() && !name.as_deref().is_some_and(is_about));
            is_about(cluster.label()) && finding.kubernetes() == Some(version) && !is_other
        });
        let places: Vec<Place> = match finding.code() {
            Code::ManifestApi => self
                .kinds
                .iter()
                .filter(|(api, kind, _)| is_about(kind) && is_about(&api.to_string()))
                .map(|it| it.2.clone())
                .collect(),
            Code::TemplateFlag if !finding.is_defect() => {
                let is_refused = |version| {
                    finding.kubernetes().is_none_or(|it| version == it)
                        || self.flags.iter().all(|it| Some(&it.1) != finding.kubernetes())
                };
                self.flags
                    .iter()
                    .filter(|(flag, version, _)| is_about(flag) && is_refused(version))
                    .map(|it| it.2.clone())
                    .collect()
            }
            Code::Kubernetes | Code::Downgrade | Code::UpgradeLimit => {
                of_kubernetes.map(|it| it.2.deciding_place()).take(1).collect()
            }
            Code::CoreDns => {
                self.tools.iter().filter(|it| it.0 == Tool::CoreDns).map(|it| it.2.deciding_place()).collect()
            }
            _ => Vec::new(),
        };
        let mut all: Vec<Location> = places.iter().map(|it| Location::new(it, &self.shown)).collect();
        all.sort();
        all.dedup();
        let named = |subject: &String| {
            let providers = self
                .providers
                .iter()
                .map(|it| (it.id.clone(), it.location.clone()))
                .chain(self.unknown.iter().cloned());
            let tools =
                self.tools.iter().map(|(tool, _, it)| (tool.id(), Location::new(&it.deciding_place(), &self.shown)));
            providers.chain(tools).find(|(id, _)| id.as_str() == subject).map(|(_, location)| location)
        };
        if all.is_empty() {
            all.extend(
                finding
                    .subjects()
                    .iter()
                    .find_map(named)
                    .or_else(|| self.first_location().filter(|_| finding.code() == Code::NoCore)),
            );
        }
        all
    }

    /// Where anything of it is declared.
    pub fn first_location(&self) -> Option<Location> {
        let others = self
            .tools
            .iter()
            .map(|it| &it.2)
            .chain(self.kubernetes.iter().map(|it| &it.2))
            .map(Declaration::deciding_place);
        let mut others =
            others.chain(self.kinds.iter().map(|it| it.2.clone())).map(|it| Location::new(&it, &self.shown));
        self.providers.first().map(|it| it.location.clone()).or_else(|| others.next())
    }
}
