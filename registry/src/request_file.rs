use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};

use capisce_resolver::{Cluster, Date, Id, KubernetesVersion, ProviderType, Request, VersionSpec};
use serde::Deserialize;

use crate::FileError;
use crate::format::error::Position;
use crate::format::field::{Parsed, SchemaVersion};
use crate::format::file::{MIB, Text};
use crate::format::releases::with;
use crate::format::yaml::{Located, Node, Shape};
use crate::selection::{add, items, parse_item};

const MAX_SIZE: u64 = 16 * MIB;

/// Each key may also be spelled like its flag.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Keys {
    #[expect(dead_code, reason = "reading it is the check")]
    schema_version: Option<SchemaVersion>,
    core: Option<Node>,
    bootstrap: Option<Node>,
    #[serde(alias = "control-plane")]
    control_plane: Option<Node>,
    infrastructure: Option<Node>,
    ipam: Option<Node>,
    #[serde(alias = "runtime-extension")]
    runtime_extension: Option<Node>,
    addon: Option<Node>,
    #[serde(alias = "kubernetes-version")]
    kubernetes_version: Option<Node>,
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

    /// An error at the place where the file names the provider `id`, if it does.
    pub fn error_at(&self, id: &Id, cause: &str) -> Option<FileError> {
        Some(FileError::new(&self.name, cause).at(*self.positions.get(id)?))
    }

    pub(crate) fn parse(text: &Text) -> Result<Self, FileError> {
        text.yaml::<Keys>()?.into_file(text)
    }
}

/// A request under the keys of a request file, but for its day.
pub(crate) fn to_keys(request: &Request) -> serde_json::Map<String, serde_json::Value> {
    let mut keys = serde_json::Map::new();
    let mut list =
        |key: &str, items: Vec<String>| keys.extend((!items.is_empty()).then(|| (key.to_owned(), items.into())));
    for &provider_type in ProviderType::ALL {
        let of_type = request.providers().filter(|(id, _)| id.provider_type() == Some(provider_type));
        let items = of_type.map(|(id, version)| {
            if *version == VersionSpec::Any { id.name().to_owned() } else { format!("{}:{version}", id.name()) }
        });
        let opt_out = request.opted_out().filter(|&other| other == provider_type).map(|_| "-".to_owned());
        list(provider_type.as_str(), items.chain(opt_out).collect());
    }
    list("kubernetes-version", request.kubernetes(Cluster::Workload).map(ToString::to_string).collect());
    keys.extend(
        request
            .kubernetes(Cluster::Management)
            .map(|it| ("management-kubernetes-version".to_owned(), it.to_string().into())),
    );
    let flags = [("strict", request.is_strict()), ("pre", request.allows_pre_releases())];
    keys.extend(flags.into_iter().filter(|&(_, is_set)| is_set).map(|(key, _)| (key.to_owned(), true.into())));
    keys
}

impl Keys {
    pub(crate) fn into_file(self, text: &Text) -> Result<RequestFile, FileError> {
        let mut request =
            Request::new().with_strict(self.strict == Some(true)).with_pre_releases(self.pre == Some(true));
        request = with(request, self.as_of.map(|it| it.0), Request::with_as_of);
        request = with(request, self.management_kubernetes_version, |request, it| {
            request.with_kubernetes(Cluster::Management, it.0)
        });
        for node in self.kubernetes_version.iter().flat_map(Node::items) {
            let fail = |cause: &dyn std::fmt::Display| text.error(cause).at(node.position());
            for version in
                node.scalar(text).ok_or_else(|| fail(&"expected a Kubernetes version, such as `1.30`"))?.split(',')
            {
                request = request.with_kubernetes(Cluster::Workload, version.parse().map_err(|error| fail(&error))?);
            }
        }
        let mut positions = BTreeMap::new();
        for (provider_type, node) in [
            (ProviderType::Core, &self.core),
            (ProviderType::Bootstrap, &self.bootstrap),
            (ProviderType::ControlPlane, &self.control_plane),
            (ProviderType::Infrastructure, &self.infrastructure),
            (ProviderType::Ipam, &self.ipam),
            (ProviderType::RuntimeExtension, &self.runtime_extension),
            (ProviderType::Addon, &self.addon),
        ] {
            for (value, position) in selections(text, node.as_ref())? {
                let fail = |error| text.error(error).at(position);
                for item in items(provider_type, &value) {
                    request = match parse_item(provider_type, &item).map_err(fail)? {
                        Some((id, version)) => {
                            positions.insert(id.clone(), position);
                            add(request, id, version).map_err(fail)?
                        }
                        None => request.with_opt_out(provider_type),
                    };
                }
            }
        }
        let output = self.output.map(|output| (output.value().clone(), output.position()));
        Ok(RequestFile { name: text.name.clone(), request, positions, catalog: self.catalog, output })
    }
}

/// The value of a provider key as flag values. `aws: v2.9`, with the space, is a map and means the same.
fn selections(text: &Text, node: Option<&Node>) -> Result<Vec<(String, Option<Position>)>, FileError> {
    let scalar = |node: &Node, expected: &str| {
        node.scalar(text).map(str::to_owned).ok_or_else(|| text.error(expected).at(node.position()))
    };
    let mut values = Vec::new();
    for item in node.into_iter().flat_map(Node::items) {
        let Shape::Map(entries) = item.value() else {
            values.push((
                scalar(item, "expected `name` or `name:version`; to opt out, write \"-\" in quotes")?,
                item.position(),
            ));
            continue;
        };
        for (name, version) in entries {
            let value = match version.value() {
                Shape::Null => name.value().clone(),
                _ => format!("{}:{}", name.value(), scalar(version, "expected a version, as in `aws: v2.9`")?),
            };
            values.push((value, name.position()));
        }
    }
    Ok(values)
}
