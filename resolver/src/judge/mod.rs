//! The rules, and what they say about a given set.
//!
//! [`Demand`] is the one definition of every rule that can make an error or a warning. The solver turns
//! demands into clauses; [`findings`] applies the same demands to one set.

mod addon_notes;
mod candidate;
mod demand;
mod findings;
mod notes;
mod workload;

pub(crate) use addon_notes::replaced;
pub(crate) use candidate::Candidate;
pub(crate) use demand::{Demand, Judge};
pub(crate) use findings::{Member, describe_itself, findings, settle};
pub(crate) use workload::tested_on;
