//! The parts of `docs/rules.md` that are generated from the rules' own descriptions.

use std::collections::BTreeSet;
use std::fmt::Write;

use capisce_resolver::{Category, Code};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/rules.md");
const LINE_WIDTH: usize = 120;

fn codes_in(category: Category) -> Vec<Code> {
    let mut codes = Code::ALL.to_vec();
    codes.retain(|code| code.description().category == category);
    codes.sort_by_key(|code| code.as_str());
    codes
}

fn tables() -> String {
    let mut text = String::new();
    for &category in Category::ALL {
        writeln!(text, "\n### {}\n\n| Code | Rule | Kind |\n|---|---|---|", category.heading()).unwrap();
        for code in codes_in(category) {
            let description = code.description();
            writeln!(text, "| [`{code}`](#code-{code}) | {} | {} |", description.summary, description.levels).unwrap();
        }
    }
    text
}

fn reference() -> String {
    let mut codes = Code::ALL.to_vec();
    codes.sort_by_key(|code| code.as_str());
    let list_item = textwrap::Options::new(LINE_WIDTH)
        .initial_indent("- ")
        .subsequent_indent("  ")
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let mut text = String::new();
    for code in codes {
        let description = code.description();
        writeln!(text, "\n### Code `{code}`\n\n{}\n", description.summary).unwrap();
        let parts = [
            ("What it checks", description.checks),
            ("Why it matters", description.why),
            ("Example", description.example),
            ("Cure", description.cure),
        ];
        for (label, part) in parts {
            writeln!(text, "{}", textwrap::fill(&format!("**{label}.** {part}"), &list_item)).unwrap();
        }
    }
    text
}

/// `page` with `generated` between the two comments that mark the part called `name`.
fn with_part(page: &str, name: &str, generated: &str) -> String {
    let start =
        format!("<!-- The {name} below: generated from resolver/src/rules by UPDATE_EXPECTED=1 cargo test -->\n");
    let end = format!("\n<!-- End of the {name} -->\n");
    let (before, rest) = page.split_once(&start).expect("the page marks the start of the part");
    let (_, after) = rest.split_once(&end).expect("the page marks the end of the part");
    format!("{before}{start}{generated}{end}{after}")
}

#[test]
fn the_manual_has_each_rules_description() {
    let page = std::fs::read_to_string(PAGE).unwrap();
    let generated = with_part(&with_part(&page, "tables", &tables()), "reference", &reference());
    if std::env::var_os("UPDATE_EXPECTED").is_some() {
        std::fs::write(PAGE, generated).unwrap();
    } else {
        assert!(page == generated, "docs/rules.md is out of date; run with UPDATE_EXPECTED=1");
    }
}

#[test]
fn each_description_is_whole_and_its_own() {
    let mut seen = BTreeSet::new();
    for code in Code::ALL {
        let description = code.description();
        for text in [description.summary, description.checks, description.why, description.example, description.cure] {
            assert!(text.ends_with('.'), "{code}: `{text}` is no sentence");
            assert!(seen.insert(text), "{code}: `{text}` is another rule's text");
        }
        assert!(!description.summary.contains(". "), "{code}: the summary is more than one sentence");
    }
}

#[test]
fn a_code_is_read_from_its_name() {
    for &code in Code::ALL {
        assert_eq!(code.as_str().parse(), Ok(code));
    }
    assert_eq!(" API-Not-Served ".parse(), Ok(Code::ApiNotServed));
    let error = "contracts".parse::<Code>().unwrap_err();
    assert_eq!(error.to_string(), "`contracts` is not a finding code: expected a name such as `api-not-served`");
}
