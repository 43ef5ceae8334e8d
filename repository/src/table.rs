//! Reads the table that `kubectl get providers -A` prints.

use std::borrow::Cow;

use capisce_manifests::{Node, Place, Traced};
use capisce_resolver::{Id, ProviderType, Version};

/// What is wrong with a table, and where.
pub(crate) struct BadTable {
    pub(crate) place: Place,
    pub(crate) cause: String,
}

/// The words of each line that has something on it.
fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    lines.filter(|words| words.first().is_some_and(|word| !word.starts_with(['#', '$', '`'])))
}

fn is_header(words: &[&str]) -> bool {
    ["TYPE", "PROVIDER", "VERSION"].iter().all(|title| words.iter().any(|word| word.eq_ignore_ascii_case(title)))
}

/// A row has `TYPE PROVIDER VERSION` side by side, with or without a header above it.
fn type_column(words: &[&str]) -> Option<(usize, ProviderType)> {
    for (column, word) in words.iter().enumerate() {
        if let Ok(provider_type) = word.parse()
            && word.to_ascii_lowercase().ends_with("provider")
        {
            return Some((column, provider_type));
        }
    }
    None
}

/// What kubectl prints in place of a table.
fn complaint(text: &str) -> Option<&str> {
    let starts = ["No resources found", "error: ", "Error from server"];
    text.lines().map(str::trim).find(|line| starts.iter().any(|start| line.starts_with(start)))
}

/// `text` with those lines emptied that kubectl writes to standard error, which `2>&1` or a terminal mixes into its output.
pub(crate) fn without_warnings(text: &str) -> Cow<'_, str> {
    // A line of klog starts with its level and date, as in `W0412`.
    let is_logged =
        |word: &str| word.len() == 5 && word.starts_with(['I', 'W', 'E']) && word[1..].parse::<u16>().is_ok();
    let is_warning =
        |line: &str| line.split_once(' ').is_some_and(|(first, _)| first == "Warning:" || is_logged(first));
    if !text.lines().any(is_warning) {
        return text.into();
    }
    text.split_inclusive('\n').map(|line| if is_warning(line) { "\n" } else { line }).collect()
}

fn is_row(words: &[&str]) -> bool {
    let Some((column, provider_type)) = type_column(words) else { return false };
    let has_name = words.get(column + 1).is_some_and(|name| Id::provider(provider_type, name).is_ok());
    let is_yaml = words.iter().any(|word| word.ends_with(':'));
    has_name && !is_yaml
}

pub(crate) fn is_table(text: &str) -> bool {
    let has_rows = || rows(text).any(|words| is_header(&words) || is_row(&words));
    !text.trim_start().starts_with(['{', '[']) && (has_rows() || complaint(text).is_some())
}

/// The objects of clusterctl's inventory that the rows stand for.
pub(crate) fn objects(text: &Traced) -> Result<Vec<Node>, BadTable> {
    if let Some(line) = complaint(text).filter(|_| !rows(text).any(|words| is_row(&words))) {
        let cause =
            format!("kubectl listed no providers ({line}); run `kubectl get providers -A` on the management cluster");
        return Err(BadTable { place: text.place_of(line), cause });
    }
    // A title stands above the header. Without a header, a line with a version may be a damaged row.
    let has_header = rows(text).any(|words| is_header(&words));
    let is_title = |words: &Vec<&str>| {
        let has_version = words.iter().any(|word| word.parse::<Version>().is_ok());
        !is_header(words) && !is_row(words) && (has_header || !has_version)
    };
    let body = rows(text).skip_while(is_title).filter(|words| !is_header(words));
    let objects: Vec<Node> = body.map(|words| object(text, &words)).collect::<Result<_, _>>()?;
    if objects.is_empty() {
        return Err(BadTable { place: text.place(), cause: "the table has no rows".to_owned() });
    }
    Ok(objects)
}

fn object(text: &Traced, words: &[&str]) -> Result<Node, BadTable> {
    let fail = |cause: String| BadTable { place: text.place_of(words[0]), cause };
    let malformed = || {
        let expected =
            "expected a row with a type, a provider and a version, such as `CoreProvider cluster-api v1.8.5`";
        fail(expected.to_owned())
    };
    let (column, provider_type) = type_column(words).ok_or_else(malformed)?;
    let &[kind, name, version, ..] = &words[column..] else { return Err(malformed()) };
    let id = Id::provider(provider_type, name).map_err(|error| fail(error.to_string()))?;
    // With -A the namespace stands before the object's name, which is the id.
    let own_name = words[..column].iter().rposition(|word| word.eq_ignore_ascii_case(id.as_str()));
    let namespace = own_name.and_then(|position| words.get(position.checked_sub(1)?));
    let word = |word: &str| Node::from(text.part(word));
    Ok(Node::map([
        ("apiVersion", word("clusterctl.cluster.x-k8s.io/v1alpha3")),
        ("kind", word("Provider")),
        ("metadata", Node::map([("namespace", namespace.copied().map(word).unwrap_or_default())])),
        ("type", word(kind)),
        ("providerName", word(name)),
        ("version", word(version)),
    ]))
}
