//! A set as the `clusterctl init` command that installs it.

use capisce_resolver::{Clusterctl, Id, ProviderType, Solution, Version};

use super::file::ExportError;
use crate::Supply;
use crate::text::{comment, printable, quote};

/// Not `clusterctl.yaml`, which the script would overwrite if it were run next to the user's own.
pub(crate) const CONFIG_FILE: &str = "clusterctl-capisce.yaml";

/// The `clusterctl init` command that installs a set.
#[derive(Debug, Clone)]
pub struct Init<'s> {
    pub(crate) clusterctl: &'s Clusterctl,
    /// The command, as words for a shell.
    pub words: Vec<String>,
    /// The `providers:` entries that the command needs.
    pub(crate) config: Option<String>,
    pub(crate) cert_manager: Option<Version>,
    is_mirrored: bool,
    /// Why the command would not find the set, if it would not.
    pub obstacle: Option<ExportError>,
}

impl<'s> Init<'s> {
    /// `None` for a set without core.
    pub fn new<'a>(solution: &'s Solution, supply: impl Into<Supply<'a>>) -> Option<Self> {
        let (clusterctl, supply) = (solution.clusterctl()?, supply.into());
        let config = config(clusterctl).filter(|_| supply.mirror.is_none());
        let mirrored = mirror_config(clusterctl, supply);
        let file = mirrored.clone().ok().flatten().or(config.as_ref().map(|_| CONFIG_FILE.to_owned()));
        let unreachable =
            || solution.providers().iter().find_map(|it| unreachable(it.id(), it.version(), clusterctl, supply));
        let own = clusterctl.cert_manager();
        Some(Self {
            clusterctl,
            words: init_words(solution, file.as_deref()),
            config,
            cert_manager: supply.mirror.map_or(own.cloned(), |it| it.cert_manager(own)),
            is_mirrored: supply.mirror.is_some(),
            obstacle: mirrored.err().or_else(unreachable),
        })
    }

    /// The lines that write the configuration, if there is any.
    pub fn config_lines(&self) -> Vec<String> {
        self.config.as_deref().map(config_lines).unwrap_or_default()
    }

    /// `clusterctl v1.14.0, which installs cert-manager v1.21.1`.
    pub fn tool(&self) -> String {
        let cert_manager =
            self.cert_manager.as_ref().map(|version| format!(", which installs cert-manager {version} too"));
        format!("clusterctl {}{}", self.clusterctl.version(), cert_manager.unwrap_or_default())
    }

    /// What to know before running the command, a sentence each.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks: Vec<String> =
            self.clusterctl.instead_of_core().map(|why| format!("{why}.")).into_iter().collect();
        let ids = |with_url: bool| {
            let unknown =
                self.clusterctl.unknown_providers().filter(|(_, url)| !self.is_mirrored && url.is_some() == with_url);
            Some(unknown.map(|(id, _)| id.as_str()).collect::<Vec<_>>().join(", ")).filter(|ids| !ids.is_empty())
        };
        remarks.extend(ids(true).map(|ids| {
            format!(
                "This clusterctl must be told where to find {ids}. If you keep settings in a clusterctl.yaml, add the `providers:` entries there and leave out --config."
            )
        }));
        remarks.extend(ids(false).map(|ids| {
            format!("The catalog has no URL for {ids}: add a `providers:` entry to your clusterctl.yaml first.")
        }));
        remarks
    }

    /// A script for `sh`.
    pub(super) fn script(&self) -> Result<String, ExportError> {
        self.obstacle.clone().map_or(Ok(()), Err)?;
        let comments = std::iter::once(format!("Run with {}.", self.tool())).chain(self.remarks());
        let lines = self.config_lines().into_iter().chain([self.words.join(" ")]).map(|line| line + "\n");
        Ok(comments.map(|words| comment(&words)).chain(lines).collect())
    }
}

/// The word after `--config` that points clusterctl at the mirror, if there is one, and keeps the user's own settings.
pub(crate) fn mirror_config(clusterctl: &Clusterctl, supply: Supply) -> Result<Option<String>, ExportError> {
    let Some(mirror) = supply.mirror else { return Ok(None) };
    let path = mirror.clusterctl_config(clusterctl.cert_manager()).ok_or_else(|| {
        let registry = mirror.registry().unwrap_or_default();
        ExportError::new("clusterctl cannot read a mirror in a registry").with_hint(format!(
            "copy it to a folder with `capisce pull --mirror oci://{registry} --to DIR`, or use `-o operator`"
        ))
    })?;
    if let Some(own) = clusterctl.cert_manager().filter(|_| mirror.cert_manager(None).is_none()) {
        return Err(ExportError::new(format_args!(
            "clusterctl installs cert-manager {own} first, and the mirror has none"
        ))
        .with_hint("run `capisce pull` again"));
    }
    // A path that starts with a dash would read as a flag.
    let path = if path.to_string_lossy().starts_with('-') { std::path::Path::new(".").join(path) } else { path };
    // With an empty name clusterctl would go on without the mirror, and with that of no file it stops.
    Ok(Some(format!("\"$(capisce merge-config {} || echo not-merged)\"", quote(&path.to_string_lossy()))))
}

/// The error for a release that clusterctl would look for on a server which is not known to have it.
pub(crate) fn unreachable(id: &Id, version: &Version, clusterctl: &Clusterctl, supply: Supply) -> Option<ExportError> {
    let is_left_to_user = clusterctl.unknown_providers().any(|(it, url)| it == id && url.is_none());
    let artifact = supply.only_artifact(id, version).filter(|_| supply.mirror.is_none() && !is_left_to_user)?;
    Some(
        ExportError::new(format_args!(
            "{id} {version} is known only from {}, and clusterctl cannot read OCI",
            artifact.reference
        ))
        .with_hint("copy the set to a folder with `capisce pull --to DIR`, or use `-o operator`"),
    )
}

/// The command that pins every provider. `config` is a word for the shell already.
fn init_words(solution: &Solution, config: Option<&str>) -> Vec<String> {
    let mut words = vec!["clusterctl".to_owned(), "init".to_owned()];
    words.extend(config.into_iter().flat_map(|config| ["--config".to_owned(), config.to_owned()]));
    for &provider_type in ProviderType::ALL {
        let flag = || ["--", provider_type.as_str()].concat();
        let before = words.len();
        for provider in solution.providers().iter().filter(|it| it.id().provider_type() == Some(provider_type)) {
            words.extend([flag(), quote(&[provider.id().name(), ":", &provider.version().to_string()].concat())]);
        }
        // Left unsaid, clusterctl would add its own default at a version of its own choosing.
        if words.len() == before && matches!(provider_type, ProviderType::Bootstrap | ProviderType::ControlPlane) {
            words.extend([flag(), "-".to_owned()]);
        }
    }
    words
}

/// The `providers:` entries that this clusterctl needs, if it needs any.
pub(crate) fn config(clusterctl: &Clusterctl) -> Option<String> {
    let entries: String = clusterctl.unknown_providers().filter_map(|(id, url)| config_entry(id, url?)).collect();
    (!entries.is_empty()).then(|| format!("providers:\n{entries}"))
}

pub(crate) fn config_lines(config: &str) -> Vec<String> {
    std::iter::once(format!("cat > {CONFIG_FILE} <<'EOF'"))
        .chain(config.lines().chain(["EOF"]).map(str::to_owned))
        .collect()
}

fn config_entry(id: &Id, url: &str) -> Option<String> {
    // A JSON string is a YAML string on one line, whatever it holds.
    let string = |text: &str| serde_json::Value::from(text).to_string();
    let is_plain = |text: &str| {
        text.starts_with("https://") && text.chars().all(|c| c.is_ascii_alphanumeric() || "-._/:".contains(c))
    };
    let url = if is_plain(url) && !url.ends_with(':') { url.to_owned() } else { string(&printable(url)) };
    Some(format!("  - name: {}\n    type: {}\n    url: {url}\n", string(id.name()), id.provider_type()?.kind()))
}
