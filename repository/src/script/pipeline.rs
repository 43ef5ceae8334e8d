//! The scripts within YAML: workflows, Taskfiles and the like, which all keep variables beside their commands.

use std::rc::Rc;

use capisce_manifests::template::{Templates, open_ended};
use capisce_manifests::{Budget, Node, Traced};

use super::environment::{Environment, names_in};
use super::shell;
use super::tools::Installations;
use crate::placeholders::placeholders;

const VARIABLE_KEYS: [&str; 4] = ["vars", "variables", "env", "environment"];
const SCRIPT_KEYS: [&str; 7] = ["run", "cmd", "cmds", "script", "before_script", "command", "shell"];

/// Reads the scripts in and below `node`. A variable in `overrides` keeps that value, whatever `node` sets it to.
pub(super) fn read(node: &Node, outer: &Rc<Environment>, overrides: &Environment, installations: &mut Installations) {
    let budget = &installations.files.budget;
    let mut own = Environment::within(outer);
    for (name, value) in VARIABLE_KEYS.iter().flat_map(|key| node.get(key).entries()) {
        let value = match value.text() {
            Some(text) => fill(text, &own, Some(name), budget),
            // A map is a command whose output is the value.
            None => Traced::unknown(&name.place()),
        };
        own.set(name, overrides.get(name).cloned().unwrap_or(value));
    }
    let environment = Rc::new(own);
    for (key, value) in node.entries() {
        let key: &str = key;
        if VARIABLE_KEYS.contains(&key) {
            continue;
        }
        // Ansible writes `shell` as `ansible.builtin.shell` too.
        let short_key = key.rsplit('.').next().unwrap_or(key);
        if SCRIPT_KEYS.contains(&short_key) {
            let mut script = Traced::default();
            for line in value.items().iter().filter_map(Node::text) {
                script.push(&fill(line, &environment, None, budget));
                script.push(&"\n".into());
            }
            shell::read(&script, Environment::within(&environment), installations);
        }
        for inner in value.items().iter().filter(|item| item.is_map()) {
            read(inner, &environment, overrides, installations);
        }
    }
}

/// `text` with a workflow's `${{ env.NAME }}` and a Taskfile's `{{.NAME}}` filled in.
///
/// If `text` is the value of a variable, `defined_name` is its name. That name within the text is what the caller may
/// set, and is taken to be unset.
fn fill(text: &Traced, environment: &Environment, defined_name: Option<&Traced>, budget: &Budget) -> Traced {
    let mut replacements = Vec::new();
    for range in placeholders(text) {
        let expression = text.slice(range.clone());
        let site = expression.place();
        let with_value = |name| Some((name, budget.copy(environment.get(name)?, &site)));
        let inputs: Vec<(&str, Traced)> = names_in(&expression).filter_map(with_value).collect();

        let is_of_workflow = text[..range.start].ends_with('$');
        let value = if is_of_workflow {
            workflow_variable(&expression, environment).map(|value| budget.copy(value, &site))
        } else {
            let unset_name = defined_name.filter(|name| environment.get(name).is_none());
            render_task_template(&expression, &inputs, unset_name, budget)
        };
        let value = match value {
            // A path to clusterctl is of use even if its folder is unknown.
            Some(value) if value.known().is_some() || value.contains("clusterctl") => value,
            _ => unknown_value(&expression, &inputs),
        };
        let start = if is_of_workflow { range.start - "$".len() } else { range.start };
        replacements.push((start..range.end, value));
    }
    text.spliced(replacements)
}

fn workflow_variable<'e>(expression: &str, environment: &'e Environment) -> Option<&'e Traced> {
    let name = expression.trim_matches(['{', '}', ' ']).strip_prefix("env.")?;
    environment.get(name)
}

fn render_task_template(
    expression: &Traced,
    inputs: &[(&str, Traced)],
    unset_name: Option<&Traced>,
    budget: &Budget,
) -> Option<Traced> {
    let set = inputs.iter().map(|(name, value)| (Traced::from(*name), value.clone().into()));
    let unset = unset_name.map(|name| (name.clone(), Node::Null));
    Templates::new(budget).render(expression, &open_ended(set.chain(unset))).ok()
}

/// Stands for an expression that cannot be worked out, and changes with the variables that it names.
fn unknown_value(expression: &Traced, inputs: &[(&str, Traced)]) -> Traced {
    let label = expression.replace(|c: char| !c.is_alphanumeric(), "_");
    let known_inputs = inputs.iter().map(|(_, value)| value).filter(|value| value.known().is_some());
    Traced::unknown_from(&label, known_inputs, &expression.place())
}
