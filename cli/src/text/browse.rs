//! The catalog's entries and releases, as `list` and `show` print them.

use std::collections::BTreeSet;

use capisce_report::printable;
use capisce_resolver::{Api, Assertion, Catalog, DerivedFact, Entry, Fact, Observation, Release, Rule};

use super::advisories::{advisory, review};
use super::page::Page;
use super::solution::headcount;
use super::style::{BOLD, DIM, GOOD, Label, PLAIN, column_titles, paint, paint_or_dash};
use crate::wording::count;

/// Go's pseudo-versions are longer than this, and would double the width of a table.
const MAX_VERSION_WIDTH: usize = 20;

pub(crate) fn list(entries: &[&Entry], catalog: &Catalog) -> String {
    let mut page = Page::new();
    let providers: Vec<&Entry> = entries.iter().copied().filter(|entry| entry.id().provider_type().is_some()).collect();
    let addons: Vec<&Entry> = entries.iter().copied().filter(|entry| entry.id().is_addon()).collect();

    let mut rows = vec![column_titles(BOLD, &["PROVIDER", "LATEST", "CONTRACT", "RELEASED"])];
    rows.extend(providers.iter().copied().map(provider_row));
    page.table("", &rows);
    page.gap();
    if !addons.is_empty() {
        let mut rows = vec![column_titles(BOLD, &["ADD-ON", "LATEST", "CAN PROVIDE"])];
        rows.extend(addons.iter().copied().map(addon_row));
        page.table("", &rows);
        page.gap();
    }
    let as_of = catalog.as_of().map(|date| format!(", as of {date}")).unwrap_or_default();
    let total = headcount(providers.len(), addons.len());
    page.wrapped(&format!("{total}{as_of}. `capisce show ID` has the details."));
    page.finish()
}

fn provider_row(entry: &Entry) -> Vec<String> {
    let latest = entry.latest();
    vec![
        paint(PLAIN, entry.id()),
        paint_or_dash(GOOD, latest.map(Release::version)),
        paint_or_dash(PLAIN, latest.and_then(Release::contract)),
        paint_or_dash(PLAIN, latest.and_then(Release::date)),
    ]
}

fn addon_row(entry: &Entry) -> Vec<String> {
    let capabilities = entry.provided().map(|(_, capability)| capability.to_string()).collect();
    vec![paint(PLAIN, entry.id()), paint_or_dash(GOOD, entry.latest().map(Release::version)), set_cell(capabilities)]
}

fn set_cell(values: BTreeSet<String>) -> String {
    if values.is_empty() { "-".to_owned() } else { printable(&Vec::from_iter(values).join(", ")) }
}

/// With `by_series`, one row stands for each series.
pub(crate) fn show(entry: &Entry, releases: &[&Release], rules: &[&Rule], by_series: bool) -> String {
    let mut page = Page::new();
    match releases {
        [only] if !by_series => release_details(&mut page, entry, only),
        all => release_table(&mut page, entry, all, by_series),
    }
    let (advisories, mut stated): (Vec<&Rule>, Vec<&Rule>) = rules.iter().partition(|rule| rule.advisory().is_some());
    stated.retain(|rule| !matches!(rule.assertion(), Assertion::Reviewed(_)));

    page.gap();
    if stated.is_empty() {
        page.heading("No stated rules; only what the releases' own files show is checked.");
    } else {
        page.heading("Rules");
    }
    for rule in stated {
        stated_rule(&mut page, entry, rule, !by_series);
    }

    page.gap();
    let is_reviewed = releases.iter().any(|release| entry.reviewed(release.version()).is_some());
    page.heading(if advisories.is_empty() && is_reviewed { "Advisories: none known" } else { "Advisories" });
    review(&mut page, entry, releases);
    for rule in advisories {
        page.gap();
        advisory(&mut page, entry, rule, releases.len() == 1);
    }
    page.finish()
}

fn stated_rule(page: &mut Page, entry: &Entry, rule: &Rule, with_evidence: bool) {
    let label = Label::from(rule.level()).painted();
    let mark = page.cite(&entry.source_of_rule(rule));
    page.paragraph("  ", "    ", &format!("{label} {}{mark}", paint(PLAIN, rule)));
    if with_evidence && let Some(evidence) = rule.evidence() {
        page.paragraph("    ", "    ", &printable(evidence));
    }
    let id_and_layer = format!("{} ({})", entry.rule_id(rule), rule.origin().layer());
    page.paragraph("    ", "    ", &paint(DIM, id_and_layer));
}

fn release_table(page: &mut Page, entry: &Entry, releases: &[&Release], by_series: bool) {
    page.heading(entry.id());
    if let Some(repository) = entry.repository() {
        page.line(printable(repository));
    }
    page.gap();
    let shown = if by_series { one_for_each_series(releases) } else { releases.to_vec() };
    let is_core = entry.id().is_core();
    let api_title = if is_core { "SERVES" } else { "USES" };
    let mut rows = vec![column_titles(BOLD, &["VERSION", "RELEASED", "CONTRACT", "BUILT AGAINST", api_title])];
    rows.extend(shown.iter().rev().map(|release| release_row(release, is_core)));
    remove_empty_columns(&mut rows);
    page.table("  ", &rows);
    if shown.len() < releases.len()
        && let Some(newest) = releases.last()
    {
        let total = count(releases.len(), "release");
        let example = format!("capisce show {}:{}", entry.id(), newest.version().series());
        page.gap();
        page.wrapped(&format!("One row for each series, of {total}. `{example}` lists one series."));
    }
}

/// The release that a request for each series would get.
fn one_for_each_series<'r>(releases: &[&'r Release]) -> Vec<&'r Release> {
    let preference = |release: &&Release| (release.contract().is_some(), !release.version().is_pre_release());
    let series = releases.chunk_by(|release, next| release.version().series() == next.version().series());
    series.filter_map(|patches| patches.iter().copied().max_by_key(preference)).collect()
}

fn release_row(release: &Release, is_core: bool) -> Vec<String> {
    let contract = match release.contract() {
        Some(contract) => Some(contract.as_str()),
        None => release.problem().map(|_| "unusable"),
    };
    let built_against = release.built_against().map(|version| shortened(version.to_string()));
    let apis = if is_core { release.serves() } else { release.registers() };
    let without_group = |api: &Api| api.to_string().split_off(api.group().len() + 1);
    vec![
        paint(GOOD, release.version()),
        paint_or_dash(PLAIN, release.date()),
        paint_or_dash(PLAIN, contract),
        paint_or_dash(PLAIN, built_against),
        set_cell(apis.unwrap_or_default().iter().map(without_group).collect()),
    ]
}

fn shortened(version: String) -> String {
    if version.len() <= MAX_VERSION_WIDTH {
        return version;
    }
    format!("{}…", version.split_inclusive('-').next().unwrap_or_default())
}

/// Takes out each column that has only dashes under its title.
fn remove_empty_columns(rows: &mut [Vec<String>]) {
    for column in (0..rows[0].len()).rev() {
        if rows[1..].iter().all(|row| row[column] == "-") {
            for row in rows.iter_mut() {
                row.remove(column);
            }
        }
    }
}

/// One line about a release.
struct FactLine {
    title: &'static str,
    fact: Fact,
    value: Option<String>,
    /// Whether the line says "unknown" where there is no value, rather than being left out.
    is_expected: bool,
}

impl FactLine {
    fn new(title: &'static str, fact: Fact, value: Option<impl ToString>) -> Self {
        Self { title, fact, value: value.map(|value| value.to_string()), is_expected: false }
    }

    fn expected(self, is_expected: bool) -> Self {
        Self { is_expected, ..self }
    }
}

fn fact_lines(entry: &Entry, release: &Release) -> [FactLine; 7] {
    let is_provider = entry.id().provider_type().is_some();
    let contract = match release.contract() {
        Some(contract) => Some(contract.to_string()),
        None => release.problem().map(|problem| format!("none: {problem}")),
    };
    let api_list = |apis: &[Api]| joined_or_none(apis);
    let apis = if entry.id().is_core() {
        FactLine::new("serves", Fact::Serves, release.serves().map(api_list))
    } else {
        FactLine::new("uses", Fact::Registers, release.registers().map(api_list))
    };
    [
        FactLine::new("released", Fact::Date, release.date()).expected(true),
        FactLine::new("contract", Fact::Contract, contract).expected(is_provider),
        FactLine::new("built against", Fact::BuiltAgainst, release.built_against()),
        apis.expected(is_provider),
        FactLine::new("digest", Fact::Digest, release.digest()),
        FactLine::new("read at", Fact::Tag, release.inferred_from()),
        FactLine::new("CRDs", Fact::Crds, release.crds().map(<[_]>::len)),
    ]
}

fn joined_or_none(values: &[impl ToString]) -> String {
    let texts: Vec<String> = values.iter().map(ToString::to_string).collect();
    if texts.is_empty() { "none".to_owned() } else { texts.join(", ") }
}

fn release_details(page: &mut Page, entry: &Entry, release: &Release) {
    page.heading(format!("{} {}", entry.id(), release.version()));
    page.gap();
    for FactLine { title, fact, value, is_expected } in fact_lines(entry, release) {
        let text = match value {
            Some(value) => with_origin(page, &value, release.origin(fact).layer(), &entry.source_of(release, fact)),
            None if is_expected => "unknown".to_owned(),
            None => continue,
        };
        page.paragraph(&format!("  {title:<14} "), &" ".repeat(17), &text);
    }
    for crd in release.crds().unwrap_or_default() {
        let others: Vec<&str> = crd.lists().filter(|&version| version != crd.stores()).collect();
        let lists = if others.is_empty() { String::new() } else { format!(", lists {}", others.join(", ")) };
        page.paragraph("    ", "      ", &printable(&format!("{} stores {}{lists}", crd.name(), crd.stores())));
    }
    page.gap();
    for &fact in DerivedFact::ALL {
        let Some(reading) = entry.reading(release, fact) else { continue };
        let values: Vec<&str> = reading.observations().iter().map(Observation::value).collect();
        let source = reading.source(reading.observations().first());
        let text = with_origin(page, &joined_or_none(&values), reading.layer(), &source);
        page.paragraph(&format!("  {}: ", fact.key()), "    ", &text);
    }
}

/// `value`, the layer of the catalog that has it, and the mark of its source.
fn with_origin(page: &mut Page, value: &str, layer: &str, source: &str) -> String {
    let layer = paint(DIM, format_args!("({layer})"));
    format!("{} {layer}{}", printable(value), page.cite(source))
}
