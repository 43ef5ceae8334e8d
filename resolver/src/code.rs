//! The finding codes. Each has a file in `rules` with its name, its description and its check.

/// The kind of rule behind a [`Finding`](crate::Finding). [`Code::description`] explains each one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Code {
    /// `contract`
    Contract,
    /// `api-not-served`
    ApiNotServed,
    /// `requires`
    Requires,
    /// `constrains`
    Constrains,
    /// `conflicts`
    Conflicts,
    /// `built-for-newer-core`
    BuiltForNewerCore,
    /// `kubernetes`
    Kubernetes,
    /// `bad-metadata`
    BadMetadata,
    /// `unknown-release`
    UnknownRelease,
    /// `withdrawn`
    Withdrawn,
    /// `no-release`
    NoRelease,
    /// `end-of-life`
    EndOfLife,
    /// `maintenance`
    Maintenance,
    /// `tested`
    Tested,
    /// `prerequisite`
    Prerequisite,
    /// `contract-retiring`
    ContractRetiring,
    /// `unmaintained`
    Unmaintained,
    /// `stale-catalog`
    StaleCatalog,
    /// `unknown-provider`
    UnknownProvider,
    /// `cert-manager`
    CertManager,
    /// `stored-version`
    StoredVersion,
    /// `upgrade-blocked`
    UpgradeBlocked,
    /// `capability`
    Capability,
    /// `exclusive`
    Exclusive,
    /// `privilege`
    Privilege,
    /// `policy`
    Policy,
    /// `choice`
    Choice,
    /// `second-hand`
    SecondHand,
    /// `missing-facts`
    MissingFacts,
    /// `unknown-rule`
    UnknownRule,
    /// `search-limit`
    SearchLimit,
    /// `unread`
    Unread,
    /// `retired-image`
    RetiredImage,
    /// `crd-ca-bundle`
    CrdCaBundle,
    /// `template-flag`
    TemplateFlag,
    /// `crd-feature`
    CrdFeature,
    /// `operator`
    Operator,
    /// `coredns`
    CoreDns,
    /// `built-for-older-core`
    BuiltForOlderCore,
    /// `evidence`
    Evidence,
    /// `advisory`
    Advisory,
    /// `newer-patch`
    NewerPatch,
    /// `fork`
    Fork,
    /// `unpinned`
    Unpinned,
    /// `no-core`
    NoCore,
    /// `manifest-api`
    ManifestApi,
    /// `downgrade`
    Downgrade,
    /// `upgrade-limit`
    UpgradeLimit,
}
