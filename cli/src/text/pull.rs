//! What a pull has put in a mirror, and how to install from there.

use capisce_registry::Pulled;
use capisce_report::Init;
use capisce_resolver::{Level, Solution};

use super::findings::findings;
use super::page::Page;
use super::solution::install;
use super::style::{DIM, GOOD, Label, PLAIN, paint};
use crate::output::Notes;
use crate::wording::count;

pub(crate) struct PullSummary<'a> {
    pub(crate) solution: &'a Solution,
    pub(crate) pulled: &'a Pulled,
    /// The folder and the registry, in words.
    pub(crate) places: String,
    pub(crate) caveats: &'a [String],
    pub(crate) next: AfterPull<'a>,
}

/// What to do once a pull is whole.
pub(crate) enum AfterPull<'a> {
    Install(Init<'a>),
    Run { introduction: &'static str, command: Vec<String> },
}

pub(crate) fn pulled(summary: &PullSummary) -> String {
    let pulled = summary.pulled;
    let mut page = Page::new();
    let wanted = count(pulled.releases.len() + pulled.missing.len(), "release");
    let with_images = match pulled.copies.len() {
        0 => String::new(),
        copies => format!(", with {}", count(copies, "image")),
    };
    page.heading(format!("Pulled {} of {wanted} into {}{with_images}", pulled.releases.len(), summary.places));
    page.gap();
    let mut rows = Vec::new();
    for release in &pulled.releases {
        rows.push(vec![paint(PLAIN, &release.id), paint(GOOD, &release.version), paint(DIM, &release.source)]);
    }
    page.table("  ", &rows);
    page.gap();
    for ((id, version), cause) in pulled.missing.iter().zip(&pulled.causes) {
        page.labelled(Label::Error, &format!("{id} {version}: {cause}"));
    }
    for caveat in summary.caveats {
        page.labelled(Label::Warning, caveat);
    }
    let above_notes = summary.solution.findings().iter().filter(|finding| finding.level() > Level::Note);
    findings(&mut page, above_notes, Notes::Few);
    page.gap();
    if pulled.missing.is_empty() {
        next_steps(&mut page, pulled, &summary.next);
    } else {
        page.wrapped("Nothing can be installed from this yet. The same command fetches only what is missing.");
    }
    page.finish()
}

fn next_steps(page: &mut Page, pulled: &Pulled, next: &AfterPull) {
    if pulled.copies.is_empty() && !pulled.images.is_empty() {
        let images = count(pulled.images.len(), "image");
        page.wrapped(&format!("The releases run {images}, which `--images oci://HOST/PATH` copies to your registry."));
    }
    match next {
        AfterPull::Install(init) => install(page, init),
        AfterPull::Run { introduction, command } => {
            page.gap();
            page.wrapped(introduction);
            page.gap();
            page.command("  ", command);
        }
    }
}
