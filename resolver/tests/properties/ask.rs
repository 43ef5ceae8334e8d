//! Small random requests.

use capisce_resolver::{self as capisce, Cluster, Policy, PolicyContext, Privilege, Request, VersionSpec};
use fastrand::Rng;

use crate::oracle::Set;
use crate::world::{BUNDLED, MINORS, Provider, Span, World, range, span, thing, within};

/// A policy of an installer's own.
#[derive(Debug)]
struct Shun(&'static str, Span);

impl Policy for Shun {
    fn refusal(&self, release: &capisce::Release, context: &PolicyContext) -> Option<String> {
        let minor = release.version().series().minor().min(MINORS);
        (context.entry.id().as_str() == self.0 && within(minor, self.1)).then(|| format!("we shun 1.{minor}"))
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    Any,
    Latest,
    Exact(usize),
    Range(Span),
}

#[derive(Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is a coin of its own")]
pub(crate) struct Ask {
    pub(crate) wanted: Vec<Option<Wanted>>,
    pub(crate) opted_out: Option<&'static str>,
    pub(crate) kubernetes: Vec<(Cluster, u32)>,
    /// Who is named for the capability.
    pub(crate) holder: Option<usize>,
    pub(crate) wants_capability: bool,
    pub(crate) no_default: bool,
    pub(crate) forbids_host: bool,
    /// The releases that a policy refuses.
    pub(crate) refused: Option<(usize, Span)>,
    pub(crate) strict: bool,
    pub(crate) pre: bool,
}

impl Ask {
    pub(crate) fn generate(world: &World, rng: &mut Rng) -> Self {
        let wanted = |provider: &Provider| match rng.u8(..20) {
            0..5 => Some(Wanted::Any),
            _ if provider.id == BUNDLED => None,
            5 => Some(Wanted::Latest),
            6 => Some(Wanted::Exact(rng.usize(..provider.releases.len()))),
            7 => Some(Wanted::Range(span(rng))),
            _ => None,
        };
        let mut wanted: Vec<_> = world.providers.iter().map(wanted).collect();
        let all = 0..world.providers.len();
        let has_addons = world.providers.iter().any(Provider::is_addon);
        let holder = (has_addons && rng.u8(..4) == 0).then(|| rng.usize(1..all.end));
        if let Some(holder) = holder {
            wanted[holder].get_or_insert(Wanted::Any);
        }
        let clusters = [Cluster::Management, Cluster::Workload, Cluster::Workload];
        Self {
            wanted,
            opted_out: (rng.u8(..6) == 0)
                .then(|| world.providers[rng.usize(1..all.end)].provider_type())
                .filter(|it| !it.is_empty()),
            holder,
            wants_capability: world.providers.iter().any(|it| it.provides.is_some()) && rng.u8(..5) == 0,
            no_default: has_addons && rng.u8(..6) == 0,
            forbids_host: has_addons && rng.u8(..3) == 0,
            refused: (rng.u8(..3) == 0).then(|| (rng.usize(all), span(rng))),
            kubernetes: clusters
                .into_iter()
                .map(|cluster| (cluster, rng.u32(0..if has_addons { 2 } else { 4 } * MINORS)))
                .filter(|&(_, minor)| minor <= MINORS)
                .collect(),
            strict: rng.u8(..5) == 0,
            pre: rng.u8(..5) == 0,
        }
    }

    pub(crate) fn pin(&mut self, set: &Set) {
        self.wanted = set.iter().map(|release| release.map(Wanted::Exact)).collect();
        self.holder = self.holder.filter(|&it| set[it].is_some());
    }

    pub(crate) fn request(&self, world: &World, rng: &mut Rng) -> Request {
        let mut named: Vec<_> =
            world.providers.iter().zip(&self.wanted).filter_map(|(it, wanted)| Some((it, (*wanted)?))).collect();
        rng.shuffle(&mut named);
        let mut request = Request::new().with_strict(self.strict).with_pre_releases(self.pre);
        for (provider, wanted) in named {
            let spec = match wanted {
                _ if provider.id == BUNDLED => VersionSpec::Any,
                Wanted::Any => VersionSpec::Any,
                Wanted::Latest => VersionSpec::Latest,
                Wanted::Exact(release) => provider.releases[release].version().into(),
                Wanted::Range(span) => VersionSpec::Range(range(span)),
            };
            request = request.with_provider(provider.id.parse().unwrap(), spec);
        }
        let id = |provider: usize| world.providers[provider].id;
        request =
            self.holder.into_iter().fold(request, |request, it| request.with_holder(thing(), id(it).parse().unwrap()));
        request = self.refused.into_iter().fold(request, |request, (it, span)| request.with_policy(Shun(id(it), span)));
        request = self.wants_capability.then(thing).into_iter().fold(request, Request::with_capability);
        request = self.no_default.then(thing).into_iter().fold(request, Request::with_no_default);
        request = self.forbids_host.then_some(Privilege::HostAccess).into_iter().fold(request, Request::with_forbidden);
        request = self.opted_out.into_iter().fold(request, |request, name| request.with_opt_out(name.parse().unwrap()));
        self.kubernetes.iter().fold(request, |request, (cluster, minor)| {
            request.with_kubernetes(*cluster, format!("1.{minor}").parse().unwrap())
        })
    }
}
