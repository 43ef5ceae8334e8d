//! The variables that something else may set before a script reads them. Their written values cannot be relied on.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use capisce_manifests::{Node, Traced, paths};
use regex_lite::Regex;

use super::environment::Environment;
use super::make::is_makefile;
use crate::files::{Files, pattern};

static ASSIGNED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b([A-Z][A-Z0-9_]+)(?: *[:?]?=|: )"));
static FOR_LATER_STEPS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(\w+)=[^>\n]*>> *\W{0,3}GITHUB_ENV"));

fn unknown(name: &Traced) -> (String, Traced) {
    (name.to_string(), name.doubted(&name.place()))
}

fn captured(text: &Traced, pattern: &Regex) -> Vec<(String, Traced)> {
    pattern.captures_iter(text).filter_map(|it| Some(unknown(&text.slice(it.get(1)?.range())))).collect()
}

/// The Makefiles, Taskfiles and workflows of a repository, which are read when the first script asks for them.
#[derive(Default)]
pub(crate) struct Callers(OnceCell<CallerIndex>);

#[derive(Default)]
struct CallerIndex {
    /// The variables that each caller sets.
    variables: Vec<Vec<(String, Traced)>>,
    /// The callers that mention a file's name.
    by_file_name: HashMap<String, Vec<usize>>,
}

impl Callers {
    /// What those that run the script at `path` set.
    pub(super) fn variables_for(&self, files: &Files, path: &str) -> Environment {
        let index = self.0.get_or_init(|| CallerIndex::of(files));
        let callers = index.by_file_name.get(paths::name(path)).into_iter().flatten();
        let set = callers.flat_map(|&caller| &index.variables[caller]);
        set.take_while(|(name, value)| files.budget.spend(name.len(), &value.place()).is_some()).cloned().collect()
    }
}

impl CallerIndex {
    fn of(files: &Files) -> Self {
        let may_call = |path: &str| {
            is_makefile(path) || paths::name(path).starts_with("Taskfile") || path.contains(".github/workflows/")
        };
        let mut index = Self::default();
        for entry in files.below("").iter().filter(|entry| may_call(&entry.path)) {
            let Ok(text) = files.text(&entry.path) else { continue };
            let words: HashSet<&str> = text.split(|c: char| !c.is_alphanumeric() && !"._-+".contains(c)).collect();
            for word in words {
                index.by_file_name.entry(word.to_owned()).or_default().push(index.variables.len());
            }
            index.variables.push(captured(&text, &ASSIGNED));
        }
        index
    }
}

/// What a step of a workflow sets for the later ones, and what one task gives to another.
pub(super) fn within_pipeline(text: &Traced, pipeline: &Node) -> Environment {
    let calls = pipeline.descendants().filter(|it| it.entry("task").is_some());
    let given = calls.flat_map(|it| it.get("vars").entries()).map(|(name, _)| unknown(name));
    given.chain(captured(text, &FOR_LATER_STEPS)).collect()
}
