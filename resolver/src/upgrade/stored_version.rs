//! The versions that a CRD's objects are stored at, which an upgrade must not drop before they are migrated.

use std::collections::{BTreeMap, BTreeSet};

use super::plan::Migration;
use crate::judge::{Candidate, Member};
use crate::{Advice, Code, Crd, Entry, Fact, Finding, Level, Release, Request, Sentence, prose};

/// Each CRD's `status.storedVersions`, as far as it is known.
pub(super) type Stored = BTreeMap<String, BTreeSet<String>>;

/// The release that says which CRDs a candidate ships: itself, or else the nearest earlier one that is known.
pub(super) fn crds_of<'c>(entry: &'c Entry, candidate: &Candidate<'c>) -> Option<&'c Release> {
    let own = candidate.stand_in?;
    let so_far = &entry.releases()[..entry.releases().partition_point(|release| release.version() <= own.version())];
    let same_series = entry.releases_in(own.version().series()).iter().find(|release| release.crds().is_some());
    let earlier = so_far.iter().rfind(|release| release.crds().is_some());
    earlier.filter(|release| release.version().series() == own.version().series()).or(same_series).or(earlier)
}

fn crds<'c>(member: &Member<'c>) -> &'c [Crd] {
    crds_of(member.entry, &member.candidate).and_then(Release::crds).unwrap_or_default()
}

/// The API server keeps every version that a CRD was ever stored at, until someone migrates and says so.
pub(super) fn migrate(stored: &mut Stored, old: &Member, new: &Member, migrations: &mut Vec<Migration>) {
    let (old, new) = (crds(old), crds(new));
    for (old, new) in old.iter().filter_map(|old| Some((old, new.iter().find(|new| new.name() == old.name())?))) {
        let stored = stored.entry(old.name().to_owned()).or_default();
        stored.insert(old.stores().to_owned());
        let dropped: Vec<String> =
            stored.iter().filter(|version| new.lists().all(|listed| listed != *version)).cloned().collect();
        if dropped.is_empty() {
            continue;
        }
        *stored = BTreeSet::from([old.stores().to_owned()]);
        match migrations.iter_mut().find(|migration| migration.dropped == dropped && migration.stores == old.stores()) {
            Some(same) => same.crds.push(old.name().to_owned()),
            None => migrations.push(Migration {
                crds: vec![old.name().to_owned()],
                dropped,
                stores: old.stores().to_owned(),
            }),
        }
    }
}

/// Where the cluster was not read, objects may still be stored at a version from before the installed release.
pub(super) fn possibly_stored(installed: &Member, last: &Member, request: &Request) -> Option<Finding> {
    let mut versions = BTreeSet::new();
    for old in crds(installed).iter().filter(|crd| !request.stored.contains_key(crd.name())) {
        let new = crds(last).iter().find(|new| new.name() == old.name());
        versions.extend(old.lists().filter(|&version| {
            version != old.stores() && new.is_some_and(|new| new.lists().all(|listed| listed != version))
        }));
    }
    let release = crds_of(last.entry, &last.candidate).filter(|_| !versions.is_empty())?;
    let message = format!(
        "{last} drops {} from its CRDs; if this cluster began on a release older than {}, plan with ",
        prose::list(versions, "and"),
        installed.candidate.version
    );
    let message = Sentence::new(message).advising(Advice::ReadCluster).then(", which reads what is still stored");
    let notice = last.notice(Level::Note, message).citing(last.entry.source_of(release, Fact::Crds));
    Some(Finding { code: Code::StoredVersion, notice })
}
