//! A provider against core.

use super::marks::{Ground, Marks};
use super::{Axis, Matrix, Verdict, tabulate};
use crate::judge::{Demand, Judge, Values};
use crate::{Catalog, Code, Id, Level, Request, Target, Verb};

pub(super) fn table(catalog: &Catalog, own: &Axis, core: &Axis) -> Matrix {
    let request = Request::new();
    let marks = marks(&Judge::new(catalog, &request), own, core);
    tabulate(
        own,
        &core.spans(),
        |row, column| marks.verdict(row, column),
        |row, column| marks.judgement(own, row, column),
    )
}

/// What the two say of each other, and where something that `own` requires cannot be had.
pub(super) fn marks<'c>(judge: &Judge<'c>, own: &Axis<'c>, core: &Axis<'c>) -> Marks<'c> {
    let mut marks = of_the_pair(judge, own, core);
    for (demand, rows) in judge.demands(own.entry, &own.candidates) {
        let required = demand.target().zip(demand.rule()).filter(|_| demand.breach_by_absence() == Some(Level::Error));
        let Some((target, rule)) = required else { continue };
        if demand.is_on_core() || matches!(target, Target::Kubernetes(_)) {
            continue;
        }
        let entries = judge.catalog.possible_targets(&target);
        if entries.iter().any(|entry| entry.bundling().is_some()) {
            continue;
        }
        let others = entries.into_iter().filter(|it| it.id() != own.entry.id()).map(|it| Axis::new(judge.catalog, it));
        let others: Vec<(Marks, Axis)> = others.map(|other| (of_the_pair(judge, &other, core), other)).collect();
        for (rows, version) in blocks(own, demand, &rows) {
            let mut cores = core.candidates.every();
            for (its, other) in &others {
                let fit = other.candidates.those(|it| judge.is_target(&target, other.entry, &it.version));
                let fit = fit.without(&judge.breaches(demand, version, &other.candidates).at_least(Level::Note));
                cores = fit.iter().fold(cores, |all, it| all.and(&its.at_least(Verdict::Broken, it - 1)));
            }
            marks.add(&rows, cores, Some(Verdict::Broken), Ground::Unmet(rule));
        }
    }
    marks
}

/// `rows` in blocks for which `demand` is one and the same, each with a version from it.
fn blocks<'a>(own: &'a Axis, demand: Demand, rows: &Values) -> Vec<(Values, &'a crate::Version)> {
    let version = |value: usize| &own.candidates[value - 1].version;
    if demand.is_same_version() {
        rows.iter().map(|row| (Values::only(row), version(row))).collect()
    } else {
        rows.last().map(|row| (rows.clone(), version(row))).into_iter().collect()
    }
}

fn of_the_pair<'c>(judge: &Judge<'c>, own: &Axis<'c>, core: &Axis<'c>) -> Marks<'c> {
    let mut marks = Marks::default();
    let on_core = Some(Target::Entry(Id::core()));
    let tests = own.entry.rules().iter().filter_map(|rule| {
        let test = rule.relation().filter(|it| it.verb() == Verb::Tested)?;
        Some((Demand::Stated(rule, test), own.candidates.within(rule.versions())))
    });
    let all = judge.demands(own.entry, &own.candidates).into_iter().chain(tests);
    for (demand, rows) in all.filter(|(demand, _)| demand.target() == on_core) {
        for (rows, version) in blocks(own, demand, &rows) {
            let breaches = judge.breaches(demand, version, &core.candidates);
            if demand.code() == Code::Tested {
                let tested = core.candidates.every().without(&breaches.at_least(Level::Note));
                marks.add(&rows, tested, Some(Verdict::Tested), Ground::Demand(demand));
                continue;
            }
            for level in [Level::Error, Level::Warning] {
                marks.add(&rows, breaches.exactly(level).clone(), Verdict::of(level), Ground::Demand(demand));
            }
        }
    }
    for (demand, columns) in judge.demands(core.entry, &core.candidates) {
        let (Some(target), Some(rule)) = (demand.target(), demand.rule()) else { continue };
        // Another provider could be the one of its type that core requires.
        if demand.breach_by_absence().is_some() && !matches!(target, Target::Entry(_)) {
            continue;
        }
        let targeted = own.candidates.those(|it| judge.is_target(&target, own.entry, &it.version));
        for (columns, version) in blocks(core, demand, &columns) {
            let rows = judge.breaches(demand, version, &own.candidates).at_least(Level::Note).and(&targeted);
            marks.add(&rows, columns, Verdict::of(rule.level()), Ground::Rule(core.entry, rule, demand.code()));
        }
    }
    marks
}
