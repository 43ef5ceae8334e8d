//! How a command went, in JSON.

use capisce_repository::Grade;
use serde::{Deserialize, Serialize};

/// `ok` and `warning` exit with 0, `conflict` (also for lint errors) with 1, `invalid` with 2 and `failed` with 3.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
// A doc comment on each variant would turn the schema's plain list into one of objects.
pub enum Status {
    #[default]
    Ok,
    Warning,
    Conflict,
    Invalid,
    Failed,
}

impl From<Grade> for Status {
    fn from(grade: Grade) -> Self {
        match grade {
            Grade::Ok => Self::Ok,
            Grade::Warning => Self::Warning,
            Grade::Failing => Self::Conflict,
        }
    }
}
