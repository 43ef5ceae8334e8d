use super::{Category, Check, Definition, Description};
use crate::judge::{Candidates, Claim, Demand, Demands, Judge, Member, On, OnItself, Party, Rank, Source};
use crate::{Code, Level, Policy, Sentence};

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
    for (position, policy) in judge.request.policies.iter().enumerate().take_while(|_| !judge.request.is_cancelled()) {
        let refused = candidates.those(|it| judge.refusal(&*policy.0, candidates.entry, &it.version, false).is_some());
        demands.add(refused, Allowed { policy: &*policy.0, position });
    }
}

struct Allowed<'c> {
    policy: &'c dyn Policy,
    position: usize,
}

impl Demand for Allowed<'_> {
    fn on(&self) -> On<'_> {
        On::Itself(self)
    }

    fn source(&self, _: &Member) -> Source {
        Source::Request
    }

    fn topic(&self) -> (Rank, String) {
        (Rank::Request, format!("{:08}", self.position))
    }

    fn party(&self) -> Option<Party> {
        Some(Party::Policy)
    }
}

impl OnItself for Allowed<'_> {
    fn level(&self) -> Level {
        Level::Error
    }

    fn describe(&self, judge: &Judge, member: &Member) -> String {
        let reason = judge.refusal(self.policy, member.entry, member.version(), false);
        format!("is refused by policy: {}", reason.unwrap_or_default())
    }

    fn explain(&self, claim: &Claim) -> Sentence {
        let refusal =
            |version| claim.judge.refusal(self.policy, claim.newest.entry, version, false).unwrap_or_default();
        let (newest, reason) = (claim.newest.version(), refusal(claim.newest.version()));
        let is_common = claim.releases.iter().all(|it| refusal(&it.version) == reason);
        let whose = if is_common { String::new() } else { format!(", {newest} for one") };
        let refused = claim.subject.with(("is refused", "are refused"));
        format!("{refused} by policy{whose}: {}", reason.trim().trim_end_matches('.')).into()
    }
}
