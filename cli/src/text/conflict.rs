use capisce_report::{Invocation, printable, quote, with_flags};
use capisce_resolver::{Addon, Conflict, Id, Level, Provider, Request, Sentence, Solution, WhyNot};

use super::findings::findings;
use super::page::{BOLD, GOOD, Label, PLAIN, Page, paint};
use super::solution::{set, tally};
use crate::environment::program;
use crate::output::Notes;

pub(crate) fn conflict(conflict: &Conflict, invocation: &Invocation, notes: Notes) -> String {
    let mut page = Page::new();
    if conflict.providers().is_empty() && conflict.addons().is_empty() {
        causes(&mut page, conflict);
    } else {
        // A checked set has every finding, which says more than the explanation of its first errors.
        tally(&mut page, conflict.providers(), conflict.addons(), conflict.findings());
        set(&mut page, conflict.providers(), conflict.addons(), conflict.findings(), notes);
        if let Some(remark) = conflict.closing_remark().filter(|_| conflict.clusterctl_would_accept()) {
            page.gap();
            page.paragraph("", "", &printable(with_flags(remark).text()));
        }
    }
    fixes(&mut page, conflict, invocation);
    page.finish()
}

/// The whole command that asks for `request`, as words for a shell.
fn command(invocation: &Invocation, request: &Request) -> Vec<String> {
    std::iter::once(program().to_owned()).chain(invocation.arguments(request).iter().map(|it| quote(it))).collect()
}

fn headline(page: &mut Page, text: &str) {
    page.gap();
    page.paragraph("", "  ", &format!("{} {}", Label::Error.painted(), paint(BOLD, text)));
}

fn sentences<'a>(page: &mut Page, sentences: impl IntoIterator<Item = &'a Sentence>) {
    for sentence in sentences {
        let marked = page.sentence(sentence);
        page.paragraph("  ", "  ", &marked);
    }
}

fn causes(page: &mut Page, conflict: &Conflict) {
    for cause in conflict.causes() {
        headline(page, with_flags(cause.headline_sentence()).text());
        page.gap();
        sentences(page, cause.sentences());
    }
    if conflict.causes().len() > 1 {
        page.gap();
    }
    sentences(page, conflict.closing_remark());
    if conflict.has_more_causes() {
        let covered = if conflict.fixes().is_empty() { "" } else { "; the fixes cover them all" };
        page.gap();
        page.labelled(Label::Note, &format!("there are more conflicts than these{covered}"));
    }
}

fn fixes(page: &mut Page, conflict: &Conflict, invocation: &Invocation) {
    page.gap();
    page.line(match conflict.fixes().len() {
        // The findings say what to mend where no rule is the cause.
        0 if conflict.causes().is_empty() => return,
        0 => "No change to the rest of the request makes this work.",
        1 => "This works:",
        2 => "Either of these works:",
        _ => "Any of these works:",
    });
    for fix in conflict.fixes() {
        let caveat = if fix.has_warnings() { " (with warnings)" } else { "" };
        page.paragraph("  ", "  ", &format!("{}{caveat}", printable(fix.summary())));
        page.command("    ", &command(&invocation.for_fix(fix), fix.request()));
    }
}

pub(crate) fn why_not(answer: &WhyNot, id: &Id, invocation: &Invocation) -> String {
    let with = match answer.with() {
        Ok(solution) => solution,
        Err(pinned) => return conflict(pinned, invocation, Notes::Few),
    };
    let version_in = |solution: &Solution| solution.version_of(id).map(ToString::to_string);
    let wanted = version_in(with).unwrap_or_default();
    let mut page = Page::new();
    if answer.reasons().is_empty() {
        page.labelled(Label::Ok, &format!("{id} {wanted} is chosen"));
        return page.finish();
    }
    let instead = answer.without().and_then(version_in).map(|chosen| format!("; {chosen} is")).unwrap_or_default();
    page.paragraph("", "", &paint(BOLD, format_args!("{id} {wanted} is not chosen{instead}")));
    page.gap();
    sentences(&mut page, answer.reasons());
    page.gap();
    page.line(format!("Pinning it works{}:", if with.has_warnings() { ", with warnings" } else { "" }));
    page.command("  ", &command(invocation, answer.request()));
    if let Some(without) = answer.without() {
        page.gap();
        page.line("That changes:");
        page.table("  ", &changes(without, with));
    }
    page.gap();
    findings(&mut page, with.findings().iter().filter(|finding| finding.level() > Level::Note), Notes::Few);
    page.finish()
}

fn changes<'s>(before: &'s Solution, after: &'s Solution) -> Vec<Vec<String>> {
    let ids = |set: &'s Solution| set.providers().iter().map(Provider::id).chain(set.addons().iter().map(Addon::id));
    let dropped = ids(before).filter(|id| after.version_of(id).is_none());
    let rows = ids(after).chain(dropped).filter_map(|id| {
        let [from, to] = [before, after].map(|set| set.version_of(id).map_or("absent".to_owned(), ToString::to_string));
        (from != to).then(|| vec![paint(PLAIN, id), from, "->".to_owned(), paint(GOOD, to)])
    });
    rows.collect()
}
