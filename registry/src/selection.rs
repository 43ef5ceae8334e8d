//! clusterctl's way of naming providers, which flags and request files share.

use capisce_resolver::{Id, ParseError, ProviderType, Request, VersionSpec};

/// What is wrong with the value of an option.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OptionError {
    /// The part before the colon is not a name.
    #[error("{0}; a version follows a colon, as in `name:v2.9.3`")]
    Name(ParseError),
    /// A version, capability or privilege is malformed.
    #[error(transparent)]
    Value(#[from] ParseError),
    /// An age is not a number of days.
    #[error("`{0}` is not an age: expected a number of days, such as `14`")]
    Days(String),
    /// What is installed is not given as a provider's id and an exact version.
    #[error("`{0}` is not the id of a provider with its version, such as `cluster-api:v1.10.6`")]
    Installed(String),
    /// There is no option of this name.
    #[error("there is no option `{0}`")]
    UnknownOption(String),
    /// One provider is asked for at two versions.
    #[error("{id} is asked for twice, at {} and at {}", versions[0], versions[1])]
    #[non_exhaustive]
    Twice {
        /// The provider or add-on.
        id: Id,
        /// The versions, as they were written.
        versions: [String; 2],
    },
    /// A job is given both to `none` and to an add-on.
    #[error("`none` contradicts `{0}`; keep one")]
    Contradiction(Id),
    /// A provider is named where an add-on is expected.
    #[error("`{0}` is a provider, which the option for its type selects")]
    NotAnAddon(Id),
}

/// Splits at commas, except those that go on with a range.
pub(crate) fn items(provider_type: Option<ProviderType>, value: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    let mut has_version = false;
    for piece in value.split(',') {
        let is_comparator =
            || piece.trim_start().starts_with(['<', '>', '=', '!', '~', '^']) || piece.parse::<VersionSpec>().is_ok();
        match items.last_mut() {
            Some(last) if has_version && is_comparator() => {
                last.push(',');
                last.push_str(piece);
            }
            Some(_) if piece.trim().is_empty() => {}
            _ => {
                has_version = piece.contains(':') || provider_type == Some(ProviderType::Core);
                items.push(piece.to_owned());
            }
        }
    }
    items
}

/// `None` stands for `-`.
pub(crate) fn parse_item(provider_type: ProviderType, item: &str) -> Result<Option<(Id, VersionSpec)>, OptionError> {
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
        _ => Id::provider(provider_type, name).map_err(OptionError::Name)?,
    };
    Ok(Some((id, version.map_or(Ok(VersionSpec::Any), str::parse)?)))
}

/// Naming a provider twice is harmless unless the versions differ, where the order would decide.
pub(crate) fn add(request: Request, id: Id, version: VersionSpec) -> Result<Request, OptionError> {
    match request.provider(&id) {
        None | Some(VersionSpec::Any) => Ok(request.with_provider(id, version)),
        Some(earlier) if *earlier == version || version == VersionSpec::Any => Ok(request),
        Some(earlier) => Err(OptionError::Twice { id, versions: [earlier.to_string(), version.to_string()] }),
    }
}
