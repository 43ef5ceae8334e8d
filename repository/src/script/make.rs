//! The variables and recipes of a Makefile.

use std::collections::HashMap;

use super::expand::Environment;
use super::shell;
use super::tools::Installations;
use crate::paths;
use crate::substitute::closing;
use crate::traced::Traced;

/// How deep variables may refer to each other, and files include each other.
const MAX_NESTING: usize = 16;
/// How many variables one line may look up, which ends those that double each other.
const MAX_LOOKUPS: usize = 1000;

pub(crate) fn is_makefile(path: &str) -> bool {
    ["Makefile", "makefile", "GNUmakefile"].contains(&paths::name(path)) || paths::has_extension(path, &["mk"])
}

#[derive(Default)]
struct Makefile {
    /// As they are written, since most are expanded only where they are used.
    variables: HashMap<String, Traced>,
    recipes: Vec<Traced>,
}

pub(super) fn read(text: &Traced, installations: &mut Installations) {
    let mut makefile = Makefile::default();
    makefile.parse(text, installations, 0);
    let expanded = |text: &Traced| makefile.expand(text, 0, &mut { MAX_LOOKUPS });
    for recipe in makefile.recipes.iter().map(expanded) {
        if ["clusterctl", "CLUSTERCTL", "helm", "kubectl"].iter().any(|it| recipe.contains(it)) {
            let used = makefile
                .variables
                .iter()
                .filter(|(name, _)| recipe.contains(name.as_str()) || *name == "KUBERNETES_VERSION");
            let environment = Environment(used.map(|(name, value)| (name.clone(), expanded(value))).collect());
            shell::read(
                &recipe.part(recipe.trim_start_matches(['\t', ' ', '@', '-', '+'])),
                environment,
                installations,
            );
        }
    }
}

impl Makefile {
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
                    for written in self.expand(&text.part(rest), 0, &mut { MAX_LOOKUPS }).parts(&[' ']) {
                        let path = installations.locate(&written).filter(|it| !installations.found.files.contains(it));
                        let included = path.and_then(|it| installations.found.read(installations.files, &it));
                        if let Some(it) = included {
                            self.parse(&it, installations, nesting + 1);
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
        let value = match (operator, self.variables.get(name)) {
            ("?", Some(_)) => return,
            ("+", Some(old)) => Traced::joined([old, &" ".into(), &value]),
            (":" | "::", _) => self.expand(&value, 0, &mut { MAX_LOOKUPS }).replaced("$", "$$"),
            _ => value,
        };
        // Which branch is taken, which target is made and what a command prints are all unknown.
        let is_unknown = is_conditional || target_and_name.contains(':') || operator == "!" || value.len() > 1 << 16;
        let unknown = || Traced::from(name).doubted(&line.place());
        self.variables.insert(name.to_owned(), if is_unknown { unknown() } else { value });
    }

    fn expand(&self, text: &Traced, nesting: usize, lookups: &mut usize) -> Traced {
        let (mut replacements, mut done) = (Vec::new(), 0);
        while let Some(start) = text[done..].find('$').map(|at| done + at) {
            let brackets = [*b"()", *b"{}"].into_iter().find(|it| text.as_bytes().get(start + 1) == Some(&it[0]));
            let inner = brackets
                .and_then(|it| closing(&text[start + 2..], it))
                .map(|length| &text[start + 2..start + 2 + length]);
            done = inner.map_or_else(|| text.ceil_char_boundary(start + 2), |it| start + it.len() + 3);
            *lookups = lookups.saturating_sub(1);
            let value = match inner.and_then(|name| self.variables.get(name)) {
                _ if &text[start..done] == "$$" => text.slice(start + 1..done),
                Some(value) if nesting < MAX_NESTING && *lookups > 0 => self.expand(value, nesting + 1, lookups),
                _ => {
                    let name = inner.unwrap_or("unknown").replace(|c: char| !c.is_alphanumeric(), "_");
                    Traced::from(name.as_str()).doubted(&text.slice(start..done).place())
                }
            };
            replacements.push((start..done, value));
        }
        text.spliced(replacements)
    }
}
