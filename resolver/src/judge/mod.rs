//! What the [rules](crate::rules) are written with: the releases under judgement, and the shapes of what a rule says.

mod candidate;
mod candidates;
mod context;
mod demand;
mod evidence;
mod fault;
mod flaw;
mod member;
mod notice;
mod operator;
mod relaxation;
mod selection;
mod values;

pub(crate) use candidate::Candidate;
pub(crate) use candidates::Candidates;
pub(crate) use context::Judge;
pub(crate) use demand::{Breaches, Claim, Demand, Demands, On, OnItself, OnKubernetes, OnOthers, Party, Rank};
pub use evidence::{Evidence, EvidenceLevel};
pub(crate) use evidence::{NEAR, Tests};
pub(crate) use fault::{Fault, Kind, Read};
pub(crate) use flaw::Flaw;
pub(crate) use member::{Member, Set};
pub(crate) use notice::{Notice, Source};
pub(crate) use operator::{Mismatch, Operator};
pub(crate) use relaxation::Relaxation;
pub(crate) use selection::{Selection, Subject};
pub(crate) use values::{ABSENT, Values};
