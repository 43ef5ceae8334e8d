//! Comments that say what a version is that of: `# capisce: infrastructure-aws`, and Renovate's `depName=`.

use std::sync::LazyLock;

use capisce_resolver::{Catalog, Cluster, Id, ProviderType};
use regex_lite::Regex;

use crate::files::pattern;
use crate::found::{Declaration, Found, Strength, Subject};
use crate::release_url::{released_from, subject_of};
use crate::traced::Traced;

static OURS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:#|//|--|/\*)\s*capisce:([\w ,.-]*)"));
static RENOVATE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:#|//)\s*renovate:.*?\bdepName=(\S+)"));
static VERSION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|[^\w.])(v?\d+\.\d+(?:\.\d+(?:[-+][0-9A-Za-z][0-9A-Za-z.+-]*)?)?)"));

#[derive(Default)]
pub(crate) struct Comments {
    /// Renovate's are [weaker](Strength::Hinted), since they are written for another purpose.
    pub(crate) found: Found,
    /// The lines that a comment speaks of, by their numbers.
    pub(crate) lines: Vec<usize>,
}

/// A comment is about its own line, or about the next if it has a line to itself.
pub(crate) fn read_comments(text: &Traced, catalog: &Catalog) -> Comments {
    let (mut all, mut lines) = (Comments::default(), text.lines().peekable());
    while let Some(line) = lines.next() {
        let ours = line.contains("capisce:").then(|| OURS.captures(line)).flatten();
        let is_ours = ours.is_some();
        let Some(comment) = ours.or_else(|| line.contains("depName=").then(|| RENOVATE.captures(line)).flatten())
        else {
            continue;
        };
        let before = &line[..comment.get(0).map_or(0, |it| it.start())];
        let is_alone = before.trim_matches([' ', '\t', '{']).is_empty();
        let about = text.part(if is_alone { lines.peek().copied().unwrap_or(before) } else { before });
        let subjects = if is_ours { named(&comment[1], catalog) } else { Ok(released(&comment[1], &about, catalog)) };
        let version = VERSION.captures_iter(&about).last().and_then(|it| it.get(1)).map(|it| about.slice(it.range()));
        match (subjects, version) {
            (Err(cause), _) => all.found.gap(&text.part(line).place(), cause),
            (Ok(subjects), None) if is_ours && !subjects.is_empty() => {
                all.found.gap(&about.place(), "the marked line has no version");
            }
            (Ok(subjects), version) if is_ours || (version.is_some() && !subjects.is_empty()) => {
                all.lines.push(about.place().line());
                let strength = if is_ours { Strength::Stated } else { Strength::Hinted };
                let declare =
                    |subject| Some(Declaration { strength, ..Declaration::versioned(subject, version.as_ref()?) });
                all.found.declarations.extend(subjects.into_iter().filter_map(declare));
            }
            (Ok(_), _) => {}
        }
    }
    all
}

fn named(words: &str, catalog: &Catalog) -> Result<Vec<Subject>, String> {
    let subject = |word: &str| match word.parse::<Id>() {
        _ if word == Cluster::Workload.label() => Ok(Subject::Workload(None)),
        _ if word == Cluster::Management.label() => Ok(Subject::Management),
        _ if word == "core" => Ok(Subject::Provider(Id::core())),
        Ok(id) if id.provider_type().is_some() || matches!(subject_of(&id), Subject::Tool(_)) => Ok(subject_of(&id)),
        _ => {
            let guess = catalog.similar(word).first().map(|it| format!("; did you mean `{it}`?")).unwrap_or_default();
            Err(format!("the comment names `{word}`, which is not the id of a provider{guess}"))
        }
    };
    let words = words.split([' ', ',']).filter(|it| it.starts_with(char::is_alphabetic)).map(str::to_ascii_lowercase);
    words.filter(|it| it != "ignore").map(|it| subject(&it)).collect()
}

/// What Renovate's dependency is. Where one repository has several providers, the line may say which.
fn released(dependency: &str, line: &str, catalog: &Catalog) -> Vec<Subject> {
    let line = line.to_ascii_lowercase().replace(['-', '_'], "");
    let mut ids = released_from(catalog, &dependency.trim_start_matches("https://").to_ascii_lowercase());
    let is_named = |id: &&Id| id.provider_type().is_some_and(|it| line.contains(&it.as_str().replace('-', "")));
    if line.contains("clusterctl") {
        ids.clear();
    } else if ids.iter().any(is_named) {
        ids.retain(is_named);
    } else if ids.iter().any(|it| it.is_core()) {
        ids.retain(|it| it.is_core());
    } else if ids.len() > 1 {
        ids.retain(|it| it.provider_type() != Some(ProviderType::Infrastructure));
    }
    ids.into_iter().map(subject_of).collect()
}
