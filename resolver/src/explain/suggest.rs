//! Finds the smallest changes to a request that make it work, by solving again.
//!
//! Each knob of the first cause starts one attempt. An attempt lets go of more knobs for as long as a
//! conflict remains, takes back those that it turns out not to need, and then fills in versions.

use std::collections::{BTreeMap, BTreeSet};

use super::fix::{Change, Fix};
use super::knob::{Knob, in_step_with, loosen, other_kubernetes};
use crate::request::Mode;
use crate::solve::{Clause, Problem, Steering};
use crate::{Catalog, Id, Level, Request, Version, VersionSpec, prose};

const MAX_FIXES: usize = 3;
const MAX_ATTEMPTS: usize = 6;

pub(super) fn suggest(problem: &Problem, mode: Mode, first_cause: &[&Clause], keep: Option<&Id>) -> Vec<Fix> {
    let mut search = Search {
        problem,
        catalog: problem.judge.catalog,
        request: problem.judge.request,
        mode,
        keep,
        tried: BTreeMap::new(),
        pins: Vec::new(),
    };
    let starts = Knob::of(problem, first_cause);
    search.pins = starts
        .iter()
        .filter(|knob| matches!(knob, Knob::Unpin(_) | Knob::UnpinCore))
        .filter_map(Knob::provider)
        .collect();
    let (drops, milder): (Vec<Knob>, Vec<Knob>) =
        starts.into_iter().filter(|knob| search.may_turn(knob)).partition(Knob::is_drop);

    let mut found = Vec::new();
    search.attempt_each(&milder, &mut found);
    // To drop the one provider that was asked for answers nothing, unless there is no other way.
    let leaves_something = search.request.providers().filter(|(id, _)| !id.is_core()).count() > 1
        || drops.iter().any(|knob| matches!(knob, Knob::OptOut(_) | Knob::NoDefault(_)));
    if found.is_empty() || (found.len() == 1 && leaves_something) {
        search.attempt_each(&drops, &mut found);
    }
    found.sort_by_key(|it| (it.drops, it.knobs.len(), it.is_further));
    found.truncate(MAX_FIXES);
    found.sort_by_key(|it| (it.drops, it.knobs.len(), it.fix.has_warnings));
    found.into_iter().map(|it| it.fix).collect()
}

struct Found {
    knobs: Vec<Knob>,
    drops: usize,
    /// Whether it goes past the nearest versions that work, to avoid their warnings.
    is_further: bool,
    fix: Fix,
}

struct Search<'p, 'c> {
    problem: &'p Problem<'c>,
    catalog: &'c Catalog,
    request: &'c Request,
    mode: Mode,
    keep: Option<&'p Id>,
    /// The providers whose pins take part in the first cause.
    pins: Vec<Id>,
    /// For each sorted list of knobs let go of so far, the knobs of a conflict that remains.
    tried: BTreeMap<Vec<Knob>, Option<BTreeSet<Knob>>>,
}

impl Search<'_, '_> {
    fn may_turn(&self, knob: &Knob) -> bool {
        let moves = |keep: &Id| {
            knob.provider().is_some_and(|id| {
                id == *keep || (!knob.is_drop() && in_step_with(self.catalog, self.request, &id).contains(&keep))
            })
        };
        !self.keep.is_some_and(moves)
    }

    fn attempt_each(&mut self, starts: &[Knob], found: &mut Vec<Found>) {
        for start in starts.iter().take(MAX_ATTEMPTS) {
            let Some(knobs) = self.attempt(start, starts).filter(|knobs| found.iter().all(|it| it.knobs != *knobs))
            else {
                continue;
            };
            let nearest = self.fill_in(&knobs, false);
            let further = nearest.as_ref().filter(|fix| fix.has_warnings).and_then(|_| self.fill_in(&knobs, true));
            let further = further.filter(|fix| !fix.has_warnings);
            // A provider that is only added has no version to stay near to.
            let only_adds = knobs.iter().all(|knob| matches!(knob, Knob::Add(_)));
            let offers = if only_adds {
                [(further.or(nearest), false), (None, true)]
            } else {
                [(nearest, false), (further, true)]
            };
            for (fix, is_further) in offers {
                let drops = knobs.iter().filter(|knob| knob.is_drop()).count();
                let is_new = |fix: &Fix| found.iter().all(|it| it.fix.request != fix.request);
                if let Some(fix) = fix.filter(is_new) {
                    found.push(Found { knobs: knobs.clone(), drops, is_further, fix });
                }
            }
        }
    }

    /// The knobs of a conflict that remains once `knobs` are let go of; `None` if there is none.
    fn obstacle(&mut self, knobs: &[Knob]) -> Option<BTreeSet<Knob>> {
        let mut key = knobs.to_vec();
        key.sort();
        let (failed, catalog, request, mode) = (self.problem, self.catalog, self.request, self.mode);
        let obstacle = self.tried.entry(key).or_insert_with(|| {
            let (loose, steering) = loosen(catalog, request, knobs);
            let mut problem = failed.varied(&loose, mode, &Steering { near: BTreeMap::new(), ..steering });
            let leaves = problem.refute(&problem.binding())?;
            Some(Knob::of(&problem, &leaves.iter().map(|&leaf| &problem.clauses[leaf]).collect::<Vec<_>>()))
        });
        obstacle.clone()
    }

    /// A sorted list of knobs that is enough and has none to spare. It avoids the other `starts`, so that
    /// the attempts differ.
    fn attempt(&mut self, start: &Knob, starts: &[Knob]) -> Option<Vec<Knob>> {
        let mut knobs = vec![start.clone()];
        // A knob that keeps turning up, such as the pin on core, settles several conflicts at once.
        let mut sightings: BTreeMap<Knob, usize> = BTreeMap::new();
        while let Some(obstacle) = self.obstacle(&knobs) {
            for knob in &obstacle {
                *sightings.entry(knob.clone()).or_default() += 1;
            }
            let is_new = |knob: &Knob| knobs.iter().all(|it| it != knob && !it.contradicts(knob));
            let open = obstacle.into_iter().filter(|knob| is_new(knob) && self.may_turn(knob));
            knobs.push(open.min_by_key(|knob| {
                (
                    knob.is_drop(),
                    matches!(knob, Knob::Widen(_)),
                    starts.contains(knob),
                    std::cmp::Reverse(sightings[knob]),
                )
            })?);
        }
        // The last knob was needed when it was turned; each earlier one may have been made moot since.
        for position in (0..knobs.len() - 1).rev() {
            let spared = knobs.remove(position);
            if self.obstacle(&knobs).is_some() {
                knobs.insert(position, spared);
            }
        }
        knobs.sort();
        Some(knobs)
    }

    /// Chooses what takes the place of each knob, and proves the result by solving it as a user would.
    fn fill_in(&self, knobs: &[Knob], without_warnings: bool) -> Option<Fix> {
        let (mut loose, steering) = loosen(self.catalog, self.request, knobs);
        let solve = |request: &Request| {
            let mut problem = self.problem.varied(request, self.mode, &steering);
            let active = if without_warnings { problem.at_least(Level::Warning) } else { problem.binding() };
            let assignment = problem.solve(&active)?;
            let members = problem.members(&assignment).into_iter();
            Some(
                members.map(|member| (member.entry.id().clone(), member.candidate.version)).collect::<BTreeMap<_, _>>(),
            )
        };
        let mut chosen = solve(&loose)?;
        let mut changes = Vec::new();
        for knob in knobs {
            if let Knob::Kubernetes(cluster, from) = knob {
                let to = other_kubernetes(self.problem, *cluster, from).into_iter().find_map(|version| {
                    let request = Some(&loose)
                        .filter(|it| !it.is_cancelled())?
                        .clone()
                        .with_kubernetes(*cluster, version.clone());
                    (chosen, loose) = (solve(&request)?, request);
                    Some(version)
                });
                changes.push(Change::Kubernetes { cluster: *cluster, from: from.clone(), to });
            }
        }
        let mut pinned = BTreeSet::new();
        for knob in knobs {
            changes.extend(knob.change());
            let leader = knob.provider().filter(|_| !knob.is_drop());
            let in_step = leader.iter().flat_map(|leader| in_step_with(self.catalog, self.request, leader));
            for id in leader.iter().chain(in_step) {
                let Some(version) = chosen.get(id).filter(|_| pinned.insert(id.clone())) else { continue };
                let is_there =
                    self.request.provider(id).is_some() || self.request.installed.contains_key(id) || id.is_core();
                changes.push(if is_there { Change::Move } else { Change::Add }(id.clone(), version.clone()));
                let spec = if *version == Version::BUNDLED { VersionSpec::Any } else { version.clone().into() };
                loose.providers.insert(id.clone(), spec);
            }
        }

        crate::validate::validate(self.catalog, &loose, self.mode).ok()?;
        let mut proof = self.problem.varied(&loose, self.mode, &Steering::default());
        let has_warnings = proof.solve(&proof.at_least(Level::Warning)).is_none();
        if has_warnings {
            proof.solve(&proof.binding())?;
        }
        Some(Fix { summary: self.summary(&loose, &changes), changes, has_warnings, request: loose.clone() })
    }

    /// `keep cluster-api v1.10.6, move infrastructure-vsphere to v1.13.1`.
    fn summary(&self, fixed: &Request, changes: &[Change]) -> String {
        let (mut moves, mut others, mut told) = (Vec::new(), Vec::new(), Vec::new());
        for change in changes {
            match change {
                Change::Move(id, _) if told.contains(&id) => {}
                Change::Move(id, version) if self.request.provider(id).is_none_or(|it| *it == VersionSpec::Any) => {
                    others.push(format!("pin {id} to {version}"));
                }
                Change::Move(id, version) => {
                    let in_step = in_step_with(self.catalog, self.request, id);
                    let along: BTreeSet<&str> =
                        in_step.iter().map(|other| if id.is_core() { other.name() } else { other.as_str() }).collect();
                    told.extend(in_step);
                    let verb = if moves.is_empty() { "move " } else { "" };
                    moves.push(format!(
                        "{verb}{} to {version}",
                        prose::list([id.as_str()].into_iter().chain(along), "and")
                    ));
                }
                other => others.push(other.to_string()),
            }
        }
        let is_simple = moves.len() + others.len() == 1;
        let words = moves.into_iter().chain(others);
        let kept: Vec<String> = (self.pins.iter())
            .filter(|id| fixed.provider(id) == self.request.provider(id))
            .filter_map(|id| Some(format!("keep {id} {}", self.request.provider(id)?)))
            .collect();
        match kept.as_slice() {
            [kept] if is_simple => format!("{kept}, {}", prose::list(words, "and")),
            _ => prose::list(words, "and"),
        }
    }
}
