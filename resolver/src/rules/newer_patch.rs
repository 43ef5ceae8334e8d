use super::{Category, Check, Definition, Description};
use crate::judge::{Judge, Member, Notice, Source};
use crate::{Code, Level, Release, Version, prose};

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
    let newer: Vec<(&Member, &Version)> =
        members.iter().filter_map(|it| Some((it, newest_patch(judge, it)?))).collect();
    let cured = newer.iter().flat_map(|&(member, patch)| {
        let gone = member.entry.advisories().filter(move |(rule, _)| !rule.versions().contains(patch));
        gone.map(|(rule, _)| member.entry.rule_id(rule)).filter(|id| advised.contains(&id.as_str()))
    });
    let cured: Vec<String> = cured.collect();
    let patches = prose::list(newer.iter().map(|(member, patch)| format!("{} {patch}", member.id())), "and");
    let (are, cure) = if newer.len() == 1 { ("is a newer patch", "cures") } else { ("are newer patches", "cure") };
    let benefit = match cured.len() {
        0 => String::new(),
        1 => format!(", and {cure} the advisory {}", cured[0]),
        _ => format!(", and {cure} the advisories {}", prose::list(&cured, "and")),
    };
    let note = Notice::new(Level::Note, format!("{patches} {are}{benefit}")).about(newer.iter().map(|(it, _)| it.id()));
    (!newer.is_empty()).then(|| Notice { source: Source::or_catalog(None), ..note })
}

fn newest_patch<'c>(judge: &Judge, member: &Member<'c>) -> Option<&'c Version> {
    let entry = member.entry;
    let is_out = |it: &&Release| it.date().zip(judge.request.as_of).is_none_or(|(day, today)| day <= today);
    let usable = entry.releases_in(member.version().series()).iter().filter(is_out).filter(|it| entry.is_usable(it));
    let mut stable = usable.map(Release::version).filter(|it| !it.is_pre_release() && it.patch().is_some());
    stable.rfind(|it| !judge.is_refused(entry, it, false)).filter(|&it| it > member.version())
}
