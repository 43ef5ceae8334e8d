use crate::{Api, Catalog, Contract, Entry, Id, Release, Version};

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
        Self::each(catalog, entry, [version]).swap_remove(0)
    }

    /// One candidate for each of `versions`, which must ascend, in one pass over the releases.
    pub(crate) fn each<'v>(
        catalog: &'c Catalog,
        entry: &'c Entry,
        versions: impl IntoIterator<Item = &'v Version>,
    ) -> Vec<Self> {
        // A tag of core is a tag of all that is released with it, even if a source told only of core.
        let core = catalog.get(&Id::core()).filter(|_| catalog.is_released_with_core(entry.id()));
        let mut unread = entry.releases().iter().peekable();
        let (mut last, mut registers, mut serves, mut built) = (None, None, None, None);
        let candidates = versions.into_iter().map(|version| {
            while let Some(release) = unread.next_if(|release| release.version() <= version) {
                last = Some(release);
                registers = release.registers().and(last).or(registers);
                serves = release.serves().and(last).or(serves);
                built = release.built_against().and(last).or(built);
            }
            let release = (last.filter(|release| release.version() == version))
                .or_else(|| core?.release(version))
                .or_else(|| entry.release(&version.series().any_patch()));
            let stand_in = release.or_else(|| nearest_patch(entry, version));
            let fact = |has: fn(&Release) -> bool, earlier| {
                stand_in.and_then(|own| if has(own) { Some(own) } else { earlier })
            };
            Self {
                version: version.clone(),
                release,
                stand_in,
                // A contract belongs to a series, so it is never taken from an earlier one.
                contract_from: match stand_in {
                    Some(own) if own.contract().is_none() => {
                        nearest_patch(entry, version).filter(|it| it.contract().is_some())
                    }
                    own => own,
                },
                registers_from: fact(|release| release.registers().is_some(), registers),
                serves_from: fact(|release| release.serves().is_some(), serves),
                built_from: fact(|release| release.built_against().is_some(), built),
            }
        });
        candidates.collect()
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
