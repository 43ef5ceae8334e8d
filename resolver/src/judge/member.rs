use smallvec::SmallVec;

use super::{Candidate, Judge};
use crate::{Code, Entry, Finding, Id, Level, Target};

/// One provider or add-on of a set.
#[derive(Debug, Clone)]
pub(crate) struct Member<'c> {
    pub(crate) entry: &'c Entry,
    pub(crate) candidate: Candidate<'c>,
}

impl std::fmt::Display for Member<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.entry.bundling() {
            Some(_) => self.entry.id().fmt(f),
            None => write!(f, "{} {}", self.entry.id(), self.candidate.version),
        }
    }
}

impl Member<'_> {
    pub(crate) fn finding(
        &self,
        level: Level,
        code: Code,
        about: Option<String>,
        message: String,
        source: String,
    ) -> Finding {
        let subjects = std::iter::once(self.entry.id().to_string()).chain(about).collect();
        Finding { level, code, subjects, message, source, rule: None }
    }
}

/// The members of `set` that `target` names, other than `owner`. The set is sorted by id.
pub(super) fn targets<'s, 'c>(
    judge: &Judge,
    set: &'s [Member<'c>],
    target: &Target,
    owner: &Id,
) -> SmallVec<[&'s Member<'c>; 1]> {
    let among = match target {
        Target::Entry(id) => {
            set.binary_search_by(|member| member.entry.id().cmp(id)).map_or(&[][..], |at| &set[at..=at])
        }
        _ => set,
    };
    let is_target = |it: &&Member| it.entry.id() != owner && judge.is_target(target, it.entry, &it.candidate.version);
    among.iter().filter(is_target).collect()
}
