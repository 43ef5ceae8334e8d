use super::{Basis, Member, Notice, On, Outline, Set};
use crate::{KubernetesVersion, Level, prose};

/// One way in which a set fails a demand, which the demand puts into words.
pub(crate) struct Breach<'a> {
    pub(crate) set: &'a Set<'a, 'a>,
    pub(crate) outline: &'a Outline<'a>,
    /// The member that makes the demand.
    pub(crate) member: &'a Member<'a>,
    pub(crate) level: Level,
    /// For a demand on other members, the one that fails it. `None` if the breach is that the set has none.
    pub(crate) other: Option<&'a Member<'a>>,
    /// For a demand on Kubernetes, the version that fails it.
    pub(crate) kubernetes: Option<&'a KubernetesVersion>,
}

impl Breach<'_> {
    /// The finding whose message is the member's name and then `predicate`, with its subjects and its source.
    pub(crate) fn says(&self, predicate: impl std::fmt::Display) -> Notice {
        let (member, basis) = (self.member, self.outline.basis);
        let mut notice = match basis {
            Basis::Stated(entry, rule) if rule.advisory().is_some() => {
                member.notice(self.level, format!("{member} {predicate}")).advised_by(entry, rule, member.version())
            }
            _ => {
                let remarks = basis.rule().map(prose::remarks).unwrap_or_default();
                let read_at = basis.derived_fact().and_then(|fact| member.reading(fact)?.release());
                let going_by = member.going_by(read_at);
                Notice {
                    source: basis.source(member),
                    rule: basis.rule_id(),
                    is_defect: self.outline.is_defect && self.level == Level::Warning,
                    ..member.notice(self.level, format!("{member}{going_by} {predicate}{remarks}"))
                }
            }
        };
        if let On::Kubernetes(cluster) = self.outline.on {
            notice.kubernetes = self.kubernetes.cloned();
            notice = notice.about([cluster.label()]);
        }
        notice.about(self.other.map(Member::id))
    }
}
