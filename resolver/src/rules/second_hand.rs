//! A note where what is known of an add-on and Kubernetes was not read at its source.

use crate::judge::{Check, Member, Notice};
use crate::{Cluster, Level, Rule, Verb, prose};

pub(super) const CHECK: Check = Check { on_member: |_, member| Vec::from_iter(note(member)), ..Check::NONE };

fn note(member: &Member) -> Option<Notice> {
    let is_on_kubernetes = |rule: &&Rule| {
        [Verb::Supports, Verb::Tested].iter().any(|&it| rule.kubernetes(it, Cluster::Workload).is_some())
    };
    let rules = member.id().is_addon().then(|| member.entry.rules_for(member.version()))?;
    let (rule, doubt) = rules.filter(is_on_kubernetes).find_map(|rule| Some((rule, prose::doubt(rule)?)))?;
    let message = format!("what is known of {member} and Kubernetes is {doubt}");
    Some(member.notice(Level::Note, message).stated_by(member.entry, rule))
}
