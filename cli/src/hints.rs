//! Words a request that the resolver refuses, with a hint in the command line's own terms.

use std::collections::BTreeSet;

use capisce_report::flag;
use capisce_resolver::{Catalog, Code, Entry, Error, Id, InvalidRequest, ProviderType, Request, VersionSpec};

use crate::failure::Failure;

/// How many names a hint offers.
const MAX_GUESSES: usize = 3;

/// The failure for any error of the resolver but a conflict, which is an answer.
pub(crate) fn refused_request(error: &Error, catalog: &Catalog) -> Failure {
    match error {
        Error::Invalid(error) => invalid_request(error, catalog),
        Error::SearchLimit => Failure::unanswered(Code::SearchLimit.as_str(), error)
            .with_hint("name a nearer set, and plan the rest from there"),
        _ => Failure::timeout(),
    }
}

pub(crate) fn invalid_request(error: &InvalidRequest, catalog: &Catalog) -> Failure {
    let failure = Failure::usage(error);
    match error {
        InvalidRequest::UnknownProvider(id) => unknown_entry(id, catalog).about(id),
        InvalidRequest::InexactVersion(id) => failure.about(id).with_hint(how_to_pin(id, catalog)),
        InvalidRequest::UnknownDenied(id) => {
            let similar = catalog.similar(id.as_str()).into_iter().filter(|&other| other != id);
            Failure::not_found(Code::UnknownProvider, error).about(id).with_hint(guess_or_list(similar))
        }
        InvalidRequest::UnknownCapability(_) => {
            let provided = catalog.entries().flat_map(Entry::provided);
            let names: BTreeSet<&str> = provided.map(|(_, capability)| capability.as_str()).collect();
            failure.with_hint(format!("its capabilities are: {}", Vec::from_iter(names).join(", ")))
        }
        InvalidRequest::NoVersionToChoose(id) => failure.about(id),
        InvalidRequest::TargetWithoutUpgrade => {
            failure.with_hint("use `capisce upgrade`, or give the version with --kubernetes-version")
        }
        InvalidRequest::KubernetesNotGiven => {
            failure.with_hint("add --kubernetes-version, or read it with --from-cluster")
        }
        InvalidRequest::NothingToCheck => failure.with_hint(
            "name a folder or a set, as in `capisce check .` or `capisce check --core v1.10.6 -i aws:v2.9.3`",
        ),
        InvalidRequest::CoreNotInstalled => {
            failure.with_hint("`kubectl get providers -A` shows the versions that clusterctl installed")
        }
        _ => failure,
    }
}

fn how_to_pin(id: &Id, catalog: &Catalog) -> String {
    let example = match catalog.get(id).and_then(Entry::latest) {
        Some(release) => release.version().to_string(),
        None => "VERSION".to_owned(),
    };
    format!("write `{} {}:{example}`, or let `capisce resolve` pick the versions", flag_for(id, catalog), id.name())
}

fn unknown_entry(id: &Id, catalog: &Catalog) -> Failure {
    match id.provider_type() {
        None => no_such_entry(format!("the catalog has no add-on `{id}`")).with_hint(addon_hint(id, catalog)),
        Some(_) if id.is_core() => no_such_entry(format!("the catalog has no provider `{id}`")),
        Some(wanted) => unknown_provider(id.name(), wanted, catalog),
    }
}

fn no_such_entry(message: String) -> Failure {
    Failure::not_found(Code::UnknownProvider, message)
}

fn addon_hint(id: &Id, catalog: &Catalog) -> String {
    let mut namesakes = catalog.ids().filter(|known| known.name() == id.as_str());
    if let Some(provider_type) = namesakes.find_map(Id::provider_type) {
        return format!("there is such a provider: use `{} {id}`", flag(provider_type.as_str()));
    }
    let similar_addons = catalog.similar(id.as_str()).into_iter().filter(|known| known.is_addon());
    did_you_mean(similar_addons).unwrap_or_else(|| {
        let addons: Vec<&str> = catalog.ids().filter(|known| known.is_addon()).map(Id::as_str).collect();
        format!("its add-ons are: {}", addons.join(", "))
    })
}

fn unknown_provider(name: &str, wanted: ProviderType, catalog: &Catalog) -> Failure {
    let wanted_kind = with_article(wanted.as_str());
    if let Some(addon) = catalog.ids().find(|known| known.is_addon() && known.as_str() == name) {
        let message = format!("`{name}` is an add-on for workload clusters, not {wanted_kind} provider");
        return no_such_entry(message).with_hint(format!("use `{} {addon}`", flag_for(addon, catalog)));
    }

    let providers = catalog.ids().filter(|known| known.provider_type().is_some());
    let namesakes: Vec<&Id> = providers.filter(|known| known.name() == name || known.as_str() == name).collect();
    if !namesakes.is_empty() {
        let types: Vec<&str> =
            namesakes.iter().copied().filter_map(Id::provider_type).map(ProviderType::as_str).collect();
        let flags: Vec<String> = namesakes.iter().copied().filter_map(flag_and_name).collect();
        let message =
            format!("`{name}` is {} provider, not {wanted_kind} provider", with_article(&types.join(" and ")));
        return no_such_entry(message).with_hint(format!("use {}", flags.join(" or ")));
    }

    let similar = catalog.similar(name);
    let of_same_type = similar.iter().filter(|known| known.provider_type() == Some(wanted));
    let mut guesses: Vec<String> = of_same_type.map(|known| format!("`{}`", known.name())).collect();
    if guesses.is_empty() {
        guesses = similar.into_iter().filter_map(flag_and_name).collect();
    }
    guesses.truncate(MAX_GUESSES);
    let hint = if guesses.is_empty() {
        format!("`capisce list --type {wanted}` shows those that it has")
    } else {
        format!("did you mean {}?", guesses.join(" or "))
    };
    no_such_entry(format!("the catalog has no {wanted} provider `{name}`")).with_hint(hint)
}

/// `-i aws` in backticks. `None` for an entry that is not a provider.
fn flag_and_name(id: &Id) -> Option<String> {
    Some(format!("`{} {}`", flag(id.provider_type()?.as_str()), id.name()))
}

/// The flag that usually selects `id`: for an add-on, that of its first capability.
fn flag_for(id: &Id, catalog: &Catalog) -> String {
    let mut request = Request::new().with_provider(id.clone(), VersionSpec::Any);
    if id.is_addon()
        && let Some(entry) = catalog.get(id)
        && let Some((_, capability)) = entry.provided().next()
    {
        request = request.with_holder(capability.clone(), id.clone());
    }
    match capisce_registry::options(&request).first() {
        Some(("capability", _)) | None => flag("agent"),
        Some((option, _)) => flag(option),
    }
}

/// Offers the similar ids, or else the command that lists them all.
pub(crate) fn guess_or_list<'a>(similar: impl IntoIterator<Item = &'a Id>) -> String {
    did_you_mean(similar).unwrap_or_else(|| "`capisce list` shows what it has".to_owned())
}

fn did_you_mean<'a>(ids: impl IntoIterator<Item = &'a Id>) -> Option<String> {
    alternatives(ids).map(|guesses| format!("did you mean {guesses}?"))
}

/// The first few ids, joined by "or". `None` if there are none.
pub(crate) fn alternatives<'a>(ids: impl IntoIterator<Item = &'a Id>) -> Option<String> {
    let quoted: Vec<String> = ids.into_iter().take(MAX_GUESSES).map(|id| format!("`{id}`")).collect();
    if quoted.is_empty() { None } else { Some(quoted.join(" or ")) }
}

fn with_article(words: &str) -> String {
    let article = if words.starts_with(['a', 'i']) { "an" } else { "a" };
    format!("{article} {words}")
}
