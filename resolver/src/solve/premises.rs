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
    fn bundled_clauses(&self, position: usize) -> Vec<Clause<'c>> {
        let package = &self.packages[position];
        let Some((_, bundling)) = package.entry.bundling() else { return Vec::new() };
        if !package.entry.is_default() || package.role == Role::Named {
            return Vec::new();
        }
        let mut clauses = Vec::new();
        for (_, job) in package.entry.provided() {
            if self.judge.request.no_default.contains(job) {
                clauses.push(Clause::always(position, Values::only(ABSENT), Why::NoDefault(job)));
                continue;
            }
            let Some(provider) = self.position(&bundling.provider) else { continue };
            let mut holders = vec![Term { package: position, values: package.present() }];
            for other in (0..self.packages.len()).filter(|&other| other != position) {
                let values = self.judge.holding(&self.packages[other].candidates, job);
                if !values.is_empty() {
                    holders.push(Term { package: other, values });
                }
            }
            clauses.push(Clause {
                when: Some(Term { package: provider, values: self.packages[provider].present() }),
                then: Then::AnyOf(holders.into()),
                why: Why::Bundled(job),
                level: Level::Error,
            });
        }
        clauses
    }

    /// Some provider of the type is present. Only the default may be so without being required.
    fn default_clause(&self, provider_type: ProviderType) -> Clause<'c> {
        let of_type = self
            .packages
            .iter()
            .enumerate()
            .filter(|(_, provider)| provider.id().provider_type() == Some(provider_type));
        let terms = of_type.map(|(package, provider)| Term { package, values: provider.present() }).collect();
        Clause { when: None, then: Then::AnyOf(terms), why: Why::Default(provider_type), level: Level::Error }
    }
}
