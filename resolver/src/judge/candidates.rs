use std::ops::{Bound, Deref, Range};

use pubgrub::Ranges;

use super::{Candidate, Values};
use crate::{DerivedFact, Entry, Observation, Rule, Series, Version, VersionRange};

/// Some versions of one entry, oldest first.
///
/// Rules are about ranges, and facts change once or twice in a series. So a question is put to each run of
/// candidates that must give the same answer, which keeps its cost from growing with the number of patches.
#[derive(Debug)]
pub(crate) struct Candidates<'c> {
    pub(crate) entry: &'c Entry,
    all: Vec<Candidate<'c>>,
    /// Where each run of [alike](Candidate::is_like) candidates ends.
    ends: Vec<usize>,
    every: Values,
}

impl<'c> Deref for Candidates<'c> {
    type Target = [Candidate<'c>];

    fn deref(&self) -> &Self::Target {
        &self.all
    }
}

impl<'c> Candidates<'c> {
    pub(crate) fn new(entry: &'c Entry, all: Vec<Candidate<'c>>) -> Self {
        let ends = all.chunk_by(Candidate::is_like).scan(0, |end, run| {
            *end += run.len();
            Some(*end)
        });
        Self { entry, ends: ends.collect(), every: Values::up_to(all.len()), all }
    }

    /// The candidate that has this value.
    pub(crate) fn at(&self, value: usize) -> Option<&Candidate<'c>> {
        self.get(value.checked_sub(1)?)
    }

    pub(crate) fn every(&self) -> Values {
        self.every.clone()
    }

    pub(crate) fn versions(&self) -> impl Iterator<Item = &Version> {
        self.iter().map(|candidate| &candidate.version)
    }

    /// Those that any of `rules` is about.
    pub(crate) fn covered_by<'r>(&self, rules: impl IntoIterator<Item = &'r Rule>) -> Values {
        rules.into_iter().fold(Values::default(), |all, rule| all.or(&self.within(rule.versions())))
    }

    /// Asks each candidate by itself.
    pub(crate) fn those(&self, test: impl Fn(&Candidate<'c>) -> bool) -> Values {
        Values::of_candidates((0..self.len()).filter(|&position| test(&self[position])))
    }

    /// Each run of candidates with the same series and facts, and one of them.
    pub(crate) fn runs(&self) -> impl Iterator<Item = (&Candidate<'c>, Range<usize>)> {
        let starts = std::iter::once(0).chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| (&self[start], start..end))
    }

    /// The series of the candidates, if they have only one.
    pub(crate) fn only_series(&self) -> Option<Series> {
        let oldest = self.first()?.version.series();
        let newest = self.last()?.version.series();
        (oldest == newest).then_some(oldest)
    }

    /// Each distinct list of values that `fact` has, with the candidates that have it.
    pub(crate) fn by_fact(&self, fact: DerivedFact) -> Vec<(&'c [Observation], Values)> {
        let (read, mut lists) = (self.entry.reader(fact), Vec::<(&[Observation], Values)>::new());
        for (position, candidate) in self.iter().enumerate() {
            let Some(own) = read(&candidate.version, candidate.stand_in).map(|reading| reading.observations()) else {
                continue;
            };
            // Neighbours mostly share their memory, which tells at once.
            match lists.iter_mut().rfind(|(known, _)| std::ptr::eq(*known, own) || *known == own) {
                Some((_, values)) => values.add_candidates(position..position + 1),
                None => lists.push((own, Values::of_candidates([position]))),
            }
        }
        lists
    }

    /// The positions of the candidates of each major version.
    pub(crate) fn majors(&self) -> impl Iterator<Item = Range<usize>> {
        let from = |start: usize| {
            let major = self.get(start)?.version.series().major();
            Some(start..self.partition_point(|candidate| candidate.version.series().major() <= major))
        };
        std::iter::successors(from(0), move |earlier| from(earlier.end))
    }

    /// Asks each run, so `test` must look at nothing but the series and the facts.
    pub(crate) fn with_facts(&self, test: impl Fn(&Candidate<'c>) -> bool) -> Values {
        let mut values = Values::default();
        self.runs().filter(|(one, _)| test(one)).for_each(|(_, run)| values.add_candidates(run));
        values
    }

    /// The number of candidates below `version`.
    pub(crate) fn count_below(&self, version: &Version) -> usize {
        self.partition_point(|candidate| candidate.version < *version)
    }

    /// The number of candidates up to and including `version`.
    fn count_up_to(&self, version: &Version) -> usize {
        self.partition_point(|candidate| candidate.version <= *version)
    }

    pub(crate) fn within(&self, range: &VersionRange) -> Values {
        match &**self {
            [only] if range.contains(&only.version) => self.every(),
            [_] => Values::default(),
            _ => self.within_set(range.set()),
        }
    }

    pub(crate) fn within_set(&self, set: &Ranges<Version>) -> Values {
        let mut values = Values::default();
        for (lower, upper) in set.iter() {
            let start = match lower {
                Bound::Included(first) => self.count_below(first),
                Bound::Excluded(before_first) => self.count_up_to(before_first),
                Bound::Unbounded => 0,
            };
            let end = match upper {
                Bound::Included(last) => self.count_up_to(last),
                Bound::Excluded(after_last) => self.count_below(after_last),
                Bound::Unbounded => self.len(),
            };
            values.add_candidates(start..end);
        }
        values
    }
}
