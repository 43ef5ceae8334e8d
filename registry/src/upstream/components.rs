//! The components file: the Kubernetes objects that a release installs.

use std::collections::BTreeSet;

use capisce_resolver::{Api, Crd};
use serde::de::IgnoredAny;

use super::variables::{required, with_defaults};
use crate::format::error::FileError;
use crate::format::file::{MIB, Text};
use crate::format::yaml::{Node, Shape};

/// The largest real one has about a tenth of this.
pub(crate) const MAX_SIZE: u64 = 64 * MIB;

#[derive(Debug, Default)]
pub(crate) struct Components {
    /// The objects, or the operations of a JSON patch. Of a CRD's schemas, only the validation rules are kept.
    pub(crate) objects: Vec<Node>,
    pub(crate) crds: Vec<Crd>,
    pub(crate) served: BTreeSet<Api>,
    pub(crate) required_variables: BTreeSet<String>,
}

impl Components {
    /// Fails only if the file is not YAML, outside its schemas.
    pub(crate) fn parse(file: &Text) -> Result<Self, FileError> {
        let content = without_schemas(&file.content);
        let documents = Text { name: file.name.clone(), content: with_defaults(&content) }.foreign_yaml::<Node>()?;
        let items = |it: Node| if let Shape::List(items) = it.value() { items.clone() } else { vec![it] };
        let objects: Vec<Node> = documents.into_iter().flat_map(items).collect();
        let mut components = Self { required_variables: required(&content), ..Self::default() };
        for crd in objects.iter().filter(|it| it.text_at(&["kind"]) == Some("CustomResourceDefinition")) {
            components.add_crd(crd);
        }
        Ok(Self { objects, ..components })
    }

    /// Like [`Self::parse`], but slower for finding mistakes inside the schemas too.
    pub(crate) fn parse_whole(file: &Text) -> Result<Self, FileError> {
        Text { name: file.name.clone(), content: with_defaults(&file.content) }.foreign_yaml::<IgnoredAny>()?;
        Self::parse(file)
    }

    fn add_crd(&mut self, crd: &Node) -> Option<()> {
        let (name, spec) = (crd.text_at(&["metadata", "name"])?, crd.get("spec")?);
        let is = |version: &Node, key| matches!(version.get(key).map(Node::value), Some(Shape::Boolean(true)));
        let versions: Vec<(&str, bool, bool)> = match spec.get("versions") {
            Some(all) => all
                .items()
                .iter()
                .filter_map(|it| Some((it.text_at(&["name"])?, is(it, "served"), is(it, "storage"))))
                .collect(),
            // A CRD from before `versions` has just one.
            None => vec![(spec.text_at(&["version"])?, true, true)],
        };
        let group = name.split_once('.').map_or(name, |(_, group)| group);
        let served = versions.iter().filter(|(_, is_served, _)| *is_served);
        self.served.extend(served.filter_map(|(version, ..)| format!("{group}/{version}").parse::<Api>().ok()));
        let (stored, ..) = versions.iter().find(|(.., is_stored)| *is_stored)?;
        self.crds.push(Crd::new(name, stored, versions.iter().map(|(version, ..)| *version)));
        Some(())
    }

    pub(crate) fn images(&self) -> BTreeSet<String> {
        self.objects.iter().flat_map(containers).filter_map(|it| Some(it.text_at(&["image"])?.to_owned())).collect()
    }
}

/// The containers of a workload.
pub(crate) fn containers(object: &Node) -> impl Iterator<Item = &Node> {
    let pod = object
        .at(&["spec", "template", "spec"])
        .or_else(|| object.at(&["spec", "jobTemplate", "spec", "template", "spec"]));
    ["initContainers", "containers"].into_iter().filter_map(move |key| pod?.get(key)).flat_map(Node::items)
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
