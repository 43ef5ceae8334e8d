//! From a request to the preferred set.
//!
//! A request and the rules become a [`Problem`]: packages with finitely many values, and clauses over them.
//! [`adapter`] hands any subset of those clauses to PubGrub, and [`search`] decides which subsets to try.

pub(crate) mod adapter;
mod clause;
mod encode;
mod kubernetes;
mod packages;
mod roles;
mod search;
mod versions;

pub(crate) use clause::{Clause, Term, Terms, Then, Why};
pub(crate) use encode::Problem;
pub(crate) use packages::{Package, Preference, Steering};
pub(crate) use roles::Role;
pub(crate) use search::Answer;

pub(crate) use crate::judge::{ABSENT, Values};
