use capisce_resolver::{self as resolver, Against, Id, Version};
use serde::Serialize;

/// Rows and columns run from new to old.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Matrix {
    id: String,
    /// `cluster-api`, `kubernetes-management` or `kubernetes-workload`.
    against: String,
    columns: Vec<String>,
    rows: Vec<Row>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Row {
    series: String,
    /// The release that its cells are for.
    version: String,
    /// One for each column.
    cells: Vec<Cell>,
    /// The ids of the advisories about that release, or about an upgrade to it.
    advisories: Vec<String>,
}

/// What holds for the newest patch of the row and of the column.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Cell {
    column: String,
    #[serde(flatten)]
    judgement: Judgement,
    /// The patches that have another verdict.
    exceptions: Vec<Exception>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Judgement {
    /// `tested`, `allowed`, `unsupported` or `broken`.
    verdict: &'static str,
    /// The kind of rule that decides it; null if none does.
    code: Option<&'static str>,
    reason: String,
    source: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Exception {
    /// The row's patches.
    versions: Span,
    /// The column's patches.
    against: Span,
    #[serde(flatten)]
    judgement: Judgement,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Span {
    first: String,
    /// With two numbers, every later patch of that series.
    last: String,
}

impl From<&resolver::Judgement> for Judgement {
    fn from(it: &resolver::Judgement) -> Self {
        Self {
            verdict: it.verdict.as_str(),
            code: it.code.map(resolver::Code::as_str),
            reason: it.reason.clone(),
            source: it.source.clone(),
        }
    }
}

impl Matrix {
    pub(super) fn new(id: &Id, against: Against, table: &resolver::Matrix) -> Self {
        let columns: Vec<String> = table.columns.iter().map(|series| against.label(&series.any_patch())).collect();
        let span = |(first, last): &(Version, Version), label: &dyn Fn(&Version) -> String| Span {
            first: label(first),
            last: label(last),
        };
        let exception = |it: &resolver::Exception| Exception {
            versions: span(&it.versions, &ToString::to_string),
            against: span(&it.against, &|version| against.label(version)),
            judgement: (&it.judgement).into(),
        };
        let cell = |(cell, column): (&resolver::Cell, &String)| Cell {
            column: column.clone(),
            judgement: (&cell.judgement).into(),
            exceptions: cell.exceptions.iter().map(exception).collect(),
        };
        let row = |row: &resolver::Row| Row {
            series: row.newest.series().to_string(),
            advisories: row.advisories.clone(),
            version: row.newest.to_string(),
            cells: row.cells.iter().zip(&columns).map(cell).collect(),
        };
        let rows = table.rows.iter().map(row).collect();
        Self { id: id.to_string(), against: against.id(), columns, rows }
    }
}
