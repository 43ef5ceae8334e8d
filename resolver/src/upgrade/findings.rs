//! What is to be said about a plan as a whole.

use super::moves::Block;
use super::plan::Step;
use super::route::Router;
use crate::judge::Member;
use crate::solve::{ABSENT, Problem};
use crate::{Cluster, Code, Fact, Finding, Id, Level, Release, Sentence, prose};

/// Why the package at `position` goes no further than it is in `reached`.
pub(super) fn obstacle(problem: &Problem, router: &Router, reached: &[usize], position: usize) -> (Id, Code, Sentence) {
    let (package, from) = (&problem.packages[position], reached[position]);
    let (entry, id) = (package.entry, package.id());
    let (Some(here), Some(next)) = (package.candidate(from), package.candidate(from + 1)) else {
        return (
            id.clone(),
            Code::UpgradeBlocked,
            Sentence::new(format!("No release of {id} fits the others at any step.")),
        );
    };
    let (here, next) = (&here.version, &next.version);
    let (code, sentence) = match router.moves[position].block(from, from + 1) {
        Some(Block::Storage(crd, release)) => {
            let words = format!("{id} {here} stores {} as {}, which {next} drops", crd.name(), crd.stores());
            let consequence = "; no release lists both versions, so the objects cannot be migrated and the API server refuses the upgrade";
            (Code::StoredVersion, Sentence::new(words).citing([entry.source_of(release, Fact::Crds)]).then(consequence))
        }
        Some(Block::Limit(rule)) => {
            let words = format!("{id} has no usable release between {here} and {next}, and {rule}");
            (Code::UpgradeBlocked, Sentence::new(words).citing([entry.source_of_rule(rule)]))
        }
        Some(Block::Contract(rule)) => {
            let words = format!("clusterctl {next} is not known to upgrade a core with the contract of {here}");
            (Code::UpgradeBlocked, Sentence::new(words).citing(rule.map(|rule| entry.source_of_rule(rule))))
        }
        None => {
            let mut tried = reached.to_vec();
            tried[position] += 1;
            let broken = crate::judge::findings(&problem.judge, &problem.members(&tried))
                .into_iter()
                .find(|it| it.level == Level::Error);
            let words = format!("{id} {next} fits no set that the other providers can reach");
            (
                Code::UpgradeBlocked,
                broken.into_iter().fold(Sentence::new(words), |words, it| {
                    words.then(format!(": {}", it.message)).citing([it.source])
                }),
            )
        }
    };
    (id.clone(), code, sentence.then("."))
}

pub(super) fn of_plan(
    problem: &Problem,
    router: &Router,
    last: &[usize],
    goal: &[usize],
    steps: &[Step],
) -> Vec<Finding> {
    let mut found = Vec::new();
    for (position, package) in problem.packages.iter().enumerate().filter(|&(it, _)| last[it] != ABSENT) {
        let member = |value| {
            package.candidate(value).map(|candidate| Member { entry: package.entry, candidate: candidate.clone() })
        };
        let is_with_core = problem.judge.catalog.is_released_with_core(package.id());
        if let Some((wanted, end)) = member(goal[position])
            .zip(member(last[position]))
            .filter(|_| last[position] < goal[position] && !is_with_core)
        {
            let (_, code, why) = obstacle(problem, router, last, position);
            let message = format!(
                "the plan stops at {end}, short of {}: {}",
                wanted.candidate.version,
                why.text().trim_end_matches('.')
            );
            found.push(end.finding(
                Level::Warning,
                code,
                None,
                message,
                why.citations().next().map_or("the catalog", |(_, it)| it).to_owned(),
            ));
        }
        found.extend(
            member(router.start[position]).filter(|_| !steps.is_empty()).and_then(|installed| unlistable(&installed)),
        );
    }
    let needs = || steps.iter().flat_map(Step::needs_kubernetes);
    for cluster in needs().map(|it| it.cluster).collect::<std::collections::BTreeSet<Cluster>>() {
        let mut ranges: Vec<String> = needs().filter(|it| it.cluster == cluster).map(ToString::to_string).collect();
        ranges.dedup();
        found.push(Finding {
            level: Level::Warning,
            code: Code::Kubernetes,
            subjects: vec![Id::core().to_string(), cluster.label().to_owned()],
            message: format!(
                "the Kubernetes version {} was not given, so the plan does not raise it; core's steps need {}",
                prose::on(cluster),
                ranges.join(", then ")
            ),
            source: "the request".to_owned(),
            rule: None,
        });
    }
    found
}

/// clusterctl reads the `metadata.yaml` of a provider's highest tag, and refuses every upgrade of the cluster
/// unless that covers the installed series and all later ones.
fn unlistable(installed: &Member) -> Option<Finding> {
    let entry = installed.entry;
    let lacks = |release: &Release| release.contract().is_none();
    let highest = entry.releases().last().filter(|&tag| lacks(tag));
    let later = entry.releases().iter().filter(|it| it.version().series() >= installed.candidate.version.series());
    let (tag, refuses) = highest.map(|tag| (tag, "refuses")).or_else(|| {
        let mut later = later;
        later.find(|it| entry.releases_in(it.version().series()).iter().all(lacks)).map(|tag| (tag, "may refuse"))
    })?;
    let message = format!(
        "clusterctl {refuses} every upgrade of this cluster while it lists {} {}, which has no usable metadata; point clusterctl at a local repository of that provider without the tag, as `capisce pull` makes",
        entry.id(),
        tag.version()
    );
    Some(installed.finding(Level::Warning, Code::BadMetadata, None, message, entry.source_of(tag, Fact::Contract)))
}
