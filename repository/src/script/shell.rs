//! Goes through a shell script for its variables and commands. Nothing is run.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use capisce_manifests::{Place, Traced};

use super::environment::Environment;
use super::expand::{Assignment, Expander};
use super::tools::Installations;
use super::words::{Command, HereDocument, commands};
use crate::files::{Mark, Marks};

/// How deep functions and sourced files may call each other.
const MAX_NESTING: usize = 16;

struct ChangedVariable {
    name: String,
    place: Place,
}

struct Shell<'s, 'i> {
    installations: &'s mut Installations<'i>,
    expander: Expander<'i>,
    functions: HashMap<String, Rc<[Command]>>,
    called: HashSet<String>,
    /// For each open branch or loop, the variables that it has changed.
    branches: Vec<Vec<ChangedVariable>>,
    /// The functions and sourced files that are running. One that calls itself is not followed again.
    running: Vec<String>,
}

pub(super) fn read(script: &Traced, environment: Environment, installations: &mut Installations) {
    let expander = Expander { environment, budget: &installations.files.budget };
    let mut shell = Shell {
        installations,
        expander,
        functions: HashMap::new(),
        called: HashSet::new(),
        branches: Vec::new(),
        running: Vec::new(),
    };
    shell.run(&commands(script));
    // A function that was not called may be called through a variable, or by a script that sources this one.
    let mut function_names: Vec<String> = shell.functions.keys().cloned().collect();
    function_names.sort();
    for name in function_names {
        if !shell.called.contains(&name) {
            shell.call(&name, &[]);
        }
    }
}

impl Shell<'_, '_> {
    fn run(&mut self, mut commands: &[Command]) {
        while let [command, rest @ ..] = commands {
            commands = rest;
            if self.pay_for(command).is_none() {
                return;
            }
            match (command.first(), command.words.get(1)) {
                ("function", Some(name)) => {
                    let (body, after) = rest.split_at(function_body_length(rest));
                    if body.iter().try_for_each(|command| self.pay_for(command)).is_none() {
                        return;
                    }
                    self.functions.insert(name.to_string(), body.into());
                    commands = after;
                }
                ("if" | "case" | "while" | "until", _) => self.branches.push(Vec::new()),
                ("for", Some(name)) => {
                    self.branches.push(Vec::new());
                    self.assign(name, Traced::unknown(&name.place()));
                }
                ("elif" | "else" | ";;", _) => {
                    self.close_branch();
                    self.branches.push(Vec::new());
                }
                ("fi" | "esac" | "done", _) => self.close_branch(),
                _ if command.is_conditional => {
                    self.branches.push(Vec::new());
                    self.run_simple_command(command);
                    self.close_branch();
                }
                _ => self.run_simple_command(command),
            }
        }
    }

    fn pay_for(&self, command: &Command) -> Option<()> {
        let input = command.input.iter().map(|document| &document.text);
        command.words.iter().chain(input).try_for_each(|word| self.expander.budget.spend(word.weight(), &word.place()))
    }

    /// Whether a branch was taken is not known, so neither is the value of any variable that it changed.
    fn close_branch(&mut self) {
        for ChangedVariable { name, place } in self.branches.pop().unwrap_or_default() {
            self.expander.environment.value_mut(&name).doubt_in_place(&place);
        }
    }

    fn note_change(&mut self, name: &str, place: Place) {
        if let Some(changed) = self.branches.last_mut() {
            changed.push(ChangedVariable { name: name.to_owned(), place });
        }
    }

    fn assign(&mut self, name: &str, value: Traced) {
        if self.expander.environment.get(name) != Some(&value) {
            self.note_change(name, value.place());
        }
        self.expander.environment.set(name, value);
    }

    fn append(&mut self, name: &str, value: &Traced, is_array: bool) {
        self.note_change(name, value.place());
        let old = self.expander.environment.value_mut(name);
        if is_array && !old.is_empty() {
            old.push(&" ".into());
        }
        old.push(value);
    }

    /// Runs a command that is not a keyword.
    fn run_simple_command(&mut self, command: &Command) {
        let is_declaration = ["export", "readonly", "local", "declare", "typeset"].contains(&command.first());
        // Assignments before a command are for that command alone, and are not seen by its own arguments.
        let leading_assignments = command.words.iter().map_while(Assignment::parse).count();
        let command_words = if is_declaration { &[] } else { &command.words[leading_assignments..] };
        if command_words.is_empty() {
            for assignment in command.words.iter().filter_map(Assignment::parse) {
                self.run_assignment(&assignment);
            }
        }
        let words: Vec<Traced> = command_words.iter().flat_map(|word| self.expander.arguments(word)).collect();
        let input = self.read_input(command);
        let program = words.first().map_or("", |program| program);
        let arguments = words.get(1..).unwrap_or_default();
        match (program, arguments) {
            ("." | "source", [file, ..]) => self.source(file),
            ("read" | "getopts", names) => {
                for name in names {
                    self.assign(name, Traced::unknown(&name.place()));
                }
            }
            _ if self.functions.contains_key(program) => self.call(program, arguments),
            _ => {
                let kubernetes_version = self.expander.environment.get("KUBERNETES_VERSION");
                self.installations.add_command(&words, input.as_ref(), kubernetes_version);
            }
        }
    }

    fn run_assignment(&mut self, assignment: &Assignment) {
        let value = self.expander.expand(&assignment.value);
        if assignment.appends {
            let is_array = assignment.value.starts_with('(');
            self.append(assignment.name, &value, is_array);
        } else {
            self.assign(assignment.name, value);
        }
    }

    /// Adds the objects of a here-document. One that has none is returned, if a write is being checked.
    fn read_input(&mut self, command: &Command) -> Option<Traced> {
        let HereDocument { text, expands_variables } = command.input.as_ref()?;
        let files = self.installations.files;
        let has_objects = Marks::of(text.as_bytes()).has(Mark::Group);
        if !has_objects && !files.reads_everything() {
            return None;
        }
        let text = if *expands_variables { self.expander.expand_text(text) } else { text.clone() };
        if has_objects {
            self.installations.found.add_documents(files, &text);
        }
        (!has_objects).then_some(text)
    }

    fn may_enter(&self, name: &str) -> bool {
        self.running.len() < MAX_NESTING && self.running.iter().all(|running| running != name)
    }

    fn enter(&mut self, name: &str, commands: &[Command]) {
        self.running.push(name.to_owned());
        self.run(commands);
        self.running.pop();
    }

    fn source(&mut self, file: &Traced) {
        let Some(path) = self.installations.locate(file) else { return };
        if self.may_enter(&path)
            && let Some(text) = self.installations.found.read(self.installations.files, &path)
        {
            self.enter(&path, &commands(&text));
        }
    }

    /// Runs a function with `$1` to `$9` and `$@` set to its arguments.
    fn call(&mut self, function: &str, arguments: &[Traced]) {
        self.called.insert(function.to_owned());
        if !self.may_enter(function) {
            return;
        }
        let Some(body) = self.functions.get(function).cloned() else { return };
        let mut callers_values = Vec::new();
        for number in 1..=9 {
            let name = number.to_string();
            let callers_value = self.replace(&name, arguments.get(number - 1).cloned());
            callers_values.push((name, callers_value));
        }
        callers_values.push(("@".to_owned(), self.replace("@", joined_with_spaces(arguments))));
        self.enter(function, &body);
        for (name, value) in callers_values {
            self.replace(&name, value);
        }
    }

    /// Sets or unsets a variable, and returns what it was.
    fn replace(&mut self, name: &str, value: Option<Traced>) -> Option<Traced> {
        let old = self.expander.environment.take(name);
        if let Some(value) = value {
            self.expander.environment.set(name, value);
        }
        old
    }
}

/// How many of `commands`, which follow the name of a function, come before its closing brace.
fn function_body_length(commands: &[Command]) -> usize {
    let mut depth = 0;
    for (position, command) in commands.iter().enumerate() {
        match command.first() {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return position;
        }
    }
    commands.len()
}

/// `None` if there are no words.
fn joined_with_spaces(words: &[Traced]) -> Option<Traced> {
    let space = Traced::from(" ");
    (!words.is_empty()).then(|| Traced::joined(words.iter().flat_map(|word| [word, &space])))
}
