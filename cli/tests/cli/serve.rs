//! The HTTP API.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::http::{Served, send};
use crate::peers::wait_until;
use crate::run::{Ran, Sandbox, repository, schema, set};

#[test]
fn each_route_gives_the_bytes_of_its_command() {
    let sandbox = Sandbox::new();
    let served = Served::start(&sandbox, "");
    let inventory = std::fs::read_to_string(repository().join("testdata/eight-providers.txt")).unwrap();
    for (command, body, status) in [
        ("resolve", "{}", "ok"),
        ("resolve", r#"{"infrastructure": ["aws"], "kubernetesVersion": 1.30, "cni": "calico"}"#, "ok"),
        ("resolve", "\u{feff}core: v1.10.6\r\ninfrastructure: vsphere:v1.14.0 # YAML\r\n", "conflict"),
        ("resolve", r#"{"asOf": "2025-06-01", "deny": "core:v1.10", "proxy": "none"}"#, "warning"),
        ("check", r#"{"core": "v1.10.6", "infrastructure": "vsphere:v1.14.0"}"#, "conflict"),
        ("upgrade", r#"{"core": "v1.10.6", "infrastructure": "aws:v2.9.3"}"#, "warning"),
        ("upgrade", r#"{"installed": {"cluster-api": "v1.10.6"}, "core": "v1.9"}"#, "conflict"),
        ("upgrade", &inventory, "warning"),
    ] {
        let reply = served.post(&format!("/v1/{command}"), body);
        let ran = Ran::of(&mut sandbox.command(&[command, "-f", "-", "-o", "json"]), body.as_bytes());
        assert_eq!((reply.status, &reply.json()["status"]), (200, &json!(status)), "{body}");
        assert_eq!(reply.body, ran.stdout, "{body}");
    }
    let planned = served.post("/v1/upgrade", "installed: [cluster-api:v1.10.6]\ncore: v1.12").json();
    assert_eq!(set(&planned), ["cluster-api v1.12.11"]);
    for (path, line) in [
        ("/v1/providers", "list"),
        ("/v1/providers/aws:%3E%3D2.10", "show 'aws:>=2.10'"),
        ("/v1/matrix/aws?against=kubernetes", "matrix aws --against kubernetes"),
    ] {
        assert_eq!(served.get(path).json(), sandbox.json(line));
    }
}

#[test]
fn the_request_of_a_fix_can_be_sent_back_as_it_is() {
    let served = Served::start(&Sandbox::new(), "");
    let denial = json!({"id": "aws", "versions": ">=2.10", "reason": "our soak test"});
    for (route, body) in [
        (
            "resolve",
            json!({"core": "v1.10.6", "infrastructure": "vsphere:v1.14.0", "deny": denial, "asOf": "2026-01-01"}),
        ),
        (
            "check",
            json!({"core": "v1.10.6", "infrastructure": "vsphere:v1.14.0", "managementKubernetesVersion": "1.31"}),
        ),
        ("upgrade", json!({"installed": {"cluster-api": "v1.10.6"}, "core": "v1.9"})),
    ] {
        let post = |body: &Value| served.post(&format!("/v1/{route}"), &body.to_string()).json();
        let request = &post(&body)["fixes"][0]["request"];
        schema("request").validate(request).unwrap();
        assert!(body.as_object().unwrap().keys().all(|key| request.get(key).is_some()), "{request}");
        assert_eq!(request["deny"][0], body["deny"]);
        assert!(["ok", "warning"].contains(&post(request)["status"].as_str().unwrap()), "{request}");
    }
}

#[test]
fn what_is_refused_gets_a_report_that_says_why() {
    let sandbox = Sandbox::new();
    sandbox
        .write("c.yaml", "schemaVersion: 1\nentries: [{id: cluster-api, releases: [{version: v9.0.0, contract: v1}]}]");
    let (served, schema) = (Served::start(&sandbox, ""), schema("output"));
    let (deep, large) = ("[".repeat(10_000), format!("# {}", "x".repeat(3 << 20)));
    let fleet =
        json!({"kubernetesVersion": (0..2000).map(|minor| format!("1.{minor}")).collect::<Vec<_>>()}).to_string();
    for (reply, status, cause) in [
        (served.post("/v1/resolve", "catalog: c.yaml"), 400, "cannot have the server read"),
        (served.post("/v1/upgrade", "core: v1.10.6\nkubeconfig: k"), 400, "the body:2:1: unknown key `kubeconfig`"),
        (served.post("/v1/resolve", "output: clusterctl"), 400, "only in JSON"),
        (
            served.post("/v1/resolve", "\ninfrastructure: asw"),
            400,
            "the body:2:17: the catalog has no infrastructure provider",
        ),
        (served.post("/v1/check", "infrastructure: aws"), 400, "needs an exact version"),
        (served.post("/v1/upgrade", "installed: {aws: v2.9.3}"), 400, "not the id of a provider"),
        (served.post("/v1/resolve", ""), 400, "is empty"),
        (served.post("/v1/resolve", &deep), 400, "the body:1:"),
        (served.post("/v1/resolve", &fleet), 400, "limit of 1000 Kubernetes versions"),
        (served.post("/v1/resolve", &large), 413, "limit of 256 KiB"),
        (served.get("/v1/resolve"), 405, "does not take GET"),
        (served.post("/v1/catalog", "{}"), 405, "does not take POST"),
        (served.get("/c.yaml"), 404, "no such route"),
        (served.get("/v1/providers/..%2Fc.yaml"), 400, "is not an id"),
        (served.get("/v1/matrix/asw"), 404, "did you mean"),
        (served.get("/v1/matrix/aws?against=moon"), 400, "`against` takes"),
    ] {
        let report = reply.json();
        assert!(
            reply.status == status && report["findings"][0]["message"].as_str().unwrap().contains(cause),
            "{report}"
        );
        schema.validate(&report).unwrap();
    }
    assert_eq!(served.get("/healthz").status, 200);
}

#[test]
fn the_openapi_document_describes_routes_that_exist() {
    let served = Served::start(&Sandbox::new(), "");
    let document = served.get("/openapi.json").json();
    let validator = |schema: &Value| {
        jsonschema::validator_for(&json!({"allOf": [schema], "components": document["components"]})).unwrap()
    };
    for (path, item) in document["paths"].as_object().unwrap() {
        let (method, operation) = item.as_object().unwrap().iter().next().unwrap();
        let request = &operation["requestBody"]["content"]["application/json"];
        let reply = if method == "post" {
            validator(&request["schema"]).validate(&request["example"]).unwrap();
            served.post(path, &request["example"].to_string())
        } else {
            served.get(&path.replace("{id}", "aws"))
        };
        assert_eq!(reply.status, 200, "{path}");
        validator(&operation["responses"]["200"]["content"]["application/json"]["schema"])
            .validate(&reply.json())
            .unwrap();
    }
}

#[test]
fn a_new_index_is_served_without_a_restart_and_a_broken_one_is_not() {
    let sandbox = Sandbox::new();
    let mut served = Served::start(&sandbox, "");
    let url = format!("{}/v1/catalog", served.url);
    let catalog = |tag: &str| send("GET", &url, &[("If-None-Match", tag)], "");
    let first = catalog("\"other\"");
    let tag = first.headers["etag"].to_str().unwrap();
    assert_eq!(first.body, sandbox.ok("catalog export -"));
    assert_eq!([catalog(tag).status, catalog(&format!("\"other\", W/{tag}")).status], [304, 304]);

    sandbox.release("local/infrastructure-cloud/v1.0.0", "infrastructure", "v1.0.0", "v1beta2");
    sandbox.ok("source add local");
    sandbox.ok("update");
    wait_until("the new provider", || served.post("/v1/resolve", "infrastructure: cloud").status == 200);
    assert_eq!(catalog(tag).status, 200);

    sandbox.write(".cache/capisce/index.json", "half a file");
    assert!(served.wait_for("warning: the catalog stays as it was").contains("damaged"));
    assert_eq!(served.post("/v1/resolve", "infrastructure: cloud").status, 200);
}

/// Far more work than a test waits for: every release is put to each of thousands of policies, again for every fix that is tried.
fn endless() -> String {
    let catalog = capisce_registry::builtin();
    let all = catalog.ids().filter(|id| id.as_str().starts_with("infrastructure-")).map(|id| format!("{id}:latest"));
    let deny: Vec<String> = (0..12_000).map(|minor| format!("core:v3.{minor}")).collect();
    json!({"infrastructure": all.collect::<Vec<_>>(), "deny": deny, "strict": true}).to_string()
}

#[test]
fn a_body_that_expands_without_end_is_refused_and_the_server_goes_on() {
    let sandbox = Sandbox::live();
    let served = Served::start(&sandbox, "--timeout 600");
    let reply = served.post("/v1/check", crate::safety::FEEDS_ITSELF);
    assert!(reply.json()["findings"][0]["message"].as_str().unwrap().contains("past the limit"));
    assert_eq!((reply.status, served.get("/healthz").status), (400, 200));

    let late = Served::start(&sandbox, "--timeout 0.000001").post("/v1/check", crate::safety::FEEDS_ITSELF);
    assert_eq!((late.status, &late.json()["findings"][0]["code"]), (503, &json!("timeout")));
}

#[test]
fn work_is_limited_in_time_and_in_amount() {
    let sandbox = Sandbox::live();
    let hasty = Served::start(&sandbox, "--timeout 0.05").post("/v1/resolve", &endless());
    assert_eq!((hasty.status, &hasty.json()["findings"][0]["code"]), (503, &json!("timeout")));

    let served = Served::start(&sandbox, "--timeout 600 --jobs 1 --queue 0");
    let request =
        format!("POST /v1/resolve HTTP/1.1\r\nHost: x\r\nContent-Length: {}\r\n\r\n{}", endless().len(), endless());
    let mut streams = Vec::new();
    // Our own probe can be what holds the one place when the long request comes, so that is sent each time.
    wait_until("the server to be busy", || {
        let mut stream = TcpStream::connect(served.url.trim_start_matches("http://")).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        streams.push(stream);
        let reply = served.post("/v1/resolve", "{}");
        reply.status == 503
            && reply.headers.contains_key("retry-after")
            && reply.json()["findings"][0]["code"] == "busy"
    });
    assert_eq!(served.get("/healthz").status, 200);
}

#[test]
fn a_signal_lets_the_request_in_flight_finish() {
    for signal in ["TERM", "INT"] {
        let sandbox = Sandbox::new();
        let mut served = Served::start(&sandbox, "--timeout 60");
        let mut stream = TcpStream::connect(served.url.trim_start_matches("http://")).unwrap();
        stream
            .write_all(b"POST /v1/resolve HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n")
            .unwrap();
        stream.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).unwrap();
        sandbox.peer(&format!("sh -c 'kill -{signal} {}'", served.process.id()));
        served.wait_for("Shutting down");
        stream.write_all(b"{}").unwrap();
        assert!(std::io::read_to_string(stream).unwrap().starts_with("HTTP/1.1 200 OK"));
        assert_eq!(served.process.wait().unwrap().code(), Some(0));
    }
}

#[test]
fn a_port_in_use_is_named() {
    let sandbox = Sandbox::new();
    let served = Served::start(&sandbox, "");
    let address = served.url.trim_start_matches("http://");
    sandbox.run(&format!("serve --listen {address}")).expect(2, &format!("cannot listen on {address}"));
}
