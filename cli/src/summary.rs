//! What every format says about a repository, before any of them lays it out.

use std::collections::{BTreeMap, HashMap};

use capisce_report::{ExportError, Instructions, instructions, list};
use capisce_repository::{Grade, Inventory, Located, Location, Outcome, Standing, Verdict};
use capisce_resolver::{Catalog, Code, Finding, Id, Level, by_cause};

pub(crate) const HOW_TO_MARK: &str = "mark the line that has the version with a comment such as `# capisce: \
    infrastructure-aws`, or an unread line with `# capisce: ignore`; or list the path under `exclude` in capisce.yaml";

/// `1 provider`, `4 providers`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// One cause, with every line and cluster that it concerns.
pub(crate) struct Entry<'o> {
    pub(crate) finding: Finding,
    pub(crate) standing: Standing,
    pub(crate) locations: Vec<&'o Location>,
    pub(crate) clusters: Vec<&'o str>,
}

impl Entry<'_> {
    /// Whether it is more than a note, and neither old nor ignored.
    pub(crate) fn matters(&self) -> bool {
        self.standing == Standing::Failing || (self.standing == Standing::Passing && self.finding.level() > Level::Note)
    }
}

/// The worst first. What several clusters have in common is one entry.
pub(crate) fn entries<'o>(verdicts: impl IntoIterator<Item = &'o Verdict<'o>>) -> Vec<Entry<'o>> {
    let (mut all, mut positions) = (Vec::<Entry>::new(), HashMap::new());
    for verdict in verdicts {
        for finding in by_cause(&verdict.findings.iter().map(|it| it.finding.clone()).collect::<Vec<_>>()) {
            let is_its =
                |it: &&Located| it.finding.is_like(&finding) && it.finding.kubernetes() == finding.kubernetes();
            let own = verdict.findings.iter().filter(is_its);
            let standing = own.clone().map(|it| it.standing).min().unwrap_or(Standing::Passing);
            let position = *positions.entry((finding.message().to_owned(), standing)).or_insert(all.len());
            if position == all.len() {
                all.push(Entry { finding: finding.clone(), standing, locations: Vec::new(), clusters: Vec::new() });
            }
            all[position].locations.extend(own.filter_map(|it| it.location.as_ref()));
            all[position].clusters.push(verdict.cluster.name());
        }
    }
    for entry in &mut all {
        entry.locations.sort();
        entry.locations.dedup();
        entry.clusters.dedup();
    }
    all.sort_by_key(|it| (std::cmp::Reverse(it.finding.level()), it.standing));
    all
}

/// `a, b, c and 17 more`.
pub(crate) fn few(all: &[impl ToString]) -> String {
    const SHOWN: usize = 3;
    let rest = (all.len() > SHOWN).then(|| format!("{} more", all.len() - SHOWN));
    list(all.iter().take(SHOWN).map(ToString::to_string).chain(rest))
}

/// `Checked 2 clusters: 1 error, no warnings, 3 unread`.
pub(crate) fn headline(outcome: &Outcome, entries: &[Entry]) -> String {
    let what = match &outcome.verdicts[..] {
        [only] => count(only.cluster.providers().len(), "provider"),
        all => count(all.len(), "cluster"),
    };
    let levels = [Level::Error, Level::Warning].map(|level| {
        match entries.iter().filter(|it| it.matters() && it.finding.level() == level).count() {
            0 => format!("no {level}s"),
            found => count(found, level.as_str()),
        }
    });
    let mut others: BTreeMap<&str, usize> = BTreeMap::new();
    let graver = entries.iter().filter(|it| it.finding.level() > Level::Note).map(|it| (it.standing, None));
    for (standing, own) in graver.chain(outcome.unread.iter().map(|&(_, it)| (it, Some("unread")))) {
        let word = match standing {
            Standing::Old => Some("already in the base"),
            Standing::Ignored => Some("ignored"),
            _ => own,
        };
        if let Some(word) = word {
            *others.entry(word).or_default() += 1;
        }
    }
    let others = others.iter().rev().map(|(word, number)| format!("{number} {word}"));
    format!("Checked {what}: {}", levels.into_iter().chain(others).collect::<Vec<_>>().join(", "))
}

/// A cluster's line in the table: its name, status, core, how far that is behind, and whether it is supported.
pub(crate) fn rows<'o>(outcome: &'o Outcome) -> Vec<(&'o Verdict<'o>, [String; 5])> {
    let row = |it: &'o Verdict| {
        let core =
            it.providers.iter().find(|it| it.id().is_core()).map_or("-".to_owned(), |it| it.version().to_string());
        let status = match it.grade() {
            Grade::Ok => "ok",
            Grade::Warning => "warning",
            Grade::Failing => "fails",
        };
        let behind =
            it.behind.map_or("-".to_owned(), |it| if it == 0 { "newest".to_owned() } else { count(it, "minor") });
        let is_winding_down = it
            .findings
            .iter()
            .any(|it| it.finding.code() == Code::Maintenance && it.finding.subjects()[0] == Id::core().as_str());
        let support = if it.is_at_end_of_life() {
            "END OF LIFE"
        } else if is_winding_down {
            "maintenance"
        } else {
            ""
        };
        (it, [it.cluster.name().to_owned(), status.to_owned(), core, behind, support.to_owned()])
    };
    let mut rows: Vec<_> = outcome.verdicts.iter().map(row).collect();
    rows.sort_by_key(|(it, _)| std::cmp::Reverse((it.grade(), it.behind)));
    rows
}

/// What is proposed for a repository.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Upgrade,
    /// A version for each provider that has none.
    Pin,
}

pub(crate) struct Planned<'p> {
    pub(crate) verdict: &'p Verdict<'p>,
    pub(crate) steps: Vec<Instructions<'p>>,
}

impl<'p> Planned<'p> {
    pub(crate) fn new(verdict: &'p Verdict, catalog: &Catalog) -> Result<Self, ExportError> {
        let steps = verdict.plan.as_ref().map(|plan| instructions(plan, &Inventory::from(verdict.cluster), catalog));
        Ok(Self { verdict, steps: steps.transpose()?.unwrap_or_default() })
    }
}

pub(crate) struct Proposal<'p> {
    pub(crate) goal: Goal,
    pub(crate) clusters: Vec<Planned<'p>>,
    /// Empty if there is nothing to write; or why it cannot be written.
    pub(crate) diff: Result<&'p str, &'p str>,
    /// The files, if they have been written.
    pub(crate) written: Option<Vec<&'p str>>,
    /// The paths of the command, for a shell.
    pub(crate) paths: String,
}
