//! Splits the arguments of clusterctl, Helm or kubectl into flags and positional arguments.

use capisce_manifests::Traced;

/// The flags of clusterctl and Helm that take no value.
const SWITCHES: &str = "--wait-providers --validate --list-images --help -h --install --create-namespace --wait --atomic \
    --debug --dry-run --force --devel --reuse-values --reset-values --wait-for-jobs --cleanup-on-fail --skip-crds \
    --server-side --force-conflicts --no-hooks --dependency-update --list-variables";

pub(super) struct Arguments {
    pub(super) flags: Vec<Flag>,
    pub(super) positional: Vec<Traced>,
}

pub(super) struct Flag {
    /// With its dashes.
    pub(super) name: String,
    /// Empty for a flag that takes none.
    pub(super) value: Traced,
}

impl Arguments {
    /// `extra_switches` take no value for this program, though they do for others.
    pub(super) fn parse(words: &[Traced], extra_switches: &[&str]) -> Self {
        let mut arguments = Self { flags: Vec::new(), positional: Vec::new() };
        let mut words = words.iter();
        while let Some(word) = words.next() {
            let text: &str = word;
            if !text.starts_with('-') {
                arguments.positional.push(word.clone());
            } else if let Some((name, value)) = split_attached_value(text) {
                arguments.flags.push(Flag { name: name.to_owned(), value: word.part(value) });
            } else {
                let is_switch = extra_switches.contains(&text) || SWITCHES.split(' ').any(|switch| switch == text);
                let value = if is_switch { None } else { words.next().cloned() };
                arguments.flags.push(Flag { name: text.to_owned(), value: value.unwrap_or_default() });
            }
        }
        arguments
    }

    /// The value of each flag that has one of `names`.
    pub(super) fn values<'a>(&'a self, names: &'a [&str]) -> impl Iterator<Item = &'a Traced> {
        self.flags.iter().filter(|flag| names.contains(&flag.name.as_str())).map(|flag| &flag.value)
    }

    pub(super) fn has_any(&self, names: &[&str]) -> bool {
        self.values(names).next().is_some()
    }

    /// Whether the first positional arguments are the words of `subcommand`.
    pub(super) fn starts_with(&self, subcommand: &[&str]) -> bool {
        let first_words = self.positional.iter().take(subcommand.len()).map(|word| &**word);
        first_words.eq(subcommand.iter().copied())
    }
}

/// The name and the value of `--name=value`, `-n=value` or `-nvalue`.
fn split_attached_value(flag: &str) -> Option<(&str, &str)> {
    let is_long = flag.starts_with("--");
    match flag.split_once('=') {
        Some((name, value)) if is_long || name.len() == 2 => Some((name, value)),
        _ if !is_long && flag.len() > 2 => flag.split_at_checked(2),
        _ => None,
    }
}
