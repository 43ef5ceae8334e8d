//! One stated rule, as every format has it.

use std::collections::BTreeSet;

use capisce_resolver::{
    Assertion, Capability, Contract, Date, Level, Milestone, Origin, Privilege, ProviderType, Relation,
    RetiredRegistry, Rule, Target, Unreadable, Verb, Version, VersionRange,
};
use serde::{Deserialize, Serialize};

use super::advisory::AdvisoryRecord;
use super::derived::FactsRecord;
use super::field::{Parsed, digest, unwrap, without_nulls, wrap};
use super::growth::{UnknownKeys, growing};
use super::install::{BundlingRecord, ChartRecord, ChartValuesRecord, RunsOn};

/// On failure, the index of the record at fault and the cause.
pub fn into_rules(
    records: impl IntoIterator<Item = RuleRecord>,
    origin: &Origin,
) -> Result<Vec<Rule>, (usize, String)> {
    let mut names = BTreeSet::new();
    let rules = records.into_iter().enumerate().map(|(index, record)| {
        let rule = record.into_rule(origin).map_err(|cause| (index, cause))?;
        if names.insert(rule.name().to_owned()) {
            Ok(rule)
        } else {
            Err((index, format!("an earlier rule is the same, or has the id `{}` too", rule.name())))
        }
    });
    rules.collect()
}

/// One rule: exactly one key that states something, and the keys that qualify it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", remote = "Self")]
pub struct RuleRecord {
    pub id: Option<String>,
    pub versions: Option<Parsed<VersionRange>>,

    requires: Option<Parsed<Target>>,
    constrains: Option<Parsed<Target>>,
    conflicts: Option<Parsed<Target>>,
    supports: Option<Parsed<Target>>,
    tested: Option<Parsed<Target>>,
    withdrawn: Option<bool>,
    provides: Option<Vec<Parsed<Capability>>>,
    exclusive: Option<Parsed<Capability>>,
    needs: Option<Vec<Parsed<Privilege>>>,
    runs_on: Option<RunsOn>,
    bundled: Option<Box<BundlingRecord>>,
    chart: Option<Box<ChartRecord>>,
    chart_values: Option<Box<ChartValuesRecord>>,
    prerequisite: Option<String>,
    upgrade_limit: Option<u32>,
    maintenance: Option<Parsed<Milestone>>,
    end_of_life: Option<Parsed<Milestone>>,
    admits: Option<Vec<Parsed<Contract>>>,
    retires: Option<Parsed<Contract>>,
    upgrades_from: Option<Vec<Parsed<Contract>>>,
    cert_manager: Option<Parsed<Version>>,
    operator: Option<Parsed<VersionRange>>,
    clusterctl_cannot_install: Option<Vec<Parsed<ProviderType>>>,
    pub(super) facts: Option<FactsRecord>,
    refuses: Option<BTreeSet<String>>,
    retired_registry: Option<Box<RetiredRecord>>,
    advisory: Option<Box<AdvisoryRecord>>,
    reviewed: Option<Parsed<Date>>,

    range: Option<Parsed<VersionRange>>,
    same_version: Option<bool>,
    level: Option<Parsed<Level>>,
    condition: Option<String>,
    reason: Option<String>,
    evidence: Option<String>,
    basis: Option<String>,
    source: Option<String>,
    #[serde(skip)]
    pub(super) unknown: UnknownKeys,
}

growing!(RuleRecord, keep unknown);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
struct RetiredRecord {
    prefix: String,
    since: Parsed<Date>,
    replacement: Option<String>,
}

growing!(RetiredRecord);

type Setter = fn(Rule, &str) -> Rule;

impl RuleRecord {
    pub fn into_rule(mut self, origin: &Origin) -> Result<Rule, String> {
        // A rule without an id is named after its content, so it never displaces another layer's rule.
        let content = self.id.is_none().then(|| digest(without_nulls(&self).to_string()));
        let (key, assertion) = self.take_assertion()?;
        let name = match (self.id, content) {
            (Some(id), _) if is_rule_name(&id) => id,
            (Some(id), _) => {
                return Err(format!("`{id}` is not a rule id: expected up to 128 letters, digits and `-._@`"));
            }
            (None, content) => format!("{key}-{}", &content.unwrap_or_default()["sha256:".len()..][..8]),
        };
        let mut rule = Rule::new(&name, assertion);
        match self.level {
            Some(Parsed(level)) if level > Level::Note && rule.level() == Level::Note => {
                return Err(format!("`{key}` is information, so its level can only be `note`"));
            }
            Some(Parsed(level)) => rule = rule.with_level(level),
            None => {}
        }
        if let Some(Parsed(versions)) = self.versions {
            rule = rule.with_versions(versions);
        }
        let texts: [(_, Setter); 4] = [
            (self.condition, Rule::with_condition),
            (self.reason, Rule::with_reason),
            (self.evidence, Rule::with_evidence),
            (self.basis, Rule::with_basis),
        ];
        for (text, set) in texts {
            if let Some(text) = text {
                rule = set(rule, text.trim());
            }
        }
        Ok(rule.with_origin(self.source.map_or_else(|| origin.clone(), |source| origin.clone().with_source(&source))))
    }

    fn take_assertion(&mut self) -> Result<(&'static str, Assertion), String> {
        let mut stated = Vec::new();
        for (key, verb, target) in [
            ("requires", Verb::Requires, self.requires.take()),
            ("constrains", Verb::Constrains, self.constrains.take()),
            ("conflicts", Verb::Conflicts, self.conflicts.take()),
            ("supports", Verb::Supports, self.supports.take()),
            ("tested", Verb::Tested, self.tested.take()),
        ] {
            if let Some(Parsed(target)) = target {
                stated.push((key, Assertion::Relates(self.take_relation(key, verb, target)?)));
            }
        }
        let mut state = |key, assertion: Option<Assertion>| stated.extend(assertion.map(|assertion| (key, assertion)));
        state("withdrawn", (self.withdrawn == Some(true)).then_some(Assertion::Withdrawn));
        state("provides", self.provides.take().map(unwrap).map(Assertion::Provides));
        state("needs", self.needs.take().map(unwrap).map(Assertion::Needs));
        state("exclusive", self.exclusive.take().map(|it| Assertion::Exclusive(it.0)));
        state("runsOn", self.runs_on.map(|it| Assertion::RunsOn(it.cluster())));
        state("bundled", self.bundled.take().map(|it| Assertion::Bundled(it.into_bundling().into())));
        state("chart", self.chart.take().map(|it| Assertion::Chart(it.to_chart().into())));
        state(
            "chartValues",
            self.chart_values.take().map(|it| it.into_values().map(Box::new)).transpose()?.map(Assertion::ChartValues),
        );
        state("prerequisite", self.prerequisite.take().map(Assertion::Prerequisite));
        state("upgradeLimit", self.upgrade_limit.map(Assertion::UpgradeLimit));
        state("maintenance", self.maintenance.take().map(|it| Assertion::Maintenance(it.0)));
        state("endOfLife", self.end_of_life.take().map(|it| Assertion::EndOfLife(it.0)));
        state("admits", self.admits.take().map(unwrap).map(Assertion::Admits));
        state("retires", self.retires.take().map(|it| Assertion::Retires(it.0)));
        state("upgradesFrom", self.upgrades_from.take().map(unwrap).map(Assertion::UpgradesFrom));
        state("operator", self.operator.take().map(|it| Assertion::Operator(it.0)));
        state("certManager", self.cert_manager.take().map(|it| Assertion::CertManager(it.0)));
        state(
            "clusterctlCannotInstall",
            self.clusterctl_cannot_install.take().map(unwrap).map(Assertion::ClusterctlCannotInstall),
        );
        state("facts", self.facts.take().map(facts));
        let advisory = self.advisory.take().map(|it| it.into_advisory()).transpose()?;
        state("advisory", advisory.map(|it| Assertion::Advisory(it.into())));
        state("reviewed", self.reviewed.take().map(|it| Assertion::Reviewed(it.0)));
        state("refuses", self.refuses.take().map(Assertion::Refuses));
        let retired = self
            .retired_registry
            .take()
            .map(|it| RetiredRegistry::new(it.prefix.trim_end_matches('/').to_owned(), it.since.0, it.replacement));
        state("retiredRegistry", retired.map(|it| Assertion::RetiredRegistry(it.into())));
        match (stated.pop(), stated.pop()) {
            (None, _) if !self.unknown.is_empty() => {
                let keys: Vec<String> = self.unknown.keys().map(|key| format!("`{key}`")).collect();
                let unknown = std::mem::take(&mut self.unknown);
                let rest =
                    Self { range: self.range.take(), same_version: self.same_version, unknown, ..Self::default() };
                let cause = format!("its kind is unknown: {}", keys.join(", "));
                Ok((
                    "unknown",
                    Assertion::Unreadable(Unreadable::new(&cause, &without_nulls(&rest).to_string()).into()),
                ))
            }
            (None, _) => {
                Err("the rule states nothing; add a key such as `requires`, `constrains`, `conflicts` or `tested`"
                    .to_owned())
            }
            (Some((second, _)), Some((first, _))) => {
                Err(format!("the rule has both `{first}` and `{second}`; write one rule for each"))
            }
            (Some((key, _)), None) if self.range.is_some() || self.same_version.is_some() => {
                Err(format!("`{key}` takes no `range` or `sameVersion`; `versions` says which releases it covers"))
            }
            (Some((_, Assertion::UpgradeLimit(0))), None) => Err("`upgradeLimit` must be at least 1".to_owned()),
            (Some(only), None) => Ok(only),
        }
    }

    fn take_relation(&mut self, key: &str, verb: Verb, target: Target) -> Result<Relation, String> {
        let range = self.range.take().map(|it| it.0);
        match (self.same_version.take() == Some(true), target, range) {
            (true, _, Some(_)) => Err("the rule has both `range` and `sameVersion`; keep one".to_owned()),
            (true, Target::Entry(twin), None) if matches!(verb, Verb::Requires | Verb::Constrains | Verb::Tested) => {
                Ok(Relation::same_version(verb, twin))
            }
            (true, ..) => {
                Err("`sameVersion` goes with `requires`, `constrains` or `tested`, and one provider".to_owned())
            }
            (false, target, _) if verb == Verb::Supports && !matches!(target, Target::Kubernetes(_)) => Err(
                "`supports` takes `kubernetes-management` or `kubernetes-workload`; use `constrains` for a provider"
                    .to_owned(),
            ),
            (false, target, None) if verb == Verb::Constrains || matches!(target, Target::Kubernetes(_)) => {
                Err(format!("`{key}: {target}` needs a `range`"))
            }
            (false, target, range) => Ok(Relation::new(verb, target, range.unwrap_or_else(VersionRange::any))),
        }
    }

    pub fn from_rule(rule: &Rule) -> Self {
        let text = |text: Option<&str>| text.map(str::to_owned);
        let mut record = Self {
            id: Some(rule.name().to_owned()),
            versions: Some(Parsed(rule.versions().clone())).filter(|it| !it.0.is_any()),
            level: Some(Parsed(rule.level())),
            condition: text(rule.condition()),
            reason: text(rule.reason()),
            evidence: text(rule.evidence()),
            basis: text(rule.basis()),
            source: text(rule.origin().source()),
            ..Self::default()
        };
        match rule.assertion() {
            Assertion::Relates(relation) => {
                record.range = relation.range().cloned().map(Parsed);
                record.same_version = relation.range().is_none().then_some(true);
                *match relation.verb() {
                    Verb::Requires => &mut record.requires,
                    Verb::Constrains => &mut record.constrains,
                    Verb::Conflicts => &mut record.conflicts,
                    Verb::Supports => &mut record.supports,
                    Verb::Tested => &mut record.tested,
                    other => unreachable!("{other:?} has no stored form"),
                } = Some(Parsed(relation.target().clone()));
            }
            Assertion::Withdrawn => record.withdrawn = Some(true),
            Assertion::Provides(capabilities) => record.provides = Some(wrap(capabilities)),
            Assertion::Needs(privileges) => record.needs = Some(wrap(privileges)),
            Assertion::Exclusive(capability) => record.exclusive = Some(Parsed(capability.clone())),
            Assertion::RunsOn(cluster) => record.runs_on = Some(RunsOn::new(*cluster)),
            Assertion::Bundled(bundling) => record.bundled = Some(BundlingRecord::new(bundling).into()),
            Assertion::Chart(chart) => record.chart = Some(ChartRecord::new(chart).into()),
            Assertion::ChartValues(values) => record.chart_values = Some(ChartValuesRecord::new(values).into()),
            Assertion::Prerequisite(name) => record.prerequisite = Some(name.clone()),
            Assertion::UpgradeLimit(series) => record.upgrade_limit = Some(*series),
            Assertion::Maintenance(from) => record.maintenance = Some(Parsed(from.clone())),
            Assertion::EndOfLife(from) => record.end_of_life = Some(Parsed(from.clone())),
            Assertion::Admits(contracts) => record.admits = Some(wrap(contracts)),
            Assertion::Retires(contract) => record.retires = Some(Parsed(contract.clone())),
            Assertion::UpgradesFrom(contracts) => record.upgrades_from = Some(wrap(contracts)),
            Assertion::Operator(range) => record.operator = Some(Parsed(range.clone())),
            Assertion::CertManager(version) => record.cert_manager = Some(Parsed(version.clone())),
            Assertion::ClusterctlCannotInstall(types) => record.clusterctl_cannot_install = Some(wrap(types)),
            Assertion::Facts(facts) => record.facts = Some(FactsRecord::new(facts)),
            Assertion::Advisory(it) => record.advisory = Some(AdvisoryRecord::new(it).into()),
            Assertion::Reviewed(day) => record.reviewed = Some(Parsed(*day)),
            Assertion::Refuses(all) => record.refuses = Some(all.clone()),
            Assertion::RetiredRegistry(it) => {
                let (prefix, replacement) = (it.prefix.clone(), it.replacement.clone());
                record.retired_registry = Some(RetiredRecord { prefix, since: Parsed(it.since), replacement }.into());
            }
            Assertion::Unreadable(it) => {
                let stored: Self = serde_json::from_str(&it.stored).unwrap_or_default();
                (record.range, record.same_version, record.facts, record.unknown) =
                    (stored.range, stored.same_version, stored.facts, stored.unknown);
            }
            other => unreachable!("{other:?} has no stored form"),
        }
        record
    }
}

/// A rule that states an unknown fact is reported, as one of an unknown kind is.
fn facts(record: FactsRecord) -> Assertion {
    let Some(cause) = record.unknown().map(|key| format!("the fact `{key}` is unknown")) else {
        return Assertion::Facts(record.known());
    };
    let stored = without_nulls(&RuleRecord { facts: Some(record), ..RuleRecord::default() }).to_string();
    Assertion::Unreadable(Unreadable::new(&cause, &stored).into())
}

fn is_rule_name(name: &str) -> bool {
    (1..=128).contains(&name.split('@').next().unwrap_or(name).len())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-._@".contains(c))
}
