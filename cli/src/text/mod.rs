//! Results as text for people. It must read as well without colour as with.

mod advisories;
mod browse;
mod conflict;
mod findings;
mod matrix;
mod page;
mod plan;
mod repository;
mod solution;
mod sources;

pub(crate) use advisories::advisories;
pub(crate) use browse::{list, show};
pub(crate) use conflict::{conflict, why_not};
pub(crate) use matrix::matrix;
pub(crate) use plan::{headline, plan};
pub(crate) use repository::{proposal, repository};
pub(crate) use solution::{caveats, checked, resolved};
pub(crate) use sources::{
    AfterPull, failure, linted, paragraph, published, pulled, regenerated, sentence, sources, updated, warnings,
};
