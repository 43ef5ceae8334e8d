//! The HTTP API and its web page.
//!
//! The solving is done on tokio's threads for blocking work, so that no request holds up `/healthz`.

mod api;
mod current;
mod limits;
mod log;
#[cfg(test)]
mod openapi;
mod routes;

use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::Semaphore;

use crate::args::ServeArgs;
use crate::failure::Failure;
use crate::output::Output;
use current::Current;
use limits::{PATIENCE, Server};
use log::log;

/// As for the main thread of a command, since the solver's recursion is as deep.
const STACK_SIZE: usize = 8 << 20;
/// Further connections wait in the kernel's queue.
const MAX_CONNECTIONS: usize = 1000;
/// The limit on a request's line and headers.
const MAX_HEAD: usize = 64 << 10;

pub(crate) fn serve(args: &ServeArgs) -> Result<Output, Failure> {
    let current = Current::watch(args.catalog.path.clone())?;
    let failure = |error| Failure::usage(format_args!("cannot listen on {}: {error}", args.listen));
    let listener = std::net::TcpListener::bind(&args.listen).map_err(|error| {
        failure(error).with_hint("name an address and a free port, as in `--listen 127.0.0.1:8081`")
    })?;
    let jobs = args.jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from);
    let server = Server { current, jobs, queue: args.queue.into(), timeout: args.timeout, as_of: args.catalog.as_of };
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime =
        runtime.max_blocking_threads(jobs).thread_stack_size(STACK_SIZE).enable_all().build().map_err(failure)?;
    runtime.block_on(run(listener, routes::router(server), args.timeout)).map_err(failure)?;
    runtime.shutdown_background();
    Ok(Output::default())
}

/// `axum::serve` limits neither the connections nor the time that a client takes over its headers.
async fn run(listener: std::net::TcpListener, router: Router, timeout: Duration) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let address = listener.local_addr()?;
    log(&format!("Listening on http://{address}"));
    if !address.ip().is_loopback() {
        log("warning: whoever reaches this address can read the catalog, your own rules included");
    }
    let (connections, open) = (Arc::new(Semaphore::new(MAX_CONNECTIONS)), GracefulShutdown::new());
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MAX_HEAD).half_close(true);
    loop {
        let next = async { (Arc::clone(&connections).acquire_owned().await, listener.accept().await) };
        let (place, accepted) = tokio::select! {
            next = next => next,
            _ = interrupt.recv() => break,
            _ = terminate.recv() => break,
        };
        let Ok((stream, _)) = accepted else {
            // Out of file descriptors, as a rule, until some connection ends.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        drop(stream.set_nodelay(true));
        let service = TowerToHyperService::new(router.clone());
        let connection = open.watch(http.serve_connection(TokioIo::new(stream), service));
        tokio::spawn(async move { drop((connection.await, place)) });
    }
    drop(listener);
    log("Shutting down");
    drop(tokio::time::timeout(timeout, open.shutdown()).await);
    Ok(())
}
