//! What the rules that people state have in common: a verb, a target and a range.

use std::ops::Bound;

use pubgrub::Ranges;

use crate::judge::{
    Breaches, Candidates, Claim, Demand, Demands, Judge, Member, Notice, On, OnKubernetes, OnOthers, Rank, Selection,
    Set, Source, Values,
};
use crate::model::kubernetes::Coverage;
use crate::{Cluster, Entry, Id, KubernetesVersion, Level, Relation, Rule, Sentence, Target, Verb, Version, prose};

/// Adds the demands of the entry's relations that have this verb.
pub(super) fn add<'c>(verb: Verb, judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let entry = candidates.entry;
    let mut ceilings = Vec::new();
    for (rule, relation) in entry.relations().filter(|(_, it)| it.verb() == verb) {
        let stated = Stated { entry, rule, relation, ceiling: None };
        match relation.target() {
            Target::Kubernetes(cluster) if !judge.is_given(*cluster) => {}
            Target::Kubernetes(cluster) => demands.add(candidates.within(rule.versions()), InRange(stated, *cluster)),
            Target::Entry(id) if id == entry.id() => {}
            Target::Entry(_) | Target::Type(_) | Target::Capability(_) => {
                let inherited =
                    bounding(entry, rule).map(|(newest, it)| (newest, Stated { ceiling: Some(it), ..stated }));
                ceilings.extend(inherited);
                demands.add(candidates.within(rule.versions()), stated);
            }
        }
    }
    if ceilings.is_empty() {
        return;
    }
    // An old release does not work with a core that its successor already fails on, unless it has a bound of its own.
    let bounded = candidates.covered_by(entry.rules().iter().filter(|rule| bounding(entry, rule).is_some()));
    ceilings.sort_by_key(|&(newest, _)| newest);
    for (newest, inherited) in ceilings {
        demands.add(Values::up_to(candidates.count_below(newest, false)).without(&bounded), inherited);
    }
}

/// For a rule that puts an upper bound on core: the newest release that it covers, and the cores up to that bound.
fn bounding<'c>(entry: &'c Entry, rule: &Rule) -> Option<(&'c Version, Ranges<Version>)> {
    let relation =
        rule.relation().filter(|it| *it.target() == Target::Entry(Id::core()) && rule.level() > Level::Note)?;
    let stated = relation.range()?.set();
    let allowed = if relation.verb() == Verb::Conflicts { &stated.complement() } else { stated };
    let upper = Some(allowed.bounding_range()?.1.cloned()).filter(|upper| *upper != Bound::Unbounded)?;
    Some((entry.newest_in(rule.versions())?, Ranges::from_range_bounds::<_, Version>((Bound::Unbounded, upper))))
}

/// A relation to other members of the set.
struct Stated<'c> {
    entry: &'c Entry,
    rule: &'c Rule,
    relation: &'c Relation,
    /// The cores that are allowed, where an older release has inherited just the rule's upper bound.
    ceiling: Option<Ranges<Version>>,
}

impl Stated<'_> {
    /// The rule's range with a space in front, unless it is any version.
    fn range_words(&self) -> String {
        let range = self.relation.range().filter(|range| !range.is_any());
        range.map(|range| format!(" {}", prose::versions(range.set()))).unwrap_or_default()
    }

    fn explain_requirement(&self, claim: &Claim) -> String {
        let (opening, target) = (claim.subject.with(prose::verb(Verb::Requires, Level::Error)), self.relation.target());
        let options = prose::list(claim.options.iter().filter(|it| !it.values.is_empty()).map(Selection::object), "or");
        let wanted = prose::target(target);
        if options.is_empty() {
            format!("{opening} {wanted}{}, of which the catalog has no usable release", self.range_words())
        } else if matches!(target, Target::Entry(_)) {
            format!("{opening} {options}")
        } else {
            format!("{opening} {wanted} ({options})")
        }
    }
}

fn explain_range(claim: &Claim, allowed: &Selection) -> String {
    let (forbidden, with) = (allowed.others(), |verb| claim.subject.with(prose::verb(verb, claim.level)));
    let is_inherited = claim.on_others().all(OnOthers::is_inherited);
    let mut verbs = claim.demands.iter().filter_map(|it| it.rule()?.1.relation()).map(Relation::verb);
    if allowed.iter().next().is_none() {
        format!("{} any release of {}", with(Verb::Conflicts), forbidden.object())
    } else if !is_inherited && verbs.all(|verb| verb == Verb::Conflicts) && !forbidden.values.is_empty() {
        format!("{} {}", with(Verb::Conflicts), forbidden.object())
    } else {
        let going_by = if is_inherited { " (going by newer releases)" } else { "" };
        let object = stated_in_upgrade(claim, allowed).filter(|_| !is_inherited).unwrap_or_else(|| allowed.object());
        format!("{} {object}{going_by}", with(Verb::Constrains))
    }
}

/// An upgrade's candidates are only its stops, and a range of those would misquote the rule that is cited for it.
fn stated_in_upgrade(claim: &Claim, allowed: &Selection) -> Option<String> {
    let ([only], true) = (&claim.demands[..], claim.judge.request.installed.contains_key(&Id::core())) else {
        return None;
    };
    let range = only.rule()?.1.relation().filter(|it| it.verb() != Verb::Conflicts)?.range()?;
    Some(format!("{} {}", allowed.id(), prose::versions(range.set())))
}

impl Demand for Stated<'_> {
    fn on(&self) -> On<'_> {
        On::Others(self)
    }

    fn source(&self, _: &Member) -> Source {
        Source::Cited(self.entry.source_of_rule(self.rule))
    }

    fn rule(&self) -> Option<(&Entry, &Rule)> {
        Some((self.entry, self.rule))
    }

    fn topic(&self) -> (Rank, String) {
        // Core is always there, so to require it is only to give a range.
        match self.absence().filter(|_| *self.relation.target() != Target::Entry(Id::core())) {
            Some(_) => (Rank::Requirement, self.relation.target().to_string()),
            None => (Rank::Range, String::new()),
        }
    }
}

impl OnOthers for Stated<'_> {
    fn target(&self) -> Target {
        self.relation.target().clone()
    }

    fn breaches(&self, _: &Judge, own: &Version, others: &Candidates) -> Breaches {
        let inside = match (&self.ceiling, self.relation.range()) {
            (Some(ceiling), _) => others.within_set(ceiling),
            // The version of a bundled add-on is not known, so no range can be held against it.
            (None, Some(range)) if others.entry.bundling().is_some() && !range.is_any() => return Breaches::default(),
            (None, Some(range)) => others.within(range),
            (None, None) => others.within_set(&Ranges::singleton(own.clone())),
        };
        let is_forbidden = self.relation.verb() == Verb::Conflicts && self.ceiling.is_none();
        Breaches::at(self.rule.level(), if is_forbidden { inside } else { others.every().without(&inside) })
    }

    fn describe(&self, _: &Judge, _: &Member, other: &Member, level: Level) -> String {
        let (id, version, verb) = (other.id(), other.version(), prose::verb(self.relation.verb(), level).singular);
        match (&self.ceiling, self.relation.range()) {
            (Some(ceiling), _) => {
                let verb = prose::verb(Verb::Constrains, level).singular;
                format!("{verb} {id} {}, not {version}, going by its newer releases", prose::versions(ceiling))
            }
            (None, _) if self.relation.verb() == Verb::Conflicts => format!("{verb} {other}"),
            (None, Some(range)) => format!("{verb} {id} {}, not {version}", prose::versions(range.set())),
            (None, None) => format!("{verb} {id} at the same version, not {version}"),
        }
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        claim.says(match claim.target() {
            Some(twin) if claim.is_same_version => {
                let works_with = claim.subject.with(prose::verb(Verb::Constrains, claim.level));
                format!("{works_with} {} at the same version", twin.id())
            }
            Some(allowed) if self.topic().0 == Rank::Range => explain_range(claim, allowed),
            Some(_) | None => self.explain_requirement(claim),
        })
    }

    fn cell(&self, _: Level) -> String {
        if self.is_inherited() {
            format!("{}, and an older release does no better", self.rule)
        } else {
            prose::stated(self.rule)
        }
    }

    fn absence(&self) -> Option<Level> {
        (self.relation.verb() == Verb::Requires && !self.is_inherited()).then(|| self.rule.level())
    }

    fn describe_absence(&self, set: &Set, member: &Member) -> Option<Notice> {
        // A set that is checked without its core still has one.
        let target = Some(self.relation.target()).filter(|&it| *it != Target::Entry(Id::core()))?;
        let (level, which) = if set.judge.is_out_of_sight(target) {
            (Level::Note, "was not looked for on the workload clusters")
        } else if set.judge.is_unversioned(target) {
            (Level::Note, "is installed at an unknown version")
        } else {
            (self.rule.level(), "is not in the set")
        };
        let requires = prose::verb(Verb::Requires, self.rule.level()).singular;
        let message = format!("{member} {requires} {}{}, which {which}", prose::target(target), self.range_words());
        Some(Notice { level, ..member.note_on(self.rule, message).about([target]) })
    }

    fn same_version(&self) -> Option<Level> {
        self.relation.range().is_none().then(|| self.rule.level())
    }

    fn is_inherited(&self) -> bool {
        self.ceiling.is_some()
    }
}

/// A relation to the Kubernetes of one kind of cluster.
struct InRange<'c>(Stated<'c>, Cluster);

impl InRange<'_> {
    fn range(&self) -> Ranges<Version> {
        self.0.relation.range().map_or_else(Ranges::full, |range| range.set().clone())
    }
}

impl Demand for InRange<'_> {
    fn on(&self) -> On<'_> {
        On::Kubernetes(self)
    }

    fn source(&self, member: &Member) -> Source {
        self.0.source(member)
    }

    fn rule(&self) -> Option<(&Entry, &Rule)> {
        self.0.rule()
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Kubernetes, String::new())
    }
}

impl OnKubernetes for InRange<'_> {
    fn cluster(&self) -> Cluster {
        self.1
    }

    fn breach(&self, version: &KubernetesVersion) -> Option<Level> {
        let is_forbidden = self.0.relation.verb() == Verb::Conflicts;
        match version.coverage(self.0.relation.range()?.set()) {
            // A minor stands for any of its patches, and the rule is about only some.
            Coverage::SomePatches => Some(Level::Note),
            Coverage::Whole => is_forbidden.then(|| self.0.rule.level()),
            Coverage::Nothing => (!is_forbidden).then(|| self.0.rule.level()),
        }
    }

    fn describe(&self, version: &KubernetesVersion, level: Level) -> String {
        let (Stated { rule, relation, .. }, on) = (&self.0, prose::on(self.1));
        let verb = prose::verb(relation.verb(), rule.level()).singular;
        if level < rule.level() {
            let patches = prose::kubernetes(&self.range().intersection(&version.set()));
            format!("{verb} some patches of Kubernetes {version} ({patches}) {on}")
        } else if relation.verb() == Verb::Conflicts {
            format!("{verb} Kubernetes {version} {on}")
        } else {
            format!("{verb} Kubernetes {} {on}, not {version}", prose::kubernetes(&self.range()))
        }
    }

    fn explain(&self, claim: &Claim, version: &KubernetesVersion) -> (Sentence, bool) {
        // The allowed range reads well only where it is one rule's.
        let is_named = self.0.relation.verb() == Verb::Conflicts || claim.demands.len() > 1;
        let (verb, versions) = if is_named {
            (Verb::Conflicts, version.to_string())
        } else {
            (Verb::Supports, prose::kubernetes(&self.range()))
        };
        let opening = claim.subject.with(prose::verb(verb, claim.level));
        (claim.says(format!("{opening} Kubernetes {versions} {}", prose::on(self.1))), is_named)
    }

    fn cell(&self, _: &KubernetesVersion) -> String {
        prose::stated(self.0.rule)
    }
}
