//! Short messages: a sentence, a failure and warnings.

use capisce_report::printable;

use super::page::Page;
use super::style::Label;

pub(crate) fn sentence(text: &str) -> String {
    printable(text) + "\n"
}

pub(crate) fn paragraph(text: &str) -> String {
    let mut page = Page::new();
    page.wrapped(&printable(text));
    page.finish()
}

pub(crate) fn failure(message: &str, hint: Option<&str>) -> String {
    let mut page = Page::new();
    // Unwrapped, so that an editor or a script finds the place and the cause on one line.
    page.labelled_line(Label::Error, message);
    if let Some(hint) = hint {
        page.labelled(Label::Hint, hint);
    }
    page.finish()
}

pub(crate) fn warnings(warnings: &[String]) -> String {
    let mut lines = Vec::new();
    for warning in warnings {
        lines.push(format!("{} {}\n", Label::Warning.painted(), printable(warning)));
    }
    lines.concat()
}
