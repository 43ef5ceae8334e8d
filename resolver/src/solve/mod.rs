//! From a request to the preferred set.
//!
//! A request and the rules become a [`Problem`]: packages with finitely many values, and clauses over them.
//! [`search`] decides which subsets of those clauses to try. [`descent`] settles the plain ones, and [`adapter`] hands
//! the rest to PubGrub, which also derives every conflict that takes more than one package.

mod adapter;
mod clause;
mod demands;
mod descent;
mod encode;
mod kubernetes;
mod listing;
mod packages;
mod premises;
mod roles;
mod search;
mod versions;

pub(crate) use clause::{Clause, Term, Terms, Then, Why};
pub(crate) use encode::Problem;
pub(crate) use listing::{Listing, UsualListings};
pub(crate) use packages::{Package, Preference, Steering};
pub(crate) use roles::Role;
pub(crate) use search::Answer;

pub(crate) use crate::judge::{ABSENT, Values};
