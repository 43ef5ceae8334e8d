use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

use crate::mock::Mock;

static CLOSED_PROXY: LazyLock<Mock> = LazyLock::new(Mock::start);

pub(crate) fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

/// An empty home and working folder, and the catalog that stands in for the built-in one, on that catalog's day.
pub(crate) struct Sandbox(TempDir, Option<PathBuf>);

#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) exit: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap(), Some(repository().join("testdata/catalog.json")))
    }

    /// With the built-in catalog, which changes with every release of a provider.
    pub(crate) fn live() -> Self {
        Self(TempDir::new().unwrap(), None)
    }

    /// With each of some texts in the frozen catalog replaced, such as the address of a server.
    pub(crate) fn replacing(replacements: &[(&str, &str)]) -> Self {
        let (folder, frozen) = (TempDir::new().unwrap(), repository().join("testdata/catalog.json"));
        let catalog =
            replacements.iter().fold(std::fs::read_to_string(frozen).unwrap(), |all, (old, new)| all.replace(old, new));
        let path = folder.path().join(".catalog.json");
        std::fs::write(&path, catalog).unwrap();
        Self(folder, Some(path))
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, content).unwrap();
    }

    pub(crate) fn command<S: AsRef<str>>(&self, args: &[S]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_capisce"));
        command.args(args.iter().map(AsRef::as_ref)).current_dir(self.path()).env_clear().env("HOME", self.path());
        command.envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        // The catalog names real servers, which no test may reach.
        command.env("HTTPS_PROXY", &CLOSED_PROXY.host).env("HTTP_PROXY", &CLOSED_PROXY.host);
        match &self.1 {
            Some(frozen) => command.env("CAPISCE_BASE_CATALOG", frozen).env("CAPISCE_TODAY", "2026-08-22"),
            None => command.env("CAPISCE_TODAY", capisce_registry::builtin().as_of().unwrap().to_string()),
        };
        command
    }

    pub(crate) fn args<S: AsRef<str>>(&self, args: &[S]) -> Ran {
        Ran::of(&mut self.command(args), b"")
    }

    /// Runs a line of arguments, split as a shell would.
    pub(crate) fn run(&self, line: &str) -> Ran {
        self.args(&shlex::split(line).unwrap())
    }

    /// Runs a line that must succeed, and returns its output.
    #[track_caller]
    pub(crate) fn ok(&self, line: &str) -> String {
        self.run(line).expect(0, "")
    }

    /// Runs another program here, which must succeed.
    #[track_caller]
    pub(crate) fn peer(&self, line: &str) -> String {
        let words = shlex::split(line).unwrap();
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.path()).env("HOME", self.path()).env("COSIGN_PASSWORD", "");
        Ran::of(&mut command, b"").expect(0, "")
    }

    pub(crate) fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// Writes the files of a release into the folder `name`.
    pub(crate) fn release(&self, name: &str, provider_type: &str, version: &str, contract: &str) {
        self.write(&format!("{name}/metadata.yaml"), metadata(version, contract));
        let content = components(
            "things.example.com",
            &["v1beta1", "v1beta2"],
            &format!("${{REGISTRY:=example.com}}/{provider_type}:{version}"),
        );
        self.write(&format!("{name}/{provider_type}-components.yaml"), content);
    }

    /// The versions that the catalog has of `id`.
    pub(crate) fn versions(&self, id: &str) -> Vec<String> {
        let releases = self.json(&format!("show {id}"))["entry"]["releases"].as_array().cloned().unwrap_or_default();
        releases.iter().map(|release| release["version"].as_str().unwrap().to_owned()).collect()
    }

    pub(crate) fn json(&self, line: &str) -> Value {
        self.run(&format!("{line} -o json")).json()
    }
}

impl Ran {
    pub(crate) fn of(command: &mut Command, stdin: &[u8]) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("{command:?}: {error}"));
        child.stdin.take().unwrap().write_all(stdin).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { exit: output.status.code().unwrap_or(-1), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    /// Asserts the exit code, and that either stream has `text`, however it is wrapped. Returns standard output.
    #[track_caller]
    pub(crate) fn expect(self, exit: i32, text: &str) -> String {
        let words: Vec<&str> = self.stdout.split_whitespace().chain(self.stderr.split_whitespace()).collect();
        assert!(
            self.exit == exit && words.join(" ").contains(text),
            "expected exit {exit} and {text:?}, got exit {}:\n{}{}",
            self.exit,
            self.stdout,
            self.stderr
        );
        self.stdout
    }

    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self:?}"))
    }
}

pub(crate) fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

/// `id version` for each provider of a report.
pub(crate) fn set(report: &Value) -> Vec<String> {
    let line =
        |provider: &Value| format!("{} {}", provider["id"].as_str().unwrap(), provider["version"].as_str().unwrap());
    report["providers"].as_array().unwrap().iter().map(line).collect()
}

pub(crate) fn schema(name: &str) -> jsonschema::Validator {
    let text = std::fs::read_to_string(repository().join(format!("docs/schema/{name}.schema.json"))).unwrap();
    jsonschema::validator_for(&serde_json::from_str(&text).unwrap()).unwrap()
}

/// A `metadata.yaml` with one series.
pub(crate) fn metadata(version: &str, contract: &str) -> String {
    let series = version.parse::<capisce_resolver::Version>().unwrap().series();
    format!(
        "apiVersion: clusterctl.cluster.x-k8s.io/v1alpha3\nkind: Metadata\nreleaseSeries:\n  - {{major: {}, minor: {}, contract: {contract}}}\n",
        series.major(),
        series.minor()
    )
}

/// Components with one CRD, which stores the last of `versions`, and one Deployment.
pub(crate) fn components(crd: &str, versions: &[&str], image: &str) -> String {
    let version = |name: &&str| format!("{{name: {name}, served: true, storage: {}}}", Some(name) == versions.last());
    format!(
        "kind: CustomResourceDefinition\nmetadata: {{name: {crd}}}\nspec:\n  versions: [{}]\n---\n\
         kind: Deployment\nspec:\n  template:\n    spec:\n      containers:\n        - image: {image}\n          args: [--level=${{LEVEL:=0}}]\n",
        versions.iter().map(version).collect::<Vec<_>>().join(", ")
    )
}
