//! What can be said of an entry's candidates before there is a request.
//!
//! Most requests have the same candidates for an entry, so the catalog keeps that listing once it is made. A
//! request that pins an odd release, or lets in pre-releases, gets one of its own.

use std::ops::Deref;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};

use super::Then;
use super::versions::Choosable;
use crate::judge::{Candidates, Made, standing_demands};
use crate::model::catalog::SharedEntry;
use crate::{Entry, Level, Version};

/// Some candidates, and what they demand whatever the request.
#[derive(Debug)]
pub(crate) struct Listing<'c> {
    candidates: Candidates<'c>,
    pub(super) on_core: Vec<Made<'c>>,
    pub(super) on_others: Vec<Made<'c>>,
    /// What `on_core` comes to for the usual listing of core.
    pub(super) limits: OnceLock<Vec<Limit>>,
}

/// A clause on core, apart from any problem.
#[derive(Debug)]
pub(super) struct Limit {
    /// A position in [`Listing::on_core`].
    pub(super) demand: usize,
    /// Core's position in it is that of the problem that it was made for.
    pub(super) then: Then,
    pub(super) level: Level,
}

impl<'c> Listing<'c> {
    /// `versions` must ascend.
    pub(super) fn new(entry: &'c Entry, core: Option<&'c Entry>, versions: &[&Version]) -> Self {
        let candidates = Candidates::new(entry, core, versions);
        let mut on_core = standing_demands(entry, core, &candidates, |_| true);
        let on_others = on_core.extract_if(.., |(demand, _)| !demand.is_on_core()).collect();
        Self { candidates, on_core, on_others, limits: OnceLock::new() }
    }
}

impl<'c> Deref for Listing<'c> {
    type Target = Candidates<'c>;

    fn deref(&self) -> &Self::Target {
        &self.candidates
    }
}

/// The listing of a package, and who keeps it.
#[derive(Debug, Clone)]
pub(crate) enum Listed<'c> {
    Usual(&'c Listing<'c>),
    ForRequest(Rc<Listing<'c>>),
}

impl<'c> Deref for Listed<'c> {
    type Target = Listing<'c>;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Usual(listing) => listing,
            Self::ForRequest(listing) => listing,
        }
    }
}

self_cell::self_cell! {
    /// A listing together with the entry and the core that it points into.
    struct Kept {
        owner: (SharedEntry, Option<SharedEntry>),
        #[covariant]
        dependent: Listing,
    }
}

/// The usual listings of one entry: at its own versions, and at core's. They hold until core is replaced.
#[derive(Clone, Default)]
pub(crate) struct UsualListings([OnceLock<Arc<Kept>>; 2]);

impl UsualListings {
    pub(crate) fn get(
        &self,
        follows_core: bool,
        entries: impl FnOnce() -> (SharedEntry, Option<SharedEntry>),
    ) -> &Listing<'_> {
        let kept = self.0[usize::from(follows_core)].get_or_init(|| {
            Arc::new(Kept::new(entries(), |(entry, core)| {
                let core = core.as_ref().map(|core| &***core);
                let leader = core.filter(|_| follows_core).unwrap_or(entry);
                Listing::new(entry, core, &Choosable::usual(leader).versions())
            }))
        });
        kept.borrow_dependent()
    }
}
