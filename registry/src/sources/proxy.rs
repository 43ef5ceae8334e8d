//! Which proxy a request takes. These are Go's rules, so that a host which clusterctl reaches is reached here too.

use std::net::IpAddr;

use ipnet::IpNet;
use ureq::http::Uri;

/// `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`. Their values may hold a password, so this has no `Debug`.
pub(super) struct Proxies {
    http: Option<String>,
    https: Option<String>,
    exceptions: String,
}

impl Proxies {
    pub(super) fn from_env() -> Self {
        let variable = |name: &str| {
            let value_of = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
            value_of(name).or_else(|| value_of(&name.to_lowercase()))
        };
        let exceptions = variable("NO_PROXY").unwrap_or_default().to_lowercase();
        Self { http: variable("HTTP_PROXY"), https: variable("HTTPS_PROXY"), exceptions }
    }

    /// The proxy for `url`, if it takes one.
    pub(super) fn for_url(&self, url: &Uri) -> Option<&str> {
        let (proxy, default_port) = if url.scheme_str()? == "https" { (&self.https, 443) } else { (&self.http, 80) };
        let host = url.host()?.trim_matches(['[', ']']).to_lowercase();
        let port = url.port_u16().unwrap_or(default_port);
        let is_direct =
            is_loopback(&host) || self.exceptions.split(',').any(|entry| excepts(entry.trim(), &host, port));
        proxy.as_deref().filter(|_| !is_direct)
    }
}

pub(super) fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

/// Whether one entry of `NO_PROXY` covers a server.
fn excepts(entry: &str, host: &str, port: u16) -> bool {
    let address = host.parse::<IpAddr>().ok();
    if let Ok(network) = entry.parse::<IpNet>() {
        return address.is_some_and(|address| network.contains(&address));
    }
    let with_port = entry.rsplit_once(':').filter(|_| entry.parse::<IpAddr>().is_err());
    let (name, wanted_port) = with_port.unwrap_or((entry, ""));
    let is_host = match name.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(own) => address == Some(own),
        Err(_) if name.is_empty() || address.is_some() => false,
        Err(_) => match name.strip_prefix("*.").or_else(|| name.strip_prefix('.')) {
            Some(domain) => host.ends_with(&format!(".{domain}")),
            None => host == name || host.ends_with(&format!(".{name}")),
        },
    };
    let is_port = wanted_port.is_empty() || wanted_port == port.to_string();
    entry == "*" || (is_host && is_port)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proxy_is_chosen_as_go_chooses_it() {
        for (exceptions, url, expected) in [
            ("", "https://a.example", Some("secure")),
            ("", "http://a.example", Some("plain")),
            ("", "https://localhost:5000", None),
            ("", "https://[::1]", None),
            ("x, *", "https://10.1.2.3", None),
            ("x.test, example", "https://A.example", None),
            ("example", "https://anexample", Some("secure")),
            (".a.example", "https://a.example", Some("secure")),
            ("*.a.example", "https://b.a.example", None),
            ("a.example:443", "https://a.example", None),
            ("a.example:443", "http://a.example", Some("plain")),
            ("10.0.0.0/8", "https://10.1.2.3:5000", None),
            ("10.0.0.0/8,2.3", "https://11.1.2.3", Some("secure")),
            ("fd00::1", "https://[fd00::1]:5000", None),
            ("[fd00::1]:5000", "https://[fd00::1]", Some("secure")),
        ] {
            let proxies =
                Proxies { http: Some("plain".into()), https: Some("secure".into()), exceptions: exceptions.into() };
            assert_eq!(proxies.for_url(&url.parse().unwrap()), expected, "{exceptions} for {url}");
        }
    }
}
