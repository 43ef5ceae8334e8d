//! The scripts within YAML: workflows, Taskfiles and the like, which all keep variables beside their commands.

use std::rc::Rc;

use capisce_manifests::template::{Templates, open_ended};
use capisce_manifests::{Budget, Node, Traced};

use super::environment::{Environment, names_in};
use super::shell;
use super::tools::Installations;

const VARIABLES: [&str; 4] = ["vars", "variables", "env", "environment"];
const SCRIPTS: [&str; 7] = ["run", "cmd", "cmds", "script", "before_script", "command", "shell"];

pub(super) fn read(node: &Node, outer: &Rc<Environment>, overrides: &Environment, installations: &mut Installations) {
    let budget = &installations.files.budget;
    let mut own = Environment::within(outer);
    for (name, value) in VARIABLES.iter().flat_map(|key| node.get(key).entries()) {
        // A map is a command whose output is the value.
        let value =
            value.text().map_or_else(|| Traced::unknown(&name.place()), |it| fill(it, &own, Some(name), budget));
        own.set(name, overrides.get(name).cloned().unwrap_or(value));
    }
    let environment = Rc::new(own);
    for (key, value) in node.entries().iter().filter(|(key, _)| !VARIABLES.contains(&&***key)) {
        if SCRIPTS.contains(&key.rsplit('.').next().unwrap_or(key)) {
            let mut script = Traced::default();
            for line in value.items().iter().filter_map(Node::text) {
                script.push(&fill(line, &environment, None, budget));
                script.push(&"\n".into());
            }
            shell::read(&script, Environment::within(&environment), installations);
        }
        for inner in value.items().iter().filter(|it| it.is_map()) {
            read(inner, &environment, overrides, installations);
        }
    }
}

/// `text` with a workflow's `${{ env.NAME }}` and a Taskfile's `{{.NAME}}` filled in. In the value of `own`, that
/// variable itself is what the caller may set, and is taken to be unset.
fn fill(text: &Traced, environment: &Environment, own: Option<&Traced>, budget: &Budget) -> Traced {
    let (mut replacements, mut done) = (Vec::new(), 0);
    while let Some(start) = text[done..].find("{{").map(|at| done + at) {
        let Some(length) = text[start..].find("}}") else { break };
        done = start + length + 2;
        let (expression, is_workflow) = (text.slice(start..done), text[..start].ends_with('$'));
        let site = expression.place();
        let with_value = |name| Some((name, budget.copy(environment.get(name)?, &site)));
        let inputs: Vec<(&str, Traced)> = names_in(&expression).filter_map(with_value).collect();
        let value = if is_workflow {
            let name = expression.trim_matches(['{', '}', ' ']).strip_prefix("env.");
            name.and_then(|name| environment.get(name)).map(|value| budget.copy(value, &site))
        } else {
            let known = inputs.iter().map(|(name, value)| (Traced::from(*name), value.clone().into()));
            let unset = own.filter(|name| environment.get(name).is_none()).map(|name| (name.clone(), Node::Null));
            Templates::new(budget).render(&expression, &open_ended(known.chain(unset))).ok()
        };
        let value = value.filter(|it| it.known().is_some() || it.contains("clusterctl")).unwrap_or_else(|| {
            let label = expression.replace(|c: char| !c.is_alphanumeric(), "_");
            let known_inputs = inputs.iter().map(|(_, value)| value).filter(|value| value.known().is_some());
            Traced::unknown_from(&label, known_inputs, &site)
        });
        replacements.push((start - usize::from(is_workflow)..done, value));
    }
    text.spliced(replacements)
}
