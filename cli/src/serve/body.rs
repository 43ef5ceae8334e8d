//! A request's body, read within the limits on its size and its time.

use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{FromRequest, Request};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tokio::time::timeout;

use super::server::Server;
use crate::failure::Failure;

/// A hundred times a large request, or the inventory of some two hundred providers.
const MAX_BODY_BYTES: usize = 256 << 10;
/// How long a client may take over its headers or its body, or keep a connection idle.
pub(super) const READ_TIMEOUT: Duration = Duration::from_secs(10);
/// How long the rest of a body that is too large is read. A client that is still sending would otherwise get a reset
/// in place of the reason.
const DRAIN_TIMEOUT: Duration = Duration::from_secs(1);

/// Every route that does work takes this, so that a request gets a place in the queue only once its body is there.
pub(super) struct WholeBody(pub(super) Bytes);

impl FromRequest<Server> for WholeBody {
    type Rejection = Response;

    async fn from_request(request: Request, server: &Server) -> Result<Self, Response> {
        let mut body = request.into_body();
        let (status, cause) = match timeout(READ_TIMEOUT, Limited::new(&mut body, MAX_BODY_BYTES).collect()).await {
            Ok(Ok(collected)) => return Ok(Self(collected.to_bytes())),
            Ok(Err(error)) if error.is::<LengthLimitError>() => {
                drop(timeout(DRAIN_TIMEOUT, drain(body)).await);
                let cause = format!("the body is larger than the limit of {} KiB", MAX_BODY_BYTES >> 10);
                (StatusCode::PAYLOAD_TOO_LARGE, cause)
            }
            Ok(Err(_)) => (StatusCode::BAD_REQUEST, "the body was cut off".to_owned()),
            Err(_) => (StatusCode::REQUEST_TIMEOUT, format!("the body took over {} seconds", READ_TIMEOUT.as_secs())),
        };
        let refusal = server.refuse(status, &Failure::usage(cause));
        Err(([(header::CONNECTION, "close")], refusal).into_response())
    }
}

async fn drain(mut body: Body) {
    while let Some(Ok(_)) = body.frame().await {}
}
