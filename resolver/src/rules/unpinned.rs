use super::{Category, Check, Definition, Description};
use crate::judge::{Candidate, Judge, Notice, Operator, Set};
use crate::{Code, Contract, DerivedFact, Id, Installer, Level, Observation, Release, Tool, Version, VersionSpec};

pub(super) const RULE: Definition = Definition {
    code: Code::Unpinned,
    name: "unpinned",
    description: Description {
        summary: "A provider is declared without a version.",
        checks: "Each provider in your files should have a version. One without is judged as the release that its \
            installer would take today, or is left out where that cannot be known.",
        why: "The installer takes whatever is newest on the day, so the same files can give another set tomorrow.",
        example: "An InfrastructureProvider resource has no `spec.version`.",
        cure: "Give the provider an exact version.",
        levels: "warning",
        category: Category::Answer,
    },
    check: Check { on_set, ..Check::NONE },
};

fn on_set(set: &Set) -> Vec<Notice> {
    let notice = |(id, installer): (&Id, &Installer)| {
        let message = match (set.get(id), installer) {
            (Some(member), _) => {
                format!("{id} has no version, so the newest is installed; judged as {}", member.version())
            }
            (None, Installer::Distribution) => {
                format!("{id} has no version, so the distribution picks one; it is left out")
            }
            (None, Installer::Clusterctl | Installer::Operator) => format!("{id} has no version, so it is left out"),
        };
        Notice::new(Level::Warning, message).about([id])
    };
    set.judge.request.declared.unpinned.iter().map(notice).collect()
}

/// The release that `installer` takes for a provider without a version, if that can be known.
pub(crate) fn installed_today<'c>(judge: &Judge<'c>, id: &Id, installer: Installer) -> Option<&'c Version> {
    let operator = judge.request.tool(Tool::Operator).and_then(|it| Operator::at(judge, it));
    let contracts: Vec<&str> = match (installer, operator, judge.request.provider(&Id::core())) {
        (Installer::Distribution, ..) => return None,
        (Installer::Operator, Some(operator), _) => {
            operator.release.observed(DerivedFact::KnownContracts).iter().map(Observation::value).collect()
        }
        // clusterctl installs no core of another contract than its own. An operator that is not known may be as old.
        (_, _, Some(VersionSpec::Exact(core))) => {
            let core = judge.core.map(|entry| Candidate::at(judge.catalog, entry, core));
            Vec::from_iter(core.and_then(|it| it.contract()).map(Contract::as_str))
        }
        (Installer::Clusterctl | Installer::Operator, ..) => Vec::new(),
    };
    let entry = judge.catalog.get(id)?;
    let newest = judge.latest(entry)?;
    let has_contract = |it: &&Release| it.contract().is_some_and(|it| contracts.contains(&it.as_str()));
    let mut versions = entry.releases().iter().filter(has_contract).map(Release::version);
    versions.rfind(|&it| it == newest || (it < newest && !it.is_pre_release())).or(Some(newest))
}
