//! The configurations that point clusterctl at a mirror's folder.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;

use capisce_importer::names::Names;
use capisce_resolver::{Id, Version};

use super::contents::Mirror;

pub(crate) const CONFIG: &str = "clusterctl.yaml";
pub(crate) const HEADER: &str = "# Written by `capisce pull`. Set CAPISCE_DIR to the absolute path of this folder.\n";
pub(super) const FOLDER_VARIABLE: &str = "${CAPISCE_DIR}";

/// clusterctl installs the cert-manager that its configuration names, so each version has one of its own.
fn config_name(cert_manager: &Version) -> String {
    format!("clusterctl-cert-manager-{cert_manager}.yaml")
}

impl Mirror {
    /// The cert-manager that takes the place of `wanted`: that one, else the next newer, else the newest.
    pub fn cert_manager(&self, wanted: Option<&Version>) -> Option<Version> {
        let id = Id::cert_manager();
        let next = wanted.and_then(|wanted| self.versions(&id).find(|it| *it >= wanted));
        next.or_else(|| self.versions(&id).last()).cloned()
    }

    /// The file for the `--config` of a clusterctl whose own cert-manager is `wanted`. `None` without a folder.
    pub fn clusterctl_config(&self, wanted: Option<&Version>) -> Option<PathBuf> {
        Some(self.folder()?.join(self.cert_manager(wanted).as_ref().map_or_else(|| CONFIG.to_owned(), config_name)))
    }

    /// Each configuration by its name.
    pub(crate) fn clusterctl_configs(&self) -> Vec<(String, String)> {
        let id = Id::cert_manager();
        let each = self.versions(&id).map(|it| (config_name(it), self.config(Some(it))));
        each.chain([(CONFIG.to_owned(), self.config(self.versions(&id).last()))]).collect()
    }

    /// clusterctl wants absolute paths, and expands variables in them.
    fn config(&self, cert_manager: Option<&Version>) -> String {
        let url = |id, version| format!("{FOLDER_VARIABLE}/{id}/{version}/{}", Names { id, version }.for_clusterctl());
        let newest: BTreeMap<&Id, &Version> =
            self.contents.releases.iter().map(|it| (&it.id.0, &it.version.0)).collect();
        let entry = |(id, version): (_, _)| {
            let kind = Id::provider_type(id)?.kind();
            Some(format!("\n  - name: \"{}\"\n    type: {kind}\n    url: {}", id.name(), url(id, version)))
        };
        let providers: String = newest.into_iter().filter_map(entry).collect();
        let mut text = format!("{HEADER}providers:{}\n", if providers.is_empty() { " []" } else { &providers });
        let id = Id::cert_manager();
        text.extend(cert_manager.map(|version| format!("{id}:\n  version: {version}\n  url: {}\n", url(&id, version))));
        for (position, (id, repository)) in self.image_repositories().into_iter().enumerate() {
            let heading = if position == 0 { "images:\n" } else { "" };
            writeln!(text, "{heading}  {id}:\n    repository: \"{repository}\"").expect("a string takes any text");
        }
        text
    }
}
