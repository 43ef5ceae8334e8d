//! From the files of a repository to its clusters, and to all that is left over.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use capisce_manifests::{Place, paths, yaml};
use capisce_resolver::Catalog;

use crate::Error;
use crate::comments::read_comments;
use crate::config::Config;
use crate::effect::{Effect, Role, UnitEffects};
use crate::files::{Entry, Files, Mark, is_worth_reading};
use crate::found::{Declaration, Found, Gap, Strength};
use crate::grouping::{Grouping, OF_CLUSTERS, group};
use crate::kustomize::Builder;
use crate::leftovers::leftovers;
use crate::objects::deploy;
use crate::script::Callers;
use crate::units::{Finder, Form, Unit};

/// The words in a folder's name, or at the end of a file's, by which people put things aside.
const RETIRED: [&str; 12] = [
    "old",
    "archive",
    "archived",
    "retired",
    "deprecated",
    "attic",
    "backup",
    "bak",
    "orig",
    "disabled",
    "unused",
    "obsolete",
];

pub(crate) struct Survey {
    pub(crate) grouping: Grouping,
    /// The lines that comments speak of, on which nothing counts as unread.
    pub(crate) commented: HashSet<(String, usize)>,
    pub(crate) effects: Vec<UnitEffects>,
}

fn is_put_aside(path: &str) -> bool {
    let is_retired = |word: &str| RETIRED.iter().any(|it| word.trim_start_matches(['.', '_']).eq_ignore_ascii_case(it));
    let (folder, name) = (paths::folder(path), paths::name(path));
    let is_standby = |it: &str| paths::name(it) == "backup" && OF_CLUSTERS.contains(&paths::name(paths::folder(it)));
    paths::ancestors(folder).any(|it| is_retired(paths::name(it)) && !is_standby(it))
        || name.ends_with('~')
        || name.split(['.', '-', '_']).skip(1).any(is_retired)
}

fn reason_to_pass_over(entry: &Entry, config: &Config, files: &Files) -> Option<&'static str> {
    if entry.path == config.path {
        Some("it is Capisce's own configuration")
    } else if config.excludes(&entry.path) {
        Some("capisce.yaml excludes it")
    } else if !is_worth_reading(&entry.path) && !files.is_given(&entry.path) {
        Some("it is prose, a picture or an archive")
    } else {
        None
    }
}

/// `given` are the paths to look at, and `shown` is the folder that they share.
pub(crate) fn survey(files: &Files, catalog: &Catalog, given: &[String], shown: &str) -> Result<Survey, Error> {
    let mut entries: Vec<Rc<Entry>> =
        given.iter().flat_map(|path| files.entry(path).map_or_else(|| files.below(path), |it| vec![it])).collect();
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    entries.dedup_by(|one, other| one.path == other.path);
    let config = Config::read(files, shown)?;
    entries.retain(|entry| {
        let reason = reason_to_pass_over(entry, &config, files);
        reason.inspect(|reason| tracing::debug!(path = entry.path, "passed over: {reason}")).is_none()
    });
    let given_paths: HashSet<&str> = given.iter().map(String::as_str).collect();
    let is_asked_for = |path: &str| given_paths.contains(path) || paths::ancestors(path).any(|it| config.names(it));
    let (aside, entries): (Vec<_>, Vec<_>) = entries
        .into_iter()
        .partition(|it| is_put_aside(it.path.strip_prefix(shown).unwrap_or(&it.path)) && !is_asked_for(&it.path));

    let builder = Builder::new(files, catalog);
    let mut finder = Finder {
        builder: &builder,
        config: &config,
        callers: Callers::default(),
        units: Vec::new(),
        read: HashSet::new(),
        effects: Vec::new(),
    };
    finder.find(&entries);
    let Finder { mut units, read, mut effects, .. } = finder;
    for unit in &mut units {
        effects.push(UnitEffects { start: unit.start.clone(), effects: std::mem::take(&mut unit.deployed.effects) });
    }
    effects.extend(files.edited().into_iter().filter_map(|path| documents_of(files, path)));
    let understood: HashSet<String> =
        units.iter().filter(|it| !it.is_empty()).flat_map(|it| it.deployed.files.iter().cloned()).collect();
    let mut unused: Vec<(Place, &str)> =
        Vec::from_iter(config.is_request.then(|| (Place::start_of(&config.path), "it is a request, for -f")));
    let declares = |it: &&Rc<Entry>| it.marks.has_any(&[Mark::ProviderKind, Mark::Group]) && !read.contains(&it.path);
    unused.extend(
        aside.iter().filter(declares).map(|it| (Place::start_of(&it.path), "its name says that it is put aside")),
    );
    let left_out: HashSet<String> = units.iter().flat_map(|it| it.deployed.left_out.iter().cloned()).collect();
    let is_left_out =
        |it: &mut Unit| it.form == Form::Manifest && left_out.contains(&it.start) && !is_asked_for(&it.path);
    let why = "its folder is synced without it";
    unused.extend(units.extract_if(.., is_left_out).map(|it| (Place::start_of(&it.start), why)));
    drop_unlisted(&mut units, &builder, &is_asked_for, &mut unused);

    let (mut rest, mut commented, mut readers) =
        (Found::default(), HashSet::new(), HashMap::<String, Vec<usize>>::new());
    if entries.iter().any(|it| it.marks.has_any(&[Mark::Comment, Mark::Renovate])) {
        for (position, unit) in units.iter().enumerate().filter(|(_, it)| it.declarations().any(|it| it.id().is_some()))
        {
            unit.deployed.files.iter().for_each(|file| readers.entry(file.clone()).or_default().push(position));
        }
    }
    let unused_paths: HashSet<String> = unused.iter().map(|(place, _)| place.path().to_owned()).collect();
    let mut marked = HashSet::new();
    for entry in &entries {
        if !read.contains(&entry.path) && !entry.marks.is_ours() {
            tracing::debug!(
                path = entry.path,
                "passed over: it does not mention Cluster API, and nothing refers to it"
            );
        }
        let is_faulty =
            matches!(entry.content.get(), Some(Err(_))) && (paths::is_manifest(&entry.path) || entry.marks.is_ours());
        let Some(text) = (entry.marks.is_ours() || is_faulty).then(|| rest.read(files, &entry.path)).flatten() else {
            continue;
        };
        if !understood.contains(&entry.path) {
            rest.gaps.extend(leftovers(&text, catalog));
        }
        if entry.marks.has_any(&[Mark::Comment, Mark::Renovate]) {
            let comments = read_comments(&text, catalog);
            commented.extend(comments.lines.iter().map(|&line| (entry.path.clone(), line)));
            marked.extend(comments.found.declarations.iter().map(|it| it.subject.clone()));
            rest.gaps.extend(comments.found.gaps.iter().cloned());
            match readers.get(&entry.path) {
                Some(readers) => readers.iter().for_each(|&it| fill_in(&mut units[it], &comments.found.declarations)),
                None if unused_paths.contains(&entry.path) => {}
                None => units.push(Unit {
                    path: entry.path.clone(),
                    start: entry.path.clone(),
                    form: Form::Other,
                    deployed: deploy(&builder, comments.found),
                }),
            }
        }
    }
    rest.gaps.retain(|it: &Gap| it.subject.as_ref().is_none_or(|it| !marked.contains(it)));

    units.retain(|it| !it.is_empty());
    let mut grouping = group(units, &config, shown);
    let is_in_view = |path: &String| paths::ancestors(path).any(|it| given_paths.contains(it));
    let names: HashSet<&str> = grouping.clusters.iter().filter_map(|it| it.name.as_deref()).collect();
    let is_lost =
        |named: &&crate::config::NamedCluster| named.paths.iter().all(is_in_view) && !names.contains(&*named.name);
    config
        .clusters
        .iter()
        .filter(is_lost)
        .for_each(|it| rest.gap(&it.name.place(), "the paths of this cluster declare nothing"));
    grouping.rest.extend(rest);
    grouping.unused.append(&mut unused);
    for (place, reason) in &grouping.unused {
        tracing::debug!(path = place.path(), "passed over: {reason}");
    }
    Ok(Survey { grouping, commented, effects })
}

/// An edited file as YAML alone sees it, which shows what an alias or a new line does to parts that no reader knows.
fn documents_of(files: &Files, path: &str) -> Option<UnitEffects> {
    let text = files.text(path).ok().filter(|_| paths::is_manifest(path))?;
    let documents = yaml::documents(&text).filter_map(|it| yaml::parse(&text.part(it), &files.budget).ok());
    let effects = documents.map(|document| Effect::new("this file", document, Role::Carrier)).collect();
    Some(UnitEffects { start: path.to_owned(), effects })
}

/// Within a file that was understood, a comment adds only what the reader could not find.
fn fill_in(unit: &mut Unit, comments: &[Declaration]) {
    for found in unit.deployed.clusters.values_mut().filter(|it| it.declarations.iter().any(|it| it.id().is_some())) {
        for comment in comments {
            let mut own = found.declarations.iter().filter(|it| it.subject == comment.subject).peekable();
            let is_wanted = own.peek().is_some() || comment.strength == Strength::Stated;
            if is_wanted
                && own.all(|it| {
                    it.version.as_ref().map_or(comment.strength == Strength::Stated, |it| it.doubt().is_some())
                })
            {
                found.declarations.push(comment.clone());
            }
        }
    }
}

/// Drops the manifests that lie below a kustomization which does not list them, as commenting one out leaves them.
fn drop_unlisted(
    units: &mut Vec<Unit>,
    builder: &Builder,
    is_asked_for: &impl Fn(&str) -> bool,
    unused: &mut Vec<(Place, &'static str)>,
) {
    let applied: HashSet<&str> = units
        .iter()
        .filter(|it| !it.is_empty() || it.deployed.is_flux)
        .flat_map(|it| &it.deployed.files)
        .map(String::as_str)
        .collect();
    let is_unlisted = |unit: &Unit| {
        let folders = paths::ancestors(paths::folder(&unit.start)).skip(usize::from(unit.form == Form::Kustomization));
        let mut above = folders
            .filter_map(|it| builder.kustomization_in(it))
            .filter(|it| *it != unit.start && !unit.deployed.files.contains(it));
        matches!(unit.form, Form::Manifest | Form::Kustomization)
            && !is_asked_for(&unit.path)
            && above
                .next()
                .is_some_and(|it| paths::folder(&it) == paths::folder(&unit.start) || applied.contains(it.as_str()))
    };
    let unlisted: Vec<bool> = units.iter().map(is_unlisted).collect();
    let has_providers = |unit: &Unit| unit.declarations().any(|it| it.id().is_some());
    // If that would leave nothing, the kustomizations are not how the providers are applied.
    if units.iter().zip(&unlisted).all(|(unit, is_unlisted)| *is_unlisted || !has_providers(unit)) {
        return;
    }
    let mut unlisted = unlisted.into_iter();
    for unit in units.extract_if(.., |_| unlisted.next() == Some(true)).filter(|it| !it.is_empty()) {
        unused.push((Place::start_of(&unit.start), "the kustomization beside or above it does not list it"));
    }
}
