//! Verdicts on blocks of a table.

use super::{Axis, Judgement, Verdict};
use crate::judge::{Demand, Values};
use crate::{Code, Entry, Level, Rule, prose};

/// Why a block has its verdict.
#[derive(Clone, Copy)]
pub(super) enum Ground<'c> {
    /// What the row's release demands.
    Demand(Demand<'c>),
    /// A rule of this entry that is about the row, or that says what is tested or supported.
    Rule(&'c Entry, &'c Rule, Code),
    /// What this rule requires has no release that works with the column.
    Unmet(&'c Rule),
}

/// A verdict on every pairing of some rows with some columns.
pub(super) struct Mark<'c> {
    pub(super) rows: Values,
    pub(super) columns: Values,
    pub(super) verdict: Verdict,
    pub(super) ground: Ground<'c>,
}

#[derive(Default)]
pub(super) struct Marks<'c>(Vec<Mark<'c>>);

impl Verdict {
    /// `None` for a note, which decides nothing.
    pub(super) fn of(level: Level) -> Option<Self> {
        match level {
            Level::Error => Some(Self::Broken),
            Level::Warning => Some(Self::Unsupported),
            Level::Note => None,
        }
    }

    /// Being tested says more than being allowed, and less than any breach.
    fn weight(self) -> u8 {
        match self {
            Self::Allowed => 0,
            Self::Tested => 1,
            Self::Unsupported => 2,
            Self::Broken => 3,
        }
    }
}

impl<'c> Marks<'c> {
    pub(super) fn add(&mut self, rows: &Values, columns: Values, verdict: Option<Verdict>, ground: Ground<'c>) {
        if let Some(verdict) = verdict.filter(|_| !rows.is_empty() && !columns.is_empty()) {
            self.0.push(Mark { rows: rows.clone(), columns, verdict, ground });
        }
    }

    /// The mark that decides a pairing: of the weightiest, the first.
    pub(super) fn deciding(&self, row: usize, column: usize) -> Option<&Mark<'c>> {
        let covering = self.0.iter().filter(|mark| mark.rows.has(row + 1) && mark.columns.has(column + 1));
        covering.min_by_key(|mark| std::cmp::Reverse(mark.verdict.weight()))
    }

    pub(super) fn verdict(&self, row: usize, column: usize) -> Verdict {
        self.deciding(row, column).map_or(Verdict::Allowed, |mark| mark.verdict)
    }

    /// The columns in which a row has this verdict or a worse one.
    pub(super) fn at_least(&self, verdict: Verdict, row: usize) -> Values {
        let marks = self.0.iter().filter(|mark| mark.verdict >= verdict && mark.rows.has(row + 1));
        marks.fold(Values::default(), |all, mark| all.or(&mark.columns))
    }

    pub(super) fn judgement(&self, own: &Axis<'c>, row: usize, column: usize) -> Judgement {
        let Some(mark) = self.deciding(row, column) else {
            let reason = "no known rule is broken, and no test is known".to_owned();
            return Judgement { verdict: Verdict::Allowed, code: None, reason, source: None };
        };
        let (code, reason, source) = match mark.ground {
            Ground::Demand(demand) => {
                (demand.code(), describe(demand, mark.verdict), demand.source(own.entry, &own.candidates[row]))
            }
            Ground::Rule(entry, rule, code) => {
                let whose = if entry.id() == own.entry.id() { String::new() } else { format!("{} ", entry.id()) };
                (code, format!("{whose}{}", stated(rule)), entry.source_of_rule(rule))
            }
            Ground::Unmet(rule) => (
                Code::Requires,
                format!("{rule}; no such release works with this core"),
                own.entry.source_of_rule(rule),
            ),
        };
        Judgement { verdict: mark.verdict, code: Some(code), reason, source: Some(source) }
    }
}

fn stated(rule: &Rule) -> String {
    format!("{rule}{}", prose::doubt(rule).map(|doubt| format!(" ({doubt})")).unwrap_or_default())
}

fn describe(demand: Demand, verdict: Verdict) -> String {
    match (demand, demand.rule()) {
        (Demand::Contract(contract), _) => format!("this core does not admit the contract {contract}"),
        (Demand::Api([.., newest]), _) if verdict == Verdict::Unsupported => {
            format!("this core does not serve {newest}, only an older version that is registered too")
        }
        (Demand::Api(apis), _) => format!("this core does not serve {}", prose::list(apis, "or")),
        (Demand::BuiltFor(_), _) => "it was built against a much newer core".to_owned(),
        (Demand::Ceiling(..), Some(rule)) => format!("{rule}, and an older release does no better"),
        (_, Some(rule)) => stated(rule),
        _ => "its range of Kubernetes versions is unknown".to_owned(),
    }
}
