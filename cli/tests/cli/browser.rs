//! The web page and the matrix file, in headless Chromium. With `SCREENSHOTS` naming a folder, pictures go there.

use base64::Engine;
use serde_json::{Value, json};

use crate::http::{Served, send};
use crate::peers::{Server, free_port, wait_until};
use crate::run::Sandbox;

const TAB: &str = "\u{e004}";
const ENTER: &str = "\u{e007}";
const RIGHT: &str = "\u{e014}";
const DOWN: &str = "\u{e015}";

/// One session of the `WebDriver` protocol.
struct Browser {
    url: String,
    _driver: Server,
}

impl Browser {
    fn start(sandbox: &Sandbox) -> Self {
        let port = free_port();
        let driver = Server::start(sandbox, &format!("chromedriver --port={port}"), "driver.log", port);
        let mut args = vec![
            "--headless",
            "--disable-gpu",
            "--no-proxy-server",
            "--disable-component-update",
            "--window-size=1280,1000",
        ];
        // Chromium refuses to run as root inside its sandbox.
        args.extend((sandbox.peer("id -u").trim() == "0").then_some("--no-sandbox"));
        let capabilities = json!({"goog:chromeOptions": {"args": args}, "goog:loggingPrefs": {"browser": "SEVERE"}});
        let mut browser = Self { url: format!("http://127.0.0.1:{port}/session"), _driver: driver };
        let session = browser.post("", &json!({"capabilities": {"alwaysMatch": capabilities}}));
        browser.url = format!("{}/{}", browser.url, session["sessionId"].as_str().unwrap());
        browser
    }

    #[track_caller]
    fn post(&self, path: &str, body: &Value) -> Value {
        let reply = send("POST", &format!("{}{path}", self.url), &[], &body.to_string());
        assert_eq!(reply.status, 200, "{}", reply.body);
        reply.json()["value"].take()
    }

    fn open(&self, url: &str) {
        self.post("/url", &json!({"url": url}));
    }

    #[track_caller]
    fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", &json!({"script": format!("return {expression}"), "args": []}))
    }

    #[track_caller]
    fn wait_for(&self, text: &str) {
        wait_until(text, || self.evaluate("document.body.innerText").as_str().unwrap().contains(text));
    }

    fn press(&self, keys: &str) {
        let strokes = keys.chars().flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key})));
        self.post(
            "/actions",
            &json!({"actions": [{"type": "key", "id": "keys", "actions": strokes.collect::<Vec<_>>()}]}),
        );
    }

    /// Presses Tab until the focus is on what `selector` matches.
    #[track_caller]
    fn tab_to(&self, selector: &str) {
        let is_there = |_| {
            self.press(TAB);
            self.evaluate(&format!("document.activeElement.matches({})", json!(selector))) == true
        };
        assert!((0..80).any(is_there), "the keyboard does not reach {selector}");
    }

    fn screenshot(&self, name: &str) {
        if let Some(folder) = std::env::var_os("SCREENSHOTS") {
            let picture = send("GET", &format!("{}/screenshot", self.url), &[], "").json();
            let bytes = base64::prelude::BASE64_STANDARD.decode(picture["value"].as_str().unwrap()).unwrap();
            std::fs::write(std::path::Path::new(&folder).join(format!("{name}.png")), bytes).unwrap();
        }
    }

    /// Script errors, and whatever the page tried to load and could not.
    fn errors(&self) -> Value {
        self.post("/se/log", &json!({"type": "browser"}))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        send("DELETE", &self.url, &[], "");
    }
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn a_conflict_is_met_and_fixed_by_keyboard_alone() {
    let sandbox = Sandbox::new();
    let (served, browser) = (Served::start(&sandbox, ""), Browser::start(&sandbox));
    browser.open(&served.url);
    browser.wait_for("3 providers");
    browser.tab_to("#rows select");
    browser.press(&format!("infrastructure-vsp{TAB}v1.14.0"));
    browser.tab_to("[name=core]");
    browser.press(&format!("v1.10.6{ENTER}"));
    browser.wait_for("infrastructure-vsphere v1.14.0 does not work with cluster-api v1.10.6");
    browser.screenshot("conflict");
    let shared = browser.evaluate("location.href");
    assert_eq!(shared, format!("{}/?infrastructure=vsphere:v1.14.0&core=v1.10.6", served.url));

    browser.tab_to("#fixes a");
    browser.press(ENTER);
    browser.wait_for("Install with clusterctl v1.10.6");
    assert_eq!(browser.evaluate("document.querySelector('#rows input').value"), "v1.13.1");
    browser.post("/permissions", &json!({"descriptor": {"name": "clipboard-read"}, "state": "granted"}));
    browser.tab_to("#result button");
    browser.press(ENTER);
    browser.wait_for("Copied");
    let command = &sandbox.json("resolve --core v1.10.6 -i vsphere:v1.13.1")["clusterctl"]["command"];
    assert_eq!(&browser.evaluate("navigator.clipboard.readText()"), command);

    browser.post("/back", &json!({}));
    browser.wait_for("What works instead");
    browser.open(&format!(
        "{}/?infrastructure=proxmox&cni=calico&proxy=none&kubernetes-version=1.30&deny=core:v1.12.11",
        served.url
    ));
    browser.wait_for("nothing in the set provides service-proxy");
    browser.screenshot("set");
    browser.post("/window/rect", &json!({"width": 500, "height": 1500}));
    browser.screenshot("narrow");
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth <= innerWidth"), true);
    browser.post("/window/rect", &json!({"width": 1280, "height": 1000}));

    browser.tab_to("#to-matrix");
    browser.press(ENTER);
    browser.wait_for("against cluster-api");
    browser.tab_to("[name=matrix]");
    browser.press("infrastructure-metal3");
    browser.tab_to("#table-request button");
    browser.press(ENTER);
    browser.wait_for("infrastructure-metal3 against cluster-api");
    browser.tab_to(".matrix button");
    browser.press(&[DOWN, DOWN, RIGHT, RIGHT].concat());
    browser.wait_for("with cluster-api v1.12 is tested");
    browser.screenshot("matrix");
    assert_eq!(browser.errors(), json!([]));

    sandbox.write("matrix.html", sandbox.ok("matrix infrastructure-metal3 -o html"));
    browser.open(&format!("file://{}/matrix.html", sandbox.path().display()));
    browser.wait_for("Where patches differ");
    browser.screenshot("file");
    assert_eq!(
        (browser.evaluate("performance.getEntriesByType('resource').length"), browser.errors()),
        (json!(0), json!([]))
    );
}

#[test]
#[ignore = "needs chromium and chromedriver"]
fn markup_from_a_provider_or_an_address_stays_text() {
    let markup = "<img src=x onerror=\"document.title='run'\"><b id=injected>bold</b>";
    let release = json!([{"version": "v1.0.0", "contract": "v1beta1"}]);
    let rule = |level, source| json!({"conflicts": "cluster-api", "level": level, "reason": markup, "source": source});
    let entry = |id, rule| json!({"id": id, "componentsUrl": markup, "releases": release, "rules": [rule]});
    let entries = json!([
        {"id": "cluster-api", "releases": release},
        entry("addon-a", rule("warning", "javascript:document.title='run'".to_owned())),
        entry("addon-b", rule("error", format!("https://example.com/\">{markup}"))),
    ]);
    let sandbox = Sandbox::new();
    sandbox.write("c.json", json!({"schemaVersion": 1, "entries": entries}).to_string());
    let (served, browser) = (Served::start(&sandbox, "--catalog c.json"), Browser::start(&sandbox));
    let mut pages: Vec<String> = ["addon=a", "addon=b", "matrix=addon-a", &format!("core={markup}")]
        .map(|query| format!("{}/?{query}", served.url))
        .into();
    for id in ["a", "b"] {
        sandbox.write(&format!("{id}.html"), sandbox.ok(&format!("matrix {id} --catalog c.json -o html")));
        pages.push(format!("file://{}/{id}.html", sandbox.path().display()));
    }
    for page in pages {
        browser.open(&page);
        if page.contains("matrix=") {
            browser.wait_for("Choose a cell");
            browser.tab_to(".matrix button");
        }
        browser.wait_for(markup);
        assert_eq!(
            browser.evaluate("document.querySelectorAll('img, #injected, [href^=javascript]').length"),
            0,
            "{page}"
        );
        assert_ne!(browser.evaluate("document.title"), "run");
    }
}
