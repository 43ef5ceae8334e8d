//! What the [rules](crate::rules) are written with: the releases under judgement, and the shapes of what a rule says.

mod breach;
mod candidate;
mod candidates;
mod claim;
mod context;
mod demand;
mod evidence;
mod fault;
mod member;
mod notice;
mod operator;
mod outline;
mod relaxation;
mod selection;
mod values;

pub(crate) use breach::Breach;
pub(crate) use candidate::Candidate;
pub(crate) use candidates::Candidates;
pub(crate) use claim::{Claim, ConflictRole, HeadlinePart, Rank};
pub(crate) use context::{Judge, NEAR_MINORS};
pub(crate) use demand::{Demand, Demands, FailingReleases};
pub(crate) use evidence::TestedPairings;
pub use evidence::{Evidence, EvidenceLevel};
pub(crate) use fault::{BadRelease, Fault, Severity, VerbForms};
pub(crate) use member::{Member, Set};
pub(crate) use notice::{Notice, Source};
pub(crate) use operator::{Mismatch, Operator};
pub(crate) use outline::{Basis, Counterparts, On, Outline};
pub(crate) use relaxation::Relaxation;
pub(crate) use selection::{Selection, Subject};
pub(crate) use values::{ABSENT, Values};
