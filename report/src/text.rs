//! Text from users and providers, made safe for where it goes.

use textwrap::{Options, WordSplitter};

/// `text` with nothing left that a terminal would act on. Catalogs and file names are not ours to trust.
pub fn printable(text: &str) -> String {
    let reorders = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' | '\t' | '\u{2028}' | '\u{2029}' => safe.push(' '),
            _ if c.is_control() || reorders(c) => safe.extend(c.escape_default()),
            _ => safe.push(c),
        }
    }
    safe
}

/// One word for a POSIX shell.
pub fn quote(word: &str) -> String {
    // The only word that cannot be quoted is one with a NUL, which no argument can hold either.
    let word = if word.contains('\0') { &word.replace('\0', "") } else { word };
    shlex::try_quote(word).map(Into::into).unwrap_or_default()
}

/// `words` as the lines of a comment in YAML or a script.
pub(crate) fn comment(words: &str) -> String {
    let options = Options::new(78).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&printable(words), options).iter().flat_map(|line| ["# ", line, "\n"]).collect()
}

pub(crate) fn yaml(value: &impl serde::Serialize) -> String {
    serde_saphyr::to_string(value).expect("every key is a string")
}

/// `a`, `a and b`, `a, b and c`. What is repeated stands once.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let all = distinct(items);
    match all.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => all.concat(),
    }
}

/// The text of each item, in order and without repeats.
pub(crate) fn distinct(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let mut texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let mut seen = std::collections::HashSet::new();
    texts.retain(|text| seen.insert(text.clone()));
    texts
}
