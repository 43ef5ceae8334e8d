use super::{Category, Check, Definition, Description};
use crate::judge::{BadRelease, Basis, Candidates, Demands, Judge, Member};
use crate::{Code, Fact, Level, Release};

pub(super) const RULE: Definition = Definition {
    code: Code::BadMetadata,
    name: "bad-metadata",
    description: Description {
        summary: "A release should have a usable entry in its `metadata.yaml`.",
        checks: "The `metadata.yaml` at the release's git tag must give a contract for its series. Capisce does not \
            choose a release without one. Real clusters run such releases, so you may pin one exactly. An upgrade plan \
            also warns of a tag that makes clusterctl refuse every upgrade of the cluster.",
        why: "clusterctl reads the contract from that file, and may refuse a release without one. The published file \
            can differ from the one at the tag, so this is not certain.",
        example: "A provider tags v0.5.0, and its `metadata.yaml` lists only the series up to v0.4.",
        cure: "Take another release. If such a tag blocks upgrades, point clusterctl at a local repository of the \
            provider without that tag.",
        levels: "warning",
        category: Category::ReleaseFiles,
    },
    check: Check { demands, ..Check::NONE },
};

fn demands<'c>(_: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let lacks_metadata = |release| !candidates.entry.has_metadata(release);
    let lacking = candidates.with_facts(|candidate| candidate.release.is_some_and(lacks_metadata));
    let basis = Basis::Fact(Fact::Contract);
    demands.add(lacking, BadRelease { level: Level::Warning, is_defect: false, basis, predicate });
}

fn predicate(member: &Member) -> String {
    let problem = member.candidate.release.and_then(Release::problem).unwrap_or("no contract is recorded");
    format!("has no usable metadata ({problem}), so clusterctl may refuse it")
}
