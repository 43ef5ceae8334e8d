//! A compatibility table for a terminal.

use capisce_report::printable;
use capisce_resolver::Verdict;

use super::page::Page;
use super::style::{ALERT, BOLD, DIM, GOOD, PLAIN, paint};
use crate::matrix::{Cell, LEGEND, Layout};

const HOW_TO_READ: &str = "Allowed means that no known rule is broken. A number points to the reason. A cell is for \
    the newest patches; * marks where others differ.";

/// The verdict's initial, which is what tells cells apart without colour.
fn initial(verdict: Verdict) -> String {
    verdict.as_str()[..1].to_ascii_uppercase()
}

fn cell_text(cell: Cell) -> String {
    let style = match cell.verdict {
        Verdict::Tested => GOOD.bold(),
        Verdict::Allowed => GOOD,
        Verdict::Unsupported => ALERT,
        _ => DIM,
    };
    let note = cell.note.map(|note| note.to_string()).unwrap_or_default();
    let star = if cell.has_exceptions { "*" } else { "" };
    paint(style, format_args!("{}{note}{star}", initial(cell.verdict)))
}

/// The table, in as many blocks of columns as the width of the page calls for.
fn table_in_blocks(page: &mut Page, layout: &Layout) {
    const COLUMN_GAP: usize = 2;
    let widest_series = layout.rows.iter().map(|row| row.series.len()).max().unwrap_or(0);
    let widest_title = layout.columns.iter().map(String::len).max().unwrap_or(0);
    // An initial, the number of a note, and a star.
    let widest_cell = layout.notes.len().to_string().len() + 2;
    let column_width = widest_title.max(widest_cell) + COLUMN_GAP;
    let room = page.width().saturating_sub(widest_series + COLUMN_GAP);
    let columns_per_block = (room / column_width).max(1);

    for (block, titles) in layout.columns.chunks(columns_per_block).enumerate() {
        let mut heading = vec![String::new()];
        heading.extend(titles.iter().map(|title| paint(BOLD, title)));
        let mut rows = vec![heading];
        for row in &layout.rows {
            let cells = row.cells.iter().skip(block * columns_per_block).take(columns_per_block);
            let mut texts = vec![paint(PLAIN, &row.series)];
            texts.extend(cells.copied().map(cell_text));
            rows.push(texts);
        }
        page.gap();
        page.table("  ", &rows);
    }
}

pub(crate) fn matrix(layout: &Layout) -> String {
    let mut page = Page::new();
    page.wrapped(&paint(BOLD, &layout.title));
    table_in_blocks(&mut page, layout);
    page.gap();
    let legend = LEGEND.map(|(verdict, _)| format!("{} {}", initial(verdict), verdict.as_str()));
    page.wrapped(&format!("{}. {HOW_TO_READ}", legend.join(", ")));
    page.gap();
    for (number, note) in (1..).zip(&layout.notes) {
        let mark = note.source.map(|source| page.cite(source)).unwrap_or_default();
        page.paragraph(&format!("{number:>4}  "), "      ", &format!("{}{mark}", printable(note.reason)));
    }
    if !layout.exceptions.is_empty() {
        page.gap();
        page.heading("Where patches differ");
    }
    for exception in &layout.exceptions {
        let verdict = exception.cell.verdict.as_str();
        let note = exception.cell.note.map(|note| format!(" ({note})")).unwrap_or_default();
        page.paragraph("  ", "    ", &format!("{}: {verdict}{note}", printable(&exception.patches)));
    }
    if !layout.advisories.is_empty() {
        page.gap();
        page.heading("Advisories (`capisce advisories NAME` has the details)");
    }
    for advisory in &layout.advisories {
        page.paragraph("  ", "    ", &printable(advisory));
    }
    page.finish()
}
