//! What some files and folders declare.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Instant;

use capisce_manifests::{Budget, Stop, paths};
use capisce_resolver::Catalog;

use crate::files::{Files, Origin, Scope};
use crate::survey::{Survey, survey};
use crate::write::journal;
use crate::{Error, Location, ManagementCluster, Unread};

/// What some files and folders declare.
#[derive(Debug, Clone)]
pub struct Repository {
    pub(crate) root: PathBuf,
    given: Vec<String>,
    /// The folder from which paths are shown.
    pub(crate) shown: String,
    clusters: Vec<ManagementCluster>,
    unread: Vec<Unread>,
    unused: Vec<Unread>,
}

impl Repository {
    /// Reads files and folders. What they refer to is read too, as far as it lies within their git repository, or
    /// without one, within the folder that they share. Nothing is run or fetched.
    ///
    /// A [write](crate::Edits::write) that was cut off there is finished or undone first.
    pub fn open(paths: &[impl AsRef<Path>], catalog: &Catalog) -> Result<Self, Error> {
        let real = |path: &Path| {
            path.canonicalize().map_err(|error| Error::new(path.display(), format_args!("cannot be opened: {error}")))
        };
        let real: Vec<PathBuf> = paths.iter().map(|it| real(it.as_ref())).collect::<Result<_, _>>()?;
        let first = real.first().ok_or_else(|| Error::new("the paths", "there are none"))?;
        let shared =
            first.ancestors().find(|it| it.is_dir() && real.iter().all(|path| path.starts_with(it))).unwrap_or(first);
        let root = shared.ancestors().find(|it| it.join(".git").exists()).unwrap_or(shared);
        journal::recover(root)?;
        let inner = |path: &Path| {
            let inner = path
                .strip_prefix(root)
                .ok()
                .and_then(Path::to_str)
                .ok_or_else(|| Error::new(path.display(), "the path is not UTF-8"))?;
            Ok(inner.replace(std::path::MAIN_SEPARATOR, "/"))
        };
        let given = real.iter().map(|it| inner(it)).collect::<Result<_, Error>>()?;
        Self::empty(root.to_owned(), given, inner(shared)?).read(Origin::disk(root), catalog)
    }

    /// Reads files that are in memory, each with its path.
    pub fn of_texts(files: impl IntoIterator<Item = (String, String)>, catalog: &Catalog) -> Result<Self, Error> {
        Self::of_texts_until(files, catalog, None)
    }

    /// The same, but gives up with an error once `deadline` has passed.
    pub fn of_texts_until(
        files: impl IntoIterator<Item = (String, String)>,
        catalog: &Catalog,
        deadline: Option<Instant>,
    ) -> Result<Self, Error> {
        let files: BTreeMap<String, String> = files.into_iter().collect();
        let empty = Self::empty(PathBuf::new(), files.keys().cloned().collect(), String::new());
        empty.read_until(Origin::memory(files), catalog, deadline)
    }

    /// The same paths at a revision of their git repository. Needs `git`.
    pub fn at_revision(&self, revision: &str, catalog: &Catalog) -> Result<Self, Error> {
        self.read(Origin::revision(&self.root, revision)?, catalog)
    }

    fn empty(root: PathBuf, given: Vec<String>, shown: String) -> Self {
        Self { root, given, shown, clusters: Vec::new(), unread: Vec::new(), unused: Vec::new() }
    }

    /// The files of the same paths from `origin`.
    pub(crate) fn files_in(&self, origin: Origin, scope: Scope, deadline: Option<Instant>) -> Result<Files, Error> {
        Files::new(origin, &self.given, scope, Budget::new(deadline))
    }

    /// A read that was given up has seen only a part, and a part must not pass for the whole.
    pub(crate) fn survey(&self, files: &Files, catalog: &Catalog) -> Result<Survey, Error> {
        let survey = survey(files, catalog, &self.given, &self.shown);
        match files.budget.stop() {
            None => survey,
            Some(Stop::PastDeadline) => Err(Error::new("the files", "reading them takes too long")),
            Some(Stop::Exhausted(place)) => Err(Error::new(
                Location::new(place, &self.shown),
                "this expands to far more than the files hold, which is past the limit of one read; \
                 if it has nothing to do with Cluster API, add it to `exclude` in capisce.yaml",
            )),
        }
    }

    /// The same paths from `origin`.
    pub(crate) fn read(&self, origin: Origin, catalog: &Catalog) -> Result<Self, Error> {
        self.read_until(origin, catalog, None)
    }

    fn read_until(&self, origin: Origin, catalog: &Catalog, deadline: Option<Instant>) -> Result<Self, Error> {
        let files = self.files_in(origin, Scope::ClusterApi, deadline)?;
        let Survey { grouping, commented, .. } = self.survey(&files, catalog)?;
        let (mut all, mut gaps) =
            (Self::empty(self.root.clone(), self.given.clone(), self.shown.clone()), grouping.rest.gaps);
        all.clusters.extend(
            grouping.clusters.into_iter().map(|it| ManagementCluster::new(it, &self.shown, catalog, &mut gaps)),
        );
        gaps.retain(|it| !commented.contains(&(it.place.path().to_owned(), it.place.line())));
        all.unread.extend(gaps.into_iter().map(|it| Unread {
            location: Location::new(&it.place, &self.shown),
            reason: it.reason,
            is_mistake: it.is_mistake,
        }));
        all.unused.extend(grouping.unused.iter().map(|(place, why)| Unread {
            location: Location::new(place, &self.shown),
            reason: (*why).to_owned(),
            is_mistake: false,
        }));
        for list in [&mut all.unread, &mut all.unused] {
            list.sort();
            list.dedup();
        }
        Ok(all)
    }

    /// The folder from which the paths of its [locations](Location) start.
    pub fn folder(&self) -> PathBuf {
        self.root.join(&self.shown)
    }

    /// The path of a location from the root of the git repository, as a code host wants it.
    pub fn path_from_root(&self, location: &Location) -> String {
        let up = location.file.split('/').take_while(|&it| it == "..").count();
        paths::join(paths::ancestors(&self.shown).nth(up).unwrap_or_default(), &location.file[3 * up..])
    }

    /// The management clusters, sorted by name.
    pub fn clusters(&self) -> &[ManagementCluster] {
        &self.clusters
    }

    /// The cluster that was `cluster` of `later` at this revision. It may have had another name.
    pub fn counterpart(&self, later: &Self, cluster: &ManagementCluster) -> Option<&ManagementCluster> {
        self.cluster(cluster.name()).or_else(|| {
            // Only where one name has gone and one has come is it clear which is which.
            let mut gone = self.clusters.iter().filter(|it| later.cluster(it.name()).is_none());
            let mut come = later.clusters.iter().filter(|it| self.cluster(it.name()).is_none());
            let is_renamed = self.clusters.len() == later.clusters.len() && come.nth(1).is_none();
            is_renamed.then(|| gone.next()).flatten()
        })
    }

    pub(crate) fn cluster(&self, name: &str) -> Option<&ManagementCluster> {
        let position = self.clusters.binary_search_by(|cluster| cluster.name().cmp(name)).ok()?;
        self.clusters.get(position)
    }

    /// What looks like Cluster API and could not be read. Any answer may be incomplete by that much.
    pub fn unread(&self) -> &[Unread] {
        &self.unread
    }

    /// What was passed over because nothing applies it.
    pub fn unused(&self) -> &[Unread] {
        &self.unused
    }
}
