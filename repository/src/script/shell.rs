//! Goes through a shell script for its variables and commands. Nothing is run.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use capisce_manifests::{Place, Traced};

use super::environment::Environment;
use super::expand::{Expander, assignment};
use super::tools::Installations;
use super::words::{Command, commands};
use crate::files::{Mark, Marks};

/// How deep functions and sourced files may call each other.
const MAX_NESTING: usize = 16;

pub(super) struct Shell<'s, 'i> {
    installations: &'s mut Installations<'i>,
    expander: Expander<'i>,
    functions: HashMap<String, Rc<[Command]>>,
    called: HashSet<String>,
    /// For each open branch or loop, the variables that it has changed, and where.
    branches: Vec<Vec<(String, Place)>>,
    /// The functions and sourced files that are running. One that calls itself is not followed again.
    running: Vec<String>,
}

pub(super) fn read(script: &Traced, environment: Environment, installations: &mut Installations) {
    let expander = Expander { environment, budget: &installations.files.budget };
    let (functions, called, branches, running) = Default::default();
    let mut shell = Shell { installations, expander, functions, called, branches, running };
    shell.run(&commands(script));
    // Such a function is called through a variable, or by a script that sources this one.
    let mut uncalled: Vec<String> = shell.functions.keys().cloned().collect();
    uncalled.sort();
    for name in uncalled {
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
                    let mut depth = 0;
                    let end = rest.iter().position(|it| {
                        depth += i32::from(it.first() == "{") - i32::from(it.first() == "}");
                        depth == 0
                    });
                    let (body, after) = rest.split_at(end.unwrap_or(rest.len()));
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
                    self.simple(command);
                    self.close_branch();
                }
                _ => self.simple(command),
            }
        }
    }

    fn pay_for(&self, command: &Command) -> Option<()> {
        let input = command.input.iter().map(|(text, _)| text);
        command.words.iter().chain(input).try_for_each(|word| self.expander.budget.spend(word.weight(), &word.place()))
    }

    /// After a branch, it is not known whether what it set is set.
    fn close_branch(&mut self) {
        for (name, place) in self.branches.pop().unwrap_or_default() {
            self.expander.environment.value_mut(&name).doubt_in_place(&place);
        }
    }

    fn note_change(&mut self, name: &str, place: Place) {
        if let Some(changed) = self.branches.last_mut() {
            changed.push((name.to_owned(), place));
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

    fn simple(&mut self, command: &Command) {
        let declares = ["export", "readonly", "local", "declare", "typeset"].contains(&command.first());
        let own = if declares {
            command.words.len()
        } else {
            command.words.iter().take_while(|it| assignment(it).is_some()).count()
        };
        let (assignments, words) = command.words.split_at(own);
        // Assignments before a command are for that command alone, and are not seen by its own arguments.
        for (name, written, appends) in assignments.iter().filter(|_| words.is_empty()).filter_map(assignment) {
            let value = self.expander.expand(&written);
            if appends {
                self.append(name, &value, written.starts_with('('));
            } else {
                self.assign(name, value);
            }
        }
        let words: Vec<Traced> = words.iter().flat_map(|word| self.expander.arguments(word)).collect();
        let other_input = self.read_input(command);
        match (words.first().map_or("", |it| it), &words[words.len().min(1)..]) {
            ("." | "source", [file, ..]) => self.source(file),
            ("read" | "getopts", names) => {
                for name in names {
                    self.assign(name, Traced::unknown(&name.place()));
                }
            }
            (name, arguments) if self.functions.contains_key(name) => self.call(name, arguments),
            _ => {
                let kubernetes = self.expander.environment.get("KUBERNETES_VERSION");
                self.installations.run(&words, other_input.as_ref(), kubernetes);
            }
        }
    }

    /// Adds the objects of a here-document. One that has none is returned, if a write is being checked.
    fn read_input(&mut self, command: &Command) -> Option<Traced> {
        let (text, expands) = command.input.as_ref()?;
        let files = self.installations.files;
        let has_objects = Marks::of(text.as_bytes()).has(Mark::Group);
        if !has_objects && !files.reads_everything() {
            return None;
        }
        let text = if *expands { self.expander.expand_text(text) } else { text.clone() };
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
        let Some(path) = self.installations.locate(file).filter(|path| self.may_enter(path)) else { return };
        if let Some(text) = self.installations.found.read(self.installations.files, &path) {
            self.enter(&path, &commands(&text));
        }
    }

    fn call(&mut self, name: &str, arguments: &[Traced]) {
        self.called.insert(name.to_owned());
        let Some(body) = self.functions.get(name).cloned().filter(|_| self.may_enter(name)) else { return };
        let all = Traced::joined(arguments.iter().flat_map(|it| [it.clone(), " ".into()]).collect::<Vec<_>>().iter());
        let given = (1..=9).map(|it| (it.to_string(), arguments.get(it - 1).cloned()));
        let given = given.chain([("@".to_owned(), Some(all).filter(|_| !arguments.is_empty()))]);
        let outer: Vec<_> = given.map(|(name, value)| (self.replace(&name, value), name)).collect();
        self.enter(name, &body);
        for (value, name) in outer {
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
