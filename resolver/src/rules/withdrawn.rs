//! A release that its maintainers or the user have taken back. It is an error unless the rule says otherwise.

use crate::judge::{Candidates, Check, Demands, Flaw, Judge};

pub(super) const CHECK: Check = Check { demands, ..Check::NONE };

fn demands<'c>(_: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    for rule in candidates.entry.withdrawals() {
        let flaw = Flaw::stated(rule.level(), |_| "is withdrawn".to_owned(), candidates.entry, rule);
        demands.add(candidates.within(rule.versions()), flaw);
    }
}
