use capisce_report::{Init, Supply, printable};
use capisce_resolver::{
    Addon, Cluster, Code, EvidenceLevel, Finding, HeldBack, Inclusion, Level, Provider, Solution, by_cause,
};

use super::findings::findings;
use super::page::{ALERT, BOLD, DIM, GOOD, PLAIN, Page, count, paint};
use crate::output::Notes;

pub(crate) fn resolved(solution: &Solution, supply: Supply, notes: Notes) -> String {
    let mut page = Page::new();
    page.line(paint(
        BOLD,
        format_args!(
            "Resolved {}{}",
            headcount(solution.providers().len(), solution.addons().len()),
            with_warnings(solution)
        ),
    ));
    set(&mut page, solution.providers(), solution.addons(), solution.findings(), notes);
    if let Some(init) = Init::new(solution, supply) {
        install(&mut page, &init);
    }
    page.finish()
}

pub(super) fn install(page: &mut Page, init: &Init) {
    page.gap();
    if let Some(obstacle) = &init.obstacle {
        let hint = obstacle.hint.as_ref().map(|it| format!(" To install it, {it}.")).unwrap_or_default();
        return page.paragraph("", "", &printable(&format!("{obstacle}.{hint}")));
    }
    let remarks = init.remarks();
    let ending = if remarks.is_empty() { ":".to_owned() } else { format!(". {}", printable(&remarks.join(" "))) };
    page.paragraph("", "", &format!("Install with {}{ending}", init.tool()));
    page.gap();
    // A here-document ends only at the very start of a line, so it cannot be indented.
    let config = init.config_lines();
    for line in &config {
        page.line(paint(BOLD, line));
    }
    page.command(if config.is_empty() { "  " } else { "" }, &init.words);
}

pub(crate) fn checked(solution: &Solution, notes: Notes) -> String {
    let mut page = Page::new();
    tally(&mut page, solution.providers(), solution.addons(), solution.findings());
    set(&mut page, solution.providers(), solution.addons(), solution.findings(), notes);
    page.finish()
}

/// `4 providers`, or `4 providers and 3 add-ons`.
pub(super) fn headcount(providers: usize, addons: usize) -> String {
    count(providers, "provider")
        + &if addons == 0 { String::new() } else { format!(" and {}", count(addons, "add-on")) }
}

/// `Checked 4 providers: 1 error, no warnings`.
pub(super) fn tally(page: &mut Page, providers: &[Provider], addons: &[Addon], findings: &[Finding]) {
    let findings = by_cause(findings);
    let [errors, warnings] = [Level::Error, Level::Warning].map(|level| {
        match findings.iter().filter(|finding| finding.level() == level).count() {
            0 => format!("no {level}s"),
            found => count(found, level.as_str()),
        }
    });
    page.line(paint(BOLD, format_args!("Checked {}: {errors}, {warnings}", headcount(providers.len(), addons.len()))));
}

/// What must not be missed when the result itself is not for reading.
pub(crate) fn caveats(solution: &Solution, notes: Notes, is_settled: impl Fn(&Finding) -> bool) -> String {
    let mut page = Page::new();
    let matters = |it: &&Finding| it.level() > Level::Note || matches!(it.code(), Code::EndOfLife | Code::Prerequisite);
    findings(&mut page, solution.findings().iter().filter(matters).filter(|it| !is_settled(it)), notes);
    page.finish()
}

pub(super) fn with_warnings(solution: &Solution) -> String {
    match by_cause(solution.findings()).iter().filter(|finding| finding.level() == Level::Warning).count() {
        0 => String::new(),
        warnings => format!(", with {}", count(warnings, "warning")),
    }
}

/// The table of providers, each followed by what holds it back, and then the findings.
pub(super) fn set(page: &mut Page, providers: &[Provider], addons: &[Addon], all: &[Finding], notes: Notes) {
    let is_at_end_of_life = |it: &Provider| {
        all.iter().any(|finding| finding.code() == Code::EndOfLife && finding.subjects()[0] == it.id().as_str())
    };
    let remark = |provider: &Provider| match provider.inclusion() {
        _ if is_at_end_of_life(provider) => paint(ALERT, "END OF LIFE"),
        _ if provider.follows_core() => paint(DIM, "follows core"),
        _ if provider.id().is_core() => String::new(),
        inclusion => why_included(inclusion, "default"),
    };
    let row = |provider: &Provider| {
        let contract = provider.contract().map_or("-", |contract| contract.as_str());
        let evidence = match provider.evidence().map(|it| it.level) {
            Some(EvidenceLevel::None) => paint(ALERT, EvidenceLevel::None),
            Some(level) => paint(DIM, level),
            None => paint(DIM, "-"),
        };
        vec![
            paint(PLAIN, provider.id()),
            paint(GOOD, provider.version()),
            paint(DIM, contract),
            evidence,
            String::new(),
        ]
    };
    page.gap();
    let heading = ["PROVIDER", "VERSION", "CONTRACT", "EVIDENCE"].map(|it| paint(DIM, it)).to_vec();
    let mut lines =
        Page::columns("  ", &[heading].into_iter().chain(providers.iter().map(row)).collect::<Vec<_>>()).into_iter();
    lines.next().filter(|_| !providers.is_empty()).into_iter().for_each(|heading| page.line(heading));
    for (provider, line) in providers.iter().zip(lines) {
        page.line_with_remark(&line, &remark(provider));
        held_back(page, provider.held_back().filter(|_| !provider.follows_core()));
    }
    page.gap();
    let row = |addon: &Addon| {
        let jobs: Vec<&str> = addon.provides().iter().map(capisce_resolver::Capability::as_str).collect();
        let version = addon.version().map_or_else(|| "-".to_owned(), |version| paint(GOOD, version));
        vec![paint(PLAIN, addon.id()), version, paint(DIM, jobs.join(", ")), String::new()]
    };
    for (addon, line) in addons.iter().zip(Page::columns("  ", &addons.iter().map(row).collect::<Vec<_>>())) {
        let remark = match addon.runs_on() {
            Cluster::Management => paint(DIM, "runs outside the workload cluster"),
            Cluster::Workload => why_included(addon.inclusion(), "comes with the control plane"),
        };
        page.line_with_remark(&line, &remark);
        held_back(page, addon.held_back());
    }
    page.gap();
    findings(page, all, notes);
}

fn why_included(inclusion: &Inclusion, by_default: &str) -> String {
    match inclusion {
        Inclusion::RequiredBy(other) => paint(DIM, format_args!("required by {other}")),
        Inclusion::Provides(capability) => paint(DIM, format_args!("chosen for {capability}")),
        Inclusion::Default => paint(DIM, by_default),
        _ => String::new(),
    }
}

fn held_back(page: &mut Page, held: Option<&HeldBack>) {
    let Some(held) = held else { return };
    let mut words: Vec<String> = held.reason().iter().map(|it| page.sentence(it)).collect();
    if let Some(first) = words.first_mut().filter(|_| held.is_by_rule()) {
        // A sentence starts with an id, which is in lower case already, or with an ordinary word.
        first.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
        words.insert(0, paint(ALERT, format_args!("held back from {}:", held.newest())));
    }
    page.paragraph("      ", "      ", &words.join(" "));
}
