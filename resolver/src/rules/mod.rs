//! The rules, one module for each finding code. `docs/architecture.md` says how to add one.
//!
//! A code without a module here needs the solver or a plan. Its module is in `explain` or `upgrade`.

mod advisory;
mod api_not_served;
mod bad_metadata;
mod built_for_newer_core;
mod built_for_older_core;
mod capability;
mod cert_manager;
mod conflicts;
mod constrains;
mod contract;
mod contract_retiring;
mod coredns;
mod crd_ca_bundle;
mod crd_feature;
mod end_of_life;
mod exclusive;
mod fork;
mod kubernetes;
mod maintenance;
mod manifest_api;
mod missing_facts;
mod newer_patch;
mod no_core;
mod operator;
mod policy;
mod prerequisite;
mod privilege;
mod refused;
mod relation;
mod requires;
mod retired_image;
mod second_hand;
mod stale_catalog;
mod template_flag;
mod tested;
mod unknown_provider;
mod unknown_release;
mod unknown_rule;
mod unmaintained;
mod unpinned;
mod unread;
mod withdrawn;

use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use crate::judge::{Candidates, Check, Demand, Demands, Judge, Values};

pub(crate) use contract::admits;
pub(crate) use fork::soften_for_forks;
pub(crate) use newer_patch::newer_patches;
pub(crate) use prerequisite::replaced;
pub(crate) use unpinned::installed_today;

/// Defines [`Code`], its names and [`CHECKS`] from one list, so that no code can be missing from any of them.
macro_rules! codes {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $check:expr;)*) => {
        /// The kind of rule behind a [`Finding`](crate::Finding).
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[$doc])* $variant,)*
        }

        impl Code {
            /// Every code.
            pub const ALL: &'static [Self] = &[$(Self::$variant,)*];

            /// The stable name, such as `api-not-served`.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        pub(crate) const CHECKS: &[(Code, Check)] = &[$((Code::$variant, $check),)*];
    };
}

// A new code goes at the end, since a program may rely on the numbers of the released ones.
codes! {
    /// Core does not admit a provider's contract.
    Contract = "contract", contract::CHECK;
    /// Core does not serve an API that a provider registers or watches.
    ApiNotServed = "api-not-served", api_not_served::CHECK;
    /// Something required is missing or out of range.
    Requires = "requires", requires::CHECK;
    /// Something present is out of range.
    Constrains = "constrains", constrains::CHECK;
    /// Something present is ruled out.
    Conflicts = "conflicts", conflicts::CHECK;
    /// A provider was built against a much newer core.
    BuiltForNewerCore = "built-for-newer-core", built_for_newer_core::CHECK;
    /// A Kubernetes version is outside the supported range, or that range is unknown.
    Kubernetes = "kubernetes", kubernetes::CHECK;
    /// A tag has no usable `metadata.yaml` entry.
    BadMetadata = "bad-metadata", bad_metadata::CHECK;
    /// A version is not in the catalog.
    UnknownRelease = "unknown-release", unknown_release::CHECK;
    /// A release has been withdrawn.
    Withdrawn = "withdrawn", withdrawn::CHECK;
    /// No release can be chosen for what was asked.
    NoRelease = "no-release", Check::NONE;
    /// A release gets no more fixes.
    EndOfLife = "end-of-life", end_of_life::CHECK;
    /// A release is in maintenance mode, the last stage of its support.
    Maintenance = "maintenance", maintenance::CHECK;
    /// The maintainers test another pairing, or the request admits only tested ones.
    Tested = "tested", tested::CHECK;
    /// Something must be installed or set by hand.
    Prerequisite = "prerequisite", prerequisite::CHECK;
    /// A later core will not admit a provider's contract.
    ContractRetiring = "contract-retiring", contract_retiring::CHECK;
    /// A provider has had no release for a long time.
    Unmaintained = "unmaintained", unmaintained::CHECK;
    /// The catalog is old.
    StaleCatalog = "stale-catalog", stale_catalog::CHECK;
    /// The catalog lacks an installed provider.
    UnknownProvider = "unknown-provider", unknown_provider::CHECK;
    /// cert-manager does not serve an API that a provider uses, or does not support the management cluster.
    CertManager = "cert-manager", cert_manager::CHECK;
    /// An upgrade drops a version that a CRD's objects may be stored at.
    StoredVersion = "stored-version", Check::NONE;
    /// An upgrade cannot go further.
    UpgradeBlocked = "upgrade-blocked", Check::NONE;
    /// Nothing provides a capability, or the add-on that was given the job does not.
    Capability = "capability", capability::CHECK;
    /// A capability that allows one holder has several.
    Exclusive = "exclusive", exclusive::CHECK;
    /// An add-on needs what the workload cluster forbids, or its needs are unknown.
    Privilege = "privilege", privilege::CHECK;
    /// A [`Policy`](crate::Policy) refuses a release.
    Policy = "policy", policy::CHECK;
    /// Others would have done as well as the holder that was added.
    Choice = "choice", Check::NONE;
    /// A fact was not read at its source, or not for this series.
    SecondHand = "second-hand", second_hand::CHECK;
    /// A fact is missing, or was taken from another release.
    MissingFacts = "missing-facts", missing_facts::CHECK;
    /// The catalog says something of a release that this Capisce cannot read.
    UnknownRule = "unknown-rule", unknown_rule::CHECK;
    /// The search for an upgrade route gave up, so a way further may exist.
    SearchLimit = "search-limit", Check::NONE;
    /// A part of the input could not be read.
    Unread = "unread", unread::CHECK;
    /// A provider ships an image that its registry no longer serves.
    RetiredImage = "retired-image", retired_image::CHECK;
    /// A CRD has a placeholder `caBundle`, which the management cluster refuses when the CRD is applied again.
    CrdCaBundle = "crd-ca-bundle", crd_ca_bundle::CHECK;
    /// The default cluster template, or a manifest of the user's, has a flag or a feature gate that Kubernetes refuses.
    TemplateFlag = "template-flag", template_flag::CHECK;
    /// The management cluster is too old for a provider's CRDs.
    CrdFeature = "crd-feature", crd_feature::CHECK;
    /// The operator cannot install a provider, or starts it with a flag that it lacks.
    Operator = "operator", operator::CHECK;
    /// CoreDNS is newer than the control plane can migrate to.
    CoreDns = "coredns", coredns::CHECK;
    /// A provider was built against a much older core, and is not tested on this one.
    BuiltForOlderCore = "built-for-older-core", built_for_older_core::CHECK;
    /// Another set has better evidence.
    Evidence = "evidence", Check::NONE;
    /// A release, a pairing or an upgrade step has a known fault.
    Advisory = "advisory", advisory::CHECK;
    /// A series of a set that is checked has a later patch.
    NewerPatch = "newer-patch", Check::NONE;
    /// A provider is fetched from another repository than its own.
    Fork = "fork", fork::CHECK;
    /// A provider is declared without a version.
    Unpinned = "unpinned", unpinned::CHECK;
    /// A management cluster has no core provider.
    NoCore = "no-core", no_core::CHECK;
    /// The user's manifests use an API version that the providers do not serve.
    ManifestApi = "manifest-api", manifest_api::CHECK;
    /// A change takes a provider or Kubernetes to an earlier version.
    Downgrade = "downgrade", Check::NONE;
    /// A change takes a provider or Kubernetes further than one step may.
    UpgradeLimit = "upgrade-limit", Check::NONE;
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// A demand, and the code of the rule that it comes from.
#[derive(Clone)]
pub(crate) struct CodedDemand<'c> {
    pub(crate) code: Code,
    demand: Rc<dyn Demand + 'c>,
}

impl<'c> Deref for CodedDemand<'c> {
    type Target = dyn Demand + 'c;

    fn deref(&self) -> &Self::Target {
        &*self.demand
    }
}

/// Everything that `candidates` demand, each with those that do. Rules about a Kubernetes version that the request
/// does not give are left out.
pub(crate) fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>) -> Vec<(CodedDemand<'c>, Values)> {
    demands_among(judge, candidates, true)
}

/// The same, or without the defects.
pub(crate) fn demands_among<'c>(
    judge: &Judge<'c>,
    candidates: &Candidates<'c>,
    with_defects: bool,
) -> Vec<(CodedDemand<'c>, Values)> {
    let (mut all, mut own) = (Vec::new(), Demands::default());
    for &(code, ref check) in CHECKS.iter().filter(|(_, check)| with_defects || !check.are_defects) {
        (check.demands)(judge, candidates, &mut own);
        let wanted = own.0.drain(..).filter(|(demand, _)| with_defects || !demand.is_defect());
        all.extend(wanted.map(|(demand, by)| (CodedDemand { code, demand }, by)));
    }
    all
}

/// What `candidates` demand by one rule.
pub(crate) fn demands_of<'c>(code: Code, judge: &Judge<'c>, candidates: &Candidates<'c>) -> Vec<Rc<dyn Demand + 'c>> {
    let mut demands = Demands::default();
    (CHECKS[code as usize].1.demands)(judge, candidates, &mut demands);
    demands.0.into_iter().map(|(demand, _)| demand).collect()
}
