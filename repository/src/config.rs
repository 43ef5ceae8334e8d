//! `capisce.yaml`, which says what a repository's layout does not.

use std::collections::HashSet;

use capisce_manifests::{Node, Place, Traced, paths, yaml};
use capisce_resolver::KubernetesVersion;
use globset::{GlobBuilder, GlobSet, GlobSetBuilder};

use crate::Error;
use crate::files::Files;

pub(crate) const NAMES: [&str; 2] = ["capisce.yaml", "capisce.yml"];
const MANAGEMENT: &str = "managementKubernetesVersion";
/// A request for `-f` may have the same file name, and is told by these keys.
const REQUEST_KEYS: [&str; 7] =
    ["core", "infrastructure", "bootstrap", "controlPlane", "control-plane", "installed", "kubernetesVersion"];

#[derive(Default)]
pub(crate) struct Config {
    pub(crate) path: String,
    pub(crate) is_request: bool,
    exclude: GlobSet,
    pub(crate) management: Option<Traced>,
    pub(crate) clusters: Vec<NamedCluster>,
    /// The paths of all those clusters.
    named_paths: HashSet<String>,
}

pub(crate) struct NamedCluster {
    pub(crate) name: Traced,
    pub(crate) paths: Vec<String>,
    pub(crate) management: Option<Traced>,
}

impl Config {
    /// The one in `folder`, or else the nearest above it.
    pub(crate) fn read(files: &Files, folder: &str) -> Result<Self, Error> {
        let find = |folder| NAMES.iter().find_map(|name| files.resolve(folder, name).ok());
        let Some(path) = paths::ancestors(folder).find_map(find) else { return Ok(Self::default()) };
        let fail = |(place, cause): (Place, String)| {
            Error::new(format_args!("{}:{}", paths::relative(&path, folder), place.line()), cause)
        };
        let text = files.text(&path).map_err(|cause| fail((Place::start_of(&path), cause)))?;
        let file = yaml::parse_merged(&text, &files.budget).map_err(|error| fail((error.place, error.cause)))?;
        if REQUEST_KEYS.iter().any(|key| file.entry(key).is_some())
            && ["clusters", "exclude"].iter().all(|key| file.entry(key).is_none())
        {
            return Ok(Self { path, is_request: true, ..Self::default() });
        }
        Self::parse(&file, &path, files).map_err(fail)
    }

    fn parse(file: &Node, path: &str, files: &Files) -> Result<Self, (Place, String)> {
        if let Some(version) = file.text_at("schemaVersion").filter(|it| &***it != "1") {
            return Err((
                version.place(),
                format!("has schemaVersion {}, and this Capisce reads only 1; upgrade it", &**version),
            ));
        }
        only_keys(file, &["schemaVersion", "exclude", MANAGEMENT, "clusters"])?;
        let mut exclude = GlobSetBuilder::new();
        for pattern in texts(file.get("exclude"))? {
            let glob =
                GlobBuilder::new(pattern.trim_start_matches("./").trim_matches('/')).literal_separator(true).build();
            exclude.add(glob.map_err(|error| (pattern.place(), error.to_string()))?);
        }
        let cluster = |(name, settings): (&Traced, &Node)| {
            let own = if settings.is_map() {
                only_keys(settings, &["paths", MANAGEMENT]).map(|()| settings.get("paths"))?
            } else {
                settings
            };
            let resolve = |it: &Traced| {
                files.resolve(paths::folder(path), it).map_err(|cause| (it.place(), format!("`{}` {cause}", &**it)))
            };
            // Without paths, the name is that of a folder.
            let own = if own.is_truthy() { texts(own)? } else { vec![name] };
            Ok(NamedCluster {
                name: name.clone(),
                paths: own.into_iter().map(resolve).collect::<Result<_, _>>()?,
                management: management(settings)?,
            })
        };
        only_keys(file.get("clusters"), &[])?;
        let clusters: Vec<NamedCluster> =
            file.get("clusters").entries().iter().map(cluster).collect::<Result<_, _>>()?;
        Ok(Self {
            named_paths: clusters.iter().flat_map(|cluster| cluster.paths.iter().cloned()).collect(),
            path: path.to_owned(),
            is_request: false,
            exclude: exclude.build().map_err(|error| (Place::start_of(path), error.to_string()))?,
            management: management(file)?,
            clusters,
        })
    }

    pub(crate) fn excludes(&self, path: &str) -> bool {
        !self.exclude.is_empty()
            && paths::ancestors(&paths::relative(path, paths::folder(&self.path))).any(|it| self.exclude.is_match(it))
    }

    /// Whether a cluster has this very path, which is then in use whatever it looks like.
    pub(crate) fn names(&self, path: &str) -> bool {
        self.named_paths.contains(path)
    }
}

/// With no `known` keys, any will do.
fn only_keys(node: &Node, known: &[&str]) -> Result<(), (Place, String)> {
    if let Some(place) = node.place().filter(|_| !node.is_map()) {
        return Err((place, "expected keys and values, as in `key: value`".to_owned()));
    }
    let unknown = node.entries().iter().find(|(key, _)| !known.is_empty() && !known.contains(&&***key));
    unknown.map_or(Ok(()), |(key, _)| {
        Err((key.place(), format!("unknown key `{}`; expected one of {}", &**key, known.join(", "))))
    })
}

fn texts(list: &Node) -> Result<Vec<&Traced>, (Place, String)> {
    let text = |item| {
        Node::text(item)
            .ok_or_else(|| (item.place().or(list.place()).unwrap_or(Place::start_of("")), "expected a path".to_owned()))
    };
    list.items().iter().map(text).collect()
}

fn management(settings: &Node) -> Result<Option<Traced>, (Place, String)> {
    let Some((key, value)) = settings.entry(MANAGEMENT) else { return Ok(None) };
    let text = value.text().cloned().unwrap_or_default();
    text.parse::<KubernetesVersion>().map_err(|error| (key.place(), error.to_string()))?;
    Ok(Some(text))
}
