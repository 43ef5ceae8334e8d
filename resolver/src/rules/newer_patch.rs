use super::{Category, Check, Definition, Description};
use crate::judge::{Judge, Member, Notice};
use crate::{Code, Level, Version, prose};

pub(super) const RULE: Definition = Definition {
    code: Code::NewerPatch,
    name: "newer-patch",
    description: Description {
        summary: "A series that you run has a later patch.",
        checks: "When Capisce checks a set, one note names the newest usable patch of each series that is behind, and \
            the advisories that those patches cure.",
        why: "A later patch has fixes that yours lacks.",
        example: "You run v1.10.2 of core, and the catalog has v1.10.10.",
        cure: "Move to the patches that the note names.",
        levels: "note",
        category: Category::Answer,
    },
    // Only `check` calls `newer_patches`, since a chosen set says elsewhere what holds it back.
    check: Check::NONE,
};

/// `advised` has the id of each advisory that holds for `members`.
pub(crate) fn newer_patches(judge: &Judge, members: &[Member], advised: &[&str]) -> Option<Notice> {
    let mut behind = Vec::new();
    let mut patches = Vec::new();
    let mut cured = Vec::new();
    for member in members {
        let Some(patch) = newest_patch(judge, member) else { continue };
        behind.push(member.id());
        patches.push(format!("{} {patch}", member.id()));
        let gone = member.entry.advisories().filter(|(rule, _)| !rule.versions().contains(patch));
        cured.extend(gone.map(|(rule, _)| member.entry.rule_id(rule)).filter(|id| advised.contains(&id.as_str())));
    }
    let (are, cure) = match patches.len() {
        0 => return None,
        1 => ("is a newer patch", "cures"),
        _ => ("are newer patches", "cure"),
    };
    let benefit = match cured.as_slice() {
        [] => String::new(),
        [only] => format!(", and {cure} the advisory {only}"),
        several => format!(", and {cure} the advisories {}", prose::list(several, "and")),
    };
    let message = format!("{} {are}{benefit}", prose::list(patches, "and"));
    Some(Notice::new(Level::Note, message).about(behind).citing_the_catalog())
}

fn newest_patch<'c>(judge: &Judge, member: &Member<'c>) -> Option<&'c Version> {
    let entry = member.entry;
    let newest = entry.releases_in(member.version().series()).iter().rfind(|release| {
        let version = release.version();
        let is_stable_patch = !version.is_pre_release() && version.patch().is_some();
        is_stable_patch && judge.is_out(release) && entry.is_usable(release) && !judge.is_refused(entry, version)
    })?;
    (newest.version() > member.version()).then(|| newest.version())
}
