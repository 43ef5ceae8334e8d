//! What a finding code means, in the words of its rule.

use capisce_resolver::Code;

use super::page::Page;

pub(crate) fn code(code: Code) -> String {
    let description = code.description();
    let mut page = Page::new();
    page.heading(code);
    page.wrapped(description.summary);
    for (title, text) in description.sections() {
        page.gap();
        page.heading(title);
        page.paragraph("  ", "  ", text);
    }
    page.finish()
}

pub(crate) fn all_codes() -> String {
    let mut codes = Code::ALL.to_vec();
    codes.sort_by_key(|code| code.as_str());
    let width = codes.iter().map(|code| code.as_str().len()).max().unwrap_or(0) + 2;
    let mut page = Page::new();
    for code in codes {
        page.paragraph(&format!("{code:width$}"), &" ".repeat(width), code.description().summary);
    }
    page.gap();
    page.line("`capisce explain CODE` has the details.");
    page.finish()
}
