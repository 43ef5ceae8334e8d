//! A result in the form that another tool takes.

pub(crate) mod clusterctl;
pub(crate) mod operator;
pub(crate) mod steps;
