//! Which units make up which management cluster.
//!
//! A unit with core is a cluster. Any other joins the cluster that is nearest to it in the tree, unless they disagree
//! about a provider.

use std::collections::{BTreeSet, HashMap, HashSet};

use capisce_manifests::{Place, Traced, paths};
use capisce_resolver::{Id, Installer, Tool};

use crate::config::Config;
use crate::found::{Declaration, Found, Strength, Subject};
use crate::objects::{Destination, workload};
use crate::units::{Form, Unit};

/// The folders whose children are usually one cluster each.
pub(crate) const OF_CLUSTERS: [&str; 7] = ["clusters", "environments", "envs", "env", "overlays", "sites", "regions"];

/// What one unit puts into one cluster, or all that a cluster has.
#[derive(Clone)]
pub(crate) struct Group {
    /// The path of the unit that it began with.
    path: String,
    /// The folder that holds its providers.
    folder: String,
    pub(crate) name: Option<String>,
    destination: Destination,
    form: Form,
    is_flux: bool,
    pub(crate) found: Found,
    pub(crate) management: Option<Traced>,
}

impl Group {
    fn providers(&self) -> impl Iterator<Item = &Declaration> {
        self.found.declarations.iter().filter(|it| it.id().is_some())
    }

    fn has_providers(&self) -> bool {
        self.providers().next().is_some()
    }

    fn is_scripted(&self) -> bool {
        self.form == Form::Other && self.providers().any(|it| it.installer == Installer::Clusterctl)
    }

    fn is_cluster(&self) -> bool {
        let stands_alone = self.is_flux || self.is_scripted() || self.form == Form::Kustomization;
        self.providers().any(|it| it.id().is_some_and(Id::is_core) && (it.strength == Strength::Stated || stands_alone))
    }

    fn has_workloads(&self) -> bool {
        !self.found.objects.is_empty()
            || self.found.declarations.iter().any(|it| matches!(it.subject, Subject::Workload(_)))
    }

    fn disagrees_with(&self, other: &Self) -> bool {
        let version = |it: &Declaration| it.version.as_ref().and_then(Traced::known).map(str::to_owned);
        let differ = |own: &Declaration, it: &Declaration| {
            own.subject == it.subject && version(own).zip(version(it)).is_some_and(|(own, it)| own != it)
        };
        let is_beside = OF_CLUSTERS.contains(&paths::name(paths::common(&self.path, &other.path)))
            && !paths::is_within(&other.path, &self.folder)
            && !paths::is_within(&self.path, &other.folder);
        is_beside || self.providers().any(|own| other.providers().any(|it| differ(own, it)))
    }

    fn join(&mut self, other: &Self) {
        if other.has_providers() && !self.is_flux {
            self.folder = if self.has_providers() { paths::common(&self.folder, &other.folder) } else { &other.folder }
                .to_owned();
        }
        self.found.extend(other.found.clone());
    }
}

#[derive(Default)]
pub(crate) struct Grouping {
    pub(crate) clusters: Vec<Group>,
    /// What belongs to no cluster.
    pub(crate) rest: Found,
    /// The units that nothing applies, and why.
    pub(crate) unused: Vec<(Place, &'static str)>,
    /// The positions of the clusters that lie within each path.
    by_ancestor: HashMap<String, Vec<usize>>,
    destinations: HashSet<Destination>,
}

fn groups(unit: Unit) -> impl Iterator<Item = Group> {
    let Unit { path, start, form, deployed } = unit;
    let folder = if path == paths::folder(&start) { &path } else { paths::folder(&path) };
    let folder = if deployed.is_flux && paths::name(folder) == "flux-system" { paths::folder(folder) } else { folder }
        .to_owned();
    let is_flux = deployed.is_flux;
    deployed.clusters.into_iter().map(move |(destination, mut found)| {
        // What is applied by hand and still has blanks in it is a template.
        let is_blank = |it: &Traced| it.doubt().is_some() || it.contains(['$', '{', '<']);
        let lacks_version = |it: &Declaration| it.version.as_ref().is_some_and(|it| is_blank(it) || !it.contains('.'));
        let has_blanks = found.objects.iter().any(|it| it.node.text_at("metadata.name").is_none_or(is_blank))
            || workload::declarations(&found.objects).iter().any(lacks_version);
        if has_blanks && !is_flux && (form == Form::Chart || found.declarations.iter().all(|it| it.id().is_none())) {
            found.objects.clear();
        }
        if found.declarations.iter().all(|it| it.id().is_none()) {
            found.declarations.retain(|it| !matches!(it.subject, Subject::Workload(_)) || !lacks_version(it));
        }
        Group {
            path: path.clone(),
            folder: folder.clone(),
            name: None,
            destination,
            form,
            is_flux,
            found,
            management: None,
        }
    })
}

pub(crate) fn group(units: Vec<Unit>, config: &Config, shown: &str) -> Grouping {
    let mut all = Grouping::default();
    let mut parts: Vec<Group> = units.into_iter().flat_map(groups).collect();
    let mut by_path: HashMap<&str, Vec<usize>> = HashMap::new();
    for (position, part) in parts.iter().enumerate().filter(|_| !config.clusters.is_empty()) {
        for path in paths::ancestors(&part.path).chain([part.folder.as_str()]) {
            by_path.entry(path).or_default().push(position);
        }
    }
    let mut is_named = vec![false; parts.len()];
    for named in &config.clusters {
        let own: BTreeSet<usize> =
            named.paths.iter().filter_map(|path| by_path.get(path.as_str())).flatten().copied().collect();
        for &position in &own {
            is_named[position] = true;
        }
        let mut own = own.iter().map(|&position| &parts[position]);
        let Some(mut cluster) = own.next().cloned() else { continue };
        own.for_each(|it| cluster.join(it));
        all.add(Group { name: Some(named.name.to_string()), management: named.management.clone(), ..cluster });
    }
    let mut is_named = is_named.into_iter();
    parts.retain(|_| is_named.next() == Some(false));
    let (clusters, mut parts): (Vec<_>, Vec<_>) = parts.into_iter().partition(Group::is_cluster);
    for cluster in clusters {
        all.add(cluster);
    }
    parts.sort_by_key(|it| (!it.has_providers(), !it.providers().any(|it| it.id().is_some_and(Id::is_core))));
    for part in parts {
        all.place(part);
    }

    let first_name = |it: &Group| it.destination.clone().unwrap_or_else(|| paths::relative(&it.folder, shown));
    let mut uses = HashMap::<String, usize>::new();
    all.clusters.iter().for_each(|it| *uses.entry(it.name.clone().unwrap_or_else(|| first_name(it))).or_default() += 1);
    for cluster in &mut all.clusters {
        let own = paths::relative(&cluster.path, shown);
        let exact = cluster.destination.as_ref().map_or(own.clone(), |it| format!("{own}:{it}"));
        let name = Some(first_name(cluster))
            .filter(|it| uses.get(it) == Some(&1) && (uses.len() == 1 || !cluster.is_scripted()));
        cluster.name.get_or_insert(name.unwrap_or(exact));
        cluster.management = cluster.management.take().or_else(|| config.management.clone());
    }
    all.clusters.sort_by(|one, other| one.name.cmp(&other.name));
    all
}

impl Grouping {
    fn add(&mut self, cluster: Group) {
        for ancestor in paths::ancestors(&cluster.path) {
            self.by_ancestor.entry(ancestor.to_owned()).or_default().push(self.clusters.len());
        }
        self.destinations.insert(cluster.destination.clone());
        self.clusters.push(cluster);
    }

    /// The positions of the clusters that `part` fits, and that are nearest to it in the tree.
    fn nearest(&self, part: &Group, fits: impl Fn(&Group) -> bool) -> Vec<usize> {
        let fitting_within = |ancestor| {
            let within = self.by_ancestor.get(ancestor)?.iter().copied();
            let fitting: Vec<usize> = within.filter(|&position| fits(&self.clusters[position])).collect();
            (!fitting.is_empty()).then_some(fitting)
        };
        let mut chosen = paths::ancestors(&part.path).find_map(fitting_within).unwrap_or_default();
        // Of two that are as near, `a/overlays/prod` goes with `b/overlays/prod`.
        let rank = |&position: &usize| {
            let cluster = &self.clusters[position];
            let is_namesake = paths::name(&cluster.path) == paths::name(&part.path)
                && OF_CLUSTERS.contains(&paths::name(paths::folder(&cluster.path)));
            (is_namesake, !cluster.is_scripted())
        };
        let best = chosen.iter().map(rank).max();
        chosen.retain(|position| Some(rank(position)) == best);
        chosen
    }

    fn place(&mut self, mut part: Group) {
        let has_operator = part.found.declarations.iter().any(|it| it.subject == Subject::Tool(Tool::Operator));
        let is_for = |it: &Group| it.destination == part.destination;
        // A cluster has more than one name, so what is only put on it goes to the nearest one if none has this name.
        let is_anywhere = !part.has_providers()
            && (part.has_workloads() || has_operator)
            && !self.destinations.contains(&part.destination);
        let fits = |it: &Group| (is_anywhere || is_for(it)) && !(part.has_providers() && it.disagrees_with(&part));
        let chosen = self.nearest(&part, fits);

        let is_manifests = part.form != Form::Other && !part.is_flux && (part.has_providers() || part.has_workloads());
        let leaves_it_out =
            |&it: &usize| self.clusters[it].is_flux && !paths::is_within(&part.path, &self.clusters[it].folder);
        let first = part
            .found
            .declarations
            .first()
            .map(Declaration::deciding_place)
            .or_else(|| part.found.objects.first().map(crate::found::Object::place));
        let is_alike = |&it: &usize| {
            let versions = |it: &Group| {
                it.providers()
                    .map(|it| (it.subject.clone(), it.version.as_ref().map(|it| it.to_string())))
                    .collect::<Vec<_>>()
            };
            let (own, first) = (versions(&self.clusters[it]), versions(&self.clusters[chosen[0]]));
            own.iter().all(|it| first.contains(it)) || first.iter().all(|it| own.contains(it))
        };
        match chosen[..] {
            [_, ..] if is_manifests && chosen.iter().all(leaves_it_out) => {
                self.unused.extend(first.map(|it| (it, "no entry point of Flux leads to it")));
            }
            [only] => self.clusters[only].join(&part),
            [] | [_, _, ..] if part.has_providers() => self.add(part),
            [] if part.has_workloads() || has_operator => self.add(part),
            [] => self.rest.gaps.append(&mut part.found.gaps),
            _ if !part.has_workloads() || chosen.iter().all(is_alike) => {
                for &it in &chosen {
                    self.clusters[it].join(&part);
                }
            }
            _ => {
                let reason = "it is not known which management cluster this is on; add its path to one in capisce.yaml";
                if let Some(it) = first {
                    self.rest.gap(&it, reason);
                }
                self.rest.gaps.append(&mut part.found.gaps);
            }
        }
    }
}
