//! An index of an entry's rules. Core has over a hundred, and each question is about a few.

use super::kubernetes::Cluster;
use super::rule::{Assertion, Rule, Target, Verb};

/// The rules that are read together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Section {
    /// Relations to entries, types and capabilities, but for tests.
    Others,
    /// Relations to the management cluster's Kubernetes, but for tests.
    Management,
    /// The same for workload clusters.
    Workload,
    Tested,
    Withdrawn,
    Provides,
    Bundled,
    /// Maintenance and end of life.
    Support,
    CertManager,
    Rest,
}

const COUNT: usize = Section::Rest as usize + 1;

impl Section {
    pub(crate) fn kubernetes(cluster: Cluster) -> Self {
        match cluster {
            Cluster::Management => Self::Management,
            Cluster::Workload => Self::Workload,
        }
    }

    fn of(rule: &Rule) -> Self {
        match rule.assertion() {
            Assertion::Relates(relation) => match (relation.verb(), relation.target()) {
                (Verb::Tested, _) => Self::Tested,
                (_, Target::Kubernetes(cluster)) => Self::kubernetes(*cluster),
                _ => Self::Others,
            },
            Assertion::Withdrawn => Self::Withdrawn,
            Assertion::Provides(_) => Self::Provides,
            Assertion::Bundled(_) => Self::Bundled,
            Assertion::Maintenance(_) | Assertion::EndOfLife(_) => Self::Support,
            Assertion::CertManager(_) => Self::CertManager,
            _ => Self::Rest,
        }
    }
}

/// Where the rules of each section are.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Sections {
    /// By section, and within one in the order given.
    positions: Vec<usize>,
    starts: [usize; COUNT + 1],
}

impl Sections {
    pub(super) fn new(rules: &[Rule]) -> Self {
        let sections: Vec<Section> = rules.iter().map(Section::of).collect();
        let mut positions: Vec<usize> = (0..rules.len()).collect();
        positions.sort_by_key(|&position| sections[position]);
        let starts = std::array::from_fn(|nth| positions.partition_point(|&it| (sections[it] as usize) < nth));
        Self { positions, starts }
    }

    pub(super) fn positions(&self, section: Section) -> &[usize] {
        &self.positions[self.starts[section as usize]..self.starts[section as usize + 1]]
    }
}
