//! `clusterctl.yaml`, for the repositories that it names.

use std::path::Path;

use capisce_manifests::file::has_extension;
use capisce_manifests::variables::{Filling, expand};
use capisce_manifests::yaml::Author;
use capisce_manifests::{FileError, Node, Text};
use capisce_resolver::{Id, ProviderType};

use crate::source::Source;

/// The sources that a `clusterctl.yaml` names, or for each entry that makes none, why. `None` if the file is
/// a catalog. Its other keys are variables, often secrets, and are never read.
pub fn sources_in_clusterctl_config(path: &Path) -> Result<Option<Vec<Result<Source, FileError>>>, FileError> {
    if has_extension(path, &["json"]) {
        return Ok(None);
    }
    let file = Text::open(path, capisce_catalog::format::catalog::MAX_SIZE)?;
    let documents = file.documents(Author::ThirdParty)?;
    if documents.iter().any(|config| config.value_of("entries").is_some()) {
        return Ok(None);
    }
    let mut sources = Vec::new();
    for config in &documents {
        for entry in config.get("providers").items() {
            sources.push(provider_source(&file, entry)?);
        }
        let cert_manager = config.get("cert-manager");
        if let Some(url) = cert_manager.get("url").scalar() {
            sources
                .push(source(Id::cert_manager(), url).map_err(|cause| file.error(cause).at(cert_manager.position())));
        }
    }
    if sources.is_empty() {
        Err(file.error("has no `providers:` entries, and is no catalog"))
    } else {
        Ok(Some(sources))
    }
}

/// The outer error is for an entry that clusterctl would refuse too, and the inner for one that makes no source.
fn provider_source(file: &Text, entry: &Node) -> Result<Result<Source, FileError>, FileError> {
    let field = |key| {
        let missing = || file.error(format_args!("the key `{key}` is missing")).at(entry.position());
        entry.get(key).scalar().ok_or_else(missing)
    };
    let (name, url) = (field("name")?, field("url")?);
    let provider_type: ProviderType =
        field("type")?.parse().map_err(|error| file.error(error).at(entry.get("type").position()))?;
    let source = Id::provider(provider_type, name).map_err(|error| error.to_string()).and_then(|id| source(id, url));
    Ok(source.map_err(|cause| file.error(format_args!("{name}: {cause}")).at(entry.position())))
}

/// The source for one of clusterctl's URLs: `…/releases/VERSION/FILE` on GitHub,
/// `…/packages/generic/NAME/VERSION/FILE` on GitLab, or `BASE/ID/VERSION/FILE` on this machine.
fn source(id: Id, url: &str) -> Result<Source, String> {
    // Only a path is expanded: in a URL a variable is as likely a token, and would be stored.
    let url = if url.contains("://") && !url.starts_with("file://") {
        url.to_owned()
    } else {
        with_environment(url.trim_start_matches("file://"))?
    };
    let [file, _version, place] = url.rsplitn(3, '/').collect::<Vec<_>>()[..] else {
        return Err("the URL does not end in VERSION/FILE".to_owned());
    };
    let is_readable =
        place.starts_with('/') || place.starts_with("https://github.com/") || place.contains("/packages/generic/");
    if !is_readable {
        let kinds = "GitHub releases, GitLab packages and absolute paths";
        return Err(format!("only {kinds} can be read; add its git repository as a source instead"));
    }
    let mut source = Source::new(place).map_err(|error| error.to_string())?.with_provider(id);
    source.record.components = Some(file.to_owned());
    Ok(source)
}

/// `path` with the variables of this process filled in.
fn with_environment(path: &str) -> Result<String, String> {
    let mut unset = None;
    let filled = expand(&path.into(), &mut |reference, _| match (std::env::var(reference.name), reference.default()) {
        (Ok(value), default) if !value.is_empty() || default.is_none() => Filling::Value(value.as_str().into()),
        (_, Some(default)) => Filling::Default(default.into()),
        (_, None) => {
            unset.get_or_insert_with(|| reference.name.to_owned());
            Filling::Value("".into())
        }
    });
    match unset {
        Some(name) => Err(format!("the variable {name} is not set")),
        None if filled.contains("${") => Err("a `${` is not closed".to_owned()),
        None => Ok(filled.to_string()),
    }
}
