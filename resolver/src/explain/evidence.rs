//! The nearest set with better evidence, for a set in which only the contract speaks for some provider.

use std::collections::BTreeMap;

use crate::judge::{Evidence, Member, Notice};
use crate::request::Mode;
use crate::solve::{Problem, Steering};
use crate::{Code, EvidenceLevel, Finding, Level, Provider, Request, Solution, prose};

/// A note that names what differs in that set. There is none if it would have a warning that is no defect.
pub(crate) fn better_evidence(problem: &Problem, solution: &Solution) -> Option<Finding> {
    let judged = solution.providers().iter().filter_map(|provider| Some((provider, provider.evidence()?.level)));
    let (lacking, others): (Vec<_>, Vec<_>) = judged.partition(|&(_, level)| level == EvidenceLevel::None);
    if lacking.is_empty() {
        return None;
    }
    let mut request = Request { locked: BTreeMap::new(), ..problem.judge.request.clone() };
    request.with_evidence = others.iter().map(|(provider, _)| provider.id().clone()).collect();
    let mut best = None;
    // Nothing may speak for one of them on any core, and that must not hide a better set for the rest.
    for (provider, _) in lacking {
        request.with_evidence.insert(provider.id().clone());
        match note(problem, &request, solution, provider) {
            Some(notice) => best = Some(notice),
            None => drop(request.with_evidence.remove(provider.id())),
        }
    }
    best.map(|notice| Finding { code: Code::Evidence, notice })
}

fn note(problem: &Problem, request: &Request, solution: &Solution, provider: &Provider) -> Option<Notice> {
    let mut better = problem.varied(request, Mode::Resolve, &Steering::default());
    let assignment = better.solve(&better.wanted())?;
    let set = better.members(&assignment);
    let (core, own) =
        (set.iter().find(|member| member.id().is_core())?, set.iter().find(|member| member.id() == provider.id())?);
    let evidence = Evidence::new(&better.judge, own, core.version().series());
    let differs = |member: &&Member| {
        let follows_core = solution.provider(member.id()).is_some_and(Provider::follows_core);
        member.id().provider_type().is_some()
            && !follows_core
            && solution.version_of(member.id()) != Some(member.version())
    };
    let changes = prose::list(set.iter().filter(differs), "and");
    let message = format!("the nearest set with better evidence for {} ({}) has {changes}", own.id(), evidence.level);
    Some(own.notice(Level::Note, message).about([core.id()]).citing(evidence.source))
}
