//! From a request to the preferred set.
//!
//! A request and the rules become a [`Problem`]: packages with finitely many values, and clauses over them.
//! [`search`] decides which subsets of those clauses to try, and [`adapter`] hands each to PubGrub.

mod adapter;
mod clause;
mod demands;
mod encode;
mod kubernetes;
mod packages;
mod premises;
mod problem;
mod roles;
mod search;
mod versions;

pub(crate) use clause::{Clause, Term, Terms, Then, Why};
pub(crate) use packages::{Package, Preference, Steering};
pub(crate) use problem::Problem;
pub(crate) use roles::Role;
pub(crate) use search::Answer;

pub(crate) use crate::judge::{ABSENT, Values};
