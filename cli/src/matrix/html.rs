use capisce_report::printable;
use capisce_resolver::Catalog;

use super::table::{LEGEND, Layout, Shown, provenance};
use crate::markdown::link;

/// The style of the web page, so that the two look alike.
const STYLE: &str = include_str!("../serve/page/style.css");

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn verdict(layout: &Layout, shown: Shown) -> String {
    let note = shown.note.map(|note| {
        format!(r##" <a href="#note-{note}" title="{}"><sup>{note}</sup></a>"##, escaped(layout.notes[note - 1].reason))
    });
    let star = if shown.has_exceptions { r##" <a href="#patches" title="Other patches differ">*</a>"## } else { "" };
    format!("{}{}{star}", shown.verdict.as_str(), note.unwrap_or_default())
}

/// One file that needs no other, and runs no script.
pub(crate) fn html(layout: &Layout, catalog: &Catalog) -> String {
    let title = escaped(&layout.title);
    let columns = layout.columns.iter().map(|column| format!(r#"<th scope="col">{column}</th>"#));
    let rows = layout.rows.iter().map(|(series, cells)| {
        let cells =
            cells.iter().map(|&it| format!(r#"<td class="{}">{}</td>"#, it.verdict.as_str(), verdict(layout, it)));
        format!("<tr><th scope=\"row\">{series}</th>{}</tr>\n", cells.collect::<String>())
    });
    let legend = LEGEND
        .map(|(verdict, meaning)| format!(r#"<li><span class="{0}">{0}</span> {meaning}</li>"#, verdict.as_str()));
    let notes = layout.notes.iter().enumerate().map(|(position, note)| {
        let source = note.source.map(|source| match link(source) {
            Some(url) => format!(r#" <a href="{}" rel="noreferrer">source</a>"#, escaped(url)),
            None => format!(" ({})", escaped(source)),
        });
        let (number, reason) = (position + 1, escaped(note.reason));
        format!("<li id=\"note-{number}\">{reason}{}</li>\n", source.unwrap_or_default())
    });
    let exceptions = layout
        .exceptions
        .iter()
        .map(|(patches, it)| format!("<li>{}: {}</li>\n", escaped(patches), verdict(layout, *it)));
    let advisories = layout.advisories.iter().map(|line| format!("<li>{}</li>\n", escaped(line)));
    let section = |heading: &str, list: &str, items: String| {
        if items.is_empty() { items } else { format!("{heading}\n<{list}>\n{items}</{list}>\n") }
    };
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
        advisories = section("<h2>Advisories</h2>", "ul", advisories.collect()),
        legend = legend.concat(),
        columns = columns.collect::<String>(),
        rows = rows.collect::<String>(),
        provenance = provenance(catalog),
        notes = section("<h2>Reasons</h2>", "ol", notes.collect()),
        exceptions = section(r#"<h2 id="patches">Where patches differ</h2>"#, "ul", exceptions.collect()),
    )
}
