//! The user's `git`, asked only for refs and objects. None of these commands runs a hook, a filter or a pager.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Duration;

use crate::memo::Memo;
use crate::sources::Fault;
use crate::tree::{Item, MAX_FILE, Store};

fn failed(cause: impl std::fmt::Display) -> Fault {
    Fault::Failed(format!("git: {cause}"))
}

#[derive(Clone, Copy)]
pub(super) struct Git<'a> {
    pub(super) repository: &'a Path,
    pub(super) timeout: Duration,
}

impl Git<'_> {
    fn command(self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        for setting in [
            "core.hooksPath=/dev/null",
            "core.fsmonitor=false",
            "protocol.ext.allow=never",
            "gc.auto=0",
            "maintenance.auto=false",
        ] {
            command.args(["-c", setting]);
        }
        command.arg("--no-replace-objects").arg("-C").arg(self.repository);
        // Under `safe.bareRepository=explicit`, git opens a bare repository only if it is named.
        command.args((!self.repository.join(".git").exists()).then_some("--git-dir=.")).args(arguments);
        // Inside a hook these would point git at another repository.
        command.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_OBJECT_DIRECTORY");
        // A folder that is no repository must not pass for the one around it.
        command.envs(self.repository.parent().map(|parent| ("GIT_CEILING_DIRECTORIES", parent)));
        command.env("GIT_TERMINAL_PROMPT", "0").env("GIT_NO_LAZY_FETCH", "1").env("GIT_HTTP_LOW_SPEED_LIMIT", "1");
        command.env("GIT_HTTP_LOW_SPEED_TIME", (4 * self.timeout.as_secs()).max(1).to_string());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn start(self, arguments: &[&str]) -> Result<Child, Fault> {
        self.command(arguments)
            .spawn()
            .map_err(|error| failed(format_args!("cannot be started, and this source needs it: {error}")))
    }

    /// The standard output. `input` must be read by the command before it writes much.
    pub(super) fn run(self, arguments: &[&str], input: &str) -> Result<String, Fault> {
        let mut child = self.start(arguments)?;
        // If git has failed already, its own message says more than a broken pipe.
        drop(child.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes())));
        let output = child.wait_with_output().map_err(failed)?;
        if output.status.success() {
            return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
        }
        let stderr = String::from_utf8_lossy(&output.stderr);
        let cause =
            stderr.lines().find_map(|line| line.strip_prefix("fatal: ")).or(stderr.lines().last()).unwrap_or("failed");
        // The user's own configuration may have put a token into a URL.
        let words: Vec<&str> = cause
            .split(' ')
            .map(|word| word.rsplit_once('@').filter(|_| word.contains("://")).map_or(word, |(_, host)| host))
            .collect();
        Err(failed(words.join(" ")))
    }
}

/// A repository's objects, through one `git cat-file`.
pub(super) struct Objects {
    child: Child,
    pipes: Mutex<(ChildStdin, BufReader<ChildStdout>)>,
    folders: Memo<Arc<[Item]>>,
    /// The first object that could not be read. What was derived since may be incomplete.
    fault: OnceLock<Fault>,
}

impl Objects {
    pub(super) fn open(git: Git) -> Result<Self, Fault> {
        let mut child = git.command(&["cat-file", "--batch"]).stderr(Stdio::null()).spawn().map_err(failed)?;
        let pipes =
            child.stdin.take().zip(child.stdout.take().map(BufReader::new)).ok_or_else(|| failed("has no pipes"))?;
        Ok(Self { child, pipes: Mutex::new(pipes), folders: Memo::default(), fault: OnceLock::new() })
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    /// Whether `name` is an object. That it is none is no fault of the repository.
    pub(super) fn has(&self, name: &str) -> bool {
        !self.try_object(name).is_err_and(|error| error.kind() == ErrorKind::NotFound)
    }

    fn object(&self, name: &str) -> Option<(usize, Vec<u8>)> {
        let record = |error: &std::io::Error| drop(self.fault.set(failed(format_args!("cannot read {name}: {error}"))));
        self.try_object(name).inspect_err(record).ok()?
    }

    /// The length of the object's id in bytes, and its content unless that is too large.
    fn try_object(&self, name: &str) -> std::io::Result<Option<(usize, Vec<u8>)>> {
        let (input, output) = &mut *self.pipes.lock().unwrap_or_else(PoisonError::into_inner);
        input.write_all(format!("{name}\n").as_bytes())?;
        let mut header = String::new();
        output.read_line(&mut header)?;
        let mut words = header.split_whitespace();
        let found = words.next().zip(words.nth(1).and_then(|size| size.parse::<u64>().ok()));
        let (id, size) = found.ok_or_else(|| {
            let kind = if header.is_empty() { ErrorKind::UnexpectedEof } else { ErrorKind::NotFound };
            std::io::Error::new(kind, "the repository lacks it")
        })?;
        let mut content = vec![0; usize::try_from(size).ok().filter(|_| size <= MAX_FILE).unwrap_or(0)];
        output.read_exact(&mut content)?;
        std::io::copy(&mut output.take(size + 1 - content.len() as u64), &mut std::io::sink())?;
        Ok((size <= MAX_FILE).then_some((id.len() / 2, content)))
    }
}

impl Drop for Objects {
    fn drop(&mut self) {
        drop(self.child.kill().and_then(|()| self.child.wait()));
    }
}

impl Store for Objects {
    /// A tree object is a run of `MODE NAME\0ID`.
    fn list(&self, key: &str) -> Arc<[Item]> {
        self.folders.get(key, || {
            let (id_len, content) = self.object(key).unwrap_or_default();
            let mut rest = content.as_slice();
            let entries = std::iter::from_fn(|| {
                let (head, tail) = rest.split_at(rest.iter().position(|&byte| byte == 0)?);
                let (id, tail) = tail[1..].split_at_checked(id_len)?;
                rest = tail;
                Some((head, id))
            });
            let item = |(head, id): (&[u8], &[u8])| {
                let (mode, name) = str::from_utf8(head).ok()?.split_once(' ')?;
                (mode == "40000" || mode.starts_with("100")).then(|| Item {
                    name: name.to_owned(),
                    is_folder: mode == "40000",
                    key: hex::encode(id),
                })
            };
            entries.filter_map(item).collect()
        })
    }

    fn read(&self, key: &str) -> Option<Vec<u8>> {
        Some(self.object(key)?.1)
    }
}
