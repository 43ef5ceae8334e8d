//! What a finding code means, in JSON.

use capisce_resolver::Code;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CodeDescription {
    pub code: String,
    pub summary: String,
    /// What the rule checks.
    pub checks: String,
    /// Why that matters.
    pub why: String,
    pub example: String,
    /// What to do about the finding.
    pub cure: String,
    /// The levels that the finding can have, and when.
    pub levels: String,
}

impl From<Code> for CodeDescription {
    fn from(code: Code) -> Self {
        let description = code.description();
        Self {
            code: code.to_string(),
            summary: description.summary.to_owned(),
            checks: description.checks.to_owned(),
            why: description.why.to_owned(),
            example: description.example.to_owned(),
            cure: description.cure.to_owned(),
            levels: description.levels.to_owned(),
        }
    }
}
