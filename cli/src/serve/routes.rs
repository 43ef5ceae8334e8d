//! From a method and a path to an answer.

use axum::Router;
use axum::body::Bytes;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, Method, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use capisce_registry::{Arity, RequestOption};

use super::api::{self, Question};
use super::current::Snapshot;
use super::limits::{Server, json, refusal};
use crate::args::Options;
use crate::failure::Failure;
use crate::output::Exit;

const POLICY: &str = "default-src 'self'; img-src data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";
const SCRIPT: &str = "text/javascript; charset=utf-8";

/// The path, the media type and the content of each file that never changes.
const FILES: &[(&str, &str, &str)] = &[
    ("/healthz", "application/json", "{\"status\": \"ok\"}\n"),
    ("/openapi.json", "application/json", include_str!("openapi.json")),
    ("/v1/openapi.json", "application/json", include_str!("openapi.json")),
    ("/", "text/html; charset=utf-8", include_str!("page/index.html")),
    ("/style.css", "text/css; charset=utf-8", include_str!("page/style.css")),
    ("/main.js", SCRIPT, include_str!("page/main.js")),
    ("/dom.js", SCRIPT, include_str!("page/dom.js")),
    ("/form.js", SCRIPT, include_str!("page/form.js")),
    ("/request.js", SCRIPT, include_str!("page/request.js")),
    ("/server.js", SCRIPT, include_str!("page/server.js")),
    ("/report.js", SCRIPT, include_str!("page/report.js")),
    ("/plan.js", SCRIPT, include_str!("page/plan.js")),
    ("/resolve.js", SCRIPT, include_str!("page/resolve.js")),
    ("/cluster.js", SCRIPT, include_str!("page/cluster.js")),
    ("/advisories.js", SCRIPT, include_str!("page/advisories.js")),
    ("/matrix.js", SCRIPT, include_str!("page/matrix.js")),
];

pub(super) fn router(server: Server) -> Router {
    let ask = |question| {
        post(move |State(server): State<Server>, query: Parameters, body: Bytes| async move {
            let (as_of, options) = (server.as_of, Options::named(&query));
            server.work(move |it, deadline| answer(api::ask(question, &body, &options, it, as_of, deadline), it)).await
        })
    };
    let work = Router::new()
        .route("/v1/resolve", ask(Question::Resolve))
        .route("/v1/check", ask(Question::Check))
        .route("/v1/upgrade", ask(Question::Upgrade))
        .route("/v1/read", ask(Question::Read))
        .route("/v1/catalog", get(catalog))
        .route("/v1/advisories", get(advisories))
        .route("/v1/providers", get(providers))
        .route("/v1/providers/{*entry}", get(provider))
        .route("/v1/matrix/{*entry}", get(matrix));
    let file = |kind, content: Bytes| {
        get(move || {
            std::future::ready((
                [(header::CONTENT_TYPE, kind), (header::CONTENT_SECURITY_POLICY, POLICY)],
                content.clone(),
            ))
        })
    };
    let routes = FILES
        .iter()
        .fold(server.limit(work), |all, &(path, kind, content)| all.route(path, file(kind, content.into())));
    routes
        .route("/options.js", file(SCRIPT, options_module().into()))
        .fallback(async |State(server): State<Server>| {
            server.refuse(
                StatusCode::NOT_FOUND,
                &Failure::usage("there is no such route").with_hint("/openapi.json lists them"),
            )
        })
        .method_not_allowed_fallback(async |State(server): State<Server>, method: Method| {
            server.refuse(
                StatusCode::METHOD_NOT_ALLOWED,
                &Failure::usage(format_args!("this route does not take {method}")),
            )
        })
        .layer(map_response(async |response: Response| ([(header::X_CONTENT_TYPE_OPTIONS, "nosniff")], response)))
        .with_state(server)
}

/// What the page must know of the options of a request.
fn options_module() -> String {
    let names = |arity| {
        RequestOption::ALL.iter().filter(|it| it.arity == arity).map(|it| it.name).collect::<serde_json::Value>()
    };
    let [switches, single, many] = [Arity::Switch, Arity::One, Arity::Many].map(names);
    format!("export const SWITCHES = {switches};\nexport const SINGLE = {single};\nexport const MANY = {many};\n")
}

/// A conflict is an answer like any other.
fn answer(result: Result<String, Failure>, snapshot: &Snapshot) -> Response {
    match result {
        Ok(report) => json(StatusCode::OK, report),
        Err(failure) if failure.exit == Exit::Invalid => refusal(StatusCode::BAD_REQUEST, &failure, snapshot),
        Err(failure) => refusal(StatusCode::SERVICE_UNAVAILABLE, &failure, snapshot),
    }
}

type EntryPath = Result<Path<String>, PathRejection>;

/// The same where the address names something in the catalog.
fn found(result: Result<String, Failure>, snapshot: &Snapshot) -> Response {
    match result {
        Err(failure) if failure.is_not_found() => refusal(StatusCode::NOT_FOUND, &failure, snapshot),
        other => answer(other, snapshot),
    }
}

fn about(entry: EntryPath, snapshot: &Snapshot, work: impl FnOnce(&str) -> Result<String, Failure>) -> Response {
    found(entry.map_err(Failure::usage).and_then(|entry| work(&entry)), snapshot)
}

async fn providers(State(server): State<Server>) -> Response {
    server.work(|snapshot, _| json(StatusCode::OK, api::providers(snapshot))).await
}

async fn provider(State(server): State<Server>, entry: EntryPath) -> Response {
    server.work(|it, _| about(entry, it, |entry| api::provider(it, entry))).await
}

type Parameters = Query<Vec<(String, String)>>;

/// The last value of `name`, unless that is empty.
fn parameter(query: &Parameters, name: &str) -> Option<String> {
    query.iter().rfind(|(key, _)| key == name).map(|(_, it)| it.clone()).filter(|it| !it.is_empty())
}

async fn matrix(State(server): State<Server>, entry: EntryPath, query: Parameters) -> Response {
    let against = parameter(&query, "against");
    server.work(move |it, _| about(entry, it, |entry| api::matrix(it, entry, against.as_deref()))).await
}

async fn advisories(State(server): State<Server>, query: Parameters) -> Response {
    let [id, search] = ["id", "search"].map(|name| parameter(&query, name));
    server.work(move |it, _| found(api::advisories(it, id.as_deref(), search.as_deref()), it)).await
}

async fn catalog(State(server): State<Server>, headers: HeaderMap) -> Response {
    let respond = move |snapshot: &Snapshot, _| {
        let tag = format!("\"{}\"", snapshot.catalog.digest().unwrap_or_default());
        let known = headers.get_all(header::IF_NONE_MATCH).iter().filter_map(|value| value.to_str().ok());
        let is_known = known
            .flat_map(|value| value.split(','))
            .map(str::trim)
            .any(|it| it == "*" || it.trim_start_matches("W/") == tag);
        let body =
            if is_known { json(StatusCode::NOT_MODIFIED, "") } else { json(StatusCode::OK, snapshot.exported()) };
        ([(header::ETAG, tag.as_str()), (header::CACHE_CONTROL, "no-cache")], body).into_response()
    };
    server.work(respond).await
}
