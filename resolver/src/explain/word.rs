//! Turns the steps of a conflict into sentences.

use std::collections::{BTreeSet, HashMap};

use super::no_release::no_release;
use super::simplify::{Step, Topic};
use super::statement::{own_source, target_source};
use crate::judge::{Claim, Subject};
use crate::solve::{ABSENT, Clause, Package, Problem, Role, Then, Values, Why};
use crate::{Cluster, Code, KubernetesVersion, Sentence, VersionSpec, prose};

/// No explanation is longer.
pub(super) const MAX_SENTENCES: usize = 8;
/// How many sources one fact shows. The statements carry them all.
const MAX_CITATIONS: usize = 2;

/// One sentence for each step that needs one, with the position of that step. The middle of a long chain becomes one
/// sentence without a position.
pub(super) fn word(problem: &Problem, steps: &[Step]) -> Vec<(Option<usize>, Sentence)> {
    let premises =
        steps.iter().filter(|step| step.is_premise()).filter_map(|step| Some((step.target()?, step.first())));
    let mut narrator =
        Narrator { problem, premises: premises.collect(), limiters: HashMap::new(), mentioned: BTreeSet::new() };
    for (position, step) in steps.iter().enumerate() {
        let limits = !step.is_premise() && step.topic != Topic::Default && !step.is_about_settings();
        if let Some(limited) = narrator.limited(step).filter(|_| limits) {
            narrator.limiters.entry(limited).or_default().push(position);
        }
    }
    let sentences = steps.iter().enumerate().filter_map(|(position, step)| {
        let (claim, own_ending) = narrator.claim(step)?;
        let rules: Vec<_> = step.clauses.iter().filter_map(|clause| clause.demand()?.basis().rule()).collect();
        let only = if let [rule] = rules[..] { Some(rule) } else { None };
        let remarks = only.map(prose::remarks).unwrap_or_default();
        let rest = match own_ending.unwrap_or_else(|| narrator.ending(steps, position)) {
            Ending::None => remarks,
            Ending::Which(words) => format!(", which {words}{remarks}"),
            Ending::Clause(words) => format!("{}, {words}", only.map(prose::aside).unwrap_or_default()),
        };
        let doubt = rules.iter().find_map(|rule| prose::doubt(rule)).map(|doubt| format!("; the fact is {doubt}"));
        Some((Some(position), claim.then(rest).then(doubt.unwrap_or_default()).then(".")))
    });
    shortened(problem, steps, sentences.collect())
}

/// Keeps both ends of an explanation that is too long.
fn shortened(
    problem: &Problem,
    steps: &[Step],
    mut sentences: Vec<(Option<usize>, Sentence)>,
) -> Vec<(Option<usize>, Sentence)> {
    const KEPT_AT_EACH_END: usize = 2;
    if sentences.len() >= MAX_SENTENCES {
        let middle = KEPT_AT_EACH_END..sentences.len() - KEPT_AT_EACH_END;
        let mut owners = sentences[middle.clone()]
            .iter()
            .filter_map(|(step, _)| steps[(*step)?].owner())
            .map(|owner| problem.packages[owner].id());
        let span = match (owners.next(), owners.next_back()) {
            (Some(first), Some(last)) if first != last => format!(", from {first} to {last}"),
            (Some(only), _) => format!(" of {only}"),
            _ => String::new(),
        };
        let summary = Sentence::new(format!("The chain goes on through {} more rules{span}.", middle.len()));
        sentences.splice(middle, [(None, summary)]);
    }
    sentences
}

/// What follows the last fact of a sentence.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    None,
    /// A clause of its own, with its conjunction.
    Clause(String),
    /// A relative clause, which must stay next to what it is about.
    Which(&'static str),
}

struct Narrator<'p, 'c> {
    problem: &'p Problem<'c>,
    premises: HashMap<usize, &'p Clause<'c>>,
    /// For each package, the positions of the steps that limit it.
    limiters: HashMap<usize, Vec<usize>>,
    mentioned: BTreeSet<usize>,
}

impl<'p, 'c> Narrator<'p, 'c> {
    fn package(&self, position: usize) -> &'p Package<'c> {
        &self.problem.packages[position]
    }

    fn spec(&self, package: usize) -> Option<&'c VersionSpec> {
        let is_requested = matches!(self.premises.get(&package)?.why, Why::Requested);
        self.problem.judge.request.provider(self.package(package).id()).filter(|_| is_requested)
    }

    /// The package that a step's sentence ends on.
    fn limited(&self, step: &Step) -> Option<usize> {
        if self.is_whole_table(step) { step.owner() } else { step.target() }
    }

    /// Whether the step spans several rows of core's Kubernetes table, and so reads best turned around.
    fn is_whole_table(&self, step: &Step) -> bool {
        step.first().code() == Some(Code::Kubernetes) && step.owner() == self.problem.core() && step.clauses.len() > 1
    }

    /// The releases that a step is about, with the range that they were asked for by, once.
    fn subject(&mut self, owner: usize, step: &Step) -> Subject {
        let mut subject = self.package(owner).select(step.subjects()).subject();
        let is_told_elsewhere = self.limiters.contains_key(&owner) || !self.mentioned.insert(owner);
        if let Some(spec @ (VersionSpec::Range(_) | VersionSpec::Latest)) =
            self.spec(owner).filter(|_| !is_told_elsewhere)
        {
            subject.words = format!("{} (you asked for {spec})", subject.words);
        }
        subject
    }

    /// The sentence up to its last fact, and its ending if that is not the [usual one](Self::ending).
    fn claim(&mut self, step: &Step<'c>) -> Option<(Sentence, Option<Ending>)> {
        let Some(owner) = step.owner() else { return Some((self.premise(step)?, None)) };
        let Some(demand) = step.first().demand() else { return Some((self.bookkeeping(owner, step)?, None)) };
        if let Some((cluster, version)) = step.first().kubernetes().filter(|_| self.is_whole_table(step)) {
            return Some((self.whole_table(owner, cluster, version), None));
        }
        let mut sources: Vec<_> =
            step.clauses.iter().rev().filter_map(|clause| own_source(self.problem, clause)).collect();
        sources.dedup();
        sources.truncate(MAX_CITATIONS);
        let (package, allowed) = (self.package(owner), step.allowed());
        let claim = Claim {
            judge: &self.problem.judge,
            level: step.first().level,
            demands: step.clauses.iter().filter_map(|clause| Some(clause.demand()?.outline())).collect(),
            releases: package.select(step.subjects()),
            subject: self.subject(owner, step),
            newest: package.member(step.subjects().last()?)?,
            source_in_target: step
                .target()
                .and_then(|target| target_source(self.problem, step.first(), target, &allowed)),
            options: match step.target() {
                Some(target) => vec![self.package(target).select(allowed)],
                None => step
                    .first()
                    .terms()
                    .iter()
                    .map(|term| self.package(term.package).select(term.values.clone()))
                    .collect(),
            },
            kubernetes: step.first().kubernetes().map(|(_, version)| version),
            is_same_version: matches!(step.first().then, Then::SameVersion(_)),
            sources,
        };
        let ending = claim.kubernetes.map(|version| match claim.kubernetes_to_name() {
            Some(_) => Ending::Which("you asked for"),
            None => Ending::Clause(format!("and you asked for {version}")),
        });
        Some((demand.explain(&claim), ending))
    }

    /// A premise needs a sentence only if it is a default, or leaves nothing to choose from.
    fn premise(&self, step: &Step) -> Option<Sentence> {
        let clause = step.first();
        if let Why::Default(provider_type) = clause.why {
            let (defaults, others): (Vec<&Package>, Vec<&Package>) =
                clause.targets().map(|target| self.package(target)).partition(|package| package.role == Role::Default);
            let ids = |packages: &[&Package]| prose::list(packages.iter().map(|package| package.id()), "or");
            let unless =
                if others.is_empty() { String::new() } else { format!(", unless {} is required", ids(&others)) };
            let named = prose::provider_of(provider_type);
            return Some(Sentence::new(format!("You named no {named}, so {} is added{unless}", ids(&defaults))));
        }
        let term = clause.terms().first().filter(|term| term.values.is_empty())?;
        let entry = self.package(term.package).entry;
        Some(no_release(entry, self.spec(term.package), self.problem.judge.request.installed.get(entry.id())))
    }

    /// The sentence for a step that follows from how Capisce adds packages, rather than from a rule.
    fn bookkeeping(&self, owner: usize, step: &Step) -> Option<Sentence> {
        let (id, terms) = (self.package(owner).id(), step.first().terms());
        let first = step.first().targets().next().map(|target| self.package(target).entry);
        let callers = terms.iter().map(|term| self.package(term.package).select(term.values.clone()).object());
        Some(match (&step.topic, first) {
            (Topic::Bundled(capability), _) => {
                let (addon, (rule, _)) = (first?, first?.bundling()?);
                let installs =
                    Sentence::new(format!("{id} installs {}", addon.id())).citing([addon.source_of_rule(rule)]);
                installs.then(format!(", unless something else provides {capability}"))
            }
            (_, Some(leader)) if terms.is_empty() => format!("{id} takes the version of {}", leader.id()).into(),
            (_, Some(_)) => format!("{id} is added only for {}", prose::list(callers, "or")).into(),
            (_, None) => format!("Nothing in the request calls for {id}").into(),
        })
    }

    /// Says which releases of core do support a Kubernetes version, rather than the many that do not.
    fn whole_table(&self, core: usize, cluster: Cluster, version: &KubernetesVersion) -> Sentence {
        let package = self.package(core);
        let is_row = |clause: &&Clause| {
            (clause.owner(), clause.code(), clause.kubernetes())
                == (Some(core), Some(Code::Kubernetes), Some((cluster, version)))
        };
        let against = self.problem.clauses.iter().filter(is_row).flat_map(|clause| &clause.when);
        let supporting = against.fold(package.present(), |left, when| left.without(&when.values));
        let supporting = package.select(supporting);
        let row =
            supporting.boundary().and_then(|edge| Some(package.entry.supported(edge.version(), cluster).next()?.0));
        let by = if supporting.values.is_empty() {
            format!("no release of {} supports", package.id())
        } else {
            format!("only {}", supporting.subject().with(("supports", "support")))
        };
        Sentence::new(format!("You asked for Kubernetes {version} {}, which {by}", prose::on(cluster)))
            .citing(row.map(|rule| package.entry.source_of_rule(rule)))
    }

    /// What closes the last sentence about a package: the premise that it clashes with, or else that the
    /// steps clash with each other.
    fn ending(&self, steps: &[Step], position: usize) -> Ending {
        let step = &steps[position];
        let limited = self.limited(step).filter(|_| !step.is_about_settings());
        let Some((limited, limiters)) = limited.and_then(|package| self.limiters.get_key_value(&package)) else {
            return self.left_out(step);
        };
        if limiters.last() != Some(&position) {
            return Ending::None;
        }
        let (package, premise) = (self.package(*limited), self.premises.get(limited));
        let chosen = premise
            .and_then(|clause| package.candidate(clause.terms()[0].values.last()?))
            .map(|candidate| &candidate.version);
        let is_named = self.is_whole_table(step) || !package.id().is_core();
        let whose = if is_named { format!("{} ", package.id()) } else { String::new() };
        let rules_out_all = step.allowed() == Values::only(ABSENT);
        match (premise.map(|clause| &clause.why), self.spec(*limited), chosen) {
            (_, Some(VersionSpec::Any), _) if rules_out_all => Ending::Which("you asked for"),
            (_, Some(VersionSpec::Any), _) | (Some(Why::Supposed), None, _) => Ending::None,
            (_, Some(VersionSpec::Latest), Some(latest)) => {
                Ending::Clause(format!("and you asked for the latest, {whose}{latest}"))
            }
            (_, Some(spec), _) => Ending::Clause(format!("and you asked for {whose}{spec}")),
            (Some(Why::ChosenFirst), _, Some(chosen)) => {
                Ending::Clause(format!("and {whose}{chosen} was chosen first"))
            }
            (Some(Why::ChosenFirst), ..) => Ending::Which("is not needed otherwise"),
            (Some(Why::OptedOut(_) | Why::NoDefault(_) | Why::NotGiven), ..) => self.left_out(step),
            // A step that rules out every release has said it all.
            _ if position + 1 < steps.len() || rules_out_all => Ending::None,
            _ => {
                let party = |&limiter: &usize| {
                    (steps[limiter].owner(), self.is_whole_table(&steps[limiter]).then_some(limiter))
                };
                match limiters.iter().map(party).collect::<BTreeSet<_>>().len() {
                    0 | 1 => Ending::None,
                    2 => Ending::Clause(format!("so no release of {} suits both", package.id())),
                    _ => Ending::Clause(format!("so no release of {} suits them all", package.id())),
                }
            }
        }
    }

    /// Why what a step requires cannot be added, if the request forbids it.
    fn left_out(&self, step: &Step) -> Ending {
        let premises =
            step.first().targets().filter(|_| !step.is_premise()).filter_map(|target| self.premises.get(&target));
        let forbidding = premises.filter_map(|premise| match premise.why {
            Why::OptedOut(kind) => Some(Ending::Clause(format!("but you opted out of {}s", prose::provider_of(kind)))),
            Why::NotGiven => Some(Ending::Which("is not in the set")),
            Why::NoDefault(capability) if !step.is_wanted_capability() => {
                Some(Ending::Clause(format!("but you left out the default for {capability}")))
            }
            _ => None,
        });
        forbidding.min().unwrap_or(Ending::None)
    }
}
