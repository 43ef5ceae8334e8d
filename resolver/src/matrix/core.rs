//! A provider against core.

use super::marks::{Ground, Marks};
use super::table::{Axis, Matrix, Verdict, tabulate};
use crate::judge::{Judge, OnOthers, Tests, Values};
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

/// What the two say of each other, and where something that `own` requires cannot be had.
pub(super) fn marks<'c>(judge: &Judge<'c>, own: &Axis<'c>, core: &Axis<'c>) -> Marks<'c> {
    let mut marks = of_the_pair(judge, own, core);
    let (tests, cores) = (Tests::of(judge.catalog, own.entry, None), core.by_series());
    for (series, rows) in own.by_series() {
        for (core, columns) in &cores {
            if let Some(test) = tests.pairing(series, *core).next() {
                marks.add(
                    &rows,
                    columns.clone(),
                    Some(Verdict::Tested),
                    Ground::Test(test.reason(), test.source(own.entry)),
                );
            }
        }
    }
    for (demand, rows) in demands(judge, &own.candidates) {
        let required = demand.on().others().filter(|it| it.absence() == Some(Level::Error));
        let Some((demand, (_, rule))) = required.zip(demand.rule()) else { continue };
        let target = demand.target();
        if target == Target::Entry(Id::core()) {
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
                let fit = fit.without(&demand.breaches(judge, version, &other.candidates).at_least(Level::Note));
                cores = fit.iter().fold(cores, |all, it| all.and(&its.at_least(Verdict::Broken, it - 1)));
            }
            marks.add(&rows, cores, Some(Verdict::Broken), Ground::Unmet(rule.clone()));
        }
    }
    marks
}

/// `rows` in blocks for which `demand` is one and the same, each with a version from it.
fn blocks<'a>(own: &'a Axis, demand: &dyn OnOthers, rows: &Values) -> Vec<(Values, &'a Version)> {
    let version = |value: usize| &own.candidates[value - 1].version;
    if demand.same_version().is_some() {
        rows.iter().map(|row| (Values::only(row), version(row))).collect()
    } else {
        rows.last().map(|row| (rows.clone(), version(row))).into_iter().collect()
    }
}

fn of_the_pair<'c>(judge: &Judge<'c>, own: &Axis<'c>, core: &Axis<'c>) -> Marks<'c> {
    let mut marks = Marks::default();
    let on_core = Target::Entry(Id::core());
    for (demand, rows) in demands(judge, &own.candidates) {
        let Some(on) = demand.on().others().filter(|it| it.target() == on_core) else { continue };
        for (rows, version) in blocks(own, on, &rows) {
            for (level, cores) in on.breaches(judge, version, &core.candidates).iter() {
                marks.add(&rows, cores.clone(), Verdict::of(level), Ground::Demand(demand.clone(), on.cell(level)));
            }
        }
    }
    for (rule, test) in own.entry.relations().filter(|(_, it)| it.verb() == Verb::Tested && *it.target() == on_core) {
        for row in own.candidates.within(rule.versions()).iter() {
            let cores = core.candidates.those(|it| test.accepts(&own.candidates[row - 1].version, &it.version));
            marks.add(
                &Values::only(row),
                cores,
                Some(Verdict::Tested),
                Ground::Rule(own.entry, rule.clone(), Code::Tested),
            );
        }
    }
    for (demand, columns) in demands(judge, &core.candidates) {
        let Some((on, (_, rule))) = demand.on().others().zip(demand.rule()) else { continue };
        let target = on.target();
        // Another provider could be the one of its type that core requires.
        if on.absence().is_some() && !matches!(target, Target::Entry(_)) {
            continue;
        }
        let targeted = own.candidates.those(|it| judge.is_target(&target, own.entry, &it.version));
        for (columns, version) in blocks(core, on, &columns) {
            let rows = on.breaches(judge, version, &own.candidates).at_least(Level::Note).and(&targeted);
            marks.add(&rows, columns, Verdict::of(rule.level()), Ground::Rule(core.entry, rule.clone(), demand.code));
        }
    }
    marks
}
