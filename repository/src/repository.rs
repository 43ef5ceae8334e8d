use std::path::{Path, PathBuf};

use capisce_resolver::Catalog;

use crate::files::{Disk, Edited, Files, Memory, Revision, Store};
use crate::survey::{Survey, survey};
use crate::{Error, Location, ManagementCluster, Unread, paths};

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
    pub fn open(paths: &[impl AsRef<Path>], catalog: &Catalog) -> Result<Self, Error> {
        let real = |path: &Path| {
            path.canonicalize().map_err(|error| Error::new(path.display(), format_args!("cannot be opened: {error}")))
        };
        let real: Vec<PathBuf> = paths.iter().map(|it| real(it.as_ref())).collect::<Result<_, _>>()?;
        let first = real.first().ok_or_else(|| Error::new("the paths", "there are none"))?;
        let shared =
            first.ancestors().find(|it| it.is_dir() && real.iter().all(|path| path.starts_with(it))).unwrap_or(first);
        let root = shared.ancestors().find(|it| it.join(".git").exists()).unwrap_or(shared);
        let inner = |path: &Path| {
            let inner = path
                .strip_prefix(root)
                .ok()
                .and_then(Path::to_str)
                .ok_or_else(|| Error::new(path.display(), "the path is not UTF-8"))?;
            Ok(inner.replace(std::path::MAIN_SEPARATOR, "/"))
        };
        let given = real.iter().map(|it| inner(it)).collect::<Result<_, Error>>()?;
        Self::empty(root.to_owned(), given, inner(shared)?).read(Disk(root.to_owned()), catalog)
    }

    /// Reads files that are in memory, each with its path.
    pub fn of_texts(files: impl IntoIterator<Item = (String, String)>, catalog: &Catalog) -> Result<Self, Error> {
        let files: Vec<_> = files.into_iter().collect();
        Self::empty(PathBuf::new(), files.iter().map(|(path, _)| path.clone()).collect(), String::new())
            .read(Memory(files), catalog)
    }

    /// The same paths at a revision of their git repository. Needs `git`.
    pub fn at_revision(&self, revision: &str, catalog: &Catalog) -> Result<Self, Error> {
        self.read(Revision::open(&self.root, revision)?, catalog)
    }

    /// The same paths with other content in some files.
    pub(crate) fn with_files(&self, files: Vec<(String, String)>, catalog: &Catalog) -> Result<Self, Error> {
        self.read(Edited(Disk(self.root.clone()), Memory(files)), catalog)
    }

    fn empty(root: PathBuf, given: Vec<String>, shown: String) -> Self {
        Self { root, given, shown, clusters: Vec::new(), unread: Vec::new(), unused: Vec::new() }
    }

    fn read(&self, store: impl Store + 'static, catalog: &Catalog) -> Result<Self, Error> {
        let files = Files::new(Box::new(store), &self.given)?;
        let Survey { grouping, commented } = survey(&files, catalog, &self.given, &self.shown)?;
        let (mut all, mut gaps) =
            (Self::empty(self.root.clone(), self.given.clone(), self.shown.clone()), grouping.rest.gaps);
        all.clusters.extend(
            grouping.clusters.into_iter().map(|it| ManagementCluster::new(it, &self.shown, catalog, &mut gaps)),
        );
        gaps.retain(|it| !commented.contains(&(it.place.path().to_owned(), it.place.line())));
        all.unread.extend(
            gaps.into_iter().map(|it| Unread { location: Location::new(&it.place, &self.shown), reason: it.reason }),
        );
        all.unused.extend(
            grouping
                .unused
                .iter()
                .map(|(place, why)| Unread { location: Location::new(place, &self.shown), reason: (*why).to_owned() }),
        );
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
        let lacks = |all: &Self, one: &ManagementCluster| all.clusters().iter().all(|it| it.name() != one.name());
        let gone: Vec<_> = self.clusters().iter().filter(|it| lacks(later, it)).collect();
        let is_renamed = gone.len() == 1 && later.clusters().iter().filter(|it| lacks(self, it)).count() == 1;
        let same_name = self.clusters().iter().find(|it| it.name() == cluster.name());
        same_name.or_else(|| gone.first().copied().filter(|_| is_renamed))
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
