//! The last sentence of an explanation: how seriously to take the conflict.

use std::collections::BTreeSet;

use super::simplify::Step;
use crate::solve::{Clause, Problem, Why};
use crate::{Advice, Cluster, Code, Level, Release, Sentence};

/// `accepted` is what [`clusterctl_would_accept`] says.
pub(super) fn closing_remark(causes: &[Vec<Step>], accepted: Option<String>) -> Option<Sentence> {
    let is_only_unsupported = |steps: &Vec<Step>| steps.iter().any(|step| step.first().level == Level::Warning);
    let what = match causes.iter().filter(|steps| is_only_unsupported(steps)).count() {
        0 => return accepted.map(Sentence::new),
        1 if causes.len() == 1 => " this",
        _ => ", what is not supported",
    };
    let without = Sentence::new("Without ").advising(Advice::Strict).then(what).then(" is only a warning");
    Some(without.then(if accepted.is_some() { ", and clusterctl would accept such a set." } else { "." }))
}

/// An upgrade does not stop at refused releases, so no statement says why it cannot move on from one that is installed.
pub(super) fn nowhere_to_go(problem: &Problem, causes: &[Vec<Step>]) -> Option<String> {
    let refused = causes.iter().flatten().filter(|step| step.first().code() == Some(Code::Policy));
    refused.filter_map(Step::owner).find_map(|owner| {
        let (entry, id) = (problem.packages[owner].entry, problem.packages[owner].id());
        let installed = problem.judge.request.installed.get(id)?;
        let is_next = |release: &&Release| {
            release.version() > installed && !release.version().is_pre_release() && entry.is_usable(release)
        };
        let mut newer = entry.releases().iter().filter(is_next).peekable();
        if problem.packages[owner].candidates.iter().any(|candidate| candidate.version > *installed) {
            None
        } else if newer.peek().is_none() {
            Some(format!("{id} has no newer stable release, and an upgrade never goes back."))
        } else {
            let is_all = newer.all(|release| problem.judge.is_refused(entry, release.version()));
            is_all.then(|| {
                format!("Policy refuses every newer stable release of {id} too, and an upgrade never goes back.")
            })
        }
    })
}

/// clusterctl compares contracts and nothing else, so it accepts what passes that rule alone.
pub(super) fn clusterctl_would_accept(problem: &mut Problem, causes: &[Vec<Step>]) -> Option<String> {
    let steps = || causes.iter().flatten();
    // clusterctl has a floor of its own for the management cluster, which the catalog does not hold.
    // Of add-ons and policies it knows nothing at all.
    let is_beyond_it = |step: &Step| {
        !matches!(step.first().code(), Some(Code::Contract | Code::Policy))
            && !matches!(step.first().kubernetes(), Some((Cluster::Management, _)))
            && !step.is_wanted_capability()
            && step.first().packages().all(|package| !problem.packages[package].id().is_addon())
    };
    if causes.is_empty() || !steps().all(is_beyond_it) {
        return None;
    }
    // `clusterctl upgrade` checks more than `init` does.
    let core = problem.core().filter(|_| problem.judge.request.installed.is_empty())?;
    let is_checked = |clause: &Clause| {
        matches!(
            clause.code(),
            None | Some(Code::Contract | Code::Withdrawn | Code::BadMetadata | Code::UnknownRelease)
        )
    };
    let checked: Vec<usize> =
        (0..problem.clauses.len()).filter(|&position| is_checked(&problem.clauses[position])).collect();
    let assignment = problem.solve(&checked)?;

    let involved: BTreeSet<usize> = steps().flat_map(|step| step.first().packages()).collect();
    let is_single = |step: &Step| {
        step.is_premise() && step.allowed().iter().count() == 1 && matches!(step.first().why, Why::Requested)
    };
    let is_pair =
        involved.len() == 2 && involved.contains(&core) && steps().filter(|step| is_single(step)).count() == 2;
    let contract = |package: usize| problem.packages[package].candidate(assignment[package])?.contract();
    let theirs = involved.iter().find(|&&package| package != core).and_then(|&package| contract(package));
    Some(match theirs.filter(|_| is_pair) {
        Some(same) if contract(core) == Some(same) => {
            format!("clusterctl would accept this pair: both declare the contract {same}.")
        }
        Some(other) => format!("clusterctl would accept this pair: this core admits the contract {other}."),
        None => "clusterctl would accept such a set: it compares only contracts.".to_owned(),
    })
}
