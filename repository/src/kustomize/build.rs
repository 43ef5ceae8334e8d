//! What kustomize would build from a folder, as far as it matters here.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use capisce_manifests::kustomize::{KUSTOMIZATION_NAMES, Kustomization};
use capisce_manifests::{Place, STEP, Traced, paths, yaml};
use capisce_resolver::Catalog;
use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::generate;
use super::transform::transform;
use crate::files::Files;
use crate::found::{Found, sounds_like_ours};
use crate::release_url::{ReleaseUrl, is_remote};
use crate::unapplied::Unapplied;

/// How many kustomizations may lie within each other.
const MAX_NESTING: usize = 64;

/// Builds each folder once, however many overlays include it.
pub(crate) struct Builder<'b> {
    pub(crate) files: &'b Files,
    pub(crate) catalog: &'b Catalog,
    pub(crate) unapplied: Unapplied,
    built: RefCell<HashMap<String, Rc<Found>>>,
    parsed: RefCell<HashMap<String, Option<Rc<Kustomization>>>>,
    /// The folders that are being built, the outermost first.
    open: RefCell<Vec<String>>,
}

impl<'b> Builder<'b> {
    pub(crate) fn new(files: &'b Files, catalog: &'b Catalog) -> Self {
        Self {
            files,
            catalog,
            unapplied: Unapplied::default(),
            built: RefCell::default(),
            parsed: RefCell::default(),
            open: RefCell::default(),
        }
    }

    pub(crate) fn kustomization_in(&self, folder: &str) -> Option<String> {
        self.files.first_of(folder, &KUSTOMIZATION_NAMES)
    }

    /// The kustomization at `path`. A Flux Kustomization may have the same file name, and is none.
    pub(crate) fn parse(&self, path: &str) -> Option<Rc<Kustomization>> {
        let parse = || {
            yaml::parse_merged(&self.files.text(path).ok()?, &self.files.budget).ok().map(Kustomization).map(Rc::new)
        };
        self.parsed.borrow_mut().entry(path.to_owned()).or_insert_with(parse).clone()
    }

    /// Adds a folder as Flux applies it: by its kustomization, or else with every manifest and kustomization below it.
    pub(crate) fn add_folder(&self, folder: &str, from: &Place, found: &mut Found) {
        if self.kustomization_in(folder).is_some() {
            return self.add_kustomization(folder, from, found);
        }
        let entries = self.files.below(folder);
        if self.files.budget.spend(entries.len() * STEP, from).is_none() {
            return;
        }
        let own = |entry: &&Rc<crate::files::Entry>| KUSTOMIZATION_NAMES.contains(&paths::name(&entry.path));
        let inner: std::collections::HashSet<&str> =
            entries.iter().filter(own).map(|it| paths::folder(&it.path)).collect();
        let ignored = self.source_ignore(folder);
        for entry in &entries {
            if ignored
                .iter()
                .any(|(root, it)| it.matched_path_or_any_parents(paths::relative(&entry.path, root), false).is_ignore())
            {
                found.left_out.push(entry.path.clone());
                continue;
            }
            match paths::ancestors(paths::folder(&entry.path)).filter(|it| inner.contains(it)).last() {
                Some(outermost) if own(&entry) && outermost == paths::folder(&entry.path) => {
                    self.add_kustomization(outermost, from, found);
                }
                None if paths::is_manifest(&entry.path) => found.add_manifest(self.files, &entry.path),
                Some(_) | None => {}
            }
        }
    }

    /// The rules of each `.sourceignore` at or above `folder`, by which Flux leaves files out.
    fn source_ignore<'f>(&self, folder: &'f str) -> Vec<(&'f str, Gitignore)> {
        let rules = |root| {
            let (text, mut rules) =
                (self.files.text(&self.files.first_of(root, &[".sourceignore"])?).ok()?, GitignoreBuilder::new(""));
            text.lines().try_for_each(|line| rules.add_line(None, line).map(drop)).ok()?;
            Some((root, rules.build().ok()?))
        };
        paths::ancestors(folder).filter_map(rules).collect()
    }

    fn add_kustomization(&self, folder: &str, from: &Place, found: &mut Found) {
        let known = self.built.borrow().get(folder).cloned();
        let built = known.unwrap_or_else(|| {
            let mut own = Found::default();
            self.apply(folder, from, &mut own);
            own.files.sort_unstable();
            own.files.dedup();
            let own = Rc::new(own);
            self.built.borrow_mut().insert(folder.to_owned(), Rc::clone(&own));
            own
        });
        if self.files.budget.spend(built.len() * STEP, from).is_some() {
            found.extend((*built).clone());
        }
    }

    /// Applies the kustomization in `folder` to what `found` has already, which is something only for a component.
    pub(crate) fn apply(&self, folder: &str, from: &Place, found: &mut Found) {
        let Some(path) = self.kustomization_in(folder) else { return };
        if self.open.borrow().iter().any(|it| it == folder) {
            return found.gap(from, "the kustomizations include each other in a circle");
        } else if self.open.borrow().len() == MAX_NESTING {
            return found.gap(from, format!("the kustomizations lie more than {MAX_NESTING} deep"));
        } else if self.files.budget.spend(STEP, from).is_none() {
            return;
        }
        found.files.push(path.clone());
        let Some(kustomization) = self.parse(&path) else {
            let is_ours = sounds_like_ours(folder) || self.files.below(folder).iter().any(|it| it.marks.is_ours());
            return is_ours.then(|| found.read_yaml(self.files, &path)).map_or((), drop);
        };
        self.open.borrow_mut().push(folder.to_owned());
        let mut missing = Vec::new();
        for written in kustomization.resources() {
            if is_remote(written) {
                ReleaseUrl::new(written).declare(self.catalog, found);
                continue;
            }
            match found.follow_if_there(self.files, folder, written) {
                Some(path) if self.files.is_folder(&path) => self.add_kustomization(&path, &written.place(), found),
                Some(path) => found.add_manifest(self.files, &path),
                None => missing.push(written),
            }
        }
        generate::settings(&kustomization, folder, self.files, found);
        generate::charts(&kustomization, folder, self.files, self.catalog, found);
        self.apply_components(&kustomization, folder, found);
        transform(&kustomization, folder, self.files, found);
        self.open.borrow_mut().pop();

        // Files with secrets are often left out of a repository, so a missing one matters only beside providers.
        let has_provider = found.objects.iter().any(|it| it.kind().1.ends_with("Provider"));
        let matters = |written: &&Traced| has_provider || sounds_like_ours(written);
        for written in missing
            .into_iter()
            .filter(matters)
            .filter(|it| self.files.resolve(folder, it) == Err(crate::files::MISSING))
        {
            found.follow(self.files, folder, written);
        }
    }

    pub(crate) fn apply_components(&self, kustomization: &Kustomization, folder: &str, found: &mut Found) {
        for written in kustomization.components() {
            if is_remote(written) {
                ReleaseUrl::new(written).declare(self.catalog, found);
            } else if let Some(component) = found.follow_if_there(self.files, folder, written) {
                self.apply(&component, &written.place(), found);
            }
        }
    }
}
