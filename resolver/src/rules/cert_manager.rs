use super::refused::refusing;
use super::{Category, Check, Definition, Description};
use crate::judge::{
    Breaches, Candidates, Claim, Demand, Demands, Fault, Judge, Kind, Member, Notice, On, OnOthers, Rank, Read, Set,
    Source,
};
use crate::model::kubernetes::Coverage;
use crate::{
    Assertion, Cluster, Clusterctl, Code, DerivedFact, Id, Level, Observation, Rule, Sentence, Target, Tool, Version,
    VersionRange, prose,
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
    check: Check { demands, on_set: |set| Vec::from_iter(note(set)), ..Check::NONE },
};

const FACT: DerivedFact = DerivedFact::CertManagerApis;

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    for (apis, by) in candidates.by_fact(FACT) {
        let refused = |api: &'c Observation| {
            Some(Served { api, refusing: refusing(judge.catalog.get(&Id::cert_manager()), api.value()).next()? })
        };
        for demand in apis.iter().filter_map(refused) {
            match judge.request.tool(Tool::CertManager) {
                Some(given) if demand.refusing.contains(given) => {
                    let fault = Fault {
                        kind: Kind::Error,
                        read: Read::Derived(FACT, demand.api),
                        verb: ("uses", "use"),
                        object: format!("the API {}, which cert-manager {given} does not serve", demand.api),
                        tool: Some((Tool::CertManager, given)),
                        workaround: demand.way_round(),
                    };
                    demands.add(by.clone(), fault);
                }
                None if !candidates.entry.id().is_core() => demands.add(by.clone(), demand),
                Some(_) | None => {}
            }
        }
    }
}

/// The cert-manager that core's clusterctl installs serves this API.
struct Served<'c> {
    api: &'c Observation,
    refusing: &'c VersionRange,
}

impl Served<'_> {
    fn way_round(&self) -> String {
        format!("install cert-manager {} yourself first", prose::versions(&self.refusing.set().complement()))
    }
}

fn installed(rule: &Rule) -> Option<&Version> {
    if let Assertion::CertManager(version) = rule.assertion() { Some(version) } else { None }
}

impl Demand for Served<'_> {
    fn on(&self) -> On<'_> {
        On::Others(self)
    }

    fn source(&self, member: &Member) -> Source {
        member.source_of(FACT, Some(self.api))
    }

    fn workaround(&self, _: &Member) -> Option<String> {
        Some(self.way_round())
    }

    fn fact(&self) -> Option<DerivedFact> {
        Some(FACT)
    }

    fn also_about(&self) -> Option<Id> {
        Some(Id::cert_manager())
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Derived, self.api.to_string())
    }
}

impl OnOthers for Served<'_> {
    fn target(&self) -> Target {
        Target::Entry(Id::core())
    }

    fn breaches(&self, _: &Judge, _: &Version, cores: &Candidates) -> Breaches {
        let rules =
            cores.entry.rules().iter().filter(|rule| installed(rule).is_some_and(|it| self.refusing.contains(it)));
        Breaches::at(Level::Error, cores.covered_by(rules))
    }

    fn describe(&self, _: &Judge, _: &Member, core: &Member, _: Level) -> String {
        let version =
            core.entry.rules_for(core.version()).find_map(installed).map(ToString::to_string).unwrap_or_default();
        format!(
            "uses the API {}, which cert-manager {version} does not serve, and clusterctl {} installs that",
            self.api,
            core.version()
        )
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let uses = claim.subject.with(("uses", "use"));
        let cores = claim.target().map(|it| format!("; {}", it.only("comes with a cert-manager that serves it")));
        claim.says(format!("{uses} the API {}", self.api)).then(cores.unwrap_or_default())
    }

    fn cell(&self, _: Level) -> String {
        format!("the cert-manager of this core's clusterctl does not serve {}", self.api)
    }
}

fn note(set: &Set) -> Option<Notice> {
    let given = set.judge.request.kubernetes(Cluster::Management).next()?;
    let entry = set.judge.catalog.get(&Id::cert_manager())?;
    let own = set.judge.request.tool(Tool::CertManager);
    let clusterctl = Clusterctl::for_set(set.judge, set.members).filter(|_| own.is_none());
    let version = own.or_else(|| clusterctl.as_ref()?.cert_manager())?;
    let mut tables = entry.supported(version, Cluster::Management);
    let (rule, range) = tables.find(|(_, range)| given.coverage(range.set()) == Coverage::Nothing)?;
    let rest = format!("supports only Kubernetes {}, not {given}", prose::kubernetes(range.set()));
    let note = match &clusterctl {
        Some(it) => set.core()?.notice(
            Level::Note,
            format!("clusterctl {} installs {} {version}, which {rest}", it.version(), entry.id()),
        ),
        None => Notice::new(Level::Note, format!("{} {version} {rest}", entry.id())),
    };
    Some(note.about([entry.id()]).citing(entry.source_of_rule(rule)))
}
