use std::cmp::Ordering;

use crate::{Api, Catalog, Contract, Entry, Id, Release, Series, Version};

/// A version of an entry as the rules see it: its own facts, with the gaps filled from its neighbours.
///
/// Each fact is held as the release that it comes from, so that a message can cite it.
#[derive(Debug, Clone)]
pub(crate) struct Candidate<'c> {
    pub(crate) version: Version,
    /// The release, or what stands for its series where no patch is known. `None` if the catalog lacks it.
    pub(crate) release: Option<&'c Release>,
    /// The release itself, or else the nearest known patch. `None` for a series that the catalog lacks,
    /// which then borrows nothing: a new series is where contracts and APIs change.
    pub(crate) stand_in: Option<&'c Release>,
    pub(crate) contract_from: Option<&'c Release>,
    pub(crate) registers_from: Option<&'c Release>,
    pub(crate) serves_from: Option<&'c Release>,
    pub(crate) built_from: Option<&'c Release>,
}

impl<'c> Candidate<'c> {
    pub(crate) fn at(catalog: &'c Catalog, entry: &'c Entry, version: &Version) -> Self {
        Self::each(entry, catalog.get(&Id::core()), &[version]).swap_remove(0)
    }

    /// One candidate for each of `versions`, which must ascend, in one pass over the releases.
    pub(crate) fn each(entry: &'c Entry, core: Option<&'c Entry>, versions: &[&Version]) -> Vec<Self> {
        let mut unread = entry.releases();
        let (mut registers, mut serves, mut built) = (None, None, None);
        let mut candidates = Vec::with_capacity(versions.len());
        for &version in versions {
            let mut own = None;
            while let (None, [release, rest @ ..]) = (own, unread) {
                match release.version().cmp(version) {
                    Ordering::Greater => break,
                    order => (own, unread) = (order.is_eq().then_some(release), rest),
                }
                registers = release.registers().and(Some(release)).or(registers);
                serves = release.serves().and(Some(release)).or(serves);
                built = release.built_against().and(Some(release)).or(built);
            }
            let mut candidate = Self {
                version: version.clone(),
                release: own,
                stand_in: own,
                contract_from: own,
                registers_from: registers,
                serves_from: serves,
                built_from: built,
            };
            if own.is_none_or(|own| own.contract().is_none()) {
                candidate.borrow_facts(entry, core);
            }
            candidates.push(candidate);
        }
        candidates
    }

    /// For a version that the entry lacks, or has no contract for. It starts with the facts of earlier releases.
    fn borrow_facts(&mut self, entry: &'c Entry, core: Option<&'c Entry>) {
        let version = &self.version;
        // A tag of core is a tag of all that is released with it, even if a source told only of core.
        let release = self.release.or_else(|| core.filter(|_| entry.is_released_with(core))?.release(version));
        self.release = release.or_else(|| entry.release(&version.series().any_patch()));
        let stand_in = self.release.or_else(|| nearest_patch(entry, version));
        self.stand_in = stand_in;
        // A contract belongs to a series, so it is never taken from an earlier one.
        self.contract_from = match stand_in {
            Some(own) if own.contract().is_none() => {
                nearest_patch(entry, version).filter(|patch| patch.contract().is_some())
            }
            own => own,
        };
        let fact =
            |has: fn(&Release) -> bool, earlier| stand_in.and_then(|own| if has(own) { Some(own) } else { earlier });
        self.registers_from = fact(|release| release.registers().is_some(), self.registers_from);
        self.serves_from = fact(|release| release.serves().is_some(), self.serves_from);
        self.built_from = fact(|release| release.built_against().is_some(), self.built_from);
    }

    pub(crate) fn built_for(&self) -> Option<Series> {
        Some(self.built_from?.built_against()?.series())
    }

    /// Whether the two differ in nothing but their patch, as far as any derived rule can tell.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let same = |a: Option<&Release>, b: Option<&Release>| match (a, b) {
            (Some(a), Some(b)) => a.has_facts_of(b),
            (a, b) => a.is_none() && b.is_none(),
        };
        let is_own =
            |candidate: &Self| candidate.release.zip(candidate.contract_from).is_some_and(|(a, b)| std::ptr::eq(a, b));
        self.version.series() == other.version.series()
            && same(self.release, other.release)
            && ((is_own(self) && is_own(other))
                || (same(self.stand_in, other.stand_in) && same(self.contract_from, other.contract_from)))
            && same(self.registers_from, other.registers_from)
            && same(self.serves_from, other.serves_from)
            && self.built_for() == other.built_for()
    }

    pub(crate) fn contract(&self) -> Option<&'c Contract> {
        self.contract_from?.contract()
    }

    pub(crate) fn registers(&self) -> Option<&'c [Api]> {
        self.registers_from?.registers()
    }

    pub(crate) fn serves(&self) -> Option<&'c [Api]> {
        self.serves_from?.serves()
    }

    /// The version of `from`, if a fact read there is another release's.
    pub(crate) fn borrowed(&self, from: Option<&'c Release>) -> Option<&'c Version> {
        from.map(Release::version).filter(|&version| *version != self.version)
    }
}

/// The release of the same series that says most about `version`: one with a contract, then a stable one,
/// then the closest, then the earlier.
fn nearest_patch<'c>(entry: &'c Entry, version: &Version) -> Option<&'c Release> {
    // Reversed, so that of several pre-releases of one patch the last wins.
    entry.releases_in(version.series()).iter().rev().min_by_key(|release| {
        let other = release.version();
        (
            release.contract().is_none(),
            other.is_pre_release(),
            other.patch_number().abs_diff(version.patch_number()),
            other > version,
        )
    })
}
