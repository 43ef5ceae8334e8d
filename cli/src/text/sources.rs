//! What the commands that read, lint and publish releases have done.

use std::collections::BTreeSet;

use capisce_registry::{Configured, Diagnostic, Published, Regenerated, SourceReport};
use capisce_report::{events, printable};
use capisce_resolver::Level;

use super::message::sentence;
use super::page::Page;
use super::style::{BOLD, DIM, GOOD, Label, PLAIN, column_titles, paint, paint_or_dash};
use crate::wording::count;

/// How many items of one kind the text names for one source. JSON has them all.
const MAX_SHOWN: usize = 20;

pub(crate) fn sources(sources: &[Configured]) -> String {
    if sources.is_empty() {
        return sentence("There are no sources. `capisce update --upstream` refreshes the built-in catalog.");
    }
    let mut rows = vec![column_titles(BOLD, &["SOURCE", "PROVIDER", "RELEASES"])];
    for Configured { source, releases, .. } in sources {
        let mut options = Vec::new();
        if source.is_plain_http() {
            options.push("plain HTTP");
        }
        if source.has_key() {
            options.push("signed only");
        }
        rows.push(vec![
            printable(source.url()),
            paint_or_dash(PLAIN, source.provider()),
            releases.map_or_else(|| "not read yet".to_owned(), |releases| releases.to_string()),
            paint(DIM, options.join(", ")),
        ]);
    }
    let mut page = Page::new();
    page.table("", &rows);
    page.finish()
}

pub(crate) fn updated(reports: &[SourceReport]) -> String {
    if reports.is_empty() {
        return sources(&[]);
    }
    let mut page = Page::new();
    for report in reports {
        let total = count(report.releases, "release");
        let new = report.added.len();
        let state = match (report.failures.is_empty(), new) {
            (true, 0) => format!("{total}, none new"),
            (true, _) => format!("{total}, {new} new"),
            (false, _) if report.releases == 0 => "failed".to_owned(),
            (false, _) => format!("failed; the index keeps {total}"),
        };
        page.line(format!("{}: {state}", paint(BOLD, report.source.url())));
        if new <= MAX_SHOWN {
            for (id, version) in &report.added {
                page.line(format!("  {} {id} {version}", paint(GOOD, "+")));
            }
        }
        for kind in events(report).chunk_by(|event, next| event.code == next.code) {
            for event in kind.iter().take(MAX_SHOWN) {
                page.line(format!("  {} {}", Label::from(event.level).painted(), printable(&event.message)));
            }
            if kind.len() > MAX_SHOWN {
                page.line(format!("  and {} more like these, which `-o json` lists", kind.len() - MAX_SHOWN));
            }
        }
    }
    page.finish()
}

/// A list in Markdown, as it goes into a pull request.
pub(crate) fn regenerated(reports: &[Regenerated]) -> String {
    let mut page = Page::new();
    for report in reports {
        let mut item = |what: &str, versions: Vec<String>| {
            if !versions.is_empty() {
                page.paragraph("- ", "  ", &format!("{}: {what} {}", report.id, printable(&versions.join(", "))));
            }
        };
        item("could not be read:", report.failure.iter().cloned().collect());
        item("added", report.added.iter().map(ToString::to_string).collect());
        item("removed", report.removed.iter().map(ToString::to_string).collect());
        let keys: BTreeSet<&String> = report.changed.iter().flat_map(|(_, keys)| keys).collect();
        for key in keys {
            let changed = report.changed.iter().filter(|(_, keys)| keys.contains(key));
            item(&format!("changed `{key}` of"), changed.map(|(version, _)| version.to_string()).collect());
        }
    }
    page.gap();
    let read = reports.iter().filter(|report| report.failure.is_none()).count();
    page.line(format!("Read {read} of {}.", count(reports.len(), "provider")));
    page.finish()
}

fn diagnostics(page: &mut Page, found: &[Diagnostic]) {
    for diagnostic in found {
        page.labelled_line(diagnostic.level().into(), &diagnostic.to_string());
    }
}

pub(crate) fn linted(found: &[Diagnostic]) -> String {
    let mut page = Page::new();
    diagnostics(&mut page, found);
    match found.iter().filter(|diagnostic| diagnostic.level() == Level::Error).count() {
        0 if found.is_empty() => page.labelled(Label::Ok, "no errors"),
        0 => page.heading(format!("Found no errors and {}", count(found.len(), "warning"))),
        errors => page.heading(format!("Found {}", count(errors, "error"))),
    }
    page.finish()
}

pub(crate) fn published(published: &Published) -> String {
    let mut page = Page::new();
    diagnostics(&mut page, &published.warnings);
    let (verb, replaced) = match &published.previous {
        Some(previous) if *previous == published.digest => ("Already published:", None),
        previous => ("Published", previous.as_ref()),
    };
    page.heading(format!("{verb} {}", published.reference));
    page.line(format!("  {}", published.digest));
    page.paragraph("  ", "  ", &printable(&published.files.join(", ")));
    if let Some(previous) = replaced {
        page.line(format!("It replaces {previous}"));
    }
    page.finish()
}
