use super::{Category, Check, Definition, Description};
use crate::judge::{Member, Notice};
use crate::{Cluster, Code, Level, Rule, Verb, prose};

pub(super) const RULE: Definition = Definition {
    code: Code::SecondHand,
    name: "second-hand",
    description: Description {
        summary: "An add-on's Kubernetes versions were not read at their source.",
        checks: "The catalog records how each rule's source was read. This note appears where the Kubernetes versions \
            that an add-on supports or is tested on were not read at their source, or not for this series.",
        why: "The range that the add-on was judged by may be wrong.",
        example: "The range for a series of Cilium was not read on the project's own requirements page.",
        cure: "Compare the range with the add-on's own documentation.",
        levels: "note",
        category: Category::Answer,
    },
    check: Check { on_member: |_, member| Vec::from_iter(note(member)), ..Check::NONE },
};

fn note(member: &Member) -> Option<Notice> {
    let is_on_kubernetes = |rule: &&Rule| {
        [Verb::Supports, Verb::Tested].iter().any(|&verb| rule.kubernetes(verb, Cluster::Workload).is_some())
    };
    let rules = member.id().is_addon().then(|| member.entry.rules_for(member.version()))?;
    let (rule, doubt) = rules.filter(is_on_kubernetes).find_map(|rule| Some((rule, prose::doubt(rule)?)))?;
    let message = format!("what is known of {member} and Kubernetes is {doubt}");
    Some(member.notice(Level::Note, message).stated_by(member.entry, rule))
}
