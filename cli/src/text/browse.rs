use std::collections::BTreeSet;

use capisce_report::printable;
use capisce_resolver::{Api, Assertion, Catalog, DerivedFact, Entry, Fact, Observation, Release, Rule};

use super::advisories::{advisory, review};
use super::page::{BOLD, DIM, GOOD, Label, PLAIN, Page, count, paint};
use super::solution::headcount;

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
pub(crate) fn show(entry: &Entry, shown: &[&Release], rules: &[&Rule], by_series: bool) -> String {
    let mut page = Page::new();
    match shown {
        [only] if !by_series => release(&mut page, entry, only),
        all => releases(&mut page, entry, all, by_series),
    }
    page.gap();
    let (advised, rules): (Vec<&Rule>, Vec<&Rule>) = (rules.iter().copied())
        .filter(|rule| !matches!(rule.assertion(), Assertion::Reviewed(_)))
        .partition(|rule| rule.advisory().is_some());
    page.line(paint(
        BOLD,
        if rules.is_empty() { "No stated rules; only what the releases' own files show is checked." } else { "Rules" },
    ));
    for rule in rules {
        let mark = page.cite(&entry.source_of_rule(rule));
        page.paragraph("  ", "    ", &format!("{} {}{mark}", Label::from(rule.level()).painted(), paint(PLAIN, rule)));
        if let Some(evidence) = rule.evidence().filter(|_| !by_series) {
            page.paragraph("    ", "    ", &printable(evidence));
        }
        page.paragraph(
            "    ",
            "    ",
            &paint(DIM, format_args!("{} ({})", entry.rule_id(rule), rule.origin().layer())),
        );
    }
    page.gap();
    let is_reviewed = shown.iter().any(|it| entry.reviewed(it.version()).is_some());
    page.line(paint(BOLD, if advised.is_empty() && is_reviewed { "Advisories: none known" } else { "Advisories" }));
    review(&mut page, entry, shown);
    for rule in advised {
        page.gap();
        advisory(&mut page, entry, rule, shown.len() == 1);
    }
    page.finish()
}

fn releases(page: &mut Page, entry: &Entry, all: &[&Release], by_series: bool) {
    page.line(paint(BOLD, entry.id()));
    if let Some(repository) = entry.repository() {
        page.line(printable(repository));
    }
    page.gap();
    let is_core = entry.id().is_core();
    let runs = all.chunk_by(|a, b| by_series && a.version().series() == b.version().series());
    // A series is shown by the release that a request for it would get.
    let shown =
        runs.filter_map(|run| run.iter().max_by_key(|it| (it.contract().is_some(), !it.version().is_pre_release())));
    let mut rows =
        vec![heading(&["VERSION", "RELEASED", "CONTRACT", "BUILT AGAINST", if is_core { "SERVES" } else { "USES" }])];
    rows.extend(shown.rev().map(|release| {
        let apis = if is_core { release.serves() } else { release.registers() }.unwrap_or_default();
        let versions: BTreeSet<String> =
            apis.iter().map(|api| api.to_string().split_off(api.group().len() + 1)).collect();
        // Go's pseudo-versions would double the table's width.
        let shortened = |text: String| {
            if text.len() > 20 { text.split_inclusive('-').take(1).chain(["…"]).collect() } else { text }
        };
        vec![
            paint(GOOD, release.version()),
            or_dash(release.date()),
            or_dash(release.contract().map(ToString::to_string).or(release.problem().map(|_| "unusable".to_owned()))),
            or_dash(release.built_against().map(ToString::to_string).map(shortened)),
            or_dash(Some(Vec::from_iter(versions).join(", ")).filter(|it| !it.is_empty())),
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
            &format!(
                "One row for each series, of {total}. `capisce show {id}:{}` lists one series.",
                newest.version().series()
            ),
        );
    }
}

fn release(page: &mut Page, entry: &Entry, release: &Release) {
    page.line(paint(BOLD, format_args!("{} {}", entry.id(), release.version())));
    page.gap();
    let is_provider = entry.id().provider_type().is_some();
    let contract =
        release.contract().map(ToString::to_string).or_else(|| Some(format!("none: {}", release.problem()?)));
    let listed = |apis: &[Api]| {
        if apis.is_empty() { "none".to_owned() } else { apis.iter().map(Api::to_string).collect::<Vec<_>>().join(", ") }
    };
    let (apis, fact, used) = if entry.id().is_core() {
        ("serves", Fact::Serves, release.serves())
    } else {
        ("uses", Fact::Registers, release.registers())
    };
    for (title, fact, value, is_expected) in [
        ("released", Fact::Date, release.date().map(|date| date.to_string()), true),
        ("contract", Fact::Contract, contract, is_provider),
        ("built against", Fact::BuiltAgainst, release.built_against().map(ToString::to_string), false),
        (apis, fact, used.map(listed), is_provider),
        ("digest", Fact::Digest, release.digest().map(str::to_owned), false),
        ("read at", Fact::Tag, release.inferred_from().map(ToString::to_string), false),
        ("CRDs", Fact::Crds, release.crds().map(|crds| crds.len().to_string()), false),
    ] {
        let layer = paint(DIM, format_args!("({})", release.origin(fact).layer()));
        let known =
            value.map(|value| format!("{} {layer}{}", printable(&value), page.cite(&entry.source_of(release, fact))));
        if let Some(text) = known.or(is_expected.then(|| "unknown".to_owned())) {
            page.paragraph(&format!("  {title:<14} "), &" ".repeat(17), &text);
        }
    }
    for crd in release.crds().unwrap_or_default() {
        let others: Vec<&str> = crd.lists().filter(|&version| version != crd.stores()).collect();
        let lists = if others.is_empty() { String::new() } else { format!(", lists {}", others.join(", ")) };
        page.paragraph("    ", "      ", &printable(&format!("{} stores {}{lists}", crd.name(), crd.stores())));
    }
    page.gap();
    for (fact, reading) in DerivedFact::ALL.iter().filter_map(|&fact| Some((fact, entry.reading(release, fact)?))) {
        let values: Vec<&str> = reading.observations().iter().map(Observation::value).collect();
        let values = if values.is_empty() { "none".to_owned() } else { printable(&values.join(", ")) };
        let (layer, mark) = (
            paint(DIM, format_args!("({})", reading.layer())),
            page.cite(&reading.source(reading.observations().first())),
        );
        page.paragraph(&format!("  {}: ", fact.key()), "    ", &format!("{values} {layer}{mark}"));
    }
}
