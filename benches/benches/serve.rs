//! `/v1/resolve` under wrk, while the index is replaced again and again.

#![allow(clippy::print_stdout, reason = "the table is the result")]

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use capisce_benches::{Result, capisce, time};
use capisce_resolver::{ProviderType, pick};

const SECONDS: u32 = 20;

/// Each line of `bodies.txt` in turn.
const SCRIPT: &str = r#"
local requests, last = {}, 0
function init()
  for body in io.lines("bodies.txt") do requests[#requests + 1] = wrk.format("POST", nil, nil, body) end
end
function request()
  last = last % #requests + 1
  return requests[last]
end
"#;

/// Six requests for each infrastructure provider, and how many of them are conflicts.
fn bodies() -> Result<(Vec<String>, usize)> {
    let catalog = capisce_registry::builtin();
    let names = catalog
        .ids()
        .filter(|id| id.provider_type() == Some(ProviderType::Infrastructure))
        .map(capisce_resolver::Id::name);
    let bodies = names.enumerate().flat_map(|(nth, name)| {
        let (kubernetes, core) = (28 + nth % 8, 9 + nth % 6);
        [
            format!(r#"{{"infrastructure": "{name}"}}"#),
            format!(r#"{{"infrastructure": "{name}", "kubernetesVersion": "1.{kubernetes}"}}"#),
            format!(
                r#"{{"infrastructure": "{name}", "managementKubernetesVersion": "1.{kubernetes}", "addon": "helm"}}"#
            ),
            format!(r#"{{"infrastructure": "{name}", "controlPlane": "rke2"}}"#),
            format!(r#"{{"infrastructure": "{name}", "kubernetesVersion": "1.{kubernetes}", "cni": "calico"}}"#),
            format!(r#"{{"infrastructure": "{name}:latest", "core": "v1.{core}"}}"#),
        ]
    });
    let (bodies, mut conflicts) = (bodies.collect::<Vec<_>>(), 0);
    for body in &bodies {
        let file = capisce_registry::RequestFile::read("a body", body.as_bytes())?;
        conflicts += usize::from(pick(&catalog, file.request())?.is_none());
    }
    Ok((bodies, conflicts))
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

impl Server {
    fn megabytes(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).ok_or("the server has ended")?;
        Ok(kilobytes.trim_end_matches("kB").trim().parse::<f64>()? / 1000.0)
    }
}

/// Requests a second. `meanwhile` is called once a second.
fn load(home: &Path, arguments: &[&str], mut meanwhile: impl FnMut() -> Result) -> Result<f64> {
    let mut wrk = Command::new("wrk");
    wrk.args(["--threads", "1", "--connections", "32", "--duration", &SECONDS.to_string()]).args(arguments);
    let mut wrk = wrk.current_dir(home).stdout(Stdio::piped()).spawn()?;
    while wrk.try_wait()?.is_none() {
        std::thread::sleep(Duration::from_secs(1));
        meanwhile()?;
    }
    let report = String::from_utf8(wrk.wait_with_output()?.stdout)?;
    let rate = report.lines().find_map(|line| line.strip_prefix("Requests/sec:"));
    match rate.filter(|_| !report.contains("Non-2xx") && !report.contains("Socket errors")) {
        Some(rate) => Ok(rate.trim().parse()?),
        None => Err(format!("wrk met errors:\n{report}").into()),
    }
}

fn main() -> Result {
    let (binary, home) = (capisce()?, tempfile::tempdir()?);
    let home = home.path();
    let capisce = |arguments: &str| {
        let mut command = Command::new(&binary);
        command.args(arguments.split(' ')).current_dir(home).env("XDG_CONFIG_HOME", home).env("XDG_CACHE_HOME", home);
        command
    };
    let mut patch = 0;
    let mut release = || -> Result {
        patch += 1;
        let folder = home.join(format!("local/infrastructure-cloud/v1.0.{patch}"));
        std::fs::create_dir_all(&folder)?;
        let series = "releaseSeries: [{major: 1, minor: 0, contract: v1beta2}]";
        let metadata = format!("apiVersion: clusterctl.cluster.x-k8s.io/v1alpha3\nkind: Metadata\n{series}\n");
        Ok(std::fs::write(folder.join("metadata.yaml"), metadata)?)
    };
    release()?;
    time(&mut capisce("source add local"), 0)?;
    time(&mut capisce("update"), 0)?;
    let (bodies, conflicts) = bodies()?;
    std::fs::write(home.join("bodies.txt"), bodies.join("\n"))?;
    std::fs::write(home.join("varied.lua"), SCRIPT)?;

    let mut server = Server(capisce("serve --listen 127.0.0.1:0").stderr(Stdio::piped()).spawn()?);
    let mut log = BufReader::new(server.0.stderr.take().ok_or("there is no log")?).lines();
    let first = log.next().ok_or("the server did not start")??;
    let url = first.strip_prefix("Listening on ").ok_or(first.as_str())?;
    let mut slowest = Duration::ZERO;
    let rate = load(home, &["--script", "varied.lua", &format!("{url}/v1/resolve")], || {
        let start = Instant::now();
        let mut stream = TcpStream::connect(url.trim_start_matches("http://"))?;
        stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")?;
        std::io::read_to_string(stream)?.strip_prefix("HTTP/1.1 200").ok_or("/healthz failed")?;
        slowest = slowest.max(start.elapsed());
        release()?;
        time(&mut capisce("update"), 0).map(drop)
    })?;
    let memory = server.megabytes()?;
    drop(server);
    let reloads = log.map_while(std::io::Result::ok).filter(|line| line.starts_with("Serving the catalog")).count();
    println!("{rate:.0} requests a second, {memory:.1} MB; /healthz took {slowest:.1?} at most.");
    println!("{} requests, {conflicts} of them conflicts; {reloads} new indexes; no errors.", bodies.len());
    Ok(())
}
