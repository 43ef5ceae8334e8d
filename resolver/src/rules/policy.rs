use super::{Category, Check, Definition, Description};
use crate::judge::{
    Basis, Breach, Candidates, Claim, ConflictRole, Demand, Demands, HeadlinePart, Judge, Notice, On, Outline, Rank,
};
use crate::{Code, Entry, Id, Level, Policy, Sentence, Version};

pub(super) const RULE: Definition = Definition {
    code: Code::Policy,
    name: "policy",
    description: Description {
        summary: "No policy of yours may refuse a release.",
        checks: "Each release is put to the policies of the request, such as a list of denied versions, a minimum age, \
            or a ban on a core at its end of life.",
        why: "The release may work, but you have said that it must not be used.",
        example: "Your policy demands that a release be 14 days old, and you pin one from yesterday.",
        cure: "Take a release that the policy allows, or change the policy.",
        levels: "error",
        category: Category::StatedRules,
    },
    check: Check { demands, ..Check::NONE },
};

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    for (position, shared) in judge.request.policies.iter().enumerate() {
        if judge.request.is_cancelled() {
            return;
        }
        let demand = PolicyAllows { policy: &*shared.0, position };
        let refused =
            candidates.those(|candidate| demand.refusal(judge, candidates.entry, &candidate.version).is_some());
        demands.add(refused, demand);
    }
}

struct PolicyAllows<'c> {
    policy: &'c dyn Policy,
    /// Its place among the policies of the request.
    position: usize,
}

impl PolicyAllows<'_> {
    fn refusal(&self, judge: &Judge, entry: &Entry, version: &Version) -> Option<String> {
        judge.refusal(self.policy, entry, version, false)
    }
}

impl Demand for PolicyAllows<'_> {
    fn outline(&self) -> Outline<'_> {
        Outline::new(On::Release(Level::Error), Basis::Request)
    }

    fn describe(&self, breach: &Breach) -> Option<Notice> {
        let reason = self.refusal(breach.set.judge, breach.member.entry, breach.member.version());
        Some(breach.says(format!("is refused by policy: {}", reason.unwrap_or_default())))
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let reason_for = |version| self.refusal(claim.judge, claim.newest.entry, version).unwrap_or_default();
        let newest = claim.newest.version();
        let reason = reason_for(newest);
        let is_common_to_all = claim.releases.iter().all(|release| reason_for(&release.version) == reason);
        let whose = if is_common_to_all { String::new() } else { format!(", {newest} for one") };
        let refused = claim.subject.with(("is refused", "are refused"));
        format!("{refused} by policy{whose}: {}", reason.trim().trim_end_matches('.')).into()
    }

    fn role_in_conflict(&self, _: &Judge, _: &[&Id]) -> ConflictRole {
        // Topics are sorted as text, so the padding keeps the policies in their order.
        let topic = format!("{:08}", self.position);
        ConflictRole { headline: Some(HeadlinePart::RefusedByPolicy), ..ConflictRole::about(Rank::Request, topic) }
    }
}
