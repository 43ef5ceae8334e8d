use super::{Category, Check, Definition, Description};
use crate::judge::{Candidates, Demands, Fault, Judge, Kind, Mismatch, Notice, Operator, Read, Source};
use crate::{Code, DerivedFact, Fact, Level, Release, Tool, Version, prose};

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
    let operator = format!("{} {version}", Tool::Operator);
    for (mismatch, by) in Operator::at(judge, version).iter().flat_map(|it| it.mismatches(candidates)) {
        let other =
            nearest_without(judge, version, candidates, mismatch).map(|it| format!("use {} {it}", Tool::Operator));
        let (kind, read, verb, object, own_way) = match mismatch {
            Mismatch::Kind(kind) => {
                let object = format!("the resource {}, which {operator} does not have", kind.kind());
                (Kind::Error, Read::Fact(Fact::Tag), ("needs", "need"), object, "install it with clusterctl")
            }
            Mismatch::Contract(contract) => {
                let object = format!("the contract {contract}, which {operator} does not know");
                (Kind::Error, Read::Fact(Fact::Contract), ("has", "have"), object, "install it with clusterctl")
            }
            Mismatch::Flag(flag) => {
                let (kind, when) = match judge.request.manager_settings.get(candidates.entry.id()) {
                    Some(false) => continue,
                    Some(true) => (Kind::Error, "because"),
                    None => (Kind::Warning, "if"),
                };
                let object =
                    format!("on the flag {flag}, which {operator} passes {when} the resource has `spec.manager`");
                let read = Read::Lacking(DerivedFact::ManagerFlags);
                (kind, read, ("exits", "exit"), object, "leave `spec.manager` out")
            }
        };
        let workaround = prose::list(other.as_deref().into_iter().chain([own_way]), "or");
        demands.add(by, Fault { kind, read, verb, object, tool: Some((Tool::Operator, version)), workaround });
    }
}

/// The first later operator that does not have `mismatch`, or else the last earlier one.
fn nearest_without<'c>(
    judge: &Judge<'c>,
    given: &Version,
    candidates: &Candidates<'c>,
    mismatch: Mismatch,
) -> Option<&'c Version> {
    let releases = judge.catalog.get(&Tool::Operator.id())?.releases();
    let (earlier, later) = releases.split_at(releases.partition_point(|it| it.version() <= given));
    let mut versions = later.iter().chain(earlier.iter().rev()).map(Release::version).filter(|it| !it.is_pre_release());
    versions.find(|it| {
        Operator::at(judge, it).is_some_and(|it| it.mismatches(candidates).iter().all(|(it, _)| *it != mismatch))
    })
}

fn unknown(judge: &Judge) -> Option<Notice> {
    let version = judge.request.tool(Tool::Operator)?;
    let is_known = Operator::at(judge, version).is_some_and(|it| it.0.candidate.stand_in.is_some());
    let message =
        format!("the catalog does not have {} {version}, so the providers were not checked against it", Tool::Operator);
    let notice = Notice::new(Level::Warning, message).about([Tool::Operator.id()]);
    (!is_known).then(|| Notice { source: Source::or_catalog(None), ..notice })
}
