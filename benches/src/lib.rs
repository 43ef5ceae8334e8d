//! What the benchmarks share. `docs/performance.md` has their commands and results.

use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use nix::sys::resource::{UsageWho, getrusage};

/// The result of a benchmark, which fails if it cannot measure.
pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Builds the release binary and returns its path.
pub fn capisce() -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    // `cargo run` sets these for this package, and ring's build script reruns whenever they change.
    let is_inherited = |name: &String| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
    for name in std::env::vars().map(|(name, _)| name).filter(is_inherited) {
        cargo.env_remove(name);
    }
    time(cargo.args(["build", "--release", "--quiet", "--package", "capisce"]), 0)?;
    // The benchmark is TARGET/PROFILE/deps/NAME.
    let benchmark = std::env::current_exe()?;
    let target = benchmark.ancestors().nth(3).ok_or("the benchmark is not in a target folder")?;
    Ok(target.join("release/capisce"))
}

/// How long `command` takes from start to exit. Another exit code than `expected` is an error.
pub fn time(command: &mut Command, expected: i32) -> Result<Duration> {
    let start = Instant::now();
    let status = command.stdin(Stdio::null()).stdout(Stdio::null()).status()?;
    let elapsed = start.elapsed();
    if status.code() == Some(expected) { Ok(elapsed) } else { Err(format!("{command:?} ended with {status}").into()) }
}

/// The median, in milliseconds.
pub fn median(mut times: Vec<Duration>) -> f64 {
    times.sort_unstable();
    times[times.len() / 2].as_secs_f64() * 1000.0
}

/// A command, and the exit code that it must give.
pub struct Contender<'c> {
    /// The command.
    pub command: &'c mut Command,
    /// The exit code.
    pub exit: i32,
}

/// The median times of Capisce and of a peer, in milliseconds.
pub struct Comparison {
    /// Capisce's time.
    pub ours: f64,
    /// The peer's time.
    pub peer: f64,
}

impl Comparison {
    /// Runs the two in turns, so that whatever else the machine does slows both alike.
    pub fn measure(runs: usize, ours: &mut Contender, peer: &mut Contender) -> Result<Self> {
        let mut our_times = Vec::new();
        let mut peer_times = Vec::new();
        for _ in 0..runs {
            our_times.push(time(ours.command, ours.exit)?);
            peer_times.push(time(peer.command, peer.exit)?);
        }
        Ok(Self { ours: median(our_times), peer: median(peer_times) })
    }

    /// How many times as long Capisce takes.
    pub fn ratio(&self) -> f64 {
        self.ours / self.peer
    }
}

/// A server, which is killed when this is dropped.
pub struct Background(pub Child);

impl Drop for Background {
    fn drop(&mut self) {
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

/// The peak resident memory of `command` in megabytes.
///
/// The kernel keeps one maximum for all of a process's children, so a fresh copy of this program runs the
/// command. Every benchmark's `main` must therefore begin with [`serve_as_parent`].
pub fn peak_memory(command: &Command) -> Result<f64> {
    let mut parent = Command::new(std::env::current_exe()?);
    parent.arg("--parent-of").arg(command.get_program()).args(command.get_args());
    parent.current_dir(command.get_current_dir().unwrap_or(".".as_ref()));
    parent.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let kilobytes: f64 = String::from_utf8(parent.output()?.stdout)?.trim().parse()?;
    Ok(kilobytes / 1000.0)
}

/// The other half of [`peak_memory`]. Does not return if that is why this process was started.
#[allow(clippy::print_stdout, reason = "that is how the figure gets back")]
pub fn serve_as_parent() -> Result {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    if let [flag, program, rest @ ..] = arguments.as_slice()
        && flag == "--parent-of"
    {
        Command::new(program).args(rest).stdout(Stdio::null()).status()?;
        // Linux counts this in kilobytes.
        println!("{}", getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss());
        std::process::exit(0);
    }
    Ok(())
}

/// The arguments that were given after `--`, without the one that `cargo bench` adds.
pub fn arguments() -> impl Iterator<Item = String> {
    std::env::args().skip(1).filter(|argument| argument != "--bench")
}

/// Runs the manual's example, which the published crates cannot reach.
#[cfg(doctest)]
#[doc = include_str!("../../docs/installers.md")]
struct Manual;
