//! The name of a repository or an artifact in an OCI registry.

use std::fmt;
use std::str::FromStr;

use capisce_manifests::is_tag;

use crate::error::Error;
use crate::url::without_query;

/// `oci://HOST/REPOSITORY[:TAG]`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Reference {
    pub(crate) host: String,
    pub(crate) repository: String,
    pub(crate) tag: Option<String>,
}

impl FromStr for Reference {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // Nothing of such a reference is quoted back, as it may hold a password.
        if text.contains('@') {
            return Err(Error::Refused("an OCI reference takes a tag, and no digest or credentials; sign in with `docker login` or `oras login`".to_owned()));
        }
        let shown = without_query(text);
        let refuse = |cause: &str| Error::Refused(format!("`{shown}` is not an OCI reference: {cause}"));
        let rest = text.strip_prefix("oci://").and_then(|rest| rest.trim_end_matches('/').split_once('/'));
        let (host, path) = rest.ok_or_else(|| refuse("expected oci://HOST/REPOSITORY[:TAG]"))?;
        let (repository, tag) = path.split_once(':').map_or((path, None), |(repository, tag)| (repository, Some(tag)));
        let is_letter_or_digit = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
        let is_part = |part: &str| {
            part.starts_with(is_letter_or_digit)
                && part.ends_with(is_letter_or_digit)
                && part.chars().all(|c| is_letter_or_digit(c) || "._-".contains(c))
        };
        if host.is_empty() || !host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:[]_".contains(c)) {
            Err(refuse("the host is not a host name or an address"))
        } else if !repository.split('/').all(is_part) {
            Err(refuse("a repository has lower-case letters, digits and inner `.`, `_`, `-` or `/`"))
        } else if !tag.is_none_or(is_tag) {
            Err(refuse("a tag has up to 128 letters, digits, `.`, `_` and `-`"))
        } else {
            Ok(Self { host: host.to_ascii_lowercase(), repository: repository.to_owned(), tag: tag.map(str::to_owned) })
        }
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "oci://{}/{}", self.host, self.repository)?;
        self.tag.as_ref().map_or(Ok(()), |tag| write!(f, ":{tag}"))
    }
}
