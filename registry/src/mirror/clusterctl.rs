//! The configurations that point clusterctl at a mirror's folder.

use std::collections::BTreeMap;

use std::path::PathBuf;

use capisce_importer::names::Names;
use capisce_resolver::{Id, Version};

use super::lookup::Mirror;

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
        let next = wanted.and_then(|wanted| self.versions(&id).find(|held| *held >= wanted));
        next.or_else(|| self.versions(&id).last()).cloned()
    }

    /// The file for the `--config` of a clusterctl whose own cert-manager is `wanted`. `None` without a folder.
    pub fn clusterctl_config(&self, wanted: Option<&Version>) -> Option<PathBuf> {
        Some(self.folder()?.join(self.cert_manager(wanted).as_ref().map_or_else(|| CONFIG.to_owned(), config_name)))
    }

    /// Each configuration by its name.
    pub(crate) fn clusterctl_configs(&self) -> Vec<(String, String)> {
        let id = Id::cert_manager();
        let each = self.versions(&id).map(|version| (config_name(version), self.config(Some(version))));
        each.chain([(CONFIG.to_owned(), self.config(self.versions(&id).last()))]).collect()
    }

    /// The text of a configuration that names this version of cert-manager.
    fn config(&self, cert_manager: Option<&Version>) -> String {
        // The releases are sorted, so the newest of each provider is the one that stays.
        let newest: BTreeMap<&Id, &Version> =
            self.contents.releases.iter().map(|held| (held.id(), held.version())).collect();
        let mut providers = Vec::new();
        for (id, version) in newest {
            let Some(provider_type) = id.provider_type() else { continue };
            providers.push(format!("  - name: \"{}\"", id.name()));
            providers.push(format!("    type: {}", provider_type.kind()));
            providers.push(format!("    url: {}", components_url(id, version)));
        }
        let heading = if providers.is_empty() { "providers: []" } else { "providers:" };
        let mut lines = vec![heading.to_owned()];
        lines.extend(providers);
        if let Some(version) = cert_manager {
            let id = Id::cert_manager();
            lines.push(format!("{id}:"));
            lines.push(format!("  version: {version}"));
            lines.push(format!("  url: {}", components_url(&id, version)));
        }
        let repositories = self.image_repositories();
        if !repositories.is_empty() {
            lines.push("images:".to_owned());
        }
        for (id, repository) in repositories {
            lines.push(format!("  {id}:"));
            lines.push(format!("    repository: \"{repository}\""));
        }
        format!("{HEADER}{}\n", lines.join("\n"))
    }
}

/// clusterctl wants absolute paths, and expands variables in them.
fn components_url(id: &Id, version: &Version) -> String {
    format!("{FOLDER_VARIABLE}/{id}/{version}/{}", Names { id, version }.for_clusterctl())
}
