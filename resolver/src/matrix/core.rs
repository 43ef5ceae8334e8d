//! A provider against core.

use super::marks::{Ground, Marks};
use super::table::{Axis, Matrix, Verdict, tabulate};
use crate::judge::{Counterparts, Judge, On, TestedPairings, Values};
use crate::rules::demands;
use crate::{Catalog, Code, Id, Level, Request, Target, Verb, Version};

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

/// What the two say of each other, who tests them together, and where something that `own` requires cannot be had.
pub(super) fn marks<'c>(judge: &Judge<'c>, own: &Axis<'c>, core: &Axis<'c>) -> Marks<'c> {
    let mut marks = marks_of_the_pair(judge, own, core);
    mark_tested_series(judge, own, core, &mut marks);
    mark_unmet_requirements(judge, own, core, &mut marks);
    marks
}

fn mark_tested_series<'c>(judge: &Judge<'c>, own: &Axis<'c>, core: &Axis<'c>, marks: &mut Marks<'c>) {
    let tested = TestedPairings::of(judge.catalog, own.entry, None);
    let core_series = core.by_series();
    for (series, rows) in own.by_series() {
        for (core, columns) in &core_series {
            if let Some(test) = tested.pairing(series, *core).next() {
                let ground = Ground::Test { reason: test.reason(), source: test.source(own.entry) };
                marks.add(&rows, columns.clone(), Some(Verdict::Tested), ground);
            }
        }
    }
}

/// A release is broken on a core on which everything that could meet one of its requirements is broken.
fn mark_unmet_requirements<'c>(judge: &Judge<'c>, own: &Axis<'c>, core: &Axis<'c>, marks: &mut Marks<'c>) {
    for (demand, rows) in demands(judge, &own.candidates) {
        let (On::Members(required), Some(rule)) = (demand.on(), demand.basis().rule()) else { continue };
        if required.if_absent != Some(Level::Error) || required.is_core() {
            continue;
        }
        let entries = judge.catalog.possible_targets(&required.target);
        if entries.iter().any(|entry| entry.bundling().is_some()) {
            continue;
        }
        let mut others = Vec::new();
        for entry in entries.into_iter().filter(|entry| entry.id() != own.entry.id()) {
            let other = Axis::new(judge.catalog, entry);
            others.push((marks_of_the_pair(judge, &other, core), other));
        }
        for (rows, version) in blocks(own, &required, &rows) {
            let mut broken_cores = core.candidates.every();
            for (marks_of_other, other) in &others {
                let failing = demand.failing_releases(judge, version, &other.candidates).at_least(Level::Note);
                for value in targeted(judge, &required.target, other).without(&failing).iter() {
                    broken_cores = broken_cores.and(&marks_of_other.at_least(Verdict::Broken, value - 1));
                }
            }
            marks.add(&rows, broken_cores, Some(Verdict::Broken), Ground::Unmet(rule.clone()));
        }
    }
}

/// The releases of `axis` that `target` names.
fn targeted(judge: &Judge, target: &Target, axis: &Axis) -> Values {
    axis.candidates.those(|candidate| judge.is_target(target, axis.entry, &candidate.version))
}

/// `rows` in blocks for which a demand on `counterparts` is one and the same, each with a version from it.
fn blocks<'a>(own: &'a Axis, counterparts: &Counterparts, rows: &Values) -> Vec<(Values, &'a Version)> {
    let version = |value: usize| &own.candidates[value - 1].version;
    if counterparts.if_other_version.is_some() {
        rows.iter().map(|row| (Values::only(row), version(row))).collect()
    } else {
        rows.last().map(|row| (rows.clone(), version(row))).into_iter().collect()
    }
}

fn marks_of_the_pair<'c>(judge: &Judge<'c>, own: &Axis<'c>, core: &Axis<'c>) -> Marks<'c> {
    let mut marks = Marks::default();
    mark_demands_on_core(judge, own, core, &mut marks);
    mark_stated_tests(own, core, &mut marks);
    mark_demands_of_core(judge, own, core, &mut marks);
    marks
}

fn mark_demands_on_core<'c>(judge: &Judge<'c>, own: &Axis<'c>, core: &Axis<'c>, marks: &mut Marks<'c>) {
    for (demand, rows) in demands(judge, &own.candidates) {
        let Some(counterparts) = demand.on().counterparts().filter(Counterparts::is_core) else { continue };
        for (rows, version) in blocks(own, &counterparts, &rows) {
            for (level, cores) in demand.failing_releases(judge, version, &core.candidates).iter() {
                let ground = Ground::Demand { demand: demand.clone(), reason: demand.matrix_reason(level, None) };
                marks.add(&rows, cores.clone(), Verdict::of(level), ground);
            }
        }
    }
}

fn mark_stated_tests<'c>(own: &Axis<'c>, core: &Axis<'c>, marks: &mut Marks<'c>) {
    for (rule, test) in own.entry.relations() {
        if test.verb() != Verb::Tested || *test.target() != Target::Entry(Id::core()) {
            continue;
        }
        for row in own.candidates.within(rule.versions()).iter() {
            let version = &own.candidates[row - 1].version;
            let cores = core.candidates.those(|core| test.accepts(version, &core.version));
            let ground = Ground::Rule(own.entry, rule.clone(), Code::Tested);
            marks.add(&Values::only(row), cores, Some(Verdict::Tested), ground);
        }
    }
}

fn mark_demands_of_core<'c>(judge: &Judge<'c>, own: &Axis<'c>, core: &Axis<'c>, marks: &mut Marks<'c>) {
    for (demand, columns) in demands(judge, &core.candidates) {
        let (On::Members(counterparts), Some(rule)) = (demand.on(), demand.basis().rule()) else { continue };
        // Another provider could be the one of its type that core requires.
        if counterparts.if_absent.is_some() && !matches!(counterparts.target, Target::Entry(_)) {
            continue;
        }
        let targeted = targeted(judge, &counterparts.target, own);
        for (columns, version) in blocks(core, &counterparts, &columns) {
            let failing = demand.failing_releases(judge, version, &own.candidates).at_least(Level::Note);
            let ground = Ground::Rule(core.entry, rule.clone(), demand.code);
            marks.add(&failing.and(&targeted), columns, Verdict::of(rule.level()), ground);
        }
    }
}
