//! `resolve` with a lock file.

use std::path::Path;

use capisce_registry::Lock;
use capisce_resolver::{Id, Solution};

use crate::args::ResolveArgs;
use crate::entry::entry_ids;
use crate::failure::Failure;
use crate::input::Input;
use crate::output::Exit;

const DEFAULT_FILE: &str = "capisce.lock";

pub(super) struct Locking<'a> {
    path: &'a Path,
    earlier: Option<Lock>,
    is_frozen: bool,
}

impl<'a> Locking<'a> {
    /// Has the request of `input` keep what is locked. Where no provider is named, the flags go on top of the
    /// recorded request.
    pub(super) fn start(args: &'a ResolveArgs, input: &mut Input) -> Result<Option<Self>, Failure> {
        let path = match &args.lock {
            Some(path) => path,
            None if args.locked => Path::new(DEFAULT_FILE),
            None if args.upgrade.is_some() => {
                let failure = Failure::usage("--upgrade frees locked versions");
                return Err(failure.with_hint("add --lock FILE, or plan with `capisce upgrade`"));
            }
            None => return Ok(None),
        };
        let earlier = Lock::open(path)?;
        if let Some(lock) = &earlier {
            keep_locked_versions(lock, args, input)?;
        } else if args.locked {
            let failure = Failure::usage(format_args!("there is no lock file {}", path.display()));
            return Err(failure.with_hint("leave out --locked to write it"));
        }
        Ok(Some(Self { path, earlier, is_frozen: args.locked }))
    }

    pub(super) fn asks_for(&self, id: &Id) -> bool {
        self.earlier.as_ref().is_some_and(|lock| lock.request().provider(id).is_some())
    }

    /// Writes the file if it changes, and returns the changes.
    pub(super) fn finish(&self, input: &Input, solution: &Solution) -> Result<Vec<String>, Failure> {
        let lock = Lock::new(&input.request, solution, &input.catalog, self.earlier.as_ref());
        let Some(earlier) = &self.earlier else {
            lock.write(self.path)?;
            return Ok(Vec::new());
        };
        let changes = lock.changes_since(earlier);
        if changes.is_empty() {
            return Ok(changes);
        }
        let file = self.path.display();
        if self.is_frozen {
            let failure = Failure::usage(format_args!("{file} would change: {}", changes.join("; ")))
                .with_hint("leave out --locked to accept that");
            return Err(Failure { code: "lock-outdated", exit: Exit::Conflict, ..failure });
        }
        lock.write(self.path)?;
        Ok(changes.iter().map(|change| format!("in {file}, {change}")).collect())
    }
}

fn keep_locked_versions(lock: &Lock, args: &ResolveArgs, input: &mut Input) -> Result<(), Failure> {
    let names_provider = input.request.providers().any(|(id, _)| !id.is_addon());
    let opts_out = input.request.opted_out().next().is_some();
    if args.selection.file.is_empty() && !names_provider && !opts_out {
        input.start_from(lock.request(), &args.selection)?;
    }
    let freed = match args.upgrade.as_deref() {
        None => Vec::new(),
        // `--upgrade` by itself frees them all.
        Some([]) => return Ok(()),
        Some(names) => entry_ids(&input.catalog, names)?,
    };
    for (id, version) in lock.versions() {
        if !freed.contains(id) {
            input.request = input.request.clone().with_locked(id.clone(), version.clone());
        }
    }
    Ok(())
}
