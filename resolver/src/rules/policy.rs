//! A release that a [`Policy`] of the request refuses is an error.

use crate::judge::{Candidates, Check, Claim, Demand, Demands, Judge, Member, On, OnItself, Party, Rank, Source};
use crate::{Level, Policy, Sentence};

pub(super) const CHECK: Check = Check { demands, ..Check::NONE };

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
