use capisce_report::{Instructions, Preparation, printable};
use capisce_resolver::{Finding, Level, Move, Plan};

use super::page::{BOLD, DIM, GOOD, Label, PLAIN, Page, count, paint};
use super::solution::{set, with_warnings};
use crate::output::Notes;

pub(crate) fn headline(plan: &Plan) -> String {
    match plan.steps().len() {
        0 => "Nothing to upgrade".to_owned(),
        steps => format!("Planned {} to this set{}", count(steps, "step"), with_warnings(plan.end())),
    }
}

pub(crate) fn plan(plan: &Plan, steps: &[Instructions], notes: Notes) -> String {
    let mut page = Page::new();
    runbook(&mut page, plan, steps, notes);
    page.finish()
}

pub(super) fn runbook(page: &mut Page, plan: &Plan, steps: &[Instructions], notes: Notes) {
    page.line(paint(BOLD, headline(plan)));
    let at_the_end: Vec<Finding> = plan.end().findings().iter().filter(|it| it.step().is_none()).cloned().collect();
    set(page, plan.end().providers(), plan.end().addons(), &at_the_end, notes);
    for (number, it) in (1..).zip(steps) {
        page.gap();
        page.paragraph("", "  ", &paint(BOLD, format_args!("Step {number}: {}", it.title)));
        page.gap();
        let row = |one: &Move| {
            let unknown = if one.id().is_addon() { "?" } else { "new" };
            let from = one.from().map_or_else(|| paint(DIM, unknown), ToString::to_string);
            vec![paint(PLAIN, one.id()), from, "->".to_owned(), paint(GOOD, one.to())]
        };
        page.table("  ", &it.step.moves().iter().chain(it.step.addons()).map(row).collect::<Vec<_>>());
        preparations(page, &it.before);
        page.gap();
        for command in &it.commands {
            page.command("  ", command);
        }
        preparations(page, &it.after);
    }
}

fn preparations(page: &mut Page, all: &[Preparation]) {
    for it in all {
        page.gap();
        let label = if it.level > Level::Note { Label::from(it.level).painted() + " " } else { String::new() };
        let mark = it.source.as_deref().map(|source| page.cite(source)).unwrap_or_default();
        page.paragraph("  ", "  ", &format!("{label}{}{mark}", printable(&it.words)));
        let indent = if it.is_flush_left { "" } else { "    " };
        for line in it.script.iter().flat_map(|script| script.lines()) {
            page.line(paint(BOLD, format_args!("{indent}{line}")));
        }
    }
}
