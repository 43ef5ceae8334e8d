//! The colours and labels of text output.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use capisce_report::printable;
use capisce_resolver::Level;

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default();
pub(super) const ALERT: Style = AnsiColor::Yellow.on_default().bold();

#[derive(Debug, Clone, Copy)]
pub(super) enum Label {
    Error,
    Warning,
    Note,
    Hint,
    Ok,
}

impl From<Level> for Label {
    fn from(level: Level) -> Self {
        match level {
            Level::Error => Self::Error,
            Level::Warning => Self::Warning,
            Level::Note => Self::Note,
        }
    }
}

impl Label {
    pub(super) fn painted(self) -> String {
        let (word, colour) = match self {
            Self::Error => ("error:", AnsiColor::Red),
            Self::Warning => ("warning:", AnsiColor::Yellow),
            Self::Note => ("note:", AnsiColor::Blue),
            Self::Hint => ("hint:", AnsiColor::Cyan),
            Self::Ok => ("ok:", AnsiColor::Green),
        };
        paint(colour.on_default().bold(), word)
    }
}

/// The label of an error or a warning, and a space. A note has none.
pub(super) fn label_above_note(level: Level) -> String {
    if level > Level::Note { Label::from(level).painted() + " " } else { String::new() }
}

/// `text` in `style`, with nothing left in it that a terminal would act on.
pub(super) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{}{style:#}", printable(&text.to_string()))
}

/// A cell of a table, which is a dash if there is no value.
pub(super) fn paint_or_dash(style: Style, value: Option<impl Display>) -> String {
    match value {
        Some(value) => paint(style, value),
        None => "-".to_owned(),
    }
}

/// The first row of a table.
pub(super) fn column_titles(style: Style, titles: &[&str]) -> Vec<String> {
    titles.iter().map(|title| paint(style, title)).collect()
}
