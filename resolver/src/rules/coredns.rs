//! The kubeadm control plane refuses to move to a CoreDNS that its copy of corefile-migration does not know.

use crate::judge::{Candidates, Check, Demands, Fault, Judge, Kind, Notice, Read, Set, Source};
use crate::{DerivedFact, Id, Level, Observation, Tool, Version};

pub(super) const CHECK: Check = Check { demands, on_set: |set| Vec::from_iter(unchecked(set)), ..Check::NONE };

const FACT: DerivedFact = DerivedFact::CorefileMigration;

/// The newest CoreDNS that this version of the library knows.
fn ceiling(judge: &Judge, library: &Observation) -> Option<Version> {
    let entry = judge.catalog.get(&Id::corefile_migration())?;
    let version: Version = library.value().parse().ok()?;
    let newest = entry.reader(DerivedFact::NewestCoreDns)(&version, entry.release(&version))?;
    newest.observations().first()?.value().parse().ok()
}

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let Some(given) = judge.request.tool(Tool::CoreDns) else { return };
    // The control plane looks at the numbers alone, and a series is too new only if its first patch is.
    let numbers = given.series().patch(given.patch().unwrap_or(0));
    for (libraries, by) in candidates.by_fact(FACT) {
        let Some(ceiling) = libraries.first().and_then(|it| ceiling(judge, it)).filter(|it| *it < numbers) else {
            continue;
        };
        let fault = Fault {
            kind: Kind::Error,
            read: Read::Derived(FACT, &libraries[0]),
            verb: ("migrates", "migrate"),
            object: format!("CoreDNS only up to {ceiling}, not to {given}"),
            tool: Some((Tool::CoreDns, given)),
            workaround: format!("set `dns.imageTag` to {ceiling} or earlier, or leave it unset"),
        };
        demands.add(by, fault);
    }
}

fn unchecked(set: &Set) -> Option<Notice> {
    let given = set.judge.request.tool(Tool::CoreDns)?;
    let note = |why: String| Notice::new(Level::Note, format!("CoreDNS {given} was not checked: {why}"));
    let found = set.members.iter().find_map(|member| Some((member, member.observed(FACT).first()?)));
    let Some((member, library)) = found else {
        let note = note("no control plane of the set is known to migrate it".to_owned()).about([Tool::CoreDns.id()]);
        return Some(Notice { source: Source::or_catalog(None), ..note });
    };
    let note = note(format!("{member} uses {} {library}, which the catalog does not have", Id::corefile_migration()));
    let note =
        Notice { source: member.source_of(FACT, Some(library)), ..note.about([member.id(), &Tool::CoreDns.id()]) };
    ceiling(set.judge, library).is_none().then_some(note)
}
