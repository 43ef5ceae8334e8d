//! An add-on's Helm chart, from a chart repository or from a registry.

use capisce_catalog::format::field::digest;
use capisce_importer::components::MAX_SIZE;
use capisce_manifests::yaml::Author;
use capisce_manifests::{Node, Text};
use capisce_resolver::{Chart, Version, VersionRange};
use ureq::http::Method;

use crate::location::Location;
use crate::source::Source;
use crate::sources::http::{Call, Http};
use crate::sources::oci::client::{Access, Registry};
use crate::sources::oci::manifest::CHART;
use crate::sources::urls::join;
use crate::sources::{Fault, Transfer};

/// The chart's own version, and its archive. For a series, it is the newest patch.
pub(super) fn fetch(chart: &Chart, version: &Version, transfer: &Transfer) -> Result<(String, Vec<u8>), Fault> {
    let wanted = chart.version.replace("{version}", &version.to_string()[1..]);
    let repository = chart.repository.trim_end_matches('/');
    if repository.starts_with("oci://") {
        from_registry(repository, chart, &wanted, transfer)
    } else {
        from_index(repository, chart, &wanted, transfer)
    }
}

fn missing(repository: &str, chart: &Chart, wanted: &str) -> Fault {
    Fault::Failed(format!("{repository} has no chart {} {wanted}", chart.name))
}

fn from_registry(
    repository: &str,
    chart: &Chart,
    wanted: &str,
    transfer: &Transfer,
) -> Result<(String, Vec<u8>), Fault> {
    let lacking = || missing(repository, chart, wanted);
    let source =
        Source::new(&format!("{repository}/{}", chart.name)).map_err(|error| Fault::Unusable(error.to_string()))?;
    let Ok(Location::Oci(reference)) = source.location() else { return Err(lacking()) };
    let registry = Registry::new(&reference, &source, Access::Pull, transfer)?;
    let tag = newest(registry.tags()?, String::as_str, wanted).ok_or_else(lacking)?;
    let (_, manifest) = registry.manifest(&tag)?.ok_or_else(lacking)?;
    let manifest = manifest?;
    let layer = manifest.layers().iter().find(|layer| layer.media_type == CHART).ok_or_else(lacking)?;
    Ok((tag.replace('_', "+"), registry.blob(&layer.digest, layer.size, MAX_SIZE)?))
}

/// The chart from a repository that lists its charts in an `index.yaml`.
fn from_index(repository: &str, chart: &Chart, wanted: &str, transfer: &Transfer) -> Result<(String, Vec<u8>), Fault> {
    let lacking = || missing(repository, chart, wanted);
    let http = Http::new(repository, &Source::upstream(repository), transfer)?;
    let get = |url| {
        let call = Call { limit: MAX_SIZE, ..Call::new(Method::GET, url) };
        match http.send(&call)? {
            reply if reply.is_success() => Ok(reply.body),
            reply => Err(Fault::Failed(format!("{} answered {}", call.place(), reply.status))),
        }
    };
    let url = format!("{repository}/index.yaml");
    let index = Text::read(&url, get(url.clone())?.as_slice(), MAX_SIZE)?.documents(Author::ThirdParty)?;
    let releases = index.iter().flat_map(|index| index.get("entries").get(&chart.name).items());
    let release = newest(releases, |release| release.str_at("version"), wanted).ok_or_else(lacking)?;
    let (version, hash) = (release.str_at("version"), release.get("digest").scalar());
    let address = release.get("urls").items().first().and_then(Node::scalar).ok_or_else(lacking)?;
    let archive = get(join(&url, address))?;
    if hash.is_some_and(|hash| digest(&archive) != format!("sha256:{}", hash.trim_start_matches("sha256:"))) {
        return Err(Fault::Failed(format!("the chart {} {version} does not have the digest in {url}", chart.name)));
    }
    Ok((version.to_owned(), archive))
}

fn newest<T>(all: impl IntoIterator<Item = T>, version_of: impl Fn(&T) -> &str, wanted: &str) -> Option<T> {
    let range: VersionRange = wanted.parse().ok()?;
    let allows_pre_release = wanted.contains('-');
    let fitting = all.into_iter().filter_map(|candidate| {
        let version: Version = version_of(&candidate).parse().ok()?;
        let fits = range.contains(&version) && (allows_pre_release || !version.is_pre_release());
        fits.then_some((version, candidate))
    });
    let (_, newest) = fitting.max_by(|(one, _), (other, _)| one.cmp(other))?;
    Some(newest)
}
