use std::collections::BTreeSet;

use capisce_resolver::{Catalog, Entry, Release};

use super::page::{BOLD, DIM, GOOD, Label, PLAIN, Page, count, paint, printable};
use super::solution::headcount;
use crate::report::{Details, ReleaseDetails, RuleDetails};

fn heading(titles: &[&str]) -> Vec<String> {
    titles.iter().map(|title| paint(BOLD, title)).collect()
}

fn or_dash(text: Option<impl std::fmt::Display>) -> String {
    text.map_or_else(|| "-".to_owned(), |text| paint(PLAIN, text))
}

pub(crate) fn list(entries: &[&Entry], catalog: &Catalog) -> String {
    let mut page = Page::new();
    let (providers, others): (Vec<&Entry>, Vec<&Entry>) =
        entries.iter().partition(|entry| entry.id().provider_type().is_some());
    let mut rows = vec![heading(&["PROVIDER", "LATEST", "CONTRACT", "RELEASED"])];
    rows.extend(providers.iter().map(|entry| {
        let latest = entry.latest();
        let version = latest.map_or_else(|| "-".to_owned(), |release| paint(GOOD, release.version()));
        vec![
            paint(PLAIN, entry.id()),
            version,
            or_dash(latest.and_then(Release::contract)),
            or_dash(latest.and_then(Release::date)),
        ]
    }));
    page.table("", &rows);
    page.gap();
    let addons: Vec<&&Entry> = others.iter().filter(|entry| entry.id().is_addon()).collect();
    if !addons.is_empty() {
        let row = |entry: &&&Entry| {
            let jobs: BTreeSet<&str> = entry.provided().map(|(_, it)| it.as_str()).collect();
            let jobs = Some(Vec::from_iter(jobs).join(", ")).filter(|it| !it.is_empty());
            let version = entry.latest().map_or_else(|| "-".to_owned(), |release| paint(GOOD, release.version()));
            vec![paint(PLAIN, entry.id()), version, or_dash(jobs)]
        };
        let heading = heading(&["ADD-ON", "LATEST", "CAN PROVIDE"]);
        page.table("", &std::iter::once(heading).chain(addons.iter().map(row)).collect::<Vec<_>>());
        page.gap();
    }
    let as_of = catalog.as_of().map(|date| format!(", as of {date}")).unwrap_or_default();
    page.paragraph(
        "",
        "",
        &format!("{}{as_of}. `capisce show ID` has the details.", headcount(providers.len(), addons.len())),
    );
    page.finish()
}

/// With `by_series`, one row stands for each series.
pub(crate) fn show(entry: &Entry, details: &Details, by_series: bool) -> String {
    let mut page = Page::new();
    match details.releases.as_slice() {
        [only] if !by_series => release(&mut page, entry, only),
        all => releases(&mut page, entry, all, by_series),
    }
    page.gap();
    page.line(paint(
        BOLD,
        if details.rules.is_empty() { "No stated rules; only contracts and APIs are checked." } else { "Rules" },
    ));
    for rule in &details.rules {
        self::rule(&mut page, rule, !by_series);
    }
    page.finish()
}

fn releases(page: &mut Page, entry: &Entry, all: &[ReleaseDetails], by_series: bool) {
    page.line(paint(BOLD, entry.id()));
    if let Some(repository) = entry.repository() {
        page.line(printable(repository));
    }
    page.gap();
    let is_core = entry.id().is_core();
    let series = |release: &ReleaseDetails| release.version.splitn(3, '.').take(2).collect::<Vec<_>>().join(".");
    let runs = all.chunk_by(|a, b| by_series && series(a) == series(b));
    // A series is shown by the release that a request for it would get.
    let shown = runs.filter_map(|run| run.iter().max_by_key(|it| (it.contract.is_some(), !it.version.contains('-'))));
    let mut rows =
        vec![heading(&["VERSION", "RELEASED", "CONTRACT", "BUILT AGAINST", if is_core { "SERVES" } else { "USES" }])];
    rows.extend(shown.rev().map(|release| {
        let apis = if is_core { &release.serves } else { &release.registers };
        let mut versions: Vec<&str> = apis.iter().flatten().filter_map(|api| api.rsplit('/').next()).collect();
        versions.sort_unstable();
        versions.dedup();
        // Go's pseudo-versions would double the table's width.
        let built = release.built_against.as_deref().map(|version| {
            if version.len() > 20 {
                version.split_inclusive('-').take(1).chain(["…"]).collect()
            } else {
                version.to_owned()
            }
        });
        let contract = release.contract.as_deref().or(release.problem.as_ref().map(|_| "unusable"));
        let apis = Some(versions.join(", ")).filter(|_| !versions.is_empty());
        vec![
            paint(GOOD, &release.version),
            or_dash(release.date.as_ref()),
            or_dash(contract),
            or_dash(built),
            or_dash(apis),
        ]
    }));
    let is_used = |column: usize| rows.iter().skip(1).any(|row| row[column] != "-");
    let used: Vec<usize> = (0..rows[0].len()).filter(|&column| is_used(column)).collect();
    page.table(
        "  ",
        &rows.iter().map(|row| used.iter().map(|&column| row[column].clone()).collect()).collect::<Vec<_>>(),
    );
    if let Some(newest) = all.last().filter(|_| rows.len() <= all.len()) {
        page.gap();
        let (total, id) = (count(all.len(), "release"), entry.id());
        page.paragraph(
            "",
            "",
            &format!("One row for each series, of {total}. `capisce show {id}:{}` lists one series.", series(newest)),
        );
    }
}

fn release(page: &mut Page, entry: &Entry, release: &ReleaseDetails) {
    page.line(paint(BOLD, format_args!("{} {}", entry.id(), release.version)));
    page.gap();
    let contract = release.contract.clone().or_else(|| Some(format!("none: {}", release.problem.as_ref()?)));
    let crd = |crd: &_| {
        let crate::report::Crd { name, stores, lists } = crd;
        let others: Vec<&str> = lists.iter().filter(|version| *version != stores).map(String::as_str).collect();
        format!(
            "{name} stores {stores}{}",
            if others.is_empty() { String::new() } else { format!(", lists {}", others.join(", ")) }
        )
    };
    let (apis, uses) = if entry.id().is_core() {
        (("serves", "serves"), &release.serves)
    } else {
        (("uses", "registers"), &release.registers)
    };
    let one = |value: &Option<String>| value.clone().map(|value| vec![value]);
    let facts = [
        (("released", "date"), one(&release.date), true),
        (("contract", "contract"), one(&contract), entry.id().provider_type().is_some()),
        (("built against", "builtAgainst"), one(&release.built_against), false),
        (apis, uses.clone(), entry.id().provider_type().is_some()),
        (("digest", "digest"), one(&release.digest), false),
        (("read at", "version"), one(&release.inferred_from), false),
        (("CRDs", "crds"), release.crds.as_ref().map(|crds| crds.iter().map(crd).collect()), false),
    ];
    for ((title, field), values, is_expected) in facts {
        let values = match values {
            Some(values) if values.is_empty() => vec!["none".to_owned()],
            Some(values) => values,
            None if is_expected => vec!["unknown".to_owned()],
            None => continue,
        };
        let origin = release
            .origins
            .get(field)
            .map(|it| format!(" {}{}", paint(DIM, format_args!("({})", it.layer)), page.cite(&it.source)));
        let origin = origin.unwrap_or_default();
        if field == "crds" {
            page.line(format!("  {title:<14} {}{origin}", release.crds.as_ref().map_or(0, Vec::len)));
            for value in &values {
                page.paragraph("    ", "      ", &printable(value));
            }
        } else {
            page.paragraph(
                &format!("  {title:<14} "),
                &" ".repeat(17),
                &format!("{}{origin}", printable(&values.join(", "))),
            );
        }
    }
}

fn rule(page: &mut Page, rule: &RuleDetails, with_evidence: bool) {
    let mark = page.cite(&rule.origin.source);
    page.paragraph(
        "  ",
        "    ",
        &format!("{} {}{mark}", Label::from(rule.level()).painted(), printable(&rule.message)),
    );
    if let Some(evidence) = rule.evidence.as_ref().filter(|_| with_evidence) {
        page.paragraph("    ", "    ", &printable(evidence));
    }
    page.paragraph("    ", "    ", &paint(DIM, format_args!("{} ({})", rule.id, rule.origin.layer)));
}
