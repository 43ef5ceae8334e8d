//! A Go program: its `main` package and those of its module that this imports. Tests, tools and examples are no part of it.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use capisce_manifests::store::Item;
use capisce_resolver::Api;

use super::build_constraint::is_source;
use super::file::File;
use super::function::{Functions, Name, Use};
use super::module::Module;
use crate::tree::store::{Tree, within};

/// Where a provider's program is, by the conventions of kubebuilder and of real providers.
const PLACES: [&str; 5] = ["", "cmd", "cmd/manager", "cmd/controller", "cmd/controller-manager"];

pub(crate) struct Program<'r> {
    tree: Tree<'r>,
    pub module: Module,
    main: PathBuf,
    watches: OnceCell<Vec<Watch>>,
}

pub(crate) struct Source {
    pub path: PathBuf,
    item: Item,
    pub file: Arc<File>,
}

/// A kind that the program watches whatever its settings.
pub(crate) struct Watch {
    /// The path of the package that has its Go type.
    pub import: String,
    pub kind: String,
    pub path: PathBuf,
}

fn package(tree: Tree, folder: &Path) -> Vec<Source> {
    let source = |(path, item): (PathBuf, Item)| {
        let file = tree.parsed(&item, |it| Some(File::parse(&it.content))).filter(|file| file.is_built)?;
        Some(Source { path, item, file })
    };
    tree.files(folder, is_source).into_iter().filter_map(source).collect()
}

impl<'r> Program<'r> {
    /// The program in the folder that is given, or else in one of the usual places in `home`.
    pub(crate) fn find(tree: Tree<'r>, home: &Path, given: Option<&str>) -> Option<Self> {
        let is_named_so =
            |it: &PathBuf| it.to_str().is_some_and(|it| it.ends_with("controller") || it.ends_with("manager"));
        let named = std::iter::once_with(|| tree.folders(&home.join("cmd"))).flatten().filter(is_named_so);
        let given = given.and_then(|it| within(Path::new(""), it));
        let mut places = given.into_iter().chain(PLACES.map(|it| home.join(it))).chain(named);
        let main = places.find(|it| package(tree, it).iter().any(|it| it.file.is_main))?;
        Some(Self { tree, module: Module::of(tree, &main)?, main, watches: OnceCell::new() })
    }

    /// The files of `main`, then those of the packages that it imports, and so on.
    pub(crate) fn levels(&self) -> impl Iterator<Item = Vec<Source>> {
        let (mut folders, mut seen) = (vec![self.main.clone()], BTreeSet::new());
        std::iter::from_fn(move || {
            let level: Vec<Source> = folders.iter().flat_map(|folder| package(self.tree, folder)).collect();
            let imports =
                level.iter().flat_map(|it| &it.file.imports).filter_map(|(_, import)| self.module.folder_of(import));
            folders = imports.filter(|folder| seen.insert(folder.clone())).collect();
            (!level.is_empty()).then_some(level)
        })
    }

    /// The APIs of core in the nearest packages that register any, since those set up the manager. Deeper ones build
    /// schemes of their own, for clients of other clusters or for fakes.
    pub(crate) fn registers(&self) -> Option<Vec<Api>> {
        let registered = |level: Vec<Source>| level.iter().flat_map(|it| it.file.registers.clone()).collect::<Vec<_>>();
        self.levels().map(registered).find(|apis| !apis.is_empty())
    }

    pub(crate) fn functions(&self, source: &Source) -> Option<Arc<Functions>> {
        self.tree.parsed(&source.item, |it| Some(Functions::parse(&it.content)))
    }

    /// The watches on kinds of other modules, in the functions that always run.
    pub(crate) fn watches(&self) -> &[Watch] {
        self.watches.get_or_init(|| Walk::new(self).run())
    }
}

/// A function or a type, after the folder of its package.
type Symbol = (PathBuf, String);

/// Follows the calls that always run, from `main`. The text does not say whose method a call means, so it is taken for
/// that of every type of which such code makes a value.
struct Walk<'p, 'r> {
    program: &'p Program<'r>,
    /// The files of each folder that has been looked at.
    packages: BTreeMap<PathBuf, Vec<(PathBuf, Arc<Functions>)>>,
    /// A folder, a receiver and a name.
    reached: BTreeSet<(PathBuf, Option<String>, String)>,
    unread: Vec<(PathBuf, Option<String>, String)>,
    types: BTreeSet<Symbol>,
    methods: BTreeSet<String>,
}

impl<'p, 'r> Walk<'p, 'r> {
    fn new(program: &'p Program<'r>) -> Self {
        let unread = vec![(program.main.clone(), None, "main".to_owned())];
        Self {
            program,
            packages: BTreeMap::new(),
            reached: BTreeSet::new(),
            unread,
            types: BTreeSet::new(),
            methods: BTreeSet::new(),
        }
    }

    fn symbol(&self, folder: &Path, (import, name): &Name) -> Option<Symbol> {
        let folder = import.as_ref().map_or_else(|| Some(folder.to_owned()), |it| self.program.module.folder_of(it))?;
        Some((folder, name.clone()))
    }

    fn files(&mut self, folder: &Path) -> Vec<(PathBuf, Arc<Functions>)> {
        let program = self.program;
        let parse = |source: Source| Some((source.path.clone(), program.functions(&source)?));
        self.packages
            .entry(folder.to_owned())
            .or_insert_with(|| package(program.tree, folder).into_iter().filter_map(parse).collect())
            .clone()
    }

    /// Queues the methods of the types that have values, where a method of that name is called.
    fn queue_methods(&mut self) {
        for (folder, name) in self.types.clone() {
            for (_, functions) in self.files(&folder) {
                let called = functions
                    .0
                    .iter()
                    .filter(|it| it.receiver.as_ref() == Some(&name) && self.methods.contains(&it.name));
                let called = called.map(|it| (folder.clone(), it.receiver.clone(), it.name.clone()));
                self.unread.extend(called.filter(|it| !self.reached.contains(it)));
            }
        }
    }

    fn run(mut self) -> Vec<Watch> {
        let mut watches = Vec::new();
        while let Some(next) = self.unread.pop() {
            let (folder, receiver, name) = &next;
            let files = if self.reached.insert(next.clone()) { self.files(folder) } else { Vec::new() };
            for (path, functions) in files {
                let own = functions.0.iter().filter(|it| it.receiver == *receiver && it.name == *name);
                for it in own.flat_map(|function| &function.uses) {
                    match it {
                        Use::Call(name) => {
                            self.unread.extend(self.symbol(folder, name).map(|(folder, name)| (folder, None, name)));
                        }
                        Use::Method(name) => drop(self.methods.insert(name.clone())),
                        Use::Value(name) => self.types.extend(self.symbol(folder, name)),
                        Use::Watch((Some(import), kind)) if self.program.module.folder_of(import).is_none() => {
                            watches.push(Watch { import: import.clone(), kind: kind.clone(), path: path.clone() });
                        }
                        Use::Watch(_) | Use::Flag(_) => {}
                    }
                }
            }
            if self.unread.is_empty() {
                self.queue_methods();
            }
        }
        watches.sort_by(|a, b| a.path.cmp(&b.path));
        watches
    }
}
