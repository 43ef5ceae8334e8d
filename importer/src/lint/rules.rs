use capisce_catalog::format::compatibility::CompatibilityFile;
use capisce_catalog::format::rule::RuleRecord;
use capisce_catalog::format::{Located, ReadFormat};
use capisce_catalog::layer::into_layer;
use capisce_manifests::{FileError, Text};
use capisce_resolver::{
    Assertion, Catalog, Entry, Error, Id, Level, Origin, Pairing, Relation, Request, Rule, Target, Verb, Version,
    VersionRange, resolve,
};

use super::Diagnostic;
use crate::derive::CORE_GROUPS;
use crate::derive::published::Files;

/// Each rule that can be read, with its place.
fn located(stated: &CompatibilityFile) -> impl Iterator<Item = (&Located<RuleRecord>, Rule)> {
    stated
        .rules
        .iter()
        .flatten()
        .filter_map(|record| Some((record, record.value().clone().into_rule(&Origin::default()).ok()?)))
}

fn relation(rule: &Rule) -> Option<&Relation> {
    if let Assertion::Relates(relation) = rule.assertion() { Some(relation) } else { None }
}

fn unknown_provider(catalog: &Catalog, id: &Id) -> String {
    let similar = catalog.similar(id.as_str()).into_iter().chain(catalog.similar(id.name())).next();
    format!(
        "the catalog has no provider `{id}`{}",
        similar.map(|similar| format!("; did you mean `{similar}`?")).unwrap_or_default()
    )
}

/// The providers and rules that a file of the user's own names, and the catalog lacks.
pub fn unknown_names(catalog: &Catalog, id: &Id, stated: &CompatibilityFile, file: &Text) -> Vec<FileError> {
    let Some(entry) = catalog.get(id) else {
        return vec![
            file.error(unknown_provider(catalog, id)).at(stated.provider.as_ref().and_then(Located::position)),
        ];
    };
    let names = stated.retracted(file, id).unwrap_or_default();
    let retractions = stated.retract.iter().flatten().zip(names).filter(|(_, name)| !entry.has_rule(name));
    let retractions = retractions.map(|(written, name)| {
        file.error(format_args!("{id} has no rule `{name}`; `capisce show {id}` lists its rules"))
            .at(written.position())
    });
    let targets = located(stated).filter_map(|(record, rule)| {
        let paired = rule.advisory().and_then(|it| it.pairing.as_ref());
        let ((Some(Target::Entry(other)), _) | (_, Some(Pairing::With(other, _) | Pairing::Without(other)))) =
            (relation(&rule).map(Relation::target), paired)
        else {
            return None;
        };
        catalog.get(other).is_none().then(|| file.error(unknown_provider(catalog, other)).at(record.position()))
    });
    retractions.chain(targets).collect()
}

pub(super) fn lint(
    file: &Text,
    metadata: Option<&Text>,
    id: &Id,
    version: &Version,
    catalog: &Catalog,
) -> Vec<Diagnostic> {
    let read = |metadata| {
        Files { metadata, compatibility: Some(file), ..Files::default() }.read(id, "", version, &Origin::default())
    };
    // A fault in the metadata has been reported already.
    let (stated, release) = match (
        file.yaml().and_then(|it: CompatibilityFile| it.check_keys(file).map(|()| it)),
        read(metadata).or_else(|_| read(None)),
    ) {
        (Ok(stated), Ok(release)) => (stated, release),
        (Err(error), _) | (_, Err(error)) => return vec![Diagnostic::error("bad-rule", error)],
    };
    let mut found: Vec<Diagnostic> = located(&stated)
        .filter_map(|(record, rule)| {
            let (make, code, cause) = mistake(&rule, id, catalog)?;
            Some(make(code, file.error(cause).at(record.position())))
        })
        .collect();
    if let Some(uses) = &stated.uses {
        let foreign = uses.value().iter().filter(|api| !CORE_GROUPS.contains(&api.0.group()));
        let cause = |api| format!("`{api}` is not checked; `uses` is for the groups {}", CORE_GROUPS.join(" and "));
        found.extend(
            foreign.map(|api| Diagnostic::warning("unknown-api", file.error(cause(&api.0)).at(uses.position()))),
        );
    }
    if found.iter().all(|it| it.level() < Level::Error) {
        found.extend(
            into_layer(Entry::new(id.clone()), vec![release])
                .ok()
                .and_then(|layer| together(file, &stated, &layer, version, catalog)),
        );
    }
    found
}

type Make = fn(&'static str, FileError) -> Diagnostic;

/// What is wrong with one rule by itself.
fn mistake(rule: &Rule, id: &Id, catalog: &Catalog) -> Option<(Make, &'static str, String)> {
    let unsatisfiable = |cause: String| Some((Diagnostic::error as Make, "unsatisfiable", cause));
    if rule.versions().is_empty() {
        return unsatisfiable(format!("no version is in `{}`", rule.versions()));
    }
    let relation = relation(rule)?;
    let any = VersionRange::any();
    let range = relation.range().unwrap_or(&any);
    let fits = |entry: &Entry| {
        entry.releases().iter().any(|it| range.contains(it.version()) != (relation.verb() == Verb::Conflicts))
    };
    match (relation.target(), relation.verb()) {
        _ if range.is_empty() => unsatisfiable(format!("no version is in `{range}`, so nothing can satisfy the rule")),
        (Target::Entry(other), _) if other == id => {
            Some((Diagnostic::error, "bad-rule", format!("the rule relates {id} to itself")))
        }
        (Target::Entry(other), verb) => match catalog.get(other) {
            // The providers of a new project are not in any catalog before their first release.
            None if other.name() == id.name() => {
                Some((Diagnostic::warning, "unknown-provider", unknown_provider(catalog, other)))
            }
            None => Some((Diagnostic::error, "unknown-provider", unknown_provider(catalog, other))),
            Some(entry)
                if !fits(entry)
                    && (matches!(verb, Verb::Requires | Verb::Constrains)
                        || (other.is_core() && verb == Verb::Conflicts)) =>
            {
                unsatisfiable(format!(
                    "no release of {other} in the catalog can satisfy the rule, whose range is `{range}`"
                ))
            }
            Some(_) => None,
        },
        (Target::Capability(capability), Verb::Requires) if catalog.possible_holders(capability).next().is_none() => {
            Some((Diagnostic::warning, "unknown-capability", format!("nothing in the catalog provides `{capability}`")))
        }
        _ => None,
    }
}

/// Whether the release can be installed at all under its rules and APIs together.
fn together(
    file: &Text,
    stated: &CompatibilityFile,
    layer: &Entry,
    version: &Version,
    catalog: &Catalog,
) -> Option<Diagnostic> {
    let id = layer.id().clone();
    // A twin's release of the same version may be published a moment later.
    let is_judged = |rule: &&Rule| {
        relation(rule).is_none_or(|it| {
            it.range().is_some()
                && match it.target() {
                    Target::Entry(other) => catalog.get(other).is_some(),
                    Target::Capability(capability) => catalog.possible_holders(capability).next().is_some(),
                    _ => true,
                }
        })
    };
    let layer = Entry::new(id.clone())
        .with_releases(layer.releases().to_vec())
        .with_rules(layer.rules().iter().filter(is_judged).cloned());
    // Users can replace a default that the release does not work with.
    let without_defaults =
        catalog.defaults().filter_map(|id| catalog.get(id)).map(|entry| entry.clone().with_default(false));
    let catalog =
        without_defaults.fold(catalog.clone(), Catalog::with_entry).with_overlay(id.clone(), false, move || layer);
    let Err(Error::Conflict(conflict)) =
        resolve(&catalog, &Request::new().with_provider(id.clone(), version.clone().into()))
    else {
        return None;
    };
    let cause = conflict.causes().first()?;
    let is_cited = |rule: &Rule| {
        cause
            .statements()
            .iter()
            .filter_map(|it| it.rule())
            .any(|cited| cited.split('@').next() == Some(&format!("{id}/{}", rule.name())))
    };
    let cites_apis = cause.statements().iter().any(|it| !it.apis().is_empty());
    let position = match located(stated).find(|(_, rule)| is_cited(rule)) {
        Some((record, _)) => record.position(),
        None => stated.uses.as_ref().filter(|_| cites_apis)?.position(),
    };
    let sentences: Vec<String> = cause.sentences().iter().map(ToString::to_string).collect();
    Some(Diagnostic::error(
        "unsatisfiable",
        file.error(format_args!("nothing can satisfy this release: {}", sentences.join(" "))).at(position),
    ))
}
