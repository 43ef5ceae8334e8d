//! A breach in words.

use super::demand::ceiling;
use super::{Candidate, Demand, Judge};
use crate::{Cluster, Entry, KubernetesVersion, Level, Release, Verb, prose};

use super::Member;

pub(super) fn describe_pair<'c>(
    judge: &Judge,
    demand: Demand<'c>,
    level: Level,
    member: &Member<'c>,
    other: &Member,
) -> String {
    let (id, version) = (other.entry.id(), &other.candidate.version);
    let from = member.candidate.borrowed(demand.fact(&member.candidate).map(|(release, _)| release));
    let going_by = from.map(|from| format!(" (going by {from})")).unwrap_or_default();
    match demand {
        Demand::Contract(contract) => {
            let admitted = other.candidate.contract().into_iter().chain(judge.admitted(version).map(|(_, it)| it));
            format!("has the contract {contract}{going_by}, but {other} admits only {}", prose::list(admitted, "and"))
        }
        Demand::Api([older @ .., newest]) if level == Level::Warning => format!(
            "uses the API {newest}{going_by}, which {other} does not serve; it also registers {}, which may be enough",
            prose::list(older, "and")
        ),
        Demand::Api(apis) => {
            format!("uses the API {}{going_by}, which {other} does not serve", prose::list(apis, "or"))
        }
        Demand::BuiltFor(built) => format!(
            "was built against {id} {built}{going_by}, which is {} minors newer than {version}",
            judge.series_ahead(built, version.series())
        ),
        Demand::Stated(_, relation) => {
            let (verb, _) = prose::verb(relation.verb(), level);
            match relation.range() {
                _ if relation.verb() == Verb::Conflicts => format!("{verb} {other}"),
                Some(range) => format!("{verb} {id} {}, not {version}", prose::versions(range.set())),
                None => format!("{verb} {id} at the same version, not {version}"),
            }
        }
        Demand::Ceiling(_, relation) => format!(
            "{} {id} {}, not {version}, going by its newer releases",
            prose::verb(Verb::Constrains, level).0,
            ceiling(relation).as_ref().map(prose::versions).unwrap_or_default()
        ),
        Demand::Alone(.., capability) => format!("and {other} both provide {capability}, and only one may"),
        _ => unreachable!("no provider breaches this demand"),
    }
}

pub(super) fn describe_kubernetes(demand: Demand, cluster: Cluster, version: &KubernetesVersion) -> String {
    let on = prose::on(cluster);
    let (Demand::Stated(rule, relation), Some(level)) = (demand, demand.breach_by_kubernetes(version)) else {
        return format!("has an unknown range of Kubernetes versions {on}, so {version} cannot be judged");
    };
    let stated = relation.range().map_or_else(pubgrub::Ranges::full, |range| range.set().clone());
    let patches = prose::kubernetes(&stated.intersection(&version.set()));
    let (verb, _) = prose::verb(relation.verb(), rule.level());
    match (relation.verb(), level < rule.level()) {
        (Verb::Conflicts, false) => format!("{verb} Kubernetes {version} {on}"),
        (_, false) => format!("{verb} Kubernetes {} {on}, not {version}", prose::kubernetes(&stated)),
        (_, true) => format!("{verb} some patches of Kubernetes {version} ({patches}) {on}"),
    }
}

/// The rest of a sentence that starts with a release which fails `demand` by itself.
pub(crate) fn describe_itself(judge: &Judge, demand: Demand, entry: &Entry, candidate: &Candidate) -> String {
    match demand {
        Demand::Provides(capability) => format!("is not known to provide {capability}"),
        Demand::Needs(_, privilege) => format!("needs {privilege}, which the workload cluster forbids"),
        Demand::KnownNeeds => {
            format!("has unknown needs, and may not run without {}", prose::list(judge.request.forbidden(), "or"))
        }
        Demand::Allowed(policy) => {
            format!("is refused by policy: {}", judge.refusal(policy, entry, &candidate.version).unwrap_or_default())
        }
        Demand::Current(_) => "is withdrawn".to_owned(),
        Demand::Metadata => {
            let problem = candidate.release.and_then(Release::problem).unwrap_or("no contract is recorded");
            format!("has no usable metadata ({problem}), so clusterctl may refuse it")
        }
        _ => describe_unknown_release(entry, candidate),
    }
}

fn describe_unknown_release(entry: &Entry, candidate: &Candidate) -> String {
    let series = candidate.version.series();
    let Some(nearest) = candidate.stand_in.map(Release::version) else {
        return format!("is not in the catalog, nor is any release of {series}, so it cannot be judged");
    };
    if entry.releases_in(series).iter().all(|known| *known.version() < candidate.version) {
        format!("is newer than the catalog, so it is judged as {nearest}, the nearest known patch")
    } else {
        format!("is not in the catalog, so it is judged as {nearest}, the nearest known patch")
    }
}
