use capisce_report::printable;
use capisce_resolver::Verdict;

use super::page::{ALERT, BOLD, DIM, GOOD, PLAIN, Page, paint};
use crate::matrix::{LEGEND, Layout, Shown};

/// The verdict's initial, which is what tells cells apart without colour.
fn initial(verdict: Verdict) -> String {
    verdict.as_str()[..1].to_ascii_uppercase()
}

fn cell(shown: Shown) -> String {
    let style = match shown.verdict {
        Verdict::Tested => GOOD.bold(),
        Verdict::Allowed => GOOD,
        Verdict::Unsupported => ALERT,
        _ => DIM,
    };
    let note = shown.note.map(|note| note.to_string()).unwrap_or_default();
    paint(style, format_args!("{}{note}{}", initial(shown.verdict), if shown.has_exceptions { "*" } else { "" }))
}

pub(crate) fn matrix(layout: &Layout) -> String {
    let mut page = Page::new();
    page.paragraph("", "", &paint(BOLD, &layout.title));
    let widest = |texts: &mut dyn Iterator<Item = &String>| texts.map(String::len).max().unwrap_or(0) + 2;
    let column_width = widest(&mut layout.columns.iter()).max(layout.notes.len().to_string().len() + 4);
    let per_block =
        (page.width().saturating_sub(widest(&mut layout.rows.iter().map(|row| &row.0))) / column_width).max(1);
    for (block, columns) in layout.columns.chunks(per_block).enumerate() {
        let heading = std::iter::once(String::new()).chain(columns.iter().map(|column| paint(BOLD, column)));
        let rows = layout.rows.iter().map(|(series, cells)| {
            let cells = cells.iter().skip(block * per_block).take(per_block).copied().map(cell);
            std::iter::once(paint(PLAIN, series)).chain(cells).collect()
        });
        page.gap();
        page.table("  ", &std::iter::once(heading.collect()).chain(rows).collect::<Vec<_>>());
    }
    page.gap();
    let legend = LEGEND.map(|(verdict, _)| format!("{} {}", initial(verdict), verdict.as_str()));
    let meaning = "Allowed means that no known rule is broken. A number points to the reason. A cell is for the newest patches; * marks where others differ.";
    page.paragraph("", "", &format!("{}. {meaning}", legend.join(", ")));
    page.gap();
    for (position, note) in layout.notes.iter().enumerate() {
        let mark = note.source.map(|source| page.cite(source)).unwrap_or_default();
        page.paragraph(&format!("{:>4}  ", position + 1), "      ", &format!("{}{mark}", printable(note.reason)));
    }
    if !layout.exceptions.is_empty() {
        page.gap();
        page.line(paint(BOLD, "Where patches differ"));
    }
    for (patches, shown) in &layout.exceptions {
        let note = shown.note.map(|note| format!(" ({note})")).unwrap_or_default();
        page.paragraph("  ", "    ", &format!("{}: {}{note}", printable(patches), shown.verdict.as_str()));
    }
    if !layout.advisories.is_empty() {
        page.gap();
        page.line(paint(BOLD, "Advisories (`capisce advisories NAME` has the details)"));
    }
    layout.advisories.iter().for_each(|line| page.paragraph("  ", "    ", &printable(line)));
    page.finish()
}
