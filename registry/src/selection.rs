//! clusterctl's way of naming providers, which flags and request files share.

use capisce_resolver::{Id, ParseError, ProviderType, Request, VersionSpec};

/// What is wrong with the value of a selection flag.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SelectionError {
    /// The part before the colon is not a name.
    #[error("{0}; a version follows a colon, as in `name:v2.9.3`")]
    Name(ParseError),
    /// The part after the colon is not a version.
    #[error(transparent)]
    Version(ParseError),
    /// One provider is asked for at two versions.
    #[error("{0} is asked for twice, at {1} and at {2}")]
    Twice(Id, String, String),
}

/// Adds to `request` what a selection flag for `provider_type` says.
///
/// The value is `name[:version]` or `-`, or several of those separated by commas. Core also takes a bare
/// version.
///
/// ```
/// use capisce_resolver::{ProviderType, Request};
///
/// let request = capisce_registry::select(Request::new(), ProviderType::Infrastructure, "aws:>=2.7,<2.10,azure")?;
/// assert_eq!(request.providers().count(), 2);
/// # Ok::<(), capisce_registry::SelectionError>(())
/// ```
pub fn select(mut request: Request, provider_type: ProviderType, value: &str) -> Result<Request, SelectionError> {
    for item in items(provider_type, value) {
        request = match parse_item(provider_type, &item)? {
            Some((id, version)) => add(request, id, version)?,
            None => request.with_opt_out(provider_type),
        };
    }
    Ok(request)
}

/// Splits at commas, except those that go on with a range.
pub(crate) fn items(provider_type: ProviderType, value: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    let mut has_version = false;
    for piece in value.split(',') {
        let is_comparator =
            piece.trim_start().starts_with(['<', '>', '=', '!', '~', '^']) || piece.parse::<VersionSpec>().is_ok();
        match items.last_mut() {
            Some(last) if has_version && is_comparator => {
                last.push(',');
                last.push_str(piece);
            }
            Some(_) if piece.trim().is_empty() => {}
            _ => {
                has_version = piece.contains(':') || provider_type == ProviderType::Core;
                items.push(piece.to_owned());
            }
        }
    }
    items
}

/// `None` stands for `-`.
pub(crate) fn parse_item(provider_type: ProviderType, item: &str) -> Result<Option<(Id, VersionSpec)>, SelectionError> {
    let item = item.trim();
    if item == "-" {
        return Ok(None);
    }
    let core = Id::core();
    let (name, version) = match item.split_once(':') {
        Some((name, version)) => (name, Some(version)),
        None if provider_type == ProviderType::Core && !item.eq_ignore_ascii_case(core.as_str()) => {
            (core.as_str(), Some(item))
        }
        None => (item, None),
    };
    // The id that every output shows is accepted in place of the name.
    let id = match name.parse::<Id>() {
        Ok(id) if id.provider_type() == Some(provider_type) => id,
        _ => Id::provider(provider_type, name).map_err(SelectionError::Name)?,
    };
    Ok(Some((id, version.map_or(Ok(VersionSpec::Any), str::parse).map_err(SelectionError::Version)?)))
}

/// Naming a provider twice is harmless unless the versions differ, where the order would decide.
pub(crate) fn add(request: Request, id: Id, version: VersionSpec) -> Result<Request, SelectionError> {
    match request.provider(&id) {
        None | Some(VersionSpec::Any) => Ok(request.with_provider(id, version)),
        Some(earlier) if *earlier == version || version == VersionSpec::Any => Ok(request),
        Some(earlier) => Err(SelectionError::Twice(id, earlier.to_string(), version.to_string())),
    }
}
