//! Some of an entry's candidates, and the words for them as ranges of real versions.

use std::fmt;

use super::{ABSENT, Candidate, Candidates, Member, Values};
use crate::prose::{self, Predicate};
use crate::{Id, Version};

#[derive(Clone)]
pub(crate) struct Selection<'a, 'c> {
    pub(crate) candidates: &'a Candidates<'c>,
    pub(crate) values: Values,
}

/// Neighbouring candidates.
struct Run<'a> {
    first: &'a Version,
    last: &'a Version,
    len: usize,
    is_oldest: bool,
    is_newest: bool,
}

impl Run<'_> {
    fn closed(&self) -> String {
        if self.len == 1 { self.first.to_string() } else { format!("{} to {}", self.first, self.last) }
    }

    fn open(&self) -> String {
        match (self.len, self.is_oldest, self.is_newest) {
            (2.., false, true) => format!("{} or later", self.first),
            (2.., true, false) => format!("{} or earlier", self.last),
            _ => self.closed(),
        }
    }
}

impl<'a, 'c> Selection<'a, 'c> {
    pub(crate) fn id(&self) -> &'c Id {
        self.candidates.entry.id()
    }

    /// The candidates, oldest first.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &'a Candidate<'c>> {
        self.values.iter().filter_map(|value| self.candidates.at(value))
    }

    /// The entry's other candidates.
    pub(crate) fn others(&self) -> Self {
        Self { candidates: self.candidates, values: self.candidates.every().without(&self.values) }
    }

    fn runs(&self) -> Vec<Run<'a>> {
        let values: Vec<usize> = self.values.iter().filter(|&value| value != ABSENT).collect();
        let version = |value: usize| &self.candidates[value - 1].version;
        let runs = values.chunk_by(|a, b| a + 1 == *b).map(|run| {
            let (first, last) = (run[0], run[run.len() - 1]);
            let (is_oldest, is_newest) = (first == 1, last == self.candidates.len());
            Run { first: version(first), last: version(last), len: run.len(), is_oldest, is_newest }
        });
        runs.collect()
    }

    /// `infrastructure-aws v2.10.0 to v2.11.1`, or `Every release of infrastructure-aws`.
    pub(crate) fn subject(&self) -> Subject {
        let (entry, id, runs) = (self.candidates.entry, self.id(), self.runs());
        match runs.as_slice() {
            _ if entry.bundling().is_some() => Subject { words: id.to_string(), number: Number::One },
            [Run { len: 2.., is_oldest: true, is_newest: true, .. }] => {
                let usable = if self.candidates.len() < entry.releases().len() { "usable " } else { "" };
                Subject { words: format!("{usable}release of {id}"), number: Number::Every }
            }
            _ => Subject {
                words: format!("{id} {}", prose::list(runs.iter().map(Run::closed), "and")),
                number: if runs.iter().map(|run| run.len).sum::<usize>() > 1 { Number::Several } else { Number::One },
            },
        }
    }

    /// `cluster-api v1.11.0 or later`; just the id if every release is meant.
    pub(crate) fn object(&self) -> String {
        match self.runs().as_slice() {
            [] | [Run { is_oldest: true, is_newest: true, .. }] => self.id().to_string(),
            runs => format!("{} {}", self.id(), prose::list(runs.iter().map(Run::open), "or")),
        }
    }

    /// `cluster-api serves only from v1.11.0`, or `no release of cluster-api serves`.
    pub(crate) fn only(&self, verb: &str) -> String {
        let id = self.id();
        match self.runs().as_slice() {
            [] => format!("no release of {id} {verb}"),
            [Run { first, is_newest: true, .. }] => format!("{id} {verb} only from {first}"),
            [Run { last, is_oldest: true, .. }] => format!("{id} {verb} only up to {last}"),
            runs => format!("{id} {verb} only in {}", prose::list(runs.iter().map(Run::closed), "and")),
        }
    }

    /// The release whose source best shows where the selection begins or ends.
    pub(crate) fn boundary(&self) -> Option<Member<'c>> {
        let newest = self.candidates.len();
        let mut present = self.values.iter().filter(|&value| value != ABSENT);
        Member::of(
            self.candidates,
            if self.values.has(newest) { present.next() } else { present.next_back() }.unwrap_or(newest),
        )
    }
}

/// Some releases as the subject of a sentence.
pub(crate) struct Subject {
    pub(crate) words: String,
    number: Number,
}

enum Number {
    One,
    Several,
    Every,
}

impl Subject {
    /// The subject with whichever form of a verb agrees with it.
    pub(crate) fn with(&self, predicate: impl Into<Predicate>) -> String {
        let Predicate { singular, plural, negates } = predicate.into();
        match (&self.number, negates) {
            // "Every release does not work" would leave open whether some do.
            (Number::Every, Some(affirmed)) => format!("No {} {affirmed}", self.words),
            (Number::Every | Number::One, _) => format!("{self} {singular}"),
            (Number::Several, _) => format!("{self} {plural}"),
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if matches!(self.number, Number::Every) { "Every " } else { "" }, self.words)
    }
}
