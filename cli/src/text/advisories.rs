//! Advisories, and which releases have been reviewed for them.

use capisce_report::{list, printable};
use capisce_resolver::{Entry, Release, Rule, Version};

use super::page::Page;
use super::style::{BOLD, DIM, label_above_note, paint};
use crate::wording::count;

/// Up to this many are told in full.
const MAX_IN_FULL: usize = 3;

/// The entry and the releases that were asked about.
pub(crate) struct AdvisoryScope<'c> {
    pub(crate) entry: &'c Entry,
    pub(crate) releases: Vec<&'c Release>,
}

pub(crate) fn advisories(found: &[(&Entry, &Rule)], scope: Option<&AdvisoryScope>) -> String {
    let mut page = Page::new();
    for (entry, rule) in found {
        page.gap();
        advisory(&mut page, entry, rule, found.len() <= MAX_IN_FULL);
    }
    page.gap();
    match found.len() {
        0 if scope.is_none() => page.line("No advisory matches."),
        0 => page.line("No advisory is known."),
        1..=MAX_IN_FULL => {}
        total => page.line(format!("{total} advisories. `capisce advisories ID` has the details.")),
    }
    if let Some(scope) = scope {
        review(&mut page, scope.entry, &scope.releases);
    }
    page.finish()
}

pub(super) fn advisory(page: &mut Page, entry: &Entry, rule: &Rule, in_full: bool) {
    let Some(advisory) = rule.advisory() else { return };
    let label = label_above_note(rule.advised_level());
    let fixed =
        if advisory.fixed_in.is_empty() { String::new() } else { format!("; fixed in {}", list(&advisory.fixed_in)) };
    page.wrapped(&paint(BOLD, entry.rule_id(rule)));
    page.paragraph("  ", "  ", &format!("{label}{}{fixed}", printable(&rule.to_string())));
    if !in_full {
        return;
    }
    for line in &advisory.logs {
        detail(page, "in logs", line);
    }
    if let Some(workaround) = &advisory.workaround {
        detail(page, "way round", workaround);
    }
    if let Some(evidence) = rule.evidence() {
        detail(page, "evidence", evidence);
    }
    detail(page, "source", &entry.source_of_rule(rule));
}

fn detail(page: &mut Page, title: &str, text: &str) {
    let title = paint(DIM, format_args!("{title:<10}"));
    page.paragraph(&format!("  {title} "), &" ".repeat(13), &printable(text));
}

/// Says which of `releases` somebody has looked at, since "none known" means little for the others.
pub(super) fn review(page: &mut Page, entry: &Entry, releases: &[&Release]) {
    let mut versions: Vec<&Version> = releases.iter().map(|release| release.version()).collect();
    if versions.iter().any(|version| !version.is_pre_release()) {
        versions.retain(|version| !version.is_pre_release());
    }
    let Some(last_review) = versions.iter().filter_map(|version| entry.reviewed(version)).max() else {
        return page.wrapped("Not looked at: nobody has reviewed this for advisories.");
    };
    let (reviewed, unreviewed): (Vec<&Version>, Vec<&Version>) =
        versions.into_iter().partition(|version| entry.reviewed(version).is_some());
    if unreviewed.is_empty() {
        return page.wrapped(&format!("Reviewed for advisories on {last_review}."));
    }
    let mut names = Vec::new();
    for version in unreviewed {
        let is_series_partly_reviewed = reviewed.iter().any(|other| other.series() == version.series());
        names.push(if is_series_partly_reviewed { version.to_string() } else { version.series().to_string() });
    }
    let total = count(reviewed.len(), "release");
    page.wrapped(&format!("{total} reviewed for advisories on {last_review}. Not looked at: {}.", list(names)));
}
