use capisce_repository::{Outcome, Standing};

use super::plan::plan;
use super::text::{escaped, fenced, finding, table};
use crate::summary::{Entry, HOW_TO_MARK, Proposal, entries, few, headline, rows};

fn document(mut blocks: Vec<String>) -> String {
    blocks.retain(|block| !block.is_empty());
    blocks.iter().map(|it| it.trim_end()).collect::<Vec<_>>().join("\n\n") + "\n"
}

pub(crate) fn repository(outcome: &Outcome) -> String {
    let entries = entries(&outcome.verdicts);
    let rows = rows(outcome).into_iter().map(|(verdict, cells)| {
        let others = verdict.cluster.providers().iter().filter(|it| !it.id().is_core());
        let others: Vec<String> =
            others.map(|it| format!("{} {}", it.id(), it.version().unwrap_or("(no version)"))).collect();
        cells.iter().chain([&others.join(", ")]).map(|it| escaped(it)).collect()
    });
    let clusters = table(&["Cluster", "Status", "Core", "Behind", "Support", "Providers"], rows);
    let fixes = outcome.verdicts.iter().filter(|it| !it.fixes.is_empty()).map(|it| {
        let all: Vec<String> = it.fixes.iter().map(|fix| escaped(fix.summary())).collect();
        format!("What works for {}: {}.", escaped(it.cluster.name()), all.join("; or "))
    });
    let blocks = [
        format!("## {}", headline(outcome, &entries)),
        if outcome.verdicts.is_empty() { String::new() } else { clusters },
        findings(&entries, outcome.verdicts.len() > 1),
    ];
    document(blocks.into_iter().chain(fixes).chain([unread(outcome)]).collect())
}

fn findings(entries: &[Entry], names_clusters: bool) -> String {
    let item = |it: &Entry| {
        let at = (!it.locations.is_empty()).then(|| format!(" At {}.", few(&it.locations)));
        let within = names_clusters.then(|| format!(" In {}.", few(&it.clusters)));
        format!(
            "- {}{} (`{}`)\n",
            finding(&it.finding),
            escaped(&at.into_iter().chain(within).collect::<String>()),
            it.finding.code()
        )
    };
    entries.iter().filter(|it| it.matters()).map(item).collect()
}

fn unread(outcome: &Outcome) -> String {
    let new = outcome.unread.iter().filter(|(_, standing)| !matches!(standing, Standing::Old | Standing::Ignored));
    let items: Vec<String> =
        new.map(|(it, _)| format!("- {}", escaped(&format!("{}: {}", it.location, it.reason)))).collect();
    if items.is_empty() {
        String::new()
    } else {
        format!("### Unread\n\n{}\n\nTo mend this, {HOW_TO_MARK}.", items.join("\n"))
    }
}

pub(crate) fn proposal(outcome: &Outcome, proposal: &Proposal) -> String {
    let mut blocks = Vec::new();
    for it in &proposal.clusters {
        blocks.push(format!("# {}", escaped(it.verdict.cluster.name())));
        blocks.extend(it.verdict.plan.as_ref().map(|own| plan(own, &it.steps)));
        blocks.extend(
            it.verdict
                .obstacle
                .iter()
                .flat_map(|why| [format!("**error:** {}.", escaped(why)), findings(&entries([it.verdict]), false)]),
        );
    }
    blocks.push(unread(outcome));
    match proposal.diff {
        Ok("") => {}
        Ok(diff) => blocks.extend(["# The change for step 1".to_owned(), fenced("diff", diff)]),
        Err(why) => blocks.push(format!("Step 1 must be written by hand: {}.", escaped(why))),
    }
    document(blocks)
}
