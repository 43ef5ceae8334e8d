//! Turns what was read of a cluster into the resolver's [`Deployment`], and keeps the places that it refers to.

use capisce_manifests::{Node, Place, ScalarType, Traced};
use capisce_resolver::{
    Component, Content, DeclaredVersion, Deployment, Flag, Id, KubernetesVersion, MachineGroup, MachineRole, Object,
    PlaceId, Value, WorkloadCluster,
};
use indexmap::IndexMap;

use crate::declaration::Declaration;
use crate::found;
use crate::objects::references::References;
use crate::objects::workload::{self, Owners};

#[derive(Default)]
pub(crate) struct DeploymentBuilder {
    deployment: Deployment,
    /// A [`PlaceId`] is a position in this.
    places: Vec<Place>,
    machines_by_cluster: IndexMap<Option<String>, Vec<MachineGroup>>,
}

impl DeploymentBuilder {
    pub(crate) fn finish(mut self) -> (Deployment, Vec<Place>) {
        let clusters = self.machines_by_cluster.into_iter();
        self.deployment
            .workload_clusters
            .extend(clusters.map(|(name, machine_groups)| WorkloadCluster { name, machine_groups }));
        (self.deployment, self.places)
    }

    pub(crate) fn add_component(&mut self, id: Id, version: DeclaredVersion, declaration: &Declaration) {
        let is_read = version != DeclaredVersion::Unknown;
        let mut component = Component::new(id, version, self.register(declaration.deciding_place()));
        component.installer = declaration.installer;
        component.fork = declaration.fork.clone().filter(|_| is_read);
        component.has_manager_settings = declaration.has_manager.filter(|_| is_read);
        let spec = declaration.resource.as_ref().and_then(|resource| resource.value_of("spec"));
        component.settings = spec.map(|spec| self.value(spec, component.place));
        self.deployment.components.push(component);
    }

    pub(crate) fn set_kubernetes(&mut self, version: &KubernetesVersion) {
        self.deployment.kubernetes = Some(version.clone());
    }

    /// For a version of workload clusters that no object gives, but a command or a comment.
    pub(crate) fn add_bare_workload(&mut self, version: &KubernetesVersion, declaration: &Declaration) {
        let place = self.register(declaration.deciding_place());
        let group = MachineGroup { role: MachineRole::Workers, version: version.clone(), place, flags: Vec::new() };
        self.machines_by_cluster.entry(None).or_default().push(group);
    }

    pub(crate) fn add_objects(&mut self, objects: &[found::Object]) {
        for object in objects {
            let place = self.register(object.site());
            let value = self.value(&object.node, place);
            self.deployment.objects.extend(Object::new(value));
        }
        let (references, owners) = (References::among(objects), Owners::among(objects));
        for machines in workload::machines(objects) {
            let Some(version) = machines.version.known().and_then(|text| text.parse().ok()) else { continue };
            let flags = workload::flags_of(machines.object, &references).into_iter();
            let flags = flags.map(|(name, place)| Flag { name, place: self.register(place) }).collect();
            let group =
                MachineGroup { role: machines.role, version, place: self.register(machines.version.place()), flags };
            self.machines_by_cluster.entry(owners.cluster_of(machines.object)).or_default().push(group);
        }
    }

    pub(crate) fn add_unread(&mut self, place: &Place) {
        let place = self.register(place.clone());
        self.deployment.unread.push(place);
    }

    fn register(&mut self, place: Place) -> PlaceId {
        self.places.push(place);
        PlaceId(self.places.len() - 1)
    }

    /// `outer` is the place for a value that has none of its own, such as a null.
    fn value(&mut self, node: &Node, outer: PlaceId) -> Value {
        let own = node.place().filter(|place| !place.path().is_empty());
        let place = own.map_or(outer, |place| self.register(place));
        let content = match node {
            Node::Null => Content::Null,
            Node::Text(text) => scalar(text),
            Node::List(items) => Content::List(items.iter().map(|item| self.value(item, place)).collect()),
            Node::Map(_) => {
                let entries = node.entries().iter();
                Content::Map(entries.map(|(key, value)| (key.to_string(), self.value(value, place))).collect())
            }
        };
        Value { place, content }
    }
}

fn scalar(text: &Traced) -> Content {
    let Some(known) = text.known() else { return Content::Unknown };
    match text.scalar_type() {
        ScalarType::String => Content::String(known.to_owned()),
        ScalarType::Boolean(value) => Content::Boolean(value),
        ScalarType::Integer => Content::Integer(known.to_owned()),
        ScalarType::Float => Content::Float(known.to_owned()),
    }
}

#[cfg(test)]
mod tests {
    use capisce_resolver::Catalog;

    use super::*;
    use crate::Repository;

    const MANIFESTS: &str = "\
apiVersion: operator.cluster.x-k8s.io/v1alpha2
kind: CoreProvider
metadata: {name: cluster-api}
spec: {version: v1.13.5, manager: {featureGates: {ClusterTopology: yes}}}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: shop, namespace: live}
spec: {controlPlaneRef: {kind: KubeadmControlPlane, name: main}}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: {name: main, namespace: live}
spec:
  version: v1.33.2
  replicas: 3
  quoted: '3'
  open: ${UNSET}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachinePool
metadata: {name: pool, namespace: live}
spec: {clusterName: shop, template: {spec: {version: v1.32.4}}}
";

    fn read(path: &str) -> Repository {
        Repository::of_texts([(path.to_owned(), MANIFESTS.to_owned())], &Catalog::new()).unwrap()
    }

    #[test]
    fn values_keep_their_types_and_their_lines() {
        let repository = read("all.yaml");
        let cluster = &repository.clusters()[0];
        let spec = cluster.deployment().objects[1].value.get("spec").unwrap();
        let contents = ["replicas", "quoted", "open"].map(|key| spec.get(key).unwrap().content.clone());
        assert_eq!(contents, [Content::Integer("3".into()), Content::String("3".into()), Content::Unknown]);
        assert_eq!(cluster.location_of(spec.get("replicas").unwrap().place).unwrap().to_string(), "all.yaml:16");
        let settings = cluster.deployment().components[0].settings.as_ref().unwrap();
        assert_eq!(settings.at("manager.featureGates.ClusterTopology").unwrap().content, Content::Boolean(true));
    }

    #[test]
    fn machines_are_grouped_by_their_cluster_wherever_the_files_are() {
        let (one, other) = (read("one.yaml"), read("elsewhere/other.yaml"));
        let deployment = one.clusters()[0].deployment();
        let [shop] = &deployment.workload_clusters[..] else { panic!("{deployment:?}") };
        assert_eq!((shop.name.as_deref(), shop.machine_groups.len()), (Some("live/shop"), 2));
        assert_eq!(deployment, other.clusters()[0].deployment());
    }
}
