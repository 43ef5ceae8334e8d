//! Which release a URL is that of.

use capisce_manifests::Traced;
use capisce_resolver::{Catalog, Entry, Id, ProviderType, Tool};

use crate::found::{Declaration, Found, Subject, sounds_like_ours};

/// The parts of `HOST/OWNER/REPOSITORY/releases/download/VERSION/FILE`, and of the other ways to name a tag.
pub(crate) struct ReleaseUrl<'u> {
    url: &'u Traced,
    /// `HOST/OWNER/REPOSITORY`, in lower case and without credentials.
    pub(crate) origin: String,
    /// What follows the repository.
    rest: &'u str,
    /// `None` for `latest`, and for a branch.
    pub(crate) version: Option<Traced>,
}

pub(crate) fn is_remote(path: &str) -> bool {
    path.contains("://") || path.starts_with("github.com/") || path.starts_with("git@")
}

fn is_version(word: &str) -> bool {
    word.trim_start_matches('v').split('.').take(2).filter(|it| it.parse::<u32>().is_ok()).count() == 2
}

fn origin_of(entry: &Entry) -> Option<String> {
    Some(entry.repository()?.trim_start_matches("https://").trim_end_matches(".git").to_ascii_lowercase())
}

/// The providers and tools that the catalog has from the repository at `origin`, or from one of the same name.
pub(crate) fn released_from<'c>(catalog: &'c Catalog, origin: &str) -> Vec<&'c Id> {
    let is_from = |id: &&Id| {
        let own = catalog.get(id).and_then(origin_of);
        own.is_some_and(|own| own == origin || own.ends_with(&format!("/{origin}")))
    };
    let is_candidate = |id: &&Id| id.provider_type().is_some() || [Id::operator(), Id::cert_manager()].contains(id);
    catalog.ids().filter(is_candidate).filter(is_from).collect()
}

pub(crate) fn subject_of(id: &Id) -> Subject {
    let tool = [Tool::Operator, Tool::CertManager, Tool::CoreDns].into_iter().find(|tool| tool.id() == *id);
    tool.map_or_else(|| Subject::Provider(id.clone()), Subject::Tool)
}

impl<'u> ReleaseUrl<'u> {
    pub(crate) fn new(url: &'u Traced) -> Self {
        let address = url.split_once("://").map_or(&**url, |(_, address)| address);
        // The origin is shown, so no part of a query or of a password may get into it. A password may have a `/`.
        let before_query = address.split(['?', '#']).next().unwrap_or(address);
        let is_user = |start: &str| !start.contains('/') || start.split('/').next().is_some_and(|it| it.contains(':'));
        let after_user = before_query.rsplit_once('@').filter(|(start, _)| is_user(start));
        let located = after_user.map_or(before_query, |(_, rest)| rest);
        let (host, path) = located.split_once('/').unwrap_or((located, ""));
        // After the `:` comes a port, or in git's short form `host:owner/repository` the owner.
        let (host, first) = match host.split_once(':') {
            Some((host, rest)) => (host, Some(rest).filter(|rest| rest.parse::<u16>().is_err())),
            None => (host, None),
        };
        let host = host.replace("raw.githubusercontent.com", "github.com");
        let mut names = path.splitn(3 - usize::from(first.is_some()), '/');
        let [owner, repository] = [first.or_else(|| names.next()), names.next()].map(Option::unwrap_or_default);
        let rest = &address[before_query.len() - names.next().map_or(0, str::len)..];
        let origin = format!("{host}/{owner}/{}", repository.trim_end_matches(".git")).to_ascii_lowercase();
        let is_tag = |word: &&str| is_version(word) || url.part(word).doubt().is_some() || word.contains(['$', '{']);
        let version = rest.split(['/', '?', '&', '=']).find(is_tag).map(|word| url.part(word));
        Self { url, origin: origin.trim_end_matches('/').to_owned(), rest, version }
    }

    fn file(&self) -> &str {
        self.rest.split(['?', '#']).next().unwrap_or_default().rsplit('/').next().unwrap_or_default()
    }

    fn provider_type(&self) -> Option<ProviderType> {
        let words = self.rest.replace("controlplane", "control-plane");
        let named = |kind: &&ProviderType| words.split('/').any(|it| it.starts_with(kind.as_str()));
        ProviderType::ALL.iter().find(named).copied()
    }

    /// The provider that is released here, and the origin if that is not its own. `named` is what the user calls it.
    pub(crate) fn identify(&self, catalog: &Catalog, named: &Id) -> (Id, Option<String>) {
        if catalog.get(named).and_then(origin_of).is_some_and(|own| own == self.origin) {
            return (named.clone(), None);
        }
        let of_type =
            |origin| released_from(catalog, origin).into_iter().find(|it| it.provider_type() == named.provider_type());
        if let Some(id) = of_type(&self.origin) {
            return (id.clone(), None);
        }
        let namesake = of_type(capisce_manifests::paths::name(&self.origin)).filter(|_| catalog.get(named).is_none());
        (namesake.unwrap_or(named).clone(), Some(self.origin.clone()))
    }

    /// Declares what applying this URL installs.
    pub(crate) fn declare(&self, catalog: &Catalog, found: &mut Found) {
        let (file, name) = (self.file(), capisce_manifests::paths::name(&self.origin));
        if !sounds_like_ours(self.url) && !file.ends_with("-components.yaml") && name != "cert-manager" {
            return;
        }
        let own = released_from(catalog, &self.origin);
        let fork = own.is_empty().then(|| self.origin.clone());
        let mut ids = if own.is_empty() { released_from(catalog, name) } else { own };
        if file == "cluster-api-components.yaml" {
            ids.retain(|id| id.is_core() || catalog.defaults().any(|it| it == *id));
        } else if ids.len() > 1 {
            let wanted =
                self.provider_type().or(Some(ProviderType::Core).filter(|_| self.rest.contains("config/default")));
            ids.retain(|id| id.provider_type() == wanted);
        }
        // A release also has templates, and a tree has much besides its kustomizations.
        let is_installation = !file.starts_with("cluster-template")
            && !file.contains("crds")
            && !self.rest.contains("config/crd")
            && (file.contains("components")
                || self.rest.contains("config/")
                || file.starts_with(name)
                || ids.len() == 1);
        if !is_installation || (ids.is_empty() && !file.contains("components") && !name.contains("cluster-api")) {
            return;
        } else if ids.is_empty() || (self.version.is_none() && !self.rest.contains("latest")) {
            return found.gap(&self.url.place(), "the URL names no release of a provider that the catalog has");
        }
        for id in ids {
            let declaration = Declaration::new(subject_of(id), self.version.clone(), self.url.place());
            found.declarations.push(Declaration { fork: fork.clone(), ..declaration });
        }
    }
}
