//! The components file: the Kubernetes objects that a release installs.

use std::collections::BTreeSet;

use capisce_resolver::{Api, Crd};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::format::error::FileError;
use crate::format::file::{MIB, Text};
use crate::format::yaml::Node;

/// The largest real one has about a tenth of this.
pub(crate) const MAX_SIZE: u64 = 64 * MIB;

#[derive(Debug, Clone, Default)]
pub(crate) struct Components {
    /// Sorted by name.
    pub(crate) crds: Vec<Crd>,
    pub(crate) served: BTreeSet<Api>,
    pub(crate) images: BTreeSet<String>,
    pub(crate) objects: usize,
}

/// Only what is needed of an object. The schemas in CRDs are most of the file, and are passed over.
#[derive(Deserialize)]
struct Object {
    kind: Option<String>,
    metadata: Option<Named>,
    spec: Option<Spec>,
}

#[derive(Deserialize)]
struct Named {
    name: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    versions: Option<Vec<CrdVersion>>,
    /// The one version of a CRD from before `versions`.
    version: Option<Node>,
    template: Option<Node>,
    job_template: Option<Node>,
}

#[derive(Deserialize)]
struct CrdVersion {
    name: String,
    served: Option<bool>,
    storage: Option<bool>,
}

impl Components {
    /// Fails only if the file is not YAML, outside its schemas. Of YAML that is not a stream of objects, nothing
    /// is known.
    pub(crate) fn parse(file: &Text) -> Result<Self, FileError> {
        Self::parse_whole(&Text { name: file.name.clone(), content: without_schemas(&file.content) })
    }

    /// Like [`Self::parse`], but slower for finding mistakes inside the schemas too.
    pub(crate) fn parse_whole(file: &Text) -> Result<Self, FileError> {
        let file = Text { name: file.name.clone(), content: with_defaults(&file.content) };
        let objects =
            file.foreign_yaml::<Object>().or_else(|_| file.foreign_yaml::<IgnoredAny>().map(|_| Vec::new()))?;
        let mut components =
            Self { objects: objects.iter().filter(|object| object.kind.is_some()).count(), ..Self::default() };
        for object in objects {
            let Some(spec) = object.spec else { continue };
            match (object.kind.as_deref(), object.metadata.and_then(|it| it.name)) {
                (Some("CustomResourceDefinition"), Some(name)) => components.add_crd(&name, spec, &file),
                _ => components.add_images(&spec, &file),
            }
        }
        components.tidy();
        Ok(components)
    }

    pub(crate) fn tidy(&mut self) {
        self.crds.sort_by(|a, b| a.name().cmp(b.name()));
        self.crds.dedup_by(|a, b| a.name() == b.name());
    }

    fn add_crd(&mut self, name: &str, spec: Spec, file: &Text) {
        let only = spec.version.as_ref().and_then(|node| node.scalar(file));
        let only = only.map(|name| vec![CrdVersion { name: name.to_owned(), served: Some(true), storage: Some(true) }]);
        let versions = spec.versions.or(only).unwrap_or_default();
        if let Some(stored) = versions.iter().find(|version| version.storage == Some(true)) {
            self.crds.push(Crd::new(name, &stored.name, versions.iter().map(|version| version.name.as_str())));
        }
        let group = name.split_once('.').map_or(name, |(_, group)| group);
        let served = versions.iter().filter(|version| version.served == Some(true));
        self.served.extend(served.filter_map(|version| format!("{group}/{}", version.name).parse::<Api>().ok()));
    }

    fn add_images(&mut self, spec: &Spec, file: &Text) {
        let template = spec.template.as_ref().or_else(|| spec.job_template.as_ref()?.get("spec")?.get("template"));
        let lists = ["initContainers", "containers"].into_iter().filter_map(|key| template?.get("spec")?.get(key));
        let images = lists.flat_map(Node::items).filter_map(|container| container.get("image")?.scalar(file));
        self.images.extend(images.map(str::to_owned));
    }
}

/// Schemas are nearly all of a generated CRD, and emptying their lines is far faster than parsing them.
fn without_schemas(yaml: &str) -> String {
    let mut schema_indent = None;
    let line_or_blank = |line| {
        let (line, text): (&str, &str) = (line, str::trim_ascii_start(line));
        let indent = line.len() - text.len();
        if schema_indent.is_some_and(|schema| indent > schema || text.is_empty() || text.starts_with('#')) {
            return "\n";
        }
        schema_indent = (text.trim_ascii_end() == "openAPIV3Schema:").then_some(indent);
        line
    };
    yaml.split_inclusive('\n').map(line_or_blank).collect()
}

/// `text` as clusterctl sees it when no variable is set: `${NAME:=default}` is its default. A variable
/// without one becomes `$NAME`, which is plain YAML wherever it stands.
fn with_defaults(text: &str) -> String {
    let mut expanded = String::with_capacity(text.len());
    let mut pieces = text.split("${");
    expanded.extend(pieces.next());
    // How many defaults hold a variable in turn, and so still await their closing brace.
    let mut open = 0;
    for piece in pieces {
        let (name, rest) =
            piece.split_at(piece.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(piece.len()));
        let default = [":=", ":-", "=", "-"].iter().find_map(|operator| rest.strip_prefix(operator));
        if default.is_none() {
            expanded.extend(["$", name]);
        }
        let (line, later) = default
            .unwrap_or(rest)
            .split_at(default.unwrap_or(rest).find('\n').unwrap_or(default.unwrap_or(rest).len()));
        open += 1;
        let closed = line.matches('}').count().min(open);
        expanded.extend([line.replacen('}', "", closed).as_str(), later]);
        open = if later.is_empty() { open - closed } else { 0 };
    }
    expanded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variables_take_their_defaults() {
        for (text, expected) in [
            ("a: ${A:=x}/y:${B:-1}", "a: x/y:1"),
            ("a: [${A}, {b: ${B=c}}]", "a: [$A, {b: c}]"),
            ("a: ${A:=${B:=x}-y} {}\nb: {}", "a: x-y {}\nb: {}"),
            ("a: ${\nb: {}", "a: $\nb: {}"),
        ] {
            assert_eq!(with_defaults(text), expected);
        }
    }
}
