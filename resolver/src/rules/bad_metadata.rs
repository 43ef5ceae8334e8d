//! A tag whose `metadata.yaml` gives no contract. The published release may differ from the tag, so it is a warning.

use crate::judge::{Candidates, Check, Demands, Flaw, Judge, Member};
use crate::{Fact, Level, Release};

pub(super) const CHECK: Check = Check { demands, ..Check::NONE };

fn demands<'c>(_: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let lacking = candidates.with_facts(|it| it.release.is_some_and(|it| !candidates.entry.has_metadata(it)));
    let source = |member: &Member| member.source(member.candidate.release, Fact::Contract);
    demands.add(lacking, Flaw::new(Level::Warning, describe, source));
}

fn describe(member: &Member) -> String {
    let problem = member.candidate.release.and_then(Release::problem).unwrap_or("no contract is recorded");
    format!("has no usable metadata ({problem}), so clusterctl may refuse it")
}
