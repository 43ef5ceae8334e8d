//! The rules and the order of preference as `docs/rules.md` words them, by trying every set. It shares no
//! code with the resolver.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use capisce_resolver::{Level, Verb};

use crate::world::{Ask, CORE, Release, Rule, Target, Wanted, World, is_open, within};

/// For each provider, the position of its release, if it is present.
pub(crate) type Set = Vec<Option<usize>>;

#[derive(Debug, Clone)]
pub(crate) struct Breach {
    pub(crate) owner: usize,
    pub(crate) code: &'static str,
    target: String,
    pub(crate) level: Level,
}

pub(crate) struct Oracle<'a> {
    world: &'a World,
    ask: &'a Ask,
    types: Vec<&'static str>,
    candidates: Vec<Vec<usize>>,
}

fn code(verb: Verb) -> &'static str {
    match verb {
        Verb::Requires => "requires",
        Verb::Constrains => "constrains",
        Verb::Conflicts => "conflicts",
        _ => "kubernetes",
    }
}

/// The last minor of core that a rule allows, if there is a last.
fn ceiling(rule: &Rule) -> Option<i64> {
    let range = rule.range.filter(|_| rule.target == Target::Provider(CORE) && rule.level > Level::Note)?;
    match rule.verb {
        Verb::Conflicts => is_open(range).then_some(i64::from(range.0) - 1),
        _ => (!is_open(range)).then_some(range.1.into()),
    }
}

impl<'a> Oracle<'a> {
    pub(crate) fn new(world: &'a World, ask: &'a Ask) -> Self {
        let types = world.providers.iter().map(crate::world::Provider::provider_type).collect();
        let mut oracle = Self { world, ask, types, candidates: Vec::new() };
        oracle.candidates =
            oracle.all().map(|it| oracle.choosable(if oracle.follows_core(it) { CORE } else { it })).collect();
        oracle
    }

    fn all(&self) -> std::ops::Range<usize> {
        0..self.world.providers.len()
    }

    fn follows_core(&self, provider: usize) -> bool {
        provider != CORE
            && self.world.providers[provider].is_with_core
            && self.ask.wanted[provider].is_none_or(|it| it == Wanted::Any)
    }

    fn is_open_default(&self, provider: usize) -> bool {
        let kind = self.types[provider];
        let is_named = self.all().any(|other| self.types[other] == kind && self.ask.wanted[other].is_some());
        self.world.providers[provider].is_default && !is_named && self.ask.opted_out != Some(kind)
    }

    fn is_root(&self, provider: usize) -> bool {
        provider == CORE || self.ask.wanted[provider].is_some() || self.is_open_default(provider)
    }

    /// The providers that can be reached from the roots through the `requires` rules that `counts` accepts.
    fn reachable(&self, counts: impl Fn(usize, &Rule, usize) -> bool) -> Vec<bool> {
        let mut reached: Vec<bool> = self.all().map(|it| self.is_root(it)).collect();
        for _ in self.all() {
            for (owner, other) in self.all().flat_map(|owner| self.all().map(move |other| (owner, other))) {
                let mut requirements = self.world.providers[owner]
                    .rules
                    .iter()
                    .filter(|it| it.verb == Verb::Requires && it.level > Level::Note);
                reached[other] |= reached[owner] && requirements.any(|rule| counts(owner, rule, other));
            }
        }
        reached
    }

    fn choosable(&self, provider: usize) -> Vec<usize> {
        let releases = &self.world.providers[provider].releases;
        let has_stable = releases.iter().any(|it| it.contract.is_some() && !it.is_pre);
        let in_play = self.reachable(|_, rule, other| match rule.target {
            Target::Capability => self.world.providers[other].provides.is_some(),
            target => self.is_target(target, other, 0),
        });
        let ties = |from: usize, to: usize| {
            let is_tie =
                |rule: &Rule| rule.range.is_none() && rule.level > Level::Note && rule.target == Target::Provider(to);
            in_play[from] && self.world.providers[from].rules.iter().any(is_tie)
        };
        let is_pinned_through_twin = |position| {
            !matches!(self.ask.wanted[provider], Some(Wanted::Exact(_) | Wanted::Latest))
                && self.all().any(|twin| {
                    (ties(provider, twin) || ties(twin, provider))
                        && self.ask.wanted[twin] == Some(Wanted::Exact(position))
                })
        };
        let may_be_chosen = |&position: &usize| {
            let release = &releases[position];
            self.ask.wanted[provider] == Some(Wanted::Exact(position))
                || (release.contract.is_some()
                    && (!release.is_pre || self.ask.pre || !has_stable || is_pinned_through_twin(position)))
        };
        (0..releases.len()).filter(may_be_chosen).collect()
    }

    /// Every combination of candidates and absences.
    pub(crate) fn sets(&self) -> Vec<Set> {
        self.candidates.iter().fold(vec![Vec::new()], |sets, candidates| {
            let choices = || candidates.iter().copied().map(Some).chain([None]);
            sets.iter().flat_map(|set| choices().map(|choice| [set.as_slice(), &[choice]].concat())).collect()
        })
    }

    fn release(&self, set: &Set, provider: usize) -> Option<&Release> {
        Some(&self.world.providers[provider].releases[set[provider]?])
    }

    fn is_target(&self, target: Target, provider: usize, position: usize) -> bool {
        let it = &self.world.providers[provider];
        match target {
            Target::Provider(index) => index == provider,
            Target::Type(name) => self.types[provider] == name,
            Target::Capability => it.provides.is_some_and(|span| within(it.releases[position].minor, span)),
            Target::Kubernetes(_) => false,
        }
    }

    pub(crate) fn answers_the_request(&self, set: &Set) -> bool {
        let is_as_asked = |it: usize| match (self.ask.wanted[it], set[it]) {
            (None, None) => it != CORE,
            (None, Some(_)) => self.ask.opted_out != Some(self.types[it]),
            (Some(_), None) => false,
            (Some(Wanted::Any), Some(_)) => true,
            (Some(Wanted::Latest), Some(position)) => self.candidates[it].last() == Some(&position),
            (Some(Wanted::Exact(pinned)), Some(position)) => pinned == position,
            (Some(Wanted::Range(span)), Some(position)) => {
                within(self.world.providers[it].releases[position].minor, span)
            }
        };
        let is_in_step = |it: usize| !self.follows_core(it) || set[it].is_none() || set[it] == set[CORE];
        let is_filled = |it: usize| {
            !self.is_open_default(it)
                || self.all().any(|other| self.types[other] == self.types[it] && set[other].is_some())
        };
        self.all().all(|it| is_as_asked(it) && is_in_step(it) && is_filled(it)) && {
            let called_for = self.reachable(|owner, rule, other| {
                let applies = self.release(set, owner).is_some_and(|release| within(release.minor, rule.versions));
                applies
                    && set[other].is_some()
                    && self.candidates[other].iter().any(|&it| self.is_target(rule.target, other, it))
            });
            self.all().all(|it| set[it].is_none() || called_for[it])
        }
    }

    pub(crate) fn breaches(&self, set: &Set) -> Vec<Breach> {
        let mut breaches = Vec::new();
        for owner in self.all().filter(|&it| set[it].is_some()) {
            let mut add = |code, target: Option<Target>, level| {
                let target = target.map(|it| self.world.target_name(it)).unwrap_or_default();
                breaches.extend((level > Level::Note).then_some(Breach { owner, code, target, level }));
            };
            let release = self.release(set, owner).unwrap();
            let rules = || self.world.providers[owner].rules.iter().filter(|rule| within(release.minor, rule.versions));
            for rule in rules().filter(|rule| !self.keeps(set, owner, rule)) {
                add(code(rule.verb), Some(rule.target), rule.level);
            }
            if release.contract.is_none() {
                add("bad-metadata", None, Level::Warning);
            }
            for target in self.ask.kubernetes.iter().map(|(cluster, _)| Target::Kubernetes(*cluster)) {
                if owner == CORE && !rules().any(|rule| rule.verb == Verb::Supports && rule.target == target) {
                    add("kubernetes", Some(target), Level::Warning);
                }
            }
            if owner != CORE && set[CORE].is_some() {
                self.against_core(set, owner, &mut |code, level| add(code, Some(Target::Provider(CORE)), level));
            }
        }
        breaches
    }

    fn keeps(&self, set: &Set, owner: usize, rule: &Rule) -> bool {
        let wants_inside = rule.verb != Verb::Conflicts;
        if let Target::Kubernetes(cluster) = rule.target {
            let mut given = self.ask.kubernetes.iter().filter(|(other, _)| *other == cluster);
            return given.all(|(_, minor)| within(*minor, rule.range.unwrap()) == wants_inside);
        }
        let targets = self
            .all()
            .filter(|&it| it != owner && set[it].is_some_and(|position| self.is_target(rule.target, it, position)));
        let mut verdicts = targets.map(|it| {
            let (own, theirs) = (self.release(set, owner).unwrap(), self.release(set, it).unwrap());
            rule.range.map_or_else(|| own.version() == theirs.version(), |range| within(theirs.minor, range))
                == wants_inside
        });
        if rule.verb == Verb::Requires { verdicts.any(|fits| fits) } else { verdicts.all(|fits| fits) }
    }

    fn against_core(&self, set: &Set, owner: usize, add: &mut dyn FnMut(&'static str, Level)) {
        let provider = &self.world.providers[owner];
        let (release, core) = (self.release(set, owner).unwrap(), self.release(set, CORE).unwrap());
        let so_far = |it: usize| self.world.providers[it].releases[..=set[it].unwrap()].iter().rev();
        let contract = |it: usize| {
            let minor = self.release(set, it)?.minor;
            self.world.providers[it]
                .releases
                .iter()
                .filter(|other| other.minor == minor)
                .find_map(|other| other.contract)
        };
        if let (Some(own), Some(theirs)) = (contract(owner), contract(CORE))
            && own != theirs
            && !(own == 1 && within(core.minor, self.world.admits_first))
        {
            add("contract", Level::Error);
        }
        if let (Some(used), Some(served)) = (so_far(owner).find_map(|it| it.apis), so_far(CORE).find_map(|it| it.apis))
            && !within(used.1, served)
        {
            add("api-not-served", if within(used.0, served) { Level::Warning } else { Level::Error });
        }
        let built = if provider.is_with_core { Some(release.minor) } else { so_far(owner).find_map(|it| it.built) };
        if built.is_some_and(|built| built > core.minor + 3) {
            add("built-for-newer-core", Level::Warning);
        }
        let bounding = || provider.rules.iter().filter_map(|rule| Some((rule, ceiling(rule)?)));
        if !bounding().any(|(rule, _)| within(release.minor, rule.versions)) {
            let newer = &provider.releases[set[owner].unwrap() + 1..];
            for (rule, last) in bounding() {
                if i64::from(core.minor) > last && newer.iter().any(|it| within(it.minor, rule.versions)) {
                    add(code(rule.verb), rule.level);
                }
            }
        }
    }

    /// The named providers by type and name, core, then the rest by id.
    fn order(&self) -> Vec<usize> {
        let by_type = ["infrastructure", "control-plane", "bootstrap", "ipam", "runtime-extension", "addon", "core"];
        let mut order: Vec<usize> = self.all().collect();
        order.sort_by_key(|&it| {
            let rank = by_type
                .iter()
                .position(|&name| name == self.types[it])
                .filter(|_| it == CORE || self.ask.wanted[it].is_some());
            (rank.unwrap_or(by_type.len()), self.world.providers[it].id)
        });
        order
    }

    pub(crate) fn best(&self) -> Option<Set> {
        let order = self.order();
        let group = |it: &Breach| {
            let is_table = it.owner == CORE && it.code == "kubernetes";
            (!is_table, order.iter().position(|&provider| provider == it.owner), it.code, it.target.clone())
        };
        let judged =
            self.sets().into_iter().filter(|set| self.answers_the_request(set)).map(|set| (self.breaches(&set), set));
        let mut left: Vec<_> = judged
            .filter(|(breaches, _)| breaches.iter().all(|it| it.level == Level::Warning && !self.ask.strict))
            .collect();
        let groups: BTreeSet<_> = left.iter().flat_map(|(breaches, _)| breaches).map(group).collect();
        for key in groups {
            let keeps = |(breaches, _): &(Vec<Breach>, Set)| breaches.iter().all(|it| group(it) != key);
            if left.iter().any(keeps) {
                left.retain(keeps);
            }
        }
        left.into_iter()
            .map(|(_, set)| set)
            .min_by_key(|set| order.iter().map(|&it| set[it].map(Reverse)).collect::<Vec<_>>())
    }
}
