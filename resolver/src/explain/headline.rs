//! The line above an explanation: which parts of the request clash.

use super::simplify::{Step, Topic};
use crate::judge::HeadlinePart;
use crate::solve::{Package, Problem, Role, Why};
use crate::{Advice, Level, Sentence, Target, Verb, VersionSpec, prose};

pub(super) fn headline(problem: &Problem, steps: &[Step]) -> Sentence {
    let mut asked = Vec::new();
    let mut implied = Vec::new();
    let mut missing = Vec::new();
    let mut premises: Vec<_> = steps.iter().filter(|step| step.owner().is_none()).map(Step::first).collect();
    premises.sort_by_key(|clause| clause.targets().next());
    for clause in premises {
        let mut packages = clause.targets().map(|target| &problem.packages[target]);
        let Some(id) = packages
            .find(|package| package.role == Role::Default || !matches!(clause.why, Why::Default(_)))
            .map(Package::id)
        else {
            continue;
        };
        match (&clause.why, problem.judge.request.provider(id)) {
            (Why::OptedOut(provider_type), _) => missing.push(prose::target(&Target::Type(*provider_type))),
            (Why::NoDefault(_) | Why::NotGiven, _) => missing.push(id.to_string()),
            (_, None) => implied.push(id.to_string()),
            (_, Some(VersionSpec::Any)) => asked.push(id.to_string()),
            (_, Some(VersionSpec::Latest)) => asked.push(format!("the latest {id}")),
            (_, Some(spec)) => asked.push(format!("{id} {spec}")),
        }
    }
    let mut is_by_policy = false;
    for step in steps {
        if let Topic::Bundled(_) = step.topic {
            asked.extend(step.first().targets().take(1).map(|addon| problem.packages[addon].id().to_string()));
        }
        let Some(demand) = step.first().demand() else { continue };
        match demand.role_in_conflict(&problem.judge, &problem.parties(step.first())).headline {
            Some(HeadlinePart::Predicate(words)) if asked.len() == 1 && steps.len() == 2 => {
                return format!("{} {words}", asked[0]).into();
            }
            Some(HeadlinePart::Whole(headline)) => return headline,
            Some(HeadlinePart::Asked(words)) => asked.push(words),
            Some(HeadlinePart::Without(words)) => missing.push(words),
            Some(HeadlinePart::RefusedByPolicy) => is_by_policy = true,
            Some(HeadlinePart::Predicate(_)) | None => {}
        }
    }
    if asked.is_empty() {
        asked = implied;
    }
    for step in steps {
        if let Some((cluster, version)) = step.first().kubernetes() {
            let words = format!("Kubernetes {version} {}", prose::on(cluster));
            if !asked.contains(&words) {
                asked.push(words);
            }
        }
    }
    missing.sort();
    missing.dedup();

    // What is only unsupported must not be called broken.
    let level = steps.iter().map(|step| step.first().level).min().unwrap_or(Level::Error);
    let fails_with = prose::verb(Verb::Conflicts, level).singular;
    let (fails, fail) = if level == Level::Error {
        ("does not work", "do not work")
    } else {
        ("is not supported", "are not supported")
    };
    let without = if missing.is_empty() { String::new() } else { format!(" without {}", prose::list(missing, "or")) };
    Sentence::new(match asked.as_slice() {
        all if is_by_policy => format!("policy allows no set with {}{without}", prose::list(all, "and")),
        [one] if !without.is_empty() => format!("{one} {fails}{without}"),
        [one] if steps.iter().all(Step::is_premise) => format!("there is no release to choose for {one}"),
        [one] if level == Level::Warning => {
            return Sentence::new(format!("{one} comes with a warning, and "))
                .advising(Advice::Strict)
                .then(" allows none");
        }
        [one] => format!("{one} cannot be installed"),
        [one, other] => format!("{one} {fails_with} {other}{without}"),
        several => format!("{} {fail} together{without}", prose::list(several, "and")),
    })
}
