use std::fmt;
use std::ops::Range;

use pubgrub::VersionSet;
use smallvec::SmallVec;

/// The value of a package that is not in the set. The value `n` is its `n`th candidate, oldest first.
pub(crate) const ABSENT: usize = 0;

/// A set of one package's values, as bits.
///
/// PubGrub's own ranges are continuous, so it would have to learn that there is nothing between two
/// neighbouring releases. With bits there are no such gaps to search, or to hide from an explanation.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Values {
    /// Never ends in a word that `rest` already implies, so that equal sets are equal structs.
    words: SmallVec<[u64; 4]>,
    /// Whether every value past `words` is in the set, which makes a complement possible.
    rest: bool,
}

impl Values {
    /// The values of the candidates at these positions.
    pub(crate) fn of_candidates(positions: impl IntoIterator<Item = usize>) -> Self {
        positions.into_iter().map(|position| position + 1).collect()
    }

    /// Adds the values of the candidates at these positions to a finite set.
    pub(crate) fn add_candidates(&mut self, positions: Range<usize>) {
        if positions.is_empty() {
            return;
        }
        let (first, last) = (positions.start + 1, positions.end);
        if self.words.len() <= last / 64 {
            self.words.resize(last / 64 + 1, 0);
        }
        for index in first / 64..=last / 64 {
            let from = if index == first / 64 { u64::MAX << (first % 64) } else { u64::MAX };
            let to = if index == last / 64 { u64::MAX >> (63 - last % 64) } else { u64::MAX };
            self.words[index] |= from & to;
        }
    }

    fn fill(&self) -> u64 {
        if self.rest { u64::MAX } else { 0 }
    }

    fn word(&self, index: usize) -> u64 {
        self.words.get(index).copied().unwrap_or_else(|| self.fill())
    }

    fn combine(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        let (long, short) = if self.words.len() >= other.words.len() { (self, other) } else { (other, self) };
        let in_order = |long_word, short_word| {
            if std::ptr::eq(long, self) { op(long_word, short_word) } else { op(short_word, long_word) }
        };
        let (mut result, fill) = (long.clone(), op(self.fill(), other.fill()));
        let (shared, beyond) = result.words.split_at_mut(short.words.len());
        shared.iter_mut().zip(&short.words).for_each(|(word, &theirs)| *word = in_order(*word, theirs));
        beyond.iter_mut().for_each(|word| *word = in_order(*word, short.fill()));
        let len = result.words.iter().rposition(|&word| word != fill).map_or(0, |last| last + 1);
        result.words.truncate(len);
        result.rest = fill != 0;
        result
    }

    pub(crate) fn has(&self, value: usize) -> bool {
        self.word(value / 64) >> (value % 64) & 1 == 1
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.words.is_empty() && !self.rest
    }

    pub(crate) fn and(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a & b)
    }

    pub(crate) fn or(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a | b)
    }

    pub(crate) fn without(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }

    /// The values from 1 to `last`.
    pub(crate) fn up_to(last: usize) -> Self {
        let mut values = Self::default();
        values.add_candidates(0..last);
        values
    }

    pub(crate) fn only(value: usize) -> Self {
        [value].into_iter().collect()
    }

    /// The values on which the set disagrees with their successor.
    pub(crate) fn edges(&self) -> Self {
        let words = (0..self.words.len()).map(|index| self.word(index) >> 1 | self.word(index + 1) << 63).collect();
        self.combine(&Self { words, rest: self.rest }, |a, b| a ^ b)
    }

    /// The values of a finite set, ascending.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = usize> {
        debug_assert!(!self.rest, "a complement must be intersected with a package's values first");
        let words = self.words.iter().enumerate();
        words.flat_map(|(index, &word)| {
            let span = word.trailing_zeros() as usize..64 - word.leading_zeros() as usize;
            span.filter(move |bit| word >> bit & 1 == 1).map(move |bit| index * 64 + bit)
        })
    }

    /// The highest value of a finite set.
    pub(crate) fn last(&self) -> Option<usize> {
        self.words.last().map(|word| self.words.len() * 64 - 1 - word.leading_zeros() as usize)
    }
}

// The derived one copies word by word, and PubGrub clones sets all the time.
impl Clone for Values {
    fn clone(&self) -> Self {
        Self { words: SmallVec::from_slice(&self.words), rest: self.rest }
    }
}

impl FromIterator<usize> for Values {
    fn from_iter<I: IntoIterator<Item = usize>>(values: I) -> Self {
        let mut words: SmallVec<[u64; 4]> = SmallVec::new();
        for value in values {
            let bit = 1 << (value % 64);
            if let Some(word) = words.get_mut(value / 64) {
                *word |= bit;
            } else {
                words.resize(value / 64, 0);
                words.push(bit);
            }
        }
        Self { words, rest: false }
    }
}

impl VersionSet for Values {
    type V = usize;

    fn empty() -> Self {
        Self::default()
    }

    fn singleton(value: usize) -> Self {
        Self::only(value)
    }

    fn complement(&self) -> Self {
        Self { words: self.words.iter().map(|word| !word).collect(), rest: !self.rest }
    }

    fn intersection(&self, other: &Self) -> Self {
        self.and(other)
    }

    fn union(&self, other: &Self) -> Self {
        self.or(other)
    }

    fn contains(&self, value: &usize) -> bool {
        self.has(*value)
    }

    fn is_disjoint(&self, other: &Self) -> bool {
        (0..=self.words.len().max(other.words.len())).all(|index| self.word(index) & other.word(index) == 0)
    }

    fn subset_of(&self, other: &Self) -> bool {
        (0..=self.words.len().max(other.words.len())).all(|index| self.word(index) & !other.word(index) == 0)
    }
}

// PubGrub demands this for its own reporter, which is never run.
impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_plain_booleans_across_word_boundaries() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            let [a, b] = [(); 2].map(|()| {
                let (from, to) = (rng.usize(0..3) * 64, rng.usize(0..4) * 64);
                let set: Values = (from..to).chain((0..rng.usize(0..4)).map(|_| rng.usize(0..300))).collect();
                if rng.bool() { set.complement() } else { set }
            });
            let (and, or, without, edges) = (a.and(&b), a.or(&b), a.without(&b), a.edges());
            for value in 0..400 {
                assert_eq!(and.has(value), a.has(value) && b.has(value));
                assert_eq!(or.has(value), a.has(value) || b.has(value));
                assert_eq!(without.has(value), a.has(value) && !b.has(value));
                assert_eq!(edges.has(value), a.has(value) != a.has(value + 1));
            }
            assert_eq!((a.is_disjoint(&b), a.subset_of(&b)), (and.is_empty(), without.is_empty()));
            let (from, to) = (rng.usize(0..200), rng.usize(0..200));
            let mut run = edges.clone();
            run.add_candidates(from..to);
            assert_eq!(run, edges.or(&Values::of_candidates(from..to)));
            assert_eq!(and.or(&without), a, "equal sets are equal structs");
            assert_eq!(edges.last(), edges.iter().next_back());
        }
        for last in 0..200 {
            assert_eq!(Values::up_to(last), (1..=last).collect());
        }
    }
}
