//! Goes through a shell script for its variables and commands. Nothing is run.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::expand::{Environment, assignment};
use super::tools::Installations;
use super::words::{Command, commands};
use crate::files::{Mark, Marks};
use crate::traced::{Place, Traced};

/// How deep functions and sourced files may call each other.
const MAX_NESTING: usize = 16;
/// Far above any real script. It ends functions that call each other many times over.
const MAX_COMMANDS: usize = 200_000;

pub(super) struct Shell<'s, 'i> {
    installations: &'s mut Installations<'i>,
    environment: Environment,
    functions: HashMap<String, Rc<[Command]>>,
    called: HashSet<String>,
    /// For each open branch or loop, the variables that it has changed, and where.
    branches: Vec<Vec<(String, Place)>>,
    commands_left: usize,
}

pub(super) fn read(script: &Traced, environment: Environment, installations: &mut Installations) {
    let (functions, called, branches) = Default::default();
    let mut shell = Shell { installations, environment, functions, called, branches, commands_left: MAX_COMMANDS };
    shell.run(&commands(script), 0);
    // Such a function is called through a variable, or by a script that sources this one.
    let mut uncalled: Vec<String> = shell.functions.keys().cloned().collect();
    uncalled.sort();
    for name in uncalled {
        if !shell.called.contains(&name) {
            shell.call(&name, &[], 0);
        }
    }
    if shell.commands_left == 0 {
        shell
            .installations
            .found
            .gap(&script.place(), format!("the script has more than the limit of {MAX_COMMANDS} commands"));
    }
}

impl Shell<'_, '_> {
    fn run(&mut self, mut commands: &[Command], nesting: usize) {
        while let ([command, rest @ ..], 1..) = (commands, self.commands_left) {
            (commands, self.commands_left) = (rest, self.commands_left - 1);
            match (command.first(), command.words.get(1)) {
                ("function", Some(name)) => {
                    let mut depth = 0;
                    let end = rest.iter().position(|it| {
                        depth += i32::from(it.first() == "{") - i32::from(it.first() == "}");
                        depth == 0
                    });
                    let (body, after) = rest.split_at(end.unwrap_or(rest.len()));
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
                    self.simple(command, nesting);
                    self.close_branch();
                }
                _ => self.simple(command, nesting),
            }
        }
    }

    /// After a branch, it is not known whether what it set is set.
    fn close_branch(&mut self) {
        for (name, place) in self.branches.pop().unwrap_or_default() {
            self.environment.0.entry(name).and_modify(|value| *value = value.doubted(&place));
        }
    }

    fn assign(&mut self, name: &str, value: Traced) {
        let (place, text) = (value.place(), value.to_string());
        if self.environment.0.insert(name.to_owned(), value).is_none_or(|old| *old != *text)
            && let Some(changed) = self.branches.last_mut()
        {
            changed.push((name.to_owned(), place));
        }
    }

    fn simple(&mut self, command: &Command, nesting: usize) {
        let declares = ["export", "readonly", "local", "declare", "typeset"].contains(&command.first());
        let own = if declares {
            command.words.len()
        } else {
            command.words.iter().take_while(|it| assignment(it).is_some()).count()
        };
        let (assignments, words) = command.words.split_at(own);
        // Assignments before a command are for that command alone, and are not seen by its own arguments.
        for (name, value, appends) in assignments.iter().filter(|_| words.is_empty()).filter_map(assignment) {
            let separator = Traced::from(if value.starts_with('(') { " " } else { "" });
            let old = self.environment.0.get(name).filter(|_| appends).map(|old| Traced::joined([old, &separator]));
            let new = self.environment.expand(&value);
            self.assign(name, Traced::joined(old.iter().chain([&new])));
        }
        let words: Vec<Traced> = words.iter().flat_map(|word| self.environment.arguments(word)).collect();
        if let Some((text, expands)) =
            command.input.as_ref().filter(|(text, _)| Marks::of(text.as_bytes()).has(Mark::Group))
        {
            let text = if *expands { self.environment.expand_text(text) } else { text.clone() };
            self.installations.found.add_documents(self.installations.files, &text);
        }
        match (words.first().map_or("", |it| it), &words[words.len().min(1)..]) {
            ("." | "source", [file, ..]) if nesting < MAX_NESTING => {
                let (files, path) = (self.installations.files, self.installations.locate(file));
                let text = path.and_then(|it| self.installations.found.read(files, &it));
                if let Some(text) = text {
                    self.run(&commands(&text), nesting + 1);
                }
            }
            ("read" | "getopts", names) => {
                for name in names {
                    self.assign(name, Traced::unknown(&name.place()));
                }
            }
            (name, arguments) if self.functions.contains_key(name) => self.call(name, arguments, nesting),
            _ => self.installations.run(&words, self.environment.0.get("KUBERNETES_VERSION")),
        }
    }

    fn call(&mut self, name: &str, arguments: &[Traced], nesting: usize) {
        self.called.insert(name.to_owned());
        let Some(body) = self.functions.get(name).cloned().filter(|_| nesting < MAX_NESTING) else { return };
        let all = Traced::joined(arguments.iter().flat_map(|it| [it.clone(), " ".into()]).collect::<Vec<_>>().iter());
        let given = (1..=9).map(|it| (it.to_string(), arguments.get(it - 1).cloned()));
        let given = given.chain([("@".to_owned(), Some(all).filter(|_| !arguments.is_empty()))]);
        let outer: Vec<_> = given.map(|(name, value)| (name.clone(), self.replace(name, value))).collect();
        self.run(&body, nesting + 1);
        for (name, value) in outer {
            drop(self.replace(name, value));
        }
    }

    fn replace(&mut self, name: String, value: Option<Traced>) -> Option<Traced> {
        match value {
            Some(value) => self.environment.0.insert(name, value),
            None => self.environment.0.remove(&name),
        }
    }
}
