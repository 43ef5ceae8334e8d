//! GitLab's generic packages, through its REST API. Each version of a package is a release.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use capisce_catalog::format::field::digest;
use capisce_catalog::layer::Blob;
use capisce_importer::Memo;
use capisce_manifests::MIB;
use capisce_resolver::{Catalog, Id, Origin};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use ureq::http::Method;

use super::assets::{AssetReader, Assets, Host};
use super::git::version_of;
use super::http::{Call, Http, Reply};
use super::state::{Seen, State};
use super::urls::{encode, same_origin};
use super::{Fault, Transfer};
use crate::location::Package;
use crate::source::Source;

const MAX_PAGES: usize = 100;

#[derive(Deserialize)]
struct Listed {
    id: u64,
    name: String,
    version: String,
}

#[derive(Deserialize)]
struct PackageFile {
    id: u64,
    file_name: String,
    size: u64,
    file_sha256: Option<String>,
}

pub(super) struct GitLab {
    package: Package,
    http: Http,
    token: Option<String>,
    /// The id of each version.
    versions: OnceLock<Result<BTreeMap<String, u64>, Fault>>,
}

impl GitLab {
    pub(super) fn new(package: &Package, source: &Source, transfer: &Transfer) -> Result<Self, Fault> {
        // The token is clusterctl's. It goes to one host only, since any catalog can name a server.
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let host = variable("GITLAB_HOST").unwrap_or_else(|| "gitlab.com".to_owned());
        let token = variable("GITLAB_ACCESS_TOKEN").filter(|_| host.eq_ignore_ascii_case(package.host()));
        let http = Http::new(&package.project, source, transfer)?;
        Ok(Self { package: package.clone(), http, token, versions: OnceLock::new() })
    }

    fn get(&self, url: String, limit: u64) -> Result<Reply, Fault> {
        let mut call = Call { limit, ..Call::new(Method::GET, url) };
        // After a redirect, the link to the next page is on the server that answered.
        if let Some(token) = self.token.as_ref().filter(|_| same_origin(&call.url, &self.package.project)) {
            call = call.with_header("authorization", format!("Bearer {token}"));
        }
        let reply = self.http.send(&call).map_err(|fault| Fault::Failed(fault.to_string()))?;
        let advice = match reply.status {
            _ if reply.is_success() => return Ok(reply),
            401 | 403 | 404 if self.token.is_none() => {
                format!("; set GITLAB_ACCESS_TOKEN and GITLAB_HOST={} if the project is private", self.package.host())
            }
            _ => String::new(),
        };
        Err(Fault::Failed(format!("{} answered {}{advice}", call.place(), reply.status)))
    }

    fn list<T: DeserializeOwned>(&self, mut url: String) -> Result<Vec<T>, Fault> {
        let mut all = Vec::new();
        for _ in 0..MAX_PAGES {
            let reply = self.get(url, 16 * MIB)?;
            all.extend(reply.json::<Vec<T>>("the list of packages")?);
            let Some(next) = reply.next_page()? else { return Ok(all) };
            url = next;
        }
        Err(Fault::Failed(format!("the list of packages goes on past the limit of {MAX_PAGES} pages")))
    }

    fn versions(&self) -> Result<&BTreeMap<String, u64>, Fault> {
        let Package { project, name } = &self.package;
        let read = || {
            let url = format!("{project}/packages?package_type=generic&package_name={}&per_page=100", encode(name));
            // The search also finds longer names.
            let packages = self.list::<Listed>(url)?.into_iter().filter(|package| package.name == *name);
            Ok(packages.map(|package| (package.version, package.id)).collect())
        };
        self.versions.get_or_init(read).as_ref().map_err(Clone::clone)
    }

    pub(super) fn read(
        &self,
        source: &Source,
        id: &Id,
        known: &Catalog,
        before: &State,
        transfer: &Transfer,
    ) -> Result<State, Fault> {
        let versions: BTreeMap<_, _> =
            self.versions()?.keys().filter_map(|tag| Some((tag.clone(), version_of(tag)?))).collect();
        let tags: Vec<String> = versions.keys().cloned().collect();
        Ok(before.after_reading(source, &tags, transfer, |tag, seen| {
            let assets = &self.assets(tag)?;
            let revision = digest(serde_json::to_string(assets).unwrap_or_default());
            let reader = AssetReader { host: self, source, known, tag, assets, texts: Memo::default() };
            let origin = Origin::new(source.url()).with_source(&format!("{}/{tag}", self.package.url()));
            Seen::reuse_or_read(seen, &revision, || Ok(vec![reader.release(id, &versions[tag], &origin)?])).map(Some)
        }))
    }
}

impl Host for GitLab {
    fn assets(&self, tag: &str) -> Result<Assets, Fault> {
        let id = self.versions()?.get(tag);
        let id = id.ok_or_else(|| Fault::Failed(format!("{} has no version {tag}", self.package.url())))?;
        let mut files: Vec<PackageFile> =
            self.list(format!("{}/packages/{id}/package_files?per_page=100", self.package.project))?;
        // A file can be uploaded again, and then the last is served.
        files.sort_by_key(|file| file.id);
        let asset = |file: PackageFile| {
            let locator = format!("{}/{}", encode(tag), encode(&file.file_name));
            (
                file.file_name,
                Blob { locator, size: file.size, digest: file.file_sha256.map(|hash| format!("sha256:{hash}")) },
            )
        };
        Ok(files.into_iter().map(asset).collect())
    }

    fn download(&self, blob: &Blob) -> Result<Vec<u8>, Fault> {
        blob.verified(self.get(format!("{}/{}", self.package.url(), blob.locator), blob.size)?.body)
            .map_err(Fault::Failed)
    }

    fn components_url(&self, tag: &str, name: &str) -> Option<String> {
        Some(format!("{}/{tag}/{name}", self.package.url()))
    }
}
