//! What the [rules](crate::rules) are written with: the releases under judgement, and the shapes of what a rule says.

mod candidate;
mod candidates;
mod context;
mod demand;
mod member;
mod notice;
mod relaxation;
mod selection;
mod values;

pub(crate) use candidate::Candidate;
pub(crate) use candidates::Candidates;
pub(crate) use context::Judge;
pub(crate) use demand::{
    Breaches, Check, Claim, Demand, Demands, Flaw, On, OnItself, OnKubernetes, OnOthers, Party, Rank,
};
pub(crate) use member::{Member, Set};
pub(crate) use notice::{Notice, Source};
pub(crate) use relaxation::Relaxation;
pub(crate) use selection::{Selection, Subject};
pub(crate) use values::{ABSENT, Values};
