//! The lines that look as if they declared a provider, in a file that no reader understood.

use std::sync::LazyLock;

use capisce_manifests::Traced;
use capisce_resolver::Catalog;
use regex_lite::Regex;

use crate::files::{Marks, pattern};
use crate::found::{Found, Gap};
use crate::release_url::ReleaseUrl;

const PATTERNS: [(&str, &str); 5] = [
    (
        "a provider's resource",
        r"kind\W{1,5}(Core|Bootstrap|ControlPlane|Infrastructure|IPAM|Addon|RuntimeExtension|CAPI)Provider\b",
    ),
    ("the URL of a release", r"releases/(download/)?(v\d|[{$]).*-components[\w-]*\.yaml"),
    (
        "a `clusterctl init`",
        r"(?i)clusterctl\W{1,12}init\b.*(--(core|infrastructure|bootstrap|addon|ipam)| -[ibc] |\\$)",
    ),
    (
        "a release of the operator's chart",
        r"(?i)(helm\W+(install|upgrade)|chart(_ref|_name|Name)?\W{1,5})(.*[^\w-])?(cluster-api|capi)-operator\W*( |$)",
    ),
    (
        "a provider's version",
        r"(?i)\b(capi|cluster[-_]?api)[\w-]{0,40}?(version|release|tag)\b[\x22']?\s*[:?]?[:=]\s*\W?v?\d+\.\d+\.\d+",
    ),
];

static SUSPECTS: LazyLock<[(&str, Regex); 5]> = LazyLock::new(|| PATTERNS.map(|(what, it)| (what, pattern(it))));

/// Longer lines are generated, and would make the patterns slow.
const MAX_LINE: usize = 2000;

pub(crate) fn leftovers(text: &Traced, catalog: &Catalog) -> Vec<Gap> {
    let lines: Vec<&str> = text.lines().collect();
    let suspect = |(at, &line): (usize, &&str)| {
        let words = line.trim_start().trim_start_matches('@');
        let is_prose = ["#", "//", "* ", "echo ", "printf "].iter().any(|it| words.starts_with(it));
        if is_prose || line.len() > MAX_LINE || !Marks::of(line.as_bytes()).is_ours() {
            return None;
        }
        let position = SUSPECTS.iter().position(|(_, it)| it.is_match(line))?;
        // A health check, a policy or a schema names the kind too, but has no metadata of its own.
        let near = &lines[at.saturating_sub(1)..lines.len().min(at + 4)];
        if (position == 0 && !near.iter().any(|it| it.contains("metadata")))
            || (position == 4 && line.to_ascii_lowercase().contains("clusterctl"))
        {
            return None;
        }
        let mut named = Found::default();
        if let Some(start) = line.find("https://") {
            ReleaseUrl::new(&text.part(line[start..].trim_end_matches(['"', '\'', ',', ' '])))
                .declare(catalog, &mut named);
        }
        let reason = format!("this looks like {}, in a form that is not read", SUSPECTS[position].0);
        Some(Gap {
            place: text.part(line).place(),
            reason,
            is_mistake: false,
            subject: named.declarations.first().map(|it| it.subject.clone()),
        })
    };
    lines.iter().enumerate().filter_map(suspect).collect()
}
