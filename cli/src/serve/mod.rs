//! The HTTP API and its web page.
//!
//! One thread does all input and output, and a pool does the solving, so that no request holds up `/healthz`.

mod api;
mod current;
#[cfg(test)]
mod openapi;
mod pool;
mod routes;

use std::convert::Infallible;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::Semaphore;

use crate::args::ServeArgs;
use crate::failure::Failure;
use crate::output::Output;
use crate::text::printable;
use current::Current;
use pool::Pool;
use routes::Server;

/// The style of the page, which a matrix as a file shares.
pub(crate) const STYLE: &str = include_str!("page/style.css");

/// Further connections wait in the kernel's queue.
const MAX_CONNECTIONS: usize = 1000;
/// How long a client may take over its headers or its body, or keep a connection idle.
const PATIENCE: Duration = Duration::from_secs(10);
/// The limit on a request's line and headers.
const MAX_HEAD: usize = 64 << 10;

fn log(line: &str) {
    // A log that nobody reads is no reason to stop serving.
    drop(writeln!(io::stderr(), "{}", printable(line)));
}

pub(crate) fn serve(args: &ServeArgs) -> Result<Output, Failure> {
    let current = Current::watch(args.catalog.path.clone())?;
    let failure = |error| Failure::usage(format_args!("cannot listen on {}: {error}", args.listen));
    let listener = std::net::TcpListener::bind(&args.listen).map_err(|error| {
        failure(error).with_hint("name an address and a free port, as in `--listen 127.0.0.1:8081`")
    })?;
    let serving = async {
        let jobs =
            args.jobs.map_or_else(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from);
        let pool = Pool::start(jobs, args.queue.into())?;
        run(listener, Arc::new(Server { current, pool, timeout: args.timeout, as_of: args.catalog.as_of })).await
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.and_then(|runtime| runtime.block_on(serving)).map_err(failure)?;
    Ok(Output::default())
}

async fn run(listener: std::net::TcpListener, server: Arc<Server>) -> io::Result<()> {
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
        let server = Arc::clone(&server);
        let service = service_fn(move |request| {
            let server = Arc::clone(&server);
            async move { Ok::<_, Infallible>(server.respond(request).await) }
        });
        let connection = open.watch(http.serve_connection(TokioIo::new(stream), service));
        tokio::spawn(async move { drop((connection.await, place)) });
    }
    drop(listener);
    log("Shutting down");
    drop(tokio::time::timeout(server.timeout, open.shutdown()).await);
    Ok(())
}
