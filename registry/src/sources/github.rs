//! GitHub's releases, through its REST API.

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use capisce_resolver::{Catalog, Id, Origin, Release, Version};
use serde::{Deserialize, Serialize};
use ureq::http::Method;

use super::git::version_of;
use super::http::{Call, Http, Reply, same_origin};
use super::state::{Seen, State};
use super::{Fault, Transfer};
use crate::Source;
use crate::derive::ComponentFacts;
use crate::derive::published::Files;
use crate::format::field::digest;
use crate::format::file::{MIB, Text};
use crate::layer::{Blob, SourceRelease};
use crate::location::Repository;
use crate::upstream::components;
use crate::upstream::names::{Names, TEMPLATE};

const MAX_PAGES: usize = 100;
const MAX_PAGE: u64 = 32 * MIB;

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Listed {
    tag_name: String,
    #[serde(default)]
    draft: bool,
    published_at: Option<String>,
    #[serde(default)]
    assets: Vec<Asset>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Asset {
    /// Replacing an asset gives it a new id.
    id: u64,
    name: String,
    size: u64,
    digest: Option<String>,
}

/// One page of the list, kept so that the next update can ask whether it has changed.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Page {
    etag: Option<String>,
    next: Option<String>,
    releases: Vec<Listed>,
}

pub(super) struct GitHub<'a> {
    repository: &'a Repository,
    http: Http,
    token: Option<String>,
}

impl<'a> GitHub<'a> {
    pub(super) fn new(repository: &'a Repository, source: &Source, transfer: &Transfer) -> Result<Self, Fault> {
        // As for `gh`: the token for github.com goes to no other host unless GH_HOST names it.
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let is_its_host = variable("GH_HOST").map_or(repository.is_public_github(), |host| host == repository.host());
        let enterprise = variable("GH_ENTERPRISE_TOKEN").filter(|_| !repository.is_public_github());
        let token = enterprise.or_else(|| variable("GITHUB_TOKEN").filter(|_| is_its_host));
        Ok(Self { repository, http: Http::new(&repository.api(), source, transfer)?, token })
    }

    fn get(&self, call: Call) -> Result<Reply, Fault> {
        let is_api = same_origin(&call.url, &self.repository.api());
        let call = call.with_header("x-github-api-version", "2022-11-28");
        let token = self.token.iter().filter(|_| is_api);
        let call = token.fold(call, |call, token| call.with_header("authorization", format!("Bearer {token}")));
        let reply = self.http.send(&call)?;
        if reply.is_success() || reply.status == 304 {
            return Ok(reply);
        }
        let number = |name| reply.header(name).and_then(|value| value.parse().ok());
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        let reset = number("x-ratelimit-reset").filter(|_| number("x-ratelimit-remaining") == Some(0));
        let variable = if self.repository.is_public_github() { "GITHUB_TOKEN" } else { "GH_ENTERPRISE_TOKEN" };
        let sign_in = |why: &str| if self.token.is_none() { format!("; set {variable} {why}") } else { String::new() };
        Err(Fault::Failed(
            match (reply.status, number("retry-after").map(|wait: u64| now.saturating_add(wait)).or(reset)) {
                (403 | 429, Some(then)) => {
                    let minutes = Duration::from_secs(then.saturating_sub(now)).as_secs().div_ceil(60);
                    let clock = format!("{:02}:{:02} UTC", then.div_ceil(60) / 60 % 24, then.div_ceil(60) % 60);
                    format!(
                        "GitHub's rate limit is used up; try again in {minutes} min, at {clock}{}",
                        sign_in("for a higher limit")
                    )
                }
                (401, _) if self.token.is_some() => "GitHub refuses the token".to_owned(),
                (status @ (401 | 403 | 404), _) => {
                    format!("{} answered {status}{}", call.place(), sign_in("if the repository is private"))
                }
                (status, _) => format!("{} answered {status}", call.place()),
            },
        ))
    }

    /// Every page by its URL. One that has not changed costs no part of the rate limit.
    fn pages(&self, known: &BTreeMap<String, Page>) -> Result<BTreeMap<String, Page>, Fault> {
        let mut pages: BTreeMap<String, Page> = BTreeMap::new();
        let mut next = Some(format!("{}/releases?per_page=100", self.repository.api()));
        while let Some(url) = next.filter(|url| !pages.contains_key(url)) {
            if pages.len() == MAX_PAGES {
                return Err(Fault::Failed(format!("the list of releases goes on past the limit of {MAX_PAGES} pages")));
            }
            let call = Call { limit: MAX_PAGE, ..Call::new(Method::GET, &url) }
                .with_header("accept", "application/vnd.github+json");
            let etag = known.get(&url).and_then(|page| page.etag.clone());
            let reply = self.get(etag.into_iter().fold(call, |call, etag| call.with_header("if-none-match", etag)))?;
            let page = match known.get(&url).filter(|_| reply.status == 304) {
                Some(same) => Page { next: reply.next_page()?.or_else(|| same.next.clone()), ..same.clone() },
                None => Page {
                    etag: reply.header("etag").map(str::to_owned),
                    next: reply.next_page()?,
                    releases: reply.json("the list of releases")?,
                },
            };
            next = page.next.as_deref().map(str::to_owned);
            pages.insert(url, page);
        }
        Ok(pages)
    }

    /// An asset, whose locator is `ID/TAG/NAME`. Without a token its public link is used, which is not
    /// rate-limited. Both URLs are made here, so an answer cannot point elsewhere.
    pub(super) fn asset(&self, blob: &Blob, limit: u64) -> Result<Vec<u8>, Fault> {
        let (id, path) = blob.locator.split_once('/').unwrap_or_default();
        if blob.size > limit {
            return Err(Fault::Unusable(format!("{path} is larger than the limit of {} MiB", limit / MIB)));
        }
        let url = match self.token {
            Some(_) => format!("{}/releases/assets/{id}", self.repository.api()),
            None => format!("{}/releases/download/{path}", self.repository.web()),
        };
        let reply =
            self.get(Call { limit, ..Call::new(Method::GET, url) }.with_header("accept", "application/octet-stream"))?;
        blob.verified(reply.body).map_err(Fault::Failed)
    }

    pub(super) fn read(
        &self,
        source: &Source,
        providers: &[Id],
        known: &Catalog,
        before: &State,
        transfer: &Transfer,
    ) -> Result<State, Fault> {
        let pages = self.pages(&serde_json::from_value(before.cursor.clone()).unwrap_or_default())?;
        let listed = pages.values().flat_map(|page| &page.releases).filter(|release| !release.draft);
        let published: BTreeMap<&str, (&Listed, Version)> =
            listed.filter_map(|it| Some((it.tag_name.as_str(), (it, version_of(&it.tag_name)?)))).collect();
        let tags: Vec<String> = published.keys().map(|&tag| tag.to_owned()).collect();
        let state = before.after(&tags, transfer, |tag, seen| {
            let (listed, version) = &published[tag];
            let revision = digest(
                listed
                    .assets
                    .iter()
                    .map(|asset| format!("{} {} {}\n", asset.id, asset.name, asset.size))
                    .collect::<Vec<_>>()
                    .concat(),
            );
            let read = || providers.iter().map(|id| self.release(source, id, listed, version, known)).collect();
            seen.and_then(|seen| seen.if_still(&revision)).map_or_else(|| Seen::new(&revision, read()), Ok).map(Some)
        });
        let versions = published.into_values().map(|(_, version)| version).collect();
        Ok(State { published: Some(versions), cursor: serde_json::to_value(&pages).unwrap_or_default(), ..state })
    }

    fn release(
        &self,
        source: &Source,
        id: &Id,
        listed: &Listed,
        version: &Version,
        known: &Catalog,
    ) -> Result<SourceRelease, Fault> {
        let (names, tag) = (Names { id, version }, &listed.tag_name);
        let find =
            |names: Vec<String>| names.iter().find_map(|name| listed.assets.iter().find(|asset| asset.name == *name));
        let blob = |asset: &Asset| Blob {
            locator: format!("{}/{tag}/{}", asset.id, super::http::encode(&asset.name)),
            size: asset.size,
            digest: asset.digest.clone(),
        };
        let text = |asset: &Asset, limit| {
            Ok::<_, Fault>(Text::read(&asset.name, self.asset(&blob(asset), limit)?.as_slice(), limit)?)
        };
        let (metadata, components) = (find(names.metadata()), find(source.components_names(id, version, known)));

        // Components are large, so they are read only where their CRDs are news.
        let is_news = id.provider_type().is_some() && known.get(id).and_then(|entry| entry.release(version)).is_none();
        let parsed = components
            .filter(|_| is_news)
            .map(|asset| Ok::<_, Fault>(ComponentFacts::parse(&text(asset, components::MAX_SIZE)?)?))
            .transpose()?;
        let texts = (
            metadata.map(|it| text(it, MIB)).transpose()?,
            find(names.compatibility()).map(|it| text(it, MIB)).transpose()?,
            find(vec![TEMPLATE.to_owned()]).filter(|_| is_news).map(|it| text(it, components::MAX_SIZE)).transpose()?,
        );
        let files = Files {
            metadata: texts.0.as_ref(),
            compatibility: texts.1.as_ref(),
            components: parsed.as_ref(),
            template: texts.2.as_ref(),
        };
        let origin = Origin::new(source.url()).with_source(&format!("{}/releases/tag/{tag}", self.repository.web()));
        let mut found = files.read(id, tag, version, &origin)?;
        if metadata.is_none() && id.provider_type().is_some() {
            found.release = found.release.with_problem("no metadata.yaml among the release's assets");
        }
        let date = listed.published_at.as_ref().and_then(|time| time.get(..10)?.parse().ok());
        found.release = date.into_iter().fold(found.release, Release::with_date);
        // clusterctl reads the releases of github.com, and of no other GitHub.
        if let Some(asset) = components.filter(|_| self.repository.is_public_github()) {
            found.release =
                found.release.with_components_url(&format!("{}/releases/latest/{}", self.repository.web(), asset.name));
        }
        (found.files.metadata, found.files.components) = (metadata.map(blob), components.map(blob));
        Ok(found)
    }
}
