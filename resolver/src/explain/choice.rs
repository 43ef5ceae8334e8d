//! The `choice` note, which names the holders that would have done as well as the one that was added.

use crate::judge::Notice;
use crate::solve::{ABSENT, Answer, Clause, Problem, Role, Term, Values, Why};
use crate::{Code, Finding, Level, prose};

/// Each one takes a solve, and a sentence shows no more.
const MAX_NAMED: usize = 8;

/// One note for each requirement that several could meet, and that nothing already in the set does.
pub(crate) fn choices(problem: &mut Problem, answer: &Answer) -> Vec<Finding> {
    let mut notes: Vec<Finding> = Vec::new();
    for position in 0..problem.clauses.len() {
        let Some(notice) = note_on_clause(problem, answer, position) else { continue };
        if notes.iter().all(|note| note.subjects() != notice.subjects) {
            notes.push(Finding { code: Code::Choice, notice });
        }
    }
    notes
}

fn note_on_clause(problem: &mut Problem, answer: &Answer, position: usize) -> Option<Notice> {
    let clause = &problem.clauses[position];
    let is_true = |term: &Term| term.values.has(answer.assignment[term.package]);
    if clause.terms().len() < 2 || !clause.is_requirement() || !clause.when.as_ref().is_none_or(is_true) {
        return None;
    }
    let clause = clause.clone();
    let (met, unmet): (Vec<&Term>, Vec<&Term>) = clause.terms().iter().partition(|term| is_true(term));
    let [chosen] = met.as_slice() else { return None };
    let package = &problem.packages[chosen.package];
    if package.role != Role::Optional || package.entry.bundling().is_some() {
        return None;
    }
    let id = package.id();
    let demand = clause.demand()?;
    let target = prose::target(&demand.on().target()?);
    let owner = clause.owner()?;
    let owner = problem.packages[owner].member(answer.assignment[owner])?;

    let mut others = Vec::new();
    for other in unmet {
        if others.len() <= MAX_NAMED && would_do_instead(problem, answer, chosen.package, other) {
            others.push(problem.packages[other.package].id().to_string());
        }
    }
    if others.is_empty() {
        return None;
    }
    let subjects: Vec<String> = std::iter::once(id.to_string()).chain(others.iter().cloned()).collect();
    if others.len() > MAX_NAMED {
        others.splice(MAX_NAMED.., ["others".to_owned()]);
    }
    let others = prose::list(others, "or");
    let message = format!("{id} was added as {target}, but {others} would do as well; name the one that you want");
    let note = Notice::new(Level::Note, message).about(subjects);
    Some(Notice { source: demand.basis().source(&owner), rule: demand.basis().rule_id(), ..note })
}

/// Whether a set exists with `other` in place of the package `chosen`, and with core and the named ones as they are.
fn would_do_instead(problem: &mut Problem, answer: &Answer, chosen: usize, other: &Term) -> bool {
    let clause_count = problem.clauses.len();
    let mut active = answer.enforced.clone();
    for (package, &value) in answer.assignment.iter().enumerate() {
        if matches!(problem.packages[package].role, Role::Named | Role::Core) {
            active.push(problem.add(Clause::always(package, Values::only(value), Why::Supposed)));
        }
    }
    active.push(problem.add(Clause::always(chosen, Values::only(ABSENT), Why::Supposed)));
    active.push(problem.add(Clause::always(other.package, other.values.clone(), Why::Supposed)));
    let is_solvable = problem.solve(&active).is_some();
    problem.clauses.truncate(clause_count);
    is_solvable
}
