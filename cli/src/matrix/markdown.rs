use capisce_resolver::{Catalog, Verdict};

use super::table::{LEGEND, Layout, Shown, provenance};
use crate::markdown::{cited, escaped};

fn cell(shown: Shown) -> String {
    let bold = if shown.verdict == Verdict::Tested { "**" } else { "" };
    let note = shown.note.map(|note| format!(" ({note})")).unwrap_or_default();
    format!("{bold}{}{bold}{note}{}", shown.verdict.as_str(), if shown.has_exceptions { " \\*" } else { "" })
}

pub(crate) fn markdown(layout: &Layout, catalog: &Catalog) -> String {
    let row = |first: &str, rest: Vec<String>| format!("| {first} | {} |", rest.join(" | "));
    let mut lines = vec![format!("### {}", escaped(&layout.title)), String::new()];
    lines.push(row("Series", layout.columns.clone()));
    lines.push(row("---", vec!["---".to_owned(); layout.columns.len()]));
    lines.extend(layout.rows.iter().map(|(series, cells)| row(series, cells.iter().copied().map(cell).collect())));
    let legend = LEGEND.map(|(verdict, meaning)| format!("*{}*: {meaning}.", verdict.as_str()));
    lines.extend([String::new(), format!("{} {}", legend.join(" "), escaped(&provenance(catalog))), String::new()]);
    lines.extend(
        layout
            .notes
            .iter()
            .enumerate()
            .map(|(position, note)| format!("{}. {}{}", position + 1, escaped(note.reason), cited(note.source))),
    );
    if !layout.exceptions.is_empty() {
        lines.extend(["", "Where patches differ:", ""].map(str::to_owned));
        lines.extend(
            layout.exceptions.iter().map(|(patches, shown)| format!("- {}: {}", escaped(patches), cell(*shown))),
        );
    }
    if !layout.advisories.is_empty() {
        lines.extend(["", "Advisories:", ""].map(str::to_owned));
        lines.extend(layout.advisories.iter().map(|line| format!("- {}", escaped(line))));
    }
    lines.join("\n").trim_end().to_owned() + "\n"
}
