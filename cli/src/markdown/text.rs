use capisce_report::{printable, with_flags};
use capisce_resolver::Finding;

/// `text` with a backslash before whatever Markdown or HTML would act on.
pub(crate) fn escaped(text: &str) -> String {
    let is_active = |c: &char| "\\`*_[]<>&|~#!$@".contains(*c);
    printable(text).chars().flat_map(|c| Some('\\').filter(|_| is_active(&c)).into_iter().chain([c])).collect()
}

/// A source that is safe to make a link of.
pub(crate) fn link(source: &str) -> Option<&str> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/?#@=%&+,".contains(c);
    (source.starts_with("https://") && source.chars().all(is_plain)).then_some(source)
}

/// What follows a claim to say where it comes from.
pub(crate) fn cited(source: Option<&str>) -> String {
    let each = |it| link(it).map_or_else(|| format!(" ({})", escaped(it)), |url| format!(" ([source]({url}))"));
    source.map(each).unwrap_or_default()
}

/// `script` in a fence that nothing in it can close.
pub(super) fn fenced(language: &str, script: &str) -> String {
    let fence = "`".repeat(script.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    let lines: Vec<String> = script.lines().map(printable).collect();
    format!("{fence}{language}\n{}\n{fence}", lines.join("\n"))
}

/// The cells must be Markdown already.
pub(super) fn table(heading: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows = [heading.join(" | "), vec!["---"; heading.len()].join(" | ")]
        .into_iter()
        .chain(rows.into_iter().map(|it| it.join(" | ")));
    rows.map(|row| format!("| {row} |")).collect::<Vec<_>>().join("\n")
}

/// A finding, for an item of a list.
pub(super) fn finding(it: &Finding) -> String {
    let fixed = it.fixed_in().map(|it| format!("; fixed in {it}")).unwrap_or_default();
    let workaround = it.workaround().map(|it| format!(". What to do: {}", escaped(it))).unwrap_or_default();
    let message = escaped(with_flags(it.sentence()).text());
    format!("**{}:** {message}{fixed}{}{workaround}.", it.level(), cited(it.citation()))
}
