//! A set as the `clusterctl init` command that installs it.

use capisce_resolver::{Clusterctl, Id, ProviderType, Solution, Version};

use super::file::ExportError;
use crate::Supply;
use crate::text::{comment, printable, quote};

/// Not `clusterctl.yaml`, which the script would overwrite if it were run next to the user's own.
const CONFIG_FILE: &str = "clusterctl-capisce.yaml";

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
        let clusterctl = solution.clusterctl()?;
        let supply = supply.into();
        let config = config(clusterctl, supply);
        let (config_word, obstacle) = match config_argument(clusterctl, supply, config.is_some()) {
            Ok(word) => {
                let mut providers = solution.providers().iter();
                (
                    word,
                    providers.find_map(|provider| unreachable(provider.id(), provider.version(), clusterctl, supply)),
                )
            }
            Err(error) => (None, Some(error)),
        };
        let cert_manager = match supply.mirror {
            Some(mirror) => mirror.cert_manager(clusterctl.cert_manager()),
            None => clusterctl.cert_manager().cloned(),
        };
        Some(Self {
            clusterctl,
            words: init_words(solution, config_word.as_deref()),
            config,
            cert_manager,
            is_mirrored: supply.mirror.is_some(),
            obstacle,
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
        let mut remarks = Vec::new();
        if let Some(reason) = self.clusterctl.instead_of_core() {
            remarks.push(format!("{reason}."));
        }
        if self.is_mirrored {
            return remarks;
        }
        let mut with_url = Vec::new();
        let mut without_url = Vec::new();
        for (id, url) in self.clusterctl.unknown_providers() {
            if url.is_some() {
                with_url.push(id.as_str());
            } else {
                without_url.push(id.as_str());
            }
        }
        if !with_url.is_empty() {
            remarks.push(format!(
                "This clusterctl must be told where to find {}. If you keep settings in a clusterctl.yaml, add the \
                 `providers:` entries there and leave out --config.",
                with_url.join(", ")
            ));
        }
        if !without_url.is_empty() {
            remarks.push(format!(
                "The catalog has no URL for {}: add a `providers:` entry to your clusterctl.yaml first.",
                without_url.join(", ")
            ));
        }
        remarks
    }

    /// The lines that write the configuration, and then the command.
    pub(super) fn shell_lines(&self) -> Vec<String> {
        let mut lines = self.config_lines();
        lines.push(self.words.join(" "));
        lines
    }

    /// A script for `sh`.
    pub(super) fn script(&self) -> Result<String, ExportError> {
        if let Some(obstacle) = &self.obstacle {
            return Err(obstacle.clone());
        }
        let mut script = comment(&format!("Run with {}.", self.tool()));
        for remark in self.remarks() {
            script += &comment(&remark);
        }
        Ok(script + &self.shell_lines().join("\n") + "\n")
    }
}

/// The word after `--config`, if the command needs one. For a mirror it keeps the user's own settings.
pub(crate) fn config_argument(
    clusterctl: &Clusterctl,
    supply: Supply,
    has_config_file: bool,
) -> Result<Option<String>, ExportError> {
    let Some(mirror) = supply.mirror else { return Ok(has_config_file.then(|| CONFIG_FILE.to_owned())) };
    let Some(path) = mirror.clusterctl_config(clusterctl.cert_manager()) else {
        let registry = mirror.registry().unwrap_or_default();
        let hint =
            format!("copy it to a folder with `capisce pull --mirror oci://{registry} --to DIR`, or use `-o operator`");
        return Err(ExportError::new("clusterctl cannot read a mirror in a registry").with_hint(hint));
    };
    if let Some(version) = clusterctl.cert_manager()
        && mirror.cert_manager(None).is_none()
    {
        let cause = format!("clusterctl installs cert-manager {version} first, and the mirror has none");
        return Err(ExportError::new(cause).with_hint("run `capisce pull` again"));
    }
    // A path that starts with a dash would read as a flag.
    let path = if path.to_string_lossy().starts_with('-') { std::path::Path::new(".").join(path) } else { path };
    // With an empty name clusterctl would go on without the mirror, and with that of no file it stops.
    Ok(Some(format!("\"$(capisce merge-config {} || echo not-merged)\"", quote(&path.to_string_lossy()))))
}

/// The error for a release that clusterctl would look for on a server which is not known to have it.
pub(crate) fn unreachable(id: &Id, version: &Version, clusterctl: &Clusterctl, supply: Supply) -> Option<ExportError> {
    let is_left_to_user = clusterctl.unknown_providers().any(|(unknown, url)| unknown == id && url.is_none());
    if is_left_to_user || supply.mirror.is_some() {
        return None;
    }
    let artifact = supply.only_artifact(id, version)?;
    let cause = format!("{id} {version} is known only from {}, and clusterctl cannot read OCI", artifact.reference);
    Some(
        ExportError::new(cause)
            .with_hint("copy the set to a folder with `capisce pull --to DIR`, or use `-o operator`"),
    )
}

/// The command that pins every provider. `config` is a word for the shell already.
fn init_words(solution: &Solution, config: Option<&str>) -> Vec<String> {
    let mut words = vec!["clusterctl".to_owned(), "init".to_owned()];
    if let Some(config) = config {
        words.extend(["--config".to_owned(), config.to_owned()]);
    }
    for &provider_type in ProviderType::ALL {
        let mut values = Vec::new();
        for provider in solution.providers() {
            if provider.id().provider_type() == Some(provider_type) {
                values.push(quote(&format!("{}:{}", provider.id().name(), provider.version())));
            }
        }
        // Left unsaid, clusterctl would add its own default at a version of its own choosing.
        let has_default = matches!(provider_type, ProviderType::Bootstrap | ProviderType::ControlPlane);
        if values.is_empty() && has_default {
            values.push("-".to_owned());
        }
        for value in values {
            words.extend([format!("--{}", provider_type.as_str()), value]);
        }
    }
    words
}

/// The `providers:` entries that this clusterctl needs, if it needs any. A mirror brings its own.
pub(crate) fn config(clusterctl: &Clusterctl, supply: Supply) -> Option<String> {
    if supply.mirror.is_some() {
        return None;
    }
    let entries: String = clusterctl.unknown_providers().filter_map(|(id, url)| config_entry(id, url?)).collect();
    (!entries.is_empty()).then(|| format!("providers:\n{entries}"))
}

pub(crate) fn config_lines(config: &str) -> Vec<String> {
    let mut lines = vec![format!("cat > {CONFIG_FILE} <<'EOF'")];
    lines.extend(config.lines().map(str::to_owned));
    lines.push("EOF".to_owned());
    lines
}

fn config_entry(id: &Id, url: &str) -> Option<String> {
    // A JSON string is a YAML string on one line, whatever it holds.
    let string = |text: &str| serde_json::Value::from(text).to_string();
    let has_plain_characters = url.chars().all(|c| c.is_ascii_alphanumeric() || "-._/:".contains(c));
    let needs_no_quotes = url.starts_with("https://") && has_plain_characters && !url.ends_with(':');
    let url = if needs_no_quotes { url.to_owned() } else { string(&printable(url)) };
    Some(format!("  - name: {}\n    type: {}\n    url: {url}\n", string(id.name()), id.provider_type()?.kind()))
}
