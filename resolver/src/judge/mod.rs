//! The rules, and what they say about a given set.
//!
//! [`Demand`] is the one definition of every rule that can decide a set. The solver turns
//! demands into clauses; [`findings`] applies the same demands to one set.

mod addon_notes;
mod candidate;
mod candidates;
mod demand;
mod describe;
mod findings;
mod made;
mod member;
mod notes;
mod values;
mod weigh;
mod workload;

pub(crate) use addon_notes::replaced;
pub(crate) use candidate::Candidate;
pub(crate) use candidates::Candidates;
pub(crate) use demand::Demand;
pub(crate) use describe::describe_itself;
pub(crate) use findings::{findings, settle};
pub(crate) use made::{Made, standing_demands};
pub(crate) use member::Member;
pub(crate) use values::{ABSENT, Values};
pub(crate) use weigh::{Breaches, Judge};
pub(crate) use workload::{all_tested_on, tested_on};
