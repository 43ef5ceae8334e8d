//! `check` of a large repository beside ripgrep, and of many overlays beside kustomize. Needs `rg` and `kustomize`.

#![allow(clippy::print_stdout, reason = "the table is the result")]

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use capisce_benches::{Result, capisce, median, peak_memory, serve_as_parent, time};

const RUNS: usize = 21;
const CLUSTERS: usize = 20;
const OVERLAYS: usize = 200;
const FILES_OF_AN_APP: usize = 20;

fn write(root: &Path, path: &str, content: &str) -> Result {
    let path = root.join(path);
    std::fs::create_dir_all(path.parent().ok_or("a file is in a folder")?)?;
    Ok(std::fs::write(path, content)?)
}

fn provider(kind: &str, name: &str, version: &str) -> String {
    format!(
        "---\napiVersion: operator.cluster.x-k8s.io/v1alpha2\nkind: {kind}Provider\nmetadata:\n  name: {name}\nspec:\n  version: {version}\n"
    )
}

/// A base with four providers, and overlays that each have other versions of some.
fn overlays(root: &Path, number: usize) -> Result {
    let base = [("Core", "cluster-api"), ("Bootstrap", "kubeadm"), ("ControlPlane", "kubeadm")]
        .map(|(kind, name)| provider(kind, name, "v1.10.0"));
    write(root, "capi/base/providers.yaml", &(base.concat() + &provider("Infrastructure", "aws", "v2.8.4")))?;
    write(root, "capi/base/kustomization.yaml", "resources: [providers.yaml]\n")?;
    (0..number).try_for_each(|it| {
        write(root, &format!("capi/{it}/aws.yaml"), &provider("Infrastructure", "aws", &format!("v2.9.{}", it % 4)))?;
        let workload = format!("apiVersion: cluster.x-k8s.io/v1beta1\nkind: Cluster\nmetadata: {{name: c{it}}}\nspec:\n  topology: {{version: v1.31.{}}}\n", it % 7);
        write(root, &format!("capi/{it}/cluster.yaml"), &workload)?;
        let patch = format!(r#"[{{"op": "replace", "path": "/spec/version", "value": "v1.10.{}"}}]"#, it % 11);
        let kustomization = format!(
            "resources: [../base, cluster.yaml]\npatches:\n  - path: aws.yaml\n  - target: {{kind: (Core|Bootstrap|ControlPlane)Provider}}\n    patch: '{patch}'\n"
        );
        write(root, &format!("capi/{it}/kustomization.yaml"), &kustomization)
    })
}

/// About 5 KB of a Deployment, a ConfigMap or a `HelmRelease`.
fn manifest(position: usize) -> Result<String> {
    let (api, kind) =
        [("apps/v1", "Deployment"), ("v1", "ConfigMap"), ("helm.toolkit.fluxcd.io/v2", "HelmRelease")][position % 3];
    let mut text = format!("apiVersion: {api}\nkind: {kind}\nmetadata:\n  name: object-{position}\nspec:\n  values:\n");
    for line in 0..75 {
        writeln!(text, "    - name: SETTING_{line}\n      value: https://svc-{line}.cluster.local/{position}")?;
    }
    Ok(text)
}

/// Flux entry points that each apply their own providers and a share of the apps.
fn fleet(root: &Path, files: usize) -> Result {
    overlays(root, CLUSTERS)?;
    let sync = |name: &str, path: &str| {
        format!(
            "---\napiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata:\n  name: {name}\nspec:\n  path: {path}\n"
        )
    };
    let mut entry_points: Vec<String> = (0..CLUSTERS).map(|it| sync("capi", &format!("./capi/{it}"))).collect();
    for app in 0..files / FILES_OF_AN_APP {
        let mut kustomization = "resources:\n".to_owned();
        for file in 1..FILES_OF_AN_APP {
            write(root, &format!("apps/{app}/{file}.yaml"), &manifest(app * FILES_OF_AN_APP + file)?)?;
            writeln!(kustomization, "  - {file}.yaml")?;
        }
        write(root, &format!("apps/{app}/kustomization.yaml"), &kustomization)?;
        entry_points[app % CLUSTERS] += &sync(&format!("app-{app}"), &format!("./apps/{app}"));
    }
    entry_points.iter().enumerate().try_for_each(|(it, text)| write(root, &format!("clusters/{it}/sync.yaml"), text))
}

fn command(program: impl AsRef<std::ffi::OsStr>, arguments: &[&str], root: &Path) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(root).env_remove("LD_LIBRARY_PATH");
    command
}

fn assert_clusters(check: &mut Command, expected: usize) -> Result {
    let output = String::from_utf8(check.output()?.stdout)?;
    let is_whole = output.starts_with(&format!("Checked {expected} clusters")) && !output.contains("unread");
    if is_whole { Ok(()) } else { Err(format!("not all was read:\n{output}").into()) }
}

fn main() -> Result {
    serve_as_parent()?;
    let capisce = capisce()?;
    println!("| Files | `check` | ripgrep | Times ripgrep | Memory |\n|--:|--:|--:|--:|--:|");
    for files in [1_000, 10_000, 100_000] {
        let root = tempfile::tempdir()?;
        fleet(root.path(), files)?;
        let mut ours = command(&capisce, &["check", "."], root.path());
        let mut theirs = command("rg", &["cluster.x-k8s.io", "."], root.path());
        assert_clusters(&mut ours, CLUSTERS)?;
        let pairs = (0..RUNS).map(|_| Ok((time(&mut ours, 0)?, time(&mut theirs, 0)?)));
        let (own, theirs): (Vec<_>, Vec<_>) = pairs.collect::<Result<_>>()?;
        let (own, theirs) = (median(own), median(theirs));
        println!("| {files} | {own:.0} ms | {theirs:.0} ms | {:.1} | {:.0} MB |", own / theirs, peak_memory(&ours)?);
    }

    let root = tempfile::tempdir()?;
    overlays(root.path(), OVERLAYS)?;
    let mut ours = command(&capisce, &["check", "."], root.path());
    assert_clusters(&mut ours, OVERLAYS)?;
    let own = median((0..RUNS).map(|_| time(&mut ours, 0)).collect::<Result<_>>()?);
    let each =
        (0..OVERLAYS).map(|it| time(&mut command("kustomize", &["build", &format!("capi/{it}")], root.path()), 0));
    let theirs = median(vec![each.sum::<Result<_>>()?]);
    println!(
        "\n{OVERLAYS} overlays: `check` {own:.0} ms, `kustomize build` of each {theirs:.0} ms, {:.0} times as long",
        theirs / own
    );
    Ok(())
}
