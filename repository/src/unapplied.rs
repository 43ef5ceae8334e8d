//! Finds a ConfigMap, a Secret or a source of Flux that a cluster refers to and does not apply itself.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use capisce_manifests::{Node, paths};

use crate::files::{Files, Mark};
use crate::found::Found;

/// How far to look.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    /// Beside, below or above what refers to it. Anything further may be another cluster's.
    Near,
    /// Also anywhere, if there is just one.
    Anywhere,
}

/// What a reference names an object by.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct KindAndName {
    kind: String,
    name: String,
}

impl KindAndName {
    pub(crate) fn new(kind: &str, name: &str) -> Self {
        Self { kind: kind.to_owned(), name: name.to_owned() }
    }
}

/// A file, ordered so that the files of a folder come right before those below it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FileKey {
    /// With a `/` at its end.
    folder: String,
    path: String,
}

impl FileKey {
    fn of(path: &str) -> Self {
        Self { folder: paths::join(paths::folder(path), ""), path: path.to_owned() }
    }
}

/// The objects of one kind and name in each file.
type ObjectsByFile = BTreeMap<FileKey, Vec<Node>>;

/// An object, and the path of its file.
pub(crate) struct ObjectInFile {
    pub(crate) path: String,
    pub(crate) node: Node,
}

/// An index of the repository's ConfigMaps, Secrets and sources, which reads a file only when it is asked for an object
/// that may be in it.
#[derive(Default)]
pub(crate) struct Unapplied(RefCell<Index>);

#[derive(Default)]
struct Index {
    /// How many of the repository's files have been sorted into the two lists of unread ones.
    files_seen: usize,
    /// The files that may have a ConfigMap or a Secret of each name.
    unread_settings: HashMap<String, Vec<String>>,
    /// The files that may have a source of Flux.
    unread_sources: Vec<String>,
    objects: HashMap<KindAndName, ObjectsByFile>,
}

impl Unapplied {
    /// The only object that the file at `from` can mean.
    pub(crate) fn find(&self, files: &Files, wanted: &KindAndName, from: &str, reach: Reach) -> Option<ObjectInFile> {
        let mut index = self.0.borrow_mut();
        index.sort_new_files(files);
        index.read_files_for(files, wanted);
        let candidates = index.objects.get(wanted)?;
        if reach == Reach::Anywhere
            && let Some(only) = only_one(candidates.iter())
        {
            return Some(only);
        }
        nearest(candidates, from)
    }
}

impl Index {
    fn sort_new_files(&mut self, files: &Files) {
        for entry in files.entries_after(self.files_seen) {
            self.files_seen += 1;
            for name in &entry.settings {
                self.unread_settings.entry(name.clone()).or_default().push(entry.path.clone());
            }
            if entry.marks.has(Mark::FluxHelm) && entry.marks.has(Mark::Name) {
                self.unread_sources.push(entry.path.clone());
            }
        }
    }

    fn read_files_for(&mut self, files: &Files, wanted: &KindAndName) {
        let unread_paths = if ["ConfigMap", "Secret"].contains(&wanted.kind.as_str()) {
            self.unread_settings.remove(&wanted.name).unwrap_or_default()
        } else {
            std::mem::take(&mut self.unread_sources)
        };
        for path in unread_paths {
            let is_read = self.objects.get(wanted).is_some_and(|by_file| by_file.contains_key(&FileKey::of(&path)));
            if !is_read {
                self.read_file(files, &path);
            }
        }
    }

    fn read_file(&mut self, files: &Files, path: &str) {
        let mut found = Found::default();
        found.add_manifest(files, path);
        let mut in_file: HashMap<KindAndName, Vec<Node>> = HashMap::new();
        for object in found.objects {
            let (_, kind) = object.kind();
            in_file.entry(KindAndName::new(kind, object.name())).or_default().push(object.node);
        }
        for (key, nodes) in in_file {
            self.objects.entry(key).or_default().insert(FileKey::of(path), nodes);
        }
    }
}

/// The object in `files`, if they have exactly one.
fn only_one<'c>(files: impl Iterator<Item = (&'c FileKey, &'c Vec<Node>)>) -> Option<ObjectInFile> {
    let mut objects = files.flat_map(|(file, nodes)| nodes.iter().map(move |node| (file, node)));
    let (file, node) = objects.next()?;
    objects.next().is_none().then(|| ObjectInFile { path: file.path.clone(), node: node.clone() })
}

/// The search goes up from the file at `from`, and ends at the first folder with any candidate in or below it.
fn nearest(candidates: &ObjectsByFile, from: &str) -> Option<ObjectInFile> {
    if let Some(same_file) = candidates.get_key_value(&FileKey::of(from)) {
        return only_one(std::iter::once(same_file));
    }
    let own_folder = paths::folder(from);
    for ancestor in paths::ancestors(own_folder) {
        let prefix = paths::join(ancestor, "");
        let onwards = candidates.range(FileKey { folder: prefix.clone(), path: String::new() }..);
        let mut within = onwards.take_while(|(file, _)| file.folder.starts_with(&prefix)).peekable();
        if within.peek().is_some() {
            // Of a folder further up, only its own files count. Those below it may be another cluster's.
            let includes_subfolders = ancestor == own_folder;
            return only_one(within.take_while(|(file, _)| includes_subfolders || file.folder == prefix));
        }
    }
    None
}
