use capisce_registry::{Configured, Diagnostic, Published, Pulled, Regenerated, SourceReport};
use capisce_report::{Init, events, printable};
use capisce_resolver::{Level, Solution};

use super::findings::findings;
use super::page::{BOLD, DIM, GOOD, Label, PLAIN, Page, count, paint};
use crate::output::Notes;

/// How many items of one kind the text names for one source. JSON has them all.
const SHOWN: usize = 20;

pub(crate) fn sentence(text: &str) -> String {
    printable(text) + "\n"
}

pub(crate) fn paragraph(text: &str) -> String {
    let mut page = Page::new();
    page.paragraph("", "", &printable(text));
    page.finish()
}

pub(crate) fn failure(message: &str, hint: Option<&str>) -> String {
    let mut page = Page::new();
    // Unwrapped, so that an editor or a script finds the place and the cause on one line.
    page.labelled_line(Label::Error, message);
    if let Some(hint) = hint {
        page.labelled(Label::Hint, hint);
    }
    page.finish()
}

pub(crate) fn warnings(warnings: &[String]) -> String {
    warnings
        .iter()
        .map(|warning| format!("{} {}\n", Label::Warning.painted(), printable(warning)))
        .collect::<Vec<_>>()
        .concat()
}

pub(crate) fn sources(sources: &[Configured]) -> String {
    if sources.is_empty() {
        return sentence("There are no sources. `capisce update --upstream` refreshes the built-in catalog.");
    }
    let mut rows = vec![["SOURCE", "PROVIDER", "RELEASES"].map(|title| paint(BOLD, title)).to_vec()];
    rows.extend(sources.iter().map(|Configured { source, releases, .. }| {
        let options = [source.is_plain_http().then_some("plain HTTP"), source.has_key().then_some("signed only")];
        vec![
            printable(source.url()),
            source.provider().map_or_else(|| "-".to_owned(), ToString::to_string),
            releases.map_or_else(|| "not read yet".to_owned(), |releases| releases.to_string()),
            paint(DIM, options.into_iter().flatten().collect::<Vec<_>>().join(", ")),
        ]
    }));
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
        let (total, new) = (count(report.releases, "release"), report.added.len());
        let state = match (report.failures.is_empty(), new) {
            (true, 0) => format!("{total}, none new"),
            (true, _) => format!("{total}, {new} new"),
            (false, _) if report.releases == 0 => "failed".to_owned(),
            (false, _) => format!("failed; the index keeps {total}"),
        };
        page.line(format!("{}: {state}", paint(BOLD, report.source.url())));
        for (id, version) in report.added.iter().filter(|_| new <= SHOWN) {
            page.line(format!("  {} {id} {version}", paint(GOOD, "+")));
        }
        for kind in events(report).chunk_by(|event, next| event.code == next.code) {
            for event in kind.iter().take(SHOWN) {
                page.line(format!("  {} {}", Label::from(event.level).painted(), printable(&event.message)));
            }
            if kind.len() > SHOWN {
                page.line(format!("  and {} more like these, which `-o json` lists", kind.len() - SHOWN));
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
        let keys: std::collections::BTreeSet<&String> = report.changed.iter().flat_map(|(_, keys)| keys).collect();
        for key in keys {
            let changed = report.changed.iter().filter(|(_, keys)| keys.contains(key));
            item(&format!("changed `{key}` of"), changed.map(|(version, _)| version.to_string()).collect());
        }
    }
    page.gap();
    page.line(format!(
        "Read {} of {}.",
        reports.iter().filter(|it| it.failure.is_none()).count(),
        count(reports.len(), "provider")
    ));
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
    match found.iter().filter(|it| it.level() == Level::Error).count() {
        0 if found.is_empty() => page.labelled(Label::Ok, "no errors"),
        0 => page.line(paint(BOLD, format_args!("Found no errors and {}", count(found.len(), "warning")))),
        errors => page.line(paint(BOLD, format_args!("Found {}", count(errors, "error")))),
    }
    page.finish()
}

pub(crate) fn published(it: &Published) -> String {
    let mut page = Page::new();
    diagnostics(&mut page, &it.warnings);
    let (verb, replaced) = match &it.previous {
        Some(previous) if *previous == it.digest => ("Already published:", None),
        previous => ("Published", previous.as_ref()),
    };
    page.line(paint(BOLD, format_args!("{verb} {}", it.reference)));
    page.line(format!("  {}", it.digest));
    page.paragraph("  ", "  ", &printable(&it.files.join(", ")));
    if let Some(previous) = replaced {
        page.line(format!("It replaces {previous}"));
    }
    page.finish()
}

/// What to do once a pull is whole.
pub(crate) enum AfterPull<'a> {
    Install(Init<'a>),
    /// A sentence, and the command that it introduces.
    Run(&'static str, Vec<String>),
}

pub(crate) fn pulled(
    solution: &Solution,
    pulled: &Pulled,
    places: &str,
    caveats: &[String],
    next: &AfterPull,
) -> String {
    let mut page = Page::new();
    let wanted = count(pulled.releases.len() + pulled.missing.len(), "release");
    let copied = if pulled.copies.is_empty() {
        String::new()
    } else {
        format!(", with {}", count(pulled.copies.len(), "image"))
    };
    page.line(paint(BOLD, format_args!("Pulled {} of {wanted} into {places}{copied}", pulled.releases.len())));
    page.gap();
    let rows =
        pulled.releases.iter().map(|it| vec![paint(PLAIN, &it.id), paint(GOOD, &it.version), paint(DIM, &it.source)]);
    page.table("  ", &rows.collect::<Vec<_>>());
    page.gap();
    for ((id, version), cause) in pulled.missing.iter().zip(&pulled.causes) {
        page.labelled(Label::Error, &format!("{id} {version}: {cause}"));
    }
    for caveat in caveats {
        page.labelled(Label::Warning, caveat);
    }
    findings(&mut page, solution.findings().iter().filter(|finding| finding.level() > Level::Note), Notes::Few);
    page.gap();
    if !pulled.missing.is_empty() {
        page.paragraph(
            "",
            "",
            "Nothing can be installed from this yet. The same command fetches only what is missing.",
        );
        return page.finish();
    } else if pulled.copies.is_empty() && !pulled.images.is_empty() {
        let images = count(pulled.images.len(), "image");
        page.paragraph(
            "",
            "",
            &format!("The releases run {images}, which `--images oci://HOST/PATH` copies to your registry."),
        );
    }
    match next {
        AfterPull::Install(init) => super::solution::install(&mut page, init),
        AfterPull::Run(sentence, command) => {
            page.gap();
            page.paragraph("", "", sentence);
            page.gap();
            page.command("  ", command);
        }
    }
    page.finish()
}
