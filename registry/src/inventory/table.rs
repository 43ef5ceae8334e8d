//! The table that `kubectl get providers -A` prints.

use capisce_resolver::{Id, ProviderType, Version};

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

/// What kubectl prints in place of a table.
fn complaint(file: &Text) -> Option<FileError> {
    let is_complaint =
        |line: &str| ["No resources found", "error: ", "Error from server"].iter().any(|it| line.starts_with(it));
    let (number, line) = (1..).zip(file.content.lines().map(str::trim)).find(|(_, line)| is_complaint(line))?;
    let cause =
        format!("kubectl listed no providers ({line}); run `kubectl get providers -A` on the management cluster");
    Some(file.error(cause).at(Some((number, 1))))
}

/// Empties the lines that kubectl writes to standard error, which `2>&1` or a terminal mixes into its output.
pub(crate) fn blank_warnings(file: &mut Text) {
    let is_logged =
        |word: &str| word.len() == 5 && word.starts_with(['I', 'W', 'E']) && word[1..].parse::<u16>().is_ok();
    let is_warning =
        |line: &str| line.split_once(' ').is_some_and(|(first, _)| first == "Warning:" || is_logged(first));
    if file.content.lines().any(is_warning) {
        file.content =
            file.content.split_inclusive('\n').map(|line| if is_warning(line) { "\n" } else { line }).collect();
    }
}

fn is_row(words: &[&str]) -> bool {
    let has_name = |(column, kind)| words.get(column + 1).is_some_and(|name: &&str| Id::provider(kind, name).is_ok());
    type_column(words).is_some_and(has_name) && !words.iter().any(|word| word.ends_with(':'))
}

pub(crate) fn is_table(file: &Text) -> bool {
    rows(file).any(|(_, words)| is_header(&words) || is_row(&words)) || complaint(file).is_some()
}

pub(crate) fn read(file: &Text) -> Result<Inventory, FileError> {
    let mut inventory = Inventory::default();
    complaint(file).filter(|_| !rows(file).any(|(_, words)| is_row(&words))).map_or(Ok(()), Err)?;
    // A title stands above the header. Without a header, a line with a version may be a damaged row.
    let has_header = rows(file).any(|(_, words)| is_header(&words));
    let is_title = |words: &[&str]| {
        !is_header(words) && !is_row(words) && (has_header || words.iter().all(|word| word.parse::<Version>().is_err()))
    };
    for (line, words) in rows(file).skip_while(|(_, words)| is_title(words)).filter(|(_, words)| !is_header(words)) {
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
