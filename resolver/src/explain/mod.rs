//! From PubGrub's derivation to sentences and ways out, in separate steps.
//!
//! [`simplify`] cuts the derivation down to the clauses that matter and puts them in reading order,
//! [`statement`] exposes those as data, [`word`] and [`headline`] turn them into English, and [`suggest`]
//! solves again to find fixes.

pub(crate) mod choice;
pub(crate) mod conflict;
pub(crate) mod evidence;
pub(crate) mod fix;
mod headline;
pub(crate) mod held_back;
pub(crate) mod no_release;
mod relax;
mod remark;
mod simplify;
pub(crate) mod statement;
mod suggest;
mod word;
