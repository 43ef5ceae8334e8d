//! Cuts the clauses behind a derivation down to what a reader needs.
//!
//! Every cut is checked by solving again, so what is left is always enough to cause the conflict.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use smallvec::SmallVec;

use crate::judge::{ConflictRole, On, Rank};
use crate::solve::{Clause, Problem, Then, Values, Why};
use crate::{Capability, Cluster, Code, KubernetesVersion, Level};

/// Each cut costs a solve. Past this many steps the derivation is a long chain, which has nothing to cut.
const MAX_STEPS_TO_CUT: usize = 64;

/// Clauses that read as one statement, such as one provider's ranges on core for each of its series.
#[derive(Clone)]
pub(super) struct Step<'c> {
    pub(super) topic: Topic<'c>,
    pub(super) clauses: Vec<Clause<'c>>,
}

/// What a step is about. Of two steps that would each do, the one with the earlier topic is cut.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Topic<'c> {
    ChosenFirst,
    /// What the request says about one package, or that it is core.
    Premise,
    Default,
    Bundled(&'c Capability),
    FollowsCore,
    OnlyIfRequired,
    /// A rule. Rules on a range have no code here, so that several of one provider read as one range.
    Rule {
        rank: Rank,
        code: Option<Reverse<usize>>,
        key: String,
        kubernetes: Option<(Cluster, &'c KubernetesVersion)>,
    },
    Supposed,
}

fn topic<'c>(problem: &Problem, clause: &Clause<'c>) -> Topic<'c> {
    match &clause.why {
        Why::Core | Why::Requested | Why::OptedOut(_) | Why::NoDefault(_) | Why::NotGiven => Topic::Premise,
        Why::Bundled(capability) => Topic::Bundled(capability),
        Why::ChosenFirst => Topic::ChosenFirst,
        Why::Supposed => Topic::Supposed,
        Why::Default(_) => Topic::Default,
        Why::FollowsCore => Topic::FollowsCore,
        Why::OnlyIfRequired => Topic::OnlyIfRequired,
        Why::Demand(demand) | Why::Kubernetes(demand, ..) => {
            let role = match clause.then {
                Then::SameVersion(_) => ConflictRole::ranked(Rank::SameVersion),
                Then::AnyOf(_) => demand.role_in_conflict(&problem.judge, &problem.parties(clause)),
            };
            let is_on_a_range = matches!(role.rank, Rank::SameVersion | Rank::Kubernetes | Rank::Range);
            // Of two rules of one rank, the one with the earlier code is kept, as the contract is over an API.
            let code = (!is_on_a_range).then_some(Reverse(demand.code as usize));
            Topic::Rule { rank: role.rank, code, key: role.topic, kubernetes: clause.kubernetes() }
        }
    }
}

impl<'c> Step<'c> {
    pub(super) fn first(&self) -> &Clause<'c> {
        &self.clauses[0]
    }

    pub(super) fn owner(&self) -> Option<usize> {
        self.first().owner()
    }

    /// Whether the step says what one package's values are, rather than a rule.
    pub(super) fn is_premise(&self) -> bool {
        matches!(self.topic, Topic::Premise | Topic::ChosenFirst | Topic::Supposed)
    }

    /// Whether the step is about a job, a ban or a policy of the request, or about what comes with a provider.
    pub(super) fn is_about_settings(&self) -> bool {
        matches!(self.topic, Topic::Bundled(_) | Topic::Rule { rank: Rank::Request, .. })
    }

    /// Whether the step is the request's own wish for a capability.
    pub(super) fn is_wanted_capability(&self) -> bool {
        self.first()
            .demand()
            .is_some_and(|demand| demand.code == Code::Capability && matches!(demand.on(), On::Members(_)))
    }

    /// The one package that the step limits, if there is just one.
    pub(super) fn target(&self) -> Option<usize> {
        let mut targets = self.first().targets();
        targets.next().filter(|_| targets.next().is_none())
    }

    /// The owner's releases that the step is about.
    pub(super) fn subjects(&self) -> Values {
        self.clauses.iter().flat_map(|clause| &clause.when).fold(Values::default(), |all, when| all.or(&when.values))
    }

    /// The values of the target that suit at least one of the subjects.
    pub(super) fn allowed(&self) -> Values {
        let allows = |clause: &Clause| clause.terms().first().map(|term| term.values.clone()).unwrap_or_default();
        if let [clause] = self.clauses.as_slice() {
            return allows(clause);
        }
        let suiting = |subject: usize| {
            let own =
                self.clauses.iter().filter(|clause| clause.when.as_ref().is_some_and(|when| when.values.has(subject)));
            own.map(allows).reduce(|a, b| a.and(&b))
        };
        self.subjects().iter().filter_map(suiting).fold(Values::default(), |all, one| all.or(&one))
    }

    fn narrow(&mut self, to: &Values) {
        for when in self.clauses.iter_mut().flat_map(|clause| &mut clause.when) {
            when.values = when.values.and(to);
        }
        self.clauses.retain(|clause| clause.when.as_ref().is_none_or(|when| !when.values.is_empty()));
    }
}

/// The steps of the conflict among the clauses at `leaves`, in reading order.
pub(super) fn simplify<'c>(problem: &Problem<'c>, leaves: &[usize]) -> Vec<Step<'c>> {
    let mut steps = into_steps(problem, leaves);
    if steps.len() <= MAX_STEPS_TO_CUT {
        cut_steps(problem, &mut steps);
    }
    narrow_to_premises(&mut steps);
    if steps.len() <= MAX_STEPS_TO_CUT {
        narrow_to_neighbours(problem, &mut steps);
        cut_clauses(problem, &mut steps);
    }
    in_reading_order(problem, steps)
}

/// Sorted so that warnings, and then the less telling topics, come first.
fn into_steps<'c>(problem: &Problem<'c>, leaves: &[usize]) -> Vec<Step<'c>> {
    let mut steps: BTreeMap<_, Vec<Clause>> = BTreeMap::new();
    for clause in leaves.iter().map(|&position| &problem.clauses[position]) {
        let topic = topic(problem, clause);
        // Alternatives do not add up the way that ranges do, so such a clause is a step of its own.
        let alone = (clause.terms().len() > 1).then_some(steps.len());
        let is_rule = clause.demand().is_some() || topic == Topic::Supposed;
        let packages: SmallVec<[usize; 2]> = clause.packages().collect();
        let key = (is_rule, clause.level == Level::Error, topic, packages, alone);
        steps.entry(key).or_default().push(clause.clone());
    }
    steps.into_iter().map(|((_, _, topic, ..), clauses)| Step { topic, clauses }).collect()
}

fn conflicts<'s, 'c: 's>(problem: &Problem, steps: impl IntoIterator<Item = &'s Step<'c>>) -> bool {
    let clauses: Vec<&Clause> = steps.into_iter().flat_map(|step| &step.clauses).collect();
    problem.is_conflict(&clauses)
}

fn conflicts_with(problem: &Problem, steps: &[Step], position: usize, replacement: Option<&Step>) -> bool {
    conflicts(problem, steps[..position].iter().chain(replacement).chain(&steps[position + 1..]))
}

fn cut_steps(problem: &Problem, steps: &mut Vec<Step>) {
    let mut position = 0;
    while position < steps.len() {
        if steps[position].topic != Topic::Supposed && conflicts_with(problem, steps, position, None) {
            steps.remove(position);
        } else {
            position += 1;
        }
    }
}

/// A rule need not be told of releases that the request rules out.
fn narrow_to_premises(steps: &mut Vec<Step>) {
    let mut possible: HashMap<usize, Values> = HashMap::new();
    for term in steps.iter().filter(|step| step.is_premise()).flat_map(|step| step.first().terms()) {
        possible
            .entry(term.package)
            .and_modify(|values| *values = values.and(&term.values))
            .or_insert_with(|| term.values.clone());
    }
    for step in steps.iter_mut() {
        if let Some(values) = step.owner().and_then(|owner| possible.get(&owner)) {
            step.narrow(values);
        }
    }
    steps.retain(|step| !step.clauses.is_empty());
}

/// Nor of releases that another step rules out: once `a` requires `b >=2`, what `b 1` needs is beside the point.
fn narrow_to_neighbours(problem: &Problem, steps: &mut [Step]) {
    for position in 0..steps.len() {
        let Some(owner) = steps[position].owner() else { continue };
        for other in (0..steps.len()).filter(|&other| other != position) {
            let to = match steps[other].first().then {
                Then::SameVersion(twin) if steps[other].owner() == Some(owner) => {
                    same_as_premise(problem, steps, twin, owner)
                }
                Then::SameVersion(twin) if twin == owner => {
                    steps[other].owner().and_then(|from| same_as_premise(problem, steps, from, owner))
                }
                Then::AnyOf(_) if steps[other].target() == Some(owner) && !steps[other].is_premise() => {
                    Some(steps[other].allowed())
                }
                Then::SameVersion(_) | Then::AnyOf(_) => None,
            };
            let Some(to) = to.filter(|to| !steps[position].subjects().without(to).is_empty()) else { continue };
            let mut narrowed = steps[position].clone();
            narrowed.narrow(&to);
            if !narrowed.clauses.is_empty() && conflicts_with(problem, steps, position, Some(&narrowed)) {
                steps[position] = narrowed;
            }
        }
    }
}

/// The values of `to` at the versions that the premise on `from` leaves it.
fn same_as_premise(problem: &Problem, steps: &[Step], from: usize, to: usize) -> Option<Values> {
    let premise = steps.iter().find(|step| step.is_premise() && step.target() == Some(from))?;
    Some(problem.packages[to].at_versions_of(&problem.packages[from], &premise.allowed()))
}

fn cut_clauses(problem: &Problem, steps: &mut [Step]) {
    for position in 0..steps.len() {
        // Core's table has a row for each series, and is read as a whole.
        let is_table = steps[position].first().kubernetes().is_some() && steps[position].owner() == problem.core();
        if is_table || steps[position].clauses.len() > MAX_STEPS_TO_CUT {
            continue;
        }
        for clause in (0..steps[position].clauses.len()).rev() {
            let mut shorter = steps[position].clone();
            shorter.clauses.remove(clause);
            if !shorter.clauses.is_empty() && conflicts_with(problem, steps, position, Some(&shorter)) {
                steps[position] = shorter;
            }
        }
    }
}

/// Premises first; then each provider's rules, oldest releases first, followed by those of what it requires.
/// Core comes last, as that is where most chains end.
fn in_reading_order<'c>(problem: &Problem, mut steps: Vec<Step<'c>>) -> Vec<Step<'c>> {
    let mut leads_to: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut is_reached = vec![false; problem.packages.len()];
    for step in &steps {
        let targets = step.first().targets().filter(|&target| Some(target) != problem.core());
        match step.owner() {
            Some(owner) if Some(owner) != problem.core() => leads_to.entry(owner).or_default().extend(targets),
            _ => {}
        }
    }
    for &target in leads_to.values().flatten() {
        is_reached[target] = true;
    }
    let mut unread: Vec<usize> = leads_to.keys().rev().copied().collect();
    unread.sort_by_key(|&package| !is_reached[package]);
    let mut rank = vec![usize::MAX; problem.packages.len()];
    let mut next = 0;
    while let Some(package) = unread.pop() {
        if rank[package] == usize::MAX {
            rank[package] = next;
            next += 1;
            unread.extend(leads_to.get(&package).into_iter().flatten().rev());
        }
    }
    steps.sort_by_cached_key(|step| {
        let home =
            step.owner().map(|owner| rank[owner]).or_else(|| step.first().targets().map(|target| rank[target]).min());
        let is_last = matches!(step.topic, Topic::FollowsCore | Topic::OnlyIfRequired);
        (
            !step.is_premise(),
            !step.is_wanted_capability(),
            home,
            step.owner().is_some(),
            is_last,
            step.subjects().iter().next(),
        )
    });
    steps
}
