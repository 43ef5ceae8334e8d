//! The table that `kubectl get providers -A` prints.

use capisce_resolver::{Id, ProviderType};

use super::Inventory;
use crate::format::error::FileError;
use crate::format::file::Text;

/// The lines with something on them, each with its number and its words.
fn rows(file: &Text) -> impl Iterator<Item = (u64, Vec<&str>)> {
    let numbered = (1..).zip(file.content.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()));
    numbered.filter(|(_, words)| words.first().is_some_and(|word| !word.starts_with(['#', '$', '`'])))
}

fn is_header(words: &[&str]) -> bool {
    ["TYPE", "PROVIDER", "VERSION"].iter().all(|title| words.iter().any(|word| word.eq_ignore_ascii_case(title)))
}

/// A row has `TYPE PROVIDER VERSION` side by side, with or without a header above it.
fn type_column(words: &[&str]) -> Option<(usize, ProviderType)> {
    words.iter().enumerate().find_map(|(column, word)| {
        Some((column, word.parse().ok().filter(|_| word.to_ascii_lowercase().ends_with("provider"))?))
    })
}

pub(super) fn is_table(file: &Text) -> bool {
    rows(file).next().is_some_and(|(_, words)| {
        !words.iter().any(|word| word.ends_with(':')) && (is_header(&words) || type_column(&words).is_some())
    })
}

pub(super) fn read(file: &Text) -> Result<Inventory, FileError> {
    let mut inventory = Inventory::default();
    for (line, words) in rows(file).filter(|(_, words)| !is_header(words)) {
        let fail = |cause: &dyn std::fmt::Display| file.error(cause).at(Some((line, 1)));
        let Some((column, provider_type, &[name, version, ..])) =
            type_column(&words).map(|(column, kind)| (column, kind, &words[column + 1..]))
        else {
            return Err(fail(
                &"expected a row with a type, a provider and a version, such as `CoreProvider cluster-api v1.8.5`",
            ));
        };
        let id = Id::provider(provider_type, name).map_err(|error| fail(&error))?;
        // With -A the namespace stands before the object's name, which is the id.
        let namespace = words[..column]
            .iter()
            .rposition(|word| word.eq_ignore_ascii_case(id.as_str()))
            .and_then(|at| at.checked_sub(1));
        inventory.add(file, Some((line, 1)), id, Some(version), namespace.map(|at| words[at]))?;
    }
    if inventory.providers.is_empty() { Err(file.error("the table has no rows")) } else { Ok(inventory) }
}
