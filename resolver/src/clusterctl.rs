use crate::judge::{Judge, Member, Operator};
use crate::{Assertion, Entry, Id, Release, Rule, Tool, Version, VersionRange};

/// Which clusterctl installs a set, and what it must be told first.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clusterctl {
    version: Version,
    instead_of_core: Option<String>,
    cert_manager: Option<Version>,
    operator: Option<VersionRange>,
    operator_version: Option<Version>,
    unknown_to_operator: Vec<(Id, Option<String>)>,
    unknown: Vec<(Id, Option<String>)>,
}

impl Clusterctl {
    /// `None` for a set without core.
    pub(crate) fn for_set<'c>(judge: &Judge<'c>, set: &[Member<'c>]) -> Option<Self> {
        let core = set.iter().find(|member| member.entry.id().is_core())?;
        let own = &core.candidate.version;
        let fault = cannot_install(core.entry, own, set);
        let version = fault.and_then(|_| next_that_can(core, set)).unwrap_or(own);
        let providers = set.iter().filter(|member| !member.entry.id().is_addon());
        let unknown_to =
            |clusterctl: &Version| providers.clone().filter_map(|member| config_entry(member, clusterctl)).collect();
        let operator = core
            .entry
            .stating(own, |assertion| if let Assertion::Operator(range) = assertion { Some(range) } else { None })
            .next();
        // The operator has a clusterctl built in, which may be as old as the first core that it is for.
        let embedded = operator
            .and_then(|(rule, range)| range.span().0.and(rule.versions().span().0))
            .map_or_else(|| own.clone(), |series| series.patch(0));
        Some(Self {
            version: version.clone(),
            cert_manager: cert_manager(core.entry, version).cloned(),
            instead_of_core: fault
                .filter(|_| version != own)
                .map(|rule| format!("clusterctl {own} will not do{}", crate::prose::remarks(rule))),
            operator: operator.map(|(_, range)| range.clone()),
            operator_version: operator_version(judge, set, operator.map(|(_, range)| range)).cloned(),
            unknown_to_operator: unknown_to(&embedded),
            unknown: unknown_to(version),
        })
    }

    /// The version to use: core's, unless that one cannot install the set.
    pub fn version(&self) -> &Version {
        &self.version
    }

    /// Why the version is not core's, if it is not.
    pub fn instead_of_core(&self) -> Option<&str> {
        self.instead_of_core.as_deref()
    }

    /// The version of cert-manager that it installs, if that is known.
    pub fn cert_manager(&self) -> Option<&Version> {
        self.cert_manager.as_ref()
    }

    /// The versions of the Cluster API Operator that can upgrade the set, if that is known.
    pub fn operator(&self) -> Option<&VersionRange> {
        self.operator.as_ref()
    }

    /// The operator to use: the one that the request gives, or else the newest that can install and upgrade the set.
    pub fn operator_version(&self) -> Option<&Version> {
        self.operator_version.as_ref()
    }

    /// The providers that may need a `fetchConfig` in the operator's resources, each with its URL if one is known.
    pub fn unknown_to_operator(&self) -> impl Iterator<Item = (&Id, Option<&str>)> {
        self.unknown_to_operator.iter().map(|(id, url)| (id, url.as_deref()))
    }

    /// The providers that need a `providers:` entry in `clusterctl.yaml`, each with its URL if one is known.
    pub fn unknown_providers(&self) -> impl Iterator<Item = (&Id, Option<&str>)> {
        self.unknown.iter().map(|(id, url)| (id, url.as_deref()))
    }
}

fn operator_version<'c>(
    judge: &Judge<'c>,
    set: &[Member<'c>],
    upgrading: Option<&VersionRange>,
) -> Option<&'c Version> {
    if let Some(given) = judge.request.tool(Tool::Operator) {
        return Some(given);
    }
    let releases = judge.catalog.get(&Id::operator())?.releases();
    let newest_first = releases.iter().rev().filter(|release| judge.is_out(release)).map(Release::version);
    let stable = newest_first.filter(|version| !version.is_pre_release());
    judge.request.preferred_operator.iter().chain(stable).find(|version| {
        let can_upgrade = upgrading.is_none_or(|range| range.contains(version));
        can_upgrade && Operator::at(judge, version).is_some_and(|operator| operator.installs(set))
    })
}

/// The id and URL of a provider that this clusterctl must be told of.
fn config_entry(member: &Member, clusterctl: &Version) -> Option<(Id, Option<String>)> {
    let (entry, version) = (member.entry, &member.candidate.version);
    // A candidate's release may be core's, or stand for a series. Only one with a URL is worth the look-up.
    let own = member
        .candidate
        .release
        .and_then(Release::components_url)
        .and_then(|_| entry.release(version)?.components_url());
    let url = own.or(entry.components_url());
    let is_known = entry.known_to_clusterctl().map_or(entry.id().is_core(), |known| known.contains(clusterctl));
    (!is_known || url != entry.components_url()).then(|| (entry.id().clone(), url.map(str::to_owned)))
}

fn cert_manager<'c>(core: &'c Entry, clusterctl: &Version) -> Option<&'c Version> {
    let mut stated = core.stating(clusterctl, |assertion| match assertion {
        Assertion::CertManager(version) => Some(version),
        _ => None,
    });
    stated.next().map(|(_, version)| version)
}

/// The rule that says that clusterctl at `version` cannot install a type of provider in `set`.
fn cannot_install<'c>(core: &'c Entry, version: &Version, set: &[Member]) -> Option<&'c Rule> {
    core.rules().iter().find(|rule| {
        let Assertion::ClusterctlCannotInstall(types) = rule.assertion() else { return false };
        let mut types_in_set = set.iter().filter_map(|member| member.id().provider_type());
        rule.versions().contains(version) && types_in_set.any(|provider_type| types.contains(&provider_type))
    })
}

/// The newest patch of the nearest series that can. It must have core's contract to install that core.
fn next_that_can<'c>(core: &Member<'c>, set: &[Member]) -> Option<&'c Version> {
    let able = core.entry.releases().iter().filter(|release| {
        let version = release.version();
        let is_later_and_stable = version > core.version() && !version.is_pre_release();
        let has_cores_contract = release.contract() == core.candidate.contract();
        is_later_and_stable && has_cores_contract && cannot_install(core.entry, version, set).is_none()
    });
    able.map(Release::version).max_by_key(|&version| (std::cmp::Reverse(version.series()), version))
}
