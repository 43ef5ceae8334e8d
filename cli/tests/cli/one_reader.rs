//! A file means the same as a path, after `-f`, and in a request to the server.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::http::Served;
use crate::run::{Sandbox, repository};

/// The findings of a report in either shape; `None` if the file was refused. Each shape has its own way to say where
/// something is unread, so only the fact counts.
fn findings(report: &Value) -> Option<BTreeSet<String>> {
    let of_clusters = report["clusters"].as_array().into_iter().flatten();
    let all = of_clusters.chain([report]).flat_map(|part| part["findings"].as_array().unwrap());
    let summary = |finding: &Value| match finding["code"].as_str().unwrap() {
        "unread" => "unread".to_owned(),
        code => format!("{} {code} {}", finding["level"], finding["message"]),
    };
    let unread = report["unread"].as_array().into_iter().flatten().map(|_| "unread".to_owned());
    (report["status"] != "invalid").then(|| all.map(summary).chain(unread).collect())
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

#[test]
#[ignore = "needs ../shared"]
fn every_shared_file_gives_the_same_findings_however_it_comes_in() {
    let (sandbox, cases) = (Sandbox::live(), repository().join("../shared/cases"));
    let served = Served::start(&sandbox, "");
    let mut judged = 0;
    for path in ["inventory", "misjudged", "repositories"].iter().flat_map(|name| files_below(&cases.join(name))) {
        let check = |sandbox: &Sandbox, arguments: &[&str]| {
            findings(&sandbox.args(&[&["check", "-o", "json"], arguments].concat()).json())
        };
        let shown = path.to_str().unwrap();
        assert_eq!(check(&sandbox, &["-f", shown]), check(&sandbox, &[shown]), "{shown}");

        // A request has no files beside it, so it is held against a copy that has none either.
        let (alone, name) = (Sandbox::live(), path.file_name().unwrap().to_str().unwrap());
        let content = std::fs::read_to_string(&path).unwrap();
        alone.write(name, &content);
        let expected = check(&alone, &[name]);
        assert_eq!(findings(&served.post("/v1/check", &content).json()), expected, "{shown}");
        judged += usize::from(expected.is_some());
    }
    assert!(judged >= 25, "{judged}");
}

#[test]
fn the_log_says_why_a_file_was_read_or_passed_over() {
    let sandbox = Sandbox::new();
    sandbox.write("up.sh", "clusterctl init --core cluster-api:v1.13.5\n");
    sandbox.write("other/app.yaml", "kind: Service\n");
    sandbox.write("examples/up.sh", "clusterctl init\n");
    sandbox.write("capisce.yaml", "exclude: [examples]\n");
    let logged = crate::run::Ran::of(sandbox.command(&["check", "."]).env("CAPISCE_LOG", "debug"), b"");
    for (path, reason) in
        [("up.sh", "reading"), ("other/app.yaml", "does not mention"), ("examples/up.sh", "excludes it")]
    {
        assert!(logged.stderr.lines().any(|line| line.contains(path) && line.contains(reason)), "{}", logged.stderr);
    }
    assert_eq!(logged.stdout, sandbox.ok("check ."));
}

#[test]
fn a_provider_with_a_dot_in_its_name_gets_a_valid_namespace() {
    let sandbox = Sandbox::new();
    sandbox.write("values.yaml", "core:\n  cluster-api: {version: v1.13.5}\naddon:\n  my.addon: {version: v1.0.0}\n");
    sandbox.run("check -f values.yaml").expect(0, "addon-my.addon");
}
