//! What the rules that people state have in common: a verb, a target and a range.

use std::ops::Bound;

use pubgrub::Ranges;

use crate::judge::{
    Basis, Breach, Candidates, Claim, ConflictRole, Counterparts, Demand, Demands, FailingReleases, Judge, Member,
    Notice, On, Outline, Rank, Selection, Values,
};
use crate::model::kubernetes::Coverage;
use crate::{Cluster, Entry, Id, KubernetesVersion, Level, Relation, Rule, Sentence, Target, Verb, Version, prose};

/// Adds the demands of the entry's relations that have this verb.
pub(super) fn add<'c>(verb: Verb, judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let entry = candidates.entry;
    let mut inheritable = Vec::new();
    for (rule, relation) in entry.relations() {
        if relation.verb() != verb {
            continue;
        }
        match relation.target() {
            &Target::Kubernetes(cluster) => {
                if judge.is_given(cluster) {
                    demands
                        .add(candidates.within(rule.versions()), KubernetesRelation { entry, rule, relation, cluster });
                }
            }
            Target::Entry(id) if id == entry.id() => {}
            Target::Entry(_) | Target::Type(_) | Target::Capability(_) => {
                let demand = MemberRelation { entry, rule, relation, inherited_cores: None };
                if let Some(bound) = upper_bound_on_core(entry, rule) {
                    let inherited = MemberRelation { inherited_cores: Some(bound.cores), ..demand };
                    inheritable.push((bound.newest_release, inherited));
                }
                demands.add(candidates.within(rule.versions()), demand);
            }
        }
    }
    if inheritable.is_empty() {
        return;
    }
    // An old release does not work with a core that its successor already fails on, unless it has a bound of its own.
    let bounding_rules = entry.rules().iter().filter(|rule| upper_bound_on_core(entry, rule).is_some());
    let with_own_bound = candidates.covered_by(bounding_rules);
    inheritable.sort_by_key(|&(newest_release, _)| newest_release);
    for (newest_release, inherited) in inheritable {
        let older = Values::up_to(candidates.count_below(newest_release));
        demands.add(older.without(&with_own_bound), inherited);
    }
}

struct UpperBound<'c> {
    /// The newest release that the rule covers.
    newest_release: &'c Version,
    /// Every version of core up to the bound.
    cores: Ranges<Version>,
}

fn upper_bound_on_core<'c>(entry: &'c Entry, rule: &Rule) -> Option<UpperBound<'c>> {
    let relation = rule.relation()?;
    if *relation.target() != Target::Entry(Id::core()) || rule.level() == Level::Note {
        return None;
    }
    let stated = relation.range()?.set();
    let allowed = if relation.verb() == Verb::Conflicts { &stated.complement() } else { stated };
    let (_, upper) = allowed.bounding_range()?;
    if upper == Bound::Unbounded {
        return None;
    }
    Some(UpperBound {
        newest_release: entry.newest_in(rule.versions())?,
        cores: Ranges::from_range_bounds::<_, Version>((Bound::Unbounded, upper.cloned())),
    })
}

/// A relation to other members of the set.
struct MemberRelation<'c> {
    entry: &'c Entry,
    rule: &'c Rule,
    relation: &'c Relation,
    /// The cores that are allowed, where an older release has inherited just the rule's upper bound.
    inherited_cores: Option<Ranges<Version>>,
}

impl MemberRelation<'_> {
    fn is_inherited(&self) -> bool {
        self.inherited_cores.is_some()
    }

    fn is_requirement(&self) -> bool {
        self.relation.verb() == Verb::Requires && !self.is_inherited()
    }

    fn is_on_core(&self) -> bool {
        *self.relation.target() == Target::Entry(Id::core())
    }

    /// Core is always there, so to require it is only to give a range.
    fn is_only_a_range(&self) -> bool {
        !self.is_requirement() || self.is_on_core()
    }

    /// The rule's range with a space in front, unless it is any version.
    fn range_in_words(&self) -> String {
        match self.relation.range() {
            Some(range) if !range.is_any() => format!(" {}", prose::versions(range.set())),
            _ => String::new(),
        }
    }

    fn describe_wrong_version(&self, other: &Member, level: Level) -> String {
        let (id, version) = (other.id(), other.version());
        if let Some(cores) = &self.inherited_cores {
            let verb = prose::verb(Verb::Constrains, level).singular;
            return format!("{verb} {id} {}, not {version}, going by its newer releases", prose::versions(cores));
        }
        let verb = prose::verb(self.relation.verb(), level).singular;
        match self.relation.range() {
            _ if self.relation.verb() == Verb::Conflicts => format!("{verb} {other}"),
            Some(range) => format!("{verb} {id} {}, not {version}", prose::versions(range.set())),
            None => format!("{verb} {id} at the same version, not {version}"),
        }
    }

    fn describe_absence(&self, judge: &Judge, member: &Member) -> Notice {
        let target = self.relation.target();
        let (level, which) = if judge.is_out_of_sight(target) {
            (Level::Note, "was not looked for on the workload clusters")
        } else if judge.is_unversioned(target) {
            (Level::Note, "is installed at an unknown version")
        } else {
            (self.rule.level(), "is not in the set")
        };
        let requires = prose::verb(Verb::Requires, self.rule.level()).singular;
        let message = format!("{member} {requires} {}{}, which {which}", prose::target(target), self.range_in_words());
        Notice { level, ..member.note_on(self.rule, message).about([target]) }
    }

    fn explain_requirement(&self, claim: &Claim) -> String {
        let requires = claim.subject.with(prose::verb(Verb::Requires, Level::Error));
        let target = self.relation.target();
        let options = claim.options_in_words();
        let wanted = prose::target(target);
        if options.is_empty() {
            format!("{requires} {wanted}{}, of which the catalog has no usable release", self.range_in_words())
        } else if matches!(target, Target::Entry(_)) {
            format!("{requires} {options}")
        } else {
            format!("{requires} {wanted} ({options})")
        }
    }
}

impl Demand for MemberRelation<'_> {
    fn outline(&self) -> Outline<'_> {
        let level = self.rule.level();
        let counterparts = Counterparts {
            target: self.relation.target().clone(),
            if_absent: self.is_requirement().then_some(level),
            may_be_added: self.is_requirement(),
            if_other_version: self.relation.range().is_none().then_some(level),
            is_inherited: self.is_inherited(),
            is_mutual: false,
        };
        Outline::new(On::Members(counterparts), Basis::Stated(self.entry, self.rule))
    }

    fn failing_releases(&self, _: &Judge, own: &Version, others: &Candidates) -> FailingReleases {
        let in_range = match (&self.inherited_cores, self.relation.range()) {
            (Some(cores), _) => others.within_set(cores),
            // The version of a bundled add-on is not known, so no range can be held against it.
            (None, Some(range)) if others.entry.bundling().is_some() && !range.is_any() => {
                return FailingReleases::default();
            }
            (None, Some(range)) => others.within(range),
            (None, None) => others.within_set(&Ranges::singleton(own.clone())),
        };
        let range_is_forbidden = self.relation.verb() == Verb::Conflicts && !self.is_inherited();
        let failing = if range_is_forbidden { in_range } else { others.every().without(&in_range) };
        FailingReleases::at(self.rule.level(), failing)
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        match breach.other {
            Some(other) => Some(breach.says(self.describe_wrong_version(other, breach.level))),
            // A set that is checked without its core still has one.
            None if self.is_on_core() => None,
            None => Some(self.describe_absence(breach.set.judge, breach.member)),
        }
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        claim.says(match claim.target() {
            Some(twin) if claim.is_same_version => {
                let works_with = claim.subject.with(prose::verb(Verb::Constrains, claim.level));
                format!("{works_with} {} at the same version", twin.id())
            }
            Some(allowed) if self.is_only_a_range() => explain_range(claim, allowed),
            Some(_) | None => self.explain_requirement(claim),
        })
    }

    fn matrix_reason(&self, _: Level, _: Option<&KubernetesVersion>) -> String {
        if self.is_inherited() {
            format!("{}, and an older release does no better", self.rule)
        } else {
            prose::stated(self.rule)
        }
    }

    fn role_in_conflict(&self, _: &Judge, _: &[&Id]) -> ConflictRole {
        if self.is_only_a_range() {
            ConflictRole::ranked(Rank::Range)
        } else {
            ConflictRole::about(Rank::Requirement, self.relation.target().to_string())
        }
    }
}

fn explain_range(claim: &Claim, allowed: &Selection) -> String {
    let subject_with = |verb| claim.subject.with(prose::verb(verb, claim.level));
    let forbidden = allowed.others();
    if allowed.iter().next().is_none() {
        return format!("{} any release of {}", subject_with(Verb::Conflicts), forbidden.object());
    }
    let is_inherited = |demand: &Outline| matches!(&demand.on, On::Members(counterparts) if counterparts.is_inherited);
    if claim.demands.iter().all(is_inherited) {
        return format!("{} {} (going by newer releases)", subject_with(Verb::Constrains), allowed.object());
    }
    let mut relations = claim.demands.iter().filter_map(|demand| demand.basis.relation());
    let are_all_conflicts = relations.all(|relation| relation.verb() == Verb::Conflicts);
    if are_all_conflicts && !forbidden.values.is_empty() {
        return format!("{} {}", subject_with(Verb::Conflicts), forbidden.object());
    }
    let object = stated_range_in_upgrade(claim, allowed).unwrap_or_else(|| allowed.object());
    format!("{} {object}", subject_with(Verb::Constrains))
}

/// An upgrade's candidates are only its stops, and a range of those would misquote the rule that is cited for it.
fn stated_range_in_upgrade(claim: &Claim, allowed: &Selection) -> Option<String> {
    let [demand] = claim.demands.as_slice() else { return None };
    let relation = demand.basis.relation()?;
    let is_upgrade = claim.judge.request.installed.contains_key(&Id::core());
    if !is_upgrade || relation.verb() == Verb::Conflicts {
        return None;
    }
    Some(format!("{} {}", allowed.id(), prose::versions(relation.range()?.set())))
}

/// A relation to the Kubernetes of one kind of cluster.
struct KubernetesRelation<'c> {
    entry: &'c Entry,
    rule: &'c Rule,
    relation: &'c Relation,
    cluster: Cluster,
}

impl KubernetesRelation<'_> {
    fn range(&self) -> Ranges<Version> {
        self.relation.range().map_or_else(Ranges::full, |range| range.set().clone())
    }
}

impl Demand for KubernetesRelation<'_> {
    fn outline(&self) -> Outline<'_> {
        Outline::new(On::Kubernetes(self.cluster), Basis::Stated(self.entry, self.rule))
    }

    fn level_on_kubernetes(&self, version: &KubernetesVersion) -> Option<Level> {
        let range_is_forbidden = self.relation.verb() == Verb::Conflicts;
        match version.coverage(self.relation.range()?.set()) {
            // A minor stands for any of its patches, and the rule is about only some.
            Coverage::SomePatches => Some(Level::Note),
            Coverage::Whole => range_is_forbidden.then(|| self.rule.level()),
            Coverage::Nothing => (!range_is_forbidden).then(|| self.rule.level()),
        }
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        let version = breach.kubernetes?;
        let on = prose::on(self.cluster);
        let verb = prose::verb(self.relation.verb(), self.rule.level()).singular;
        let predicate = if breach.level < self.rule.level() {
            let patches = prose::kubernetes(&self.range().intersection(&version.set()));
            format!("{verb} some patches of Kubernetes {version} ({patches}) {on}")
        } else if self.relation.verb() == Verb::Conflicts {
            format!("{verb} Kubernetes {version} {on}")
        } else {
            format!("{verb} Kubernetes {} {on}, not {version}", prose::kubernetes(&self.range()))
        };
        Some(breach.says(predicate))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let (verb, versions) = match claim.kubernetes_to_name() {
            Some(version) => (Verb::Conflicts, version.to_string()),
            None => (Verb::Supports, prose::kubernetes(&self.range())),
        };
        let opening = claim.subject.with(prose::verb(verb, claim.level));
        claim.says(format!("{opening} Kubernetes {versions} {}", prose::on(self.cluster)))
    }

    fn role_in_conflict(&self, _: &Judge, _: &[&Id]) -> ConflictRole {
        ConflictRole::ranked(Rank::Kubernetes)
    }
}
