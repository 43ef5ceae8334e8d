//! The variables and recipes of a Makefile.

use std::collections::{BTreeSet, HashMap, HashSet};

use capisce_manifests::variables::closing;
use capisce_manifests::{Budget, Traced, paths};

use super::environment::{Environment, names_in};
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
    for written in &makefile.recipes {
        let recipe = makefile.expand(written, &[]);
        let may_install = ["clusterctl", "CLUSTERCTL", "helm", "kubectl"].iter().any(|tool| recipe.contains(tool));
        if may_install || files.reads_everything() {
            let script = recipe.part(recipe.trim_start_matches(['\t', ' ', '@', '-', '+']));
            shell::read(&script, makefile.environment_for(&recipe), installations);
        }
    }
}

impl Makefile<'_> {
    /// The variables that the shell may read while it runs `recipe`. Each is taken to be exported.
    fn environment_for(&self, recipe: &str) -> Environment {
        let names: BTreeSet<&str> = names_in(recipe).chain(["KUBERNETES_VERSION"]).collect();
        let with_value = |name: &str| {
            let written = self.variables.get(name)?;
            Some((name.to_owned(), self.expand(written, &[])))
        };
        names.into_iter().filter_map(with_value).collect()
    }

    fn parse(&mut self, text: &Traced, installations: &mut Installations, nesting: usize) {
        let text = text.replaced("\\\r\n", " ").replaced("\\\n", " ");
        let mut open_conditions = 0_usize;
        let mut is_defining = false;
        for line in text.lines() {
            let words = line.split('#').next().unwrap_or_default().trim();
            let (first, rest) = words.split_once([' ', '\t']).unwrap_or((words, ""));
            match first {
                "endef" => is_defining = false,
                _ if is_defining => {}
                _ if line.starts_with('\t') => self.recipes.push(text.part(line)),
                "define" => is_defining = true,
                "ifeq" | "ifneq" | "ifdef" | "ifndef" => open_conditions += 1,
                "endif" => open_conditions = open_conditions.saturating_sub(1),
                "include" | "-include" | "sinclude" if nesting < MAX_NESTING => {
                    for written in self.expand(&text.part(rest), &[]).parts(&[' ']) {
                        self.include(&written, installations, nesting + 1);
                    }
                }
                _ => self.assign(&text.part(words), open_conditions > 0),
            }
        }
    }

    /// Each file is read once, however often it is included.
    fn include(&mut self, written_path: &Traced, installations: &mut Installations, nesting: usize) {
        let Some(path) = installations.locate(written_path) else { return };
        let is_new = self.included.insert(path.clone());
        if is_new && let Some(text) = installations.found.read(installations.files, &path) {
            self.parse(&text, installations, nesting);
        }
    }

    fn assign(&mut self, line: &Traced, is_conditional: bool) {
        let Some((left, value)) = line.split_once('=') else { return };
        let target_and_name = left.trim_end_matches([':', '?', '+', '!']);
        let operator = &left[target_and_name.len()..];
        let value = line.part(value.trim());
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

    /// `expanding` are the variables whose values `text` is a part of.
    fn expand(&self, text: &Traced, expanding: &[&str]) -> Traced {
        let mut replacements = Vec::new();
        let mut end = 0;
        while let Some(offset) = text[end..].find('$') {
            let start = end + offset;
            let inner = between_brackets(&text[start + 1..]);
            let length = inner.map_or("$X".len(), |inner| "$()".len() + inner.len());
            end = text.ceil_char_boundary(start + length);
            let reference = text.slice(start..end);
            let is_escaped_dollar = &*reference == "$$";
            let value =
                if is_escaped_dollar { reference.slice(1..2) } else { self.value(&reference, inner, expanding) };
            replacements.push((start..end, value));
        }
        text.spliced(replacements)
    }

    /// What `reference` stands for. `inner` is the text between its brackets.
    fn value(&self, reference: &Traced, inner: Option<&str>, expanding: &[&str]) -> Traced {
        let site = reference.place();
        let look_up = |name: &str| {
            if expanding.len() >= MAX_NESTING || expanding.contains(&name) {
                return None;
            }
            let value = self.variables.get(name)?;
            self.budget.spend(value.len(), &site)?;
            let expanded = self.expand(value, &[expanding, &[name]].concat());
            Some(self.budget.copy(&expanded, &site))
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

/// What is between the brackets that `text` starts with. As in make, one that is never closed takes all the rest.
fn between_brackets(text: &str) -> Option<&str> {
    let brackets = match text.as_bytes().first()? {
        b'(' => *b"()",
        b'{' => *b"{}",
        _ => return None,
    };
    let after_opening = &text[1..];
    let length = closing(after_opening, brackets).unwrap_or(after_opening.len());
    Some(&after_opening[..length])
}
