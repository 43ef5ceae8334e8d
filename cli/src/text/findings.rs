use std::collections::BTreeSet;

use capisce_report::{printable, with_flags};
use capisce_resolver::{Code, Finding, Level, by_cause};

use super::page::{BOLD, DIM, Label, PLAIN, Page, count, paint};
use crate::output::Notes;

pub(super) const FEW_NOTES: usize = 3;

/// Each error and warning, and the notes.
pub(super) fn findings<'a>(page: &mut Page, findings: impl IntoIterator<Item = &'a Finding>, notes: Notes) {
    let mut all: Vec<Finding> = findings.into_iter().cloned().collect();
    let mut hidden = 0;
    if notes == Notes::Few {
        all = by_cause(&all);
        let shown = all.iter().filter(|it| it.level() > Level::Note).count() + FEW_NOTES;
        hidden = all.drain(shown.min(all.len())..).count();
    }
    let mut told = BTreeSet::new();
    for it in &all {
        finding(page, it, &[], &mut told);
    }
    more_notes(page, hidden);
}

/// One finding, with some lines about where it is. A hint that is among those `told` is not repeated.
pub(super) fn finding<'f>(page: &mut Page, finding: &'f Finding, places: &[String], told: &mut BTreeSet<&'f str>) {
    // What is said about the request or the catalog itself has nowhere else to point.
    let mark = finding.citation().map(|source| page.cite(source)).unwrap_or_default();
    let style = if finding.code() == Code::EndOfLife { BOLD } else { PLAIN };
    let (label, message) = (Label::from(finding.level()).painted(), paint(style, with_flags(finding.sentence())));
    let fixed = finding.fixed_in().map(|it| format!("; fixed in {it}")).unwrap_or_default();
    page.paragraph("", "  ", &format!("{label} {message}{mark}{fixed}"));
    for place in places {
        page.paragraph("  ", "    ", &paint(DIM, place));
    }
    if let Some(workaround) = finding.workaround().filter(|&it| told.insert(it)) {
        page.paragraph("  ", "    ", &format!("{} {}", Label::Hint.painted(), printable(workaround)));
    }
}

pub(super) fn more_notes(page: &mut Page, hidden: usize) {
    if hidden > 0 {
        page.line(paint(DIM, format_args!("({}; --verbose shows all)", count(hidden, "more note"))));
    }
}
