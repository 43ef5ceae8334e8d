use super::refused::versions_refusing;
use super::{Category, Check, Definition, Description};
use crate::judge::{
    Basis, Breach, Candidates, Claim, ConflictRole, Demand, Demands, FailingReleases, Fault, Judge, Notice, On,
    Outline, Rank, Set, Severity, VerbForms,
};
use crate::model::kubernetes::Coverage;
use crate::{
    Assertion, Cluster, Clusterctl, Code, DerivedFact, Id, KubernetesVersion, Level, Observation, Rule, Sentence, Tool,
    Version, VersionRange, prose,
};

pub(super) const RULE: Definition = Definition {
    code: Code::CertManager,
    name: "cert-manager",
    description: Description {
        summary: "cert-manager must serve the API that a provider's certificates use.",
        checks: "The cert-manager is the one that you give, or else the one that core's clusterctl installs. It must \
            serve the API version of the provider's certificates. Its supported Kubernetes versions are also compared \
            with the management cluster.",
        why: "The API server refuses objects at a version that is not served, so the provider cannot be installed.",
        example: "An old release of a provider uses `cert-manager.io/v1alpha2`, and clusterctl installs a cert-manager \
            that has dropped it.",
        cure: "Take a newer release of the provider, or first install a cert-manager that serves the API.",
        levels: "error; a note where that cert-manager does not support the management cluster",
        category: Category::ReleaseFiles,
    },
    check: Check { demands, on_set: |set| Vec::from_iter(unsupported_kubernetes(set)), ..Check::NONE },
};

const FACT: DerivedFact = DerivedFact::CertManagerApis;

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    for (apis, releases) in candidates.by_fact(FACT) {
        for api in apis {
            let cert_manager = judge.catalog.get(&Id::cert_manager());
            let Some(refusing) = versions_refusing(cert_manager, api.value()).next() else { continue };
            match judge.request.tool(Tool::CertManager) {
                Some(given) if refusing.contains(given) => {
                    let fault = Fault {
                        severity: Severity::Error,
                        basis: Basis::Observed(FACT, api),
                        verb: VerbForms { singular: "uses", plural: "use" },
                        object: format!("the API {api}, which cert-manager {given} does not serve"),
                        tool: Some((Tool::CertManager, given)),
                        workaround: workaround(refusing),
                    };
                    demands.add(releases.clone(), fault);
                }
                None if !candidates.entry.id().is_core() => {
                    demands.add(releases.clone(), DefaultCertManagerServes { api, refusing });
                }
                Some(_) | None => {}
            }
        }
    }
}

fn workaround(refusing: &VersionRange) -> String {
    format!("install cert-manager {} yourself first", prose::versions(&refusing.set().complement()))
}

/// The cert-manager that clusterctl installs, if this rule of core says so.
fn installed_version(rule: &Rule) -> Option<&Version> {
    if let Assertion::CertManager(version) = rule.assertion() { Some(version) } else { None }
}

/// The cert-manager that core's clusterctl installs serves this API.
struct DefaultCertManagerServes<'c> {
    api: &'c Observation,
    /// The versions of cert-manager that do not serve it.
    refusing: &'c VersionRange,
}

impl Demand for DefaultCertManagerServes<'_> {
    fn outline(&self) -> Outline<'_> {
        Outline { tool: Some(Tool::CertManager), ..Outline::new(On::core(), Basis::Observed(FACT, self.api)) }
    }

    fn failing_releases(&self, _: &Judge, _: &Version, cores: &Candidates) -> FailingReleases {
        let installs_refusing =
            |rule: &&Rule| installed_version(rule).is_some_and(|version| self.refusing.contains(version));
        FailingReleases::at(Level::Error, cores.covered_by(cores.entry.rules().iter().filter(installs_refusing)))
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        let core = breach.other?;
        let installed = core.entry.rules_for(core.version()).find_map(installed_version)?;
        let notice = breach.says(format!(
            "uses the API {}, which cert-manager {installed} does not serve, and clusterctl {} installs that",
            self.api,
            core.version()
        ));
        Some(notice.with_workaround(&workaround(self.refusing)))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let uses = claim.subject.with(("uses", "use"));
        let fact = claim.says(format!("{uses} the API {}", self.api));
        match claim.target() {
            Some(cores) => fact.then(format!("; {}", cores.only("comes with a cert-manager that serves it"))),
            None => fact,
        }
    }

    fn matrix_reason(&self, _: Level, _: Option<&KubernetesVersion>) -> String {
        format!("the cert-manager of this core's clusterctl does not serve {}", self.api)
    }

    fn role_in_conflict(&self, _: &Judge, _: &[&Id]) -> ConflictRole {
        ConflictRole::about(Rank::Derived, self.api.to_string())
    }
}

fn unsupported_kubernetes(set: &Set) -> Option<Notice> {
    let kubernetes = set.judge.request.kubernetes(Cluster::Management).next()?;
    let entry = set.judge.catalog.get(&Id::cert_manager())?;
    let given = set.judge.request.tool(Tool::CertManager);
    let clusterctl = if given.is_none() { Clusterctl::for_set(set.judge, set.members) } else { None };
    let version = given.or_else(|| clusterctl.as_ref()?.cert_manager())?;

    let mut tables = entry.supported(version, Cluster::Management);
    let (rule, range) = tables.find(|(_, range)| kubernetes.coverage(range.set()) == Coverage::Nothing)?;
    let supports = format!("supports only Kubernetes {}, not {kubernetes}", prose::kubernetes(range.set()));
    let note = match &clusterctl {
        Some(clusterctl) => {
            let message =
                format!("clusterctl {} installs {} {version}, which {supports}", clusterctl.version(), entry.id());
            set.core()?.notice(Level::Note, message)
        }
        None => Notice::new(Level::Note, format!("{} {version} {supports}", entry.id())),
    };
    Some(note.about([entry.id()]).citing(entry.source_of_rule(rule)))
}
