use super::{Category, Check, Definition, Description};
use crate::judge::{Basis, Candidates, Demands, Fault, Judge, Notice, Set, Severity, VerbForms};
use crate::{Code, DerivedFact, Id, Level, Observation, Tool, Version};

pub(super) const RULE: Definition = Definition {
    code: Code::CoreDns,
    name: "coredns",
    description: Description {
        summary: "The kubeadm control plane must be able to migrate to your CoreDNS.",
        checks: "The kubeadm control plane upgrades CoreDNS with the library corefile-migration. The version of \
            CoreDNS that you give must be no newer than the newest that its copy of the library knows.",
        why: "The control plane refuses to move to a CoreDNS that the library does not know.",
        example: "A KubeadmControlPlane sets `dns.imageTag` to a CoreDNS that came out after the control plane \
            provider did.",
        cure: "Set `dns.imageTag` to the version that the finding names or an earlier one, leave it unset, or upgrade \
            the control plane provider.",
        levels: "error; a note where it cannot be checked",
        category: Category::ReleaseFiles,
    },
    check: Check { demands, on_set: |set| Vec::from_iter(unchecked(set)), ..Check::NONE },
};

const FACT: DerivedFact = DerivedFact::CorefileMigration;

/// The newest CoreDNS that this version of corefile-migration knows.
fn newest_coredns(judge: &Judge, library: &Observation) -> Option<Version> {
    let entry = judge.catalog.get(&Id::corefile_migration())?;
    let version: Version = library.value().parse().ok()?;
    let newest = entry.reader(DerivedFact::NewestCoreDns)(&version, entry.release(&version))?;
    newest.observations().first()?.value().parse().ok()
}

fn demands<'c>(judge: &Judge<'c>, candidates: &Candidates<'c>, demands: &mut Demands<'c>) {
    let Some(given) = judge.request.tool(Tool::CoreDns) else { return };
    // The control plane looks at the numbers alone, and a series is too new only if its first patch is.
    let wanted = given.series().patch(given.patch().unwrap_or(0));
    for (libraries, releases) in candidates.by_fact(FACT) {
        let Some(library) = libraries.first() else { continue };
        let Some(newest) = newest_coredns(judge, library) else { continue };
        if newest < wanted {
            let fault = Fault {
                severity: Severity::Error,
                basis: Basis::Observed(FACT, library),
                verb: VerbForms { singular: "migrates", plural: "migrate" },
                object: format!("CoreDNS only up to {newest}, not to {given}"),
                tool: Some((Tool::CoreDns, given)),
                workaround: format!("set `dns.imageTag` to {newest} or earlier, or leave it unset"),
            };
            demands.add(releases, fault);
        }
    }
}

fn unchecked(set: &Set) -> Option<Notice> {
    let given = set.judge.request.tool(Tool::CoreDns)?;
    let note = |why: &str| Notice::new(Level::Note, format!("CoreDNS {given} was not checked: {why}"));
    let migrating = set.members.iter().find_map(|member| Some((member, member.observed(FACT).first()?)));
    let Some((control_plane, library)) = migrating else {
        let note = note("no control plane of the set is known to migrate it");
        return Some(note.about([Tool::CoreDns.id()]).citing_the_catalog());
    };
    if newest_coredns(set.judge, library).is_some() {
        return None;
    }
    let why = format!("{control_plane} uses {} {library}, which the catalog does not have", Id::corefile_migration());
    let note = note(&why).about([control_plane.id(), &Tool::CoreDns.id()]);
    Some(Notice { source: control_plane.source_of(FACT, Some(library)), ..note })
}
