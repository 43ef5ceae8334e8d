//! A conflict with its causes and fixes, and the answer of `why-not`.

use capisce_report::{Invocation, printable, quote, with_flags};
use capisce_resolver::{Addon, Conflict, Id, Level, Provider, Request, Sentence, Solution, WhyNot};

use super::findings::findings;
use super::page::Page;
use super::solution::{Set, set, tally};
use super::style::{BOLD, GOOD, Label, PLAIN, paint};
use crate::environment::program;
use crate::output::Notes;

pub(crate) fn conflict(conflict: &Conflict, invocation: &Invocation, notes: Notes) -> String {
    let mut page = Page::new();
    if conflict.providers().is_empty() && conflict.addons().is_empty() {
        causes(&mut page, conflict);
    } else {
        // A checked set has every finding, which says more than the explanation of its first errors.
        let checked = Set { providers: conflict.providers(), addons: conflict.addons(), findings: conflict.findings() };
        tally(&mut page, checked);
        set(&mut page, checked, notes);
        if conflict.clusterctl_would_accept()
            && let Some(remark) = conflict.closing_remark()
        {
            page.gap();
            page.wrapped(&printable(with_flags(remark).text()));
        }
    }
    fixes(&mut page, conflict, invocation);
    page.finish()
}

/// The whole command that asks for `request`, as words for a shell.
fn command(invocation: &Invocation, request: &Request) -> Vec<String> {
    let mut words = vec![program().to_owned()];
    words.extend(invocation.arguments(request).iter().map(|argument| quote(argument)));
    words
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
    let introduction = match conflict.fixes().len() {
        // The findings say what to mend where no rule is the cause.
        0 if conflict.causes().is_empty() => return,
        0 => "No change to the rest of the request makes this work.",
        1 => "This works:",
        2 => "Either of these works:",
        _ => "Any of these works:",
    };
    page.line(introduction);
    for fix in conflict.fixes() {
        let caveat = if fix.has_warnings() { " (with warnings)" } else { "" };
        page.paragraph("  ", "  ", &format!("{}{caveat}", printable(fix.summary())));
        page.command("    ", &command(&invocation.for_fix(fix), fix.request()));
    }
}

pub(crate) fn why_not(answer: &WhyNot, id: &Id, invocation: &Invocation) -> String {
    let with_pin = match answer.with() {
        Ok(solution) => solution,
        Err(refusal) => return conflict(refusal, invocation, Notes::Few),
    };
    let version_in = |solution: &Solution| solution.version_of(id).map(ToString::to_string);
    let wanted = version_in(with_pin).unwrap_or_default();
    let mut page = Page::new();
    if answer.reasons().is_empty() {
        page.labelled(Label::Ok, &format!("{id} {wanted} is chosen"));
        return page.finish();
    }
    let instead = answer.without().and_then(version_in).map(|chosen| format!("; {chosen} is")).unwrap_or_default();
    page.wrapped(&paint(BOLD, format_args!("{id} {wanted} is not chosen{instead}")));
    page.gap();
    sentences(&mut page, answer.reasons());
    page.gap();
    page.line(format!("Pinning it works{}:", if with_pin.has_warnings() { ", with warnings" } else { "" }));
    page.command("  ", &command(invocation, answer.request()));
    if let Some(without_pin) = answer.without() {
        page.gap();
        page.line("That changes:");
        page.table("  ", &changes(without_pin, with_pin));
    }
    page.gap();
    findings(&mut page, with_pin.findings().iter().filter(|finding| finding.level() > Level::Note), Notes::Few);
    page.finish()
}

fn changes<'s>(before: &'s Solution, after: &'s Solution) -> Vec<Vec<String>> {
    let ids = |set: &'s Solution| set.providers().iter().map(Provider::id).chain(set.addons().iter().map(Addon::id));
    let dropped = ids(before).filter(|id| after.version_of(id).is_none());
    let version_in = |set: &Solution, id| set.version_of(id).map_or("absent".to_owned(), ToString::to_string);
    let mut rows = Vec::new();
    for id in ids(after).chain(dropped) {
        let from = version_in(before, id);
        let to = version_in(after, id);
        if from != to {
            rows.push(vec![paint(PLAIN, id), from, "->".to_owned(), paint(GOOD, to)]);
        }
    }
    rows
}
