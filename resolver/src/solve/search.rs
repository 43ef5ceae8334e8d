use std::borrow::Cow;
use std::collections::BTreeMap;

use super::{ABSENT, Clause, Problem, Role, Term, Terms, Then, Why, adapter};
use crate::{Code, Level, Target};

/// The preferred set.
pub(crate) struct Answer {
    /// The value of each package.
    pub(crate) assignment: Vec<usize>,
    /// The clauses that it was held to: all but the groups of warnings that were given up.
    pub(crate) enforced: Vec<usize>,
}

impl<'c> Problem<'c> {
    /// The positions of the clauses of at least this level.
    pub(crate) fn at_least(&self, level: Level) -> Vec<usize> {
        let mut positions: Vec<usize> = (0..self.clauses.len()).collect();
        positions.retain(|&position| self.clauses[position].level >= level);
        positions
    }

    /// The positions of the clauses that a choice tries to keep. It does not dodge a defect, unless it is strict.
    pub(crate) fn wanted(&self) -> Vec<usize> {
        let mut positions = self.at_least(Level::Warning);
        positions.retain(|&position| self.judge.request.strict || !self.clauses[position].is_defect());
        positions
    }

    /// The positions of the clauses that no solution may break.
    pub(crate) fn binding(&self) -> Vec<usize> {
        self.at_least(if self.judge.request.strict { Level::Warning } else { Level::Error })
    }

    pub(crate) fn add(&mut self, clause: Clause<'c>) -> usize {
        self.clauses.push(clause);
        self.clauses.len() - 1
    }

    /// The preferred set, giving up warnings only as far as needed. `None` on a conflict.
    pub(crate) fn best(&mut self) -> Option<Answer> {
        let everything = self.wanted();
        if let Some(assignment) = self.solve(&everything) {
            return Some(Answer { assignment, enforced: everything });
        }
        let mut enforced = self.binding();
        if enforced.len() == everything.len() {
            return None;
        }
        let mut assignment = self.solve(&enforced)?;
        for group in self.warning_groups(false) {
            let before = enforced.len();
            enforced.extend(&group);
            // The best set under fewer clauses is still the best if it keeps these too.
            if !group.iter().all(|&position| self.clauses[position].holds(&self.packages, &assignment)) {
                match self.solve(&enforced) {
                    Some(better) => assignment = better,
                    None => enforced.truncate(before),
                }
            }
        }
        Some(Answer { assignment, enforced })
    }

    /// The warnings that are to be avoided, in groups, the group that matters most first. A choice does not
    /// avoid defects, but a route does.
    pub(crate) fn warning_groups(&self, with_defects: bool) -> Vec<Vec<usize>> {
        /// Groups are sorted by these fields, in this order.
        #[derive(PartialEq, Eq, PartialOrd, Ord)]
        struct Order<'a> {
            is_defect: bool,
            is_not_cores_kubernetes: bool,
            owner: usize,
            code: &'static str,
            target: Option<String>,
            advisory: Option<&'a str>,
        }

        let mut groups: BTreeMap<Order, Vec<usize>> = BTreeMap::new();
        for (position, clause) in self.clauses.iter().enumerate() {
            if clause.level != Level::Warning || (clause.is_defect() && !with_defects) {
                continue;
            }
            let Some(group) = clause.group() else { continue };
            let order = Order {
                is_defect: clause.is_defect(),
                is_not_cores_kubernetes: Some(group.owner) != self.core() || group.code != Code::Kubernetes,
                owner: group.owner,
                code: group.code.as_str(),
                target: group.target.as_ref().map(Target::to_string),
                advisory: group.advisory,
            };
            groups.entry(order).or_default().push(position);
        }
        groups.into_values().collect()
    }

    /// The best assignment under the clauses at `active`, if there is one.
    pub(crate) fn solve(&mut self, active: &[usize]) -> Option<Vec<usize>> {
        self.without_strays(active).ok()
    }

    /// The positions of clauses among `active` that conflict, if some do. There are none if the request is cancelled.
    pub(crate) fn refute(&mut self, active: &[usize]) -> Option<Vec<usize>> {
        self.without_strays(active).err()
    }

    /// Whether no assignment keeps all of these clauses. None does once the request is cancelled.
    pub(crate) fn is_conflict(&self, clauses: &[&Clause]) -> bool {
        adapter::solve(self, clauses).is_err()
    }

    /// Solves again for as long as the answer has packages that are [uncalled for](Self::uncalled_for).
    fn without_strays(&mut self, active: &[usize]) -> Result<Vec<usize>, Vec<usize>> {
        let mut active = Cow::from(active);
        loop {
            let clauses: Vec<&Clause> = active.iter().map(|&position| &self.clauses[position]).collect();
            let assignment = adapter::solve(self, &clauses)
                .map_err(|leaves| leaves.into_iter().map(|leaf| active[leaf]).collect::<Vec<_>>())?;
            let uncalled_for = self.uncalled_for(&assignment);
            if uncalled_for.is_empty() {
                return Ok(assignment);
            }
            active.to_mut().extend(self.only_if_required(&uncalled_for).into_iter().map(|clause| self.add(clause)));
        }
    }

    /// For each package that is present only because it is required, a package that requires it. Following
    /// these always ends at one that is named, core or a default.
    pub(crate) fn required_by(&self, assignment: &[usize]) -> Vec<Option<usize>> {
        let mut requires = vec![Vec::new(); self.packages.len()];
        for clause in &self.clauses {
            if let Some(when) = clause.when.as_ref().filter(|when| when.values.has(assignment[when.package])) {
                requires[when.package].extend(clause.called_for().filter(|&target| assignment[target] != ABSENT));
            }
        }
        let is_optional = |package: usize| self.packages[package].role == Role::Optional;
        let mut required_by = vec![None; self.packages.len()];
        let mut unread: Vec<usize> = (0..self.packages.len()).rev().filter(|&package| !is_optional(package)).collect();
        while let Some(package) = unread.pop() {
            for &target in &requires[package] {
                if is_optional(target) && required_by[target].is_none() {
                    required_by[target] = Some(package);
                    unread.push(target);
                }
            }
        }
        required_by
    }

    /// The packages that are present though nothing calls for them.
    ///
    /// Any provider of a type satisfies the clause for that type's default, so PubGrub may add one merely to
    /// be rid of the default. Providers can require each other in a circle, which no fixed clause rules out;
    /// so the case is caught here, and ruled out when it arises.
    fn uncalled_for(&self, assignment: &[usize]) -> Vec<usize> {
        let is_added =
            |package: &usize| self.packages[*package].role == Role::Optional && assignment[*package] != ABSENT;
        let mut added: Vec<usize> = (0..self.packages.len()).filter(is_added).collect();
        if !added.is_empty() {
            let required_by = self.required_by(assignment);
            added.retain(|&package| required_by[package].is_none());
        }
        added
    }

    /// "One of `circle`, which is sorted, is present only if a release from outside it requires one of them."
    fn only_if_required(&self, circle: &[usize]) -> Vec<Clause<'c>> {
        let is_inside = |package: usize| circle.binary_search(&package).is_ok();
        let callers: Terms = (self.clauses.iter())
            .filter(|clause| clause.called_for().any(is_inside))
            .filter_map(|clause| clause.when.clone().filter(|when| !is_inside(when.package)))
            .collect();
        let clause = |&package: &usize| Clause {
            when: Some(Term { package, values: self.packages[package].present() }),
            then: Then::AnyOf(callers.clone()),
            why: Why::OnlyIfRequired,
            level: Level::Error,
        };
        circle.iter().map(clause).collect()
    }
}
