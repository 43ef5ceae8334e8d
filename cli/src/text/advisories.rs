use capisce_report::{list, printable};
use capisce_resolver::{Entry, Level, Release, Rule, Series};

use super::page::{BOLD, DIM, Label, Page, count, paint};

/// Up to this many are told in full.
const FEW: usize = 3;

/// `scope` is the entry and the releases that were asked about, if any were.
pub(crate) fn advisories(found: &[(&Entry, &Rule)], scope: Option<(&Entry, &[&Release])>) -> String {
    let mut page = Page::new();
    for (entry, rule) in found {
        page.gap();
        advisory(&mut page, entry, rule, found.len() <= FEW);
    }
    page.gap();
    match (found.len(), scope) {
        (0, None) => page.line("No advisory matches."),
        (0, Some(_)) => page.line("No advisory is known."),
        (1..=FEW, _) => {}
        (total, _) => page.line(format!("{total} advisories. `capisce advisories ID` has the details.")),
    }
    if let Some((entry, releases)) = scope {
        review(&mut page, entry, releases);
    }
    page.finish()
}

pub(super) fn advisory(page: &mut Page, entry: &Entry, rule: &Rule, in_full: bool) {
    let Some(it) = rule.advisory() else { return };
    let level = rule.advised_level();
    let label = if level > Level::Note { Label::from(level).painted() + " " } else { String::new() };
    let fixed = if it.fixed_in.is_empty() { String::new() } else { format!("; fixed in {}", list(&it.fixed_in)) };
    page.paragraph("", "", &paint(BOLD, entry.rule_id(rule)));
    page.paragraph("  ", "  ", &format!("{label}{}{fixed}", printable(&rule.to_string())));
    if !in_full {
        return;
    }
    let logs = it.logs.iter().map(|line| ("in logs", line.as_str()));
    let source = entry.source_of_rule(rule);
    let rest = [("way round", it.workaround.as_deref()), ("evidence", rule.evidence()), ("source", Some(&source))];
    for (title, text) in logs.chain(rest.into_iter().filter_map(|(title, text)| Some((title, text?)))) {
        page.paragraph(&format!("  {} ", paint(DIM, format_args!("{title:<10}"))), &" ".repeat(13), &printable(text));
    }
}

/// Says which of `releases` somebody has looked at, since "none known" means little for the others.
pub(super) fn review(page: &mut Page, entry: &Entry, releases: &[&Release]) {
    let has_stable = releases.iter().any(|it| !it.version().is_pre_release());
    let counted = releases.iter().map(|it| it.version()).filter(|it| !has_stable || !it.is_pre_release());
    let (seen, unseen): (Vec<_>, Vec<_>) = counted.partition(|it| entry.reviewed(it).is_some());
    let day = seen.iter().filter_map(|it| entry.reviewed(it)).max();
    let is_partly_seen = |series: Series| seen.iter().any(|it| it.series() == series);
    let mut names: Vec<String> = (unseen.iter())
        .map(|it| if is_partly_seen(it.series()) { it.to_string() } else { it.series().to_string() })
        .collect();
    names.dedup();
    let words = match day {
        None => "Not looked at: nobody has reviewed this for advisories.".to_owned(),
        Some(day) if names.is_empty() => format!("Reviewed for advisories on {day}."),
        Some(day) => {
            format!(
                "{} reviewed for advisories on {day}. Not looked at: {}.",
                count(seen.len(), "release"),
                list(names)
            )
        }
    };
    page.paragraph("", "", &words);
}
