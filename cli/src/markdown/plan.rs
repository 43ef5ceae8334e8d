//! An upgrade plan as a checklist.

use capisce_report::{Instructions, Preparation, with_flags};
use capisce_resolver::{HeldBack, Level, Plan, Provider, Solution, by_cause};

use super::text::{cited, escaped, fenced, finding_text, table};
use crate::wording::plan_headline;

pub(crate) fn plan(plan: &Plan, steps: &[Instructions]) -> String {
    let mut blocks = vec![format!("## {}", plan_headline(plan)), set_table(plan.end()), findings_at_end(plan.end())];
    for (number, instructions) in (1..).zip(steps) {
        blocks.push(format!("### Step {number}: {}", escaped(&instructions.title)));
        add_step(&mut blocks, instructions);
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

fn set_table(solution: &Solution) -> String {
    let mut rows: Vec<Vec<String>> = solution.providers().iter().map(provider_row).collect();
    for addon in solution.addons() {
        if let Some(version) = addon.version() {
            rows.push(vec![addon.id().to_string(), version.to_string(), String::new(), String::new()]);
        }
    }
    table(&["Name", "Version", "Evidence", "Why not newer"], rows)
}

fn provider_row(provider: &Provider) -> Vec<String> {
    let sentences = provider.held_back().into_iter().flat_map(HeldBack::reason);
    let reasons: Vec<String> = sentences.map(|sentence| escaped(with_flags(sentence).text())).collect();
    let evidence = provider.evidence().map(|evidence| evidence.level.to_string()).unwrap_or_default();
    vec![provider.id().to_string(), provider.version().to_string(), evidence, reasons.join(" ")]
}

/// The findings that belong to no step.
fn findings_at_end(end: &Solution) -> String {
    let findings = by_cause(end.findings()).into_iter().filter(|finding| finding.step().is_none());
    let items: Vec<String> = findings.map(|finding| format!("- {}", finding_text(&finding))).collect();
    items.join("\n")
}

fn add_step(blocks: &mut Vec<String>, instructions: &Instructions) {
    let mut rows = Vec::new();
    for moved in instructions.step.moves().iter().chain(instructions.step.addons()) {
        let from = moved.from().map(ToString::to_string).unwrap_or_default();
        rows.push(vec![moved.id().to_string(), from, moved.to().to_string()]);
    }
    if !rows.is_empty() {
        blocks.push(table(&["Name", "From", "To"], rows));
    }
    add_tasks(blocks, &instructions.before);
    if !instructions.commands.is_empty() {
        let lines: Vec<String> = instructions.commands.iter().map(|words| words.join(" ")).collect();
        blocks.push("- [ ] Run:".to_owned());
        blocks.push(fenced("sh", &lines.join("\n")));
    }
    add_tasks(blocks, &instructions.after);
}

fn add_tasks(blocks: &mut Vec<String>, tasks: &[Preparation]) {
    for task in tasks {
        let label = if task.level > Level::Note { format!("**{}:** ", task.level) } else { String::new() };
        blocks.push(format!("- [ ] {label}{}{}", escaped(&task.words), cited(task.source.as_deref())));
        if let Some(script) = &task.script {
            blocks.push(fenced("sh", script));
        }
    }
}
