//! Findings, each with its label, source and hint.

use std::collections::BTreeSet;

use capisce_report::{printable, with_flags};
use capisce_resolver::{Code, Finding, Level, by_cause};

use super::page::Page;
use super::style::{BOLD, DIM, Label, PLAIN, paint};
use crate::output::Notes;
use crate::wording::{count, fixed_in};

/// How many notes are shown without `--verbose`.
pub(super) const FEW_NOTES: usize = 3;

/// Each error and warning, and the notes.
pub(super) fn findings<'a>(page: &mut Page, findings: impl IntoIterator<Item = &'a Finding>, notes: Notes) {
    let mut shown: Vec<Finding> = findings.into_iter().cloned().collect();
    let mut hidden = 0;
    if notes == Notes::Few {
        shown = by_cause(&shown);
        let limit = shown.iter().filter(|finding| finding.level() > Level::Note).count() + FEW_NOTES;
        hidden = shown.len().saturating_sub(limit);
        shown.truncate(limit);
    }
    let mut printed_hints = BTreeSet::new();
    for finding in &shown {
        one_finding(page, finding, "", &mut printed_hints);
    }
    more_notes(page, hidden);
}

/// One finding, and under it `place`, unless that is empty. No hint is printed twice.
pub(super) fn one_finding<'f>(
    page: &mut Page,
    finding: &'f Finding,
    place: &str,
    printed_hints: &mut BTreeSet<&'f str>,
) {
    // What is said about the request or the catalog itself has nowhere else to point.
    let mark = finding.citation().map(|source| page.cite(source)).unwrap_or_default();
    let style = if finding.code() == Code::EndOfLife { BOLD } else { PLAIN };
    let label = Label::from(finding.level()).painted();
    let message = paint(style, with_flags(finding.sentence()));
    page.paragraph("", "  ", &format!("{label} {message}{mark}{}", fixed_in(finding)));
    if !place.is_empty() {
        page.paragraph("  ", "    ", &paint(DIM, place));
    }
    if let Some(workaround) = finding.workaround()
        && printed_hints.insert(workaround)
    {
        page.paragraph("  ", "    ", &format!("{} {}", Label::Hint.painted(), printable(workaround)));
    }
}

pub(super) fn more_notes(page: &mut Page, hidden: usize) {
    if hidden > 0 {
        page.line(paint(DIM, format_args!("({}; --verbose shows all)", count(hidden, "more note"))));
    }
}
