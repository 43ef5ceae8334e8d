use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use capisce_resolver::{AlreadyReleased, Cluster, Date, Deny, Id, KubernetesVersion, NoEndOfLifeCore, Request};
use serde::Deserialize;

use crate::FileError;
use crate::format::error::Position;
use crate::format::field::{Parsed, SchemaVersion};
use crate::format::file::{MIB, Text};
use crate::format::releases::with;
use crate::format::yaml::{Located, Node, Shape};
use crate::options::{deny, with_noted_option, with_option};

const MAX_SIZE: u64 = 16 * MIB;

const DENIAL_KEYS: [&str; 3] = ["id", "versions", "reason"];

/// Boxed, as most keys are not given and a node is large.
type Value = Option<Box<Node>>;

/// Each key may also be spelled like its flag.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Keys {
    #[expect(dead_code, reason = "reading it is the check")]
    schema_version: Option<SchemaVersion>,
    installed: Value,
    core: Value,
    bootstrap: Value,
    #[serde(alias = "control-plane")]
    control_plane: Value,
    infrastructure: Value,
    ipam: Value,
    #[serde(alias = "runtime-extension")]
    runtime_extension: Value,
    addon: Value,
    cni: Value,
    proxy: Value,
    dns: Value,
    #[serde(alias = "agents")]
    agent: Value,
    #[serde(alias = "capabilities")]
    capability: Value,
    without: Value,
    deny: Value,
    #[serde(alias = "minimum-release-age")]
    minimum_release_age: Value,
    #[serde(alias = "no-end-of-life-core")]
    no_end_of_life_core: Option<bool>,
    #[serde(alias = "kubernetes-version")]
    kubernetes_version: Value,
    #[serde(alias = "management-kubernetes-version")]
    management_kubernetes_version: Option<Parsed<KubernetesVersion>>,
    strict: Option<bool>,
    pre: Option<bool>,
    #[serde(alias = "as-of")]
    as_of: Option<Parsed<Date>>,
    catalog: Option<PathBuf>,
    output: Option<Located<String>>,
}

/// A request as people keep it in `capisce.yaml`.
///
/// ```
/// let yaml = "infrastructure: aws:v2.9\nkubernetesVersion: 1.30\n";
/// let file = capisce_registry::RequestFile::read("capisce.yaml", yaml.as_bytes())?;
/// let solution = capisce_resolver::resolve(&capisce_registry::builtin(), file.request())?;
/// assert!(!solution.has_warnings());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct RequestFile {
    name: String,
    request: Request,
    positions: BTreeMap<Id, Option<Position>>,
    catalog: Option<PathBuf>,
    output: Option<(String, Option<Position>)>,
}

impl RequestFile {
    /// Reads the file at `path`. A relative `catalog` in it is taken from the file's folder.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Ok(Self::parse(&Text::open(path, MAX_SIZE)?)?.relative_to(path))
    }

    pub(crate) fn relative_to(self, path: &Path) -> Self {
        Self { catalog: self.catalog.map(|catalog| path.parent().unwrap_or(path).join(catalog)), ..self }
    }

    /// Reads a request of at most 16 MiB. `name` stands for it in errors.
    pub fn read(name: &str, reader: impl Read) -> Result<Self, FileError> {
        Self::parse(&Text::read(name, reader, MAX_SIZE)?)
    }

    /// The request.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// The catalog to use, if the file names one.
    pub fn catalog(&self) -> Option<&Path> {
        self.catalog.as_deref()
    }

    /// The output format that the file asks for, as `parse` reads it. An error is placed at that key.
    pub fn output<T>(&self, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<Option<T>, FileError> {
        let place = |(text, position): &(String, _)| {
            parse(text).map_err(|cause| FileError::new(&self.name, cause).at(*position))
        };
        self.output.as_ref().map(place).transpose()
    }

    /// An error at the place where the file names `id`, if it does.
    pub fn error_at(&self, id: &Id, cause: &str) -> Option<FileError> {
        Some(FileError::new(&self.name, cause).at(*self.positions.get(id)?))
    }

    pub(crate) fn parse(text: &Text) -> Result<Self, FileError> {
        text.yaml::<Keys>()?.into_file(text)
    }
}

impl Keys {
    pub(crate) fn into_file(self, text: &Text) -> Result<RequestFile, FileError> {
        let mut request =
            Request::new().with_strict(self.strict == Some(true)).with_pre_releases(self.pre == Some(true));
        request =
            with(request, self.as_of, |request, day| request.with_as_of(day.0).with_policy(AlreadyReleased::default()));
        if self.no_end_of_life_core == Some(true) {
            request = request.with_policy(NoEndOfLifeCore::default());
        }
        request = with(request, self.management_kubernetes_version, |request, it| {
            request.with_kubernetes(Cluster::Management, it.0)
        });
        for node in self.kubernetes_version.iter().flat_map(|it| it.items()) {
            let fail = |cause: &dyn std::fmt::Display| text.error(cause).at(node.position());
            let versions = node.scalar(text).ok_or_else(|| fail(&"expected a Kubernetes version, such as `1.30`"))?;
            request = with_option(request, "kubernetes-version", versions).map_err(|error| fail(&error))?;
        }
        let mut positions = BTreeMap::new();
        for (name, node) in [
            ("installed", &self.installed),
            ("core", &self.core),
            ("bootstrap", &self.bootstrap),
            ("control-plane", &self.control_plane),
            ("infrastructure", &self.infrastructure),
            ("ipam", &self.ipam),
            ("runtime-extension", &self.runtime_extension),
            ("addon", &self.addon),
            ("cni", &self.cni),
            ("proxy", &self.proxy),
            ("dns", &self.dns),
            ("agent", &self.agent),
            ("capability", &self.capability),
            ("without", &self.without),
            ("minimum-release-age", &self.minimum_release_age),
            ("deny", &self.deny),
        ] {
            for item in node.iter().flat_map(|it| it.items()) {
                if name == "deny" && DENIAL_KEYS.iter().any(|key| item.get(key).is_some()) {
                    let denial = denial(text, item)?;
                    positions.entry(denial.id.clone()).or_insert(item.position());
                    request = request.with_policy(denial);
                    continue;
                }
                for (value, position) in values(text, item)? {
                    let mut note = |id: &Id| _ = positions.entry(id.clone()).or_insert(position);
                    request = with_noted_option(request, name, &value, &mut note)
                        .map_err(|it| text.error(it).at(position))?;
                }
            }
        }
        let output = self.output.map(|output| (output.value().clone(), output.position()));
        Ok(RequestFile { name: text.name.clone(), request, positions, catalog: self.catalog, output })
    }
}

fn scalar<'a>(text: &'a Text, node: &'a Node, expected: &str) -> Result<&'a str, FileError> {
    node.scalar(text).ok_or_else(|| text.error(expected).at(node.position()))
}

/// One item of a key as flag values. `aws: v2.9`, with the space, is a map and means the same.
fn values(text: &Text, item: &Node) -> Result<Vec<(String, Option<Position>)>, FileError> {
    let Shape::Map(entries) = item.value() else {
        let value = scalar(text, item, "expected `name` or `name:version`; to opt out, write \"-\" in quotes")?;
        return Ok(vec![(value.to_owned(), item.position())]);
    };
    let value = |(name, version): &(Located<String>, Node)| {
        let value = match version.value() {
            Shape::Null => name.value().clone(),
            _ => format!("{}:{}", name.value(), scalar(text, version, "expected a version, as in `aws: v2.9`")?),
        };
        Ok((value, name.position()))
    };
    entries.iter().map(value).collect()
}

/// The long form of an item of `deny`, which can give a reason.
fn denial(text: &Text, item: &Node) -> Result<Deny, FileError> {
    if let Shape::Map(entries) = item.value()
        && let Some((key, _)) = entries.iter().find(|(key, _)| !DENIAL_KEYS.contains(&key.value().as_str()))
    {
        let cause = format!("unknown key `{}`; expected one of {}", key.value(), DENIAL_KEYS.join(", "));
        return Err(text.error(cause).at(key.position()));
    }
    let [id, versions, reason] =
        DENIAL_KEYS.map(|key| item.get(key).map(|it| scalar(text, it, "expected one value")).transpose());
    let id = id?.ok_or_else(|| text.error("the key `id` is missing").at(item.position()))?;
    let written: Vec<&str> = std::iter::once(id).chain(versions?).collect();
    let denial = deny(&written.join(":")).map_err(|error| text.error(error).at(item.position()))?;
    Ok(with(denial, reason?, Deny::with_reason))
}
