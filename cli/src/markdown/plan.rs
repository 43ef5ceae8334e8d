use capisce_report::{Instructions, Preparation, with_flags};
use capisce_resolver::{HeldBack, Level, Move, Plan, Provider, by_cause};

use super::text::{cited, escaped, fenced, finding, table};

pub(crate) fn plan(plan: &Plan, steps: &[Instructions]) -> String {
    let end = plan.end();
    let row = |it: &Provider| {
        let reasons = it.held_back().into_iter().flat_map(HeldBack::reason).map(|it| escaped(with_flags(it).text()));
        let evidence = it.evidence().map(|it| it.level.to_string()).unwrap_or_default();
        vec![it.id().to_string(), it.version().to_string(), evidence, reasons.collect::<Vec<_>>().join(" ")]
    };
    let addons = end.addons().iter().filter_map(|it| Some([it.id().to_string(), it.version()?.to_string()]));
    let addons = addons.map(|[id, version]| vec![id, version, String::new(), String::new()]);
    let mut blocks = vec![
        format!("## {}", crate::text::headline(plan)),
        table(&["Name", "Version", "Evidence", "Why not newer"], end.providers().iter().map(row).chain(addons)),
    ];
    let at_the_end = by_cause(end.findings()).into_iter().filter(|it| it.step().is_none());
    blocks.push(at_the_end.map(|it| format!("- {}", finding(&it))).collect::<Vec<_>>().join("\n"));
    for (number, it) in (1..).zip(steps) {
        blocks.push(format!("### Step {number}: {}", escaped(&it.title)));
        let row = |one: &Move| {
            vec![one.id().to_string(), one.from().map(ToString::to_string).unwrap_or_default(), one.to().to_string()]
        };
        let rows: Vec<_> = it.step.moves().iter().chain(it.step.addons()).map(row).collect();
        blocks.extend((!rows.is_empty()).then(|| table(&["Name", "From", "To"], rows)));
        blocks.extend(it.before.iter().flat_map(task));
        if !it.commands.is_empty() {
            let lines: Vec<String> = it.commands.iter().map(|words| words.join(" ")).collect();
            blocks.extend(["- [ ] Run:".to_owned(), fenced("sh", &lines.join("\n"))]);
        }
        blocks.extend(it.after.iter().flat_map(task));
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

fn task(it: &Preparation) -> impl Iterator<Item = String> {
    let label = if it.level > Level::Note { format!("**{}:** ", it.level) } else { String::new() };
    let item = format!("- [ ] {label}{}{}", escaped(&it.words), cited(it.source.as_deref()));
    std::iter::once(item).chain(it.script.as_deref().map(|script| fenced("sh", script)))
}
