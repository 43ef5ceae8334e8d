//! A compatibility table in JSON.

use capisce_resolver::{self as resolver, Against, Id};
use serde::{Deserialize, Serialize};

/// Rows and columns run from new to old.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Matrix {
    pub id: String,
    /// `cluster-api`, `kubernetes-management` or `kubernetes-workload`.
    pub against: String,
    #[serde(default)]
    pub columns: Vec<String>,
    #[serde(default)]
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Row {
    pub series: String,
    /// The release that its cells are for.
    pub version: String,
    /// One for each column.
    #[serde(default)]
    pub cells: Vec<Cell>,
    /// The ids of the advisories about that release, or about an upgrade to it.
    #[serde(default)]
    pub advisories: Vec<String>,
}

/// What holds for the newest patch of the row and of the column.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Cell {
    pub column: String,
    #[serde(flatten)]
    pub judgement: Judgement,
    /// The patches that have another verdict.
    #[serde(default)]
    pub exceptions: Vec<Exception>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Judgement {
    /// `tested`, `allowed`, `unsupported` or `broken`.
    pub verdict: String,
    /// The kind of rule that decides it; null if none does.
    pub code: Option<String>,
    pub reason: String,
    pub source: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Exception {
    /// The row's patches.
    pub versions: Span,
    /// The column's patches.
    pub against: Span,
    #[serde(flatten)]
    pub judgement: Judgement,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Span {
    pub first: String,
    /// With two numbers, every later patch of that series.
    pub last: String,
}

impl From<&resolver::Judgement> for Judgement {
    fn from(judgement: &resolver::Judgement) -> Self {
        Self {
            verdict: judgement.verdict.as_str().to_owned(),
            code: judgement.code.map(|code| code.as_str().to_owned()),
            reason: judgement.reason.clone(),
            source: judgement.source.clone(),
        }
    }
}

impl Matrix {
    pub(super) fn new(id: &Id, against: Against, table: &resolver::Matrix) -> Self {
        let columns: Vec<String> = table.columns.iter().map(|series| against.label(&series.any_patch())).collect();
        let rows = table.rows.iter().map(|row| Row::new(row, &columns, against)).collect();
        Self { id: id.to_string(), against: against.id(), columns, rows }
    }
}

impl Row {
    fn new(row: &resolver::Row, columns: &[String], against: Against) -> Self {
        let mut cells = Vec::new();
        for (cell, column) in row.cells.iter().zip(columns) {
            let exceptions = cell.exceptions.iter().map(|exception| Exception::new(exception, against)).collect();
            cells.push(Cell { column: column.clone(), judgement: Judgement::from(&cell.judgement), exceptions });
        }
        Self {
            series: row.newest.series().to_string(),
            version: row.newest.to_string(),
            cells,
            advisories: row.advisories.clone(),
        }
    }
}

impl Exception {
    fn new(exception: &resolver::Exception, against: Against) -> Self {
        let (row_first, row_last) = &exception.versions;
        let (column_first, column_last) = &exception.against;
        Self {
            versions: Span { first: row_first.to_string(), last: row_last.to_string() },
            against: Span { first: against.label(column_first), last: against.label(column_last) },
            judgement: Judgement::from(&exception.judgement),
        }
    }
}
