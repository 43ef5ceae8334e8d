//! Sentences about capabilities, privileges and policies.

use super::releases::{Subject, object};
use super::sentence::Sentence;
use super::simplify::{Step, Topic};
use crate::solve::Problem;
use crate::{Capability, Id, Level, Target, prose};

/// Whether the step is worded here. Such a sentence needs no ending about what was asked for.
pub(super) fn is_whole(step: &Step) -> bool {
    use Topic::{Alone, Bundled, Holder, Needs, Provides, Refused};
    matches!(step.topic, Bundled(_) | Holder(_) | Alone(_) | Provides(_) | Needs(_) | Refused(_))
}

pub(super) fn claim(problem: &Problem, step: &Step, subject: &Subject, sources: Vec<String>) -> Option<Sentence> {
    let (judge, package) = (&problem.judge, &problem.packages[step.owner()?]);
    let says = |words: String| Sentence::new(words).citing(sources);
    Some(match step.topic {
        Topic::Bundled(capability) => {
            let addon = problem.packages[step.first().targets().next()?].entry;
            Sentence::new(format!("{} installs {}", package.id(), addon.id()))
                .citing(addon.bundling().map(|(rule, _)| addon.source_of_rule(rule)))
                .then(format!(", unless something else provides {capability}"))
        }
        Topic::Holder(capability) => Sentence::new(holder(problem, step, capability)),
        Topic::Alone(capability) => {
            let other = &problem.packages[step.target()?];
            says(format!(
                "{} {capability}, as does {}, and only one may",
                subject.with(("provides", "provide")),
                object(other, &other.present().without(&step.allowed()))
            ))
        }
        Topic::Provides(capability) => {
            let others =
                judge.catalog.possible_holders(capability).map(crate::Entry::id).filter(|id| *id != package.id());
            let others = Some(prose::list(others, "or")).filter(|ids| !ids.is_empty());
            says(format!("{} {capability}", subject.with(("is not known to provide", "are not known to provide"))))
                .then(", which you named it for")
                .then(others.map(|ids| format!("; {ids} can")).unwrap_or_default())
        }
        Topic::Needs(Some(privilege)) => says(format!("{} {privilege}", subject.with(("needs", "need"))))
            .then(", which you said that the workload cluster forbids"),
        Topic::Needs(None) => says(format!("{} unknown needs", subject.with(("has", "have"))))
            .then(format!(", and may not run without {}", prose::list(judge.request.forbidden(), "or"))),
        Topic::Refused(policy) => {
            let subjects = step.subjects();
            let candidates = subjects.iter().rev().filter_map(|value| package.candidate(value));
            let mut reasons =
                candidates.filter_map(|it| Some((&it.version, judge.refusal(policy, package.entry, &it.version)?)));
            let (newest, reason) = reasons.next()?;
            let whose = if reasons.all(|(_, it)| it == reason) { String::new() } else { format!(", {newest} for one") };
            let refused = subject.with(("is refused", "are refused"));
            Sentence::new(format!("{refused} by policy{whose}: {}", reason.trim().trim_end_matches('.')))
        }
        _ => return None,
    })
}

fn holder(problem: &Problem, step: &Step, capability: &Capability) -> String {
    if step.first().level == Level::Warning {
        return format!("You left out the default for {capability}, and named nothing to take its place");
    }
    let wanted = prose::target(&Target::Capability(capability.clone()));
    let terms = step.first().terms().iter().filter(|term| !term.values.is_empty());
    let is_option = |id: &Id| step.first().targets().any(|it| problem.packages[it].id() == id);
    let others = problem.judge.catalog.possible_holders(capability).map(crate::Entry::id).filter(|id| !is_option(id));
    match [
        prose::list(terms.map(|term| object(&problem.packages[term.package], &term.values)), "or"),
        prose::list(others, "or"),
    ] {
        [options, others] if others.is_empty() && !options.is_empty() => {
            format!("You asked for {wanted}, which can be {options}")
        }
        [options, others] if options.is_empty() && others.is_empty() => {
            format!("You asked for {wanted}, of which no release can be chosen")
        }
        [options, others] if options.is_empty() => {
            format!("You asked for {wanted}, which {others} is only if you name it for that")
        }
        [options, others] => {
            format!("You asked for {wanted}, which can be {options}, or {others} if you name it for that")
        }
    }
}
