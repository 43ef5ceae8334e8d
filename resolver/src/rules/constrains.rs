//! A stated rule: the target must be in range if it is in the set. It is an error unless the rule says otherwise.

use super::relation;
use crate::Verb;
use crate::judge::Check;

pub(super) const CHECK: Check = Check {
    demands: |judge, candidates, demands| relation::add(Verb::Constrains, judge, candidates, demands),
    ..Check::NONE
};
