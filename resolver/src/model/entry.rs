use super::date::Date;
use super::id::Id;
use super::kubernetes::Cluster;
use super::range::VersionRange;
use super::release::{Fact, Release};
use super::rule::{Assertion, Capability, Rule};
use super::version::{Series, Version};

/// A provider, or other software that matters to one, with its releases and rules.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    id: Id,
    repository: Option<String>,
    components_url: Option<String>,
    known_to_clusterctl: Option<VersionRange>,
    runs_on: Cluster,
    is_default: bool,
    as_of: Option<Date>,
    releases: Vec<Release>,
    rules: Vec<Rule>,
}

impl Entry {
    /// An entry with no releases yet.
    pub fn new(id: Id) -> Self {
        Self {
            id,
            repository: None,
            components_url: None,
            known_to_clusterctl: None,
            runs_on: Cluster::Management,
            is_default: false,
            as_of: None,
            releases: Vec::new(),
            rules: Vec::new(),
        }
    }

    /// Sets the git repository. A provider that shares core's takes core's version unless given one.
    #[must_use]
    pub fn with_repository(mut self, url: &str) -> Self {
        self.repository = Some(url.to_owned());
        self
    }

    /// Sets the URL for a `providers:` entry in `clusterctl.yaml`.
    #[must_use]
    pub fn with_components_url(mut self, url: &str) -> Self {
        self.components_url = Some(url.to_owned());
        self
    }

    /// Sets the versions of clusterctl that know the provider without a `providers:` entry.
    #[must_use]
    pub fn with_known_to_clusterctl(mut self, versions: VersionRange) -> Self {
        self.known_to_clusterctl = Some(versions);
        self
    }

    /// Sets the cluster that it runs on, which starts as the management cluster.
    #[must_use]
    pub fn with_runs_on(mut self, cluster: Cluster) -> Self {
        self.runs_on = cluster;
        self
    }

    /// Sets whether it is installed when nothing else of its kind is named or required.
    #[must_use]
    pub fn with_default(mut self, is_default: bool) -> Self {
        self.is_default = is_default;
        self
    }

    /// Sets the day on which the releases were read.
    #[must_use]
    pub fn with_as_of(mut self, date: Date) -> Self {
        self.as_of = Some(date);
        self
    }

    /// Adds releases, in any order. Of two with one version, the later stays.
    #[must_use]
    pub fn with_releases(mut self, releases: impl IntoIterator<Item = Release>) -> Self {
        self.releases.extend(releases);
        self.releases.sort_by(|a, b| a.version().cmp(b.version()));
        self.releases.dedup_by(|later, kept| {
            let same = later.version() == kept.version();
            if same {
                std::mem::swap(later, kept);
            }
            same
        });
        self
    }

    /// Adds rules.
    #[must_use]
    pub fn with_rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Self {
        self.rules.extend(rules);
        self
    }

    /// The id.
    pub fn id(&self) -> &Id {
        &self.id
    }

    /// The git repository.
    pub fn repository(&self) -> Option<&str> {
        self.repository.as_deref()
    }

    /// The URL for a `providers:` entry in `clusterctl.yaml`.
    pub fn components_url(&self) -> Option<&str> {
        self.components_url.as_deref()
    }

    /// The versions of clusterctl that know the provider without a `providers:` entry.
    pub fn known_to_clusterctl(&self) -> Option<&VersionRange> {
        self.known_to_clusterctl.as_ref()
    }

    /// The cluster that it runs on.
    pub fn runs_on(&self) -> Cluster {
        self.runs_on
    }

    /// Whether it is installed when nothing else of its kind is named or required.
    pub fn is_default(&self) -> bool {
        self.is_default
    }

    /// The day on which the releases were read.
    pub fn as_of(&self) -> Option<Date> {
        self.as_of
    }

    /// The releases, oldest version first.
    pub fn releases(&self) -> &[Release] {
        &self.releases
    }

    /// The release at this version.
    pub fn release(&self, version: &Version) -> Option<&Release> {
        let index = self.releases.binary_search_by(|release| release.version().cmp(version)).ok()?;
        Some(&self.releases[index])
    }

    /// The release that `latest` means: the newest stable one with usable metadata, or else the newest
    /// such pre-release.
    pub fn latest(&self) -> Option<&Release> {
        let mut usable = self.releases.iter().rev().filter(|release| self.is_usable(release));
        usable.clone().find(|release| !release.version().is_pre_release()).or_else(|| usable.next())
    }

    /// The rules, in the order given.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// The rules that cover this version.
    pub fn rules_for<'a>(&'a self, version: &Version) -> impl Iterator<Item = &'a Rule> {
        self.rules.iter().filter(move |rule| rule.versions().contains(version))
    }

    /// The link, or else the layer, that a fact about one of the releases was read from.
    pub fn source_of(&self, release: &Release, fact: Fact) -> String {
        let origin = release.origin(fact);
        match (origin.source(), &self.repository) {
            (Some(source), _) => source.to_owned(),
            (None, Some(repository)) if release.is_series_only() => repository.clone(),
            (None, Some(repository)) if repository.starts_with("https://") => {
                format!("{repository}/tree/{}", release.version())
            }
            (None, Some(repository)) => format!("{repository} at {}", release.version()),
            (None, None) => format!("{} {} in the {} catalog", self.id, release.version(), origin.layer()),
        }
    }

    /// The link, or else the id and layer, that one of the rules was read from.
    pub fn source_of_rule(&self, rule: &Rule) -> String {
        let origin = rule.origin();
        let fallback = || format!("rule {} in the {} catalog", self.rule_id(rule), origin.layer());
        origin.source().map_or_else(fallback, str::to_owned)
    }

    /// The stable id of one of the rules: `ENTRY/NAME`.
    pub fn rule_id(&self, rule: &Rule) -> String {
        format!("{}/{}", self.id, rule.name())
    }

    /// Whether clusterctl can install the release. Only providers need metadata for that.
    pub(crate) fn is_usable(&self, release: &Release) -> bool {
        release.contract().is_some() || self.id.provider_type().is_none()
    }

    pub(crate) fn releases_in(&self, series: Series) -> &[Release] {
        let start = self.releases.partition_point(|release| release.version().series() < series);
        let end = self.releases.partition_point(|release| release.version().series() <= series);
        &self.releases[start..end]
    }

    /// The rules by which some releases have `capability`.
    pub(crate) fn providing(&self, capability: &Capability) -> impl Iterator<Item = &Rule> {
        self.rules
            .iter()
            .filter(move |rule| matches!(rule.assertion(), Assertion::Provides(all) if all.contains(capability)))
    }
}
