//! The value of a rule that states an advisory.

use capisce_resolver::{Advisory, Id, Pairing, Target, Version, VersionRange};
use serde::{Deserialize, Serialize};

use super::field::{Parsed, unwrap, wrap};
use super::growth::growing;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", remote = "Self")]
pub(super) struct AdvisoryRecord {
    symptom: String,
    logs: Option<Vec<String>>,
    from: Option<Parsed<VersionRange>>,
    with: Option<Parsed<Target>>,
    range: Option<Parsed<VersionRange>>,
    without: Option<Parsed<Id>>,
    workaround: Option<String>,
    fixed_in: Option<Vec<Parsed<Version>>>,
}

growing!(AdvisoryRecord);

impl AdvisoryRecord {
    pub(super) fn new(advisory: &Advisory) -> Self {
        let (with, range, without) = match advisory.pairing.clone() {
            Some(Pairing::With(id, range)) => (Some(Target::Entry(id)), Some(range), None),
            Some(Pairing::On(cluster, range)) => (Some(Target::Kubernetes(cluster)), Some(range), None),
            Some(Pairing::Without(id)) => (None, None, Some(id)),
            Some(other) => unreachable!("{other:?} has no stored form"),
            None => (None, None, None),
        };
        Self {
            symptom: advisory.symptom.clone(),
            logs: Some(advisory.logs.clone()).filter(|all| !all.is_empty()),
            from: advisory.from.clone().map(Parsed),
            with: with.map(Parsed),
            range: range.map(Parsed),
            without: without.map(Parsed),
            workaround: advisory.workaround.clone(),
            fixed_in: Some(wrap(&advisory.fixed_in)).filter(|all| !all.is_empty()),
        }
    }

    pub(super) fn into_advisory(self) -> Result<Advisory, String> {
        let mut advisory = Advisory::new(&self.symptom);
        advisory.pairing = match (self.with.map(|it| it.0), self.range.map(|it| it.0), self.without) {
            _ if advisory.symptom.is_empty() => return Err("the advisory's `symptom` is empty".to_owned()),
            (None, None, without) => without.map(|it| Pairing::Without(it.0)),
            (Some(_), _, Some(_)) => return Err("the advisory has both `with` and `without`; keep one".to_owned()),
            (None, Some(_), _) => return Err("the advisory's `range` needs a `with`".to_owned()),
            (Some(Target::Entry(id)), range, None) => Some(Pairing::With(id, range.unwrap_or_else(VersionRange::any))),
            (Some(Target::Kubernetes(cluster)), Some(range), None) => Some(Pairing::On(cluster, range)),
            (Some(target @ Target::Kubernetes(_)), None, None) => {
                return Err(format!("`with: {target}` needs a `range`"));
            }
            (Some(target), ..) => return Err(format!("`with` takes an id or a kind of cluster, not `{target}`")),
        };
        advisory.logs = self.logs.unwrap_or_default();
        advisory.from = self.from.map(|it| it.0);
        advisory.workaround = self.workaround.map(|it| it.trim().trim_end_matches('.').to_owned());
        advisory.fixed_in = unwrap(self.fixed_in.unwrap_or_default());
        Ok(advisory)
    }
}
