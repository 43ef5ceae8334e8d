use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use capisce_report::{printable, with_flags};
use capisce_resolver::{Level, Sentence};
use indexmap::IndexSet;
use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter};

pub(super) use crate::summary::count;

const WIDTH: usize = 80;
const NARROWEST: usize = 40;

/// Stands for a space at which a line must not break. It is a control character, so [`printable`] keeps it
/// out of any text from outside.
const GLUE: char = '\u{1f}';

pub(super) const PLAIN: Style = Style::new();
pub(super) const BOLD: Style = Style::new().bold();
pub(super) const DIM: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default();
pub(super) const ALERT: Style = AnsiColor::Yellow.on_default().bold();

#[derive(Debug, Clone, Copy)]
pub(crate) enum Label {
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

pub(super) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{}{style:#}", printable(&text.to_string()))
}

/// Breaks at spaces only, so that ids, versions and links stay whole.
fn wrap(text: &str, first_indent: &str, indent: &str, width: usize) -> Vec<String> {
    let options = Options::new(width)
        .initial_indent(first_indent)
        .subsequent_indent(indent)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    // The glue has no width of its own, so it is measured as the one column that it becomes.
    let measured = text.replace('\u{a0}', " ").replace(GLUE, "\u{a0}");
    textwrap::wrap(&measured, options).into_iter().map(|line| line.replace('\u{a0}', " ")).collect()
}

/// Lines of text, and the sources that they cite.
pub(crate) struct Page {
    lines: Vec<String>,
    sources: IndexSet<String>,
    /// The terminal's width, if standard output is one.
    terminal: Option<usize>,
}

impl Page {
    pub(crate) fn new() -> Self {
        let terminal = terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| usize::from(width.0));
        Self { lines: Vec::new(), sources: IndexSet::new(), terminal }
    }

    /// A line as it is. Text from outside must have been through [`paint`] or [`printable`].
    pub(super) fn line(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }

    /// An empty line, unless there is one already or nothing yet.
    pub(super) fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| !line.is_empty()) {
            self.lines.push(String::new());
        }
    }

    /// Wrapped text, under the same condition as [`Self::line`].
    pub(super) fn paragraph(&mut self, first_indent: &str, indent: &str, text: &str) {
        self.lines.extend(wrap(text, first_indent, indent, self.width()));
    }

    pub(super) fn width(&self) -> usize {
        self.terminal.map_or(WIDTH, |width| width.clamp(NARROWEST, WIDTH))
    }

    /// A row of a table, with its last cell on a line of its own if it does not fit.
    pub(super) fn line_with_remark(&mut self, row: &str, remark: &str) {
        if remark.is_empty() || display_width(row) + display_width(remark) <= self.width() {
            self.line(format!("{row}{remark}"));
        } else {
            self.line(row);
            self.paragraph("      ", "      ", remark);
        }
    }

    pub(crate) fn labelled(&mut self, label: Label, text: &str) {
        self.paragraph("", "  ", &format!("{} {}", label.painted(), printable(text)));
    }

    pub(crate) fn labelled_line(&mut self, label: Label, text: &str) {
        self.line(format!("{} {}", label.painted(), printable(text)));
    }

    /// The mark for `source`, to be put right after a word.
    pub(super) fn cite(&mut self, source: &str) -> String {
        let (position, _) = self.sources.insert_full(source.to_owned());
        format!("{GLUE}{}", paint(DIM, format_args!("[{}]", position + 1)))
    }

    /// A sentence with its citation marks.
    pub(super) fn sentence(&mut self, sentence: &Sentence) -> String {
        let (sentence, mut marked, mut done) = (with_flags(sentence), String::new(), 0);
        for (offset, source) in sentence.citations() {
            marked += &printable(&sentence.text()[done..offset]);
            marked += &self.cite(source);
            done = offset;
        }
        marked + &printable(&sentence.text()[done..])
    }

    /// A command. In a terminal it is continued with backslashes, between flags; elsewhere it stays one
    /// line for the sake of `grep`.
    pub(super) fn command(&mut self, indent: &str, words: &[String]) {
        let mut lines = vec![indent.to_owned()];
        for flag_and_value in words.chunk_by(|_, next| !next.starts_with('-') || next == "-") {
            let piece = printable(&flag_and_value.join(" "));
            match lines.last_mut() {
                Some(line) if line.trim().is_empty() => line.push_str(&piece),
                Some(line)
                    if self.terminal.is_some_and(|width| display_width(line) + display_width(&piece) + 3 > width) =>
                {
                    line.push_str(" \\");
                    lines.push(format!("{indent}  {piece}"));
                }
                Some(line) => *line = format!("{line} {piece}"),
                None => {}
            }
        }
        self.lines.extend(lines.iter().map(|line| paint(BOLD, line)));
    }

    /// Each row as a line, with the cells in columns.
    pub(super) fn columns(indent: &str, rows: &[Vec<String>]) -> Vec<String> {
        let width = |column: usize| {
            rows.iter().filter_map(|row| row.get(column)).map(|cell| display_width(cell)).max().unwrap_or(0)
        };
        let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width).collect();
        let line = |row: &Vec<String>| {
            let cells =
                row.iter().zip(&widths).map(|(cell, width)| format!("{cell}{:1$}", "", width - display_width(cell)));
            format!("{indent}{}", cells.collect::<Vec<_>>().join("  "))
        };
        rows.iter().map(line).collect()
    }

    pub(super) fn table(&mut self, indent: &str, rows: &[Vec<String>]) {
        self.lines.extend(Self::columns(indent, rows));
    }

    /// The text, with the sources at its end.
    pub(crate) fn finish(mut self) -> String {
        self.gap();
        let sources = self
            .sources
            .iter()
            .enumerate()
            .map(|(position, source)| paint(DIM, format_args!("[{}] {source}", position + 1)));
        self.lines.extend(sources);
        self.lines.pop_if(|line| line.is_empty());
        self.lines.iter().map(|line| line.trim_end().replace(GLUE, " ") + "\n").collect()
    }
}
