//! One revision of a git repository, read from its objects. No hook or filter runs, and nothing is fetched.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::store::{Entry, MAX_FILE, Store, is_foreign_folder, is_worth_reading, too_large};
use crate::{Error, paths};

struct Blob {
    id: String,
    size: u64,
    is_link: bool,
}

pub(crate) struct Revision {
    root: PathBuf,
    name: String,
    blobs: BTreeMap<String, Blob>,
}

fn git(root: &Path) -> Command {
    let mut git = Command::new("git");
    git.arg("-C").arg(root).env("GIT_NO_LAZY_FETCH", "1").env("GIT_TERMINAL_PROMPT", "0");
    git
}

impl Revision {
    pub(crate) fn open(root: &Path, name: &str) -> Result<Self, Error> {
        let listed = git(root).args(["ls-tree", "-r", "-l", "-z", "--end-of-options", name]).output();
        let listed = listed.map_err(|error| Error::new(name, format_args!("git cannot be started: {error}")))?;
        if !listed.status.success() {
            let complaint = String::from_utf8_lossy(&listed.stderr);
            let cause = complaint.lines().next().unwrap_or_default().trim_start_matches("fatal: ");
            return Err(Error::new(name, format_args!("git cannot read this revision: {cause}")));
        }
        let blob = |line: &[u8]| {
            let (facts, path) = str::from_utf8(line).ok()?.split_once('\t')?;
            let [mode, "blob", id, size] = facts.split_whitespace().collect::<Vec<_>>()[..] else { return None };
            let blob = Blob { id: id.to_owned(), size: size.parse().unwrap_or(0), is_link: mode == "120000" };
            (!path.split('/').any(is_foreign_folder)).then(|| (path.to_owned(), blob))
        };
        let blobs = listed.stdout.split(|&byte| byte == 0).filter_map(blob).collect();
        Ok(Self { root: root.to_owned(), name: name.to_owned(), blobs })
    }

    /// What `take` makes of each blob's content, from one run of git.
    fn contents<T>(&self, blobs: &[(&String, &Blob)], take: impl Fn(&str, &Blob, &[u8]) -> T) -> io::Result<Vec<T>> {
        let mut command = git(&self.root);
        command
            .args(["cat-file", "--batch", "--buffer"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn()?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let ids: String = blobs.iter().flat_map(|(_, blob)| [&blob.id, "\n"]).collect();
        let all = std::thread::scope(|scope| {
            scope.spawn(move || input.write_all(ids.as_bytes()));
            let (mut output, mut header, mut bytes) = (BufReader::new(output), String::new(), Vec::new());
            let next = |&(path, blob): &(&String, &Blob)| {
                header.clear();
                output.read_line(&mut header)?;
                if !header.contains(" blob ") {
                    return Err(io::Error::other(format!("git does not have the content of {path}")));
                }
                bytes.clear();
                output.by_ref().take(blob.size + 1).read_to_end(&mut bytes)?;
                bytes.pop();
                Ok(take(path, blob, &bytes))
            };
            blobs.iter().map(next).collect()
        });
        child.wait()?;
        all
    }
}

impl Store for Revision {
    fn scan(&self, path: &str) -> Result<Vec<Entry>, Error> {
        let from = self.blobs.range(path.to_owned()..).take_while(|(name, _)| name.starts_with(path));
        let (read, unread): (Vec<_>, Vec<_>) = from
            .filter(|(name, _)| paths::is_within(name, path))
            .partition(|(name, blob)| blob.is_link || (is_worth_reading(name) && blob.size <= MAX_FILE));
        let entries = self.contents(&read, |name, blob, bytes| {
            if blob.is_link {
                Entry { link: Some(String::from_utf8_lossy(bytes).into_owned()), ..Entry::unscanned(name.to_owned()) }
            } else {
                Entry::scanned(name.to_owned(), bytes)
            }
        });
        let unread = unread.into_iter().map(|(name, _)| {
            if is_worth_reading(name) {
                Entry::faulty(name.clone(), too_large())
            } else {
                Entry::unscanned(name.clone())
            }
        });
        Ok(entries.map_err(|error| Error::new(&self.name, error))?.into_iter().chain(unread).collect())
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        let blob = self.blobs.get_key_value(path).filter(|(_, blob)| blob.size <= MAX_FILE).ok_or_else(too_large)?;
        let all = self.contents(&[blob], |_, _, bytes| bytes.to_vec());
        Ok(all.map_err(|error| format!("cannot be read: {error}"))?.concat())
    }
}
