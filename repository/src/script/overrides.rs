//! The variables that something else may set before a script reads them. Their written values cannot be relied on.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use capisce_manifests::{Node, Traced, paths};
use regex::bytes::Regex;

use super::environment::Environment;
use super::make::is_makefile;
use crate::files::{Files, pattern};

static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b([A-Z][A-Z0-9_]+)(?: *[:?]?=|: )"));
static GITHUB_ENV_ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(\w+)=[^>\n]*>> *\W{0,3}GITHUB_ENV"));

fn unknown_variable(name: &Traced) -> (String, Traced) {
    (name.to_string(), name.doubted(&name.place()))
}

/// An unknown value for each variable that `assignment` finds in `text`.
fn assigned_variables(text: &Traced, assignment: &Regex) -> Vec<(String, Traced)> {
    let names = assignment.captures_iter(text.as_bytes()).filter_map(|captures| captures.get(1));
    names.map(|name| unknown_variable(&text.slice(name.range()))).collect()
}

/// The Makefiles, Taskfiles and workflows of a repository, which are read when the first script asks for them.
#[derive(Default)]
pub(crate) struct Callers(OnceCell<CallerIndex>);

#[derive(Default)]
struct CallerIndex {
    callers: Vec<Caller>,
    /// The callers that mention a file's name.
    by_file_name: HashMap<String, Vec<usize>>,
}

struct Caller {
    text: Traced,
    /// What it sets. Most callers run no script that matters, so this is worked out on demand.
    variables: OnceCell<Vec<(String, Traced)>>,
}

impl Callers {
    /// The variables that are set by the callers which mention the script at `path`.
    pub(super) fn variables_for(&self, files: &Files, path: &str) -> Environment {
        let index = self.0.get_or_init(|| CallerIndex::of(files));
        let callers = index.by_file_name.get(paths::name(path)).into_iter().flatten();
        let set = callers
            .map(|&position| &index.callers[position])
            .flat_map(|caller| caller.variables.get_or_init(|| assigned_variables(&caller.text, &ASSIGNMENT)));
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
            let words = text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '.' | '_' | '-' | '+' | '/'));
            // A script is named with a folder or with an extension.
            let file_names: HashSet<&str> = words.filter(|word| word.contains(['.', '/'])).map(paths::name).collect();
            for word in file_names {
                index.by_file_name.entry(word.to_owned()).or_default().push(index.callers.len());
            }
            index.callers.push(Caller { text, variables: OnceCell::new() });
        }
        index
    }
}

/// What a step of a workflow sets for the later ones, and what one task gives to another.
pub(super) fn within_pipeline(text: &Traced, pipeline: &Node) -> Environment {
    let calls = pipeline.descendants().filter(|node| node.entry("task").is_some());
    let given = calls.flat_map(|call| call.get("vars").entries()).map(|(name, _)| unknown_variable(name));
    given.chain(assigned_variables(text, &GITHUB_ENV_ASSIGNMENT)).collect()
}
