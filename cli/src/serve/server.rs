//! The state that requests share, and the queue that limits their work in amount and in time.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use capisce_resolver::Date;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout_at;

use super::current::{CurrentCatalog, Snapshot};
use super::response::refusal;
use crate::failure::Failure;

#[derive(Clone)]
pub(super) struct Server {
    pub(super) catalog: CurrentCatalog,
    /// One permit for each request that may be worked on or wait.
    pub(super) places: Arc<Semaphore>,
    pub(super) timeout: Duration,
    pub(super) as_of: Option<Date>,
}

impl Server {
    pub(super) fn refuse(&self, status: StatusCode, failure: &Failure) -> Response {
        refusal(status, failure, &self.catalog.snapshot())
    }

    /// Runs `job` on a thread that may block, and gives it the time by which it must end.
    ///
    /// Jobs wait in the queue of tokio's blocking pool, which has `--jobs` threads. A thread therefore goes from one
    /// job straight to the next, and does not sleep until the runtime has handed it one.
    pub(super) async fn work(&self, job: impl FnOnce(&Snapshot, Instant) -> Response + Send + 'static) -> Response {
        let Ok(place) = Arc::clone(&self.places).try_acquire_owned() else {
            let failure = Failure::unanswered("busy", "the server has too much to do");
            let response = self.refuse(StatusCode::SERVICE_UNAVAILABLE, &failure);
            return ([(header::RETRY_AFTER, "1")], response).into_response();
        };
        let snapshot = self.catalog.snapshot();
        let deadline = Instant::now() + self.timeout;
        let (sender, receiver) = oneshot::channel();
        tokio::task::spawn_blocking(move || {
            // The request has timed out, or its connection has ended, while it waited.
            if sender.is_closed() {
                return;
            }
            let response = job(&snapshot, deadline);
            // The job holds the place, so that abandoned jobs cannot fill the pool's queue without limit. It lets go
            // before the answer, so that the client's next request finds the place free.
            drop(place);
            drop(sender.send(response));
        });
        match timeout_at(deadline.into(), receiver).await {
            Ok(Ok(response)) => response,
            Ok(Err(_job_panicked)) => {
                let failure = Failure::unanswered("internal", "a fault in Capisce ended the request");
                self.refuse(StatusCode::INTERNAL_SERVER_ERROR, &failure)
            }
            Err(_elapsed) => self.refuse(StatusCode::SERVICE_UNAVAILABLE, &Failure::timeout()),
        }
    }
}
