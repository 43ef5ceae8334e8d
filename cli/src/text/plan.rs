use capisce_report::{Instructions, printable};
use capisce_resolver::{Cluster, Plan};

use super::page::{BOLD, DIM, GOOD, PLAIN, Page, count, paint};
use super::solution::set;
use crate::output::Notes;

pub(crate) fn plan(plan: &Plan, steps: &[Instructions], notes: Notes) -> String {
    let mut page = Page::new();
    page.line(paint(
        BOLD,
        if steps.is_empty() {
            "Nothing to upgrade".to_owned()
        } else {
            format!("Planned {} to this set", count(steps.len(), "step"))
        },
    ));
    set(&mut page, plan.end().providers(), &[], plan.end().findings(), notes);
    for (number, it) in (1..).zip(steps) {
        page.gap();
        let title = match (it.step.kubernetes(), &it.clusterctl) {
            (Some((Cluster::Management, from, to)), _) => {
                format!(": upgrade the management cluster from Kubernetes {from} to {to}")
            }
            (Some((_, from, to)), _) => format!(": upgrade the workload clusters that run Kubernetes {from} to {to}"),
            (None, Some(version)) => format!(", with clusterctl {version}"),
            (None, None) => String::new(),
        };
        page.line(paint(BOLD, format_args!("Step {number}{title}")));
        page.gap();
        let row = |one: &capisce_resolver::Move| {
            vec![
                paint(PLAIN, one.id()),
                one.from().map_or_else(|| paint(DIM, "new"), ToString::to_string),
                "->".to_owned(),
                paint(GOOD, one.to()),
            ]
        };
        page.table("  ", &it.step.moves().iter().map(row).collect::<Vec<_>>());
        page.gap();
        for preparation in &it.before {
            page.paragraph("  ", "  ", &printable(&preparation.words));
            if let Some(script) = &preparation.script {
                page.gap();
                let indent = if preparation.is_flush_left { "" } else { "  " };
                for line in script.lines() {
                    page.line(paint(BOLD, format_args!("{indent}{line}")));
                }
                page.gap();
            }
        }
        page.gap();
        for command in &it.commands {
            page.command("  ", command);
        }
    }
    page.finish()
}
