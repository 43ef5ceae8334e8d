//! `update` on a thousand releases in a real registry, beside a loop of `oras pull`.
//!
//! Needs `docker-registry` and `oras` on the path.

#![allow(clippy::print_stdout, reason = "the table is the result")]

use std::fmt::Write;
use std::fs::{self, File};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use capisce_benches::{Background, Result, capisce, peak_memory, serve_as_parent, time};
use capisce_registry::{Source, Transfer};

const SERIES: usize = 50;
const PATCHES: usize = 20;
const PROVIDER: &str = "infrastructure-cloud";

fn start_registry(folder: &Path) -> Result<(Background, String)> {
    let host = TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string();
    let storage = format!("{{filesystem: {{rootdirectory: {}/data}}}}", folder.display());
    fs::write(
        folder.join("config.yml"),
        format!("version: 0.1\nlog: {{level: error}}\nstorage: {storage}\nhttp: {{addr: '{host}'}}\n"),
    )?;
    let mut command = Command::new("docker-registry");
    command.arg("serve").arg(folder.join("config.yml")).stdout(File::create(folder.join("log"))?).stderr(Stdio::null());
    let registry = Background(command.spawn()?);
    for _ in 0..200 {
        std::thread::sleep(Duration::from_millis(50));
        if TcpStream::connect(&host).is_ok() {
            return Ok((registry, host));
        }
    }
    Err("the registry did not start".into())
}

/// Each release has its own components of about 50 KB, and each series its own metadata.
fn write_release(folder: &Path, minor: usize, version: &str) -> Result {
    let mut metadata = "apiVersion: clusterctl.cluster.x-k8s.io/v1alpha3\nkind: Metadata\nreleaseSeries:\n".to_owned();
    for minor in 0..=minor {
        writeln!(metadata, "  - {{major: 1, minor: {minor}, contract: v1beta2}}")?;
    }
    let mut components = format!(
        "kind: Deployment\nspec: {{template: {{spec: {{containers: [{{image: 'example.com/cloud:{version}'}}]}}}}}}\n"
    );
    for crd in 0..5 {
        write!(
            components,
            "---\nkind: CustomResourceDefinition\nmetadata:\n  name: kind{crd}s.example.com\nspec:\n  versions:\n"
        )?;
        write!(
            components,
            "  - name: v1\n    served: true\n    storage: true\n    schema:\n      openAPIV3Schema:\n        properties:\n"
        )?;
        for field in 0..40 {
            write!(
                components,
                "          field{field}:\n            type: string\n            description: {}\n",
                "Says what the field is for. ".repeat(7)
            )?;
        }
    }
    fs::write(folder.join("metadata.yaml"), metadata)?;
    Ok(fs::write(folder.join("infrastructure-components.yaml"), components)?)
}

/// Returns the versions.
fn publish_releases(host: &str, release_folder: &Path) -> Result<Vec<String>> {
    let catalog = capisce_registry::builtin();
    let mut versions = Vec::new();
    for minor in 0..SERIES {
        for patch in 0..PATCHES {
            let version = format!("v1.{minor}.{patch}");
            write_release(release_folder, minor, &version)?;
            let target = Source::new(&format!("oci://{host}/cloud:{version}"))?
                .with_provider(PROVIDER.parse()?)
                .with_plain_http(true);
            capisce_registry::publish(release_folder, &target, false, &catalog, &Transfer::new())?;
            versions.push(version);
        }
    }
    Ok(versions)
}

/// How many blobs the registry has served so far, by its log.
fn downloads(folder: &Path) -> Result<usize> {
    let log = fs::read_to_string(folder.join("log"))?;
    Ok(log.lines().filter(|line| line.contains("\"GET ") && line.contains("/blobs/")).count())
}

fn main() -> Result {
    serve_as_parent()?;
    let capisce = capisce()?;
    let temporary = tempfile::tempdir()?;
    let folder = temporary.path();
    let (_registry, host) = start_registry(folder)?;
    let release = tempfile::tempdir()?;
    let versions = publish_releases(&host, release.path())?;

    let with_cache = |cache: &str, arguments: &str| {
        let mut command = Command::new(&capisce);
        command.args(arguments.split(' '));
        command.env("XDG_CONFIG_HOME", folder.join("config")).env("XDG_CACHE_HOME", folder.join(cache));
        command
    };
    time(&mut with_cache("timed", &format!("source add oci://{host}/cloud --provider {PROVIDER} --plain-http")), 0)?;
    let mut oras_seconds = 0.0;
    for version in &versions {
        let mut pull = Command::new("oras");
        pull.args(["pull", "--plain-http", &format!("{host}/cloud:{version}"), "-o"]).arg(release.path());
        oras_seconds += time(&mut pull, 0)?.as_secs_f64();
    }
    println!("| {} releases | Time | Times as fast | Blobs downloaded |\n|---|--:|--:|--:|", versions.len());
    println!("| `oras pull` for each | {oras_seconds:.2} s | 1.0 | {} |", downloads(folder)?);
    for name in ["First", "Second"] {
        let before = downloads(folder)?;
        let seconds = time(&mut with_cache("timed", "update"), 0)?.as_secs_f64();
        let blobs = downloads(folder)? - before;
        println!("| {name} `update` | {seconds:.2} s | {:.1} | {blobs} |", oras_seconds / seconds);
    }
    println!("\nA first `update` peaks at {:.1} MB.", peak_memory(&with_cache("measured", "update"))?);
    Ok(())
}
