//! From PubGrub's derivation to sentences and ways out, in separate steps.
//!
//! [`simplify`] cuts the derivation down to the clauses that matter and puts them in reading order,
//! [`statement`] exposes those as data, [`word`] and [`headline`] turn them into English, and [`suggest`]
//! solves again to find fixes.

mod closing;
pub(crate) mod conflict;
pub(crate) mod equals;
pub(crate) mod fix;
mod headline;
pub(crate) mod held_back;
mod knob;
mod releases;
pub(crate) mod sentence;
mod simplify;
pub(crate) mod statement;
mod suggest;
pub(crate) mod why_not;
mod word;
mod word_workload;
