//! A running `capisce serve`, and a client for it.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStderr, Stdio};

use serde_json::Value;

use crate::run::Sandbox;

pub(crate) struct Reply {
    pub(crate) status: u16,
    pub(crate) headers: ureq::http::HeaderMap,
    pub(crate) body: String,
}

impl Reply {
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|error| panic!("{error} in {}", self.body))
    }
}

#[track_caller]
pub(crate) fn send(method: &str, url: &str, headers: &[(&str, &str)], body: &str) -> Reply {
    let agent: ureq::Agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
    let request = ureq::http::Request::builder().method(method).uri(url);
    let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
    let mut response =
        if method == "POST" { agent.run(request.body(body).unwrap()) } else { agent.run(request.body(()).unwrap()) }
            .unwrap();
    let body = response.body_mut().read_to_string().unwrap();
    Reply { status: response.status().as_u16(), headers: response.headers().clone(), body }
}

pub(crate) struct Served {
    pub(crate) process: Child,
    pub(crate) url: String,
    log: Lines<BufReader<ChildStderr>>,
}

impl Served {
    pub(crate) fn start(sandbox: &Sandbox, flags: &str) -> Self {
        let args = shlex::split(&format!("serve --listen 127.0.0.1:0 {flags}")).unwrap();
        let mut process = sandbox.command(&args).stderr(Stdio::piped()).spawn().unwrap();
        let log = BufReader::new(process.stderr.take().unwrap()).lines();
        let mut served = Self { process, url: String::new(), log };
        served.url = served.wait_for("Listening on ");
        served
    }

    /// The rest of the next line of the log that starts so.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, start: &str) -> String {
        let rest = self.log.find_map(|line| line.unwrap().strip_prefix(start).map(str::to_owned));
        rest.unwrap_or_else(|| panic!("the server ended before it said {start:?}"))
    }

    pub(crate) fn get(&self, path: &str) -> Reply {
        send("GET", &format!("{}{path}", self.url), &[], "")
    }

    pub(crate) fn post(&self, path: &str, body: &str) -> Reply {
        send("POST", &format!("{}{path}", self.url), &[], body)
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        drop(self.process.kill().and_then(|()| self.process.wait()));
    }
}
