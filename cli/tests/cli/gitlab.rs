//! Against a server that follows GitLab's documented API for generic packages.

use serde_json::json;

use crate::faults::digest;
use crate::mock::{Mock, Request, Response};
use crate::release_host::{ReleaseHost, file};
use crate::run::{Ran, Sandbox};

const FILES: [&str; 3] = ["metadata.yaml", "ipam-components.yaml", "cluster-template.yaml"];

fn gitlab(request: &Request) -> Response {
    let path = request.target.trim_start_matches("/api/v4/projects/lab%2Fpool/packages");
    let package = |id, name, version| json!({"id": id, "name": name, "version": version});
    match path.split(['/', '?']).collect::<Vec<_>>()[1..] {
        _ if request.header("authorization") != "Bearer secret" => Response::new(404, ""),
        ["page=2"] => Response::new(200, json!([package(7, "pool", "v0.1.0")]).to_string()),
        [_] => Response::new(200, json!([package(6, "pool-tools", "v0.2.0")]).to_string())
            .with("link", "<?page=2>; rel=\"next\""),
        ["7", "package_files", _] => {
            let listed = |id, name, content: &str| json!({"id": id, "file_name": name, "size": content.len(), "file_sha256": digest(content)[7..]});
            let current = FILES.map(|name| listed(2, name, &file("v0.1.0", name, &[])));
            Response::new(200, json!([&current[..], &[listed(1, FILES[0], "replaced")]].concat()).to_string())
        }
        ["generic", "pool", tag, name] => Response::new(200, file(tag, name, &[])),
        _ => Response::new(404, ""),
    }
}

#[test]
fn a_package_in_a_clusterctl_yaml_is_read_and_pulled() {
    let (mock, host) = (Mock::start(), ReleaseHost::start(&[], b""));
    let user = host.user();
    mock.answer(gitlab);
    let url =
        format!("http://{}/api/v4/projects/lab%2Fpool/packages/generic/pool/v0.1.0/ipam-components.yaml", mock.host);
    user.write("clusterctl.yaml", format!("providers: [{{name: pool, type: IPAMProvider, url: '{url}'}}]"));
    user.ok("source add clusterctl.yaml");
    let run = |line: &str, host: &str| {
        Ran::of(
            user.command(&shlex::split(line).unwrap()).env("GITLAB_ACCESS_TOKEN", "secret").env("GITLAB_HOST", host),
            b"",
        )
    };
    run("update", "gitlab.example").expect(3, "if the project is private");
    run("update", &mock.host).expect(0, "1 release, 1 new");
    user.run("resolve --ipam pool -o clusterctl").expect(0, &url);
    run("pull --to site --ipam pool", &mock.host).expect(0, "");
    for name in FILES {
        assert_eq!(user.read(&format!("site/ipam-pool/v0.1.0/{name}")), file("v0.1.0", name, &[]));
    }
}

#[test]
fn the_token_follows_no_redirect_and_no_link_to_another_server() {
    let (own, other, user) = (Mock::start(), Mock::start(), Sandbox::new());
    let elsewhere = other.host.clone();
    own.answer(move |request| Response::new(302, "").with("location", format!("http://{elsewhere}{}", request.target)));
    other.answer(|request| {
        let page = Response::new(200, "[]");
        if request.target.ends_with("page=2") { page } else { page.with("link", "<?page=2>; rel=\"next\"") }
    });
    user.ok(&format!("source add http://{}/api/v4/projects/1/packages/generic/pool --provider ipam-pool", own.host));
    Ran::of(user.command(&["update"]).env("GITLAB_ACCESS_TOKEN", "secret").env("GITLAB_HOST", &own.host), b"");
    let sent = |mock: &Mock| mock.requests().iter().map(|it| it.header("authorization").to_owned()).collect::<Vec<_>>();
    assert_eq!(sent(&own), ["Bearer secret"]);
    assert_eq!(sent(&other), ["", ""]);
}
