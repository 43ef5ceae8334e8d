//! Reports and failures as HTTP responses.

use axum::body::Body;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;

use super::current::Snapshot;
use crate::failure::Failure;
use crate::output::Exit;

pub(super) fn json(status: StatusCode, body: impl Into<Body>) -> Response {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("application/json"));
    response
}

pub(super) fn refusal(status: StatusCode, failure: &Failure, snapshot: &Snapshot) -> Response {
    tracing::debug!(%status, code = failure.code, cause = failure.message, "refused a request");
    json(status, failure.report("the request", Some(&snapshot.catalog)).to_json())
}

/// A conflict is an answer like any other, and so has the status 200.
pub(super) fn answer(result: Result<String, Failure>, snapshot: &Snapshot) -> Response {
    match result {
        Ok(report) => json(StatusCode::OK, report),
        Err(failure) if failure.exit == Exit::Invalid => refusal(StatusCode::BAD_REQUEST, &failure, snapshot),
        Err(failure) => refusal(StatusCode::SERVICE_UNAVAILABLE, &failure, snapshot),
    }
}

/// As [`answer`], for an address that names something in the catalog, and so can be a 404.
pub(super) fn answer_lookup(result: Result<String, Failure>, snapshot: &Snapshot) -> Response {
    match result {
        Err(failure) if failure.is_not_found() => refusal(StatusCode::NOT_FOUND, &failure, snapshot),
        other => answer(other, snapshot),
    }
}
