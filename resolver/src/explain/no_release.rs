//! The words for `no-release`: nothing that can be chosen matches what was asked for.

use crate::{Advice, Entry, Fact, Release, Sentence, Version, VersionSpec, prose};

/// Why nothing of `entry` can be chosen for `spec`, without a full stop.
pub(super) fn no_release(entry: &Entry, spec: Option<&VersionSpec>, installed: Option<&Version>) -> Sentence {
    let id = entry.id();
    let range = spec.and_then(|spec| if let VersionSpec::Range(range) = spec { Some(range) } else { None });
    let matching =
        || entry.releases().iter().filter(|release| range.is_none_or(|range| range.contains(release.version())));
    let is_newer = |installed: &&Version| match spec {
        Some(VersionSpec::Exact(version)) => version < *installed,
        Some(VersionSpec::Range(_)) => matching().any(|release| release.version() < *installed),
        Some(VersionSpec::Any | VersionSpec::Latest) | None => false,
    };
    if let Some(installed) = installed.filter(is_newer) {
        return format!("The cluster runs {id} {installed} already, and Cluster API supports no downgrade").into();
    }
    let those = range.map(|range| format!(" that matches {range}")).unwrap_or_default();
    let cited = |words: String, release: &Release, fact| Sentence::new(words).citing([entry.source_of(release, fact)]);
    match (matching().rfind(|release| entry.is_usable(release)), matching().next_back(), entry.latest()) {
        (Some(pre_release), ..) => {
            let words =
                format!("Every usable release of {id}{those} is a pre-release, such as {}", pre_release.version());
            cited(words, pre_release, Fact::Tag)
                .then(", and those are chosen only when named or with ")
                .advising(Advice::PreReleases)
        }
        (None, Some(tag), _) if entry.has_metadata(tag) => {
            Sentence::new(format!("No release of {id}{those} can be chosen: ")).followed_by(needs_a_pin(entry, tag))
        }
        (None, Some(tag), _) => {
            let problem = tag.problem().map(|problem| format!(" ({}: {problem})", tag.version())).unwrap_or_default();
            cited(format!("No release of {id}{those} has usable metadata{problem}"), tag, Fact::Contract)
                .then(", and such a tag is chosen only when pinned exactly")
        }
        (None, None, Some(_)) if range.and_then(|range| entry.release(&range.span().1?.any_patch())).is_some() => {
            Sentence::new(format!("The patches of {id} are not known, so name an exact one or a whole series"))
        }
        (None, None, Some(latest)) => cited(
            format!("The catalog has no release of {id}{those}; the newest is {}", latest.version()),
            latest,
            Fact::Tag,
        ),
        (None, None, None) => Sentence::new(format!("The catalog has no release of {id}{those}")),
    }
}

/// Why a tag is not a candidate, without a full stop.
pub(crate) fn needs_a_pin(entry: &Entry, tag: &Release) -> Sentence {
    let version = tag.version();
    if let Some(rule) = entry.withdrawal(version) {
        Sentence::new(format!("{version} is withdrawn")).citing([entry.source_of_rule(rule)]).then(prose::remarks(rule))
    } else if entry.has_metadata(tag) {
        Sentence::new(format!("{version} is a pre-release, which needs "))
            .advising(Advice::PreReleases)
            .then(" or a pin")
    } else {
        let problem = tag.problem().map(|problem| format!(" ({problem})")).unwrap_or_default();
        Sentence::new(format!("{version} has no usable metadata{problem}"))
            .citing([entry.source_of(tag, Fact::Contract)])
    }
}
