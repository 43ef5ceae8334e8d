//! Small random catalogs, as plain numbers.

use capisce_resolver::{
    self as capisce, Assertion, Bundling, Catalog, Cluster, Entry, Level, Privilege, Relation, Verb, Version,
};
use fastrand::Rng;

use crate::oracle::Set;

pub(crate) const CORE: usize = 0;
/// The add-on that comes with `control-plane-default`.
pub(crate) const BUNDLED: &str = "stock";
pub(crate) const MINORS: u32 = 6;

/// The minors from the first to the second, both included.
pub(crate) type Span = (u32, u32);

#[derive(Debug, Clone)]
pub(crate) struct Release {
    pub(crate) minor: u32,
    pub(crate) patch: u32,
    pub(crate) is_pre: bool,
    pub(crate) contract: Option<u32>,
    /// The versions of one API group that it registers, or that core serves.
    pub(crate) apis: Option<Span>,
    pub(crate) built: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Target {
    Provider(usize),
    Type(&'static str),
    Capability,
    Kubernetes(Cluster),
}

#[derive(Debug, Clone)]
pub(crate) struct Rule {
    pub(crate) versions: Span,
    pub(crate) verb: Verb,
    pub(crate) target: Target,
    /// `None` is "the same version". A span that reaches the last minor is open.
    pub(crate) range: Option<Span>,
    pub(crate) level: Level,
}

#[derive(Debug, Clone)]
#[expect(clippy::struct_excessive_bools, reason = "each is a coin of its own")]
pub(crate) struct Provider {
    pub(crate) id: &'static str,
    pub(crate) is_default: bool,
    pub(crate) is_with_core: bool,
    /// Oldest first.
    pub(crate) releases: Vec<Release>,
    pub(crate) rules: Vec<Rule>,
    pub(crate) provides: Option<Span>,
    /// Whether it holds the capability only when it is named for that.
    pub(crate) is_opt_in: bool,
    /// The releases whose needs are known, and whether those include the host.
    pub(crate) needs: Option<(Span, bool)>,
    pub(crate) is_outside: bool,
}

#[derive(Debug)]
pub(crate) struct World {
    pub(crate) providers: Vec<Provider>,
    /// The minors of core that also admit contract 1.
    pub(crate) admits_first: Span,
    /// How bad two holders of the capability are, if at all.
    pub(crate) exclusive: Option<Level>,
}

pub(crate) fn within(minor: u32, (first, last): Span) -> bool {
    (first..=last).contains(&minor)
}

pub(crate) fn is_open(span: Span) -> bool {
    span.1 == MINORS
}

pub(crate) fn thing() -> capisce::Capability {
    "thing".parse().unwrap()
}

pub(crate) fn span(rng: &mut Rng) -> Span {
    let (a, b) = (rng.u32(0..=MINORS), rng.u32(0..=MINORS));
    [(0, MINORS), (0, a), (a, MINORS), (a.min(b), a.max(b))][rng.usize(..4)]
}

pub(crate) fn range(span: Span) -> capisce::VersionRange {
    let upper = if is_open(span) { String::new() } else { format!(", <=1.{}", span.1) };
    format!(">=1.{}{upper}", span.0).parse().unwrap()
}

impl Release {
    pub(crate) fn version(&self) -> Version {
        format!("1.{}.{}{}", self.minor, self.patch, if self.is_pre { "-rc.1" } else { "" }).parse().unwrap()
    }

    fn list(rng: &mut Rng, most: usize) -> Vec<Self> {
        let mut tags: Vec<_> =
            (0..rng.usize(1..=most)).map(|_| (rng.u32(0..=MINORS), rng.u32(0..2), rng.u8(..8) > 0)).collect();
        tags.sort_unstable();
        tags.dedup();
        let second_contract_from = rng.u32(2..=2 * MINORS);
        let release = |(minor, patch, is_final): (u32, u32, bool)| Self {
            minor,
            patch,
            is_pre: !is_final,
            contract: (rng.u8(..10) > 0).then_some(if minor < second_contract_from { 1 } else { 2 }),
            apis: rng.bool().then(|| [(1, 1), (1, 2), (1, 2), (2, 2)][rng.usize(..4)]),
            built: (rng.u8(..3) == 0).then(|| rng.u32(0..=MINORS)),
        };
        tags.into_iter().map(release).collect()
    }
}

impl Provider {
    pub(crate) fn tag(&self, position: usize) -> String {
        if self.id == BUNDLED { "bundled".to_owned() } else { self.releases[position].version().to_string() }
    }

    pub(crate) fn is_addon(&self) -> bool {
        self.provider_type().is_empty()
    }

    /// Empty for an add-on.
    pub(crate) fn provider_type(&self) -> &'static str {
        self.id.parse::<capisce::Id>().unwrap().provider_type().map_or("", capisce::ProviderType::as_str)
    }
}

impl World {
    pub(crate) fn generate(rng: &mut Rng) -> Self {
        let mut ids = [
            "addon-a",
            "bootstrap-default",
            "bootstrap-twin",
            "control-plane-default",
            "control-plane-twin",
            "infrastructure-a",
            "infrastructure-b",
            "ipam-a",
            "ipam-b",
            "runtime-extension-a",
        ];
        let has_addons = rng.bool();
        if has_addons {
            ids =
                ["control-plane-default", BUNDLED, "agent", "net", "tunnel", "ipam-a", "infrastructure-a", "", "", ""];
        }
        let from = if has_addons && rng.bool() { 2 } else { 0 };
        rng.shuffle(&mut ids[from..if has_addons { 7 } else { 10 }]);
        let (core, twins) = (Release::list(rng, 5), Release::list(rng, 3));
        let provider = |&id: &&'static str| {
            let is_default = id.ends_with("default");
            let is_with_core = id == "cluster-api" || (is_default && rng.u8(..4) > 0);
            let releases = match id {
                _ if is_with_core => core
                    .iter()
                    .map(|it| Release { apis: it.apis.filter(|_| id == "cluster-api"), built: None, ..it.clone() })
                    .collect(),
                // Like any release beyond the last bound, it is inside the open ranges.
                BUNDLED => {
                    vec![Release { minor: MINORS, patch: 0, is_pre: false, contract: Some(1), apis: None, built: None }]
                }
                _ if !id.contains('-') => {
                    let plain = |it| Release { contract: Some(1), apis: None, built: None, ..it };
                    Release::list(rng, 3).into_iter().map(plain).collect()
                }
                _ if id.ends_with("twin") => twins.clone(),
                _ => Release::list(rng, 3),
            };
            Provider {
                id,
                is_default,
                is_with_core,
                releases,
                rules: Vec::new(),
                provides: match id {
                    BUNDLED => Some((0, MINORS)),
                    "cluster-api" => None,
                    _ => (rng.u8(..4) < if has_addons { 3 } else { 1 }).then(|| span(rng)),
                },
                is_opt_in: id != BUNDLED && rng.u8(..4) == 0,
                needs: (rng.u8(..4) > 0).then(|| (span(rng), rng.bool())),
                is_outside: rng.u8(..5) == 0,
            }
        };
        let providers = ["cluster-api"].iter().chain(&ids[..4]).map(provider).collect();
        let mut world = Self {
            providers,
            admits_first: span(rng),
            exclusive: [None, Some(Level::Warning), Some(Level::Error), Some(Level::Error)][rng.usize(..4)],
        };
        for owner in 0..world.providers.len() {
            let rules = (0..rng.usize(..4)).filter_map(|_| world.rule(owner, rng)).collect();
            world.providers[owner].rules = rules;
        }
        for cluster in [Cluster::Management, Cluster::Workload] {
            for minor in 0..=MINORS {
                let (target, range) =
                    (Target::Kubernetes(cluster), Some((minor.saturating_sub(2), (minor + 1).min(MINORS))));
                let row = Rule { versions: (minor, minor), verb: Verb::Supports, target, range, level: Level::Warning };
                world.providers[CORE].rules.extend((rng.u8(..10) > 0).then_some(row));
            }
        }
        world
    }

    fn rule(&self, owner: usize, rng: &mut Rng) -> Option<Rule> {
        let other = rng.usize(..self.providers.len());
        if self.providers[owner].id == BUNDLED {
            return None;
        } else if self.providers[owner].is_addon() && rng.u8(..3) > 0 {
            let (verb, level) = [(Verb::Supports, Level::Warning), (Verb::Tested, Level::Note)][rng.usize(..2)];
            let target = Target::Kubernetes(Cluster::Workload);
            return Some(Rule { versions: span(rng), verb, target, range: Some(span(rng)), level });
        }
        let target = match rng.u8(..10) {
            0 => Target::Kubernetes(Cluster::Workload),
            1 => Target::Capability,
            2 if other != CORE && !self.providers[other].is_addon() => {
                Target::Type(self.providers[other].provider_type())
            }
            _ if other == owner => return None,
            _ => Target::Provider(other),
        };
        let verb = [Verb::Requires, Verb::Requires, Verb::Constrains, Verb::Conflicts, Verb::Tested][rng.usize(..5)];
        let [a, b] = [owner, other].map(|index| &self.providers[index]);
        let are_twins = (a.id.ends_with("twin") && b.id.ends_with("twin")) || (a.is_with_core && b.is_with_core);
        let is_same_version = target == Target::Provider(other) && are_twins && verb != Verb::Conflicts && rng.bool();
        let level = if verb == Verb::Tested {
            Level::Note
        } else {
            [Level::Error, Level::Warning, Level::Warning, Level::Note][rng.usize(..4)]
        };
        Some(Rule { versions: span(rng), verb, target, range: (!is_same_version).then(|| span(rng)), level })
    }

    pub(crate) fn target_name(&self, target: Target) -> String {
        match target {
            Target::Provider(index) => self.providers[index].id,
            Target::Type(name) => name,
            Target::Capability => "capability:thing",
            Target::Kubernetes(cluster) => cluster.label(),
        }
        .to_owned()
    }

    pub(crate) fn versions(&self, set: &Set) -> Vec<(String, String)> {
        let chosen =
            self.providers.iter().zip(set).filter_map(|(it, release)| Some((it.id.to_owned(), it.tag((*release)?))));
        let mut all: Vec<_> = chosen.collect();
        all.sort();
        all
    }

    /// The world as a catalog, put together in a random order.
    pub(crate) fn catalog(&self, rng: &mut Rng) -> Catalog {
        let mut entries: Vec<Entry> = self.providers.iter().map(|provider| self.entry(provider, rng)).collect();
        rng.shuffle(&mut entries);
        entries.into_iter().fold(Catalog::new(), Catalog::with_entry)
    }

    fn entry(&self, provider: &Provider, rng: &mut Rng) -> Entry {
        let is_core = provider.id == "cluster-api";
        let release = |plain: &Release| {
            let mut release = capisce::Release::new(plain.version());
            if let Some(contract) = plain.contract.filter(|_| !provider.is_addon()) {
                release = release.with_contract(format!("v1beta{contract}").parse().unwrap());
            }
            if let Some((first, last)) = plain.apis {
                let apis = (first..=last).map(|n| format!("cluster.x-k8s.io/v1beta{n}").parse().unwrap());
                release = if is_core { release.with_serves(apis) } else { release.with_registers(apis) };
            }
            plain
                .built
                .into_iter()
                .fold(release, |release, minor| release.with_built_against(Version::new(1, minor, 0)))
        };
        let rule = |(index, plain): (usize, &Rule)| {
            let name = self.target_name(plain.target);
            let relation = match plain.range {
                Some(span) => Relation::new(plain.verb, name.parse().unwrap(), range(span)),
                None => Relation::same_version(plain.verb, name.parse().unwrap()),
            };
            capisce::Rule::new(&index.to_string(), Assertion::Relates(relation))
                .with_versions(range(plain.versions))
                .with_level(plain.level)
        };
        let mut releases: Vec<_> = provider.releases.iter().map(release).collect();
        let mut rules: Vec<_> = provider.rules.iter().enumerate().map(rule).collect();
        let about = |assertion, span| capisce::Rule::new("fact", assertion).with_versions(range(span));
        let holding = provider.provides.map(|span| about(Assertion::Provides(vec![thing()]), span));
        rules.extend(holding.map(|rule| if provider.is_opt_in { rule.with_condition("switched on") } else { rule }));
        let privilege = |is_host| if is_host { Privilege::HostAccess } else { Privilege::ClusterRbac };
        rules.extend(provider.needs.map(|(span, is_host)| about(Assertion::Needs(vec![privilege(is_host)]), span)));
        rules
            .extend(provider.is_outside.then(|| capisce::Rule::new("outside", Assertion::RunsOn(Cluster::Management))));
        let exclusive = |level| capisce::Rule::new("one", Assertion::Exclusive(thing())).with_level(level);
        rules.extend(self.exclusive.filter(|_| is_core).map(exclusive));
        if provider.id == BUNDLED {
            let bundling = Bundling::new("control-plane-default".parse().unwrap(), "phase", "annotation");
            rules.push(capisce::Rule::new("bundled", Assertion::Bundled(Box::new(bundling))));
            releases.clear();
        }
        rules.extend(is_core.then(|| about(Assertion::Admits(vec!["v1beta1".parse().unwrap()]), self.admits_first)));
        rng.shuffle(&mut releases);
        rng.shuffle(&mut rules);
        let entry =
            Entry::new(provider.id.parse().unwrap()).with_default(provider.is_default || provider.id == BUNDLED);
        entry
            .with_repository(if provider.is_with_core { "core" } else { provider.id })
            .with_releases(releases)
            .with_rules(rules)
    }
}
