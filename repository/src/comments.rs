//! Comments that say what a version is that of: `# capisce: infrastructure-aws`, and Renovate's `depName=`.

use std::sync::LazyLock;

use capisce_manifests::Traced;
use capisce_resolver::{Catalog, Cluster, Id, ProviderType};
use regex_lite::Regex;

use crate::files::pattern;
use crate::found::{Declaration, Found, Holdback, HoldbackKind, Strength, Subject};
use crate::release_url::{released_from, subject_of};

static OURS: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:#|//|--|/\*)\s*capisce:([\w ,.-]*)"));
static RENOVATE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?:#|//)\s*renovate:.*?\b(?:packageName=(\S+)|depName=(\S+)(?:.*\bpackageName=(\S+))?)")
});
static VERSION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|[^\w.])(v?\d+\.\d+(?:\.\d+(?:[-+][0-9A-Za-z][0-9A-Za-z.+-]*)?)?)"));

/// How many lines of comment may stand between a mark and its line, and how many lines between that and a digest.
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
        let mut following = (at + 1..lines.len()).take(MAX_DISTANCE).filter(|_| is_alone);
        let next = following.find(|&number| !is_comment(lines[number]));
        let about = text.part(next.map_or(before, |number| lines[number]));
        let name = comment.iter().flatten().last().map_or("", |it| it.as_str());
        let (subjects, fork) = if is_ours { (named(name, catalog), None) } else { released(name, &about, catalog) };
        let matches = VERSION.captures_iter(&about).filter_map(|it| it.get(1));
        let mut versions: Vec<Traced> = matches.map(|it| about.slice(it.range())).collect();
        let version = versions.pop();
        let is_ambiguous =
            version.as_ref().is_some_and(|last| versions.iter().any(|it| it.numbers() != last.numbers()));
        match (subjects, version) {
            (Ok(subjects), _) if is_ambiguous && !subjects.is_empty() => {
                all.found.gap(&about.place(), "the marked line has several versions; give each a line of its own");
            }
            (Err(cause), _) => all.found.gap(&text.part(line).place(), cause),
            (Ok(subjects), None) if is_ours && !subjects.is_empty() => {
                all.found.gap(&about.place(), "the marked line has no version");
            }
            (Ok(subjects), version) if is_ours || (version.is_some() && !subjects.is_empty()) => {
                all.lines.push(about.place().line());
                let strength = if is_ours { Strength::Stated } else { Strength::Hinted };
                let digest = digest_beside(&about, &lines, next.unwrap_or(at));
                let digest = digest.map(|line| Holdback { place: text.place_of(line), kind: HoldbackKind::Digest });
                let declare = |subject| {
                    Some(Declaration {
                        strength,
                        fork: fork.clone(),
                        is_marked: true,
                        echoes: versions.clone(),
                        holdbacks: digest.iter().cloned().collect(),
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

/// The line with a digest that belongs to the version in `marked`, which is on the line at `position`. That is the line
/// itself, a key of the same map such as `digest`, or a variable with the same start such as `CAPI_SHA256`.
fn digest_beside<'l>(marked: &str, lines: &[&'l str], position: usize) -> Option<&'l str> {
    if marked.contains("sha256:") {
        return Some(lines[position]);
    }
    let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '-']).len();
    let key_of = |line: &str| {
        let (key, value) = line.split_once([':', '='])?;
        let has_value = value.contains(|c: char| c.is_ascii_hexdigit());
        Some(key.trim_end_matches([' ', '?']).rsplit(' ').next()?.to_ascii_lowercase()).filter(|_| has_value)
    };
    let own_key = key_of(marked)?;
    let stem = ["version", "newtag", "tag"].iter().fold(own_key.as_str(), |key, end| key.trim_end_matches(end));
    let is_digest = |key: String| {
        let end = key.strip_prefix(stem).map(|end| end.trim_start_matches('_').trim_start_matches("image_"));
        end.is_some_and(|end| ["digest", "sha", "sha256", "checksum"].contains(&end))
    };
    let starts_item = |line: &str| line.trim_start().starts_with("- ");
    let is_inside = |line: &str| indent_of(line) >= indent_of(marked);
    // An item of a list starts on the line of its dash.
    let above = (0..position).rev().take_while(|&at| !starts_item(lines[at + 1]) && is_inside(lines[at]));
    let below = (position + 1..lines.len()).take_while(|&at| !starts_item(lines[at]) && is_inside(lines[at]));
    let mut siblings = above.take(MAX_DISTANCE).chain(below.take(MAX_DISTANCE)).map(|at| lines[at]);
    siblings.find(|line| indent_of(line) == indent_of(marked) && key_of(line).is_some_and(is_digest))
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
        ids = released_from(catalog, capisce_manifests::paths::name(&origin));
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
