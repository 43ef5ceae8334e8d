//! The pieces of Markdown, with text from outside made safe.

use capisce_report::{printable, with_flags};
use capisce_resolver::Finding;

use crate::wording::fixed_in;

/// `text` with a backslash before whatever Markdown or HTML would act on.
pub(crate) fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in printable(text).chars() {
        if "\\`*_[]<>&|~#!$@".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// A source that is safe to make a link of.
pub(crate) fn link(source: &str) -> Option<&str> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/?#@=%&+,".contains(c);
    (source.starts_with("https://") && source.chars().all(is_plain)).then_some(source)
}

/// What follows a claim to say where it comes from.
pub(crate) fn cited(source: Option<&str>) -> String {
    let Some(source) = source else { return String::new() };
    match link(source) {
        Some(url) => format!(" ([source]({url}))"),
        None => format!(" ({})", escaped(source)),
    }
}

/// `script` in a fence that nothing in it can close.
pub(super) fn fenced(language: &str, script: &str) -> String {
    let most_backticks = script.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat((most_backticks + 1).max(3));
    let lines: Vec<String> = script.lines().map(printable).collect();
    format!("{fence}{language}\n{}\n{fence}", lines.join("\n"))
}

/// The cells must be Markdown already.
pub(super) fn table(heading: &[&str], rows: Vec<Vec<String>>) -> String {
    let line = |cells: String| format!("| {cells} |");
    let mut lines = vec![line(heading.join(" | ")), line(vec!["---"; heading.len()].join(" | "))];
    for row in rows {
        lines.push(line(row.join(" | ")));
    }
    lines.join("\n")
}

/// A finding, for an item of a list.
pub(super) fn finding_text(finding: &Finding) -> String {
    let message = escaped(with_flags(finding.sentence()).text());
    let source = cited(finding.citation());
    let workaround =
        finding.workaround().map(|advice| format!(". What to do: {}", escaped(advice))).unwrap_or_default();
    format!("**{}:** {message}{}{source}{workaround}.", finding.level(), fixed_in(finding))
}
