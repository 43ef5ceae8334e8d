//! The only place that runs PubGrub.
//!
//! The root depends on every package, with [`ABSENT`] as one more version, so all are there from the start.
//! They are decided in a fixed order, each to its best value that is left. PubGrub discards only values that
//! provably lead nowhere, so the first solution it finds is the lexicographically best.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::sync::Arc;
use std::{cmp::Reverse, fmt};

use pubgrub::{
    Dependencies, DependencyProvider, DerivationTree, External, PackageResolutionStatistics, PubGrubError, VersionSet,
};

use rustc_hash::FxHashMap;

use super::{ABSENT, Clause, Package, Problem, Term, Then, Values};
use crate::{Error, Request};

/// The best value of each package under `clauses`, or else the positions of those clauses that PubGrub's
/// derivation of the conflict rests on. There are none if the request is cancelled.
pub(super) fn solve(problem: &Problem, clauses: &[&Clause]) -> Result<Vec<usize>, Vec<usize>> {
    let packages = &problem.packages;
    let provider = Provider::new(problem, clauses);
    match pubgrub::resolve(&provider, Node::Root, ABSENT) {
        Ok(selected) => {
            let mut assignment = vec![ABSENT; packages.len()];
            for (node, value) in selected {
                if let Node::Package(package) = node {
                    assignment[package] = value;
                }
            }
            Ok(assignment)
        }
        Err(PubGrubError::NoSolution(tree)) => Err(provider.leaves(tree)),
        Err(_) => Err(Vec::new()),
    }
}

/// Ordered as they are decided.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Node {
    Root,
    Package(usize),
    /// Which of a clause's several terms holds. Its version `n` depends on term `n`.
    Choice(usize),
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

struct Provider<'p, 'c> {
    request: &'p Request,
    packages: &'p [Package<'c>],
    clauses: &'p [&'p Clause<'c>],
    /// Each node with a clause that yields a dependency of it, sorted.
    carried: Vec<(Node, usize)>,
    /// For each package that a clause mentions, the values worth trying.
    domains: Vec<Option<Values>>,
}

/// The package that a clause limits whatever the others are, and the values that it leaves.
fn unary(clause: &Clause) -> Option<(usize, Values)> {
    let clause = clause.is_unary().then_some(clause)?;
    let ruled_out = clause.when.as_ref().map(|when| (when.package, when.values.complement()));
    ruled_out.or_else(|| clause.terms().first().map(|term| (term.package, term.values.clone())))
}

/// Of a run of releases that no clause tells apart, only the newest can be chosen. Leaving out the others spares
/// PubGrub from refuting them one by one.
fn domains(problem: &Problem, clauses: &[&Clause]) -> Vec<Option<Values>> {
    let packages = &problem.packages;
    let mut domains: Vec<Option<Values>> = vec![None; packages.len()];
    let mut tell_apart = |package: usize, edges: &Values| {
        let it = &packages[package];
        let ends = || if it.distances.is_some() { it.present() } else { Values::only(it.candidates.len()) };
        let domain = domains[package].get_or_insert_with(|| ends().with(ABSENT));
        *domain = domain.or(edges);
    };
    let mut pairs = Vec::new();
    for clause in clauses {
        for term in clause.when.iter().chain(clause.terms()) {
            tell_apart(term.package, &term.values.edges());
        }
        if let (Some(owner), &Then::SameVersion(twin)) = (clause.owner(), &clause.then) {
            if problem.aligned.contains(&(owner, twin)) {
                tell_apart(twin, &Values::default());
                pairs.push((owner, twin));
            } else {
                clause.packages().for_each(|package| tell_apart(package, &packages[package].present()));
            }
        }
    }
    // Twins with one list of versions stay equal when each moves to the end of its run, if they have the same runs.
    let mut is_settled = false;
    while !std::mem::replace(&mut is_settled, true) {
        for &(a, b) in &pairs {
            if domains[a] != domains[b] {
                let both = domains[a].as_ref().zip(domains[b].as_ref()).map(|(a, b)| a.or(b));
                (domains[a], domains[b], is_settled) = (both.clone(), both, false);
            }
        }
        pairs.reverse();
    }
    domains
}

impl<'p, 'c> Provider<'p, 'c> {
    fn new(problem: &'p Problem<'c>, clauses: &'p [&'p Clause<'c>]) -> Self {
        let packages = &problem.packages;
        let mut carried = Vec::with_capacity(clauses.len() + 8);
        for (position, clause) in clauses.iter().enumerate() {
            let owner = clause.owner().filter(|_| clause.targets().next().is_some());
            carried.push((owner.map_or(Node::Root, Node::Package), position));
            if let Then::SameVersion(twin) = clause.then {
                // Carried by both, so that whichever is decided first settles the other at once.
                carried.push((Node::Package(twin), position));
            }
        }
        carried.sort_by_key(|&(node, _)| node);
        Self { request: problem.judge.request, packages, clauses, carried, domains: domains(problem, clauses) }
    }

    fn carried_by(&self, node: Node) -> impl Iterator<Item = usize> {
        let from = &self.carried[self.carried.partition_point(|&(other, _)| other < node)..];
        from.iter().take_while(move |&&(other, _)| other == node).map(|&(_, position)| position)
    }

    /// What the clause at `position` makes `node` depend on at `value`.
    fn dependency(&self, position: usize, node: Node, value: usize) -> Option<(Node, Values)> {
        let clause = self.clauses[position];
        if let Some((package, values)) = unary(clause) {
            return Some((Node::Package(package), values));
        }
        let same_as = |from: usize, to: usize| -> Option<Values> {
            let version = &self.packages[from].candidate(value)?.version;
            Some(self.packages[to].value_of(version).into_iter().chain([ABSENT]).collect())
        };
        match (&clause.when, &clause.then) {
            (Some(when), &Then::SameVersion(twin)) if node == Node::Package(twin) => {
                Some((Node::Package(when.package), same_as(twin, when.package)?.or(&when.values.complement())))
            }
            (Some(when), _) if !when.values.has(value) => None,
            (when, &Then::SameVersion(twin)) => Some((Node::Package(twin), same_as(when.as_ref()?.package, twin)?)),
            (_, Then::AnyOf(terms)) => Some(match terms.as_slice() {
                [Term { package, values }] => (Node::Package(*package), values.clone()),
                several => (Node::Choice(position), (0..several.len()).collect()),
            }),
        }
    }

    /// The clauses behind the leaves of a derivation. Where several relate the same two releases, all are
    /// returned, so that the explanation can pick the clearest.
    fn leaves(&self, tree: DerivationTree<Node, Values, Infallible>) -> Vec<usize> {
        let mut edges: FxHashMap<(Node, Node), Values> = FxHashMap::default();
        let mut found = BTreeSet::new();
        // Taking each node out of its last `Arc` visits shared nodes once, and frees a deep tree without
        // recursion.
        let mut unread = vec![tree];
        while let Some(tree) = unread.pop() {
            match tree {
                DerivationTree::Derived(derived) => {
                    unread.extend([derived.cause1, derived.cause2].into_iter().filter_map(Arc::into_inner));
                }
                DerivationTree::External(
                    External::FromDependencyOf(Node::Choice(position), ..)
                    | External::FromDependencyOf(.., Node::Choice(position), _),
                ) => {
                    found.insert(position);
                }
                DerivationTree::External(External::FromDependencyOf(from, values, to, _)) => {
                    let known = edges.entry((from, to)).or_default();
                    *known = known.or(&values);
                }
                DerivationTree::External(_) => {}
            }
        }
        let carriers: BTreeSet<Node> = edges.keys().map(|&(from, _)| from).collect();
        for from in carriers {
            found.extend(self.carried_by(from).filter(|&position| {
                let clause = self.clauses[position];
                clause.packages().filter_map(|to| edges.get(&(from, Node::Package(to)))).any(|values| {
                    let own = clause.when.as_ref().filter(|when| Node::Package(when.package) == from);
                    own.is_none_or(|when| !when.values.and(values).is_empty())
                })
            }));
        }
        found.into_iter().collect()
    }
}

impl DependencyProvider for Provider<'_, '_> {
    type P = Node;
    type V = usize;
    type VS = Values;
    type M = Infallible;
    type Priority = Reverse<Node>;
    type Err = Error;

    fn should_cancel(&self) -> Result<(), Error> {
        if self.request.is_cancelled() { Err(Error::Cancelled) } else { Ok(()) }
    }

    fn prioritize(&self, node: &Node, _: &Values, _: &PackageResolutionStatistics) -> Reverse<Node> {
        Reverse(*node)
    }

    fn choose_version(&self, node: &Node, left: &Values) -> Result<Option<usize>, Error> {
        Ok(match node {
            Node::Package(package) => self.packages[*package].favourite(left),
            _ if left.has(0) => Some(0),
            Node::Root | Node::Choice(_) => left.last(),
        })
    }

    fn get_dependencies(&self, node: &Node, value: &usize) -> Result<Dependencies<Node, Values, Infallible>, Error> {
        let mut dependencies = Vec::new();
        match *node {
            Node::Root => {
                let domains = self.domains.iter().enumerate();
                dependencies
                    .extend(domains.filter_map(|(package, domain)| Some((Node::Package(package), domain.clone()?))));
            }
            Node::Choice(position) => {
                let term = &self.clauses[position].terms()[*value];
                dependencies.push((Node::Package(term.package), term.values.clone()));
            }
            Node::Package(_) => {}
        }
        dependencies.extend(self.carried_by(*node).filter_map(|position| self.dependency(position, *node, *value)));
        // One dependency for each package: PubGrub then has fewer to propagate.
        dependencies.sort_by_key(|&(node, _)| node);
        dependencies.dedup_by(|later, kept| {
            let same = later.0 == kept.0;
            if same {
                kept.1 = kept.1.and(&later.1);
            }
            same
        });
        Ok(Dependencies::Available(dependencies.into_iter().collect()))
    }
}
