use std::fmt;
use std::ops::Range;

use pubgrub::VersionSet;

/// The value of a package that is not in the set. The value `n` is its `n`th candidate, oldest first.
pub(crate) const ABSENT: usize = 0;

/// So many words hold the releases of any real provider.
const INLINE: usize = 4;

/// A set of one package's values, as bits.
///
/// PubGrub's own ranges are continuous, so it would have to learn that there is nothing between two
/// neighbouring releases. With bits there are no such gaps to search, or to hide from an explanation.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Values {
    low: [u64; INLINE],
    /// Whether every value past the words is in the set, which makes a complement possible.
    rest: bool,
    /// The words after `low`. They never end in one that `rest` implies, so that equal sets are equal structs.
    #[expect(clippy::box_collection, reason = "one pointer keeps the set small, and it is nearly always null")]
    high: Option<Box<Vec<u64>>>,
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
        for index in (first / 64..=last / 64).rev() {
            let from = if index == first / 64 { u64::MAX << (first % 64) } else { u64::MAX };
            let to = if index == last / 64 { u64::MAX >> (63 - last % 64) } else { u64::MAX };
            self.add_word(index, from & to);
        }
    }

    /// `bits` must not be zero.
    #[inline]
    fn add_word(&mut self, index: usize, bits: u64) {
        if let Some(word) = self.low.get_mut(index) {
            *word |= bits;
        } else {
            let high = self.high.get_or_insert_default();
            high.resize(high.len().max(index - INLINE + 1), 0);
            high[index - INLINE] |= bits;
        }
    }

    fn fill(&self) -> u64 {
        if self.rest { u64::MAX } else { 0 }
    }

    fn high(&self) -> &[u64] {
        self.high.as_ref().map_or(&[], |high| high)
    }

    fn word(&self, index: usize) -> u64 {
        self.low.get(index).or_else(|| self.high().get(index - INLINE)).copied().unwrap_or_else(|| self.fill())
    }

    fn len(&self) -> usize {
        INLINE + self.high().len()
    }

    /// The set of `len` words as `word` gives them, followed by `fill` for ever.
    #[inline]
    fn from_words(len: usize, fill: u64, word: impl Fn(usize) -> u64) -> Self {
        let last = (INLINE..len).rfind(|&index| word(index) != fill);
        let high = last.map(|last| Box::new((INLINE..=last).map(&word).collect()));
        Self { low: std::array::from_fn(&word), rest: fill != 0, high }
    }

    fn is_inline_like(&self, other: &Self) -> bool {
        self.high.is_none() && other.high.is_none()
    }

    #[inline]
    fn combine(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        if self.is_inline_like(other) {
            let low = std::array::from_fn(|index| op(self.low[index], other.low[index]));
            return Self { low, rest: op(self.fill(), other.fill()) != 0, high: None };
        }
        self.combine_long(other, op)
    }

    #[cold]
    fn combine_long(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        Self::from_words(self.len().max(other.len()), op(self.fill(), other.fill()), |index| {
            op(self.word(index), other.word(index))
        })
    }

    /// Whether [`Self::combine`] would give the empty set.
    #[inline]
    fn combine_to_nothing(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> bool {
        let low =
            (0..INLINE).fold(op(self.fill(), other.fill()), |any, index| any | op(self.low[index], other.low[index]));
        let mut high = INLINE..self.len().max(other.len());
        low == 0 && (self.is_inline_like(other) || high.all(|index| op(self.word(index), other.word(index)) == 0))
    }

    pub(crate) fn has(&self, value: usize) -> bool {
        self.word(value / 64) >> (value % 64) & 1 == 1
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.low == [0; INLINE] && !self.rest && self.high.is_none()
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

    pub(crate) fn with(&self, value: usize) -> Self {
        self.or(&Self::only(value))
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
        Self::from_words(self.len(), 0, |index| self.word(index) ^ (self.word(index) >> 1 | self.word(index + 1) << 63))
    }

    /// The values of a finite set, ascending.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = usize> {
        debug_assert!(!self.rest, "a complement must be intersected with a package's values first");
        (0..self.len()).flat_map(|index| {
            let word = self.word(index);
            let span = word.trailing_zeros() as usize..64 - word.leading_zeros() as usize;
            span.filter(move |bit| word >> bit & 1 == 1).map(move |bit| index * 64 + bit)
        })
    }

    /// The highest value of a finite set.
    pub(crate) fn last(&self) -> Option<usize> {
        let index = (0..self.len()).rfind(|&index| self.word(index) != 0)?;
        Some(index * 64 + 63 - self.word(index).leading_zeros() as usize)
    }
}

impl FromIterator<usize> for Values {
    fn from_iter<I: IntoIterator<Item = usize>>(values: I) -> Self {
        let mut set = Self::default();
        values.into_iter().for_each(|value| set.add_word(value / 64, 1 << (value % 64)));
        set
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
        self.combine(self, |a, _| !a)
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
        self.combine_to_nothing(other, |a, b| a & b)
    }

    fn subset_of(&self, other: &Self) -> bool {
        self.combine_to_nothing(other, |a, b| a & !b)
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
                let (from, to) = (rng.usize(0..6) * 64, rng.usize(0..8) * 64);
                let set: Values = (from..to).chain((0..rng.usize(0..4)).map(|_| rng.usize(0..600))).collect();
                if rng.bool() { set.complement() } else { set }
            });
            let (and, or, without, edges) = (a.and(&b), a.or(&b), a.without(&b), a.edges());
            for value in 0..700 {
                assert_eq!(and.has(value), a.has(value) && b.has(value));
                assert_eq!(or.has(value), a.has(value) || b.has(value));
                assert_eq!(without.has(value), a.has(value) && !b.has(value));
                assert_eq!(edges.has(value), a.has(value) != a.has(value + 1));
            }
            assert_eq!((a.is_disjoint(&b), a.subset_of(&b)), (and.is_empty(), without.is_empty()));
            let (from, to) = (rng.usize(0..400), rng.usize(0..400));
            let mut run = edges.clone();
            run.add_candidates(from..to);
            assert_eq!(run, edges.or(&Values::of_candidates(from..to)));
            assert_eq!(and.or(&without), a, "equal sets are equal structs");
            assert_eq!(edges.last(), edges.iter().next_back());
        }
        for last in 0..400 {
            assert_eq!(Values::up_to(last), (1..=last).collect());
        }
    }
}
