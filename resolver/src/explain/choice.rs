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
        let clause = &problem.clauses[position];
        let is_true = |term: &&Term| term.values.has(answer.assignment[term.package]);
        if clause.terms().len() < 2 || !clause.is_requirement() || !clause.when.iter().all(|it| is_true(&it)) {
            continue;
        }
        let clause = clause.clone();
        let (met, open): (Vec<_>, Vec<_>) = clause.terms().iter().partition(is_true);
        let ([met], Some(demand), Some(owner)) = (met.as_slice(), clause.demand(), clause.owner()) else { continue };
        let package = &problem.packages[met.package];
        let (id, target) = (package.id(), demand.on().target());
        let Some(target) = target.filter(|_| package.role == Role::Optional && package.entry.bundling().is_none())
        else {
            continue;
        };
        let before = problem.clauses.len();
        let mut others = Vec::new();
        for other in open {
            let is_kept = |it: &usize| matches!(problem.packages[*it].role, Role::Named | Role::Core);
            let kept = (0..problem.packages.len()).filter(is_kept).map(|it| (it, Values::only(answer.assignment[it])));
            let supposed: Vec<_> =
                kept.chain([(met.package, Values::only(ABSENT)), (other.package, other.values.clone())]).collect();
            let mut active = answer.enforced.clone();
            active.extend(
                supposed.into_iter().map(|(it, values)| problem.add(Clause::always(it, values, Why::Supposed))),
            );
            others.extend(problem.solve(&active).is_some().then(|| problem.packages[other.package].id().to_string()));
            problem.clauses.truncate(before);
            if others.len() > MAX_NAMED {
                break;
            }
        }
        let subjects: Vec<String> = std::iter::once(id.to_string()).chain(others.iter().cloned()).collect();
        if others.is_empty() || notes.iter().any(|note| note.subjects() == subjects) {
            continue;
        }
        if others.len() > MAX_NAMED {
            others.splice(MAX_NAMED.., ["others".to_owned()]);
        }
        let Some(owner) = problem.packages[owner].member(answer.assignment[owner]) else { continue };
        let (target, others) = (prose::target(&target), prose::list(others, "or"));
        let message = format!("{id} was added as {target}, but {others} would do as well; name the one that you want");
        let note = Notice::new(Level::Note, message).about(subjects);
        let notice = Notice { source: demand.basis().source(&owner), rule: demand.basis().rule_id(), ..note };
        notes.push(Finding { code: Code::Choice, notice });
    }
    notes
}
