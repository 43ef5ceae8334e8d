//! A note where the cert-manager that clusterctl installs does not support the management cluster.

use crate::judge::{Check, Notice, Set};
use crate::model::kubernetes::Coverage;
use crate::{Cluster, Clusterctl, Id, Level, prose};

pub(super) const CHECK: Check = Check { on_set: |set| Vec::from_iter(note(set)), ..Check::NONE };

fn note(set: &Set) -> Option<Notice> {
    let given = set.judge.request.kubernetes(Cluster::Management).next()?;
    let (entry, clusterctl) = (set.judge.catalog.get(&Id::cert_manager())?, Clusterctl::for_set(set.members)?);
    let version = clusterctl.cert_manager()?;
    let mut tables = entry.supported(version, Cluster::Management);
    let (rule, range) = tables.find(|(_, range)| given.coverage(range.set()) == Coverage::Nothing)?;
    let message = format!(
        "clusterctl {} installs {} {version}, which supports only Kubernetes {}, not {given}",
        clusterctl.version(),
        entry.id(),
        prose::kubernetes(range.set())
    );
    Some(set.core()?.notice(Level::Note, message).about([entry.id()]).citing(entry.source_of_rule(rule)))
}
