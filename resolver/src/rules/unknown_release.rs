use super::{Category, Check, Definition, Description};
use crate::judge::{BadRelease, Basis, Candidates, Demands, Judge, Member, Notice, Set};
use crate::{Code, Fact, Level, Release, Version};

pub(super) const RULE: Definition = Definition {
    code: Code::UnknownRelease,
    name: "unknown-release",
    description: Description {
        summary: "A version is not in the catalog, or is not known at all.",
        checks: "Each version is looked up in the catalog. One that is missing is judged as the nearest known patch of \
            its series. If the catalog lacks the whole series, the release cannot be judged. An installed provider \
            whose version the inventory does not give is left out.",
        why: "The answer rests on another release's facts, or on none, so it may miss a fault.",
        example: "You run v2.9.7 of a provider, and the catalog ends at v2.9.5. It is judged as v2.9.5.",
        cure: "Check the version for a typing mistake, and update the catalog.",
        levels: "warning",
        category: Category::Answer,
    },
    check: Check { demands, on_set, ..Check::NONE },
};

fn demands<'c>(_: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let unknown =
        candidates.with_facts(|candidate| candidate.release.is_none() && candidate.version != Version::BUNDLED);
    let basis = Basis::Fact(Fact::Tag);
    demands.add(unknown, BadRelease { level: Level::Warning, is_defect: false, basis, predicate });
}

fn predicate(member: &Member) -> String {
    let series = member.version().series();
    let Some(nearest) = member.candidate.stand_in.map(Release::version) else {
        return format!("is not in the catalog, nor is any release of {series}, so it cannot be judged");
    };
    let is_newest = member.entry.releases_in(series).iter().all(|known| known.version() < member.version());
    let place = if is_newest { "newer than" } else { "not in" };
    format!("is {place} the catalog, so it is judged as {nearest}, the nearest known patch")
}

fn on_set(set: &Set) -> Vec<Notice> {
    let request = set.judge.request;
    let mut warnings = Vec::new();
    for id in &request.unversioned {
        // The rule `unpinned` reports a provider that is declared without a version.
        if set.get(id).is_none() && !request.declared.unpinned.contains_key(id) {
            let message = format!("{id} is installed at an unknown version, so it is left out");
            warnings.push(Notice::new(Level::Warning, message).about([id]));
        }
    }
    warnings
}
