//! What an organisation allows, beyond what works.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use crate::{Catalog, Date, Entry, Id, Release, VersionRange};

/// Allows a release, or refuses it with a reason that explanations quote.
///
/// A refused release is never chosen, even when pinned. The answer must depend on the arguments alone, as
/// one release may be asked about several times.
///
/// ```
/// use capisce_resolver::{Catalog, Entry, Id, Policy, PolicyContext, Release, Request, Version, resolve};
///
/// #[derive(Debug)]
/// struct WaitForAPatch;
///
/// impl Policy for WaitForAPatch {
///     fn refusal(&self, release: &Release, _: &PolicyContext) -> Option<String> {
///         (release.version().patch() == Some(0)).then(|| "we wait for the first patch".to_owned())
///     }
/// }
///
/// let release = |minor, patch| Release::new(Version::new(1, minor, patch)).with_contract("v1beta1".parse().unwrap());
/// let catalog = Catalog::new().with_entry(Entry::new(Id::core()).with_releases([release(1, 4), release(2, 0)]));
/// let solution = resolve(&catalog, &Request::new().with_policy(WaitForAPatch))?;
/// let core = &solution.providers()[0];
/// assert_eq!(core.version(), &Version::new(1, 1, 4));
/// assert!(core.held_back().unwrap().reason()[0].text().contains("we wait for the first patch"));
/// # Ok::<(), capisce_resolver::Error>(())
/// ```
pub trait Policy: Any + fmt::Debug + Send + Sync {
    /// Why `release` may not be chosen, as a clause to follow a colon; `None` allows it. Of a pinned release
    /// that the catalog lacks, only the version is known.
    fn refusal(&self, release: &Release, context: &PolicyContext) -> Option<String>;
}

/// What a [`Policy`] is told besides the release.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct PolicyContext<'a> {
    /// The provider or add-on that the release is of.
    pub entry: &'a Entry,
    /// The whole catalog.
    pub catalog: &'a Catalog,
    /// The day of the request, or else that of the catalog.
    pub as_of: Option<Date>,
    /// Whether an upgrade would only pass through the release, on its way to a newer one.
    pub is_passing: bool,
}

/// Requests can be compared and policies cannot, so a policy equals only itself.
#[derive(Debug, Clone)]
pub(crate) struct SharedPolicy(pub(crate) Arc<dyn Policy>);

impl PartialEq for SharedPolicy {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for SharedPolicy {}

/// Refuses some releases of a provider or add-on.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deny {
    /// An id, or a name that stands for every provider that has it.
    pub id: Id,
    /// The releases.
    pub versions: VersionRange,
    /// Why, for explanations to quote.
    pub reason: Option<String>,
}

impl Deny {
    /// Refuses these versions.
    pub fn new(id: Id, versions: VersionRange) -> Self {
        Self { id, versions, reason: None }
    }

    /// Says why.
    #[must_use]
    pub fn with_reason(self, reason: &str) -> Self {
        Self { reason: Some(reason.to_owned()), ..self }
    }

    pub(crate) fn names(&self, id: &Id) -> bool {
        self.id == *id || self.id.as_str() == id.name()
    }
}

impl Policy for Deny {
    fn refusal(&self, release: &Release, context: &PolicyContext) -> Option<String> {
        let reason = || self.reason.as_ref().map(|reason| format!(" ({reason})")).unwrap_or_default();
        // Nobody knows the version of a bundled add-on, so only a denial of all versions is sure to hold it.
        let is_in_range = if context.entry.bundling().is_some() {
            self.versions.is_any()
        } else {
            self.versions.contains(release.version())
        };
        (self.names(context.entry.id()) && is_in_range).then(|| format!("on the deny list{}", reason()))
    }
}

/// Refuses a release until it is some days old. One without a date is allowed, with a note.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct MinimumAge {
    /// The age at which a release is allowed.
    pub days: u32,
}

impl MinimumAge {
    /// Allows what is at least this many days old.
    pub fn new(days: u32) -> Self {
        Self { days }
    }
}

impl Policy for MinimumAge {
    fn refusal(&self, release: &Release, context: &PolicyContext) -> Option<String> {
        let (days, today) = (self.days, context.as_of?);
        (today.days_since(release.date()?) < days.into())
            .then(|| format!("not yet {days} day{} old on {today}", if days == 1 { "" } else { "s" }))
    }
}

/// Refuses what was released after the day of the request. One without a date is allowed, with a note.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct AlreadyReleased;

impl Policy for AlreadyReleased {
    fn refusal(&self, release: &Release, context: &PolicyContext) -> Option<String> {
        let today = context.as_of?;
        (release.date()? > today).then(|| format!("released after {today}"))
    }
}

/// Refuses a release of core that is at its end of life on the day of the request. An upgrade may pass
/// through one, as an old cluster has no other way out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoEndOfLifeCore;

impl Policy for NoEndOfLifeCore {
    fn refusal(&self, release: &Release, context: &PolicyContext) -> Option<String> {
        let core = Some(context.entry).filter(|entry| entry.id().is_core() && !context.is_passing)?;
        core.end_of_life(release.version(), context.as_of).map(|_| "core must not be at its end of life".to_owned())
    }
}
