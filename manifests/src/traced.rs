//! Text that remembers where each part of it is written.
//!
//! A version may pass through a variable, a template and a patch before it reaches a provider. Every reader builds its
//! text from slices of this type, so that the version still leads back to the bytes that decide it.

use std::borrow::Borrow;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::{Deref, Range};
use std::sync::{Arc, OnceLock};

use smallvec::{SmallVec, smallvec};

use crate::error::Position;
use crate::scalar::ScalarType;

/// A file's path from the root of the repository, and its content.
#[derive(Debug)]
pub struct Source {
    pub path: String,
    pub content: String,
    line_ends: OnceLock<Vec<usize>>,
}

impl Source {
    pub fn new(path: &str, content: String) -> Arc<Self> {
        Arc::new(Self { path: path.to_owned(), content, line_ends: OnceLock::new() })
    }
}

/// A byte of a file.
#[derive(Clone)]
pub struct Place {
    pub source: Arc<Source>,
    pub offset: usize,
}

impl Place {
    /// The start of a file whose content is not at hand.
    pub fn start_of(path: &str) -> Self {
        Self { source: Source::new(path, String::new()), offset: 0 }
    }

    pub fn path(&self) -> &str {
        &self.source.path
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        let Source { content, line_ends, .. } = &*self.source;
        let ends = line_ends.get_or_init(|| memchr::memchr_iter(b'\n', content.as_bytes()).collect());
        ends.partition_point(|&end| end < self.offset) + 1
    }

    /// How many bytes of its line come before it.
    pub fn column(&self) -> usize {
        let before = self.source.content.get(..self.offset).unwrap_or_default();
        before.rsplit('\n').next().unwrap_or_default().trim_start_matches('\u{feff}').len()
    }

    /// The line and the column of the value that starts here, with its opening quote if it has one.
    pub fn position(&self) -> Position {
        let before = self.source.content.get(..self.offset).unwrap_or_default();
        let in_line = before[before.len() - self.column()..].trim_end_matches(['"', '\'']);
        (self.line() as u64, in_line.chars().count() as u64 + 1)
    }

    /// The file from here on.
    pub fn rest(&self) -> &str {
        self.source.content.get(self.offset..).unwrap_or_default()
    }

    pub fn advanced(&self, bytes: usize) -> Self {
        Self { source: Arc::clone(&self.source), offset: self.offset + bytes }
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        self.offset == other.offset && self.path() == other.path()
    }
}

impl Eq for Place {}

impl Hash for Place {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.path(), self.offset).hash(state);
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.path(), self.line())
    }
}

/// The aliases, variables and patches that have copied some text on its way, the earliest first. It tells two uses of
/// the same bytes apart.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Route(Option<Arc<[Place]>>);

impl Route {
    /// Far more than any real version passes. A longer route forgets its middle, which bounds the cost of a copy.
    const MAX_SITES: usize = 16;

    pub fn sites(&self) -> &[Place] {
        self.0.as_deref().unwrap_or_default()
    }

    fn through(&self, site: &Place) -> Self {
        let earlier = self.sites().iter().take(Self::MAX_SITES - 1);
        Self(Some(earlier.chain([site]).cloned().collect()))
    }
}

#[derive(Debug, Clone)]
enum Origin {
    /// A reader supplied it, as with the quotes that a template function adds.
    Supplied,
    Written(Place, Route),
    /// It stands for a value that cannot be known, because of what is written at this place.
    Unknown(Place),
}

/// A part of some text that stands in a file byte for byte.
pub struct Excerpt<'t> {
    /// Where it is in the text.
    pub range: Range<usize>,
    /// Where it starts in the file.
    pub place: &'t Place,
    pub route: &'t Route,
}

/// Text, in pieces that each have an origin. Two are equal if their words are, whatever their origins.
#[derive(Debug, Clone, Default)]
pub struct Traced {
    text: String,
    /// Where each piece starts.
    pieces: SmallVec<[(usize, Origin); 1]>,
    /// Whether it is a whole scalar without quotes, and so may be a number or a boolean.
    is_plain: bool,
}

impl Deref for Traced {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl PartialEq for Traced {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Eq for Traced {}

impl Hash for Traced {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl fmt::Display for Traced {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl Borrow<str> for Traced {
    fn borrow(&self) -> &str {
        &self.text
    }
}

impl From<&str> for Traced {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), pieces: smallvec![(0, Origin::Supplied)], is_plain: false }
    }
}

impl Traced {
    /// A whole file, without its byte order mark.
    pub fn of_source(source: &Arc<Source>) -> Self {
        let text = source.content.trim_start_matches('\u{feff}');
        let place = Place { source: Arc::clone(source), offset: source.content.len() - text.len() };
        Self::written(text, place)
    }

    pub fn written(text: &str, place: Place) -> Self {
        Self {
            text: text.to_owned(),
            pieces: smallvec![(0, Origin::Written(place, Route::default()))],
            is_plain: false,
        }
    }

    /// Stands for the value of the expression at `place`.
    pub fn unknown(place: &Place) -> Self {
        Self::from("unknown").doubted(place)
    }

    /// Stands for what the expression at `place` makes of `inputs`. It reads as `label`, and differs when they do, so
    /// that the check of a write notices a version which goes into such an expression.
    pub fn unknown_from<'i>(label: &str, inputs: impl IntoIterator<Item = &'i Self>, place: &Place) -> Self {
        let mut hasher = None;
        for input in inputs {
            input.hash(hasher.get_or_insert_with(DefaultHasher::new));
        }
        let mut text = label.to_owned();
        text.extend(hasher.map(|hasher| format!("_{:x}", hasher.finish())));
        Self { text, pieces: smallvec![(0, Origin::Unknown(place.clone()))], is_plain: false }
    }

    /// The same text, as the expression at `site` passes it on.
    pub fn copied_by(&self, site: &Place) -> Self {
        let mut copy = self.clone();
        for (_, origin) in &mut copy.pieces {
            if let Origin::Written(_, route) = origin {
                *route = route.through(site);
            }
        }
        copy
    }

    /// The same as a scalar without quotes, which has the type that it looks like.
    #[must_use]
    pub fn without_quotes(self) -> Self {
        Self { is_plain: true, ..self }
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// The type that it has as a scalar.
    pub fn scalar_type(&self) -> ScalarType {
        if self.is_plain { ScalarType::of_plain(&self.text) } else { ScalarType::String }
    }

    /// About how many bytes of memory a copy takes.
    pub fn weight(&self) -> usize {
        let piece = |(_, origin): &(usize, Origin)| match origin {
            Origin::Written(_, route) => size_of::<Origin>() + size_of_val(route.sites()),
            Origin::Supplied | Origin::Unknown(_) => size_of::<Origin>(),
        };
        self.len() + self.pieces.iter().skip(1).map(piece).sum::<usize>()
    }

    /// The parts that come from files.
    pub fn excerpts(&self) -> impl Iterator<Item = Excerpt<'_>> {
        let ends = self.pieces.iter().skip(1).map(|(start, _)| *start).chain([self.len()]);
        self.pieces.iter().zip(ends).filter_map(|((start, origin), end)| match origin {
            Origin::Written(place, route) => Some(Excerpt { range: *start..end, place, route }),
            Origin::Supplied | Origin::Unknown(_) => None,
        })
    }

    /// The same words, which can no longer be relied on because of what is written at `place`.
    pub fn doubted(&self, place: &Place) -> Self {
        Self { text: self.text.clone(), pieces: smallvec![(0, Origin::Unknown(place.clone()))], is_plain: false }
    }

    /// The same without a copy.
    pub fn doubt_in_place(&mut self, place: &Place) {
        self.pieces = smallvec![(0, Origin::Unknown(place.clone()))];
    }

    /// The place of the first expression whose value this lacks.
    pub fn doubt(&self) -> Option<&Place> {
        self.pieces.iter().find_map(|(_, it)| if let Origin::Unknown(place) = it { Some(place) } else { None })
    }

    /// The text, unless a part of it is unknown.
    pub fn known(&self) -> Option<&str> {
        self.doubt().is_none().then_some(&self.text)
    }

    /// The line and the column at which it starts.
    pub fn position(&self) -> Option<Position> {
        Some(self.place().position())
    }

    /// Where the first part that comes from a file is written.
    pub fn place(&self) -> Place {
        let placed = self.pieces.iter().find_map(|(_, origin)| match origin {
            Origin::Written(place, _) | Origin::Unknown(place) => Some(place.clone()),
            Origin::Supplied => None,
        });
        placed.unwrap_or_else(|| Place::start_of(""))
    }

    /// Where all of it stands in a file, byte for byte, if it does.
    pub fn verbatim(&self) -> Option<Place> {
        Some(self.place())
            .filter(|place| self.pieces.len() == 1 && self.doubt().is_none() && place.rest().starts_with(&self.text))
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        let first = self.pieces.partition_point(|(start, _)| *start <= range.start).saturating_sub(1);
        let inside = self.pieces.iter().enumerate().skip(first);
        let pieces =
            inside.take_while(|&(at, (start, _))| at == first || *start < range.end).map(|(_, (start, origin))| {
                let origin = match origin {
                    Origin::Written(place, route) => {
                        Origin::Written(place.advanced(range.start.saturating_sub(*start)), route.clone())
                    }
                    Origin::Supplied | Origin::Unknown(_) => origin.clone(),
                };
                (start.saturating_sub(range.start), origin)
            });
        Self { pieces: pieces.collect(), text: self.text[range].to_owned(), is_plain: false }
    }

    /// `part` with its origins. It must be a slice of this very text, as `str`'s methods return them.
    pub fn part(&self, part: &str) -> Self {
        match part.as_ptr().addr().checked_sub(self.text.as_ptr().addr()) {
            Some(start) if start + part.len() <= self.len() => self.slice(start..start + part.len()),
            _ => Self::from(part),
        }
    }

    /// Where `part`, a slice of this very text, is written.
    pub fn place_of(&self, part: &str) -> Place {
        self.part(&part[..part.ceil_char_boundary(1)]).place()
    }

    /// A version without its `v`, which may be written apart from the numbers.
    pub fn numbers(&self) -> Self {
        self.part(self.trim_start_matches(['v', 'V']))
    }

    pub fn trimmed(&self) -> Self {
        self.part(self.trim())
    }

    /// The pieces between the separators, trimmed, without the empty ones.
    pub fn parts(&self, separators: &[char]) -> Vec<Self> {
        self.split(separators).map(str::trim).filter(|it| !it.is_empty()).map(|it| self.part(it)).collect()
    }

    pub fn push(&mut self, other: &Self) {
        if other.is_empty() && other.doubt().is_none() {
            return;
        } else if self.is_empty() && self.doubt().is_none() {
            self.pieces.clear();
        }
        for (start, origin) in &other.pieces {
            let start = self.text.len() + start;
            let goes_on = match (self.pieces.last(), origin) {
                (Some((earlier, Origin::Written(last, last_route))), Origin::Written(next, next_route)) => {
                    last.advanced(start - earlier) == *next && last_route == next_route
                }
                _ => false,
            };
            if !goes_on {
                self.pieces.push((start, origin.clone()));
            }
        }
        self.text.push_str(other);
    }

    pub fn joined<'a>(parts: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut all = Self::default();
        parts.into_iter().for_each(|part| all.push(part));
        all
    }

    /// This with `replacement` of each range in place of it. The ranges must ascend.
    pub fn spliced(&self, replacements: impl IntoIterator<Item = (Range<usize>, Self)>) -> Self {
        let (mut all, mut done) = (Self::default(), 0);
        for (range, replacement) in replacements {
            all.push(&self.slice(done..range.start));
            all.push(&replacement);
            done = range.end;
        }
        all.push(&self.slice(done..self.len()));
        all
    }

    pub fn replaced(&self, from: &str, to: &str) -> Self {
        self.spliced(self.match_indices(from).map(|(at, _)| (at..at + from.len(), Self::from(to))))
    }

    /// `decoded`, which is this text without its quotes, escapes or indentation, with the origins that it has here.
    pub fn aligned(&self, decoded: &str) -> Self {
        /// How far an indentation or an escape may push the next words, which keeps the search linear.
        const REACH: usize = 256;
        let (mut all, mut done) = (Self::default(), 0);
        let mut find = |words: &str| {
            let end = self.len().min(done + words.len() + REACH);
            let start = done + memchr::memmem::find(&self.as_bytes()[done..end], words.as_bytes())?;
            done = start + words.len();
            Some(self.slice(start..done))
        };
        for line in decoded.split_inclusive('\n') {
            let words = line.trim_end_matches('\n');
            match find(words) {
                Some(found) => all.push(&found),
                None => {
                    for word in words.split_inclusive([' ', '"', '\'', '\\']) {
                        let (letters, end) = word.split_at(word.trim_end_matches([' ', '"', '\'', '\\']).len());
                        all.push(&find(letters).unwrap_or_else(|| letters.into()));
                        all.push(&end.into());
                    }
                }
            }
            all.push(&line[words.len()..].into());
        }
        if all.is_empty() { self.slice(0..0) } else { all }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(content: &str) -> Traced {
        Traced::of_source(&Source::new("f", content.to_owned()))
    }

    #[test]
    fn a_value_leads_back_to_its_line_through_every_operation() {
        let (values, template) = (file("\u{feff}a: 1\r\nb: 1.2.3\r\n"), file("version: v$B\n"));
        let rendered = template.spliced([(10..12, values.slice(9..14))]).replaced("version", "tag");
        assert_eq!(&*rendered, "tag: v1.2.3\n");
        let place = rendered.slice(6..11).verbatim().unwrap();
        assert_eq!((place.line(), place.column()), (2, 3));
        assert!(rendered.slice(5..11).verbatim().is_none());
    }

    #[test]
    fn decoded_text_keeps_the_places_of_its_words() {
        let decoded = file(r#""a: \"x\"\nb: v1.2.3""#).aligned("a: \"x\"\nb: v1.2.3");
        assert_eq!(&*decoded, "a: \"x\"\nb: v1.2.3");
        assert_eq!(decoded.slice(10..16).verbatim().unwrap().offset, 14);
    }
}
