//! A compatibility table for a README.

use capisce_resolver::{Catalog, Verdict};

use super::layout::{Cell, LEGEND, Layout, provenance};
use crate::markdown::{cited, escaped};

fn cell_text(cell: Cell) -> String {
    let bold = if cell.verdict == Verdict::Tested { "**" } else { "" };
    let note = cell.note.map(|note| format!(" ({note})")).unwrap_or_default();
    let star = if cell.has_exceptions { " \\*" } else { "" };
    format!("{bold}{}{bold}{note}{star}", cell.verdict.as_str())
}

fn table_line(first: &str, rest: &[String]) -> String {
    format!("| {first} | {} |", rest.join(" | "))
}

pub(crate) fn markdown(layout: &Layout, catalog: &Catalog) -> String {
    let mut lines = vec![format!("### {}", escaped(&layout.title)), String::new()];
    lines.push(table_line("Series", &layout.columns));
    lines.push(table_line("---", &vec!["---".to_owned(); layout.columns.len()]));
    for row in &layout.rows {
        let cells: Vec<String> = row.cells.iter().copied().map(cell_text).collect();
        lines.push(table_line(&row.series, &cells));
    }
    let legend = LEGEND.map(|(verdict, meaning)| format!("*{}*: {meaning}.", verdict.as_str()));
    lines.push(format!("\n{} {}\n", legend.join(" "), escaped(&provenance(catalog))));
    for (number, note) in (1..).zip(&layout.notes) {
        lines.push(format!("{number}. {}{}", escaped(note.reason), cited(note.source)));
    }
    if !layout.exceptions.is_empty() {
        lines.push("\nWhere patches differ:\n".to_owned());
    }
    for exception in &layout.exceptions {
        lines.push(format!("- {}: {}", escaped(&exception.patches), cell_text(exception.cell)));
    }
    if !layout.advisories.is_empty() {
        lines.push("\nAdvisories:\n".to_owned());
    }
    for advisory in &layout.advisories {
        lines.push(format!("- {}", escaped(advisory)));
    }
    lines.join("\n").trim_end().to_owned() + "\n"
}
