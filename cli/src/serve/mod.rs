//! The HTTP API and its web page.
//!
//! The solving is done on tokio's threads for blocking work, so that no request holds up `/healthz`.

mod announce;
mod api;
mod body;
mod current;
mod files;
#[cfg(test)]
mod openapi;
mod response;
mod routes;
mod server;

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
use announce::announce;
use body::READ_TIMEOUT;
use current::CurrentCatalog;
use server::Server;

/// As for the main thread of a command, since the solver's recursion is as deep.
const STACK_SIZE: usize = 8 << 20;
/// Further connections wait in the kernel's queue.
const MAX_CONNECTIONS: usize = 1000;
/// The limit on a request's line and headers.
const MAX_HEAD_BYTES: usize = 64 << 10;
/// How long to wait after a connection could not be accepted.
const ACCEPT_RETRY_DELAY: Duration = Duration::from_millis(50);

pub(crate) fn serve(args: &ServeArgs) -> Result<Output, Failure> {
    let catalog = CurrentCatalog::watch(args.catalog.path.clone())?;
    let cannot_listen = |error| Failure::usage(format_args!("cannot listen on {}: {error}", args.listen));
    let listener = std::net::TcpListener::bind(&args.listen).map_err(|error| {
        cannot_listen(error).with_hint("name an address and a free port, as in `--listen 127.0.0.1:8081`")
    })?;
    let jobs = match args.jobs {
        Some(jobs) => usize::from(jobs),
        None => std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
    };
    let places = Arc::new(Semaphore::new(jobs + usize::from(args.queue)));
    let server = Server { catalog, places, timeout: args.timeout, as_of: args.catalog.as_of };
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(jobs)
        .thread_stack_size(STACK_SIZE)
        .enable_all()
        .build()
        .map_err(cannot_listen)?;
    runtime.block_on(accept_until_signal(listener, routes::router(server), args.timeout)).map_err(cannot_listen)?;
    runtime.shutdown_background();
    Ok(Output::default())
}

/// `axum::serve` limits neither the connections nor the time that a client takes over its headers.
async fn accept_until_signal(
    listener: std::net::TcpListener,
    router: Router,
    grace_period: Duration,
) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let listener = TcpListener::from_std(listener)?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let address = listener.local_addr()?;
    announce(&format!("Listening on http://{address}"));
    if !address.ip().is_loopback() {
        announce("warning: whoever reaches this address can read the catalog, your own rules included");
    }
    let connection_permits = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    let open_connections = GracefulShutdown::new();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(READ_TIMEOUT).max_buf_size(MAX_HEAD_BYTES).half_close(true);
    loop {
        let next = async {
            let permit = Arc::clone(&connection_permits).acquire_owned().await;
            (permit, listener.accept().await)
        };
        let (permit, accepted) = tokio::select! {
            next = next => next,
            _ = interrupt.recv() => break,
            _ = terminate.recv() => break,
        };
        let Ok((stream, _)) = accepted else {
            // Out of file descriptors, as a rule, until some connection ends.
            tokio::time::sleep(ACCEPT_RETRY_DELAY).await;
            continue;
        };
        drop(stream.set_nodelay(true));
        let service = TowerToHyperService::new(router.clone());
        let connection = open_connections.watch(http.serve_connection(TokioIo::new(stream), service));
        tokio::spawn(async move {
            // A connection that fails concerns only its client.
            drop(connection.await);
            drop(permit);
        });
    }
    drop(listener);
    announce("Shutting down");
    drop(tokio::time::timeout(grace_period, open_connections.shutdown()).await);
    Ok(())
}
