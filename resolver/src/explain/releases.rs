//! Words for some of a package's releases, as ranges of real versions.

use crate::solve::{ABSENT, Package, Values};
use crate::{Version, prose};

/// Neighbouring candidates.
struct Run<'p> {
    first: &'p Version,
    last: &'p Version,
    len: usize,
    is_oldest: bool,
    is_newest: bool,
}

fn runs<'p>(package: &'p Package, values: &Values) -> Vec<Run<'p>> {
    let values: Vec<usize> = values.iter().filter(|&value| value != ABSENT).collect();
    let version = |value: usize| &package.candidates[value - 1].version;
    let runs = values.chunk_by(|a, b| a + 1 == *b).map(|run| {
        let (first, last) = (run[0], run[run.len() - 1]);
        Run {
            first: version(first),
            last: version(last),
            len: run.len(),
            is_oldest: first == 1,
            is_newest: last == package.candidates.len(),
        }
    });
    runs.collect()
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

/// The subject of a sentence.
pub(super) struct Subject {
    pub(super) words: String,
    is_plural: bool,
}

impl Subject {
    /// `infrastructure-aws v2.10.0 to v2.11.1`, or `every release of infrastructure-aws`.
    pub(super) fn new(package: &Package, values: &Values) -> Self {
        let (id, runs) = (package.id(), runs(package, values));
        match runs.as_slice() {
            _ if package.entry.bundling().is_some() => Self { words: id.to_string(), is_plural: false },
            [Run { len: 2.., is_oldest: true, is_newest: true, .. }] => {
                let usable = if package.candidates.len() < package.entry.releases().len() { "usable " } else { "" };
                Self { words: format!("every {usable}release of {id}"), is_plural: false }
            }
            _ => Self {
                words: format!("{id} {}", prose::list(runs.iter().map(Run::closed), "and")),
                is_plural: runs.iter().map(|run| run.len).sum::<usize>() > 1,
            },
        }
    }

    /// The subject with whichever form of a verb agrees with it.
    pub(super) fn with(&self, (singular, plural): (&str, &str)) -> String {
        // "Every release does not work" would leave open whether some do.
        let affirmed = match singular {
            "does not work with" => Some("works with"),
            "is not supported with" => Some("is supported with"),
            "is not known to provide" => Some("is known to provide"),
            _ => None,
        };
        match self.words.strip_prefix("Every ").zip(affirmed) {
            Some((releases, verb)) => format!("No {releases} {verb}"),
            None => format!("{} {}", self.words, if self.is_plural { plural } else { singular }),
        }
    }
}

/// `cluster-api v1.11.0 or later`; just the id if every release is meant.
pub(super) fn object(package: &Package, values: &Values) -> String {
    match runs(package, values).as_slice() {
        [] | [Run { is_oldest: true, is_newest: true, .. }] => package.id().to_string(),
        runs => format!("{} {}", package.id(), prose::list(runs.iter().map(Run::open), "or")),
    }
}

/// `cluster-api serves only from v1.11.0`, or `no release of cluster-api serves`.
pub(super) fn only(package: &Package, verb: &str, values: &Values) -> String {
    let id = package.id();
    match runs(package, values).as_slice() {
        [] => format!("no release of {id} {verb}"),
        [Run { first, is_newest: true, .. }] => format!("{id} {verb} only from {first}"),
        [Run { last, is_oldest: true, .. }] => format!("{id} {verb} only up to {last}"),
        runs => format!("{id} {verb} only in {}", prose::list(runs.iter().map(Run::closed), "and")),
    }
}

/// The value whose source best shows where `values` begin or end.
pub(super) fn boundary(package: &Package, values: &Values) -> usize {
    let newest = package.candidates.len();
    let mut present = values.iter().filter(|&value| value != ABSENT);
    if values.has(newest) { present.next() } else { present.next_back() }.unwrap_or(newest)
}
