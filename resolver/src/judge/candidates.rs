use std::ops::{Bound, Deref, Range};

use pubgrub::Ranges;
use smallvec::SmallVec;

use super::{Candidate, Values};
use crate::{Entry, Version, VersionRange};

/// Some versions of one entry, oldest first.
///
/// Rules are about ranges, and facts change once or twice in a series. So a question is put to each run of
/// candidates that must give the same answer, which keeps its cost from growing with the number of patches.
#[derive(Debug)]
pub(crate) struct Candidates<'c> {
    all: All<'c>,
    /// Where each run of [alike](Candidate::is_like) candidates ends.
    ends: SmallVec<[usize; 1]>,
    every: Values,
}

/// Each member of a set is judged as a list of one, which takes no allocation. A `SmallVec` would make `'c` invariant.
#[derive(Debug)]
enum All<'c> {
    One(Candidate<'c>),
    Many(Vec<Candidate<'c>>),
}

impl<'c> Deref for Candidates<'c> {
    type Target = [Candidate<'c>];

    fn deref(&self) -> &Self::Target {
        match &self.all {
            All::One(only) => std::slice::from_ref(only),
            All::Many(all) => all,
        }
    }
}

impl<'c> From<Candidate<'c>> for Candidates<'c> {
    fn from(only: Candidate<'c>) -> Self {
        Self { all: All::One(only), ends: [1].into(), every: Values::only(1) }
    }
}

impl<'c> Candidates<'c> {
    /// `versions` must ascend.
    pub(crate) fn new(entry: &'c Entry, core: Option<&'c Entry>, versions: &[&Version]) -> Self {
        let all = Candidate::each(entry, core, versions);
        let mut ends = SmallVec::with_capacity(all.len().min(64));
        let runs = all.chunk_by(Candidate::is_like);
        ends.extend(runs.scan(0, |end, run| {
            *end += run.len();
            Some(*end)
        }));
        Self { every: Values::up_to(all.len()), all: All::Many(all), ends }
    }

    pub(crate) fn every(&self) -> Values {
        self.every.clone()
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

    /// The positions of the candidates of each major version.
    pub(crate) fn majors(&self) -> impl Iterator<Item = Range<usize>> {
        let from = |start: usize| {
            let major = self.get(start)?.version.series().major();
            Some(start..self.partition_point(|it| it.version.series().major() <= major))
        };
        std::iter::successors(from(0), move |earlier| from(earlier.end))
    }

    /// Asks each run, so `test` must look at nothing but the series and the facts.
    pub(crate) fn with_facts(&self, test: impl Fn(&Candidate<'c>) -> bool) -> Values {
        let mut values = Values::default();
        self.runs().filter(|(one, _)| test(one)).for_each(|(_, run)| values.add_candidates(run));
        values
    }

    /// The number of candidates below `version`, or with `is_inclusive` up to it.
    pub(crate) fn count_below(&self, version: &Version, is_inclusive: bool) -> usize {
        self.partition_point(|it| if is_inclusive { it.version <= *version } else { it.version < *version })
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
                Bound::Included(first) | Bound::Excluded(first) => {
                    self.count_below(first, matches!(lower, Bound::Excluded(_)))
                }
                Bound::Unbounded => 0,
            };
            let end = match upper {
                Bound::Included(last) | Bound::Excluded(last) => {
                    self.count_below(last, matches!(upper, Bound::Included(_)))
                }
                Bound::Unbounded => self.len(),
            };
            values.add_candidates(start..end);
        }
        values
    }
}
