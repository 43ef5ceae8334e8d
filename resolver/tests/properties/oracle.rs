//! The rules and the order of preference as `docs/rules.md` words them, by trying every set. It shares no
//! code with the resolver.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use capisce_resolver::{Cluster, Level, Verb};

use crate::ask::{Ask, Wanted};
use crate::world::{BUNDLED, CORE, Release, Rule, Target, World, is_open, within};

/// For each provider, the position of its release, if it is present.
pub(crate) type Set = Vec<Option<usize>>;

/// The one warning of these worlds that changes no choice, unless the request is strict.
const DEFECT: &str = "built-for-older-core";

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

    /// The providers that some release of a root could bring in.
    fn in_play(&self) -> Vec<bool> {
        let can_provide = |it: usize| self.world.providers[it].provides.is_some();
        self.reachable(
            |it| self.ask.wants_capability && can_provide(it),
            |_, rule, other| match rule.target {
                Target::Capability => can_provide(other),
                target => self.is_target(target, other, 0),
            },
        )
    }

    /// The bundled add-on and the provider that brings it, where anything speaks of add-ons.
    fn bundled(&self) -> Option<(usize, Option<usize>)> {
        let (ask, providers) = (self.ask, &self.world.providers);
        let find = |id: &str| providers.iter().position(|it| it.id == id);
        let addon = find(BUNDLED)?;
        let speaks_of_addons = |rule: &Rule| {
            rule.level > Level::Note
                && (rule.target == Target::Capability
                    || matches!(rule.target, Target::Provider(it) if providers[it].is_addon()))
        };
        let in_play = self.in_play();
        let is_spoken_of = ask.holder.is_some()
            || ask.wants_capability
            || ask.no_default
            || ask.forbids_host
            || self.is_refused(addon, 0)
            || self.all().any(|it| {
                in_play[it] && (providers[it].is_addon() || providers[it].rules.iter().any(speaks_of_addons))
            });
        (is_spoken_of && ask.wanted[addon].is_none()).then(|| (addon, find("control-plane-default")))
    }

    fn holds(&self, set: &Set, provider: usize) -> bool {
        set[provider].is_some_and(|position| self.is_target(Target::Capability, provider, position))
    }

    fn is_refused(&self, provider: usize, position: usize) -> bool {
        let minor = self.world.providers[provider].releases[position].minor;
        self.ask.refused.is_some_and(|(it, span)| it == provider && within(minor, span))
    }

    /// The workload clusters' versions that a release is not tested on.
    fn untested(&self, provider: usize, position: usize) -> usize {
        let it = &self.world.providers[provider];
        let is_tested = |minor: u32| {
            it.rules.iter().any(|rule| {
                (rule.verb, rule.target) == (Verb::Tested, Target::Kubernetes(Cluster::Workload))
                    && within(it.releases[position].minor, rule.versions)
                    && within(minor, rule.range.unwrap())
            })
        };
        let given = self.ask.kubernetes.iter().filter(|(cluster, _)| *cluster == Cluster::Workload);
        given.map(|&(_, minor)| minor).filter(|&minor| !is_tested(minor)).collect::<BTreeSet<_>>().len()
    }

    /// The providers that can be reached from the roots through the `requires` rules that `counts` accepts.
    fn reachable(&self, is_root: impl Fn(usize) -> bool, counts: impl Fn(usize, &Rule, usize) -> bool) -> Vec<bool> {
        let mut reached: Vec<bool> = self.all().map(|it| self.is_root(it) || is_root(it)).collect();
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
        let in_play = self.in_play();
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
            Target::Capability => {
                it.provides.is_some_and(|span| within(it.releases[position].minor, span))
                    && (!it.is_opt_in || self.ask.holder == Some(provider))
            }
            Target::Kubernetes(_) => false,
        }
    }

    pub(crate) fn answers_the_request(&self, set: &Set) -> bool {
        let is_as_asked = |it: usize| match (self.ask.wanted[it], set[it]) {
            (None, None) => it != CORE,
            (None, Some(_)) => self.ask.opted_out != Some(self.types[it]),
            (Some(_), None) => false,
            (Some(Wanted::Any), Some(_)) => true,
            (Some(Wanted::Latest), Some(position)) => {
                let allowed = self.candidates[it].iter().rfind(|&&other| !self.is_refused(it, other));
                allowed.or(self.candidates[it].last()) == Some(&position)
            }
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
            let brought = match self.bundled() {
                Some((addon, _)) if self.ask.no_default && set[addon].is_some() => return false,
                Some((addon, Some(plane))) if !self.ask.no_default && set[plane].is_some() => Some(addon),
                _ => None,
            };
            if brought.is_some() && !self.all().any(|it| self.holds(set, it)) {
                return false;
            }
            let can_hold = |it: usize| self.candidates[it].iter().any(|&at| self.is_target(Target::Capability, it, at));
            let is_root =
                |it: usize| set[it].is_some() && (brought == Some(it) || (self.ask.wants_capability && can_hold(it)));
            let called_for = self.reachable(is_root, |owner, rule, other| {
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
            self.about_the_workload(set, owner, &mut add);
            if owner != CORE && set[CORE].is_some() {
                self.against_core(set, owner, &mut |code, level| add(code, Some(Target::Provider(CORE)), level));
            }
        }
        breaches
    }

    fn about_the_workload(&self, set: &Set, owner: usize, add: &mut dyn FnMut(&'static str, Option<Target>, Level)) {
        let (ask, it, position) = (self.ask, &self.world.providers[owner], set[owner].unwrap());
        let minor = it.releases[position].minor;
        let holders = self.all().filter(|&other| self.holds(set, other)).count();
        for (is_asked, level) in [(ask.wants_capability, Level::Error), (ask.no_default, Level::Warning)] {
            if owner == CORE && is_asked && holders == 0 {
                add("capability", Some(Target::Capability), level);
            }
        }
        if ask.holder == Some(owner) && !self.holds(set, owner) {
            add("capability", None, Level::Error);
        }
        if let Some(level) = self.world.exclusive.filter(|_| self.holds(set, owner) && holders > 1) {
            add("exclusive", Some(Target::Capability), level);
        }
        if ask.forbids_host && it.is_addon() && it.id != BUNDLED && !it.is_outside {
            match it.needs.filter(|&(span, _)| within(minor, span)) {
                Some((_, true)) => add("privilege", None, Level::Error),
                Some((_, false)) => {}
                None => add("privilege", None, Level::Warning),
            }
        }
        if self.is_refused(owner, position) {
            add("policy", None, Level::Error);
        }
        let mut tables = it.rules.iter().filter(|rule| rule.verb == Verb::Supports).peekable();
        if it.is_addon()
            && tables.peek().is_some()
            && !tables.any(|rule| within(minor, rule.versions))
            && self.untested(owner, position) > 0
        {
            add("kubernetes", Some(Target::Kubernetes(Cluster::Workload)), Level::Warning);
        }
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
            // The version of the bundled add-on is unknown, so no range is held against it.
            (self.world.providers[it].id == BUNDLED && rule.range.is_some())
                || rule.range.map_or_else(|| own.version() == theirs.version(), |range| within(theirs.minor, range))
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
            && !provider.is_addon()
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
        let is_tested = provider.rules.iter().any(|rule| {
            (rule.verb, rule.target) == (Verb::Tested, Target::Provider(CORE))
                && within(release.minor, rule.versions)
                && within(core.minor, rule.range.unwrap_or((release.minor, release.minor)))
        });
        if built.is_some_and(|built| built + 6 <= core.minor) && !provider.is_addon() && !is_tested {
            add(DEFECT, Level::Warning);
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

    /// The named providers by type and name, core, the rest by id; then named, required and bundled add-ons.
    fn order(&self) -> Vec<usize> {
        let by_type = ["infrastructure", "control-plane", "bootstrap", "ipam", "runtime-extension", "addon", "core"];
        let mut order: Vec<usize> = self.all().collect();
        order.sort_by_key(|&it| {
            let rank = by_type
                .iter()
                .position(|&name| name == self.types[it])
                .filter(|_| it == CORE || self.ask.wanted[it].is_some());
            let (provider, is_named) = (&self.world.providers[it], self.ask.wanted[it].is_some());
            let among_addons = provider.is_addon().then_some((!is_named, !is_named && provider.id == BUNDLED));
            (among_addons, rank.unwrap_or(by_type.len()), provider.id)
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
        let rank = |it: usize, position: usize| {
            (self.world.providers[it].is_addon().then(|| self.untested(it, position)), Reverse(position))
        };
        let avoided = left.iter().flat_map(|(breaches, _)| breaches).filter(|it| it.code != DEFECT);
        let groups: BTreeSet<_> = avoided.map(group).collect();
        for key in groups {
            let keeps = |(breaches, _): &(Vec<Breach>, Set)| breaches.iter().all(|it| group(it) != key);
            if left.iter().any(keeps) {
                left.retain(keeps);
            }
        }
        left.into_iter()
            .map(|(_, set)| set)
            .min_by_key(|set| order.iter().map(|&it| set[it].map(|position| rank(it, position))).collect::<Vec<_>>())
    }
}
