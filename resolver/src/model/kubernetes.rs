use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use pubgrub::Ranges;
use smol_str::SmolStr;

use super::parse::{ParseError, number, without_v};
use super::version::{Series, Version};

/// Which cluster a Kubernetes version belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cluster {
    /// The cluster that runs the providers.
    Management,
    /// A cluster that the providers create.
    Workload,
}

impl Cluster {
    /// `kubernetes-management` or `kubernetes-workload`: the name in rules and findings.
    pub fn label(self) -> &'static str {
        match self {
            Self::Management => "kubernetes-management",
            Self::Workload => "kubernetes-workload",
        }
    }
}

/// A Kubernetes version: a patch (`v1.30.4`, also with a vendor's suffix) or a whole minor (`1.30`).
#[derive(Debug, Clone)]
pub struct KubernetesVersion {
    series: Series,
    patch: Option<u32>,
    written: SmolStr,
}

/// How much of a Kubernetes version a range holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coverage {
    Whole,
    SomePatches,
    Nothing,
}

impl KubernetesVersion {
    pub(crate) fn new(series: Series, patch: Option<u32>) -> Self {
        let mut version = Self { series, patch, written: SmolStr::default() };
        version.written = version.to_string().into();
        version
    }

    /// The major and minor number.
    pub fn series(&self) -> Series {
        self.series
    }

    /// The patch number; `None` stands for the whole minor.
    pub fn patch(&self) -> Option<u32> {
        self.patch
    }

    /// The text that this was parsed from, with its prefix and suffix.
    pub fn as_written(&self) -> &str {
        &self.written
    }

    /// The versions that this stands for.
    pub(crate) fn set(&self) -> Ranges<Version> {
        match self.patch {
            Some(patch) => Ranges::singleton(self.series.patch(patch)),
            None => Ranges::between(self.series.patch(0), self.series.next().patch(0).floor()),
        }
    }

    pub(crate) fn coverage(&self, range: &Ranges<Version>) -> Coverage {
        let own = self.set();
        if own.subset_of(range) {
            Coverage::Whole
        } else if own.is_disjoint(range) {
            Coverage::Nothing
        } else {
            Coverage::SomePatches
        }
    }

    fn parse(text: &str) -> Option<Self> {
        // A suffix names a vendor's build (`-eks-1`, `+rke2r1`), never a version before the patch.
        let (numbers, suffix) = without_v(text).split_once(['+', '-']).unwrap_or((without_v(text), ""));
        if !suffix.chars().all(|c| c.is_ascii_alphanumeric() || ".-+_".contains(c)) {
            return None;
        }
        let mut parts = numbers.split('.');
        let series = Series::new(number(parts.next()?)?, number(parts.next()?).filter(|&minor| minor < u32::MAX)?);
        let patch = match parts.next() {
            None | Some("x" | "X" | "*") => None,
            Some(patch) => Some(number(patch)?),
        };
        parts.next().is_none().then(|| Self { series, patch, written: text.into() })
    }
}

impl PartialEq for KubernetesVersion {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for KubernetesVersion {}

impl PartialOrd for KubernetesVersion {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for KubernetesVersion {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.series, self.patch).cmp(&(other.series, other.patch))
    }
}

impl FromStr for KubernetesVersion {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse(text.trim()).ok_or_else(|| {
            ParseError::new(
                text,
                "a Kubernetes version",
                "expected a form such as `1.30`, `v1.30.4` or `v1.30.4+rke2r1`",
            )
        })
    }
}

impl fmt::Display for KubernetesVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.series.major(), self.series.minor())?;
        self.patch.map_or(Ok(()), |patch| write!(f, ".{patch}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::VersionRange;

    #[test]
    fn a_vendor_suffix_is_not_a_pre_release() {
        let range: VersionRange = ">=1.30.4".parse().unwrap();
        for text in ["1.30.4", "v1.30.4+rke2r1", "v1.30.4-eks-1", "v1.30.4-gke.1200"] {
            let version: KubernetesVersion = text.parse().unwrap();
            assert_eq!(version.coverage(range.set()), Coverage::Whole, "{text}");
        }
    }

    #[test]
    fn a_minor_stands_for_all_its_patches() {
        let minor: KubernetesVersion = "1.33".parse().unwrap();
        for (range, expected) in [
            (">=1.33.0, <1.34.0", Coverage::Whole),
            (">=1.33.12", Coverage::SomePatches),
            (">=1.34.0", Coverage::Nothing),
            ("<1.33.0", Coverage::Nothing),
            ("*", Coverage::Whole),
            (">=1.31, <=1.35", Coverage::Whole),
            (">=1.31, <=1.33.2", Coverage::SomePatches),
            ("1.30 || 1.35", Coverage::Nothing),
            ("1.30 || >=1.32", Coverage::Whole),
        ] {
            assert_eq!(minor.coverage(range.parse::<VersionRange>().unwrap().set()), expected, "{range}");
        }
    }

    #[test]
    fn refuses_other_text() {
        for text in ["", "1", "latest", "1.30.4.1", ">=1.30", "1.30-$(id)"] {
            assert!(text.parse::<KubernetesVersion>().is_err(), "{text}");
        }
    }
}
