use std::collections::BTreeSet;

use capisce_report::{list, printable};
use capisce_repository::{Grade, Outcome, Standing, Verdict};
use capisce_resolver::{Code, EvidenceLevel, Level, Tool};

use super::findings::{FEW_NOTES, finding, more_notes};
use super::page::{ALERT, BOLD, DIM, GOOD, Label, PLAIN, Page, count, paint};
use super::plan::runbook;
use crate::environment::program;
use crate::output::Notes;
use crate::summary::{Entry, Goal, HOW_TO_MARK, Proposal, entries, few, headline, rows};

/// More than this many unread lines are counted, unless all are asked for.
const FEW_UNREAD: usize = 10;

pub(crate) fn repository(outcome: &Outcome, notes: Notes) -> String {
    let (mut page, entries) = (Page::new(), entries(&outcome.verdicts));
    page.line(paint(BOLD, headline(outcome, &entries)));
    page.gap();
    match &outcome.verdicts[..] {
        [] => {}
        [only] => providers(&mut page, only),
        [_, _, ..] => clusters(&mut page, outcome),
    }
    findings(&mut page, &entries, outcome.verdicts.len() > 1, notes);
    let mut told = Vec::new();
    for verdict in outcome.verdicts.iter().filter(|it| it.grade() == Grade::Failing) {
        if !told.contains(&&verdict.fixes) {
            told.push(&verdict.fixes);
            fixes(&mut page, verdict, outcome.verdicts.len() > 1);
        }
    }
    left_over(&mut page, outcome, notes);
    page.finish()
}

fn providers(page: &mut Page, verdict: &Verdict) {
    let cluster = verdict.cluster;
    let row = |it: &capisce_repository::Provider| {
        let judged = verdict.providers.iter().find(|other| other.id() == it.id());
        let version = it.version().map_or_else(|| paint(ALERT, "none"), |it| paint(GOOD, it));
        let evidence = match judged.and_then(|it| it.evidence()).map(|it| it.level) {
            Some(EvidenceLevel::None) => paint(ALERT, EvidenceLevel::None),
            level => paint(DIM, level.map_or("-".to_owned(), |it| it.to_string())),
        };
        vec![paint(PLAIN, it.id()), version, evidence, paint(DIM, it.location())]
    };
    if !cluster.providers().is_empty() {
        let heading = ["PROVIDER", "VERSION", "EVIDENCE", "DECLARED AT"].map(|it| paint(DIM, it)).to_vec();
        page.table("  ", &[heading].into_iter().chain(cluster.providers().iter().map(row)).collect::<Vec<_>>());
    }
    let tools =
        [Tool::Operator, Tool::CertManager].into_iter().filter_map(|it| Some(format!("{it} {}", cluster.tool(it)?)));
    let workloads = Some(list(cluster.workloads().map(|(_, it)| it.as_written()))).filter(|it| !it.is_empty());
    let besides: Vec<String> = tools.chain(workloads.map(|it| format!("workloads on Kubernetes {it}"))).collect();
    if !besides.is_empty() {
        page.gap();
        page.paragraph("  ", "  ", &printable(&format!("With {}.", besides.join(", "))));
    }
}

fn clusters(page: &mut Page, outcome: &Outcome) {
    let heading = ["CLUSTER", "STATUS", "CORE", "BEHIND"].map(|it| paint(DIM, it)).to_vec();
    let rows = rows(outcome).into_iter().map(|(verdict, [name, status, core, behind, support])| {
        let style = if verdict.grade() == Grade::Ok { GOOD } else { ALERT };
        let emphasis = if verdict.is_at_end_of_life() { ALERT } else { DIM };
        let support = if support.is_empty() { support } else { paint(emphasis, support) };
        vec![paint(PLAIN, name), paint(style, status), paint(PLAIN, core), paint(PLAIN, behind), support]
    });
    page.table("  ", &[heading].into_iter().chain(rows).collect::<Vec<_>>());
}

fn findings(page: &mut Page, entries: &[Entry], names_clusters: bool, notes: Notes) {
    page.gap();
    // The table of several clusters says what matters of their notes.
    let (mut notes_left, mut hidden, mut told) = (if names_clusters { 0 } else { FEW_NOTES }, 0, BTreeSet::new());
    for entry in entries {
        let is_note = entry.standing == Standing::Passing && entry.finding.level() == Level::Note;
        if !entry.matters() && notes == Notes::Few && (!is_note || notes_left == 0) {
            hidden += usize::from(is_note);
            continue;
        }
        notes_left = notes_left.saturating_sub(usize::from(is_note));
        let at = (!entry.locations.is_empty() && !is_note).then(|| format!("at {}", few(&entry.locations)));
        let within = names_clusters.then(|| format!("in {}", few(&entry.clusters)));
        let standing = match entry.standing {
            Standing::Old => Some("(already in the base)".to_owned()),
            Standing::Ignored => Some("(ignored)".to_owned()),
            // The code is what `--ignore` takes.
            _ => (!is_note).then(|| format!("({})", entry.finding.code())),
        };
        let place = at.into_iter().chain(within).chain(standing).collect::<Vec<_>>().join(" ");
        finding(page, &entry.finding, &Vec::from_iter(Some(place).filter(|it| !it.is_empty())), &mut told);
    }
    more_notes(page, hidden);
}

fn fixes(page: &mut Page, verdict: &Verdict, names_cluster: bool) {
    let subject = match verdict.fixes.len() {
        0 => return,
        1 => "This works",
        2 => "Either of these works",
        _ => "Any of these works",
    };
    page.gap();
    page.line(printable(&if names_cluster {
        format!("{subject} for {}:", verdict.cluster.name())
    } else {
        format!("{subject}:")
    }));
    for fix in &verdict.fixes {
        page.paragraph("  ", "    ", &printable(fix.summary()));
    }
}

fn left_over(page: &mut Page, outcome: &Outcome, notes: Notes) {
    let is_shown = |standing| notes == Notes::All || !matches!(standing, Standing::Old | Standing::Ignored);
    let unread: Vec<_> = outcome.unread.iter().filter(|&&(_, standing)| is_shown(standing)).collect();
    page.gap();
    let shown = if notes == Notes::All { unread.len() } else { FEW_UNREAD.min(unread.len()) };
    for (it, _) in &unread[..shown] {
        page.labelled(Label::Warning, &format!("{}: {} ({})", it.location, it.reason, Code::Unread));
    }
    if unread.len() > shown {
        page.line(paint(DIM, format_args!("({} more unread; --verbose shows all)", unread.len() - shown)));
    }
    if !unread.is_empty() {
        page.paragraph("  ", "    ", &format!("{} {HOW_TO_MARK}", Label::Hint.painted()));
    }
    let unused = outcome.repository.unused();
    if notes == Notes::All {
        for it in unused {
            page.labelled(Label::Note, &format!("{} is passed over: {}", it.location.file, it.reason));
        }
    } else if !unused.is_empty() {
        let files: Vec<&str> = unused.iter().map(|it| it.location.file.as_str()).collect();
        page.labelled(Label::Note, &format!("passed over, as not in use: {}", few(&files)));
    }
}

pub(crate) fn proposal(outcome: &Outcome, proposal: &Proposal, notes: Notes) -> String {
    let mut page = Page::new();
    for planned in &proposal.clusters {
        let verdict = planned.verdict;
        page.gap();
        if outcome.repository.clusters().len() > 1 {
            page.line(paint(BOLD, format_args!("== {}", verdict.cluster.name())));
            page.gap();
        }
        if let Some(plan) = &verdict.plan {
            // Who writes a step needs to know about that step, and has seen the rest.
            let steps =
                if proposal.written.is_some() { &planned.steps[..planned.steps.len().min(1)] } else { &planned.steps };
            runbook(&mut page, plan, steps, notes);
            continue;
        }
        match &verdict.obstacle {
            Some(obstacle) => page.labelled(Label::Error, obstacle),
            None if verdict.change.is_some() => pins(&mut page, verdict),
            None => page.line(paint(BOLD, "Nothing to pin")),
        }
        if proposal.goal == Goal::Upgrade && verdict.cluster.providers().iter().any(|it| it.version().is_none()) {
            page.labelled(
                Label::Hint,
                &format!(
                    "write down the versions that run, or let `{} resolve {} --write` pick them",
                    program(),
                    proposal.paths
                ),
            );
        }
        findings(&mut page, &entries([verdict]), false, notes);
        fixes(&mut page, verdict, false);
    }
    left_over(&mut page, outcome, notes);
    changes(&mut page, proposal);
    page.finish()
}

fn pins(page: &mut Page, verdict: &Verdict) {
    let unpinned = verdict.cluster.providers().iter().filter(|it| it.version().is_none());
    let row = |it: &capisce_repository::Provider| {
        let chosen = verdict.providers.iter().find(|other| other.id() == it.id())?;
        Some(vec![paint(PLAIN, it.id()), paint(GOOD, chosen.version()), paint(DIM, it.location())])
    };
    let rows: Vec<_> = unpinned.filter_map(row).collect();
    page.line(paint(BOLD, format_args!("Resolved {} without a version", count(rows.len(), "provider"))));
    page.gap();
    page.table("  ", &rows);
}

fn changes(page: &mut Page, proposal: &Proposal) {
    let what = if proposal.goal == Goal::Upgrade { "step 1" } else { "these versions" };
    page.gap();
    match (proposal.diff, &proposal.written) {
        (Ok(""), _) => {}
        (Err(why), _) => page.labelled(Label::Warning, &format!("--write cannot write {what}: {why}")),
        (Ok(diff), written) => {
            page.line(paint(
                BOLD,
                match written {
                    Some(files) => format!("Wrote {what} to {}:", count(files.len(), "file")),
                    None => format!("--write would write {what}:"),
                },
            ));
            page.gap();
            for line in diff.lines() {
                // A Makefile's tabs must survive, for the sake of `patch`.
                let style = if line.starts_with('+') { GOOD } else { PLAIN };
                page.line(line.split('\t').map(|part| paint(style, part)).collect::<Vec<_>>().join("\t"));
            }
        }
    }
}
