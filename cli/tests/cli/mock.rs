//! A loopback HTTP server, for answers that a real one will not give.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

#[derive(Debug, Clone)]
pub(crate) struct Request {
    pub(crate) method: String,
    /// The path and the query.
    pub(crate) target: String,
    pub(crate) headers: BTreeMap<String, String>,
    pub(crate) body: String,
}

impl Request {
    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", String::as_str)
    }
}

#[derive(Default)]
pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) headers: Vec<(&'static str, String)>,
    pub(crate) body: Vec<u8>,
    /// How many more bytes it announces than it sends.
    pub(crate) missing: usize,
    /// Whether it then keeps the connection open.
    pub(crate) stalls: bool,
}

impl Response {
    pub(crate) fn new(status: u16, body: impl Into<Vec<u8>>) -> Self {
        Self { status, body: body.into(), ..Self::default() }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.headers.push((name, value.into()));
        self
    }
}

type Handler = Arc<dyn Fn(&Request) -> Response + Send + Sync>;

pub(crate) struct Mock {
    pub(crate) host: String,
    state: Arc<Mutex<(Handler, Vec<Request>)>>,
}

impl Mock {
    pub(crate) fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let state = Arc::new(Mutex::new((Arc::new(|_: &Request| Response::new(404, "")) as Handler, Vec::new())));
        let mock = Self { host: listener.local_addr().unwrap().to_string(), state: Arc::clone(&state) };
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = Arc::clone(&state);
                // A client that hangs up early is what several tests want.
                std::thread::spawn(move || serve(stream, &state).ok());
            }
        });
        mock
    }

    /// Answers with `handler` from now on, and forgets the requests so far.
    pub(crate) fn answer(&self, handler: impl Fn(&Request) -> Response + Send + Sync + 'static) {
        *self.state.lock().unwrap() = (Arc::new(handler), Vec::new());
    }

    pub(crate) fn requests(&self) -> Vec<Request> {
        self.state.lock().unwrap().1.clone()
    }
}

fn serve(mut stream: TcpStream, state: &Mutex<(Handler, Vec<Request>)>) -> std::io::Result<()> {
    let mut reader = BufReader::new(stream.try_clone()?);
    let lines: Vec<String> =
        reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let Some([method, target, _]) =
        lines.first().and_then(|line| <[&str; 3]>::try_from(line.split(' ').collect::<Vec<_>>()).ok())
    else {
        return Ok(());
    };
    let headers = lines[1..]
        .iter()
        .filter_map(|line| line.split_once(": "))
        .map(|(name, value)| (name.to_lowercase(), value.to_owned()));
    let mut request = Request {
        method: method.to_owned(),
        target: target.to_owned(),
        headers: headers.collect(),
        body: String::new(),
    };
    reader.by_ref().take(request.header("content-length").parse().unwrap_or(0)).read_to_string(&mut request.body)?;
    let handler = {
        let mut state = state.lock().unwrap();
        state.1.push(request.clone());
        Arc::clone(&state.0)
    };
    let response = handler(&request);
    let mut head = format!(
        "HTTP/1.1 {} Mock\r\nconnection: close\r\ncontent-length: {}\r\n",
        response.status,
        response.body.len() + response.missing
    );
    head.extend(response.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")));
    stream.write_all((head + "\r\n").as_bytes())?;
    stream.write_all(if request.method == "HEAD" { &[] } else { &response.body })?;
    if response.stalls {
        reader.read_to_end(&mut Vec::new())?;
    }
    Ok(())
}
