//! The variables that something else may set before a script reads them. Their written values cannot be relied on.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::expand::Environment;
use super::make::is_makefile;
use crate::files::{Files, pattern};
use crate::node::Node;
use crate::paths;
use crate::traced::Traced;

static ASSIGNED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b([A-Z][A-Z0-9_]+)(?: *[:?]?=|: )"));
static FOR_LATER_STEPS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(\w+)=[^>\n]*>> *\W{0,3}GITHUB_ENV"));

fn unknown(name: &Traced) -> (String, Traced) {
    (name.to_string(), name.doubted(&name.place()))
}

fn captured(text: &Traced, pattern: &Regex) -> Vec<(String, Traced)> {
    pattern.captures_iter(text).filter_map(|it| Some(unknown(&text.slice(it.get(1)?.range())))).collect()
}

/// What the Makefiles, Taskfiles and workflows that run the script at `path` set.
pub(super) fn by_callers(files: &Files, path: &str) -> Environment {
    let may_call =
        |it: &str| is_makefile(it) || paths::name(it).starts_with("Taskfile") || it.contains(".github/workflows/");
    let callers =
        files.below("").into_iter().filter(|it| may_call(&it.path)).filter_map(|it| files.text(&it.path).ok());
    Environment(callers.filter(|it| it.contains(paths::name(path))).flat_map(|it| captured(&it, &ASSIGNED)).collect())
}

/// What a step of a workflow sets for the later ones, and what one task gives to another.
pub(super) fn within_pipeline(text: &Traced, pipeline: &Node) -> Environment {
    let calls = pipeline.descendants().filter(|it| it.entry("task").is_some());
    let given = calls.flat_map(|it| it.get("vars").entries()).map(|(name, _)| unknown(name));
    Environment(given.chain(captured(text, &FOR_LATER_STEPS)).collect())
}
