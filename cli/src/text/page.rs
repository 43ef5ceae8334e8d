//! A page of text: wrapping, tables, commands and the sources that it cites.

use std::fmt::Display;

use capisce_report::{printable, with_flags};
use capisce_resolver::Sentence;
use indexmap::IndexSet;
use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter};

use super::style::{BOLD, DIM, Label, paint};

const MAX_WIDTH: usize = 80;
const MIN_WIDTH: usize = 40;

/// Stands for a space at which a line must not break. It is a control character, so [`printable`] keeps it
/// out of any text from outside.
const UNBREAKABLE_SPACE: char = '\u{1f}';

/// Breaks at spaces only, so that ids, versions and links stay whole.
fn wrap(text: &str, first_indent: &str, indent: &str, width: usize) -> Vec<String> {
    let options = Options::new(width)
        .initial_indent(first_indent)
        .subsequent_indent(indent)
        .break_words(false)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    // The control character has no width of its own, so it is measured as the one column that it becomes.
    let measured = text.replace('\u{a0}', " ").replace(UNBREAKABLE_SPACE, "\u{a0}");
    textwrap::wrap(&measured, options).into_iter().map(|line| line.replace('\u{a0}', " ")).collect()
}

/// Lines of text, and the sources that they cite.
pub(super) struct Page {
    lines: Vec<String>,
    sources: IndexSet<String>,
    /// The terminal's width, if standard output is one.
    terminal_width: Option<usize>,
}

impl Page {
    pub(super) fn new() -> Self {
        let terminal_width = terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| usize::from(width.0));
        Self { lines: Vec::new(), sources: IndexSet::new(), terminal_width }
    }

    /// A line as it is. Text from outside must have been through [`paint`] or [`printable`].
    pub(super) fn line(&mut self, line: impl Into<String>) {
        self.lines.push(line.into());
    }

    /// A line in bold.
    pub(super) fn heading(&mut self, text: impl Display) {
        self.line(paint(BOLD, text));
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

    /// A paragraph without indentation.
    pub(super) fn wrapped(&mut self, text: &str) {
        self.paragraph("", "", text);
    }

    pub(super) fn width(&self) -> usize {
        self.terminal_width.map_or(MAX_WIDTH, |width| width.clamp(MIN_WIDTH, MAX_WIDTH))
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

    pub(super) fn labelled(&mut self, label: Label, text: &str) {
        self.paragraph("", "  ", &format!("{} {}", label.painted(), printable(text)));
    }

    pub(super) fn labelled_line(&mut self, label: Label, text: &str) {
        self.line(format!("{} {}", label.painted(), printable(text)));
    }

    /// The mark for `source`, to be put right after a word.
    pub(super) fn cite(&mut self, source: &str) -> String {
        let (position, _) = self.sources.insert_full(source.to_owned());
        format!("{UNBREAKABLE_SPACE}{}", paint(DIM, format_args!("[{}]", position + 1)))
    }

    /// A sentence with its citation marks.
    pub(super) fn sentence(&mut self, sentence: &Sentence) -> String {
        let sentence = with_flags(sentence);
        let mut marked = String::new();
        let mut copied_up_to = 0;
        for (offset, source) in sentence.citations() {
            marked += &printable(&sentence.text()[copied_up_to..offset]);
            marked += &self.cite(source);
            copied_up_to = offset;
        }
        marked + &printable(&sentence.text()[copied_up_to..])
    }

    /// A command. In a terminal it is continued with backslashes, between flags; elsewhere it stays one
    /// line for the sake of `grep`.
    pub(super) fn command(&mut self, indent: &str, words: &[String]) {
        const CONTINUATION: &str = " \\";
        let mut line = indent.to_owned();
        for flag_and_value in words.chunk_by(|_, next| !next.starts_with('-') || next == "-") {
            let piece = printable(&flag_and_value.join(" "));
            let needed_width = display_width(&line) + 1 + display_width(&piece) + CONTINUATION.len();
            let is_too_wide = self.terminal_width.is_some_and(|width| needed_width > width);
            if line.trim().is_empty() {
                line += &piece;
            } else if is_too_wide {
                self.line(paint(BOLD, line + CONTINUATION));
                line = format!("{indent}  {piece}");
            } else {
                line = format!("{line} {piece}");
            }
        }
        self.line(paint(BOLD, line));
    }

    /// Each row as a line, with the cells in columns.
    pub(super) fn columns(indent: &str, rows: &[Vec<String>]) -> Vec<String> {
        let column_count = rows.iter().map(Vec::len).max().unwrap_or(0);
        let mut widths = vec![0; column_count];
        for row in rows {
            for (cell, width) in row.iter().zip(&mut widths) {
                *width = display_width(cell).max(*width);
            }
        }
        let mut lines = Vec::new();
        for row in rows {
            let mut cells = Vec::new();
            for (cell, width) in row.iter().zip(&widths) {
                let padding = " ".repeat(width - display_width(cell));
                cells.push(format!("{cell}{padding}"));
            }
            lines.push(format!("{indent}{}", cells.join("  ")));
        }
        lines
    }

    pub(super) fn table(&mut self, indent: &str, rows: &[Vec<String>]) {
        self.lines.extend(Self::columns(indent, rows));
    }

    /// The text, with the sources at its end.
    pub(super) fn finish(mut self) -> String {
        self.gap();
        for (number, source) in (1..).zip(&self.sources) {
            self.lines.push(paint(DIM, format_args!("[{number}] {source}")));
        }
        self.lines.pop_if(|line| line.is_empty());
        self.lines.iter().map(|line| line.trim_end().replace(UNBREAKABLE_SPACE, " ") + "\n").collect()
    }
}
