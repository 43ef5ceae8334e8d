//! What words become once their quotes are taken off and their variables are filled in.

use capisce_manifests::{Budget, Place, Traced};

use super::environment::{Environment, names_in};
use super::words::unit_length;

/// How deep quotes and defaults may lie within each other.
const MAX_NESTING: usize = 16;

pub(super) struct Expander<'b> {
    pub(super) environment: Environment,
    pub(super) budget: &'b Budget,
}

fn name_length(text: &str) -> usize {
    text.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(text.len())
}

/// The name and the value of `NAME=value`, and whether it is `+=`.
pub(super) fn assignment(word: &Traced) -> Option<(&str, Traced, bool)> {
    let (name, rest) = word.split_at(name_length(word));
    let value = rest.strip_prefix('=').or_else(|| rest.strip_prefix("+=")).filter(|_| !name.is_empty())?;
    Some((name, word.part(value), rest.starts_with('+')))
}

impl Expander<'_> {
    /// The arguments that `word` becomes.
    pub(super) fn arguments(&mut self, word: &Traced) -> Vec<Traced> {
        let value = self.expand(word);
        let is_split = word.contains("[@]") || word.contains("$@") || !word.contains(['"', '\'']);
        if is_split && (value.is_empty() || value.contains(char::is_whitespace)) {
            value.parts(&[' ', '\t', '\n', '\r'])
        } else {
            vec![value]
        }
    }

    /// `word` without its quotes, and with its variables filled in.
    pub(super) fn expand(&mut self, word: &Traced) -> Traced {
        self.within(word, false, 0)
    }

    /// The same for the text of a here-document, in which quotes are plain characters.
    pub(super) fn expand_text(&mut self, text: &Traced) -> Traced {
        self.within(text, true, 0)
    }

    fn within(&mut self, text: &Traced, is_quoted: bool, nesting: usize) -> Traced {
        let (mut all, mut rest) = (Traced::default(), &**text);
        let special: &[char] = if is_quoted { &['$', '\\', '`'] } else { &['$', '\\', '`', '"', '\'', '('] };
        while let Some(at) = rest.find(special) {
            all.push(&text.part(&rest[..at]));
            rest = &rest[at..];
            let is_plain_variable = rest.starts_with('$') && !rest[1..].starts_with(['(', '{']);
            let length = if is_plain_variable {
                1 + name_length(&rest[1..]).max(usize::from(rest[1..].starts_with(['@', '*'])))
            } else {
                unit_length(rest)
            };
            let (unit, after) = rest.split_at(length);
            let inner = |start: usize| text.part(unit.get(start..unit.len() - 1).unwrap_or_default());
            let site = text.place_of(unit);
            let value = match unit.as_bytes() {
                _ if nesting == MAX_NESTING => None,
                [b'\\', b'\n' | b'\r'] => Some(Traced::default()),
                [b'\\', escaped, ..] if !is_quoted || b"$\"\\`".contains(escaped) => Some(text.part(&unit[1..])),
                [b'\\', ..] | [b'$'] => Some(text.part(unit)),
                [b'\'', ..] => Some(inner(1)),
                [b'"', ..] => Some(self.within(&inner(1), true, nesting + 1)),
                [b'(', ..] if !unit.contains('#') => Some(self.within(&inner(1), false, nesting + 1)),
                [b'$', b'{', ..] => self.parameter(&inner(2), &site, nesting),
                _ if is_plain_variable => self.value(&unit[1..], &site),
                _ => None,
            };
            all.push(&value.unwrap_or_else(|| self.unknown(unit, &site)));
            rest = after;
        }
        all.push(&text.part(rest));
        all
    }

    fn value(&self, name: &str, site: &Place) -> Option<Traced> {
        Some(self.budget.copy(self.environment.get(name)?, site))
    }

    /// Stands for an expansion that is not worked out. Its words are kept, since `$CLUSTERCTL` says what it stands for.
    fn unknown(&self, expansion: &str, site: &Place) -> Traced {
        let names = expansion.split('$').skip(1).filter_map(|after| names_in(after).next());
        let inputs: Vec<Traced> = names.filter_map(|name| self.value(name, site)).collect();
        Traced::unknown_from(&expansion.replace(|c: char| !c.is_alphanumeric(), "_"), &inputs, site)
    }

    /// The value of `${inner}`. What the caller's environment may set is taken to be unset.
    fn parameter(&mut self, inner: &Traced, site: &Place, nesting: usize) -> Option<Traced> {
        let (name, rest) = inner.split_at(name_length(inner));
        let value = self.value(name, site);
        let operator = rest.strip_prefix(':').unwrap_or(rest);
        if let Some(default) = operator.strip_prefix(['-', '=']) {
            let is_set = |it: &Traced| !it.is_empty() || !rest.starts_with(':');
            let value = value.filter(is_set).unwrap_or_else(|| self.within(&inner.part(default), false, nesting + 1));
            if operator.starts_with('=') {
                self.environment.set(name, value.clone());
            }
            return Some(value);
        }
        match rest {
            "" | "[@]" | "[*]" => value,
            "#v" => value.map(|it| it.part(it.strip_prefix('v').unwrap_or(&it))),
            _ => value.filter(|_| operator.starts_with('?')),
        }
    }
}
