//! A compatibility table, and how it is put together from verdicts on single releases.

use crate::judge::{Candidate, Candidates, Values};
use crate::{Catalog, Cluster, Code, Entry, Id, Release, Series, Version};

/// What the columns of a [`Matrix`] are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Against {
    /// The series of core.
    Core,
    /// The Kubernetes minors of one kind of cluster. A provider is judged with the cores that suit it.
    Kubernetes(Cluster),
}

impl Against {
    /// `cluster-api`, `kubernetes-management` or `kubernetes-workload`.
    pub fn id(self) -> String {
        match self {
            Self::Core => Id::core().to_string(),
            Self::Kubernetes(cluster) => cluster.label().to_owned(),
        }
    }

    /// A version of what the columns are, as people write it: Kubernetes has no `v`.
    pub fn label(self, version: &Version) -> String {
        version.to_string()[usize::from(self != Self::Core)..].to_owned()
    }
}

/// How far a pairing can be relied on, from best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The maintainers test it, and it breaks no known rule.
    Tested,
    /// It breaks no known rule.
    Allowed,
    /// It draws a warning: it is outside what the maintainers support, or cannot be judged.
    Unsupported,
    /// It draws an error.
    Broken,
}

impl Verdict {
    /// `tested`, `allowed`, `unsupported` or `broken`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Tested => "tested",
            Self::Allowed => "allowed",
            Self::Unsupported => "unsupported",
            Self::Broken => "broken",
        }
    }
}

/// A verdict and its grounds.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// The kind of rule that decides it, if one does.
    pub code: Option<Code>,
    /// Why. It names neither the row nor the column, so cells with the same cause have the same words.
    pub reason: String,
    /// Where that is written, if anywhere.
    pub source: Option<String>,
}

/// Some patches in a cell that have another verdict than its newest.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exception {
    /// The first and the last of the row's releases that it is about.
    pub versions: (Version, Version),
    /// The first and the last of the column's patches. The last is a whole series where it has no end.
    pub against: (Version, Version),
    /// What holds for those.
    pub judgement: Judgement,
}

/// One series against another.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// What holds for the newest patch of each.
    pub judgement: Judgement,
    /// Where patches differ.
    pub exceptions: Vec<Exception>,
}

/// One series of the entry.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// Its newest release that can be chosen.
    pub newest: Version,
    /// One for each column.
    pub cells: Vec<Cell>,
    /// The ids of the advisories about that release, or about an upgrade to it.
    pub advisories: Vec<String>,
}

/// A compatibility table. Rows and columns run from new to old.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Matrix {
    /// The series of core, or the minors of Kubernetes.
    pub columns: Vec<Series>,
    /// The entry's series that have a release to choose.
    pub rows: Vec<Row>,
}

/// An entry's usable releases: the stable ones, and the pre-releases of a series that has no others.
pub(super) struct Axis<'c> {
    pub(super) entry: &'c Entry,
    pub(super) candidates: Candidates<'c>,
}

impl<'c> Axis<'c> {
    pub(super) fn new(catalog: &'c Catalog, entry: &'c Entry) -> Self {
        let usable: Vec<&Version> =
            entry.releases().iter().filter(|release| entry.is_usable(release)).map(Release::version).collect();
        let shown = usable.chunk_by(|a, b| a.series() == b.series()).flat_map(|series| {
            let has_stable = series.iter().any(|version| !version.is_pre_release());
            series.iter().copied().filter(move |version| version.is_pre_release() != has_stable)
        });
        Self {
            entry,
            candidates: Candidates::new(
                entry,
                Candidate::each(entry, catalog.get(&Id::core()), &shown.collect::<Vec<_>>()),
            ),
        }
    }

    /// Each series, with its releases.
    pub(super) fn by_series(&self) -> Vec<(Series, Values)> {
        let positions: Vec<usize> = (0..self.candidates.len()).collect();
        let series = |position: usize| self.candidates[position].version.series();
        let runs = positions.chunk_by(|&a, &b| series(a) == series(b));
        runs.map(|run| (series(run[0]), Values::of_candidates(run.iter().copied()))).collect()
    }

    pub(super) fn spans(&self) -> Vec<(Version, Version)> {
        self.candidates.iter().map(|candidate| (candidate.version.clone(), candidate.version.clone())).collect()
    }
}

/// The table of `own` against `patches`, each of which is a first and a last version. `judge` gives a verdict for
/// two positions, and `explain` its grounds; that is asked only for what is shown.
pub(super) fn tabulate(
    own: &Axis,
    patches: &[(Version, Version)],
    judge: impl Fn(usize, usize) -> Verdict,
    explain: impl Fn(usize, usize) -> Judgement,
) -> Matrix {
    let by_series = |spans: &[(Version, Version)]| -> Vec<Vec<usize>> {
        let positions: Vec<usize> = (0..spans.len()).collect();
        positions.chunk_by(|&a, &b| spans[a].0.series() == spans[b].0.series()).rev().map(<[_]>::to_vec).collect()
    };
    let releases = own.spans();
    let cell = |rows: &[usize], columns: &[usize]| {
        let judgement = explain(rows[rows.len() - 1], columns[columns.len() - 1]);
        let verdicts: Vec<(usize, Vec<(usize, Verdict)>)> = rows
            .iter()
            .map(|&row| (row, columns.iter().map(|&column| (column, judge(row, column))).collect()))
            .collect();
        let mut exceptions = Vec::new();
        for alike in verdicts.chunk_by(|a, b| a.1 == b.1) {
            let ((first, _), (last, across)) = (&alike[0], &alike[alike.len() - 1]);
            for run in across.chunk_by(|a, b| a.1 == b.1).filter(|run| run[0].1 != judgement.verdict) {
                let (from, to) = (run[0].0, run[run.len() - 1].0);
                exceptions.push(Exception {
                    versions: (releases[*first].0.clone(), releases[*last].1.clone()),
                    against: (patches[from].0.clone(), patches[to].1.clone()),
                    judgement: explain(*last, to),
                });
            }
        }
        Cell { judgement, exceptions }
    };
    let columns = by_series(patches);
    let row = |rows: &Vec<usize>| {
        let newest = releases[rows[rows.len() - 1]].1.clone();
        let advised = own.entry.rules_for(&newest).filter(|rule| rule.advisory().is_some());
        let advisories = advised.map(|rule| own.entry.rule_id(rule)).collect();
        Row { newest, cells: columns.iter().map(|columns| cell(rows, columns)).collect(), advisories }
    };
    Matrix {
        columns: columns.iter().map(|column| patches[column[0]].0.series()).collect(),
        rows: by_series(&releases).iter().map(row).collect(),
    }
}
