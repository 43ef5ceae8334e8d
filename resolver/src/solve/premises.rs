//! Clauses that come from the request: what is asked for, what is left out, and what is there by default.

use super::{ABSENT, Clause, Problem, Role, Term, Then, Values, Why};
use crate::request::Mode;
use crate::{Level, ProviderType};

impl<'c> Problem<'c> {
    pub(super) fn request_clauses(&self, mode: Mode) -> Vec<Clause<'c>> {
        let request = self.judge.request;
        let mut clauses = Vec::with_capacity(32 * self.packages.len());
        for (position, package) in self.packages.iter().enumerate() {
            let provider_type = package.id().provider_type();
            let opted_out = provider_type.filter(|kind| request.opted_out.contains(kind));
            let always = |values, why| Some(Clause::always(position, values, why));
            clauses.extend(match (package.role, request.provider(package.id()), opted_out) {
                (_, Some(spec), _) => always(package.matching(spec), Why::Requested),
                (Role::Named, ..) => always(package.present(), Why::Requested),
                (Role::Core, ..) => always(package.present(), Why::Core),
                (Role::Default, ..) => provider_type.map(|kind| self.default_clause(kind)),
                _ if mode == Mode::Check => always(Values::only(ABSENT), Why::NotGiven),
                (_, _, Some(kind)) => always(Values::only(ABSENT), Why::OptedOut(kind)),
                _ => None,
            });
            if mode == Mode::Resolve {
                clauses.extend(self.bundled_clauses(position));
            }
            let leader = self.core().filter(|_| package.follows_core);
            clauses.extend(leader.map(|core| self.same_version(position, core, Why::FollowsCore)));
        }
        clauses
    }

    pub(super) fn same_version(&self, follower: usize, leader: usize, why: Why<'c>) -> Clause<'c> {
        let when = Some(Term { package: follower, values: self.packages[follower].present() });
        Clause { when, then: Then::SameVersion(leader), why, level: Level::Error }
    }

    /// An add-on that comes with a provider is there, unless it is left out or another does its job.
    fn bundled_clauses(&self, position: usize) -> impl Iterator<Item = Clause<'c>> {
        let entry = self.packages[position].entry;
        let bundling = entry.bundling().filter(|_| entry.is_default() && self.packages[position].role != Role::Named);
        bundling.into_iter().flat_map(move |(_, it)| entry.provided().map(move |(_, job)| (it, job))).filter_map(
            move |(bundling, job)| {
                if self.judge.request.no_default.contains(job) {
                    return Some(Clause::always(position, Values::only(ABSENT), Why::NoDefault(job)));
                }
                let provider = self.position(&bundling.provider)?;
                let holding = |package: usize| {
                    let it = &self.packages[package];
                    let values = self.judge.holding(&it.candidates, job);
                    (!values.is_empty()).then_some(Term { package, values })
                };
                let own = Term { package: position, values: self.packages[position].present() };
                let others = (0..self.packages.len()).filter(|&it| it != position).filter_map(holding);
                Some(Clause {
                    when: Some(Term { package: provider, values: self.packages[provider].present() }),
                    then: Then::AnyOf(std::iter::once(own).chain(others).collect()),
                    why: Why::Bundled(job),
                    level: Level::Error,
                })
            },
        )
    }

    /// Some provider of the type is present. Only the default may be so without being required.
    fn default_clause(&self, provider_type: ProviderType) -> Clause<'c> {
        let of_type = self.packages.iter().enumerate().filter(|(_, it)| it.id().provider_type() == Some(provider_type));
        let terms = of_type.map(|(package, it)| Term { package, values: it.present() }).collect();
        Clause { when: None, then: Then::AnyOf(terms), why: Why::Default(provider_type), level: Level::Error }
    }
}
