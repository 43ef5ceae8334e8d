//! How much a request may ask of the server, and what it is told when it asks for more.

use std::time::{Duration, Instant};

use axum::body::Body;
use axum::error_handling::HandleErrorLayer;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::{BoxError, Router};
use capisce_resolver::Date;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use tokio::time::timeout;
use tower::ServiceBuilder;
use tower::limit::GlobalConcurrencyLimitLayer;
use tower::load_shed::error::Overloaded;

use super::current::{Current, Snapshot};
use crate::failure::Failure;

/// A hundred times a large request, or the inventory of some two hundred providers.
const MAX_BODY: usize = 256 << 10;
/// How long a client may take over its headers or its body, or keep a connection idle.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
/// How long the rest of a body that is too large is read. A client that is still sending would otherwise get a reset
/// in place of the reason.
const LINGER: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(super) struct Server {
    pub(super) current: Current,
    pub(super) jobs: usize,
    pub(super) queue: usize,
    pub(super) timeout: Duration,
    pub(super) as_of: Option<Date>,
}

pub(super) fn json(status: StatusCode, body: impl Into<Body>) -> Response {
    (status, [(header::CONTENT_TYPE, "application/json")], body.into()).into_response()
}

pub(super) fn refusal(status: StatusCode, failure: &Failure, snapshot: &Snapshot) -> Response {
    json(status, failure.report("the request", Some(&snapshot.catalog)).to_json())
}

impl Server {
    pub(super) fn refuse(&self, status: StatusCode, failure: &Failure) -> Response {
        refusal(status, failure, &self.current.get())
    }

    /// Runs `job` on a thread that may block, with the time by which it must end.
    pub(super) async fn work(&self, job: impl FnOnce(&Snapshot, Instant) -> Response + Send + 'static) -> Response {
        let (snapshot, deadline) = (self.current.get(), Instant::now() + self.timeout);
        let fault = |_| {
            self.refuse(
                StatusCode::INTERNAL_SERVER_ERROR,
                &Failure::unanswered("internal", "a fault in Capisce ended the request"),
            )
        };
        tokio::task::spawn_blocking(move || job(&snapshot, deadline)).await.unwrap_or_else(fault)
    }

    /// `routes` behind the limits. The last layer is the outermost: a request takes a place only once its body is
    /// there, and then waits for a worker.
    pub(super) fn limit(&self, routes: Router<Self>) -> Router<Self> {
        let server = self.clone();
        let refuse = HandleErrorLayer::new(move |error: BoxError| {
            let is_busy = error.is::<Overloaded>();
            let failure =
                if is_busy { Failure::unanswered("busy", "the server has too much to do") } else { Failure::timeout() };
            let retry = is_busy.then_some([(header::RETRY_AFTER, "1")]);
            std::future::ready((retry, server.refuse(StatusCode::SERVICE_UNAVAILABLE, &failure)))
        });
        let places = GlobalConcurrencyLimitLayer::new(self.jobs + self.queue);
        routes
            .route_layer(GlobalConcurrencyLimitLayer::new(self.jobs))
            .route_layer(ServiceBuilder::new().layer(refuse).load_shed().layer(places).timeout(self.timeout))
            .route_layer(from_fn_with_state(self.clone(), with_whole_body))
    }
}

async fn with_whole_body(State(server): State<Server>, request: Request, next: Next) -> Response {
    let (head, mut body) = request.into_parts();
    let (status, cause) = match timeout(PATIENCE, Limited::new(&mut body, MAX_BODY).collect()).await {
        Ok(Ok(whole)) => return next.run(Request::from_parts(head, whole.to_bytes().into())).await,
        Ok(Err(error)) if error.is::<LengthLimitError>() => {
            drop(timeout(LINGER, async { while let Some(Ok(_)) = body.frame().await {} }).await);
            (StatusCode::PAYLOAD_TOO_LARGE, format!("the body is larger than the limit of {} KiB", MAX_BODY >> 10))
        }
        Ok(Err(_)) => (StatusCode::BAD_REQUEST, "the body was cut off".to_owned()),
        Err(_) => (StatusCode::REQUEST_TIMEOUT, format!("the body took over {} seconds", PATIENCE.as_secs())),
    };
    ([(header::CONNECTION, "close")], server.refuse(status, &Failure::usage(cause))).into_response()
}
