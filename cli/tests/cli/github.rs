//! Against a server that follows GitHub's documented REST API.

use serde_json::{Value, json};

use crate::mock::{Mock, Request, Response};
use crate::run::{Ran, Sandbox, components, metadata, set};

/// Each release: the tag, whether it is a draft, and the series in its `metadata.yaml`.
const RELEASES: [(&str, bool, &str); 4] = [
    ("v2.13.0", true, "v2.13.0"),
    ("v2.12.0", false, "v2.12.0"),
    ("v2.11.0", false, "v2.10.0"),
    ("v2.10.3", false, "v2.10.3"),
];
const FILES: [&str; 2] = ["metadata.yaml", "infrastructure-components.yaml"];

fn asset(id: usize) -> String {
    if id.is_multiple_of(2) {
        metadata(RELEASES[id / 2].2, "v1beta2")
    } else {
        components("awsclusters.example.com", &["v1"], "example.com/aws")
    }
}

fn github(request: &Request) -> Response {
    let release = |position: usize| -> Value {
        let (tag, draft, _) = RELEASES[position];
        let assets = [0, 1].map(|file| json!({"id": 2 * position + file, "name": FILES[file], "size": asset(2 * position + file).len(), "digest": null}));
        json!({"tag_name": tag, "draft": draft, "prerelease": false, "published_at": (!draft).then_some("2026-08-01T10:00:00Z"), "assets": assets})
    };
    let page = |etag: &str, first: usize| match request.header("if-none-match") {
        same if same == etag => Response::new(304, ""),
        _ => Response::new(200, json!([release(first), release(first + 1)]).to_string()).with("etag", etag),
    };
    match request
        .target
        .trim_start_matches("/api/v3/repos")
        .trim_start_matches("/o/aws/")
        .split('/')
        .collect::<Vec<_>>()[..]
    {
        ["releases?per_page=100"] => page("\"one\"", 0).with(
            "link",
            format!(
                "<http://{}/api/v3/repos/o/aws/releases?page=2>; rel=\"next\", <x>; rel=\"last\"",
                request.header("host")
            ),
        ),
        ["releases?page=2"] => page("\"two\"", 2),
        ["releases", "tags", tag] => {
            Response::new(200, release(RELEASES.iter().position(|it| it.0 == tag).unwrap()).to_string())
        }
        ["releases", "assets", id] if request.header("accept") == "application/octet-stream" => {
            Response::new(200, asset(id.parse().unwrap()))
        }
        ["releases", "download", tag, file] => Response::new(
            200,
            asset(2 * RELEASES.iter().position(|it| it.0 == tag).unwrap() + usize::from(file != FILES[0])),
        ),
        _ => Response::new(404, r#"{"message": "Not Found"}"#),
    }
}

fn user() -> (Mock, Sandbox) {
    let (mock, sandbox) = (Mock::start(), Sandbox::new());
    mock.answer(github);
    sandbox.ok(&format!("source add github+http://{}/o/aws --provider infrastructure-aws", mock.host));
    (mock, sandbox)
}

#[test]
fn only_what_is_published_is_proposed_and_as_it_is_published() {
    let (mock, user) = user();
    user.run("update").expect(0, "3 releases");
    assert_eq!(set(&user.json("resolve -i aws"))[3], "infrastructure-aws v2.12.0");
    let older = user.json("resolve -i 'aws:<2.12'");
    assert_eq!(
        (&older["providers"][3]["version"], &older["providers"][3]["contract"]),
        (&json!("v2.10.3"), &json!("v1beta2"))
    );
    user.run("check --core v1.14.0 -i aws:v2.11.1").expect(0, "the tag has no published release");
    user.run("check --core v1.14.0 -i aws:v2.11.0").expect(0, "its release series is missing");
    assert_eq!(
        mock.requests().iter().filter(|request| request.target.ends_with(FILES[1])).count(),
        1,
        "only new components are read"
    );

    mock.answer(github);
    user.run("update").expect(0, "3 releases, none new");
    assert_eq!(
        mock.requests().iter().map(|request| request.header("if-none-match")).collect::<Vec<_>>(),
        ["\"one\"", "\"two\""]
    );
    user.run("pull --to site -i aws").expect(3, "Pulled 1 of 5");
    assert_eq!(user.read("site/infrastructure-aws/v2.12.0/infrastructure-components.yaml"), asset(3));
}

#[test]
fn a_token_goes_only_to_the_host_that_it_is_for() {
    let (mock, user) = user();
    let sent = |variables: &[(&str, &str)]| {
        mock.answer(github);
        std::fs::remove_dir_all(user.path().join(".cache")).ok();
        Ran::of(user.command(&["update"]).envs(variables.iter().copied()), b"").expect(0, "3 releases");
        assert!(!user.read(".cache/capisce/index.json").contains("secret"));
        mock.requests()
            .iter()
            .map(|request| request.header("authorization").to_owned())
            .collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(sent(&[("GITHUB_TOKEN", "secret")]), [String::new()].into());
    assert_eq!(
        sent(&[("GITHUB_TOKEN", "secret"), ("GH_HOST", &mock.host)]),
        [String::new(), "Bearer secret".to_owned()].into()
    );
    assert_eq!(sent(&[("GH_ENTERPRISE_TOKEN", "secret")]), [String::new(), "Bearer secret".to_owned()].into());
}

#[test]
fn the_rate_limit_says_when_to_try_again() {
    let (mock, user) = user();
    user.ok("update");
    // 2100-01-01 at 14:05 UTC.
    mock.answer(|_| Response::new(403, "").with("x-ratelimit-remaining", "0").with("x-ratelimit-reset", "4102495500"));
    user.run("update").expect(3, "at 14:05 UTC; set GH_ENTERPRISE_TOKEN for a higher limit");
    mock.answer(|_| Response::new(429, "").with("retry-after", "120"));
    user.run("update").expect(3, "rate limit is used up; try again in 2 min");
    assert_eq!(set(&user.json("resolve -i aws"))[3], "infrastructure-aws v2.12.0");
}

#[test]
fn a_private_repository_that_was_renamed_is_read_and_a_pause_is_kept() {
    let (mock, user) = (Mock::start(), Sandbox::new());
    let is_first = std::sync::atomic::AtomicBool::new(true);
    mock.answer(move |request| match request.header("authorization") {
        "" => Response::new(404, ""),
        _ if is_first.swap(false, std::sync::atomic::Ordering::Relaxed) => {
            Response::new(403, "").with("retry-after", "1")
        }
        _ if request.target.contains("/o/old/") => {
            Response::new(301, "").with("location", request.target.replace("/o/old/", "/o/aws/"))
        }
        _ => github(request),
    });
    user.ok(&format!("source add github+http://{}/o/old --provider infrastructure-aws", mock.host));
    Ran::of(user.command(&["update"]).env("GH_ENTERPRISE_TOKEN", "secret"), b"").expect(0, "3 releases");
}

#[test]
fn providers_of_one_repository_share_a_download_by_its_public_link() {
    let mock = Mock::start();
    mock.answer(github);
    let user = Sandbox::replacing(&[(
        "https://github.com/kubernetes-sigs/cluster-api\"",
        &format!("http://{}/o/aws\"", mock.host),
    )]);
    user.ok(&format!("source add github+http://{}/o/aws", mock.host));
    Ran::of(user.command(&["update"]).env("GH_ENTERPRISE_TOKEN", "secret"), b"").expect(0, "12 releases");
    let asked = |part: &str| mock.requests().iter().filter(|it| it.target.contains(part)).count();
    assert_eq!((asked("/v2.12.0/metadata.yaml"), asked("/assets/")), (1, 0));
}
