//! A set as the `clusterctl init` command that installs it.

use capisce_resolver::{Clusterctl, Id, ProviderType, Solution};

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
}

impl<'s> Init<'s> {
    /// `None` for a set without core.
    pub fn new(solution: &'s Solution) -> Option<Self> {
        let clusterctl = solution.clusterctl()?;
        let config = config(clusterctl);
        Some(Self { clusterctl, words: init_words(solution, config.as_ref().map(|_| CONFIG_FILE)), config })
    }

    /// The same with the configuration at `path`, which knows every provider already.
    pub fn with_config(solution: &'s Solution, path: &str) -> Option<Self> {
        Some(Self { clusterctl: solution.clusterctl()?, words: init_words(solution, Some(&quote(path))), config: None })
    }

    /// The lines that write the configuration, if there is any.
    pub fn config_lines(&self) -> Vec<String> {
        self.config.as_deref().map(config_lines).unwrap_or_default()
    }

    /// `clusterctl v1.14.0, which installs cert-manager v1.21.1`.
    pub fn tool(&self) -> String {
        let cert_manager =
            self.clusterctl.cert_manager().map(|version| format!(", which installs cert-manager {version} too"));
        format!("clusterctl {}{}", self.clusterctl.version(), cert_manager.unwrap_or_default())
    }

    /// What to know before running the command, a sentence each.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks: Vec<String> =
            self.clusterctl.instead_of_core().map(|why| format!("{why}.")).into_iter().collect();
        let ids = |with_url: bool| {
            let unknown = self.clusterctl.unknown_providers().filter(|(_, url)| url.is_some() == with_url);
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
    pub(super) fn script(&self) -> String {
        let comments = std::iter::once(format!("Run with {}.", self.tool())).chain(self.remarks());
        let lines = self.config_lines().into_iter().chain([self.words.join(" ")]).map(|line| line + "\n");
        comments.map(|words| comment(&words)).chain(lines).collect()
    }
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
