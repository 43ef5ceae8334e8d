use super::{Category, Check, Definition, Description};
use crate::judge::{Basis, Candidates, Demands, Fault, Judge, Mismatch, Notice, Operator, Severity, VerbForms};
use crate::{Code, DerivedFact, Fact, Id, Level, Release, Tool, Version, prose};

pub(super) const RULE: Definition = Definition {
    code: Code::Operator,
    name: "operator",
    description: Description {
        summary: "The Cluster API Operator must be able to install and start each provider.",
        checks: "The version of the operator that you give must know the provider's kind and contract. It must also \
            pass no flag that the provider's manager lacks. It passes such a flag only where the provider's resource \
            has `spec.manager`.",
        why: "The operator cannot install a kind or a contract that it does not know, and a manager exits on a flag \
            that it lacks.",
        example: "A provider has the contract `v1beta2`, and the operator knows only `v1beta1`.",
        cure: "Use the version of the operator that the finding names. Otherwise install the provider with clusterctl \
            or, for a flag, leave `spec.manager` out.",
        levels: "error; a warning for the flag unless the resource was read, and for an operator that the catalog \
            lacks",
        category: Category::ReleaseFiles,
    },
    check: Check { demands, on_set: |set| Vec::from_iter(unknown(set.judge)), ..Check::NONE },
};

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let Some(version) = judge.request.tool(Tool::Operator) else { return };
    let Some(operator) = Operator::at(judge, version) else { return };
    for (mismatch, releases) in operator.mismatches(candidates) {
        let Some(mut fault) = fault_of(judge, candidates.entry.id(), version, mismatch) else { continue };
        if let Some(other) = nearest_without(judge, version, candidates, mismatch) {
            fault.workaround = prose::list([format!("use {} {other}", Tool::Operator), fault.workaround], "or");
        }
        demands.add(releases, fault);
    }
}

/// `None` for a flag that is not passed, because the provider's resource is known to have no `spec.manager`.
fn fault_of<'c>(judge: &Judge, provider: &Id, version: &'c Version, mismatch: Mismatch) -> Option<Fault<'c>> {
    let operator = format!("{} {version}", Tool::Operator);
    let tool = Some((Tool::Operator, version));
    Some(match mismatch {
        Mismatch::Kind(provider_type) => Fault {
            severity: Severity::Error,
            basis: Basis::Fact(Fact::Tag),
            verb: VerbForms { singular: "needs", plural: "need" },
            object: format!("the resource {}, which {operator} does not have", provider_type.kind()),
            tool,
            workaround: "install it with clusterctl".to_owned(),
        },
        Mismatch::Contract(contract) => Fault {
            severity: Severity::Error,
            basis: Basis::Fact(Fact::Contract),
            verb: VerbForms::HAS,
            object: format!("the contract {contract}, which {operator} does not know"),
            tool,
            workaround: "install it with clusterctl".to_owned(),
        },
        Mismatch::Flag(flag) => {
            let (severity, when) = match judge.request.manager_settings.get(provider) {
                Some(false) => return None,
                Some(true) => (Severity::Error, "because"),
                None => (Severity::Warning, "if"),
            };
            Fault {
                severity,
                basis: Basis::Lacking(DerivedFact::ManagerFlags),
                verb: VerbForms { singular: "exits", plural: "exit" },
                object: format!("on the flag {flag}, which {operator} passes {when} the resource has `spec.manager`"),
                tool,
                workaround: "leave `spec.manager` out".to_owned(),
            }
        }
    })
}

/// The first later operator that does not have `mismatch`, or else the last earlier one.
fn nearest_without<'c>(
    judge: &Judge<'c>,
    given: &Version,
    candidates: &Candidates<'c>,
    mismatch: Mismatch,
) -> Option<&'c Version> {
    let releases = judge.catalog.get(&Tool::Operator.id())?.releases();
    let (earlier, later) = releases.split_at(releases.partition_point(|release| release.version() <= given));
    for version in later.iter().chain(earlier.iter().rev()).map(Release::version) {
        if version.is_pre_release() {
            continue;
        }
        let mismatches = Operator::at(judge, version)?.mismatches(candidates);
        if mismatches.iter().all(|(other, _)| *other != mismatch) {
            return Some(version);
        }
    }
    None
}

fn unknown(judge: &Judge) -> Option<Notice> {
    let version = judge.request.tool(Tool::Operator)?;
    if Operator::at(judge, version).is_some_and(|operator| operator.release.candidate.stand_in.is_some()) {
        return None;
    }
    let message =
        format!("the catalog does not have {} {version}, so the providers were not checked against it", Tool::Operator);
    Some(Notice::new(Level::Warning, message).about([Tool::Operator.id()]).citing_the_catalog())
}
