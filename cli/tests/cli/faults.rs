//! Bearer tokens, and registries that misbehave.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::json;
use sha2::Digest;

use crate::mock::{Mock, Request, Response};
use crate::run::{Ran, Sandbox, metadata};

pub(crate) fn digest(content: impl AsRef<[u8]>) -> String {
    format!("sha256:{}", hex::encode(sha2::Sha256::digest(content)))
}

/// A well-behaved registry with `tags` in the repository `cloud`.
pub(crate) fn registry(request: &Request, tags: &[&str]) -> Response {
    let file = |tag: &str| metadata(tag, "v1beta2");
    match request.target.split(['/', '?']).collect::<Vec<_>>()[3..] {
        ["tags", ..] => Response::new(200, json!({"tags": tags}).to_string()),
        ["manifests", tag] if tags.contains(&tag) => {
            let layer = json!({"digest": digest(file(tag)), "size": file(tag).len(), "annotations": {"org.opencontainers.image.title": "metadata.yaml"}});
            let manifest = json!({"schemaVersion": 2, "layers": [layer]}).to_string();
            Response::new(200, manifest.clone()).with("docker-content-digest", digest(manifest))
        }
        ["blobs", wanted] => {
            Response::new(200, tags.iter().map(|tag| file(tag)).find(|file| digest(file) == wanted).unwrap())
        }
        _ => Response::new(404, ""),
    }
}

/// A user who has indexed v1.0.0.
pub(crate) fn indexed() -> (Mock, Sandbox) {
    let (mock, sandbox) = (Mock::start(), Sandbox::new());
    mock.answer(|request| registry(request, &["v1.0.0"]));
    sandbox.ok(&format!("source add oci://{}/cloud --provider infrastructure-cloud --plain-http", mock.host));
    sandbox.ok("update");
    (mock, sandbox)
}

const BOTH: &[&str] = &["v1.0.0", "v1.1.0"];

#[test]
fn a_fault_is_named_and_the_last_good_data_stays() {
    type Spoil = fn(Response) -> Response;
    let faults: [(&str, Spoil, i32, &str); 11] = [
        ("/tags/", |_| Response::new(503, ""), 3, "answered 503"),
        ("/tags/", |_| Response::new(429, "").with("retry-after", "3600"), 3, "try again in 3600 seconds"),
        ("/tags/", |_| Response::new(200, "<html>"), 3, "the list of tags is not the JSON"),
        ("/tags/", |_| Response::new(200, vec![b' '; 17 << 20]), 3, "larger than the limit"),
        ("/tags/", |good| good.with("link", "<http://127.0.0.2:1/next>; rel=\"next\""), 3, "leads to another server"),
        (
            "/manifests/v1.1",
            |mut good| {
                good.body.push(b' ');
                good
            },
            3,
            "the manifest has the digest",
        ),
        ("/manifests/v1.1", |_| Response::new(200, vec![b' '; 5 << 20]), 0, "v1.1.0 is skipped"),
        (
            "/blobs/",
            |mut good| {
                good.body.reverse();
                good
            },
            3,
            "the layer has the digest",
        ),
        ("/blobs/", |_| Response::new(200, vec![b' '; 5 << 20]), 3, "larger than the limit"),
        ("/blobs/", |good| Response { missing: 9, ..Response::new(200, &good.body[9..]) }, 3, "the connection was cut"),
        (
            "/blobs/",
            |good| Response { missing: 9, stalls: true, ..Response::new(200, &good.body[9..]) },
            3,
            "timed out",
        ),
    ];
    std::thread::scope(|scope| {
        for (place, spoil, exit, cause) in faults {
            scope.spawn(move || {
                let (mock, sandbox) = indexed();
                mock.answer(move |request| {
                    if request.target.contains(place) {
                        spoil(registry(request, BOTH))
                    } else {
                        registry(request, BOTH)
                    }
                });
                sandbox.run(if cause == "timed out" { "update --timeout 1" } else { "update" }).expect(exit, cause);
                assert!(
                    mock.requests().iter().filter(|request| request.target.contains(place)).count() <= 4,
                    "{cause}: retries are bounded"
                );
                assert_eq!(sandbox.versions("infrastructure-cloud"), ["v1.0.0"], "{cause}");
                mock.answer(|request| registry(request, BOTH));
                sandbox.run("update").expect(0, "+ infrastructure-cloud v1.1.0");
            });
        }
    });
}

#[test]
fn a_passing_fault_is_retried_and_one_source_does_not_stop_another() {
    let (mock, sandbox) = indexed();
    let calls = AtomicUsize::new(0);
    mock.answer(move |request| match calls.fetch_add(1, Ordering::Relaxed) {
        0 => Response::new(429, "").with("retry-after", "1"),
        1 => Response::new(502, ""),
        _ => registry(request, BOTH),
    });
    let down = Mock::start();
    sandbox.ok(&format!("source add oci://{}/gone --plain-http", down.host));
    assert_eq!(sandbox.run("update -o json").json()["status"], "failed");
    assert_eq!(sandbox.versions("infrastructure-cloud"), BOTH);
}

#[test]
fn pages_are_followed_but_not_for_ever() {
    let (mock, sandbox) = indexed();
    let page = |tag: &str, next: &str| {
        Response::new(200, json!({"tags": [tag]}).to_string()).with("link", format!("<{next}>; rel=\"next\""))
    };
    mock.answer(move |request| match request.target.split_once("/tags/list?") {
        Some((_, "second")) => page("v1.1.0", "?second"),
        Some(_) => page("v1.0.0", "/v2/cloud/tags/list?second"),
        None => registry(request, BOTH),
    });
    sandbox.run("update").expect(0, "2 releases");
    let calls = AtomicUsize::new(0);
    mock.answer(move |_| page(&format!("v2.0.{}", calls.fetch_add(1, Ordering::Relaxed)), "?more"));
    sandbox.run("update").expect(3, "goes on past the limit");
}

#[test]
fn a_token_is_fetched_once_and_goes_to_no_other_server() {
    let ((mock, sandbox), storage) = (indexed(), Mock::start());
    storage.answer(|request| registry(request, BOTH));
    let (host, elsewhere) = (mock.host.clone(), storage.host.clone());
    let handler = move |request: &Request| match (request.target.as_str(), request.header("authorization")) {
        ("/token?scope=repository%3Acloud%3Apull&service=mock", "Basic YWxpY2U6aHVudGVyMg==") => {
            Response::new(200, r#"{"token": "granted"}"#)
        }
        ("/token", _) if request.body.contains("refresh_token=re%26fresh") => {
            Response::new(200, r#"{"access_token": "granted"}"#)
        }
        (target, "Bearer granted") if target.contains("/blobs/") => {
            Response::new(307, "").with("location", format!("http://{elsewhere}{target}"))
        }
        (_, "Bearer granted") => registry(request, BOTH),
        (_, sent) => Response::new(401, json!({"errors": [{"message": format!("bad header {sent}")}]}).to_string())
            .with("www-authenticate", format!(r#"Bearer realm="http://{host}/token",service="mock""#)),
    };
    let update = |variables: &[(&str, &str)]| {
        mock.answer(handler.clone());
        Ran::of(sandbox.command(&["update"]).env("OCI_HOST", &mock.host).envs(variables.iter().copied()), b"")
    };
    update(&[]).expect(3, "sign in with");
    assert!(!update(&[("OCI_ACCESS_TOKEN", "expired-secret")]).expect(3, "were refused").contains("expired-secret"));
    update(&[("OCI_USERNAME", "alice"), ("OCI_PASSWORD", "hunter2")]).expect(0, "1 new");
    assert_eq!(mock.requests().iter().filter(|request| request.target.starts_with("/token")).count(), 1);
    assert_eq!(storage.requests().iter().map(|request| request.header("authorization")).collect::<Vec<_>>(), [""]);
    update(&[("OCI_REFRESH_TOKEN", "re&fresh")]).expect(0, "2 releases");
    update(&[("OCI_ACCESS_TOKEN", "granted")]).expect(0, "2 releases");
}

#[test]
fn a_redirect_within_the_registry_keeps_the_token_and_empty_credentials_are_none() {
    let (mock, sandbox) = indexed();
    let host = mock.host.clone();
    mock.answer(move |request| match (request.target.as_str(), request.header("authorization")) {
        (target, "") if target.starts_with("/token?") => Response::new(200, r#"{"token": "anonymous"}"#),
        (target, "Bearer anonymous") if target.starts_with("/v2/cloud/") => {
            Response::new(307, "").with("location", target.replace("cloud", "moved"))
        }
        (_, "Bearer anonymous") => registry(request, BOTH),
        _ => Response::new(401, "").with("www-authenticate", format!(r#"Bearer realm="http://{host}/token""#)),
    });
    sandbox.write(".docker/config.json", json!({"auths": {&mock.host: {"auth": "", "identitytoken": ""}}}).to_string());
    sandbox.run("update").expect(0, "2 releases");
}

#[test]
fn a_challenge_after_a_redirect_is_answered_without_the_registrys_credentials() {
    let ((mock, sandbox), mirror) = (indexed(), Mock::start());
    let (host, elsewhere) = (mirror.host.clone(), mirror.host.clone());
    mock.answer(move |request| match request.header("authorization") {
        "" => Response::new(401, "").with("www-authenticate", r#"Basic realm="registry""#),
        _ => Response::new(307, "").with("location", format!("http://{elsewhere}{}", request.target)),
    });
    let update = || {
        let variables = [("OCI_HOST", mock.host.as_str()), ("OCI_USERNAME", "alice"), ("OCI_PASSWORD", "hunter2")];
        Ran::of(sandbox.command(&["update"]).envs(variables), b"")
    };
    mirror.answer(|_| Response::new(401, "").with("www-authenticate", r#"Basic realm="mirror""#));
    update().expect(3, &format!("are not sent there; sign in with `docker login {host}`"));
    assert!(mirror.requests().iter().all(|request| request.header("authorization").is_empty()));

    mirror.answer(move |request| match (request.target.as_str(), request.header("authorization")) {
        ("/token?scope=copy", "") => Response::new(200, r#"{"token": "anonymous"}"#),
        (_, "Bearer anonymous") => registry(request, BOTH),
        _ => Response::new(401, "")
            .with("www-authenticate", format!(r#"Bearer realm="http://{host}/token",scope="copy""#)),
    });
    update().expect(0, "2 releases");
}

#[test]
fn referrers_are_sought_on_every_page_and_after_a_406() {
    let (mock, sandbox) = indexed();
    let key = "-----BEGIN PUBLIC KEY-----\n\
        MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAEf5JvX4CPprDGss9j4pLZJIcW00BP\n\
        QOnSm/kgG7a54scCAAfF34tecXZMypij9yUtbA2oKPk7Bzp1pUFrfa3GsA==\n\
        -----END PUBLIC KEY-----\n";
    sandbox.write("cosign.pub", key);
    sandbox.ok(&format!(
        "source add oci://{}/cloud --provider infrastructure-cloud --plain-http --key cosign.pub",
        mock.host
    ));
    let was_asked =
        |part: &str| mock.requests().iter().any(|it| it.target.contains(part) && !it.target.contains(".sig"));
    mock.answer(|it| if it.target.contains("/referrers/") { Response::new(406, "") } else { registry(it, BOTH) });
    sandbox.run("update").expect(0, "no signature");
    assert!(was_asked("/manifests/sha256-"));
    mock.answer(|it| match it.target.split_once("/referrers/") {
        Some((_, rest)) if rest.ends_with("?next") => {
            Response::new(200, json!({"manifests": [{"digest": digest("a"), "size": 1}]}).to_string())
        }
        Some(_) => Response::new(200, r#"{"manifests": []}"#).with("link", "<?next>; rel=\"next\""),
        None => registry(it, BOTH),
    });
    sandbox.run("update").expect(0, "no signature");
    assert!(was_asked(&format!("/manifests/{}", digest("a"))));
}

#[test]
fn the_proxy_is_chosen_by_scheme_and_all_proxy_is_not_read() {
    let (proxy, unused, sandbox) = (Mock::start(), Mock::start(), Sandbox::new());
    sandbox.ok("source add oci://registry.invalid/cloud");
    let update = |value: &str| {
        Ran::of(
            sandbox
                .command(&["update"])
                .env("HTTPS_PROXY", value)
                .env("HTTP_PROXY", &unused.host)
                .env("ALL_PROXY", &unused.host),
            b"",
        )
    };
    update(&proxy.host).expect(3, "");
    assert_eq!((proxy.requests()[0].target.as_str(), unused.requests().len()), ("registry.invalid:443", 0));
    assert!(
        !update("socks5://me:hunter2@127.0.0.1:1").expect(3, "is not the URL of an HTTP proxy").contains("hunter2")
    );
}
