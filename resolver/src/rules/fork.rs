//! The catalog knows a provider's own releases. A fork with the same version number may be anything, so it is a warning,
//! and so is whatever would be an error of the original.

use crate::judge::{Check, Member, Notice, Set};
use crate::{Code, Finding, Level, Request};

pub(super) const CHECK: Check = Check { on_member, ..Check::NONE };

fn on_member(set: &Set, member: &Member) -> Vec<Notice> {
    let own = member.entry.repository().map_or("its own repository", |it| it.trim_start_matches("https://"));
    let message = |origin| {
        format!("{member} is fetched from {origin}, not from {own}; it is judged as the original, which it may not be")
    };
    let origin = set.judge.request.declared.forks.get(member.id());
    Vec::from_iter(origin.map(|origin| member.notice(Level::Warning, message(origin))))
}

pub(crate) fn soften_for_forks(request: &Request, findings: &mut [Finding]) {
    let is_fork = |subject: &String| request.declared.forks.keys().any(|id| id.as_str() == subject);
    // A policy is the user's own word, and needs no facts about the release.
    for finding in findings.iter_mut().filter(|it| it.code != Code::Policy && it.subjects().iter().any(is_fork)) {
        finding.notice.level = finding.level().min(Level::Warning);
    }
}
