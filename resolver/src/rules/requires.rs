//! A stated rule: the target must be in the set, and in range. It is an error unless the rule says otherwise.

use super::relation;
use crate::Verb;
use crate::judge::Check;

pub(super) const CHECK: Check = Check {
    demands: |judge, candidates, demands| relation::add(Verb::Requires, judge, candidates, demands),
    ..Check::NONE
};
