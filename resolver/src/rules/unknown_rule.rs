//! A rule that only a later Capisce can read. It may matter, so it is a defect unless its author made it a note.

use crate::judge::{Candidates, Check, Demands, Flaw, Judge, Member};
use crate::{Assertion, Level};

pub(super) const CHECK: Check = Check { demands, ..Check::NONE };

fn demands<'c>(_: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    for rule in candidates.entry.rules() {
        let Assertion::Unreadable(it) = rule.assertion() else { continue };
        let describe =
            |_: &Member| format!("has a rule that was not checked, and may need a newer Capisce ({})", it.cause);
        let flaw = Flaw::stated(rule.level().min(Level::Warning), describe, candidates.entry, rule);
        demands.add(candidates.within(rule.versions()), flaw.into_defect());
    }
}
