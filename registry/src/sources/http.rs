//! HTTP with time-outs, bounded retries and a limit on every body.

use std::fs::File;
use std::io::{ErrorKind, Read, Seek};
use std::path::Path;
use std::time::Duration;

use capisce_importer::Memo;
use capisce_manifests::MIB;
use tracing::debug;
use ureq::http::{HeaderMap, Method, Request, Uri};
use ureq::tls::{Certificate, PemItem, RootCerts, TlsConfig};
use ureq::{Agent, Proxy, ProxyProtocol};

use super::proxy::Proxies;
use super::urls::{join, same_origin};
use super::{Fault, Transfer};
use crate::source::Source;
use crate::url::redacted;

const ATTEMPTS: u32 = 4;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
/// A server that asks for a longer pause than this is given up on at once. GitHub asks for a minute.
const LONGEST_PAUSE: Duration = Duration::from_mins(1);
const MAX_REDIRECTS: usize = 10;
const MAX_ERROR_BODY: u64 = 16 * 1024;
/// How many requests one source has under way.
pub(crate) const CONNECTIONS: usize = 8;

#[derive(Debug, Clone)]
pub(crate) struct Call<'a> {
    pub(crate) method: Method,
    pub(crate) url: String,
    pub(crate) headers: Vec<(&'static str, String)>,
    pub(crate) body: &'a [u8],
    /// For content that is too large to hold: where the answer to a GET goes, or else what is sent in place of `body`.
    pub(crate) file: Option<&'a File>,
    /// The most that the body of a successful answer may have.
    pub(crate) limit: u64,
}

impl Call<'_> {
    pub(crate) fn new(method: Method, url: impl Into<String>) -> Self {
        Self { method, url: url.into(), headers: Vec::new(), body: &[], file: None, limit: MIB }
    }

    pub(crate) fn with_header(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    /// The URL without its query and its user, which may hold a token.
    pub(crate) fn place(&self) -> String {
        crate::url::redacted(&self.url)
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

    /// Whether the same call may succeed a little later. GitHub's limit on bursts is a 403 that says when.
    fn is_transient(&self) -> bool {
        self.status == 429
            || (self.status >= 500 && self.status != 501)
            || (self.status == 403 && self.header("retry-after").is_some())
    }

    pub(crate) fn headers(&self, name: &str) -> impl Iterator<Item = &str> {
        self.headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok())
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.headers(name).next()
    }

    /// The `Link` to the next page. One to another server is an error, as it would be sent credentials.
    pub(crate) fn next_page(&self) -> Result<Option<String>, Fault> {
        // Each link is written `<URL>; PARAMETERS`.
        let links = self.headers("link").flat_map(|header| header.split('<').skip(1));
        let is_next = |parameters: &str| parameters.replace([' ', '"'], "").contains("rel=next");
        let next = links.filter_map(|link| link.split_once('>')).find(|(_, parameters)| is_next(parameters));
        let Some((reference, _)) = next else { return Ok(None) };
        let url = join(&self.url, reference);
        if !same_origin(&url, &self.url) {
            return Err(Fault::Failed("the link to the next page leads to another server".to_owned()));
        }
        Ok(Some(url))
    }

    /// How long the server asks to be left alone.
    fn retry_after(&self) -> Option<Duration> {
        self.header("retry-after")?.trim().parse().ok().map(Duration::from_secs)
    }

    pub(crate) fn json<T: serde::de::DeserializeOwned>(&self, what: &str) -> Result<T, Fault> {
        // serde's own message would quote the body, which may hold a token.
        serde_json::from_slice(&self.body)
            .map_err(|_| Fault::Failed(format!("{what} is not the JSON that was expected")))
    }
}

pub(crate) struct Http {
    /// By proxy, with an empty name for none.
    agents: Memo<Option<Agent>>,
    proxies: Proxies,
    tls: TlsConfig,
    is_https_only: bool,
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
        if let Some(path) = &source.record.ca_file {
            roots.extend(read_certificates(path)?);
        }
        #[allow(
            deprecated,
            reason = "it lacks post-quantum key exchange, but is far smaller to build and load than aws-lc"
        )]
        let provider = std::sync::Arc::new(rustls::crypto::ring::default_provider());
        let tls = TlsConfig::builder().root_certs(RootCerts::new_with_certs(&roots));
        Ok(Self {
            agents: Memo::default(),
            proxies: Proxies::from_env(),
            tls: tls.unversioned_rustls_crypto_provider(provider).build(),
            is_https_only: base.starts_with("https://"),
            timeout: transfer.timeout,
        })
    }

    /// `None` if the proxy for `url` cannot be used.
    fn agent(&self, url: &Uri) -> Option<Agent> {
        let address = self.proxies.for_url(url);
        self.agents.get(address.unwrap_or_default(), || {
            let proxy = address.map(Proxy::new).transpose().ok()?;
            let is_usable = proxy
                .as_ref()
                .is_none_or(|proxy| matches!(proxy.protocol(), ProxyProtocol::Http | ProxyProtocol::Https));
            let timeout = Some(self.timeout);
            let config = Agent::config_builder()
                .tls_config(self.tls.clone())
                .https_only(self.is_https_only)
                .proxy(proxy)
                .http_status_as_error(false)
                .max_redirects(0)
                .user_agent(concat!("capisce/", env!("CARGO_PKG_VERSION")))
                .max_idle_connections_per_host(CONNECTIONS)
                .timeout_resolve(timeout)
                .timeout_connect(timeout)
                .timeout_per_read(timeout)
                .timeout_per_write(timeout)
                .timeout_global(Some(self.timeout * 40));
            is_usable.then(|| config.build().into())
        })
    }

    /// The answer to `call`, whatever its status, after retrying 429, 5xx and broken connections.
    pub(crate) fn send(&self, call: &Call) -> Result<Reply, Fault> {
        for attempt in 0..ATTEMPTS - 1 {
            let backoff = FIRST_PAUSE * 2_u32.pow(attempt);
            let pause = match self.follow(call) {
                Ok(reply) if reply.is_transient() => match reply.retry_after() {
                    Some(asked) if asked > LONGEST_PAUSE => return Ok(reply),
                    asked => asked.unwrap_or_default().max(backoff),
                },
                Err(ureq::Error::Io(error)) if is_transient(error.kind()) => backoff,
                settled => return settled.map_err(|error| self.describe(call, &error)),
            };
            debug!(url = %redacted(&call.url), ?pause, "trying an HTTP request again");
            std::thread::sleep(pause);
        }
        self.follow(call).map_err(|error| self.describe(call, &error))
    }

    /// Follows redirects. ureq would choose no other proxy on the way, and cannot keep a token to one origin.
    fn follow(&self, call: &Call) -> Result<Reply, ureq::Error> {
        let mut call = call.clone();
        for _ in 0..=MAX_REDIRECTS {
            let reply = self.send_once(&call);
            // Headers, bodies and the text of an error may all hold a secret, so none of them is logged.
            let status = reply.as_ref().ok().map(|reply| reply.status);
            let message = if status.is_some() { "HTTP request" } else { "HTTP request failed" };
            debug!(method = %call.method, url = %redacted(&call.url), status, "{message}");
            let reply = reply?;
            let is_read = matches!(call.method, Method::GET | Method::HEAD);
            let is_redirect = matches!((reply.status, is_read), (307 | 308, _) | (301..=303, true));
            let Some(location) = reply.header("location").filter(|_| is_redirect) else { return Ok(reply) };
            let next = join(&call.url, location);
            if !same_origin(&next, &call.url) {
                // The body of a request for a token holds a credential too.
                if !is_read {
                    return Ok(reply);
                }
                call.headers.retain(|(name, _)| *name != "authorization");
            }
            call.url = next;
        }
        Err(ureq::Error::TooManyRedirects)
    }

    fn send_once(&self, call: &Call) -> Result<Reply, ureq::Error> {
        let url: Uri = call.url.parse().map_err(|_| ureq::Error::BadUri(String::new()))?;
        let agent = self.agent(&url).ok_or(ureq::Error::InvalidProxyUrl)?;
        let mut request = Request::builder().method(&call.method).uri(url);
        for (name, value) in &call.headers {
            request = request.header(*name, value);
        }
        if let Some(mut file) = call.file {
            file.rewind()?;
        }
        let mut response = match (&call.method, call.file) {
            (&Method::GET | &Method::HEAD, _) => agent.run(request.body(())?)?,
            (_, Some(file)) => agent.run(request.body(file)?)?,
            (_, None) => agent.run(request.body(call.body)?)?,
        };
        let status = response.status();
        let limit = if status.is_success() { call.limit } else { MAX_ERROR_BODY };
        let mut content = response.body_mut().as_reader().take(limit.saturating_add(1));
        let mut body = Vec::new();
        let length = match call.file.filter(|_| call.method == Method::GET && status.is_success()) {
            Some(mut file) => file.set_len(0).and_then(|()| std::io::copy(&mut content, &mut file))?,
            None => content.read_to_end(&mut body)? as u64,
        };
        if status.is_success() && length > limit {
            return Err(ureq::Error::BodyExceedsLimit(limit));
        }
        drop(content);
        Ok(Reply { status: status.as_u16(), url: call.url.clone(), headers: response.into_parts().0.headers, body })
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
            ureq::Error::InvalidProxyUrl => "HTTPS_PROXY or HTTP_PROXY is not the URL of an HTTP proxy".to_owned(),
            ureq::Error::BadUri(_) => "it leads to a malformed URL".to_owned(),
            _ if matches!(tls, Some(rustls::Error::InvalidCertificate(rustls::CertificateError::UnknownIssuer))) => {
                "the server's certificate is from an unknown authority; name it with --ca-file".to_owned()
            }
            _ if matches!(tls, Some(rustls::Error::InvalidMessage(_))) => {
                "the server does not speak TLS; if that is intended, use --plain-http".to_owned()
            }
            ureq::Error::Io(error) if is_transient(error.kind()) => format!("the connection was cut ({error})"),
            ureq::Error::Io(error) => error.to_string(),
            other => other.to_string(),
        };
        Fault::Failed(format!("{}: {cause}", call.place()))
    }
}

fn is_transient(kind: ErrorKind) -> bool {
    matches!(
        kind,
        ErrorKind::UnexpectedEof | ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted | ErrorKind::BrokenPipe
    )
}

/// The certificates in a PEM file, which must have at least one.
fn read_certificates(path: &Path) -> Result<Vec<Certificate<'static>>, Fault> {
    let unusable = |cause: &dyn std::fmt::Display| Fault::Failed(format!("{}: {cause}", path.display()));
    let pem = std::fs::read(path).map_err(|error| unusable(&error))?;
    let mut certificates = Vec::new();
    for item in ureq::tls::parse_pem(&pem) {
        if let Ok(PemItem::Certificate(certificate)) = item {
            certificates.push(certificate);
        }
    }
    if certificates.is_empty() {
        return Err(unusable(&"holds no PEM certificate"));
    }
    Ok(certificates)
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;

    use super::*;

    #[test]
    fn a_request_is_logged_without_its_secrets() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let base = format!("http://{}", listener.local_addr().unwrap());
        let server = std::thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            BufReader::new(&stream).lines().map(Result::unwrap).find(String::is_empty);
            stream.write_all(b"HTTP/1.1 404 Not Found\r\ncontent-length: 6\r\n\r\nsecret").unwrap();
        });
        let http = Http::new(&base, &Source::upstream(&base), &Transfer::new()).unwrap();
        let call = Call::new(Method::GET, format!("{base}/tags?token=secret"));
        let call = call.with_header("authorization", "Bearer secret");

        let file = tempfile::NamedTempFile::new().unwrap();
        let subscriber = tracing_subscriber::fmt()
            .with_max_level(tracing::Level::DEBUG)
            .with_writer(file.reopen().unwrap())
            .finish();
        tracing::subscriber::with_default(subscriber, || http.send(&call)).unwrap();
        server.join().unwrap();

        let log = std::fs::read_to_string(file.path()).unwrap();
        assert!(log.contains(&format!("HTTP request method=GET url={base}/tags status=404")), "{log}");
        assert!(!log.contains("secret"), "{log}");
    }
}
