//! `/v1/resolve` under wrk, while the index is replaced again and again, beside `/healthz` under the same load.

#![allow(clippy::print_stdout, reason = "the table is the result")]

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use capisce_benches::{Background, Result, capisce, time};
use capisce_resolver::{Id, ProviderType, pick};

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

/// Six requests for each infrastructure provider.
fn bodies() -> Vec<String> {
    let catalog = capisce_registry::builtin();
    let providers = catalog.ids().filter(|id| id.provider_type() == Some(ProviderType::Infrastructure));
    let mut bodies = Vec::new();
    for (position, name) in providers.map(Id::name).enumerate() {
        let kubernetes = format!("1.{}", 28 + position % 8);
        let core = format!("v1.{}", 9 + position % 6);
        bodies.extend([
            format!(r#"{{"infrastructure": "{name}"}}"#),
            format!(r#"{{"infrastructure": "{name}", "kubernetesVersion": "{kubernetes}"}}"#),
            format!(
                r#"{{"infrastructure": "{name}", "managementKubernetesVersion": "{kubernetes}", "addon": "helm"}}"#
            ),
            format!(r#"{{"infrastructure": "{name}", "controlPlane": "rke2"}}"#),
            format!(r#"{{"infrastructure": "{name}", "kubernetesVersion": "{kubernetes}", "cni": "calico"}}"#),
            format!(r#"{{"infrastructure": "{name}:latest", "core": "{core}"}}"#),
        ]);
    }
    bodies
}

fn count_conflicts(bodies: &[String]) -> Result<usize> {
    let catalog = capisce_registry::builtin();
    let mut conflicts = 0;
    for body in bodies {
        let file = capisce_registry::RequestFile::read("a body", body.as_bytes())?;
        if pick(&catalog, file.request())?.is_none() {
            conflicts += 1;
        }
    }
    Ok(conflicts)
}

/// A folder with Capisce's configuration and index, a local source, and wrk's files.
struct Home {
    binary: PathBuf,
    folder: tempfile::TempDir,
    releases: usize,
}

impl Home {
    fn new() -> Result<Self> {
        let mut home = Self { binary: capisce()?, folder: tempfile::tempdir()?, releases: 0 };
        home.add_release()?;
        home.run("source add local")?;
        home.run("update")?;
        Ok(home)
    }

    fn command(&self, arguments: &str) -> Command {
        let folder = self.folder.path();
        let mut command = Command::new(&self.binary);
        command.args(arguments.split(' ')).current_dir(folder);
        command.env("XDG_CONFIG_HOME", folder).env("XDG_CACHE_HOME", folder);
        command
    }

    fn run(&self, arguments: &str) -> Result {
        time(&mut self.command(arguments), 0)?;
        Ok(())
    }

    fn add_release(&mut self) -> Result {
        self.releases += 1;
        let release = self.folder.path().join(format!("local/infrastructure-cloud/v1.0.{}", self.releases));
        std::fs::create_dir_all(&release)?;
        let series = "releaseSeries: [{major: 1, minor: 0, contract: v1beta2}]";
        let metadata = format!("apiVersion: clusterctl.cluster.x-k8s.io/v1alpha3\nkind: Metadata\n{series}\n");
        Ok(std::fs::write(release.join("metadata.yaml"), metadata)?)
    }

    /// The requests a second that wrk reaches with `arguments`, while an update replaces the index once a second.
    /// `probe` is called before each update.
    fn requests_per_second(&mut self, arguments: &[&str], mut probe: impl FnMut() -> Result) -> Result<f64> {
        let mut command = Command::new("wrk");
        command.args(["--threads", "1", "--connections", "32", "--duration", &SECONDS.to_string()]).args(arguments);
        let mut wrk = command.current_dir(self.folder.path()).stdout(Stdio::piped()).spawn()?;
        while wrk.try_wait()?.is_none() {
            std::thread::sleep(Duration::from_secs(1));
            probe()?;
            self.add_release()?;
            self.run("update")?;
        }
        let report = String::from_utf8(wrk.wait_with_output()?.stdout)?;
        let has_errors = report.contains("Non-2xx") || report.contains("Socket errors");
        match report.lines().find_map(|line| line.strip_prefix("Requests/sec:")) {
            Some(rate) if !has_errors => Ok(rate.trim().parse()?),
            _ => Err(format!("wrk met errors:\n{report}").into()),
        }
    }
}

fn resident_megabytes(server: &Background) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.0.id()))?;
    let value = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).ok_or("the server has ended")?;
    let kilobytes: f64 = value.trim_end_matches("kB").trim().parse()?;
    Ok(kilobytes / 1000.0)
}

/// How long one health check takes on a new connection.
fn time_health_check(url: &str) -> Result<Duration> {
    let start = Instant::now();
    let mut stream = TcpStream::connect(url.trim_start_matches("http://"))?;
    stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")?;
    let response = std::io::read_to_string(stream)?;
    if response.starts_with("HTTP/1.1 200") { Ok(start.elapsed()) } else { Err("/healthz failed".into()) }
}

fn main() -> Result {
    let mut home = Home::new()?;
    let bodies = bodies();
    let conflicts = count_conflicts(&bodies)?;
    std::fs::write(home.folder.path().join("bodies.txt"), bodies.join("\n"))?;
    std::fs::write(home.folder.path().join("varied.lua"), SCRIPT)?;

    let mut server = Background(home.command("serve --listen 127.0.0.1:0").stderr(Stdio::piped()).spawn()?);
    let mut log = BufReader::new(server.0.stderr.take().ok_or("there is no log")?).lines();
    let first_line = log.next().ok_or("the server did not start")??;
    let url = first_line.strip_prefix("Listening on ").ok_or(first_line.as_str())?;

    let mut slowest_check = Duration::ZERO;
    let resolves = home.requests_per_second(&["--script", "varied.lua", &format!("{url}/v1/resolve")], || {
        slowest_check = slowest_check.max(time_health_check(url)?);
        Ok(())
    })?;
    let memory = resident_megabytes(&server)?;
    let health_checks = home.requests_per_second(&[&format!("{url}/healthz")], || Ok(()))?;
    drop(server);

    let reloads = log.map_while(std::io::Result::ok).filter(|line| line.starts_with("Serving the catalog")).count();
    let share = resolves / health_checks;
    println!("{resolves:.0} resolves a second, {memory:.1} MB; /healthz took {slowest_check:.1?} at most meanwhile.");
    println!(
        "{health_checks:.0} health checks a second. Resolves are {share:.3} of that, or 1 in {:.1}.",
        share.recip()
    );
    println!(
        "{} requests, {conflicts} of them conflicts; {reloads} new indexes in both runs; no errors.",
        bodies.len()
    );
    Ok(())
}
