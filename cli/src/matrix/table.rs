use std::collections::BTreeSet;

use capisce_report::{Report, list};
use capisce_resolver::{
    Against, Catalog, Cluster, Date, Id, Judgement, Matrix, Request, Row, Series, Verdict, Version, VersionSpec,
};

use crate::args::Columns;
use crate::entry::entry_argument;
use crate::failure::Failure;

/// What each verdict means, for a legend.
pub(crate) const LEGEND: [(Verdict, &str); 4] = [
    (Verdict::Tested, "the maintainers test it"),
    (Verdict::Allowed, "it breaks no known rule"),
    (Verdict::Unsupported, "it is outside what the maintainers support, or unknown"),
    (Verdict::Broken, "it will not work"),
];

pub(crate) struct Table {
    pub(crate) id: Id,
    pub(crate) against: Against,
    pub(crate) matrix: Matrix,
}

/// One reason, which cells and exceptions point to by its number.
pub(crate) struct Note<'t> {
    pub(crate) reason: &'t str,
    /// That of the newest row that has this reason.
    pub(crate) source: Option<&'t str>,
}

/// A table with its reasons gathered into numbered notes.
pub(crate) struct Layout<'t> {
    pub(crate) title: String,
    pub(crate) columns: Vec<String>,
    pub(crate) rows: Vec<(String, Vec<Shown>)>,
    pub(crate) notes: Vec<Note<'t>>,
    /// Which patches, and what holds for them.
    pub(crate) exceptions: Vec<(String, Shown)>,
    /// The name of each advisory, with the rows that it is about.
    pub(crate) advisories: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Shown {
    pub(crate) verdict: Verdict,
    /// Counted from 1. An allowed pairing about which nothing is known has none.
    pub(crate) note: Option<usize>,
    pub(crate) has_exceptions: bool,
}

impl Table {
    /// `argument` is `ID[:VERSIONS]`.
    pub(crate) fn new(catalog: &Catalog, argument: &str, columns: Option<Columns>) -> Result<Self, Failure> {
        let (entry, versions) = entry_argument(catalog, &Request::new(), argument)?;
        let id = entry.id().clone();
        let against = columns.map_or_else(
            || match id.provider_type() {
                Some(_) if !id.is_core() => Against::Core,
                None if !id.is_addon() => Against::Kubernetes(Cluster::Management),
                _ => Against::Kubernetes(Cluster::Workload),
            },
            Against::from,
        );
        let mut matrix =
            capisce_resolver::matrix(catalog, &id, against).map_err(|it| Failure::invalid_request(&it, catalog))?;
        let is_shown = |version: &Version| match &versions {
            VersionSpec::Exact(exact) => exact == version,
            VersionSpec::Range(range) => range.contains(version),
            VersionSpec::Latest => entry.latest().is_some_and(|latest| latest.version() == version),
            _ => true,
        };
        let shown: Vec<Series> = entry
            .releases()
            .iter()
            .map(capisce_resolver::Release::version)
            .filter(|it| is_shown(it))
            .map(Version::series)
            .collect();
        matrix.rows.retain(|row| shown.binary_search(&row.newest.series()).is_ok());
        if matrix.rows.is_empty() && versions != VersionSpec::Any {
            let failure = Failure::usage(format_args!("the catalog has no usable release for `{argument}`"));
            return Err(Failure { code: "unknown-release", ..failure }
                .with_hint(format!("`capisce show {id}` lists its releases")));
        }
        Ok(Self { id, against, matrix })
    }

    /// Keeps the cores that are not at their end of life, and the rows that work with one. If no row is allowed on any, the
    /// newest cores that allow one take their place.
    pub(crate) fn keep_supported_cores(&mut self, catalog: &Catalog, today: Option<Date>) {
        let Some(core) = catalog.get(&Id::core()).filter(|_| self.against == Against::Core) else { return };
        let Matrix { columns, rows, .. } = &mut self.matrix;
        let works = |row: &Row, column: &usize| row.cells[*column].judgement.verdict < Verdict::Broken;
        let is_used = |column: &usize| rows.iter().any(|row| row.cells[*column].judgement.verdict <= Verdict::Allowed);
        let is_supported = |column: &usize| {
            let newest = core.releases().iter().rfind(|it| it.version().series() == columns[*column]);
            newest.is_some_and(|it| core.end_of_life(it.version(), today).is_none())
        };
        let mut kept: Vec<usize> = (0..columns.len()).filter(is_supported).collect();
        if !kept.iter().any(is_used) {
            kept = (0..columns.len()).filter(is_used).take(kept.len().max(3)).collect();
        }
        if !kept.is_empty() {
            rows.retain(|row| kept.iter().any(|column| works(row, column)));
            for row in rows {
                row.cells = kept.iter().map(|&it| row.cells[it].clone()).collect();
            }
            *columns = kept.iter().map(|&it| columns[it]).collect();
        }
    }

    pub(crate) fn report(&self, catalog: &Catalog) -> Report {
        Report::matrix(&self.id, self.against, &self.matrix, catalog)
    }

    pub(crate) fn why_empty(&self, catalog: &Catalog) -> String {
        let newest = catalog.get(&self.id).and_then(|entry| entry.releases().last());
        let why = newest.map(|it| format!(" ({}: {})", it.version(), it.problem().unwrap_or("it is withdrawn")));
        format!("{} has no table, as none of its releases can be chosen{}.", self.id, why.unwrap_or_default())
    }

    fn advisories(&self) -> Vec<String> {
        let (rows, mut seen) = (&self.matrix.rows, BTreeSet::new());
        let line = |id: &String| {
            let series: Vec<_> =
                rows.iter().rev().filter(|it| it.advisories.contains(id)).map(|it| it.newest.series()).collect();
            format!("{}: {}", id.split_once('/').map_or(id.as_str(), |(_, name)| name), list(series))
        };
        rows.iter().flat_map(|row| &row.advisories).filter(|&id| seen.insert(id)).map(line).collect()
    }

    pub(crate) fn layout<'t>(&'t self) -> Layout<'t> {
        let mut notes: Vec<Note> = Vec::new();
        let mut show = |judgement: &'t Judgement, has_exceptions| {
            let Judgement { verdict, reason, source, .. } = judgement;
            let note = judgement.code.map(|_| {
                notes.iter().position(|note| note.reason == reason).unwrap_or_else(|| {
                    notes.push(Note { reason, source: source.as_deref() });
                    notes.len() - 1
                })
            });
            Shown { verdict: *verdict, note: note.map(|it| it + 1), has_exceptions }
        };
        let all = &self.matrix.rows;
        let rows = all.iter().map(|row| {
            let pre = if row.newest.is_pre_release() { " (pre)" } else { "" };
            let cells = row.cells.iter().map(|cell| show(&cell.judgement, !cell.exceptions.is_empty()));
            (format!("{}{pre}", row.newest.series()), cells.collect())
        });
        let rows = rows.collect();
        let (name, of) = match self.against {
            Against::Kubernetes(Cluster::Management) => ("Kubernetes".to_owned(), " on the management cluster"),
            Against::Kubernetes(Cluster::Workload) => ("Kubernetes".to_owned(), " on workload clusters"),
            _ => (self.against.id(), ""),
        };
        // Neighbouring cells often have the same patches differ for the same reason.
        let mut groups: Vec<(String, Shown, Vec<String>)> = Vec::new();
        for it in all.iter().flat_map(|row| row.cells.iter().rev()).flat_map(|cell| &cell.exceptions) {
            let (own, shown) = (span(&it.versions, ToString::to_string), show(&it.judgement, false));
            let against = span(&it.against, |version| self.against.label(version));
            match groups.iter_mut().rfind(|group| (&group.0, group.1) == (&own, shown)) {
                Some(group) => group.2.push(against),
                None => groups.push((own, shown, vec![against])),
            }
        }
        Layout {
            title: format!("{} against {name}{of}", self.id),
            columns: self.matrix.columns.iter().map(|series| self.against.label(&series.any_patch())).collect(),
            rows,
            notes,
            advisories: self.advisories(),
            exceptions: groups
                .into_iter()
                .map(|(own, shown, all)| (format!("{own} with {name} {}", all.join(", ")), shown))
                .collect(),
        }
    }
}

fn span((first, last): &(Version, Version), label: impl Fn(&Version) -> String) -> String {
    match last.patch() {
        _ if first == last => label(first),
        None if first.patch() == Some(0) => label(last),
        None => format!("{} to {}.x", label(first), label(last)),
        Some(_) => format!("{} to {}", label(first), label(last)),
    }
}

/// Where the table comes from, for a copy that will be read far from the catalog.
pub(super) fn provenance(catalog: &Catalog) -> String {
    let as_of = catalog.as_of().map(|date| format!(" as of {date}")).unwrap_or_default();
    format!(
        "Each cell is for the newest patch of both series, and * marks where other patches differ. Made by Capisce from its catalog{as_of}."
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_page_has_the_same_legend() {
        for (verdict, meaning) in super::LEGEND {
            let line = format!("{}: \"{meaning}\",", verdict.as_str());
            assert!(include_str!("../serve/page/matrix.js").contains(&line), "{line}");
        }
    }
}
