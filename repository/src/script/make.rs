//! The variables and recipes of a Makefile.

use std::collections::{BTreeSet, HashMap, HashSet};

use capisce_manifests::variables::closing;
use capisce_manifests::{Budget, Traced, paths};

use super::environment::names_in;
use super::shell;
use super::tools::Installations;

/// How deep variables may refer to each other, and files include each other.
const MAX_NESTING: usize = 16;

pub(crate) fn is_makefile(path: &str) -> bool {
    ["Makefile", "makefile", "GNUmakefile"].contains(&paths::name(path)) || paths::has_extension(path, &["mk"])
}

struct Makefile<'b> {
    /// As they are written, since most are expanded only where they are used.
    variables: HashMap<String, Traced>,
    recipes: Vec<Traced>,
    included: HashSet<String>,
    budget: &'b Budget,
}

pub(super) fn read(text: &Traced, installations: &mut Installations) {
    let files = installations.files;
    let included = HashSet::from([installations.path.to_owned()]);
    let mut makefile = Makefile { variables: HashMap::new(), recipes: Vec::new(), included, budget: &files.budget };
    makefile.parse(text, installations, 0);
    for recipe in makefile.recipes.iter().map(|recipe| makefile.expand(recipe, &[])) {
        let may_install = ["clusterctl", "CLUSTERCTL", "helm", "kubectl"].iter().any(|tool| recipe.contains(tool));
        if may_install || files.reads_everything() {
            let used: BTreeSet<&str> = names_in(&recipe).chain(["KUBERNETES_VERSION"]).collect();
            let with_value = |name: &str| Some((name.to_owned(), makefile.expand(makefile.variables.get(name)?, &[])));
            let script = recipe.part(recipe.trim_start_matches(['\t', ' ', '@', '-', '+']));
            shell::read(&script, used.into_iter().filter_map(with_value).collect(), installations);
        }
    }
}

impl Makefile<'_> {
    fn parse(&mut self, text: &Traced, installations: &mut Installations, nesting: usize) {
        let text = text.replaced("\\\r\n", " ").replaced("\\\n", " ");
        let (mut conditions, mut is_defining) = (0_usize, false);
        for line in text.lines() {
            let words = line.split('#').next().unwrap_or_default().trim();
            let (first, rest) = words.split_once([' ', '\t']).unwrap_or((words, ""));
            match first {
                "endef" => is_defining = false,
                _ if is_defining => {}
                _ if line.starts_with('\t') => self.recipes.push(text.part(line)),
                "define" => is_defining = true,
                "ifeq" | "ifneq" | "ifdef" | "ifndef" => conditions += 1,
                "endif" => conditions = conditions.saturating_sub(1),
                "include" | "-include" | "sinclude" if nesting < MAX_NESTING => {
                    for written in self.expand(&text.part(rest), &[]).parts(&[' ']) {
                        let path = installations.locate(&written).filter(|path| self.included.insert(path.clone()));
                        let included = path.and_then(|path| installations.found.read(installations.files, &path));
                        if let Some(included) = included {
                            self.parse(&included, installations, nesting + 1);
                        }
                    }
                }
                _ => self.assign(&text.part(words), conditions > 0),
            }
        }
    }

    fn assign(&mut self, line: &Traced, is_conditional: bool) {
        let Some((left, value)) = line.split_once('=') else { return };
        let target_and_name = left.trim_end_matches([':', '?', '+', '!']);
        let (operator, value) = (&left[target_and_name.len()..], line.part(value.trim()));
        let Some(name) = target_and_name.trim().rsplit([' ', '\t', ':']).next() else { return };
        if operator == "?" && self.variables.contains_key(name) {
            return;
        }
        // Which branch is taken, which target is made and what a command prints are all unknown.
        let is_unknown = is_conditional || target_and_name.contains(':') || operator == "!";
        let value = match (operator, self.variables.get_mut(name)) {
            _ if is_unknown => Traced::from(name).doubted(&line.place()),
            ("+", Some(old)) => {
                old.push(&" ".into());
                return old.push(&value);
            }
            (":" | "::", _) => self.expand(&value, &[]).replaced("$", "$$"),
            _ => value,
        };
        self.variables.insert(name.to_owned(), value);
    }

    /// `open` are the variables whose values `text` is a part of.
    fn expand(&self, text: &Traced, open: &[&str]) -> Traced {
        let (mut replacements, mut done) = (Vec::new(), 0);
        while let Some(start) = text[done..].find('$').map(|at| done + at) {
            let brackets = [*b"()", *b"{}"].into_iter().find(|pair| text.as_bytes().get(start + 1) == Some(&pair[0]));
            // As in make, a bracket that is never closed takes the rest of the line.
            let length = brackets.map(|pair| closing(&text[start + 2..], pair).unwrap_or(text.len() - start - 2));
            let inner = length.map(|length| &text[start + 2..start + 2 + length]);
            done = text.ceil_char_boundary(start + length.map_or(2, |length| length + 3));
            let reference = text.slice(start..done);
            let value = if &*reference == "$$" { reference.slice(1..2) } else { self.value(&reference, inner, open) };
            replacements.push((start..done, value));
        }
        text.spliced(replacements)
    }

    /// What `reference` stands for. `inner` is the text between its brackets.
    fn value(&self, reference: &Traced, inner: Option<&str>, open: &[&str]) -> Traced {
        let site = reference.place();
        let look_up = |name: &str| {
            let value = self.variables.get(name).filter(|_| open.len() < MAX_NESTING && !open.contains(&name))?;
            self.budget.spend(value.len(), &site)?;
            Some(self.budget.copy(&self.expand(value, &[open, &[name]].concat()), &site))
        };
        let inner = inner.unwrap_or("unknown");
        look_up(inner).unwrap_or_else(|| {
            // A function such as `$(subst v,,$(VERSION))` is not worked out, but changes with its arguments.
            let arguments = inner.split('$').skip(1).filter_map(|argument| names_in(argument).next());
            let inputs: Vec<Traced> = arguments.filter_map(look_up).collect();
            Traced::unknown_from(&inner.replace(|c: char| !c.is_alphanumeric(), "_"), &inputs, &site)
        })
    }
}
