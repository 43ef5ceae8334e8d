//! Small files that ask for endless work, and secrets that must stay in their files.

use std::time::{Duration, Instant};

use capisce_repository::Repository;
use serde_json::json;

use crate::run::Sandbox;

const CORE: &str = "apiVersion: operator.cluster.x-k8s.io/v1alpha2\nkind: CoreProvider\n\
    metadata: {name: cluster-api}\nspec: {version: v1.13.5}\n";
const SECRET: &str = "hunter2";

/// `line` sixty times over, with `@N` counting up and `@M` one ahead.
fn doubling(line: &str) -> String {
    (0..60)
        .map(|number: u32| line.replace("@N", &number.to_string()).replace("@M", &(number + 1).to_string()))
        .collect()
}

/// A Kustomization that applies itself, and so fills its variable into itself again and again.
pub(crate) const FEEDS_ITSELF: &str = "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\n\
    metadata: {name: all}\nspec:\n  path: ./\n  sourceRef: {name: flux-system}\n  \
    postBuild: {substitute: {A: '${A}${A}${A}'}}\n";

#[test]
fn what_doubles_itself_is_refused_at_its_file() {
    let init = "clusterctl init --core $A60\n";
    let terraform = "resource \"helm_release\" \"it\" {\n chart = \"cluster-api-operator\"\n version = local.a60\n}\n";
    let cases = [
        ("up.sh", format!("A60=x\n{}{init}", doubling("A60+=$A60\n"))),
        ("up.sh", format!("f0() {{ :; }}\n{}f60\n{init}", doubling("f@M() { f@N; f@N; f@N; f@N; }\n"))),
        ("Makefile", format!("A0 := x\n{}up:\n\tclusterctl init $(A60)\n", doubling("A@M := $(A@N)$(A@N)\n"))),
        ("Taskfile.yml", format!("vars:\n  A0: x\n{}cmd: {init}", doubling("  A@M: '{{.A@N}}{{.A@N}}'\n"))),
        (
            "main.tf",
            format!("locals {{\na0 = 1\n{}}}\n{terraform}", doubling(&format!("a@M = [{}]\n", "local.a@N,".repeat(9)))),
        ),
        ("sync.yaml", FEEDS_ITSELF.to_owned()),
        ("templates/core.yaml", format!("{{{{ $a := \"x\" }}}}{}\n{CORE}", doubling("{{ $a = print $a $a }}"))),
    ];
    let catalog = capisce_registry::builtin();
    for (name, content) in cases {
        let files = [(name.to_owned(), content), ("Chart.yaml".to_owned(), "name: chart\n".to_owned())];
        let error = Repository::of_texts(files, &catalog).expect_err(name);
        assert!(error.place().starts_with(name) && error.cause().contains("past the limit"), "{name}: {error}");
    }
}

#[test]
fn what_only_refers_to_itself_is_read() {
    let catalog = capisce_registry::builtin();
    for (name, content) in [
        ("up.sh", "retry() { retry; retry; retry; retry; }\nretry\n. up.sh\n. up.sh\nclusterctl init\n"),
        ("Makefile", "A = $(A) $(A) $(A) $(A)\ninclude Makefile\nup:\n\tX=\"$(A)\" clusterctl init\n"),
    ] {
        let repository = Repository::of_texts([(name.to_owned(), content.to_owned())], &catalog).unwrap();
        assert_eq!(repository.clusters().len(), 1, "{name}");
    }
}

#[test]
fn a_read_ends_at_its_deadline() {
    let (files, past) =
        ([("core.yaml".to_owned(), CORE.to_owned())], Instant::now().checked_sub(Duration::from_secs(1)));
    let error = Repository::of_texts_until(files, &capisce_registry::builtin(), past).unwrap_err();
    assert_eq!(error.cause(), "reading them takes too long");
}

#[test]
fn no_output_shows_a_secret() {
    let url = "https://github.com/kubernetes-sigs/cluster-api/releases/download/v1.13.5/core-components.yaml";
    let secret = format!("apiVersion: v1\nkind: Secret\nmetadata: {{name: login}}\nstringData:\n  word: {SECRET}\n");
    let replacement = "resources: [all.yaml]\nreplacements:\n  - source: {kind: Secret, fieldPath: stringData.word}\n    \
        targets: [{select: {kind: CoreProvider}, fieldPaths: [metadata.name, spec.version]}]\n";
    let fetched = |url: &str| CORE.replace("v1.13.5}", &format!("v1.13.5, fetchConfig: {{url: '{url}'}}}}"));
    let cases = [
        vec![("up.sh", format!("ANY={SECRET} clusterctl init --core cluster-api:v1.13.5 # {SECRET}\n"))],
        vec![("kustomization.yaml", format!("resources:\n- {url}?sig={SECRET}\n"))],
        vec![("all.yaml", fetched(&format!("https://example.com?key={SECRET}/v1.13.5")))],
        vec![("all.yaml", fetched(&format!("https://example.com/capi#{SECRET}")))],
        vec![("all.yaml", fetched(&format!("https://me:{SECRET}@example.com/a/b/v1.13.5")))],
        vec![("all.yaml", fetched(&format!("https://me:{SECRET}/x@example.com/a/b/v1.13.5")))],
        vec![("all.yaml", format!("{CORE}---\n{secret}")), ("kustomization.yaml", replacement.to_owned())],
        vec![("all.yaml", format!("{CORE}---\n{}", secret.replace(SECRET, &format!("!{SECRET}"))))],
        vec![("all.yaml", format!("{CORE}---\n{}", secret.replace(SECRET, &format!("*{SECRET}"))))],
        vec![("all.yaml", format!("{CORE}---\n{}", secret.replace(SECRET, &format!("!{SECRET}!x y"))))],
    ];
    for files in cases {
        let sandbox = Sandbox::new();
        for (name, content) in &files {
            sandbox.write(name, content);
        }
        for command in ["check .", "upgrade .", "resolve .", "check -f all.yaml", "upgrade -f all.yaml"] {
            for format in ["text", "json", "markdown"] {
                let ran = sandbox.run(&format!("{command} --verbose -o {format}"));
                assert!(!format!("{ran:?}").contains(SECRET), "{command} of {files:?}: {ran:?}");
            }
        }
    }
}

#[test]
fn a_token_in_the_url_of_a_source_is_neither_stored_nor_shown() {
    let sandbox = Sandbox::new();
    for url in [
        format!("git+https://example.com/cloud?access_token={SECRET}"),
        format!("git+https://example.com/cloud#{SECRET}"),
        format!("git+https://me:{SECRET}/x@example.com/cloud"),
        format!("oci://example.com/cloud?token={SECRET}"),
        format!("https://github.com/lab?token={SECRET}"),
        format!("https://github.com/lab/cloud?token={SECRET}"),
        format!("https://example.com/api/v4/projects/1/packages/generic/cloud?private_token={SECRET}"),
    ] {
        let ran = sandbox.args(&["source", "add", &url, "--provider", "infrastructure-cloud"]);
        assert!(!format!("{ran:?}").contains(SECRET), "{ran:?}");
    }
    let config = ".config/capisce/config.json";
    assert!(!sandbox.read(config).contains(SECRET));

    let stored =
        json!({"url": format!("git+https://example.com/cloud?token={SECRET}"), "provider": "infrastructure-cloud"});
    sandbox.write(config, json!({"schemaVersion": 1, "sources": [stored]}).to_string());
    assert!(!sandbox.run("source list").expect(0, "git+https://example.com/cloud").contains(SECRET));
}

#[test]
fn a_line_break_in_a_name_starts_no_line_of_the_output() {
    let sandbox = Sandbox::new();
    sandbox.write("one\n::notice::forged/core.yaml", CORE);
    sandbox.write("two/core.yaml", CORE);
    for command in ["check .", "check . -o github", "upgrade .", "upgrade . -o markdown", "upgrade . --write"] {
        assert!(!sandbox.ok(command).contains("\n::notice::forged"), "{command}");
    }
}
