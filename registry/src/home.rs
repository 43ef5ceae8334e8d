//! One user's folders, and the catalog that is made of what they hold.

use std::path::{Path, PathBuf};

use capisce_catalog::format::catalog::{EntryRecord, MAX_SIZE, read_entries};
use capisce_catalog::format::compatibility::CompatibilityFile;
use capisce_catalog::format::field::{Parsed, SchemaVersion, digest, without_nulls};
use capisce_catalog::format::{BUILT_IN, ReadFormat};
use capisce_manifests::file::{data_files, has_extension, lock, read_bytes, replace};
use capisce_manifests::{FileError, MIB, Text};
use capisce_resolver::{Catalog, Origin};
use serde::{Deserialize, Serialize};
use tracing::debug;

use crate::error::Error;
use crate::index::{Index, Indexed};
use crate::location::Location;
use crate::source::Source;
use crate::source::SourceRecord;
use crate::url::redacted;

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Config {
    schema_version: SchemaVersion,
    sources: Vec<SourceRecord>,
}

/// A source of a [`Home`], and what the index has of it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Configured {
    /// The source.
    pub source: Source,
    /// The number of its releases; `None` until an update has read it.
    pub releases: Option<usize>,
}

/// One user's sources, own rules and index.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let (config, cache) = (folder.path().join("config"), folder.path().join("cache"));
/// use capisce_registry::{Home, Source};
///
/// let home = Home::new(config, cache); // or `Home::from_env()`, as the command line does
/// home.add_source(&Source::new("oci://registry.example/capi/aws")?.with_provider("infrastructure-aws".parse()?))?;
/// assert_eq!(home.sources()?[0].releases, None, "no update has read it yet");
/// assert_eq!(home.catalog()?.digest(), capisce_registry::builtin().digest());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Home {
    config: PathBuf,
    cache: PathBuf,
    base: Option<PathBuf>,
}

impl Home {
    /// A home with its settings in `config` and its index in `cache`.
    pub fn new(config: impl Into<PathBuf>, cache: impl Into<PathBuf>) -> Self {
        Self { config: config.into(), cache: cache.into(), base: None }
    }

    /// The `capisce` folders in `$XDG_CONFIG_HOME` and `$XDG_CACHE_HOME`, which default to `~/.config` and
    /// `~/.cache`. `None` if there is no home folder either.
    ///
    /// A catalog file that `$CAPISCE_BASE_CATALOG` names stands in for the built-in one, for output that must not
    /// change from release to release.
    pub fn from_env() -> Option<Self> {
        // The specification has a relative path count as none.
        let folder = |variable, default| {
            let set = std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
            Some(set.or_else(|| Some(std::env::home_dir()?.join(default)))?.join("capisce"))
        };
        let home = Self::new(folder("XDG_CONFIG_HOME", ".config")?, folder("XDG_CACHE_HOME", ".cache")?);
        Some(Self { base: std::env::var_os("CAPISCE_BASE_CATALOG").map(PathBuf::from), ..home })
    }

    /// The folder whose YAML and JSON files, at any depth, are the user's own rules.
    fn rules_folder(&self) -> PathBuf {
        self.config.join("rules")
    }

    /// The files among the user's rules that are neither YAML nor JSON, and so are not read. Notes for people are
    /// left out.
    pub fn unread_rule_files(&self) -> Result<Vec<PathBuf>, Error> {
        let is_for_people = |path: &PathBuf| {
            has_extension(path, &["md"]) || path.file_stem().is_some_and(|stem| stem == "README" || stem == "LICENSE")
        };
        let (_, other_files) = data_files(&self.rules_folder())?;
        Ok(other_files.into_iter().filter(|path| !is_for_people(path)).collect())
    }

    /// The catalog that everything else is laid over.
    pub(crate) fn base(&self) -> Result<Catalog, FileError> {
        let Some(path) = &self.base else { return Ok(capisce_catalog::builtin()) };
        debug!(file = %path.display(), "a file stands in for the built-in catalog");
        Ok(read_entries(path, BUILT_IN)?.with_digest(&digest(read_bytes(path, MAX_SIZE)?)))
    }

    /// The files and folders that [`Self::catalog`] reads, for those who watch them. They need not exist.
    pub fn paths(&self) -> Vec<PathBuf> {
        vec![self.config_path(), self.index_path(), self.rules_folder()]
    }

    pub(crate) fn index_path(&self) -> PathBuf {
        self.cache.join("index.json")
    }

    pub(crate) fn cache_path(&self, name: &str) -> PathBuf {
        self.cache.join(name)
    }

    fn config_path(&self) -> PathBuf {
        self.config.join("config.json")
    }

    pub(crate) fn configured(&self) -> Result<Vec<Source>, Error> {
        let path = self.config_path();
        let config: Config = if path.exists() { Text::open(&path, 16 * MIB)?.json()? } else { Config::default() };
        Ok(config.sources.into_iter().map(Source::stored).collect())
    }

    pub(crate) fn edit_sources<T>(&self, edit: impl FnOnce(&mut Vec<Source>) -> T) -> Result<T, Error> {
        let _lock = lock(&self.config_path())?;
        let mut sources = self.configured()?;
        let result = edit(&mut sources);
        let config = Config {
            schema_version: SchemaVersion,
            sources: sources.into_iter().map(|source| source.record).collect(),
        };
        replace(&self.config_path(), format!("{:#}\n", without_nulls(&config)).as_bytes())?;
        Ok(result)
    }

    /// The sources, in order.
    pub fn sources(&self) -> Result<Vec<Configured>, Error> {
        let (sources, index) = (self.configured()?, Index::read(&self.index_path()).unwrap_or_default());
        let with_count = |source: Source| {
            let releases = index.sources.get(&source.fingerprint()).map(|indexed| indexed.releases);
            Configured { source, releases }
        };
        Ok(sources.into_iter().map(with_count).collect())
    }

    /// Adds a source after the others. One with the same location and provider is replaced where it stands,
    /// and then the result is `false`. This reads nothing from the source.
    pub fn add_source(&self, source: &Source) -> Result<bool, Error> {
        match source.location()? {
            Location::Path(path) => {
                path.metadata()
                    .map_err(|error| FileError::new(path.display(), format_args!("cannot be opened: {error}")))?;
            }
            Location::Git(_) | Location::GitHub(_) => drop(source.providers_in_repository(&self.base()?)?),
            Location::GitLab(_) if source.provider().is_none() => {
                return Err(Error::Refused(
                    "a GitLab package does not say whose it is; name it with --provider".to_owned(),
                ));
            }
            Location::Oci(_) | Location::GitLab(_) => {}
        }
        self.edit_sources(|sources| {
            let same =
                sources.iter().position(|other| other.url() == source.url() && other.provider() == source.provider());
            match same {
                Some(position) => sources[position] = source.clone(),
                None => sources.push(source.clone()),
            }
            same.is_none()
        })
    }

    /// Removes the sources that `is_unwanted` picks, and with them their layers. Returns those.
    pub fn remove_sources(&self, is_unwanted: impl Fn(&Source) -> bool) -> Result<Vec<Source>, Error> {
        self.edit_sources(|sources| sources.extract_if(.., |source| is_unwanted(source)).collect())
    }

    /// The built-in catalog and what is new upstream, then each source as the index has it, then the user's own rules.
    pub fn catalog(&self) -> Result<Catalog, Error> {
        let (catalog, _) = self.catalog_and_unread()?;
        Ok(catalog)
    }

    /// [`Self::catalog`], and the sources that it lacks because no update has read them yet.
    pub fn catalog_and_unread(&self) -> Result<(Catalog, Vec<Source>), Error> {
        let mut catalog = self.base()?;
        let mut digests = Vec::from_iter(catalog.digest().map(str::to_owned));
        let (layers, unread) = self.layers()?;
        // A source that lists all that is published withdraws the rest, once every layer has added its releases.
        let complete: Vec<Layer> = layers.iter().filter(|layer| layer.indexed.published.is_some()).cloned().collect();
        for Layer { source, indexed } in layers {
            let url = redacted(source.url());
            debug!(source = %url, releases = indexed.releases, "laying a source over the catalog");
            digests.push(indexed.digest.clone());
            if let Some(Parsed(day)) = &indexed.as_of {
                digests.push(day.to_string());
            }
            catalog = indexed.lay_over(catalog, &source);
        }
        for Layer { source, indexed } in complete {
            debug!(source = %redacted(source.url()), "withdrawing the tags that a source has not published");
            catalog = indexed.withdraw_unpublished(catalog, &source);
        }
        let (rule_files, _) = data_files(&self.rules_folder())?;
        for path in rule_files {
            catalog = with_rule_file(catalog, &path, &mut digests)?;
        }
        let digest = if let [only] = digests.as_slice() { only.clone() } else { digest(digests.concat()) };
        Ok((catalog.with_digest(&digest), unread))
    }

    /// What the index has, the lowest layer first; and the sources of which it has nothing.
    fn layers(&self) -> Result<(Vec<Layer>, Vec<Source>), Error> {
        let sources = self.configured()?;
        let mut index = Index::read(&self.index_path())?;
        let mut layers = Vec::new();
        for (_, indexed) in index.sources.extract_if(.., |_, indexed| indexed.upstream.is_some()) {
            let source = Source::upstream(indexed.upstream.as_deref().unwrap_or_default());
            layers.push(Layer { source, indexed });
        }
        let mut unread = Vec::new();
        for source in sources {
            if let Some(indexed) = index.sources.remove(&source.fingerprint()) {
                layers.push(Layer { source, indexed });
            } else {
                debug!(source = %redacted(source.url()), "skipped a source, because no update has read it yet");
                unread.push(source);
            }
        }
        // What is published wins over what a tag says, in whichever order the two were added.
        layers.sort_by_key(|layer| layer.indexed.published.is_some());
        Ok((layers, unread))
    }
}

/// A source, and what the index has from it.
#[derive(Clone)]
struct Layer {
    source: Source,
    indexed: Indexed,
}

/// Each document of the file is about one provider. A correction that has no effect is an error, since its
/// author relies on it.
fn with_rule_file(mut catalog: Catalog, path: &Path, digests: &mut Vec<String>) -> Result<Catalog, FileError> {
    let file = Text::open(path, MIB)?;
    for document in file.yaml_documents::<CompatibilityFile>()? {
        document.check_keys(&file)?;
        let entry = document.to_entry(&file, &Origin::new(&file.name).with_source(&file.name))?;
        let mistakes = capisce_importer::unknown_names(&catalog, entry.id(), &document, &file);
        if let Some(first) = mistakes.into_iter().next() {
            return Err(first);
        }
        debug!(file = %file.name, id = %entry.id(), rules = entry.rules().len(), "laying own rules over the catalog");
        // The same rules have the same digest on every machine, wherever their file is.
        let portable = document.to_entry(&file, &Origin::new("rules"))?;
        digests.push(digest(without_nulls(&EntryRecord::new(&portable)).to_string()));
        catalog = catalog.with_overlay(entry.id().clone(), false, move || entry);
    }
    Ok(catalog)
}
