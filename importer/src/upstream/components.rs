//! The components file: the Kubernetes objects that a release installs.

use std::collections::BTreeSet;

use capisce_manifests::yaml::Author;
use capisce_manifests::{FileError, MIB, Node, Text};
use capisce_resolver::{Api, Crd};

use super::variables::{required, with_defaults};

/// The largest real one has about a tenth of this.
pub const MAX_SIZE: u64 = 64 * MIB;

#[derive(Debug, Default)]
pub struct Components {
    /// The objects, or the operations of a JSON patch. Of a CRD's schemas, only the validation rules are kept.
    pub objects: Vec<Node>,
    pub crds: Vec<Crd>,
    pub served: BTreeSet<Api>,
    pub required_variables: BTreeSet<String>,
}

impl Components {
    /// Fails only if the file is not YAML, outside its schemas.
    pub fn parse(file: &Text) -> Result<Self, FileError> {
        let content = without_schemas(&file.content);
        let documents =
            Text { name: file.name.clone(), content: with_defaults(&content) }.documents(Author::Provider)?;
        let objects: Vec<Node> = documents.iter().flat_map(Node::items).cloned().collect();
        let mut components = Self { required_variables: required(&content), ..Self::default() };
        for crd in objects.iter().filter(|it| it.get("kind").string() == Some("CustomResourceDefinition")) {
            components.add_crd(crd);
        }
        Ok(Self { objects, ..components })
    }

    /// Like [`Self::parse`], but slower for finding mistakes inside the schemas too.
    pub fn parse_whole(file: &Text) -> Result<Self, FileError> {
        Text { name: file.name.clone(), content: with_defaults(&file.content) }.documents(Author::Provider)?;
        Self::parse(file)
    }

    fn add_crd(&mut self, crd: &Node) -> Option<()> {
        let (name, spec) = (crd.at("metadata.name").string()?, crd.value_of("spec")?);
        let is = |version: &Node, key| version.get(key).boolean() == Some(true);
        let versions: Vec<(&str, bool, bool)> = match spec.value_of("versions") {
            Some(all) => all
                .items()
                .iter()
                .filter_map(|it| Some((it.get("name").string()?, is(it, "served"), is(it, "storage"))))
                .collect(),
            // A CRD from before `versions` has just one.
            None => vec![(spec.get("version").string()?, true, true)],
        };
        let group = name.split_once('.').map_or(name, |(_, group)| group);
        let served = versions.iter().filter(|(_, is_served, _)| *is_served);
        self.served.extend(served.filter_map(|(version, ..)| format!("{group}/{version}").parse::<Api>().ok()));
        let (stored, ..) = versions.iter().find(|(.., is_stored)| *is_stored)?;
        self.crds.push(Crd::new(name, stored, versions.iter().map(|(version, ..)| *version)));
        Some(())
    }

    pub fn images(&self) -> BTreeSet<String> {
        self.objects.iter().flat_map(containers).filter_map(|it| Some(it.get("image").string()?.to_owned())).collect()
    }
}

/// The containers of a workload.
pub fn containers(object: &Node) -> impl Iterator<Item = &Node> {
    let pods = ["spec.template.spec", "spec.jobTemplate.spec.template.spec"].into_iter().map(|path| object.at(path));
    pods.flat_map(|pod| pod.get("initContainers").items().iter().chain(pod.get("containers").items()))
}

/// Schemas are nearly all of a generated CRD, and emptying their lines is far faster than parsing them. Their blocks of
/// validation rules stay, as a list in the schema's place. Every line keeps its number.
fn without_schemas(yaml: &str) -> String {
    const RULES: &str = "x-kubernetes-validations:";
    let (mut kept, mut schema, mut rules) = (String::new(), None, None);
    for line in yaml.split_inclusive('\n') {
        let text = line.trim_ascii_start();
        let indent = line.len() - text.len();
        let is_blank = text.is_empty() || text.starts_with('#');
        let Some(outer) = schema.filter(|&schema| indent > schema || is_blank) else {
            (schema, rules) = ((text.trim_ascii_end() == "openAPIV3Schema:").then_some(indent), None);
            kept.push_str(line);
            continue;
        };
        rules = rules.filter(|&key| is_blank || indent > key || (indent == key && text.starts_with("- ")));
        match rules {
            Some(key) if !is_blank => kept.extend([" ".repeat(outer + 2 + indent - key).as_str(), text]),
            None if text.trim_ascii_end() == RULES => {
                rules = Some(indent);
                kept.extend([" ".repeat(outer).as_str(), "- ", text]);
            }
            Some(_) | None => kept.push('\n'),
        }
    }
    kept
}
