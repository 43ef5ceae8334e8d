//! The scripts within YAML: workflows, Taskfiles and the like, which all keep variables beside their commands.

use super::expand::Environment;
use super::shell;
use super::tools::Installations;
use crate::node::Node;
use crate::template::{Templates, open_ended};
use crate::traced::Traced;

const VARIABLES: [&str; 4] = ["vars", "variables", "env", "environment"];
const SCRIPTS: [&str; 7] = ["run", "cmd", "cmds", "script", "before_script", "command", "shell"];

pub(super) fn read(node: &Node, outer: &Environment, overrides: &Environment, installations: &mut Installations) {
    let mut own = None;
    for (name, value) in VARIABLES.iter().flat_map(|key| node.get(key).entries()) {
        let environment = own.get_or_insert_with(|| outer.clone());
        // A map is a command whose output is the value.
        let value = value.text().map_or_else(|| Traced::unknown(&name.place()), |it| fill(it, environment, Some(name)));
        environment.0.insert(name.to_string(), overrides.0.get(&**name).cloned().unwrap_or(value));
    }
    let environment = own.as_ref().unwrap_or(outer);
    for (key, value) in node.entries().iter().filter(|(key, _)| !VARIABLES.contains(&&**key)) {
        let lines = value
            .items()
            .iter()
            .filter_map(Node::text)
            .filter(|_| SCRIPTS.contains(&key.rsplit('.').next().unwrap_or(key)));
        let lines: Vec<Traced> = lines.flat_map(|line| [fill(line, environment, None), "\n".into()]).collect();
        if !lines.is_empty() {
            shell::read(&Traced::joined(&lines), environment.clone(), installations);
        }
        value.items().iter().filter(|it| it.is_map()).for_each(|it| read(it, environment, overrides, installations));
    }
}

/// `text` with a workflow's `${{ env.NAME }}` and a Taskfile's `{{.NAME}}` filled in. In the value of `own`, that
/// variable itself is what the caller may set, and is taken to be unset.
fn fill(text: &Traced, environment: &Environment, own: Option<&Traced>) -> Traced {
    let (mut replacements, mut done) = (Vec::new(), 0);
    while let Some((start, length)) =
        text[done..].find("{{").map(|at| done + at).and_then(|at| Some((at, text[at..].find("}}")? + 2)))
    {
        done = start + length;
        let (expression, is_workflow) = (text.slice(start..done), text[..start].ends_with('$'));
        let value = if is_workflow {
            expression
                .trim_matches(['{', '}', ' '])
                .strip_prefix("env.")
                .and_then(|name| environment.0.get(name))
                .cloned()
        } else {
            let known = environment.0.iter().map(|(name, value)| (name.as_str().into(), value.clone().into()));
            let unset = own.filter(|it| !environment.0.contains_key(&***it)).map(|it| (it.clone(), Node::Null));
            Templates::default()
                .render(&expression, &open_ended(known.chain(unset)))
                .ok()
                .filter(|it| it.len() < 1 << 16)
        };
        let unknown = || {
            Traced::from(expression.replace(|c: char| !c.is_alphanumeric(), "_").as_str()).doubted(&expression.place())
        };
        replacements.push((
            start - usize::from(is_workflow)..done,
            value.filter(|it| it.known().is_some() || it.contains("clusterctl")).unwrap_or_else(unknown),
        ));
    }
    text.spliced(replacements)
}
