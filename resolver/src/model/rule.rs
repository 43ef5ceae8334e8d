use std::fmt;
use std::str::FromStr;

use smol_str::SmolStr;

use super::api::Contract;
use super::capability::{Capability, Privilege};
use super::date::Date;
use super::id::{Id, ProviderType};
use super::install::{Bundling, Chart, ChartValues};
use super::kubernetes::Cluster;
use super::parse::ParseError;
use super::range::VersionRange;
use super::release::Origin;
use super::version::Version;

/// How much it matters when a rule is broken.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Good to know. Changes neither the outcome nor the choice of providers.
    Note,
    /// Outside what the maintainers support, or impossible to judge. Avoided where possible.
    Warning,
    /// Will not work. Never part of a solution.
    Error,
}

impl Level {
    /// `note`, `warning` or `error`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

impl FromStr for Level {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        [Self::Note, Self::Warning, Self::Error]
            .into_iter()
            .find(|level| level.as_str().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ParseError::new(text, "a level", "expected `error`, `warning` or `note`"))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// What a rule relates a release to.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Target {
    /// One entry, written as its id.
    Entry(Id),
    /// Any provider of a type, written as the type: `ipam`.
    Type(ProviderType),
    /// Any release with a capability, written `capability:cni`.
    Capability(Capability),
    /// Kubernetes, written `kubernetes-management` or `kubernetes-workload`.
    Kubernetes(Cluster),
}

impl FromStr for Target {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        if let Some(name) = text.trim().strip_prefix("capability:") {
            return name.parse().map(Self::Capability);
        }
        let id: Id = text.parse()?;
        let cluster =
            [Cluster::Management, Cluster::Workload].into_iter().find(|cluster| cluster.label() == id.as_str());
        let provider_type = ProviderType::ALL.iter().find(|kind| kind.as_str() == id.as_str());
        Ok(match (cluster, provider_type) {
            (Some(cluster), _) => Self::Kubernetes(cluster),
            (_, Some(ProviderType::Core)) => Self::Entry(Id::core()),
            (_, Some(&provider_type)) => Self::Type(provider_type),
            _ => Self::Entry(id),
        })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Entry(id) => id.fmt(f),
            Self::Type(provider_type) => provider_type.fmt(f),
            Self::Capability(capability) => write!(f, "capability:{capability}"),
            Self::Kubernetes(cluster) => f.write_str(cluster.label()),
        }
    }
}

/// How a rule relates a release to its target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verb {
    /// The target is present and in range.
    Requires,
    /// The target is in range if it is present.
    Constrains,
    /// The target is not in range if it is present.
    Conflicts,
    /// The maintainers' own table of Kubernetes versions. Core is expected to have one for each cluster.
    Supports,
    /// The maintainers test this pairing, and rule out no other.
    Tested,
}

/// A verb, its target and the target's versions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Relation {
    verb: Verb,
    target: Target,
    range: Option<VersionRange>,
}

impl Relation {
    /// A relation to the versions of `target` in `range`.
    pub fn new(verb: Verb, target: Target, range: VersionRange) -> Self {
        Self { verb, target, range: Some(range) }
    }

    /// A relation to the version of `twin` that equals the release's own. Only `Requires`, `Constrains` and
    /// `Tested` have a meaning here; another verb is read as `Constrains`.
    pub fn same_version(verb: Verb, twin: Id) -> Self {
        let verb = if matches!(verb, Verb::Requires | Verb::Tested) { verb } else { Verb::Constrains };
        Self { verb, target: Target::Entry(twin), range: None }
    }

    /// How the release relates to the target.
    pub fn verb(&self) -> Verb {
        self.verb
    }

    /// What the release relates to.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The target's versions; `None` for "the same version".
    pub fn range(&self) -> Option<&VersionRange> {
        self.range.as_ref()
    }

    /// Whether a target at version `other` is as the relation wants it for a release at version `own`.
    pub(crate) fn accepts(&self, own: &Version, other: &Version) -> bool {
        let in_range = self.range.as_ref().map_or_else(|| own == other, |range| range.contains(other));
        in_range != (self.verb == Verb::Conflicts)
    }
}

/// The moment at which a support status begins.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Milestone {
    /// A day.
    Date(Date),
    /// The day on which this version of the same entry is released.
    Release(Version),
}

impl FromStr for Milestone {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        (text.parse().map(Self::Date).or_else(|_| text.parse().map(Self::Release)))
            .map_err(|_| ParseError::new(text, "a day or a release", "expected `2026-08-22` or `v1.15.0`"))
    }
}

impl fmt::Display for Milestone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Date(date) => date.fmt(f),
            Self::Release(version) => version.fmt(f),
        }
    }
}

/// What a rule says about the releases that it covers.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Assertion {
    /// They relate to another entry, a type, a capability or Kubernetes.
    Relates(Relation),
    /// They are never chosen unless pinned exactly, and then draw a finding.
    Withdrawn,
    /// They have these capabilities. With a [condition](Rule::with_condition), only where a request
    /// [gives them that job](crate::Request::with_holder).
    Provides(Vec<Capability>),
    /// Nothing else in a set may hold this capability while they do. Stated by core, this is so for every holder.
    Exclusive(Capability),
    /// They need these privileges on the cluster that they run on, and no others.
    Needs(Vec<Privilege>),
    /// They run on this cluster.
    RunsOn(Cluster),
    /// The add-on comes with a provider, and has no version to choose.
    Bundled(Box<Bundling>),
    /// This Helm chart installs them.
    Chart(Box<Chart>),
    /// Their chart takes these values.
    ChartValues(Box<ChartValues>),
    /// This must be installed by hand first.
    Prerequisite(String),
    /// One upgrade may advance by this many series at most.
    UpgradeLimit(u32),
    /// They are in maintenance mode from this moment.
    Maintenance(Milestone),
    /// They get no fixes from this moment.
    EndOfLife(Milestone),
    /// Core admits providers with these contracts besides its own.
    Admits(Vec<Contract>),
    /// Core is planned to stop admitting this contract.
    Retires(Contract),
    /// The clusterctl of this version upgrades a core with one of these contracts.
    UpgradesFrom(Vec<Contract>),
    /// The clusterctl of this version installs this version of cert-manager.
    CertManager(Version),
    /// These versions of the Cluster API Operator can upgrade a cluster with this core.
    Operator(VersionRange),
    /// The clusterctl of this version cannot be relied on to install providers of these types.
    ClusterctlCannotInstall(Vec<ProviderType>),
    /// Something that this release of Capisce cannot read, and so cannot check.
    Unreadable(Box<Unreadable>),
}

/// A rule, or a whole layer of the catalog, that a later release of Capisce may have written.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unreadable {
    /// Why it cannot be read.
    pub cause: String,
    /// The keys that are not understood, as a JSON object, so that an export can pass them on.
    pub stored: String,
}

impl Unreadable {
    /// A value with these fields.
    pub fn new(cause: &str, stored: &str) -> Self {
        Self { cause: cause.to_owned(), stored: stored.to_owned() }
    }
}

/// Something that people have stated about some releases of an entry.
///
/// ```
/// use capisce_resolver::{Assertion, Level, Relation, Rule, Verb};
///
/// let needs_ipam = Relation::new(Verb::Requires, "ipam-in-cluster".parse()?, ">=1.1".parse()?);
/// let rule = Rule::new("needs-ipam", Assertion::Relates(needs_ipam))
///     .with_versions(">=0.9".parse()?)
///     .with_level(Level::Warning);
/// assert!(rule.versions().contains(&"v0.9.1".parse()?));
/// # Ok::<(), capisce_resolver::ParseError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rule {
    name: SmolStr,
    assertion: Assertion,
    versions: VersionRange,
    level: Level,
    reason: Option<Box<str>>,
    condition: Option<Box<str>>,
    evidence: Option<Box<str>>,
    basis: Option<SmolStr>,
    origin: Origin,
}

impl Rule {
    /// A rule about every release of its entry. `name` identifies it within the entry, for good; a file takes up to
    /// 128 letters, digits and `-._`.
    ///
    /// The level starts as error for `requires`, `constrains`, `conflicts`, withdrawals, exclusive capabilities
    /// and upgrade limits, as warning for `supports`, and as note for the rest.
    pub fn new(name: &str, assertion: Assertion) -> Self {
        let level = assertion.usual_level();
        Self {
            name: name.into(),
            assertion,
            versions: VersionRange::any(),
            level,
            reason: None,
            condition: None,
            evidence: None,
            basis: None,
            origin: Origin::default(),
        }
    }

    /// Limits the rule to some releases.
    #[must_use]
    pub fn with_versions(mut self, versions: VersionRange) -> Self {
        self.versions = versions;
        self
    }

    /// Sets how much a breach matters. A rule that starts as a note is information, and stays a note.
    #[must_use]
    pub fn with_level(mut self, level: Level) -> Self {
        if self.assertion.usual_level() > Level::Note {
            self.level = level;
        }
        self
    }

    /// Says what goes wrong, in a clause that messages quote after a colon.
    #[must_use]
    pub fn with_reason(mut self, reason: &str) -> Self {
        self.reason = Some(reason.into());
        self
    }

    /// Names a circumstance that the rule depends on and that a request does not show.
    #[must_use]
    pub fn with_condition(mut self, condition: &str) -> Self {
        self.condition = Some(condition.into());
        self
    }

    /// Records how the source was read.
    #[must_use]
    pub fn with_evidence(mut self, evidence: &str) -> Self {
        self.evidence = Some(evidence.into());
        self
    }

    /// Records what kind of source it is, such as `incident` or `second-hand`.
    #[must_use]
    pub fn with_basis(mut self, basis: &str) -> Self {
        self.basis = Some(basis.into());
        self
    }

    /// Sets where the rule comes from.
    #[must_use]
    pub fn with_origin(mut self, origin: Origin) -> Self {
        self.origin = origin;
        self
    }

    /// The name within the entry. The rule's id is `ENTRY/NAME`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the rule says.
    pub fn assertion(&self) -> &Assertion {
        &self.assertion
    }

    /// The releases that it covers.
    pub fn versions(&self) -> &VersionRange {
        &self.versions
    }

    /// How much a breach matters.
    pub fn level(&self) -> Level {
        self.level
    }

    /// What goes wrong.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// The circumstance that the rule depends on.
    pub fn condition(&self) -> Option<&str> {
        self.condition.as_deref()
    }

    /// How the source was read.
    pub fn evidence(&self) -> Option<&str> {
        self.evidence.as_deref()
    }

    /// What kind of source it is.
    pub fn basis(&self) -> Option<&str> {
        self.basis.as_deref()
    }

    /// Where the rule comes from.
    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Whether this is the rule `name`, or its copy for some releases, which is named `name@VERSION`.
    pub(crate) fn answers_to(&self, name: &str) -> bool {
        self.name.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('@'))
    }

    /// The range, if the rule relates to this cluster's Kubernetes by this verb.
    pub(crate) fn kubernetes(&self, verb: Verb, cluster: Cluster) -> Option<&VersionRange> {
        self.relation().filter(|it| it.verb == verb && it.target == Target::Kubernetes(cluster))?.range()
    }

    pub(crate) fn relation(&self) -> Option<&Relation> {
        self.assertion.relation()
    }
}

impl Assertion {
    /// A note is information, and so cannot be broken.
    fn usual_level(&self) -> Level {
        match self {
            Self::Relates(relation) => match relation.verb {
                Verb::Requires | Verb::Constrains | Verb::Conflicts => Level::Error,
                Verb::Supports => Level::Warning,
                Verb::Tested => Level::Note,
            },
            Self::UpgradeLimit(_) | Self::Withdrawn | Self::Exclusive(_) => Level::Error,
            Self::Provides(_)
            | Self::Needs(_)
            | Self::RunsOn(_)
            | Self::Prerequisite(_)
            | Self::Bundled(_)
            | Self::Chart(_)
            | Self::ChartValues(_)
            | Self::Maintenance(_)
            | Self::EndOfLife(_)
            | Self::Admits(_)
            | Self::Retires(_)
            | Self::UpgradesFrom(_)
            | Self::CertManager(_)
            | Self::Operator(_)
            | Self::ClusterctlCannotInstall(_) => Level::Note,
            Self::Unreadable(_) => Level::Warning,
        }
    }

    pub(crate) fn relation(&self) -> Option<&Relation> {
        if let Self::Relates(relation) = self { Some(relation) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn information_stays_a_note() {
        let level = |assertion| Rule::new("a", assertion).with_level(Level::Warning).level();
        assert_eq!(level(Assertion::Prerequisite("a secret".to_owned())), Level::Note);
        assert_eq!(level(Assertion::Withdrawn), Level::Warning);
    }
}
