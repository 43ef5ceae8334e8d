//! Files that nothing refers to, and that are no manifests: values of the operator's chart, and end-to-end configs.

use capisce_manifests::variables::Variables;
use capisce_manifests::{Node, Traced, paths, yaml};
use capisce_resolver::{Catalog, Id, Installer, Version};

use crate::effect::Role;
use crate::files::Files;
use crate::found::{Declaration, Found, Subject, sounds_like_ours};
use crate::helm::values::{self, PROVIDER_KEYS};
use crate::objects::provider_type;
use crate::release_url::ReleaseUrl;

/// What the file declares, if it is of either kind.
pub(crate) fn read_loose(files: &Files, catalog: &Catalog, path: &str) -> Option<Found> {
    let text = files.text(path).ok()?;
    let has_key = |key: &str| {
        text.match_indices(key)
            .any(|(at, _)| text[at + key.len()..].trim_start_matches(['"', '\'', ' ']).starts_with(':'))
    };
    if !files.is_given(path) && !has_key("providers") && !PROVIDER_KEYS.iter().any(|(key, _)| has_key(key)) {
        return None;
    }
    let file = Variables::default().fill(&yaml::parse_merged(&text, &files.budget).ok()?, &files.budget);
    let mut found = Found { files: vec![path.to_owned()], ..Found::default() };
    if file
        .get("providers")
        .items()
        .iter()
        .any(|it| it.entry("versions").is_some() && provider_type(it.str_at("type")).is_some())
    {
        end_to_end(&file, catalog, &mut found);
        return Some(found);
    }
    let file = over_base(file, files, path, &mut found);
    match file.entry("cluster-api-operator").or_else(|| file.entry("capi-operator")) {
        Some((own_key, values)) => {
            values::render(files, catalog, values, None, &mut found);
            // These are the values of an umbrella chart, so each other map may be those of another chart.
            for (key, other) in file.entries().iter().filter(|(key, other)| *key != own_key && other.is_map()) {
                found.effect(files, format_args!("the values of {}", &**key), other, Role::Final);
            }
        }
        None if files.is_given(path) && are_given_values(&file) => {
            values::render(files, catalog, &file, None, &mut found);
            for key in file.entries().keys().filter(|key| !values::is_provider_key(key) && !values::is_setting(key)) {
                values::unknown_key(key, &mut found);
            }
        }
        None if are_values(&file, path, catalog) => values::render(files, catalog, &file, None, &mut found),
        None => return None,
    }
    Some(found)
}

/// A `values-prod.yaml` is laid over the `values.yaml` beside it, which is a mere base if there are several such files.
fn over_base(own: Node, files: &Files, path: &str, found: &mut Found) -> Node {
    let folder = paths::folder(path);
    let is_variant = |path: &str| {
        paths::folder(path) == folder && paths::name(path).contains("values") && paths::name(path) != "values.yaml"
    };
    let base = files.first_of(folder, &["values.yaml"]).filter(|_| is_variant(path));
    let Some((mut all, base)) =
        base.and_then(|it| Some((yaml::parse_merged(&files.text(&it).ok()?, &files.budget).ok()?, it)))
    else {
        return own;
    };
    found.files.extend(files.below(folder).iter().filter(|it| is_variant(&it.path)).nth(1).map(|_| base));
    all.merge(&own);
    all
}

/// A file that was asked for needs less to show that it is for the operator's chart: a provider, and nothing foreign
/// unless it has one of the chart's settings or forms.
fn are_given_values(file: &Node) -> bool {
    let keys = || file.entries().keys();
    let is_charts = keys().any(|key| values::is_setting(key)) || values::are_in_charts_form(file);
    keys().any(|key| values::is_provider_key(key)) && (is_charts || keys().all(|key| values::is_provider_key(key)))
}

/// Other charts have keys such as `core` too, so the file must name core, or else have nothing that the chart lacks.
fn are_values(file: &Node, path: &str, catalog: &Catalog) -> bool {
    let names = |value: &Node| -> Vec<String> {
        let in_text = value.text().into_iter().flat_map(|it| it.split([';', ':']));
        value.entries().iter().map(|(name, _)| &**name).chain(in_text).map(str::to_owned).collect()
    };
    let known: Vec<Id> = (PROVIDER_KEYS.iter())
        .flat_map(|&(key, kind)| {
            names(file.get(key)).into_iter().filter_map(move |name| Id::provider(kind, &name).ok())
        })
        .filter(|id| catalog.ids().any(|it| it == id))
        .collect();
    let is_charts = |key: &str| values::is_setting(key) || PROVIDER_KEYS.iter().any(|(it, _)| *it == key);
    let is_named = paths::name(path).contains("values") || sounds_like_ours(path);
    known.iter().any(Id::is_core)
        || (!known.is_empty() && is_named && file.entries().iter().all(|(key, _)| is_charts(key)))
}

/// The test framework installs the highest version that is listed. The others are where upgrade tests start.
fn end_to_end(config: &Node, catalog: &Catalog, found: &mut Found) {
    for provider in config.get("providers").items() {
        let id =
            provider_type(provider.str_at("type")).and_then(|kind| Id::provider(kind, provider.str_at("name")).ok());
        // One that cannot be read may be the highest.
        let rank = |it: &&Node| it.str_at("name").parse::<Version>().map_err(drop);
        let highest = provider.get("versions").items().iter().max_by_key(rank);
        let Some((id, (version, entry))) = id.zip(highest.and_then(|it| Some((it.text_at("name")?, it)))) else {
            if let Some(it) = provider.place() {
                found.gap(&it, "which provider this is cannot be worked out");
            }
            continue;
        };
        let url = entry.text_at("value").filter(|it| it.starts_with("https://github.com/")).map(ReleaseUrl::new);
        let (id, fork) = url.as_ref().map_or((id.clone(), None), |it| it.identify(catalog, &id));
        found.declarations.push(Declaration {
            installer: Installer::Clusterctl,
            fork,
            is_vendored: url.is_none(),
            echoes: Vec::from_iter(url.and_then(|it| it.version)),
            ..Declaration::versioned(Subject::Provider(id), version)
        });
    }
    let kubernetes = config.text_at("variables.KUBERNETES_VERSION");
    found.declarations.extend(kubernetes.map(|it: &Traced| Declaration::versioned(Subject::Workload(None), it)));
}
