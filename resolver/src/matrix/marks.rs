//! Verdicts on blocks of a table.

use super::table::{Axis, Judgement, Verdict};
use crate::judge::{Member, Values};
use crate::rules::CodedDemand;
use crate::{Code, Entry, Level, Rule, prose};

/// Why a block has its verdict.
pub(super) enum Ground<'c> {
    /// What the row's release demands, and why the column fails that.
    Demand { demand: CodedDemand<'c>, reason: String },
    /// A rule of this entry that is about the row, or that says what is tested or supported.
    Rule(&'c Entry, Rule, Code),
    /// Someone tests the pairing: in what way, and where that is written.
    Test { reason: String, source: String },
    /// What this rule requires has no release that works with the column.
    Unmet(Rule),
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
            Ground::Demand { ref demand, ref reason } => {
                let member = Member { entry: own.entry, candidate: own.candidates[row].clone() };
                (demand.code, reason.clone(), demand.basis().source(&member).as_str().to_owned())
            }
            Ground::Rule(entry, ref rule, code) => {
                let whose = if entry.id() == own.entry.id() { String::new() } else { format!("{} ", entry.id()) };
                (code, format!("{whose}{}", prose::stated(rule)), entry.source_of_rule(rule))
            }
            Ground::Test { ref reason, ref source } => (Code::Tested, reason.clone(), source.clone()),
            Ground::Unmet(ref rule) => (
                Code::Requires,
                format!("{rule}; no such release works with this core"),
                own.entry.source_of_rule(rule),
            ),
        };
        Judgement { verdict: mark.verdict, code: Some(code), reason, source: Some(source) }
    }
}
