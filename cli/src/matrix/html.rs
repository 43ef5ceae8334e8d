//! A compatibility table as a web page that stands by itself.

use capisce_report::printable;
use capisce_resolver::Catalog;

use super::layout::{Cell, LEGEND, Layout, Note, Row, provenance};
use crate::markdown::link;

/// The style of the web page, so that the two look alike.
const STYLE: &str = include_str!("../serve/page/style.css");

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn cell_content(layout: &Layout, cell: Cell) -> String {
    let note_link = match cell.note {
        Some(number) => {
            let reason = escaped(layout.notes[number - 1].reason);
            format!(r##" <a href="#note-{number}" title="{reason}"><sup>{number}</sup></a>"##)
        }
        None => String::new(),
    };
    let star = if cell.has_exceptions { r##" <a href="#patches" title="Other patches differ">*</a>"## } else { "" };
    format!("{}{note_link}{star}", cell.verdict.as_str())
}

fn table_row(layout: &Layout, row: &Row) -> String {
    let mut cells = Vec::new();
    for &cell in &row.cells {
        cells.push(format!(r#"<td class="{}">{}</td>"#, cell.verdict.as_str(), cell_content(layout, cell)));
    }
    format!("<tr><th scope=\"row\">{}</th>{}</tr>\n", row.series, cells.concat())
}

fn note_item(number: usize, note: &Note) -> String {
    let source = note.source.map(|source| match link(source) {
        Some(url) => format!(r#" <a href="{}" rel="noreferrer">source</a>"#, escaped(url)),
        None => format!(" ({})", escaped(source)),
    });
    format!("<li id=\"note-{number}\">{}{}</li>\n", escaped(note.reason), source.unwrap_or_default())
}

/// A heading and a list, or nothing if the list has no items.
fn section(heading: &str, list_tag: &str, items: impl Iterator<Item = String>) -> String {
    let items: String = items.collect();
    if items.is_empty() { items } else { format!("{heading}\n<{list_tag}>\n{items}</{list_tag}>\n") }
}

/// One file that needs no other, and runs no script.
pub(crate) fn html(layout: &Layout, catalog: &Catalog) -> String {
    let title = escaped(&layout.title);
    let columns = layout.columns.iter().map(|column| format!(r#"<th scope="col">{column}</th>"#));
    let rows = layout.rows.iter().map(|row| table_row(layout, row));
    let legend = LEGEND
        .map(|(verdict, meaning)| format!(r#"<li><span class="{0}">{0}</span> {meaning}</li>"#, verdict.as_str()));
    let notes = (1..).zip(&layout.notes).map(|(number, note)| note_item(number, note));
    let exceptions = layout.exceptions.iter().map(|exception| {
        let patches = escaped(&exception.patches);
        format!("<li>{patches}: {}</li>\n", cell_content(layout, exception.cell))
    });
    let advisories = layout.advisories.iter().map(|line| format!("<li>{}</li>\n", escaped(line)));
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{STYLE}</style>
</head>
<body>
<main>
<h1>{title}</h1>
<ul class="legend">{legend}</ul>
<div class="scroll" tabindex="0" role="region" aria-label="{title}">
<table class="matrix">
<thead><tr><th scope="col">Series</th>{columns}</tr></thead>
<tbody>
{rows}</tbody>
</table>
</div>
<p class="quiet">{provenance}</p>
{notes}{exceptions}{advisories}</main>
</body>
</html>
"#,
        advisories = section("<h2>Advisories</h2>", "ul", advisories),
        legend = legend.concat(),
        columns = columns.collect::<String>(),
        rows = rows.collect::<String>(),
        provenance = provenance(catalog),
        notes = section("<h2>Reasons</h2>", "ol", notes),
        exceptions = section(r#"<h2 id="patches">Where patches differ</h2>"#, "ul", exceptions),
    )
}
