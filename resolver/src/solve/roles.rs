//! Which providers and add-ons a request can involve.

use std::collections::{BTreeMap, BTreeSet};

use crate::judge::Judge;
use crate::request::Mode;
use crate::{Entry, Id, Target, Verb, Version};

/// Why a package takes part.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Named,
    /// Core, where the request does not name it.
    Core,
    /// The default for a type of which the request names nothing.
    Default,
    /// Some release of another package requires it, or brings it along.
    Optional,
}

/// Everything that is named, a default, or required by some release of those, however indirectly.
pub(super) fn roles<'c>(judge: &Judge<'c>, mode: Mode) -> BTreeMap<&'c Id, (&'c Entry, Role)> {
    let (catalog, request) = (judge.catalog, judge.request);
    let mut roles = BTreeMap::new();
    let mut unread = Vec::new();
    let mut add = |id: &Id, role: Role, unread: &mut Vec<&'c Entry>| {
        // An upgrade does not see the workload clusters.
        let takes_part = id.provider_type().is_some() || (id.is_addon() && mode != Mode::Upgrade);
        if let Some(entry) = (takes_part && !roles.contains_key(id)).then(|| catalog.get(id)).flatten() {
            roles.insert(entry.id(), (entry, role));
            unread.push(entry);
        }
    };
    for id in request.providers.keys().chain(request.installed.keys().filter(|_| mode == Mode::Upgrade)) {
        add(id, Role::Named, &mut unread);
    }
    if mode == Mode::Resolve {
        add(&Id::core(), Role::Core, &mut unread);
        for id in catalog.defaults() {
            let is_open = |kind| {
                !request.opted_out.contains(&kind)
                    && request.providers.keys().all(|named| named.provider_type() != Some(kind))
            };
            if id.provider_type().is_some_and(is_open) {
                add(id, Role::Default, &mut unread);
            }
        }
    }
    for entry in request.capabilities().flat_map(|capability| catalog.possible_holders(capability)) {
        add(entry.id(), Role::Optional, &mut unread);
    }
    let (mut seen, mut is_about_addons) = (BTreeSet::new(), request.is_about_addons());
    is_about_addons |=
        !request.policies.is_empty() && catalog.bundled().any(|addon| judge.is_refused(addon, &Version::BUNDLED));
    while let Some(entry) = unread.pop() {
        for (_, relation) in entry.binding_relations() {
            let target = relation.target();
            is_about_addons |= match target {
                Target::Entry(id) => id.is_addon(),
                Target::Capability(capability) => {
                    catalog.bundled().any(|entry| entry.provided().any(|(_, job)| job == capability))
                }
                Target::Type(_) | Target::Kubernetes(_) => false,
            };
            if relation.verb() == Verb::Requires && seen.insert(target) {
                for other in catalog.possible_targets(target).into_iter().filter(|other| !other.id().is_core()) {
                    add(other.id(), Role::Optional, &mut unread);
                }
            }
        }
        // Most requests are about providers alone, and need not hear of what the control plane brings.
        if is_about_addons && unread.is_empty() && mode == Mode::Resolve {
            catalog.bundled().for_each(|entry| add(entry.id(), Role::Optional, &mut unread));
        }
    }
    roles
}
