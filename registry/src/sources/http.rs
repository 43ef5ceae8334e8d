//! HTTP with time-outs, bounded retries and a limit on every body.

use std::io::{ErrorKind, Read};
use std::time::Duration;

use ureq::http::{HeaderMap, Method, Request, Uri};
use ureq::tls::{Certificate, PemItem, RootCerts, TlsConfig};
use ureq::{Agent, ResponseExt};

use super::{Fault, Transfer};
use crate::Source;
use crate::format::file::MIB;

const ATTEMPTS: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// A server that asks for a longer pause than this is given up on at once.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
const MAX_ERROR_BODY: u64 = 16 * 1024;
/// How many requests one source has under way.
pub(crate) const CONNECTIONS: usize = 8;

#[derive(Debug, Clone)]
pub(crate) struct Call<'a> {
    pub(crate) method: Method,
    pub(crate) url: String,
    pub(crate) headers: Vec<(&'static str, String)>,
    pub(crate) body: &'a [u8],
    /// The most that the body of a successful answer may have.
    pub(crate) limit: u64,
}

impl Call<'_> {
    pub(crate) fn new(method: Method, url: impl Into<String>) -> Self {
        Self { method, url: url.into(), headers: Vec::new(), body: &[], limit: MIB }
    }

    pub(crate) fn with_header(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    /// The URL without its query, which may hold a token.
    pub(crate) fn place(&self) -> &str {
        self.url.split('?').next().unwrap_or_default()
    }
}

#[derive(Debug)]
pub(crate) struct Reply {
    pub(crate) status: u16,
    /// Where the answer came from, after any redirects.
    pub(crate) url: String,
    headers: HeaderMap,
    pub(crate) body: Vec<u8>,
}

impl Reply {
    pub(crate) fn is_success(&self) -> bool {
        (200..300).contains(&self.status)
    }

    pub(crate) fn headers(&self, name: &str) -> impl Iterator<Item = &str> {
        self.headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok())
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.headers(name).next()
    }

    /// The `Link` to the next page. One to another server is an error, as it would be sent credentials.
    pub(crate) fn next_page(&self) -> Result<Option<String>, Fault> {
        let links =
            self.headers("link").flat_map(|header| header.split('<').skip(1)).filter_map(|link| link.split_once('>'));
        let next = links
            .filter(|(_, parameters)| parameters.replace([' ', '"'], "").contains("rel=next"))
            .map(|(url, _)| join(&self.url, url))
            .next();
        match next {
            Some(url) if !same_origin(&url, &self.url) => {
                Err(Fault::Failed("the link to the next page leads to another server".to_owned()))
            }
            next => Ok(next),
        }
    }

    pub(crate) fn json<T: serde::de::DeserializeOwned>(&self, what: &str) -> Result<T, Fault> {
        // serde's own message would quote the body, which may hold a token.
        serde_json::from_slice(&self.body)
            .map_err(|_| Fault::Failed(format!("{what} is not the JSON that was expected")))
    }
}

fn origin(url: &str) -> Option<(String, String)> {
    let uri: Uri = url.parse().ok()?;
    Some((uri.scheme_str()?.to_owned(), uri.authority()?.as_str().to_ascii_lowercase()))
}

pub(crate) fn same_origin(a: &str, b: &str) -> bool {
    origin(a).is_some() && origin(a) == origin(b)
}

/// The URL that `reference` means in an answer from `base`.
pub(crate) fn join(base: &str, reference: &str) -> String {
    let (scheme, authority) = origin(base).unwrap_or_default();
    let path = base.split('?').next().unwrap_or(base);
    match reference.as_bytes() {
        _ if reference.starts_with("http://") || reference.starts_with("https://") => reference.to_owned(),
        [b'/', b'/', ..] => format!("{scheme}:{reference}"),
        [b'/', ..] => format!("{scheme}://{authority}{reference}"),
        [b'?', ..] => format!("{path}{reference}"),
        _ => format!("{}/{reference}", path.rsplit_once('/').map_or(path, |(folder, _)| folder)),
    }
}

pub(crate) fn encode(value: &str) -> impl std::fmt::Display {
    const RESERVED: &percent_encoding::AsciiSet =
        &percent_encoding::NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
    percent_encoding::utf8_percent_encode(value, RESERVED)
}

pub(crate) struct Http {
    agent: Agent,
    timeout: Duration,
}

impl Http {
    /// A client for `source`, whose server is at `base`.
    pub(crate) fn new(base: &str, source: &Source, transfer: &Transfer) -> Result<Self, Fault> {
        let mut roots: Vec<Certificate> = rustls_native_certs::load_native_certs()
            .certs
            .iter()
            .map(|der| Certificate::from_der(der).to_owned())
            .collect();
        if let Some(path) = &source.0.ca_file {
            let unusable = |cause: &dyn std::fmt::Display| Fault::Failed(format!("{}: {cause}", path.display()));
            let (pem, before) = (std::fs::read(path).map_err(|error| unusable(&error))?, roots.len());
            roots.extend(
                ureq::tls::parse_pem(&pem)
                    .filter_map(|item| if let Ok(PemItem::Certificate(it)) = item { Some(it) } else { None }),
            );
            if roots.len() == before {
                return Err(unusable(&"holds no PEM certificate"));
            }
        }
        #[allow(
            deprecated,
            reason = "it lacks post-quantum key exchange, but is far smaller to build and load than aws-lc"
        )]
        let provider = std::sync::Arc::new(rustls::crypto::ring::default_provider());
        let host = base
            .parse::<Uri>()
            .ok()
            .and_then(|uri| Some(uri.host()?.trim_matches(['[', ']']).to_owned()))
            .unwrap_or_default();
        let is_loopback =
            host == "localhost" || host.parse::<std::net::IpAddr>().is_ok_and(|address| address.is_loopback());
        let timeout = Some(transfer.timeout);
        let config = Agent::config_builder()
            .tls_config(
                TlsConfig::builder()
                    .root_certs(RootCerts::new_with_certs(&roots))
                    .unversioned_rustls_crypto_provider(provider)
                    .build(),
            )
            .https_only(base.starts_with("https://"))
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_loopback))
            .http_status_as_error(false)
            .redirect_auth_headers(ureq::config::RedirectAuthHeaders::Never)
            .user_agent(concat!("capisce/", env!("CARGO_PKG_VERSION")))
            .max_idle_connections_per_host(CONNECTIONS)
            .timeout_resolve(timeout)
            .timeout_connect(timeout)
            .timeout_per_read(timeout)
            .timeout_per_write(timeout)
            .timeout_global(Some(transfer.timeout * 40));
        Ok(Self { agent: config.build().into(), timeout: transfer.timeout })
    }

    /// The answer to `call`, whatever its status, after retrying 429, 5xx and broken connections.
    pub(crate) fn send(&self, call: &Call) -> Result<Reply, Fault> {
        for attempt in 0..ATTEMPTS - 1 {
            let backoff = FIRST_PAUSE * 2_u32.pow(attempt);
            let pause = match self.once(call) {
                Ok(reply) if reply.status == 429 || (reply.status >= 500 && reply.status != 501) => {
                    match reply
                        .header("retry-after")
                        .and_then(|seconds| seconds.trim().parse().ok())
                        .map(Duration::from_secs)
                    {
                        Some(asked) if asked > LONGEST_PAUSE => return Ok(reply),
                        asked => asked.unwrap_or_default().max(backoff),
                    }
                }
                Err(ureq::Error::Io(error)) if is_passing(error.kind()) => backoff,
                settled => return settled.map_err(|error| self.describe(call, &error)),
            };
            std::thread::sleep(pause);
        }
        self.once(call).map_err(|error| self.describe(call, &error))
    }

    fn once(&self, call: &Call) -> Result<Reply, ureq::Error> {
        let request = Request::builder().method(&call.method).uri(&call.url);
        let request = call.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        let mut response = match call.method {
            Method::GET | Method::HEAD => self.agent.run(request.body(())?)?,
            _ => self.agent.run(request.body(call.body)?)?,
        };
        let (status, url) = (response.status(), response.get_uri().to_string());
        let limit = if status.is_success() { call.limit } else { MAX_ERROR_BODY };
        let mut body = Vec::new();
        response.body_mut().as_reader().take(limit + 1).read_to_end(&mut body)?;
        if status.is_success() && body.len() as u64 > limit {
            return Err(ureq::Error::BodyExceedsLimit(limit));
        }
        Ok(Reply { status: status.as_u16(), url, headers: response.into_parts().0.headers, body })
    }

    fn describe(&self, call: &Call, error: &ureq::Error) -> Fault {
        let tls = match error {
            ureq::Error::Rustls(error) => Some(error),
            ureq::Error::Io(error) => error.get_ref().and_then(|inner| inner.downcast_ref()),
            _ => None,
        };
        let cause = match error {
            ureq::Error::BodyExceedsLimit(limit) => {
                return Fault::Unusable(format!(
                    "{}: the answer is larger than the limit of {limit} bytes",
                    call.place()
                ));
            }
            ureq::Error::Timeout(_) => {
                format!("timed out (a server may stay silent for {} s)", self.timeout.as_secs_f32())
            }
            // These would quote a URL with its query.
            ureq::Error::RequireHttpsOnly(_) => "it leads from HTTPS to plain HTTP".to_owned(),
            ureq::Error::BadUri(_) => "it leads to a malformed URL".to_owned(),
            _ if matches!(tls, Some(rustls::Error::InvalidCertificate(rustls::CertificateError::UnknownIssuer))) => {
                "the server's certificate is from an unknown authority; name it with --ca-file".to_owned()
            }
            _ if matches!(tls, Some(rustls::Error::InvalidMessage(_))) => {
                "the server does not speak TLS; if that is intended, use --plain-http".to_owned()
            }
            ureq::Error::Io(error) if is_passing(error.kind()) => format!("the connection was cut ({error})"),
            ureq::Error::Io(error) => error.to_string(),
            other => other.to_string(),
        };
        Fault::Failed(format!("{}: {cause}", call.place()))
    }
}

fn is_passing(kind: ErrorKind) -> bool {
    matches!(
        kind,
        ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted | ErrorKind::BrokenPipe
    )
}
