//! What the commands of a script install: those of clusterctl, Helm and kubectl.

use capisce_manifests::variables::Variables;
use capisce_manifests::{Node, STEP, Traced, paths};
use capisce_resolver::Catalog;

use super::clusterctl::{Arguments, providers};
use super::effect;
use crate::declaration::{Declaration, Strength, Subject};
use crate::files::Files;
use crate::found::Found;
use crate::helm::{Chart, Release};
use crate::release_url::{ReleaseUrl, is_remote};

/// The commands whose arguments are only words.
const TALKERS: [&str; 12] =
    ["echo", "printf", "log", "info", "warn", "error", "die", "fail", "msg", "say", "command", "which"];
/// The commands that run an argument as a script.
const SHELLS: [&str; 6] = ["sh", "bash", "zsh", "ssh", "eval", "su"];

pub(super) struct Installations<'i> {
    pub(super) files: &'i Files,
    pub(super) catalog: &'i Catalog,
    /// The script.
    pub(super) path: &'i str,
    pub(super) found: Found,
    /// The providers of each management cluster that clusterctl sets up.
    pub(super) clusters: Vec<Vec<Declaration>>,
}

impl Installations<'_> {
    /// The file that `word` names. A script starts such a path at its own folder or the repository's, which are not
    /// known, so the rest is tried from each.
    pub(super) fn locate(&self, word: &Traced) -> Option<String> {
        let mut names: Vec<&str> = word.rsplit('/').take_while(|it| word.part(it).doubt().is_none()).collect();
        names.reverse();
        let (rest, mut folders) = (names.join("/"), paths::ancestors(paths::folder(self.path)));
        folders.find_map(|folder| self.files.resolve(folder, &rest).ok()).filter(|_| !rest.is_empty())
    }

    /// Takes note of a command, whose words are expanded. `kubernetes` is the script's `KUBERNETES_VERSION`.
    pub(super) fn run(&mut self, words: &[Traced], input: Option<&Traced>, kubernetes: Option<&Traced>) {
        let program = |word: &Traced| paths::name(word).trim_matches('_').to_ascii_lowercase();
        let Some(first) = words.first().map(program).filter(|it| !TALKERS.contains(&it.as_str())) else { return };
        if self.files.reads_everything() {
            self.found.effects.extend(effect::of_command(words, input, self.catalog));
        }
        let applies = words.iter().any(|word| ["apply", "create"].contains(&&**word));
        for (at, word) in words.iter().enumerate() {
            let (name, rest) = (program(word), &words[at + 1..]);
            if name.contains(char::is_whitespace) || word.contains("clusterctl init") {
                if SHELLS.contains(&first.as_str()) && word.contains("clusterctl init") {
                    self.found.gap(&word.place(), "a script within a script is not read");
                }
            } else if name.starts_with("clusterctl") {
                return self.clusterctl(&Arguments::new(rest, ""), kubernetes);
            } else if name == "helm" {
                return self.helm(&Arguments::new(rest, "-i"));
            } else if name == "kubectl" && applies {
                let arguments = Arguments::new(rest, "");
                let urls = arguments.values(&["-f", "--filename", "-k"]).filter(|it| is_remote(it));
                return urls.for_each(|url| ReleaseUrl::new(url).declare(self.catalog, &mut self.found));
            }
        }
    }

    fn config(&mut self, arguments: &Arguments) -> Node {
        let Some(written) = arguments.values(&["--config"]).last() else {
            // A script that names the file at all copies it to where clusterctl looks, or has it looked for here.
            let is_named = self.files.text(self.path).is_ok_and(|it| it.contains("clusterctl.yaml"));
            let path = self.locate(&"clusterctl.yaml".into()).filter(|_| is_named);
            return path.and_then(|it| self.found.read_yaml(self.files, &it)).unwrap_or_default();
        };
        let Some(path) = self.locate(written) else {
            self.found.gap(&written.place(), "this configuration of clusterctl is not in the repository");
            return Node::Null;
        };
        self.found.read_yaml(self.files, &path).unwrap_or_default()
    }

    fn clusterctl(&mut self, arguments: &Arguments, kubernetes: Option<&Traced>) {
        let workload = |version: &Traced| Declaration::versioned(Subject::Workload(None), version);
        if arguments.starts_with(&["generate", "cluster"]) {
            self.found
                .declarations
                .extend(arguments.values(&["--kubernetes-version"]).last().or(kubernetes).map(workload));
        } else if arguments.starts_with(&["upgrade", "apply"]) || arguments.starts_with(&["operator", "init"]) {
            self.found
                .gap(&arguments.plain[0].place(), "this command of clusterctl changes providers, and is not read");
        }
        let only_looks = arguments.values(&["--help", "-h", "--list-images"]).next().is_some()
            || arguments.starts_with(&["init", "list-images"]);
        if only_looks || !(arguments.starts_with(&["init"]) || arguments.starts_with(&["generate", "provider"])) {
            return;
        }
        let config = self.config(arguments);
        let mut new = providers(
            arguments,
            &Variables::default().fill(&config, &self.files.budget),
            self.catalog,
            &mut self.found,
        );
        self.found.declarations.extend(config.text_at("KUBERNETES_VERSION").map(workload));
        let earlier: usize = self.clusters.iter().map(Vec::len).sum();
        if self
            .files
            .budget
            .spend(earlier * new.len() + self.clusters.len() * STEP, &arguments.plain[0].place())
            .is_none()
        {
            return;
        }
        // A later `init` adds to the cluster, or sets up its twin for a pivot. Only one that disagrees is another cluster.
        let version = |it: &Declaration| it.version.as_ref().map(|it| it.to_string());
        let disagrees = |old: &Declaration| {
            new.iter().any(|it| {
                it.subject == old.subject
                    && it.strength == Strength::Stated
                    && old.strength == it.strength
                    && version(it) != version(old)
            })
        };
        match self.clusters.iter_mut().find(|cluster| !cluster.iter().any(disagrees)) {
            Some(cluster) => {
                let has_core = cluster.iter().any(|it| it.id().is_some_and(capisce_resolver::Id::is_core));
                new.retain(|it| it.strength == Strength::Stated || !has_core);
                cluster.append(&mut new);
            }
            None => self.clusters.push(new),
        }
    }

    fn helm(&mut self, arguments: &Arguments) {
        let ([_, _, chart, ..] | [_, chart]) = &arguments.plain[..] else { return };
        if !arguments.starts_with(&["install"]) && !arguments.starts_with(&["upgrade"]) {
            return;
        }
        let local = self.locate(chart).filter(|it| self.files.first_of(it, &["Chart.yaml"]).is_some());
        let mut release = Release::new(
            local.map_or_else(|| Chart::Remote(chart.clone()), Chart::Folder),
            arguments.values(&["--version"]).last(),
        );
        let mut found = Found::default();
        // A local chart is read by itself, unless the command gives it values.
        let has_values = arguments.values(&["-f", "--values", "--set", "--set-string"]).next().is_some();
        if matches!(release.chart, Chart::Folder(_)) && !has_values {
            return;
        } else if release.chart.matters(self.files) {
            for written in arguments.values(&["-f", "--values"]) {
                match self.locate(written) {
                    Some(path) => release.add_values(found.read_yaml(self.files, &path).as_ref()),
                    None => found.gap(&written.place(), "this file of values is not in the repository"),
                }
            }
            for setting in arguments.values(&["--set", "--set-string"]).flat_map(|it| it.parts(&[','])) {
                let (path, value) = setting.split_once('=').unwrap_or((&setting, &setting));
                release.set(&setting.part(path), setting.part(value).into());
            }
            if let Some(place) = arguments.plain.iter().skip(3).find_map(Traced::doubt) {
                found.gap(place, "these arguments of Helm cannot be worked out");
            }
        }
        release.render(self.files, self.catalog, &mut found);
        // A local chart may only mention Cluster API, and then what is unknown of its values is of no concern.
        if matches!(release.chart, Chart::Folder(_)) && found.objects.is_empty() && found.declarations.is_empty() {
            found = Found { effects: found.effects, ..Found::default() };
        }
        self.found.extend(found);
    }
}
