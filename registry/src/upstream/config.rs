//! `clusterctl.yaml`, for the repositories that it names.

use std::path::Path;

use capisce_resolver::{Id, ProviderType};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::Source;
use crate::format::error::FileError;
use crate::format::field::Parsed;
use crate::format::file::{Text, has_extension};
use crate::format::yaml::Located;

/// Its other keys are variables, often secrets, and are never read.
#[derive(Deserialize)]
struct Config {
    providers: Option<Vec<Located<Provider>>>,
    #[serde(rename = "cert-manager")]
    cert_manager: Option<Located<CertManager>>,
    /// Only a catalog has this.
    entries: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Provider {
    name: String,
    r#type: Parsed<ProviderType>,
    url: String,
}

#[derive(Deserialize)]
struct CertManager {
    url: Option<String>,
}

/// The sources that a `clusterctl.yaml` names, or for each entry that makes none, why. `None` if the file is
/// a catalog.
pub fn sources_in_clusterctl_config(path: &Path) -> Result<Option<Vec<Result<Source, FileError>>>, FileError> {
    if has_extension(path, &["json"]) {
        return Ok(None);
    }
    let file = Text::open(path, crate::format::catalog::MAX_SIZE)?;
    let documents = file.foreign_yaml::<Config>()?;
    if documents.iter().any(|config| config.entries.is_some()) {
        return Ok(None);
    }
    let mut sources = Vec::new();
    for config in documents {
        for entry in config.providers.iter().flatten() {
            let Provider { name, r#type, url } = entry.value();
            let source = Id::provider(r#type.0, name).map_err(|error| error.to_string()).and_then(|id| source(id, url));
            sources.push(source.map_err(|cause| file.error(format_args!("{name}: {cause}")).at(entry.position())));
        }
        if let Some((entry, url)) =
            config.cert_manager.as_ref().and_then(|entry| Some((entry, entry.value().url.as_ref()?)))
        {
            sources.push(source(Id::cert_manager(), url).map_err(|cause| file.error(cause).at(entry.position())));
        }
    }
    if sources.is_empty() {
        Err(file.error("has no `providers:` entries, and is no catalog"))
    } else {
        Ok(Some(sources))
    }
}

/// The URL is `…/releases/VERSION/FILE` on GitHub, `…/packages/generic/NAME/VERSION/FILE` on GitLab, or `BASE/ID/VERSION/FILE` on this machine.
fn source(id: Id, url: &str) -> Result<Source, String> {
    // Only a path is expanded: in a URL a variable is as likely a token, and would be stored.
    let url = if url.contains("://") && !url.starts_with("file://") {
        url.to_owned()
    } else {
        expand(url.trim_start_matches("file://"))?
    };
    let mut parts = url.rsplitn(3, '/');
    let (file, place) = parts.next().zip(parts.nth(1)).ok_or("the URL does not end in VERSION/FILE")?;
    if !place.starts_with('/') && !place.starts_with("https://github.com/") && !place.contains("/packages/generic/") {
        return Err("only GitHub releases, GitLab packages and absolute paths can be read; add its git repository as a source instead"
            .to_owned());
    }
    let mut source = Source::new(place).map_err(|error| error.to_string())?.with_provider(id);
    source.0.components = Some(file.to_owned());
    Ok(source)
}

fn expand(path: &str) -> Result<String, String> {
    let mut pieces = path.split("${");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.try_fold(start, |expanded, piece| {
        let (inner, rest) = piece.split_once('}').ok_or("a `${` is not closed")?;
        let with_default = [":-", ":=", "="].iter().find_map(|operator| inner.split_once(operator));
        let value = match with_default {
            Some((name, default)) => {
                std::env::var(name).ok().filter(|it| !it.is_empty()).unwrap_or_else(|| default.to_owned())
            }
            None => std::env::var(inner).map_err(|_| format!("the variable {inner} is not set"))?,
        };
        Ok(expanded + &value + rest)
    })
}
