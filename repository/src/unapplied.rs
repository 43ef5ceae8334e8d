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

/// The objects of one kind and name, by the folder (with a `/` at its end) and the path of their file. In this order a
/// folder's own files come right before those below it.
type Namesakes = BTreeMap<(String, String), Vec<Node>>;

/// An object, and the path of its file.
type Candidate<'c> = (&'c String, &'c Node);

#[derive(Default)]
pub(crate) struct Unapplied(RefCell<Index>);

#[derive(Default)]
struct Index {
    /// How many of the repository's files have been sorted into `unread`.
    files_seen: usize,
    /// The files that may have a ConfigMap or a Secret of a name, or under `None`, any source.
    unread: HashMap<Option<String>, Vec<String>>,
    by_kind_and_name: HashMap<(String, String), Namesakes>,
}

impl Unapplied {
    /// The only object that the file at `from` can mean, and the path of its file.
    pub(crate) fn find(
        &self,
        files: &Files,
        kind: &str,
        name: &str,
        from: &str,
        reach: Reach,
    ) -> Option<(String, Node)> {
        let mut index = self.0.borrow_mut();
        let key = (kind.to_owned(), name.to_owned());
        index.read_files_for(files, &key);
        let namesakes = index.by_kind_and_name.get(&key)?;
        let anywhere = only_one(namesakes.iter()).filter(|_| reach == Reach::Anywhere);
        let (path, node) = anywhere.or_else(|| nearest(namesakes, from))?;
        Some((path.clone(), node.clone()))
    }
}

impl Index {
    fn read_files_for(&mut self, files: &Files, key: &(String, String)) {
        for entry in files.entries_after(self.files_seen) {
            self.files_seen += 1;
            let has_sources = entry.marks.has(Mark::FluxHelm) && entry.marks.has(Mark::Name);
            let names = entry.settings.iter().cloned().map(Some).chain(has_sources.then_some(None));
            for name in names {
                self.unread.entry(name).or_default().push(entry.path.clone());
            }
        }
        let (kind, name) = key;
        let is_settings = ["ConfigMap", "Secret"].contains(&kind.as_str());
        for path in self.unread.remove(&is_settings.then(|| name.clone())).unwrap_or_default() {
            let is_read = self.by_kind_and_name.get(key).is_some_and(|all| all.contains_key(&position_of(&path)));
            if !is_read {
                self.read_file(files, &path);
            }
        }
    }

    fn read_file(&mut self, files: &Files, path: &str) {
        let mut found = Found::default();
        found.add_manifest(files, path);
        let mut in_file: HashMap<_, Vec<Node>> = HashMap::new();
        for object in found.objects {
            in_file.entry((object.kind().1.to_owned(), object.name().to_owned())).or_default().push(object.node);
        }
        for (key, nodes) in in_file {
            self.by_kind_and_name.entry(key).or_default().insert(position_of(path), nodes);
        }
    }
}

fn position_of(path: &str) -> (String, String) {
    (paths::join(paths::folder(path), ""), path.to_owned())
}

fn only_one<'c>(files: impl Iterator<Item = (&'c (String, String), &'c Vec<Node>)>) -> Option<Candidate<'c>> {
    let mut all = files.flat_map(|((_, path), nodes)| nodes.iter().map(move |node| (path, node)));
    all.next().filter(|_| all.next().is_none())
}

/// The search goes up from the file at `from`, and ends at the first folder with any candidate in or below it.
fn nearest<'c>(namesakes: &'c Namesakes, from: &str) -> Option<Candidate<'c>> {
    if let Some(same_file) = namesakes.get_key_value(&position_of(from)) {
        return only_one(std::iter::once(same_file));
    }
    let own_folder = paths::folder(from);
    for ancestor in paths::ancestors(own_folder) {
        let prefix = paths::join(ancestor, "");
        let onwards = namesakes.range((prefix.clone(), String::new())..);
        let mut within = onwards.take_while(|((folder, _), _)| folder.starts_with(&prefix)).peekable();
        if within.peek().is_some() {
            return only_one(within.take_while(|((folder, _), _)| ancestor == own_folder || *folder == prefix));
        }
    }
    None
}
