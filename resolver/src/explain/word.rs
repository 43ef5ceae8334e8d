//! Turns the steps of a conflict into sentences.

use std::collections::{BTreeSet, HashMap};

use super::held_back::needs_a_pin;
use super::releases::{Subject, boundary, object, only};
use super::sentence::Sentence;
use super::simplify::{Step, Topic};
use super::statement::{own_source, target_source};
use super::word_workload;
use crate::judge::{Demand, describe_itself};
use crate::solve::{ABSENT, Clause, Package, Problem, Role, Values, Why};
use crate::{Cluster, Code, Fact, KubernetesVersion, Level, Release, Target, Verb, VersionRange, VersionSpec, prose};

/// How many sources one fact shows. The statements carry them all.
const MAX_CITATIONS: usize = 2;

/// One sentence for each step that needs one, with the position of that step.
pub(super) fn word(problem: &Problem, steps: &[Step]) -> Vec<(usize, Sentence)> {
    let premises =
        steps.iter().filter(|step| step.is_premise()).filter_map(|step| Some((step.target()?, step.first())));
    let mut narrator =
        Narrator { problem, premises: premises.collect(), limiters: HashMap::new(), mentioned: BTreeSet::new() };
    for (position, step) in steps
        .iter()
        .enumerate()
        .filter(|(_, step)| !step.is_premise() && step.topic != Topic::Default && !word_workload::is_whole(step))
    {
        if let Some(limited) = narrator.limited(step) {
            narrator.limiters.entry(limited).or_default().push(position);
        }
    }
    let sentences = steps.iter().enumerate().filter_map(|(position, step)| {
        let claim = narrator.claim(step)?;
        let ending =
            if word_workload::is_whole(step) { narrator.left_out(step) } else { narrator.ending(steps, position) };
        let rules: Vec<_> = step.clauses.iter().filter_map(|clause| clause.demand()?.rule()).collect();
        let rest = match rules.as_slice() {
            // A relative clause must stay next to what it is about.
            [rule] if ending.is_empty() || ending.starts_with(", which") => ending + &prose::remarks(rule),
            [rule] => prose::aside(rule) + &ending,
            _ => ending,
        };
        let doubt = rules.iter().find_map(|rule| prose::doubt(rule)).map(|doubt| format!("; the fact is {doubt}"));
        Some((position, claim.then(rest).then(doubt.unwrap_or_default()).then(".")))
    });
    sentences.collect()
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
        let is_table = matches!(step.topic, Topic::Kubernetes(..))
            && step.first().demand().is_some_and(|it| it.code() == Code::Kubernetes);
        is_table && step.owner() == self.problem.core() && step.clauses.len() > 1
    }

    /// The releases that a step is about, with the range that they were asked for by, once.
    fn subject(&mut self, owner: usize, step: &Step) -> Subject {
        let mut subject = Subject::new(self.package(owner), &step.subjects());
        if let Some(rest) = subject.words.strip_prefix("every ") {
            subject.words = format!("Every {rest}");
        }
        let is_told_elsewhere = self.limiters.contains_key(&owner) || !self.mentioned.insert(owner);
        if let Some(spec @ (VersionSpec::Range(_) | VersionSpec::Latest)) =
            self.spec(owner).filter(|_| !is_told_elsewhere)
        {
            subject.words = format!("{} (you asked for {spec})", subject.words);
        }
        subject
    }

    /// The sentence up to its last fact.
    fn claim(&mut self, step: &Step<'c>) -> Option<Sentence> {
        let Some(owner) = step.owner() else {
            return self.premise(step);
        };
        let package = self.package(owner);
        if let (Topic::Kubernetes(cluster, version), true) = (&step.topic, self.is_whole_table(step)) {
            return Some(self.whole_table(owner, *cluster, version));
        }
        let sources = || step.clauses.iter().rev().filter_map(|clause| own_source(self.problem, clause));
        let mut sources: Vec<String> = sources().collect();
        sources.dedup();
        sources.truncate(MAX_CITATIONS);
        let target = step.target().map(|target| self.package(target));
        let theirs =
            step.target().and_then(|target| target_source(self.problem, step.first(), target, &step.allowed()));
        let candidate = package.candidate(step.subjects().last()?)?;
        if matches!(step.topic, Topic::FollowsCore | Topic::OnlyIfRequired) {
            return Some(Sentence::new(self.bookkeeping(package, step)));
        }

        let subject = self.subject(owner, step);
        if word_workload::is_whole(step) {
            return word_workload::claim(self.problem, step, &subject, sources);
        }
        let says = |words: String| Sentence::new(words).citing(sources);
        let level = step.first().level;
        Some(match (&step.topic, target) {
            (Topic::Contract, Some(core)) => {
                let contracts = step.clauses.iter().filter_map(|clause| match clause.demand()? {
                    Demand::Contract(contract) => Some(contract),
                    _ => None,
                });
                says(format!("{} the contract {}", subject.with(("has", "have")), prose::list(contracts, "or")))
                    .then(format!(", which {}", only(core, "admits", &step.allowed())))
                    .citing(theirs)
            }
            (Topic::Api(apis), Some(core)) => {
                // An error means that core serves none of them, a warning that it lacks the newest.
                let apis = if level == Level::Error { apis } else { &apis[apis.len() - 1..] };
                says(format!("{} the API {}", subject.with(("uses", "use")), prose::list(apis, "or")))
                    .then(format!(", which {}", only(core, "serves", &step.allowed())))
                    .citing(theirs)
            }
            (Topic::BuiltFor, Some(core)) => {
                let built = step.clauses.iter().filter_map(|clause| match clause.demand()? {
                    Demand::BuiltFor(series) => Some(series),
                    _ => None,
                });
                let or_later = if step.clauses.len() > 1 { " or later" } else { "" };
                let oldest = step.allowed().iter().find_map(|value| core.candidate(value)).map(|it| &it.version);
                let too_old =
                    oldest.map_or_else(|| "any release of it".to_owned(), |oldest| format!("any core before {oldest}"));
                says(format!(
                    "{} built against {} {}{or_later}",
                    subject.with(("was", "were")),
                    core.id(),
                    built.min()?
                ))
                .then(format!(", too far ahead of {too_old}"))
            }
            (Topic::SameVersion, Some(twin)) => says(format!(
                "{} {} at the same version",
                subject.with(prose::verb(Verb::Constrains, level)),
                twin.id()
            )),
            (Topic::Range, Some(target)) => says(range(&subject, step, target)),
            (Topic::Requires(required), _) => says(self.requirement(&subject, step, required)),
            (Topic::Kubernetes(cluster, version), _) => says(kubernetes(&subject, step, *cluster, version)),
            _ => says(format!(
                "{} {}",
                subject.words,
                describe_itself(&self.problem.judge, step.first().demand()?, package.entry, candidate)
            )),
        })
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
        let (package, spec) = (self.package(term.package), self.spec(term.package));
        let is_older = |installed: &&crate::Version| match spec {
            Some(VersionSpec::Exact(version)) => version < *installed,
            Some(VersionSpec::Range(range)) => {
                package.entry.releases().iter().any(|it| it.version() < *installed && range.contains(it.version()))
            }
            _ => false,
        };
        Some(match self.problem.judge.request.installed.get(package.id()).filter(is_older) {
            Some(installed) => Sentence::new(format!(
                "The cluster runs {} {installed} already, and Cluster API supports no downgrade",
                package.id()
            )),
            None => no_release(package, spec),
        })
    }

    fn bookkeeping(&self, package: &Package, step: &Step) -> String {
        let callers = step.first().terms().iter().map(|term| object(self.package(term.package), &term.values));
        match (&step.topic, step.target()) {
            (Topic::FollowsCore, Some(core)) => {
                format!("{} takes the version of {}", package.id(), self.package(core).id())
            }
            _ if step.first().terms().is_empty() => format!("Nothing in the request calls for {}", package.id()),
            _ => format!("{} is added only for {}", package.id(), prose::list(callers, "or")),
        }
    }

    fn requirement(&self, subject: &Subject, step: &Step, required: &Target) -> String {
        let opening = subject.with(prose::verb(Verb::Requires, Level::Error));
        let stated = step
            .first()
            .demand()
            .and_then(Demand::rule)
            .and_then(|rule| rule.relation()?.range())
            .filter(|it| !it.is_any());
        let stated = stated.map(|range| format!(" {}", prose::versions(range.set()))).unwrap_or_default();
        let options: Vec<String> = match step.target() {
            Some(target) if !step.allowed().is_empty() => vec![object(self.package(target), &step.allowed())],
            _ => (step.first().terms().iter())
                .filter(|term| !term.values.is_empty())
                .map(|term| object(self.package(term.package), &term.values))
                .collect(),
        };
        match required {
            _ if options.is_empty() => {
                format!("{opening} {}{stated}, of which the catalog has no usable release", prose::target(required))
            }
            Target::Entry(_) => format!("{opening} {}", prose::list(options, "or")),
            _ => format!("{opening} {} ({})", prose::target(required), prose::list(options, "or")),
        }
    }

    /// Says which releases of core do support a Kubernetes version, rather than the many that do not.
    fn whole_table(&self, core: usize, cluster: Cluster, version: &KubernetesVersion) -> Sentence {
        let package = self.package(core);
        let is_row = |clause: &&Clause| {
            matches!(clause.why, Why::Kubernetes(_, other) if other == version)
                && clause.group() == Some((core, Code::Kubernetes, Some(Target::Kubernetes(cluster))))
        };
        let against = self.problem.clauses.iter().filter(is_row).flat_map(|clause| &clause.when);
        let supporting = against.fold(package.present(), |left, when| left.without(&when.values));
        let edge = package.candidate(boundary(package, &supporting));
        let row = edge.and_then(|edge| Some(package.entry.supported(&edge.version, cluster).next()?.0));
        let by = if supporting.is_empty() {
            format!("no release of {} supports", package.id())
        } else {
            format!("only {}", Subject::new(package, &supporting).with(("supports", "support")))
        };
        Sentence::new(format!("You asked for Kubernetes {version} {}, which {by}", prose::on(cluster)))
            .citing(row.map(|rule| package.entry.source_of_rule(rule)))
    }

    /// What closes the last sentence about a package: the premise that it clashes with, or else that the
    /// steps clash with each other.
    fn ending(&self, steps: &[Step], position: usize) -> String {
        let step = &steps[position];
        if let (Topic::Kubernetes(_, version), false) = (&step.topic, self.is_whole_table(step)) {
            let is_named =
                stated_kubernetes(step).is_none() && step.first().demand().is_some_and(|it| it.rule().is_some());
            return if is_named {
                ", which you asked for".to_owned()
            } else {
                format!(", and you asked for {version}")
            };
        }
        let Some((limited, limiters)) = self.limited(step).and_then(|it| self.limiters.get_key_value(&it)) else {
            return self.left_out(step);
        };
        if limiters.last() != Some(&position) {
            return String::new();
        }
        let package = self.package(*limited);
        let premise = self.premises.get(limited);
        let chosen =
            premise.and_then(|clause| package.candidate(clause.terms()[0].values.last()?)).map(|it| &it.version);
        let whose = if self.is_whole_table(step) || !package.id().is_core() {
            format!("{} ", package.id())
        } else {
            String::new()
        };
        match (premise.map(|clause| clause.why), self.spec(*limited), chosen) {
            (_, Some(VersionSpec::Any), _) if !step.allowed().has(ABSENT) || step.allowed().last() != Some(ABSENT) => {
                String::new()
            }
            (_, Some(VersionSpec::Any), _) => ", which you asked for".to_owned(),
            (_, Some(VersionSpec::Latest), Some(latest)) => format!(", and you asked for the latest, {whose}{latest}"),
            (_, Some(spec), _) => format!(", and you asked for {whose}{spec}"),
            (Some(Why::ChosenFirst), _, Some(chosen)) => format!(", and {whose}{chosen} was chosen first"),
            (Some(Why::ChosenFirst), ..) => ", which is not needed otherwise".to_owned(),
            (Some(Why::OptedOut(_) | Why::NoDefault(_) | Why::NotGiven), ..) => self.left_out(step),
            (Some(Why::Supposed), ..) => String::new(),
            _ => {
                let parties: BTreeSet<_> = limiters
                    .iter()
                    .map(|&it| (steps[it].owner(), self.is_whole_table(&steps[it]).then_some(it)))
                    .collect();
                // A step that rules out every release has said it all.
                let is_last = position + 1 == steps.len() && step.allowed() != Values::only(ABSENT);
                match parties.len() {
                    2 if is_last => format!(", so no release of {} suits both", package.id()),
                    3.. if is_last => format!(", so no release of {} suits them all", package.id()),
                    _ => String::new(),
                }
            }
        }
    }

    /// Why what a step requires cannot be added, if the request forbids it.
    fn left_out(&self, step: &Step) -> String {
        let premises =
            step.first().targets().filter(|_| !step.is_premise()).filter_map(|target| self.premises.get(&target));
        let forbidding = premises.filter_map(|premise| match premise.why {
            Why::OptedOut(provider_type) => {
                Some(format!(", but you opted out of {}s", prose::provider_of(provider_type)))
            }
            Why::NotGiven => Some(", which is not in the set".to_owned()),
            Why::NoDefault(capability) if step.topic != Topic::Holder(capability) => {
                Some(format!(", but you left out the default for {capability}"))
            }
            _ => None,
        });
        forbidding.min().unwrap_or_default()
    }
}

fn range(subject: &Subject, step: &Step, target: &Package) -> String {
    let (level, allowed) = (step.first().level, step.allowed());
    let forbidden: Values = target.present().without(&allowed);
    let is_inherited = step.clauses.iter().all(|clause| matches!(clause.demand(), Some(Demand::Ceiling(..))));
    let is_conflict = !is_inherited
        && step.clauses.iter().all(|clause| clause.demand().is_some_and(|it| it.code() == Code::Conflicts));
    if forbidden == target.present() || (is_conflict && !forbidden.is_empty()) {
        let any = if forbidden == target.present() { "any release of " } else { "" };
        return format!("{} {any}{}", subject.with(prose::verb(Verb::Conflicts, level)), object(target, &forbidden));
    }
    let going_by = if is_inherited { " (going by newer releases)" } else { "" };
    format!("{} {}{going_by}", subject.with(prose::verb(Verb::Constrains, level)), object(target, &allowed))
}

/// The range of Kubernetes versions that a step allows, where it is one rule's and reads well as such.
fn stated_kubernetes<'c>(step: &Step<'c>) -> Option<&'c VersionRange> {
    let relation = step.first().demand()?.rule()?.relation()?;
    relation.range().filter(|_| relation.verb() != Verb::Conflicts && step.clauses.len() == 1)
}

fn kubernetes(subject: &Subject, step: &Step, cluster: Cluster, version: &KubernetesVersion) -> String {
    let (on, level) = (prose::on(cluster), step.first().level);
    match (step.first().demand(), stated_kubernetes(step)) {
        (Some(Demand::KubernetesRange(..)), _) => {
            format!("{} no known range of Kubernetes versions {on}", subject.with(("has", "have")))
        }
        (_, Some(range)) => format!(
            "{} Kubernetes {} {on}",
            subject.with(prose::verb(Verb::Supports, level)),
            prose::kubernetes(range.set())
        ),
        (_, None) => format!("{} Kubernetes {version} {on}", subject.with(prose::verb(Verb::Conflicts, level))),
    }
}

/// Why nothing of a package can be chosen for `spec`.
fn no_release(package: &Package, spec: Option<&VersionSpec>) -> Sentence {
    let (entry, id) = (package.entry, package.id());
    let range = spec.and_then(|spec| if let VersionSpec::Range(range) = spec { Some(range) } else { None });
    let matching =
        || entry.releases().iter().filter(|release| range.is_none_or(|range| range.contains(release.version())));
    let those = range.map(|range| format!(" that matches {range}")).unwrap_or_default();
    let cited = |words: String, release: &Release, fact| Sentence::new(words).citing([entry.source_of(release, fact)]);
    match (matching().rfind(|release| entry.is_usable(release)), matching().next_back(), entry.latest()) {
        (Some(pre_release), ..) => {
            let words =
                format!("Every usable release of {id}{those} is a pre-release, such as {}", pre_release.version());
            cited(words, pre_release, Fact::Tag).then(", and those are chosen only when named or with --pre")
        }
        (None, Some(tag), _) if entry.has_metadata(tag) => {
            Sentence::new(format!("No release of {id}{those} can be chosen: ")).followed_by(needs_a_pin(package, tag))
        }
        (None, Some(tag), _) => {
            let problem = tag.problem().map(|problem| format!(" ({}: {problem})", tag.version())).unwrap_or_default();
            cited(format!("No release of {id}{those} has usable metadata{problem}"), tag, Fact::Contract)
                .then(", and such a tag is chosen only when pinned exactly")
        }
        (None, None, Some(_)) if range.and_then(|it| entry.release(&it.span().1?.any_patch())).is_some() => {
            Sentence::new(format!("The patches of {id} are not known, so name an exact one or a whole series"))
        }
        (None, None, Some(latest)) => cited(
            format!("The catalog has no release of {id}{those}; the newest is {}", latest.version()),
            latest,
            Fact::Tag,
        ),
        (None, None, None) => Sentence::new(format!("The catalog has no release of {id}{those}")),
    }
}
