//! The ways to write where a source is.

use std::fmt;
use std::path::PathBuf;

use capisce_manifests::FileError;

use crate::error::Error;
use crate::reference::Reference;
use crate::url::without_query;

/// Where a source's facts are read from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Location {
    Oci(Reference),
    /// A URL for git.
    Git(String),
    GitHub(Repository),
    GitLab(Package),
    /// A file or a folder, by its absolute path.
    Path(PathBuf),
}

/// A repository on github.com or on a GitHub Enterprise server.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Repository {
    /// The scheme and the host.
    server: String,
    /// `OWNER/NAME`.
    path: String,
}

impl Repository {
    /// Anything after the repository's name, as in clusterctl's URLs, is dropped.
    fn parse(url: &str) -> Option<Self> {
        let (scheme, rest) = url.split_once("://")?;
        let mut parts = rest.split('/');
        let (host, owner, name) = (parts.next()?, parts.next()?, parts.next()?.trim_end_matches(".git"));
        let is_plain = |text: &str| {
            !text.trim_matches('.').is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "-._:".contains(c))
        };
        [host, owner, name].into_iter().all(is_plain).then(|| Self {
            server: format!("{scheme}://{}", host.to_ascii_lowercase()),
            path: format!("{owner}/{name}"),
        })
    }

    pub(crate) fn is_public_github(&self) -> bool {
        self.server == "https://github.com"
    }

    pub(crate) fn host(&self) -> &str {
        self.server.rsplit('/').next().unwrap_or_default()
    }

    pub(crate) fn web(&self) -> String {
        format!("{}/{}", self.server, self.path)
    }

    pub(crate) fn api(&self) -> String {
        if self.is_public_github() {
            format!("https://api.github.com/repos/{}", self.path)
        } else {
            format!("{}/api/v3/repos/{}", self.server, self.path)
        }
    }
}

/// A generic package on a GitLab server.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Package {
    /// `https://HOST/api/v4/projects/PROJECT`.
    pub(crate) project: String,
    pub(crate) name: String,
}

impl Package {
    /// Anything after the package's name, as in clusterctl's URLs, is dropped.
    fn parse(url: &str) -> Option<Self> {
        let (project, rest) = url.split_once("/packages/generic/")?;
        let name = rest.split('/').next()?;
        let is_plain =
            |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || "-._:/%+".contains(c));
        let is_package = project.contains("/api/v4/projects/") && is_plain(project) && is_plain(name);
        is_package.then(|| Self { project: project.to_owned(), name: name.to_owned() })
    }

    pub(crate) fn host(&self) -> &str {
        self.project.split('/').nth(2).unwrap_or_default()
    }

    pub(crate) fn url(&self) -> String {
        format!("{}/packages/generic/{}", self.project, self.name)
    }
}

fn absolute(path: &str) -> Result<PathBuf, Error> {
    Ok(std::path::absolute(path).map_err(|error| FileError::new(path, error))?.components().collect())
}

/// Whether `address` starts with a user who is more than the name that SSH needs. A password may have a `/` in it.
fn has_password(scheme: &str, address: &str) -> bool {
    match without_query(address).rsplit_once('@') {
        Some((user, _)) if scheme == "git+ssh" => user.contains(':'),
        Some((user, _)) => scheme != "oci" && (!user.contains('/') || user.contains(':')),
        None => false,
    }
}

impl Location {
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        let Some((scheme, rest)) = text.split_once("://") else {
            return match text.strip_prefix("github:") {
                Some(path) => Self::parse(&format!("https://github.com/{path}")),
                None => absolute(text).map(Self::Path),
            };
        };
        // A URL that may hold a credential is never quoted back, nor stored.
        let is_local = scheme.ends_with("file");
        let is_git = scheme.starts_with("git+");
        let text = if is_local { text } else { without_query(text) };
        let has_query = text.len() < scheme.len() + "://".len() + rest.len();
        // GitHub and GitLab sources are read without the query. Git and a registry would need it.
        let needs_query = has_query && (is_git || scheme == "oci");
        if !is_local && (has_password(scheme, rest) || needs_query) {
            return Err(Error::Refused(
                "a source's URL must hold no credentials, and so no query; use git's credential helper, or GITHUB_TOKEN"
                    .to_owned(),
            ));
        }
        let github = |url: &str| {
            Repository::parse(url)
                .map(Self::GitHub)
                .ok_or_else(|| Error::Refused(format!("`{text}` names no repository: expected HOST/OWNER/NAME")))
        };
        if let Some(package) = Package::parse(text).filter(|_| matches!(scheme, "https" | "http")) {
            return Ok(Self::GitLab(package));
        }
        match scheme {
            "oci" => text.parse().map(Self::Oci),
            "file" => absolute(rest).map(Self::Path),
            "git+file" => Ok(Self::Git(format!("file://{}", absolute(rest)?.display()))),
            "git+https" | "git+http" | "git+ssh" | "git+git" => {
                Ok(Self::Git(text["git+".len()..].trim_end_matches('/').to_owned()))
            }
            "github+https" | "github+http" => github(&text["github+".len()..]),
            "https" if rest.to_ascii_lowercase().starts_with("github.com/") => github(text),
            _ => Err(Error::Refused(format!(
                "`{scheme}://` is no kind of source here; expected oci://, git+https://, git+ssh://, git+file://, https://github.com/, github+https://, a GitLab package or a path"
            ))),
        }
    }

    /// The address of the git repository, where there is one.
    pub(crate) fn repository(&self) -> Option<String> {
        match self {
            Self::Git(url) => Some(url.trim_end_matches(".git").to_owned()),
            Self::GitHub(repository) => Some(repository.web()),
            Self::Oci(_) | Self::GitLab(_) | Self::Path(_) => None,
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Oci(reference) => reference.fmt(f),
            Self::Git(url) => write!(f, "git+{url}"),
            Self::GitHub(repository) if repository.is_public_github() => f.write_str(&repository.web()),
            Self::GitHub(repository) => write!(f, "github+{}", repository.web()),
            Self::GitLab(package) => f.write_str(&package.url()),
            Self::Path(path) => path.display().fmt(f),
        }
    }
}
