//! From a method and a path to an answer, within the server's limits.

use std::sync::Arc;
use std::time::{Duration, Instant};

use capisce_resolver::Date;
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Method, Request, StatusCode};
use percent_encoding::percent_decode_str;

use super::api::{self, Question};
use super::current::{Current, Snapshot};
use super::pool::{Pool, Undone};
use super::{PATIENCE, STYLE};
use crate::failure::Failure;
use crate::output::{Exit, json};
use crate::report::Report;

/// A hundred times a large request, or the inventory of some two hundred providers.
const MAX_BODY: usize = 256 << 10;

const JSON: &str = "application/json";
const POLICY: &str = "default-src 'self'; img-src data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

type Response = hyper::Response<Full<Bytes>>;

pub(super) struct Server {
    pub(super) current: Current,
    pub(super) pool: Arc<Pool<Response>>,
    pub(super) timeout: Duration,
    pub(super) as_of: Option<Date>,
}

enum Route {
    Asset(&'static str, &'static str),
    Catalog,
    Providers,
    Provider(String),
    Matrix(String),
    Ask(Question),
}

impl Route {
    fn of(path: &str) -> Option<Self> {
        let script = "text/javascript; charset=utf-8";
        let after = |prefix| Some(percent_decode_str(path.strip_prefix(prefix)?).decode_utf8_lossy().into_owned());
        Some(match path {
            "/healthz" => Self::Asset(JSON, "{\"status\": \"ok\"}\n"),
            "/v1/resolve" => Self::Ask(Question::Resolve),
            "/v1/check" => Self::Ask(Question::Check),
            "/v1/upgrade" => Self::Ask(Question::Upgrade),
            "/v1/catalog" => Self::Catalog,
            "/v1/providers" => Self::Providers,
            "/openapi.json" | "/v1/openapi.json" => Self::Asset(JSON, include_str!("openapi.json")),
            "/" => Self::Asset("text/html; charset=utf-8", include_str!("page/index.html")),
            "/style.css" => Self::Asset("text/css; charset=utf-8", STYLE),
            "/main.js" => Self::Asset(script, include_str!("page/main.js")),
            "/dom.js" => Self::Asset(script, include_str!("page/dom.js")),
            "/form.js" => Self::Asset(script, include_str!("page/form.js")),
            "/result.js" => Self::Asset(script, include_str!("page/result.js")),
            "/matrix.js" => Self::Asset(script, include_str!("page/matrix.js")),
            _ => after("/v1/providers/").map(Self::Provider).or_else(|| after("/v1/matrix/").map(Self::Matrix))?,
        })
    }
}

fn with(mut response: Response, name: HeaderName, value: &'static str) -> Response {
    response.headers_mut().insert(name, HeaderValue::from_static(value));
    response
}

fn response(status: StatusCode, content_type: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    with(with(response, header::CONTENT_TYPE, content_type), header::X_CONTENT_TYPE_OPTIONS, "nosniff")
}

fn refusal(status: StatusCode, failure: &Failure, snapshot: &Snapshot) -> Response {
    let failure = Failure { source: failure.source.clone().or(Some("the request".into())), ..failure.clone() };
    response(status, JSON, json(&Report::invalid(&failure, Some(&snapshot.catalog))))
}

/// A conflict is an answer like any other. `on_invalid` is the status for bad input.
fn answer(result: Result<String, Failure>, on_invalid: StatusCode, snapshot: &Snapshot) -> Response {
    match result {
        Ok(report) => response(StatusCode::OK, JSON, report),
        Err(failure) if failure.exit == Exit::Invalid => refusal(on_invalid, &failure, snapshot),
        Err(failure) => refusal(StatusCode::SERVICE_UNAVAILABLE, &failure, snapshot),
    }
}

/// The same where the path names an entry.
fn found(result: Result<String, Failure>, snapshot: &Snapshot) -> Response {
    let is_unknown = result.as_ref().is_err_and(|failure| failure.code.starts_with("unknown-"));
    answer(result, if is_unknown { StatusCode::NOT_FOUND } else { StatusCode::BAD_REQUEST }, snapshot)
}

impl Server {
    pub(super) async fn respond(&self, request: Request<Incoming>) -> Response {
        let refuse = |status, failure: Failure| refusal(status, &failure, &self.current.get());
        let Some(route) = Route::of(request.uri().path()) else {
            return refuse(
                StatusCode::NOT_FOUND,
                Failure::usage("there is no such route").with_hint("/openapi.json lists them"),
            );
        };
        let (is_allowed, allowed) = match route {
            Route::Ask(_) => (request.method() == Method::POST, "POST"),
            _ => (matches!(*request.method(), Method::GET | Method::HEAD), "GET, HEAD"),
        };
        if !is_allowed {
            let failure = Failure::usage(format_args!("this route takes only {allowed}"));
            return with(refuse(StatusCode::METHOD_NOT_ALLOWED, failure), header::ALLOW, allowed);
        }
        match route {
            Route::Asset(JSON, content) => response(StatusCode::OK, JSON, content),
            Route::Asset(kind, content) => {
                with(response(StatusCode::OK, kind, content), header::CONTENT_SECURITY_POLICY, POLICY)
            }
            Route::Catalog => {
                let known: Vec<HeaderValue> =
                    request.headers().get_all(header::IF_NONE_MATCH).iter().cloned().collect();
                self.work(move |snapshot, _| catalog(snapshot, &known)).await
            }
            Route::Providers => self.work(|snapshot, _| response(StatusCode::OK, JSON, api::providers(snapshot))).await,
            Route::Provider(entry) => self.work(move |it, _| found(api::provider(it, &entry), it)).await,
            Route::Matrix(entry) => {
                let pairs = request.uri().query().unwrap_or_default().split('&');
                let against = pairs
                    .filter_map(|pair| pair.strip_prefix("against="))
                    .next_back()
                    .filter(|it| !it.is_empty())
                    .map(str::to_owned);
                self.work(move |it, _| found(api::matrix(it, &entry, against.as_deref()), it)).await
            }
            Route::Ask(question) => match read(request.into_body()).await {
                Err((status, cause)) => with(refuse(status, Failure::usage(cause)), header::CONNECTION, "close"),
                Ok(body) => {
                    let as_of = self.as_of;
                    self.work(move |it, deadline| {
                        answer(api::ask(question, &body, it, as_of, deadline), StatusCode::BAD_REQUEST, it)
                    })
                    .await
                }
            },
        }
    }

    /// Runs `job` on the pool, with the time by which it must end.
    async fn work(&self, job: impl FnOnce(&Snapshot, Instant) -> Response + Send + 'static) -> Response {
        let (snapshot, deadline) = (self.current.get(), Instant::now() + self.timeout);
        let failed =
            |status, code, message: &str| refusal(status, &Failure::unanswered(code, message), &self.current.get());
        let done = self.pool.run(move || {
            if Instant::now() > deadline {
                refusal(StatusCode::SERVICE_UNAVAILABLE, &Failure::timeout(), &snapshot)
            } else {
                job(&snapshot, deadline)
            }
        });
        done.await.unwrap_or_else(|undone| match undone {
            Undone::Busy => with(
                failed(StatusCode::SERVICE_UNAVAILABLE, "busy", "the server has too much to do"),
                header::RETRY_AFTER,
                "1",
            ),
            Undone::Panicked => {
                failed(StatusCode::INTERNAL_SERVER_ERROR, "internal", "a fault in Capisce ended the request")
            }
        })
    }
}

fn catalog(snapshot: &Snapshot, known: &[HeaderValue]) -> Response {
    let tag = format!("\"{}\"", snapshot.catalog.digest().unwrap_or_default());
    let mut listed =
        known.iter().filter_map(|value| value.to_str().ok()).flat_map(|value| value.split(',')).map(str::trim);
    let mut response = if listed.any(|it| it == "*" || it.trim_start_matches("W/") == tag) {
        response(StatusCode::NOT_MODIFIED, JSON, "")
    } else {
        response(StatusCode::OK, JSON, snapshot.exported())
    };
    response.headers_mut().extend(HeaderValue::try_from(tag).map(|tag| (header::ETAG, tag)));
    with(response, header::CACHE_CONTROL, "no-cache")
}

/// What is past the limit is read and thrown away for a moment, as a client that is still sending would otherwise
/// get a reset in place of the reason.
async fn read(mut body: Incoming) -> Result<Vec<u8>, (StatusCode, String)> {
    const LINGER: Duration = Duration::from_secs(1);
    let too_large =
        || (StatusCode::PAYLOAD_TOO_LARGE, format!("the body is larger than the limit of {} KiB", MAX_BODY >> 10));
    let mut bytes = Vec::new();
    let mut is_too_large = hyper::body::Body::size_hint(&body).lower() > MAX_BODY as u64;
    let start = tokio::time::Instant::now();
    loop {
        match tokio::time::timeout_at(start + if is_too_large { LINGER } else { PATIENCE }, body.frame()).await {
            Ok(Some(Ok(frame))) if !is_too_large || start.elapsed() < LINGER => {
                let data = frame.data_ref().map_or(&[][..], |data| data);
                is_too_large |= bytes.len() + data.len() > MAX_BODY;
                bytes.extend(if is_too_large { &[] } else { data });
            }
            _ if is_too_large => return Err(too_large()),
            Ok(None) => return Ok(bytes),
            Ok(Some(_)) => return Err((StatusCode::BAD_REQUEST, "the body was cut off".to_owned())),
            Err(_) => {
                return Err((
                    StatusCode::REQUEST_TIMEOUT,
                    format!("the body took over {} seconds", PATIENCE.as_secs()),
                ));
            }
        }
    }
}
