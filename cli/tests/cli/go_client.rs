//! `examples/go`, against a running server.

use std::process::Command;

use crate::http::Served;
use crate::run::{Ran, Sandbox, repository};

#[test]
#[ignore = "needs Go"]
fn the_go_client_applies_a_fix_and_reads_a_plan() {
    let served = Served::start(&Sandbox::new(), "");
    let mut go = Command::new("go");
    go.args(["run", ".", &served.url]).current_dir(repository().join("examples/go"));
    let printed =
        Ran::of(go.env("GOTOOLCHAIN", "local").env("GOPROXY", "off").env("CGO_ENABLED", "0"), b"").expect(0, "");
    for start in [
        "conflict: ",
        "fix: keep",
        "install: infrastructure-vsphere v1.",
        "step 1: upgrade with clusterctl",
        "  clusterctl upgrade apply",
    ] {
        assert!(printed.lines().any(|line| line.starts_with(start)), "no `{start}` in {printed}");
    }
}
