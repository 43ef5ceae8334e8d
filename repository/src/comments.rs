//! Comments that say what a version is that of: `# capisce: infrastructure-aws`, and Renovate's `depName=`.

use std::sync::LazyLock;

use capisce_resolver::{Catalog, Cluster, Id, ProviderType};
use regex_lite::Regex;

use crate::files::pattern;
use crate::found::{Declaration, Found, Strength, Subject};
use crate::release_url::{released_from, subject_of};
use crate::traced::Traced;

static OURS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:#|//|--|/\*)\s*capisce:([\w ,.-]*)"));
static RENOVATE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:#|//)\s*renovate:.*?\b(?:packageName=(\S+)|depName=(\S+)(?:.*\bpackageName=(\S+))?)")
});
static VERSION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|[^\w.])(v?\d+\.\d+(?:\.\d+(?:[-+][0-9A-Za-z][0-9A-Za-z.+-]*)?)?)"));

/// How many lines of comment may stand between a mark and its line.
const MAX_DISTANCE: usize = 20;

#[derive(Default)]
pub(crate) struct Comments {
    /// Renovate's are [weaker](Strength::Hinted), since they are written for another purpose.
    pub(crate) found: Found,
    /// The lines that a comment speaks of, by their numbers.
    pub(crate) lines: Vec<usize>,
}

/// A comment is about its own line, or about the next if it has a line to itself.
pub(crate) fn read_comments(text: &Traced, catalog: &Catalog) -> Comments {
    let (mut all, lines) = (Comments::default(), text.lines().collect::<Vec<_>>());
    let is_comment = |line: &str| ["#", "//", "-- "].iter().any(|it| line.trim_start().starts_with(it));
    for (at, &line) in lines.iter().enumerate() {
        let ours = line.contains("capisce:").then(|| OURS.captures(line)).flatten();
        let is_ours = ours.is_some();
        let Some(comment) = ours.or_else(|| line.contains("depName=").then(|| RENOVATE.captures(line)).flatten())
        else {
            continue;
        };
        let before = &line[..comment.get(0).map_or(0, |it| it.start())];
        let is_alone = before.trim_matches([' ', '\t', '{']).is_empty();
        if is_comment(before) {
            continue;
        }
        let next = || lines[at + 1..].iter().take(MAX_DISTANCE).copied().find(|it| !is_comment(it));
        let about = text.part(if is_alone { next().unwrap_or(before) } else { before });
        let name = comment.iter().flatten().last().map_or("", |it| it.as_str());
        let (subjects, fork) = if is_ours { (named(name, catalog), None) } else { released(name, &about, catalog) };
        let version = VERSION.captures_iter(&about).last().and_then(|it| it.get(1)).map(|it| about.slice(it.range()));
        match (subjects, version) {
            (Err(cause), _) => all.found.gap(&text.part(line).place(), cause),
            (Ok(subjects), None) if is_ours && !subjects.is_empty() => {
                all.found.gap(&about.place(), "the marked line has no version");
            }
            (Ok(subjects), version) if is_ours || (version.is_some() && !subjects.is_empty()) => {
                all.lines.push(about.place().line());
                let strength = if is_ours { Strength::Stated } else { Strength::Hinted };
                let declare = |subject| {
                    Some(Declaration {
                        strength,
                        fork: fork.clone(),
                        ..Declaration::versioned(subject, version.as_ref()?)
                    })
                };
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

/// What Renovate's dependency is, and its origin if that is a fork. Where one repository has several providers, the
/// line may say which.
fn released(dependency: &str, line: &str, catalog: &Catalog) -> (Result<Vec<Subject>, String>, Option<String>) {
    let line = line.to_ascii_lowercase().replace(['-', '_'], "");
    let origin = dependency.trim_start_matches("https://").to_ascii_lowercase();
    let mut ids = released_from(catalog, &origin);
    let is_fork = ids.is_empty() && origin.contains("/cluster-api") && origin.matches('/').count() == 1;
    if is_fork {
        ids = released_from(catalog, crate::paths::name(&origin));
    } else if ids.is_empty() && origin.contains("/cluster-api") && origin.ends_with("-controller") {
        return (Err("which provider this image is that of is not known".to_owned()), None);
    }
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
    (Ok(ids.into_iter().map(subject_of).collect()), is_fork.then_some(origin))
}
