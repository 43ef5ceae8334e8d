use std::fmt;
use std::ops::Bound;
use std::str::FromStr;

use pubgrub::Ranges;
use smol_str::SmolStr;

use super::parse::{ParseError, number, without_v};
use super::version::{Series, Version};

/// A set of versions, such as `v2.9`, `>=2.7, <2.10`, `~2.9` or `^1 || ^2`.
///
/// A pre-release is in a range when its final version is, unless a bound names a pre-release:
///
/// ```
/// # use capisce_resolver::VersionRange;
/// let range: VersionRange = ">=1.11, <1.13".parse()?;
/// assert!(range.contains(&"v1.11.0-rc.0".parse()?));
/// assert!(!range.contains(&"v1.13.0-rc.0".parse()?));
/// # Ok::<(), capisce_resolver::ParseError>(())
/// ```
#[derive(Debug, Clone)]
pub struct VersionRange {
    text: SmolStr,
    set: Ranges<Version>,
    names_pre_release: bool,
}

/// Far above any real range, and low enough that combining its comparators costs nothing.
const MAX_LEN: usize = 4096;

impl VersionRange {
    fn new(text: &str, set: Ranges<Version>, names_pre_release: bool) -> Self {
        Self { text: text.into(), set, names_pre_release }
    }

    /// Every version.
    pub fn any() -> Self {
        Self::new("*", Ranges::full(), false)
    }

    /// These versions, without the pre-releases that lead up to them.
    pub fn only<'v>(versions: impl IntoIterator<Item = &'v Version>) -> Self {
        let versions: Vec<&Version> = versions.into_iter().collect();
        let text = versions.iter().map(|version| format!("=={version}")).collect::<Vec<_>>().join(" || ");
        Self::new(
            if versions.is_empty() { "<0.0.0" } else { &text },
            versions
                .iter()
                .map(|&version| (Bound::Included(version.clone()), Bound::Included(version.clone())))
                .collect(),
            versions.iter().any(|version| version.is_pre_release()),
        )
    }

    /// Whether any patch of `series` is in the range.
    pub(crate) fn overlaps(&self, series: Series) -> bool {
        !self.set().is_disjoint(&Ranges::between(series.patch(0), series.next().patch(0).floor()))
    }

    /// Whether `version` is in the range.
    pub fn contains(&self, version: &Version) -> bool {
        self.set.contains(version)
    }

    /// Whether every version is in the range.
    pub fn is_any(&self) -> bool {
        self.set == Ranges::full()
    }

    /// Whether the comparators contradict each other, as in `>=2, <1`.
    pub fn is_empty(&self) -> bool {
        self.set.is_empty()
    }

    pub(crate) fn names_pre_release(&self) -> bool {
        self.names_pre_release
    }

    pub(crate) fn set(&self) -> &Ranges<Version> {
        &self.set
    }

    /// The first and last series that the range reaches into; `None` where it is open.
    pub(crate) fn span(&self) -> (Option<Series>, Option<Series>) {
        let Some((lower, upper)) = self.set.bounding_range() else {
            return (None, None);
        };
        let last = match upper {
            Bound::Excluded(end) if end.is_floor() && end.patch_number() == 0 => {
                let (major, minor) = (end.series().major(), end.series().minor());
                Some(match minor.checked_sub(1) {
                    Some(minor) => Series::new(major, minor),
                    None => Series::new(major.saturating_sub(1), u32::MAX),
                })
            }
            other => bound_version(other).map(Version::series),
        };
        (bound_version(lower).map(Version::series), last)
    }

    /// The versions at which the range begins or ends.
    pub(crate) fn edges(&self) -> impl Iterator<Item = &Version> {
        self.set.iter().flat_map(|(lower, upper)| [lower.as_ref(), upper.as_ref()]).filter_map(bound_version)
    }
}

fn bound_version(bound: Bound<&Version>) -> Option<&Version> {
    match bound {
        Bound::Included(version) | Bound::Excluded(version) => Some(version),
        Bound::Unbounded => None,
    }
}

impl PartialEq for VersionRange {
    fn eq(&self, other: &Self) -> bool {
        self.set == other.set && self.names_pre_release == other.names_pre_release
    }
}

impl Eq for VersionRange {}

impl FromStr for VersionRange {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if text.len() > MAX_LEN {
            return Err(ParseError::new(text, "a version range", "the limit is 4096 bytes"));
        }
        parse(text.trim()).ok_or_else(|| {
            ParseError::new(text, "a version range", "expected a form such as `v2.9`, `~2.9` or `>=2.7, <2.10`")
        })
    }
}

impl fmt::Display for VersionRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The `semver` crate's requirements will not do: they have no `v`, no `||` and no comparators separated
/// by spaces, and they read a bare `1.30` as `^1.30`.
fn parse(text: &str) -> Option<VersionRange> {
    let is_separator = |c: char| c == ',' || c == ' ';
    let mut names_pre_release = false;
    let mut set: Option<Ranges<Version>> = None;
    for alternative in text.split("||") {
        let mut rest = alternative.trim_matches(' ');
        let mut all: Option<Ranges<Version>> = None;
        loop {
            let operand = rest.trim_start_matches(['<', '>', '=', '!', '~', '^']);
            let operator = &rest[..rest.len() - operand.len()];
            let operand = operand.trim_start_matches(' ');
            let (operand, tail) = operand.split_once(is_separator).unwrap_or((operand, ""));
            let operand = Operand::parse(operand)?;
            names_pre_release |= operand.version.is_pre_release();
            let compared = operand.compare(operator)?;
            all = all.map(|all| all.intersection(&compared)).or(Some(compared));
            rest = tail.trim_start_matches(is_separator);
            if rest.is_empty() {
                break;
            }
        }
        set = set.zip(all.as_ref()).map(|(set, all)| set.union(all)).or(all);
    }
    Some(VersionRange::new(text, set?, names_pre_release))
}

/// A version of which only the first `given` numbers were written.
struct Operand {
    version: Version,
    given: usize,
}

impl Operand {
    fn parse(text: &str) -> Option<Self> {
        let is_wildcard = |part: &str| matches!(part, "x" | "X" | "*");
        let mut parts = without_v(text).splitn(3, '.');
        let parts = [(); 3].map(|()| parts.next().filter(|part| !is_wildcard(part)));
        let (major, minor, given) = match parts {
            [Some(_), Some(_), Some(_)] => return Some(Self { version: Version::parse(text)?, given: 3 }),
            [Some(major), Some(minor), None] => (number(major)?, number(minor)?, 2),
            [Some(major), None, None] => (number(major)?, 0, 1),
            [None, None, None] => (0, 0, 0),
            _ => return None,
        };
        Some(Self { version: Version::new(major, minor, 0), given })
    }

    fn at_least(&self) -> Ranges<Version> {
        match self.given {
            0 => Ranges::full(),
            _ if self.version.is_pre_release() => Ranges::higher_than(self.version.clone()),
            _ => Ranges::higher_than(self.version.floor()),
        }
    }

    /// Everything up to the last version that shares the first `numbers` numbers.
    fn at_most(&self, numbers: usize) -> Ranges<Version> {
        let series = self.version.series();
        let below = |next: Series| Ranges::strictly_lower_than(next.patch(0).floor());
        match numbers.min(self.given) {
            0 => Ranges::full(),
            1 => below(Series::new(series.major().saturating_add(1), 0)),
            2 => below(series.next()),
            _ => Ranges::lower_than(self.version.clone()),
        }
    }

    fn compare(&self, operator: &str) -> Option<Ranges<Version>> {
        let sharing = |numbers| self.at_least().intersection(&self.at_most(numbers));
        let series = self.version.series();
        Some(match operator {
            "==" if self.given == 3 => Ranges::singleton(self.version.clone()),
            "!=" => sharing(3).complement(),
            ">=" => self.at_least(),
            "<" => self.at_least().complement(),
            "<=" => self.at_most(3),
            ">" => self.at_most(3).complement(),
            "~" => sharing(2),
            "^" if series.major() > 0 => sharing(1),
            "^" if series.minor() > 0 => sharing(2),
            "" | "=" | "==" | "^" => sharing(3),
            _ => return None,
        })
    }
}

/// What a request says about one provider's version.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum VersionSpec {
    /// The newest release that fits the rest of the request.
    #[default]
    Any,
    /// The newest release that can be chosen at all, whether or not it fits.
    Latest,
    /// This version, even one that the catalog lacks.
    Exact(Version),
    /// The newest release in this range that fits.
    Range(VersionRange),
}

impl FromStr for VersionSpec {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let trimmed = text.trim();
        if trimmed.eq_ignore_ascii_case("latest") {
            Ok(Self::Latest)
        } else if let Some(version) = Version::parse(trimmed.trim_start_matches('=').trim_start()) {
            Ok(Self::Exact(version))
        } else {
            trimmed.parse().map(Self::Range).map_err(|too_long| {
                if text.len() > MAX_LEN {
                    return too_long;
                }
                ParseError::new(
                    text,
                    "a version",
                    "expected an exact version (`v2.9.3`), a series (`v2.9`), a range (`>=2.7, <2.10`) or `latest`",
                )
            })
        }
    }
}

impl From<Version> for VersionSpec {
    fn from(version: Version) -> Self {
        Self::Exact(version)
    }
}

impl fmt::Display for VersionSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Any => f.write_str("*"),
            Self::Latest => f.write_str("latest"),
            Self::Exact(version) => version.fmt(f),
            Self::Range(range) => range.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holds_the_versions_that_each_form_means() {
        // The range, versions in it, versions outside it.
        for (range, inside, outside) in [
            ("v2.9", "2.9.0 2.9.99 2.9.0-rc.1", "2.8.9 2.10.0 2.10.0-rc.1"),
            ("2.9.x", "2.9.3", "2.10.0"),
            ("1.30", "1.30.4", "1.3.0 1.35.0"),
            ("v2", "2.0.0 2.99.0", "1.9.9 3.0.0"),
            ("*", "0.0.0-0 9.9.9", ""),
            (">=2.7, <2.10", "2.7.0 2.9.9", "2.6.9 2.10.0"),
            (">= v2.7 < v2.10", "2.7.0 2.9.9", "2.6.9 2.10.0-alpha.0"),
            (">2.7,<=2.9", "2.8.0 2.9.9", "2.7.9 2.10.0"),
            (">2.7.1", "2.7.2-rc.0", "2.7.1"),
            ("~2.9", "2.9.0 2.9.7", "2.10.0"),
            ("~2.9.3", "2.9.3 2.9.7", "2.9.2 2.10.0"),
            ("^2", "2.0.0 2.11.1", "3.0.0"),
            ("^0.9.1", "0.9.4", "0.9.0 0.10.0"),
            ("^0.0.3", "0.0.3", "0.0.4"),
            ("^0", "0.9.0", "1.0.0"),
            ("1.2 || >=2.1 !=2.2.0", "1.2.5 2.1.0 2.2.1", "1.3.0 2.2.0"),
            ("=1.6.0", "1.6.0 1.6.0-rc.1", "1.6.1"),
            ("==1.6.0", "1.6.0", "1.6.0-rc.1"),
            (">=1.0.0-beta.30", "1.0.0-beta.30 1.0.0", "1.0.0-beta.4"),
            ("<1.0.0-rc.1", "1.0.0-rc.0", "1.0.0-rc.1"),
        ] {
            let parsed: VersionRange = range.parse().unwrap();
            for (versions, expected) in [(inside, true), (outside, false)] {
                for version in versions.split_whitespace() {
                    assert_eq!(parsed.contains(&version.parse().unwrap()), expected, "{version} in {range}");
                }
            }
        }
    }

    #[test]
    fn refuses_what_is_not_a_range() {
        for text in ["", "banana", ">=", "1 ||", "=>1.2", "1.x.3", "1.2 - 1.5", "1.2.3.4", "+1.2", "1.2\n1.3", "é"] {
            assert!(text.parse::<VersionRange>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_spec_is_exact_only_with_three_numbers() {
        assert_eq!("=2.9.3".parse(), Ok(VersionSpec::Exact(Version::new(2, 9, 3))));
        assert_eq!("Latest".parse(), Ok(VersionSpec::Latest));
        assert!(matches!("2.9".parse(), Ok(VersionSpec::Range(_))));
    }
}
