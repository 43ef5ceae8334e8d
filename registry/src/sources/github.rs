//! GitHub's releases, through its REST API.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use capisce_catalog::format::field::digest;
use capisce_catalog::layer::Blob;
use capisce_importer::Memo;
use capisce_manifests::MIB;
use capisce_resolver::{Catalog, Date, Id, Origin, Version};
use serde::{Deserialize, Serialize};
use tracing::debug;
use ureq::http::Method;

use super::assets::{AssetReader, Assets, Host};
use super::git::version_of;
use super::http::{Call, Http, Reply};
use super::state::{Seen, State};
use super::urls::{encode, same_origin};
use super::{Fault, Transfer};
use crate::location::Repository;
use crate::source::Source;

/// GitHub asks that calls to its API be made one after the other, whichever repository they are about.
static API_TURN: Mutex<()> = Mutex::new(());

const MAX_PAGES: usize = 100;
const MAX_PAGE: u64 = 32 * MIB;

#[derive(Debug, Clone, Serialize, Deserialize)]
struct ListedRelease {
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

impl ListedRelease {
    /// Changes whenever an asset is added, removed or replaced.
    fn revision(&self) -> String {
        let lines: Vec<String> =
            self.assets.iter().map(|asset| format!("{} {} {}\n", asset.id, asset.name, asset.size)).collect();
        digest(lines.concat())
    }

    fn date(&self) -> Option<Date> {
        self.published_at.as_ref()?.get(.."YYYY-MM-DD".len())?.parse().ok()
    }

    /// Each locator is `ID/TAG/NAME`.
    fn assets(&self) -> Assets {
        let blob = |asset: &Asset| Blob {
            locator: format!("{}/{}/{}", asset.id, self.tag_name, encode(&asset.name)),
            size: asset.size,
            digest: asset.digest.clone(),
        };
        self.assets.iter().map(|asset| (asset.name.clone(), blob(asset))).collect()
    }
}

/// One page of the list, kept so that the next update can ask whether it has changed.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Page {
    etag: Option<String>,
    next: Option<String>,
    releases: Vec<ListedRelease>,
}

pub(super) struct GitHub {
    repository: Repository,
    http: Http,
    token: Option<String>,
    /// Whether a public link has failed, so that the others need not be tried.
    is_private: AtomicBool,
    /// By tag, as the providers of one repository share their releases.
    assets: Memo<Result<Assets, Fault>>,
}

impl GitHub {
    pub(super) fn new(repository: &Repository, source: &Source, transfer: &Transfer) -> Result<Self, Fault> {
        // As for `gh`: the token for github.com goes to no other host unless GH_HOST names it.
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let is_its_host = variable("GH_HOST").map_or(repository.is_public_github(), |host| host == repository.host());
        let enterprise = variable("GH_ENTERPRISE_TOKEN").filter(|_| !repository.is_public_github());
        let token = enterprise.or_else(|| variable("GITHUB_TOKEN").filter(|_| is_its_host));
        let http = Http::new(&repository.api(), source, transfer)?;
        Ok(Self { repository: repository.clone(), http, token, is_private: false.into(), assets: Memo::default() })
    }

    /// For a server that only a catalog names. The user has not chosen that one, so it gets a token only by `GH_HOST`.
    pub(super) fn named_by_catalog(self) -> Self {
        let is_chosen = self.repository.is_public_github()
            || std::env::var("GH_HOST").is_ok_and(|host| host == self.repository.host());
        Self { token: self.token.filter(|_| is_chosen), ..self }
    }

    fn call_api(&self, call: Call) -> Result<Reply, Fault> {
        let is_api = same_origin(&call.url, &self.repository.api());
        let mut call = call.with_header("x-github-api-version", "2022-11-28");
        if is_api && let Some(token) = &self.token {
            call = call.with_header("authorization", format!("Bearer {token}"));
        }
        let _turn = API_TURN.lock().unwrap_or_else(PoisonError::into_inner);
        self.get(&call)
    }

    fn get(&self, call: &Call) -> Result<Reply, Fault> {
        let reply = self.http.send(call)?;
        if reply.is_success() || reply.status == 304 {
            return Ok(reply);
        }
        Err(Fault::Failed(self.describe_refusal(call, &reply)))
    }

    fn describe_refusal(&self, call: &Call, reply: &Reply) -> String {
        let variable = if self.repository.is_public_github() { "GITHUB_TOKEN" } else { "GH_ENTERPRISE_TOKEN" };
        let sign_in = |why: &str| if self.token.is_none() { format!("; set {variable} {why}") } else { String::new() };
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        match (reply.status, end_of_rate_limit(reply, now)) {
            (403 | 429, Some(end)) => {
                let minutes = end.saturating_sub(now).div_ceil(60);
                let end_minute = end.div_ceil(60);
                let clock = format!("{:02}:{:02} UTC", end_minute / 60 % 24, end_minute % 60);
                let advice = sign_in("for a higher limit");
                format!("GitHub's rate limit is used up; try again in {minutes} min, at {clock}{advice}")
            }
            (401, _) if self.token.is_some() => "GitHub refuses the token".to_owned(),
            (status @ (401 | 403 | 404), _) => {
                format!("{} answered {status}{}", call.place(), sign_in("if the repository is private"))
            }
            (status, _) => format!("{} answered {status}", call.place()),
        }
    }

    /// Every page by its URL. One that has not changed costs no part of the rate limit.
    fn pages(&self, known: &BTreeMap<String, Page>) -> Result<BTreeMap<String, Page>, Fault> {
        let mut pages: BTreeMap<String, Page> = BTreeMap::new();
        let mut next = Some(format!("{}/releases?per_page=100", self.repository.api()));
        while let Some(url) = next.filter(|url| !pages.contains_key(url)) {
            if pages.len() == MAX_PAGES {
                return Err(Fault::Failed(format!("the list of releases goes on past the limit of {MAX_PAGES} pages")));
            }
            let mut call = Call { limit: MAX_PAGE, ..Call::new(Method::GET, &url) }
                .with_header("accept", "application/vnd.github+json");
            if let Some(etag) = known.get(&url).and_then(|page| page.etag.as_ref()) {
                call = call.with_header("if-none-match", etag);
            }
            let reply = self.call_api(call)?;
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

    pub(super) fn read(
        &self,
        source: &Source,
        providers: &[Id],
        known: &Catalog,
        before: &State,
        transfer: &Transfer,
    ) -> Result<State, Fault> {
        let pages = self.pages(&serde_json::from_value(before.cursor.clone()).unwrap_or_default())?;
        let mut published: BTreeMap<&str, (&ListedRelease, Version)> = BTreeMap::new();
        for listed in pages.values().flat_map(|page| &page.releases) {
            let tag = listed.tag_name.as_str();
            match version_of(tag) {
                _ if listed.draft => debug!(%tag, "skipped a release, because it is a draft"),
                None => debug!(%tag, "skipped a release, because its tag is no version"),
                Some(version) => drop(published.insert(tag, (listed, version))),
            }
        }
        let tags: Vec<String> = published.keys().map(|&tag| tag.to_owned()).collect();
        let state = before.after_reading(source, &tags, transfer, |tag, seen| {
            let (listed, version) = &published[tag];

            let assets = &listed.assets();
            let reader = AssetReader { host: self, source, known, tag, assets, texts: Memo::default() };
            let origin =
                Origin::new(source.url()).with_source(&format!("{}/releases/tag/{tag}", self.repository.web()));
            let read_one = |id| {
                let mut found = reader.release(id, version, &origin)?;
                if let Some(date) = listed.date() {
                    found.release = found.release.with_date(date);
                }
                Ok(found)
            };
            Seen::reuse_or_read(seen, &listed.revision(), || providers.iter().map(read_one).collect()).map(Some)
        });
        let versions = published.into_values().map(|(_, version)| version).collect();
        Ok(State { published: Some(versions), cursor: serde_json::to_value(&pages).unwrap_or_default(), ..state })
    }
}

impl Host for GitHub {
    fn assets(&self, tag: &str) -> Result<Assets, Fault> {
        self.assets.get(tag, || {
            let url = format!("{}/releases/tags/{}", self.repository.api(), encode(tag));
            let reply = self.call_api(Call { limit: MAX_PAGE, ..Call::new(Method::GET, url) })?;
            Ok(ListedRelease { tag_name: tag.to_owned(), ..reply.json("the release")? }.assets())
        })
    }

    /// The public link counts against no rate limit, so the API is only for a private repository. Both URLs are made
    /// here, so an answer cannot point elsewhere.
    fn download(&self, blob: &Blob) -> Result<Vec<u8>, Fault> {
        let (id, path) = blob.locator.split_once('/').unwrap_or_default();
        let call = |url| {
            Call { limit: blob.size, ..Call::new(Method::GET, url) }.with_header("accept", "application/octet-stream")
        };
        // More bytes than were listed are the server's fault, like any other wrong content.
        let verified = |reply: Result<Reply, Fault>| blob.verified(reply.map_err(|fault| fault.to_string())?.body);
        if !self.is_private.load(Ordering::Relaxed) {
            match verified(self.get(&call(format!("{}/releases/download/{path}", self.repository.web())))) {
                Err(_) if self.token.is_some() => self.is_private.store(true, Ordering::Relaxed),
                settled => return settled.map_err(Fault::Failed),
            }
        }
        verified(self.call_api(call(format!("{}/releases/assets/{id}", self.repository.api())))).map_err(Fault::Failed)
    }

    /// clusterctl reads the releases of github.com, and of no other GitHub.
    fn components_url(&self, _: &str, name: &str) -> Option<String> {
        self.repository.is_public_github().then(|| format!("{}/releases/latest/{name}", self.repository.web()))
    }
}

/// When the rate limit that `reply` tells of ends. Both that and `now` are seconds since the epoch.
fn end_of_rate_limit(reply: &Reply, now: u64) -> Option<u64> {
    let number = |name| reply.header(name).and_then(|value| value.parse::<u64>().ok());
    if let Some(wait) = number("retry-after") {
        return Some(now.saturating_add(wait));
    }
    let is_used_up = number("x-ratelimit-remaining") == Some(0);
    if is_used_up { number("x-ratelimit-reset") } else { None }
}
