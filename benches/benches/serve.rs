//! `/v1/resolve` beside `/healthz` under wrk, while the index is replaced again and again.

#![allow(clippy::print_stdout, reason = "the table is the result")]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use capisce_benches::{Result, capisce, time};
use capisce_resolver::{ProviderType, pick};

/// The routes take turns, as the speed of a shared machine changes within a minute.
const ROUNDS: u32 = 8;
const SECONDS: u32 = 3;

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
    let (mut rounds, mut memory) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let health = load(home, &[&format!("{url}/healthz")], || Ok(()))?;
        let resolve = load(home, &["--script", "varied.lua", &format!("{url}/v1/resolve")], || {
            release()?;
            time(&mut capisce("update"), 0).map(drop)
        })?;
        rounds.push((health, resolve));
        memory.push(server.megabytes()?);
    }
    let mean = |rate: fn(&(f64, f64)) -> f64| rounds.iter().map(rate).sum::<f64>() / f64::from(ROUNDS);
    let (health, resolve) = (mean(|it| it.0), mean(|it| it.1));
    let shares: Vec<f64> = rounds.iter().map(|(health, resolve)| resolve / health).collect();
    drop(server);
    let reloads = log.map_while(std::io::Result::ok).filter(|line| line.starts_with("Serving the catalog")).count();

    println!("| Route | Requests a second | Share |\n|---|--:|--:|");
    println!("| `/healthz` | {health:.0} | 1 |\n| `/v1/resolve` | {resolve:.0} | {:.3} |", resolve / health);
    println!("\n{} requests, {conflicts} of them conflicts; {reloads} new indexes; no errors.", bodies.len());
    println!("Share in each round: {shares:.3?}\nMemory after each round, in MB: {memory:.1?}");
    Ok(())
}
