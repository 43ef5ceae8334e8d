//! The things in a repository that are applied by themselves: entry points, overlays, charts, scripts and single files.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use capisce_manifests::kustomize::KUSTOMIZATION_NAMES;
use capisce_manifests::{Place, Traced, paths};
use indexmap::IndexMap;

use crate::config::Config;
use crate::effect::UnitEffects;
use crate::files::{Entry, Mark};
use crate::found::{Found, Object, Strength};
use crate::helm::{Chart, Release, is_helmfile, read_helmfile};
use crate::kustomize::Builder;
use crate::loose::read_loose;
use crate::objects::{Deployed, deploy};
use crate::script::{Callers, is_script, read_script};
use crate::table;
use crate::terraform::{is_read_unasked, read_terraform};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Kustomization,
    Chart,
    /// A manifest, or several with Flux's Kustomizations.
    Manifest,
    /// What some other tool reads: a script, a helmfile, Terraform, values or comments.
    Other,
}

pub(crate) struct Unit {
    /// Its file or folder.
    pub(crate) path: String,
    /// The file that it starts from. A unit that reads this file includes the unit.
    pub(crate) start: String,
    pub(crate) form: Form,
    pub(crate) deployed: Deployed,
}

impl Unit {
    pub(crate) fn declarations(&self) -> impl Iterator<Item = &crate::found::Declaration> {
        self.deployed.clusters.values().flat_map(|it| &it.declarations)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.deployed
            .clusters
            .values()
            .all(|it| it.declarations.is_empty() && it.objects.is_empty() && it.gaps.is_empty())
    }

    /// The version of each provider and where it is written, which is all that a variant can change.
    fn versions(&self) -> Vec<Place> {
        self.declarations().map(crate::found::Declaration::deciding_place).collect()
    }
}

pub(crate) struct Finder<'f> {
    pub(crate) builder: &'f Builder<'f>,
    pub(crate) config: &'f Config,
    pub(crate) callers: Callers,
    pub(crate) units: Vec<Unit>,
    /// Every file that some unit has read.
    pub(crate) read: HashSet<String>,
    /// What is applied by the variants that are no units of their own.
    pub(crate) effects: Vec<UnitEffects>,
}

/// The paths of those of `entries`, which are sorted, that lie below `folder`.
fn within<'e>(entries: &'e [&Entry], folder: &str) -> impl Iterator<Item = &'e str> {
    let prefix = paths::join(folder, "");
    let first = entries.partition_point(|entry| entry.path < prefix);
    entries[first..].iter().map(|entry| entry.path.as_str()).take_while(move |path| path.starts_with(&prefix))
}

impl Finder<'_> {
    /// Adds the units that `entries` hold, but for those that another includes.
    pub(crate) fn find(&mut self, entries: &[Rc<Entry>]) {
        let files = self.builder.files;
        let charts: HashSet<&str> = entries
            .iter()
            .filter(|it| paths::name(&it.path) == "Chart.yaml")
            .map(|it| paths::folder(&it.path))
            .collect();
        let is_in_chart = |path: &str| {
            let is_charts_own = |folder| {
                charts.contains(paths::folder(folder)) && ["templates", "crds", "files"].contains(&paths::name(folder))
            };
            !charts.is_empty() && paths::ancestors(paths::folder(path)).any(is_charts_own)
        };
        let entries: Vec<&Entry> = entries.iter().map(|it| &**it).filter(|it| !is_in_chart(&it.path)).collect();
        self.kustomizations(&entries);
        self.terraform(&entries);
        let may_install = |entry: &Entry| entry.marks.is_ours() || entry.marks.has(Mark::Helm);
        for path in entries.iter().filter(|it| may_install(it) || files.reads_everything()).map(|it| it.path.as_str()) {
            if is_helmfile(path) {
                self.helmfile(path);
            } else if is_script(files, path) {
                self.script(path);
            }
        }
        self.entry_points(&entries);
        for entry in entries.iter().filter(|it| it.marks.has_any(&[Mark::Argo, Mark::FluxHelm])) {
            self.manifest(entry);
        }
        charts.iter().collect::<BTreeSet<_>>().into_iter().for_each(|folder| self.chart(folder, &entries));
        for entry in &entries {
            self.single_file(entry);
        }
        self.drop_included();
    }

    fn add(&mut self, path: &str, start: &str, form: Form, found: Found) {
        let unit = Unit { path: path.to_owned(), start: start.to_owned(), form, deployed: deploy(self.builder, found) };
        self.keep(unit);
    }

    fn keep(&mut self, unit: Unit) {
        let declarations = unit.declarations().count();
        tracing::debug!(path = unit.path, form = ?unit.form, declarations, "read as something that is applied by itself");
        self.read.extend(unit.deployed.files.iter().filter(|it| !self.read.contains(*it)).cloned().collect::<Vec<_>>());
        self.units.push(unit);
    }

    fn is_free(&self, path: &str) -> bool {
        !self.read.contains(path) || self.config.names(path)
    }

    fn kustomizations(&mut self, entries: &[&Entry]) {
        let own = entries.iter().filter(|it| KUSTOMIZATION_NAMES.contains(&paths::name(&it.path)));
        let all: Vec<_> = own.map(|it| (it.path.as_str(), self.builder.parse(&it.path))).collect();
        let mut included = HashSet::new();
        for (path, kustomization) in all.iter().filter_map(|(path, it)| Some((path, it.as_ref()?))) {
            let folders = kustomization.included().filter(|it| !paths::is_manifest(it) && !it.contains("://"));
            included.extend(folders.filter_map(|it| self.builder.files.resolve(paths::folder(path), it).ok()));
        }
        // What is still unread after the outermost ones is in a circle.
        let (inner, outermost): (Vec<_>, Vec<_>) =
            all.iter().partition(|(path, _)| included.contains(paths::folder(path)));
        for (path, kustomization) in outermost.into_iter().chain(inner) {
            let is_other = kustomization
                .as_ref()
                .is_some_and(|it| it.0.str_at("kind") == "Component" || it.0.entry("spec").is_some());
            let folder = paths::folder(path);
            if !is_other && (self.is_free(path) || self.config.names(folder)) {
                let mut found = Found::default();
                self.builder.add_folder(folder, &Place::start_of(path), &mut found);
                self.add(folder, path, Form::Kustomization, found);
            }
        }
    }

    /// The Flux Kustomizations of one folder are one entry point, unless they bring several cores.
    fn entry_points(&mut self, entries: &[&Entry]) {
        let mut by_folder: BTreeMap<&str, Vec<&Entry>> = BTreeMap::new();
        for entry in entries.iter().filter(|it| {
            it.marks.has(Mark::FluxKustomization) && paths::is_manifest(&it.path) && self.is_free(&it.path)
        }) {
            by_folder.entry(paths::folder(&entry.path)).or_default().push(entry);
        }
        for (folder, own) in by_folder {
            let mut found = Found::default();
            for it in &own {
                found.add_manifest(self.builder.files, &it.path);
            }
            let unit = Unit {
                path: folder.to_owned(),
                start: own[0].path.clone(),
                form: Form::Manifest,
                deployed: deploy(self.builder, found),
            };
            let cores = |it: &Found| {
                it.declarations
                    .iter()
                    .filter(|it| it.strength == Strength::Stated && it.id().is_some_and(capisce_resolver::Id::is_core))
                    .count()
            };
            if unit.deployed.clusters.values().all(|it| cores(it) < 2) {
                self.keep(unit);
            } else {
                for it in own {
                    self.manifest(it);
                }
            }
        }
    }

    fn manifest(&mut self, entry: &Entry) {
        let files = self.builder.files;
        let may_declare = entry.marks.is_manifest() || files.is_given(&entry.path);
        if may_declare && files.is_manifest(&entry.path) && self.is_free(&entry.path) {
            let mut found = Found::default();
            found.add_manifest(files, &entry.path);
            if !found.objects.is_empty() || !found.gaps.is_empty() {
                self.add(&entry.path, &entry.path, Form::Manifest, found);
            }
        }
    }

    /// Environments that have the same versions are one unit.
    fn helmfile(&mut self, path: &str) {
        let mut by_versions: IndexMap<Vec<Place>, Unit> = IndexMap::new();
        for (name, found) in read_helmfile(self.builder.files, self.builder.catalog, path) {
            let deployed = deploy(self.builder, found);
            let unit = Unit { path: format!("{path}:{name}"), start: path.to_owned(), form: Form::Other, deployed };
            match by_versions.get_mut(&unit.versions()) {
                Some(same) => {
                    same.deployed.files.extend(unit.deployed.files);
                    same.deployed.effects.extend(unit.deployed.effects);
                }
                None => drop(by_versions.insert(unit.versions(), unit)),
            }
        }
        let mut all: Vec<Unit> = by_versions.into_values().collect();
        if let [only] = &mut all[..] {
            path.clone_into(&mut only.path);
        }
        for unit in all {
            self.keep(unit);
        }
    }

    fn script(&mut self, path: &str) {
        for (position, found) in
            read_script(self.builder.files, self.builder.catalog, &self.callers, path).into_iter().enumerate()
        {
            let line = found.declarations.first().filter(|_| position > 0).map(|it| format!(":{}", it.place.line()));
            self.add(&format!("{path}{}", line.unwrap_or_default()), path, Form::Other, found);
        }
    }

    fn single_file(&mut self, entry: &Entry) {
        let path = entry.path.as_str();
        if entry.link.is_some() && paths::is_manifest(path) {
            let mut found = Found::default();
            found.follow_if_there(self.builder.files, "", &Traced::written(path, Place::start_of(path)));
            return self.add(path, path, Form::Other, found);
        }
        let files = self.builder.files;
        let printed = files.is_given(path).then(|| files.text(path).ok()).flatten();
        if let Some(text) = printed.filter(|text| table::is_table(text) && !text.contains("kind:")) {
            return self.table(path, &text);
        }
        self.manifest(entry);
        let has_words = entry.marks.is_ours() || entry.marks.has_any(&[Mark::ChartKey, Mark::Helm]);
        if !files.is_manifest(path) || !self.is_free(path) || !(has_words || files.is_given(path)) {
            return;
        }
        match read_loose(self.builder.files, self.builder.catalog, path) {
            Some(found) => self.add(path, path, Form::Other, found),
            None if entry.marks.has_any(&[Mark::Clusterctl, Mark::Name, Mark::Helm]) => self.script(path),
            None => {}
        }
    }

    fn table(&mut self, path: &str, text: &Traced) {
        let mut found = Found { files: vec![path.to_owned()], ..Found::default() };
        match table::objects(text) {
            Ok(objects) => found.objects.extend(objects.into_iter().map(Object::from)),
            Err(error) => found.mistake(&error.place, error.cause),
        }
        self.add(path, path, Form::Manifest, found);
    }

    /// A chart with its own values, and with each other file of values that changes a version.
    fn chart(&mut self, folder: &str, entries: &[&Entry]) {
        let (Builder { files, catalog, .. }, start) = (self.builder, paths::join(folder, "Chart.yaml"));
        let chart = Chart::Folder(folder.to_owned());
        if !(self.is_free(&start) || self.config.names(folder)) || !chart.matters(files) {
            return;
        }
        let render = |values: Option<&str>| {
            let (mut found, mut release) = (Found::default(), Release::new(chart.clone(), None));
            release.add_values(values.and_then(|it| found.read_yaml(files, it)).as_ref());
            release.render(files, catalog, &mut found);
            let deployed = deploy(self.builder, found);
            Unit {
                path: values.unwrap_or(folder).to_owned(),
                start: values.unwrap_or(&start).to_owned(),
                form: Form::Chart,
                deployed,
            }
        };
        let is_values = |path: &&str| {
            let inner = paths::relative(path, folder);
            paths::has_extension(path, &["yaml", "yml"])
                && inner.contains("values")
                && inner != "values.yaml"
                && !inner.starts_with("charts/")
        };
        let others = within(entries, folder).filter(is_values).map(|it| render(Some(it))).collect();
        self.keep_variants(render(None), others);
    }

    /// Where two files of values make two clusters of it, the defaults are a base and no cluster.
    fn keep_variants(&mut self, plain: Unit, mut variants: Vec<Unit>) {
        let plain_versions = plain.versions();
        // What the others apply can still change with a version that they share.
        for same in variants.extract_if(.., |it| it.versions() == plain_versions) {
            self.effects.push(UnitEffects { start: same.start, effects: same.deployed.effects });
        }
        let is_base = variants.len() > 1
            || (variants.len() == 1
                && plain
                    .declarations()
                    .all(|it| it.id().is_none() || it.version.as_ref().is_none_or(|it| it.doubt().is_some())));
        for it in &mut variants {
            it.deployed.files.retain(|file| is_base || *file != plain.start);
        }
        variants.into_iter().chain([plain]).for_each(|it| self.keep(it));
    }

    fn terraform(&mut self, entries: &[&Entry]) {
        let Builder { files, catalog, .. } = self.builder;
        let sources = || entries.iter().filter(|it| paths::has_extension(&it.path, &["tf", "tofu"]));
        if !sources().any(|it| it.marks.is_ours()) {
            return;
        }
        let calls_module = |path: &str| files.text(path).is_ok_and(|it| it.contains("module \"") && it.contains("\"."));
        let mut folders = BTreeMap::new();
        for entry in sources().filter(|it| it.marks.is_ours() || calls_module(&it.path)) {
            folders.entry(paths::folder(&entry.path)).or_insert(entry.path.as_str());
        }
        for (folder, start) in folders {
            let read = |chosen: Option<&str>| Unit {
                path: chosen.unwrap_or(folder).to_owned(),
                start: chosen.unwrap_or(start).to_owned(),
                form: Form::Other,
                deployed: deploy(self.builder, read_terraform(files, catalog, folder, chosen)),
            };
            let plain = read(None);
            let is_chosen = |path: &&str| paths::has_extension(path, &["tfvars"]) && !is_read_unasked(path);
            let variants = within(entries, folder)
                .filter(is_chosen)
                .filter(|_| !plain.is_empty())
                .map(|it| read(Some(it)))
                .collect();
            self.keep_variants(plain, variants);
        }
    }

    /// Of two that include each other, as Flux's own folder and its entry point do, the first stays.
    fn drop_included(&mut self) {
        let mut readers: HashMap<&str, BTreeSet<usize>> =
            self.units.iter().map(|it| (it.start.as_str(), BTreeSet::new())).collect();
        for (position, unit) in self.units.iter().enumerate() {
            for file in &unit.deployed.files {
                readers.entry(file).and_modify(|all| all.extend([position]));
            }
        }
        let is_kept = |(position, unit): (usize, &Unit)| {
            let includes_it = |&other: &usize| {
                let start = self.units[other].start.as_str();
                start != unit.start && (other < position || !readers[start].contains(&position))
            };
            self.config.names(&unit.path) || !readers[unit.start.as_str()].iter().any(includes_it)
        };
        let mut kept = self.units.iter().enumerate().map(is_kept).collect::<Vec<_>>().into_iter();
        for unit in self.units.extract_if(.., |_| kept.next() == Some(false)) {
            tracing::debug!(path = unit.path, "not judged by itself, since something else includes it");
        }
    }
}
