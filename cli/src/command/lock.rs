//! `resolve` with a lock file.

use std::path::Path;

use capisce_registry::Lock;
use capisce_resolver::{Id, Solution};

use super::sources::ids;
use crate::args::ResolveArgs;
use crate::failure::Failure;
use crate::input::Input;
use crate::output::Exit;

pub(super) struct Locking<'a> {
    path: &'a Path,
    earlier: Option<Lock>,
    is_frozen: bool,
}

impl<'a> Locking<'a> {
    /// Has the request of `input` keep what is locked. Where no provider is named, the flags go on top of the
    /// recorded request.
    pub(super) fn start(args: &'a ResolveArgs, input: &mut Input) -> Result<Option<Self>, Failure> {
        let Some(path) = args.lock.as_deref().or(args.locked.then_some(Path::new("capisce.lock"))) else {
            let failure = Failure::usage("--upgrade frees locked versions")
                .with_hint("add --lock FILE, or plan with `capisce upgrade`");
            return if args.upgrade.is_some() { Err(failure) } else { Ok(None) };
        };
        let earlier = Lock::open(path)?;
        if let Some(lock) = &earlier {
            let names_no_provider =
                input.request.providers().all(|(id, _)| id.is_addon()) && input.request.opted_out().next().is_none();
            if args.selection.file.is_empty() && names_no_provider {
                input.start_from(lock.request(), &args.selection)?;
            }
            let freed = args.upgrade.as_deref().map(|names| ids(&input.catalog, names)).transpose()?;
            for (id, version) in
                lock.versions().filter(|(id, _)| freed.as_ref().is_none_or(|ids| !ids.is_empty() && !ids.contains(id)))
            {
                input.request = input.request.clone().with_locked(id.clone(), version.clone());
            }
        } else if args.locked {
            return Err(Failure::usage(format_args!("there is no lock file {}", path.display()))
                .with_hint("leave out --locked to write it"));
        }
        Ok(Some(Self { path, earlier, is_frozen: args.locked }))
    }

    pub(super) fn asks_for(&self, id: &Id) -> bool {
        self.earlier.as_ref().is_some_and(|lock| lock.request().provider(id).is_some())
    }

    /// Writes the file if it changes, and returns the changes.
    pub(super) fn finish(&self, input: &Input, solution: &Solution) -> Result<Vec<String>, Failure> {
        let lock = Lock::new(&input.request, solution, &input.catalog, self.earlier.as_ref());
        let changes = self.earlier.as_ref().map(|earlier| lock.changes_since(earlier));
        match &changes {
            Some(changes) if changes.is_empty() => {}
            Some(changes) if self.is_frozen => {
                let failure =
                    Failure::usage(format_args!("{} would change: {}", self.path.display(), changes.join("; ")));
                return Err(Failure { code: "lock-outdated", exit: Exit::Conflict, ..failure }
                    .with_hint("leave out --locked to accept that"));
            }
            _ => lock.write(self.path)?,
        }
        Ok(changes.into_iter().flatten().map(|change| format!("in {}, {change}", self.path.display())).collect())
    }
}
