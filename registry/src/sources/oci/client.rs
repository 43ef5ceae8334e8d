//! The calls of the OCI distribution specification, for one repository.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufRead, BufReader, Seek};
use std::sync::{Mutex, OnceLock, PoisonError};

use capisce_catalog::format::field::digest;
use capisce_manifests::{MIB, is_tag};
use serde::Deserialize;
use sha2::{Digest, Sha256};
use ureq::http::Method;

use super::auth::{Credential, HOST_VARIABLE};
use super::manifest::{Descriptor, INDEX, MANIFEST, Manifest, RawManifest};
use crate::reference::Reference;
use crate::source::Source;
use crate::sources::http::{Call, Http, Reply};
use crate::sources::urls::{encode, host_of, join, same_origin};
use crate::sources::{Fault, Transfer};

/// The size that the specification has registries accept.
const MAX_MANIFEST: u64 = 4 * MIB;
const MAX_TAG_PAGE: u64 = 16 * MIB;
const MAX_TAGS: usize = 100_000;
const MAX_PAGES: usize = 1000;
/// How many manifests of an index, and how many pages of referrers, are read.
const MAX_LISTED: usize = 16;
const PAGE_SIZE: usize = 1000;
const DOCKER_TYPES: &str =
    "application/vnd.docker.distribution.manifest.v2+json, application/vnd.docker.distribution.manifest.list.v2+json";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Pull,
    Push,
}

/// A manifest's digest, and the manifest or why it is none.
pub(crate) type Fetched = (String, Result<Manifest, Fault>);

pub(crate) struct Registry {
    http: Http,
    host: String,
    /// Up to and including the repository.
    base: String,
    scope: String,
    access: Access,
    /// Looked up only once the registry asks.
    credential: OnceLock<Result<Credential, Fault>>,
    authorization: Mutex<Option<String>>,
}

pub(crate) fn is_digest(text: &str) -> bool {
    text.strip_prefix("sha256:")
        .is_some_and(|hash| hash.len() == 64 && hash.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f')))
}

fn verify(what: &str, actual: &str, expected: &str) -> Result<(), Fault> {
    if actual == expected {
        Ok(())
    } else {
        Err(Fault::Failed(format!("the {what} has the digest {actual}, not {expected} as it should")))
    }
}

impl Registry {
    pub(crate) fn new(
        reference: &Reference,
        source: &Source,
        access: Access,
        transfer: &Transfer,
    ) -> Result<Self, Fault> {
        let (server, repository) = match (reference.host.as_str(), &reference.repository) {
            ("docker.io", name) if !name.contains('/') => ("registry-1.docker.io", format!("library/{name}")),
            ("docker.io", name) => ("registry-1.docker.io", name.clone()),
            (host, name) => (host, name.clone()),
        };
        let base = format!("{}://{server}/v2/{repository}", if source.is_plain_http() { "http" } else { "https" });
        Ok(Self {
            http: Http::new(&base, source, transfer)?,
            host: reference.host.clone(),
            base,
            scope: format!("repository:{repository}:{}", if access == Access::Push { "pull,push" } else { "pull" }),
            access,
            credential: OnceLock::new(),
            authorization: Mutex::new(None),
        })
    }

    /// Sends `call`, signing in if the registry asks. Nothing secret goes to another server.
    fn send(&self, call: &Call) -> Result<Reply, Fault> {
        let send_with = |authorization: Option<String>| match authorization {
            Some(value) if same_origin(&call.url, &self.base) => {
                self.http.send(&call.clone().with_header("authorization", value))
            }
            _ => self.http.send(call),
        };
        let current = || self.authorization.lock().unwrap_or_else(PoisonError::into_inner);
        let used = current().clone();
        let reply = send_with(used.clone())?;
        if reply.status != 401 || !same_origin(&reply.url, &self.base) {
            return self.sign_in_elsewhere(call, reply);
        }
        // The lock is held meanwhile, so that one thread fetches the token for all.
        let mut authorization = current();
        if *authorization == used {
            let credential = self.credential.get_or_init(|| Credential::find(&self.host, self.access == Access::Push));
            *authorization =
                credential.as_ref().map_err(Clone::clone)?.answer(&reply, Some(&self.scope), &self.http)?;
        }
        let Some(fresh) = authorization.clone() else { return Ok(reply) };
        drop(authorization);
        self.sign_in_elsewhere(call, send_with(Some(fresh))?)
    }

    /// Answers the challenge of a server that the registry has redirected to. That server gets the credentials that the
    /// user has for it, if any, and never the registry's.
    fn sign_in_elsewhere(&self, call: &Call, reply: Reply) -> Result<Reply, Fault> {
        let Some(host) = self.other_host(&reply).filter(|_| reply.status == 401) else { return Ok(reply) };
        let Some(authorization) = Credential::find(&host, false)?.answer(&reply, None, &self.http)? else {
            return Ok(reply);
        };
        self.http.send(&Call { url: reply.url, ..call.clone() }.with_header("authorization", authorization))
    }

    /// The host that has answered, if it is not the registry.
    fn other_host(&self, reply: &Reply) -> Option<String> {
        host_of(&reply.url).filter(|_| !same_origin(&reply.url, &self.base))
    }

    /// A successful answer; `None` for 404.
    fn found(&self, call: &Call) -> Result<Option<Reply>, Fault> {
        match self.send(call)? {
            reply if reply.is_success() => Ok(Some(reply)),
            reply if reply.status == 404 => Ok(None),
            reply => Err(self.refusal(call, &reply)),
        }
    }

    fn expect(&self, call: &Call) -> Result<Reply, Fault> {
        let reply = self.send(call)?;
        if reply.is_success() { Ok(reply) } else { Err(self.refusal(call, &reply)) }
    }

    fn refusal(&self, call: &Call, reply: &Reply) -> Fault {
        if let Some(other) = self.other_host(reply).filter(|_| matches!(reply.status, 401 | 403)) {
            let (place, status) = (call.place(), reply.status);
            let advice =
                format!("the credentials for {} are not sent there; sign in with `docker login {other}`", self.host);
            return Fault::Failed(format!("{place} leads to {other}, which answered {status}; {advice}"));
        }
        let body: serde_json::Value = serde_json::from_slice(&reply.body).unwrap_or_default();
        let credential = self.credential.get().and_then(|found| found.as_ref().ok());
        let message = body["errors"][0]["message"].as_str().map(|message| {
            format!(" ({})", self.without_secrets(message, credential).chars().take(200).collect::<String>())
        });
        let host = &self.host;
        let advice = match (reply.status, credential, reply.header("retry-after")) {
            (401 | 403, None | Some(Credential::None), _) => {
                format!(
                    "; sign in with `docker login {host}`, or set {HOST_VARIABLE}={host} with OCI_USERNAME and OCI_PASSWORD"
                )
            }
            (401 | 403, ..) => format!("; the credentials for {host} were refused"),
            (_, _, Some(wait)) if wait.parse::<u64>().is_ok() => format!("; try again in {wait} seconds"),
            _ => String::new(),
        };
        Fault::Failed(format!("{} answered {}{}{advice}", call.place(), reply.status, message.unwrap_or_default()))
    }

    /// A server's `message` without the credential and the token, which it may have echoed.
    fn without_secrets(&self, message: &str, credential: Option<&Credential>) -> String {
        let mut secrets = credential.map(Credential::secrets).unwrap_or_default();
        let authorization = self.authorization.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_scheme, token)) = authorization.as_ref().and_then(|header| header.split_once(' ')) {
            secrets.push(token.to_owned());
        }
        let mut message = message.to_owned();
        for secret in secrets.iter().filter(|secret| !secret.is_empty()) {
            message = message.replace(secret, "…");
        }
        message
    }

    pub(crate) fn tags(&self) -> Result<BTreeSet<String>, Fault> {
        #[derive(Deserialize)]
        struct Page {
            tags: Option<Vec<String>>,
        }
        let mut tags = BTreeSet::new();
        let mut url = format!("{}/tags/list?n={PAGE_SIZE}", self.base);
        for _ in 0..MAX_PAGES {
            let reply = self.expect(&Call { limit: MAX_TAG_PAGE, ..Call::new(Method::GET, url) })?;
            let page = reply.json::<Page>("the list of tags")?.tags.unwrap_or_default();
            // A full page may have a successor that no link tells of.
            let after_last = page.last().filter(|_| page.len() == PAGE_SIZE);
            let after_last =
                after_last.map(|last| format!("{}/tags/list?n={PAGE_SIZE}&last={}", self.base, encode(last)));
            let (before, was_empty) = (tags.len(), page.is_empty());
            tags.extend(page.into_iter().filter(|tag| is_tag(tag)));
            // Some registries ignore `last` and answer the same again.
            match reply.next_page()?.or(after_last).filter(|_| tags.len() > before || was_empty) {
                _ if tags.len() > MAX_TAGS => break,
                Some(next) => url = next,
                None => return Ok(tags),
            }
        }
        Err(Fault::Failed(format!("the list of tags goes on past the limit of {MAX_TAGS} tags or {MAX_PAGES} pages")))
    }

    fn manifest_call(&self, method: Method, reference: &str) -> Call<'static> {
        let call = Call { limit: MAX_MANIFEST, ..Call::new(method, format!("{}/manifests/{reference}", self.base)) };
        call.with_header("accept", format!("{MANIFEST}, {INDEX}, {DOCKER_TYPES}"))
    }

    /// The digest that the registry reports for a tag, if it reports one.
    pub(crate) fn digest_of(&self, tag: &str) -> Result<Option<String>, Fault> {
        let reply = self.found(&self.manifest_call(Method::HEAD, tag))?;
        Ok(reply.and_then(|reply| reply.header("docker-content-digest").map(str::to_owned)))
    }

    /// The manifest at a tag or digest as it is stored, verified; `None` if there is none.
    pub(crate) fn raw_manifest(&self, reference: &str) -> Result<Option<RawManifest>, Fault> {
        if !is_tag(reference) && !is_digest(reference) {
            return Err(Fault::Unusable("a manifest is named by no sha256 digest".to_owned()));
        }
        let Some(reply) = self.found(&self.manifest_call(Method::GET, reference))? else { return Ok(None) };
        let claimed = [Some(reference), reply.header("docker-content-digest")];
        if let Some(expected) = claimed.into_iter().flatten().find(|text| is_digest(text)) {
            verify("manifest", &digest(&reply.body), expected)?;
        }
        Ok(Some(RawManifest {
            media_type: reply.header("content-type").unwrap_or(MANIFEST).to_owned(),
            content: reply.body,
        }))
    }

    /// The manifest at a tag or digest, verified; `None` if there is none.
    pub(crate) fn manifest(&self, reference: &str) -> Result<Option<Fetched>, Fault> {
        Ok(self.raw_manifest(reference)?.map(|raw| (digest(&raw.content), raw.parse())))
    }

    /// `manifest`, or for an index the files of all that it lists, as the operator takes them.
    pub(crate) fn with_listed_files(&self, manifest: &Manifest) -> Result<Manifest, Fault> {
        let mut listed = Vec::new();
        for descriptor in manifest.manifests.iter().flatten().take(MAX_LISTED) {
            listed.extend(self.manifest(&descriptor.digest)?.and_then(|(_, manifest)| manifest.ok()));
        }
        Ok(Manifest::joined(listed).unwrap_or_else(|| manifest.clone()))
    }

    /// The manifests that refer to `subject`, by the referrers API or else by its fallback tag.
    pub(crate) fn referrers(&self, subject: &str) -> Result<Vec<Descriptor>, Fault> {
        let (mut all, mut next) = (Vec::new(), Some(format!("{}/referrers/{subject}", self.base)));
        for page in 0..MAX_LISTED {
            let Some(url) = next.take() else { break };
            let call = Call { limit: MAX_MANIFEST, ..Call::new(Method::GET, url) };
            let reply = self.send(&call)?;
            // The specification has a registry without this API answer 404. Artifactory has answered 406.
            if page == 0 && matches!(reply.status, 404 | 406) {
                let index = self.manifest(&subject.replace(':', "-"))?.and_then(|(_, index)| index.ok());
                return Ok(index.and_then(|index| index.manifests).unwrap_or_default());
            } else if !reply.is_success() {
                return Err(self.refusal(&call, &reply));
            }
            all.extend(reply.json::<Manifest>("the list of referrers")?.manifests.unwrap_or_default());
            next = reply.next_page()?;
        }
        Ok(all)
    }

    /// A blob, verified. A descriptor's own `urls` are never followed.
    pub(crate) fn blob(&self, expected: &str, size: u64, limit: u64) -> Result<Vec<u8>, Fault> {
        if !is_digest(expected) {
            return Err(Fault::Unusable("a layer is named by no sha256 digest".to_owned()));
        } else if size > limit {
            return Err(Fault::Unusable(format!(
                "a layer of {size} bytes is larger than the limit of {} MiB",
                limit / MIB
            )));
        }
        let call = Call { limit: size, ..Call::new(Method::GET, format!("{}/blobs/{expected}", self.base)) };
        // More bytes than the manifest says are the server's fault, like any other wrong content.
        let reply = self.expect(&call).map_err(|fault| Fault::Failed(fault.to_string()))?;
        verify("layer", &digest(&reply.body), expected).map(|()| reply.body)
    }

    fn has_blob(&self, digest: &str) -> Result<bool, Fault> {
        Ok(self.found(&Call::new(Method::HEAD, format!("{}/blobs/{digest}", self.base)))?.is_some())
    }

    /// The call that finishes the upload of a blob, once it is given the content.
    fn start_upload(&self, digest: &str) -> Result<Call<'static>, Fault> {
        let started = self.expect(&Call::new(Method::POST, format!("{}/blobs/uploads/", self.base)))?;
        let location = started
            .header("location")
            .ok_or_else(|| Fault::Failed("the registry names no place to upload to".to_owned()))?;
        let separator = if location.contains('?') { '&' } else { '?' };
        let url = format!("{}{separator}digest={}", join(&started.url, location), encode(digest));
        Ok(Call::new(Method::PUT, url).with_header("content-type", "application/octet-stream"))
    }

    pub(crate) fn put_blob(&self, content: &[u8]) -> Result<(), Fault> {
        let digest = digest(content);
        if !self.has_blob(&digest)? {
            self.expect(&Call { body: content, ..self.start_upload(&digest)? })?;
        }
        Ok(())
    }

    /// Copies a blob of any size, unless it is here already. It passes through a file that has no name, so a run that
    /// is killed leaves nothing behind.
    pub(crate) fn copy_blob(&self, from: &Self, blob: &Descriptor) -> Result<(), Fault> {
        if !is_digest(&blob.digest) {
            return Err(Fault::Unusable("a layer is named by no sha256 digest".to_owned()));
        } else if self.has_blob(&blob.digest)? {
            return Ok(());
        }
        let unwritable = |error| Fault::Failed(format!("a temporary file cannot be used: {error}"));
        let file = tempfile::tempfile().map_err(unwritable)?;
        let url = format!("{}/blobs/{}", from.base, blob.digest);
        from.expect(&Call { limit: blob.size, file: Some(&file), ..Call::new(Method::GET, url) })?;
        verify("layer", &digest_of_file(&file).map_err(unwritable)?, &blob.digest)?;
        self.expect(&Call { file: Some(&file), ..self.start_upload(&blob.digest)? }).map(drop)
    }

    /// `reference` is a tag, or the manifest's own digest.
    pub(crate) fn put_manifest(&self, reference: &str, media_type: &str, content: &[u8]) -> Result<(), Fault> {
        let call = Call { body: content, ..Call::new(Method::PUT, format!("{}/manifests/{reference}", self.base)) };
        self.expect(&call.with_header("content-type", media_type)).map(drop)
    }
}

fn digest_of_file(mut file: &File) -> std::io::Result<String> {
    file.rewind()?;
    let (mut reader, mut hash) = (BufReader::with_capacity(1 << 16, file), Sha256::new());
    while let chunk @ [_, ..] = reader.fill_buf()? {
        hash.update(chunk);
        let length = chunk.len();
        reader.consume(length);
    }
    Ok(format!("sha256:{}", hex::encode(hash.finalize())))
}
