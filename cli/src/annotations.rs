//! The findings about a repository, for a code host to show at their lines.

use std::collections::{BTreeSet, HashMap};

use capisce_report::{printable, with_flags};
use capisce_repository::{Location, Outcome, Standing};
use capisce_resolver::{Code, Level};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;

use crate::summary::{Entry, HOW_TO_MARK, entries, few, headline};

/// What a path in a URI may not have as it is.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

struct Annotation {
    code: Code,
    /// That of the finding, or an error if it fails the gate.
    level: Level,
    standing: Standing,
    message: String,
    /// The path from the root of the git repository, and the line.
    place: Option<(String, usize)>,
}

/// One for each line of each error, warning and failing note.
fn annotations(outcome: &Outcome, entries: &[Entry]) -> Vec<Annotation> {
    let annotation = |code, level, standing, message: &str, location: Option<&Location>| Annotation {
        code,
        level: if standing == Standing::Failing { Level::Error } else { level },
        standing,
        message: printable(message),
        place: location.map(|it| (outcome.repository.path_from_root(it), it.line)),
    };
    let clusters: HashMap<_, _> = outcome.verdicts.iter().map(|it| (it.cluster.name(), it.cluster)).collect();
    let mut all = Vec::new();
    for entry in entries.iter().filter(|it| it.matters() || it.finding.level() > Level::Note) {
        let it = &entry.finding;
        let parts = [
            (outcome.verdicts.len() > 1).then(|| format!(" (in {})", few(&entry.clusters))),
            it.fixed_in().map(|it| format!("; fixed in {it}")),
            it.workaround().map(|it| format!(". What to do: {it}")),
            it.citation().map(|it| format!(". Source: {it}")),
        ];
        let message = parts.into_iter().flatten().fold(with_flags(it.sentence()).to_string(), |all, part| all + &part);
        // A host shows nothing that has no line, so such a finding goes to the first line of its cluster.
        let fallback = clusters.get(entry.clusters[0]).and_then(|cluster| cluster.first_location());
        let locations =
            entry.locations.iter().copied().map(Some).chain(entry.locations.is_empty().then_some(fallback.as_ref()));
        all.extend(locations.map(|location| annotation(it.code(), it.level(), entry.standing, &message, location)));
    }
    all.extend(outcome.unread.iter().map(|&(it, standing)| {
        annotation(Code::Unread, Level::Warning, standing, &format!("{}; {HOW_TO_MARK}", it.reason), Some(&it.location))
    }));
    all
}

/// The workflow commands of GitHub Actions.
pub(crate) fn github(outcome: &Outcome) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| printable(&data(text)).replace(':', "%3A").replace(',', "%2C");
    let entries = entries(&outcome.verdicts);
    let new = annotations(outcome, &entries)
        .into_iter()
        .filter(|it| !matches!(it.standing, Standing::Old | Standing::Ignored));
    let line = |it: Annotation| {
        let place = it.place.map(|(file, line)| format!("file={},line={line},", property(&file))).unwrap_or_default();
        format!("::{} {place}title=capisce {}::{}\n", it.level, it.code, data(&it.message))
    };
    new.map(line).chain([headline(outcome, &entries) + "\n"]).collect()
}

/// A log in SARIF 2.1.0.
pub(crate) fn sarif(outcome: &Outcome, has_base: bool) -> String {
    let all = annotations(outcome, &entries(&outcome.verdicts));
    let result = |it: &Annotation| {
        let location = |(file, line): &(String, usize)| {
            let uri = utf8_percent_encode(file, RESERVED).to_string();
            json!({"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": line}}})
        };
        // Braces are placeholders in a message, and brackets are links.
        let text = it.message.replace('{', "{{").replace('}', "}}").replace('[', "\\[").replace(']', "\\]");
        let mut result = json!({
            "ruleId": it.code.as_str(),
            "level": it.level.as_str(),
            "message": {"text": text},
            "locations": Vec::from_iter(it.place.as_ref().map(location)),
            "suppressions": Vec::from_iter((it.standing == Standing::Ignored).then(|| json!({"kind": "external"}))),
        });
        if has_base {
            result["baselineState"] = if it.standing == Standing::Old { "unchanged" } else { "new" }.into();
        }
        result
    };
    let codes: BTreeSet<&str> = all.iter().map(|it| it.code.as_str()).collect();
    let rules: Vec<_> = codes.iter().map(|id| json!({"id": id})).collect();
    let run = json!({
        "tool": {"driver": {"name": "capisce", "semanticVersion": env!("CARGO_PKG_VERSION"), "rules": rules}},
        "results": all.iter().map(result).collect::<Vec<_>>(),
    });
    format!(
        "{:#}\n",
        json!({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]})
    )
}
