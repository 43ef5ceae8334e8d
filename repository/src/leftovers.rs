//! The lines that look as if they declared a provider, in a file that no reader understood.

use std::sync::LazyLock;

use capisce_manifests::Traced;
use capisce_resolver::Catalog;
use regex::bytes::Regex;

use crate::files::{Marks, pattern};
use crate::found::{Found, Gap};
use crate::release_url::ReleaseUrl;

/// Longer lines are generated, and declare nothing.
const MAX_LINE: usize = 2000;

/// One way in which a line can look like a declaration.
struct Suspect {
    /// What it then looks like.
    what: &'static str,
    /// A part of every match, in lower case. Most lines lack it, and then the expression need not even be compiled.
    hint: &'static str,
    expression: LazyLock<Regex>,
    /// Whether a match counts, given its line and the lines around that.
    counts: fn(&str, &[&str]) -> bool,
}

static SUSPECTS: [Suspect; 5] = [
    Suspect {
        what: "a provider's resource",
        hint: "kind",
        expression: LazyLock::new(|| {
            pattern(
                r"kind\W{1,5}(Core|Bootstrap|ControlPlane|Infrastructure|IPAM|Addon|RuntimeExtension|CAPI)Provider\b",
            )
        }),
        // A health check, a policy or a schema names the kind too, but has no metadata of its own.
        counts: |_, nearby| nearby.iter().any(|line| line.contains("metadata")),
    },
    Suspect {
        what: "the URL of a release",
        hint: "releases/",
        expression: LazyLock::new(|| pattern(r"releases/(download/)?(v\d|[{$]).*-components[\w-]*\.yaml")),
        counts: |_, _| true,
    },
    Suspect {
        what: "a `clusterctl init`",
        hint: "init",
        expression: LazyLock::new(|| {
            pattern(r"(?i)clusterctl\W{1,12}init\b.*(--(core|infrastructure|bootstrap|addon|ipam)| -[ibc] |\\$)")
        }),
        counts: |_, _| true,
    },
    Suspect {
        what: "a release of the operator's chart",
        hint: "-operator",
        expression: LazyLock::new(|| {
            pattern(
                r"(?i)(helm\W+(install|upgrade)|chart(_ref|_name|Name)?\W{1,5})(.*[^\w-])?(cluster-api|capi)-operator\W*( |$)",
            )
        }),
        counts: |_, _| true,
    },
    Suspect {
        what: "a provider's version",
        hint: "api",
        expression: LazyLock::new(|| {
            pattern(
                r"(?i)\b(capi|cluster[-_]?api)[\w-]{0,40}?(version|release|tag)\b[\x22']?\s*[:?]?[:=]\s*\W?v?\d+\.\d+\.\d+",
            )
        }),
        // That is the version of the program, which installs nothing by itself.
        counts: |line, _| !line.to_ascii_lowercase().contains("clusterctl"),
    },
];

pub(crate) fn leftovers(text: &Traced, catalog: &Catalog) -> Vec<Gap> {
    let lines: Vec<&str> = text.lines().collect();
    let mut gaps = Vec::new();
    for (position, &line) in lines.iter().enumerate() {
        let nearby = &lines[position.saturating_sub(1)..lines.len().min(position + 4)];
        let Some(suspect) = suspect_in(line).filter(|suspect| (suspect.counts)(line, nearby)) else { continue };
        let mut named = Found::default();
        if let Some(start) = line.find("https://") {
            let url = text.part(line[start..].trim_end_matches(['"', '\'', ',', ' ']));
            ReleaseUrl::new(&url).declare(catalog, &mut named);
        }
        gaps.push(Gap {
            place: text.place_of(line),
            reason: format!("this looks like {}, in a form that is not read", suspect.what),
            subject: named.declarations.first().map(|declaration| declaration.subject.clone()),
            is_mistake: false,
        });
    }
    gaps
}

fn suspect_in(line: &str) -> Option<&'static Suspect> {
    let words = line.trim_start().trim_start_matches('@');
    let is_prose = ["#", "//", "* ", "echo ", "printf "].iter().any(|start| words.starts_with(start));
    if is_prose || line.len() > MAX_LINE || !Marks::of(line.as_bytes()).is_ours() {
        return None;
    }
    let lower_case = line.to_ascii_lowercase();
    SUSPECTS.iter().find(|suspect| lower_case.contains(suspect.hint) && suspect.expression.is_match(line.as_bytes()))
}
