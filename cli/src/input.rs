//! From flags and files to a request and a catalog.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use capisce_registry::{Mirror, RequestFile, with_option};
use capisce_report::{Invocation, Supply, flag};
use capisce_repository::{InputFile, Inventory};
use capisce_resolver::{AlreadyReleased, Catalog, Cluster, Date, Error, Id, Request, Version, VersionSpec};

use crate::args::{ClusterArgs, Options, Selection};
use crate::context::Context;
use crate::environment::today;
use crate::failure::Failure;
use crate::mirror;
use crate::output::{Format, Notes};

const STDIN: &str = "<stdin>";

/// What a command takes its file or cluster for.
#[derive(Clone, Copy)]
pub(crate) enum Reading<'a> {
    /// A request. Installed versions are pins.
    Request,
    /// A set to judge.
    Set(&'a ClusterArgs),
    /// Where an upgrade starts, whatever kind of file it is. The flags are then its target.
    Start(&'a ClusterArgs),
    /// A request, or the start of an upgrade if it is an inventory.
    Either(&'a ClusterArgs),
}

pub(crate) struct Input {
    pub(crate) request: Request,
    pub(crate) catalog: Catalog,
    /// Empty unless an inventory was read.
    pub(crate) inventory: Inventory,
    pub(crate) notes: Notes,
    /// The mirror, and the arguments that name it.
    mirror: Option<(Mirror, Vec<String>)>,
    catalog_path: Option<PathBuf>,
    given_as_of: Option<Date>,
    file: Option<RequestFile>,
    /// The arguments that name what is installed.
    start: Vec<String>,
    is_upgrade: bool,
}

/// The file or the cluster, and the arguments that name it.
fn open(selection: &Selection, reading: Reading) -> Result<(Option<InputFile>, Vec<String>), Failure> {
    if let Reading::Set(cluster) | Reading::Start(cluster) | Reading::Either(cluster) = reading {
        let mut arguments: Vec<String> =
            cluster.from_cluster.then(|| "--from-cluster".to_owned()).into_iter().collect();
        arguments.extend(cluster.kubeconfig.iter().map(|path| format!("--kubeconfig={}", path.display())));
        arguments.extend(cluster.context.iter().map(|name| format!("--context={name}")));
        if !cluster.installed.is_empty() {
            return Ok((None, cluster.installed.iter().flat_map(|it| [flag("installed"), it.clone()]).collect()));
        } else if !arguments.is_empty() {
            let inventory = Inventory::from_cluster(cluster.kubeconfig.as_deref(), cluster.context.as_deref())?;
            return Ok((Some(InputFile::Inventory(inventory)), arguments));
        }
    }
    let arguments = selection.file.iter().flat_map(|path| ["-f".to_owned(), path.display().to_string()]);
    let opened = match &selection.file[..] {
        [] => None,
        [only] if only == "-" => Some(InputFile::read(STDIN, std::io::stdin().lock())?),
        [only] => Some(InputFile::open(only)?),
        several => Some(open_all(several)?),
    };
    Ok((opened, arguments.collect()))
}

fn open_all(paths: &[PathBuf]) -> Result<InputFile, Failure> {
    let open = |path: &PathBuf| -> Result<(String, Box<dyn Read>), Failure> {
        if path == "-" {
            return Ok((STDIN.to_owned(), Box::new(std::io::stdin())));
        }
        let file = File::open(path)
            .map_err(|it| Failure::usage(format_args!("{}: cannot be opened: {it}", path.display())))?;
        Ok((path.display().to_string(), Box::new(file)))
    };
    let mut files = paths.iter().map(open).collect::<Result<Vec<_>, _>>()?;
    Ok(InputFile::read_all(files.iter_mut().map(|(name, reader)| (name.as_str(), reader)))?)
}

/// The exact versions of a request's providers, as what is installed.
fn as_installed(request: &Request) -> Result<Request, Failure> {
    let rest = request.clone().without_providers();
    request.providers().filter(|(id, _)| !id.is_addon()).try_fold(rest, |installed, (id, version)| match version {
        VersionSpec::Exact(version) => Ok(installed.with_installed(id.clone(), version.clone())),
        _ => Err(Failure::usage(format_args!(
            "the file gives no exact version of {id}, so an upgrade cannot start from it"
        ))),
    })
}

/// The request that a file amounts to, and the file itself if it is a request or an inventory.
fn interpret(
    opened: Option<InputFile>,
    reading: Reading,
) -> Result<(Request, Option<RequestFile>, Inventory), Failure> {
    let pin =
        |request: Request, (id, version): (&Id, &Version)| request.with_provider(id.clone(), version.clone().into());
    let (mut file, mut inventory) = (None, Inventory::default());
    let mut base = match (opened, reading) {
        (None, Reading::Set(cluster) | Reading::Start(cluster) | Reading::Either(cluster))
            if !cluster.installed.is_empty() =>
        {
            cluster.installed.iter().try_fold(Request::new(), |it, value| with_value(it, "installed", value))?
        }
        (None, Reading::Start(_)) => {
            return Err(Failure::usage("an upgrade needs to know what is installed")
                .with_hint("name the folder that declares it, or add --from-cluster, or -f with the output of `kubectl get providers -A`"));
        }
        (Some(InputFile::Request(read)), _) => file.insert(read).request().clone(),
        (Some(InputFile::Lock(lock)), _) => lock.versions().fold(lock.request().clone(), pin),
        (Some(InputFile::Inventory(read)), _) => {
            inventory = read;
            inventory.to_request()
        }
        _ => Request::new(),
    };
    match reading {
        Reading::Start(_) if base.installed().next().is_none() => base = as_installed(&base)?,
        Reading::Request | Reading::Either(_)
            if matches!(reading, Reading::Request) || base.installed().next().is_none() =>
        {
            // A provider without a version is installed at the newest that fits.
            let unversioned: Vec<Id> = base.unversioned().filter(|id| !id.is_core()).cloned().collect();
            base = unversioned.into_iter().fold(base, |request, id| request.with_provider(id, VersionSpec::Any));
            // What the file asks for besides takes the place of what is installed.
            let unnamed = base.installed().filter(|(id, _)| base.provider(id).is_none());
            base = unnamed.fold(base.clone().without_installed(), pin);
        }
        Reading::Request | Reading::Set(_) | Reading::Start(_) | Reading::Either(_) => {}
    }
    Ok((base, file, inventory))
}

/// The start of an upgrade as flags, where `file` has both the start and the end. Naming that file again would bring
/// back what a fix takes out.
fn spelled_out(request: &Request, file: Option<&RequestFile>) -> Option<Vec<String>> {
    file?.request().installed().next()?;
    Some(request.installed().flat_map(|(id, version)| [flag("installed"), format!("{id}:{version}")]).collect())
}

fn with_value(request: Request, option: &str, value: &str) -> Result<Request, Failure> {
    with_option(request, option, value).map_err(|error| Failure::usage(format_args!("{}: {error}", flag(option))))
}

impl Input {
    /// Sets the context's format as early as it is known, so that a later failure comes in that format.
    pub(crate) fn read(
        selection: &Selection,
        reading: Reading,
        format: Option<Format>,
        context: &mut Context,
    ) -> Result<Self, Failure> {
        context.format = format.unwrap_or_default();
        // Even a report of a bad file says which catalog was in use.
        let (opened, start) =
            open(selection, reading).inspect_err(|_| drop(context.load_catalog(selection.catalog.path.as_deref())))?;
        let (base, file, inventory) = interpret(opened, reading)?;
        let start = spelled_out(&base, file.as_ref()).unwrap_or(start);
        if let Some(file) = &file {
            context.format = format.or(file.output(Format::parse)?).unwrap_or_default();
        }
        let catalog_path = selection.catalog.path.clone().or_else(|| file.as_ref()?.catalog().map(Path::to_owned));
        let catalog = context.load_catalog(catalog_path.as_deref())?;

        let is_upgrade = matches!(reading, Reading::Start(_) | Reading::Either(_)) && base.installed().next().is_some();
        let (request, given_as_of) = dated(with_flags(base, &selection.options)?, selection.catalog.as_of)?;
        let arguments = || mirror::arguments(selection.mirror.place.as_deref(), &selection.mirror.connection);
        let mirror = mirror::open(&selection.mirror)?;
        Ok(Self {
            request: mirror.iter().cloned().fold(request, Request::with_policy),
            mirror: mirror.map(|it| (it, arguments())),
            catalog,
            inventory,
            notes: if selection.verbose { Notes::All } else { Notes::Few },
            catalog_path,
            given_as_of,
            file,
            start,
            is_upgrade,
        })
    }

    /// The same for the body of an HTTP request, which is taken like standard input. `as_of` is the server's.
    pub(crate) fn posted(
        opened: InputFile,
        reading: Reading,
        options: &Options,
        catalog: Catalog,
        catalog_path: Option<PathBuf>,
        as_of: Option<Date>,
    ) -> Result<Self, Failure> {
        let (base, file, inventory) = interpret(Some(opened), reading)?;
        let as_of = base.as_of().or(as_of);
        let (request, given_as_of) = dated(with_flags(base, options)?, as_of)?;
        let start = spelled_out(&request, file.as_ref()).unwrap_or_else(|| vec!["-f".to_owned(), "-".to_owned()]);
        let is_upgrade = matches!(reading, Reading::Start(_));
        Ok(Self {
            request,
            catalog,
            inventory,
            notes: Notes::Few,
            mirror: None,
            catalog_path,
            given_as_of,
            file,
            start,
            is_upgrade,
        })
    }

    /// Lays the flags over `recorded`, as they would be over a file.
    pub(crate) fn start_from(&mut self, recorded: &Request, selection: &Selection) -> Result<(), Failure> {
        self.request =
            self.mirror().into_iter().cloned().fold(selected(recorded.clone(), selection)?, Request::with_policy);
        Ok(())
    }

    pub(crate) fn mirror(&self) -> Option<&Mirror> {
        self.mirror.as_ref().map(|(mirror, _)| mirror)
    }

    pub(crate) fn supply(&self) -> Supply<'_> {
        Supply::new(&self.catalog, self.mirror())
    }

    pub(crate) fn invocation(&self, command: &[&str]) -> Invocation {
        let start = self.start.iter().map(String::as_str).filter(|_| self.is_upgrade);
        let invocation = Invocation::new(command.iter().copied().chain(start)).with_inventory(&self.start);
        let invocation =
            invocation.with_mirror(self.mirror.iter().flat_map(|(_, arguments)| arguments.clone()).collect());
        let invocation = self.catalog_path.as_deref().into_iter().fold(invocation, Invocation::with_catalog);
        self.given_as_of.into_iter().fold(invocation, Invocation::with_as_of)
    }

    /// The failure for a request that the resolver refuses, placed in the file if it comes from there.
    pub(crate) fn failure(&self, error: &Error) -> Failure {
        let failure = Failure::of_request(error, &self.catalog);
        let from_file = self
            .file
            .as_ref()
            .zip(failure.subject.as_ref())
            .filter(|(file, id)| file.request().provider(id) == self.request.provider(id));
        match from_file.and_then(|(file, id)| file.error_at(id, &failure.message)) {
            Some(placed) => Failure { message: placed.to_string(), source: Some(placed.file().into()), ..failure },
            None => failure,
        }
    }
}

/// `request` with the flags and the day of `selection`.
pub(crate) fn selected(request: Request, selection: &Selection) -> Result<Request, Failure> {
    Ok(dated(with_flags(request, &selection.options)?, selection.catalog.as_of)?.0)
}

/// `request` on `day`, or else on its own day or today; and the day, if one was asked for.
fn dated(request: Request, day: Option<Date>) -> Result<(Request, Option<Date>), Failure> {
    // Only a day that is asked for hides releases: by the clock, a release of today can lie ahead.
    Ok(match day.or(request.as_of()) {
        Some(day) => (
            request.with_as_of(day).without_policies::<AlreadyReleased>().with_policy(AlreadyReleased::default()),
            Some(day),
        ),
        None => (today()?.into_iter().fold(request, Request::with_as_of), None),
    })
}

/// A flag wins over what the file says about the same provider, job or cluster, and adds to the rest.
fn with_flags(mut request: Request, options: &Options) -> Result<Request, Failure> {
    if options.0.is_empty() {
        return Ok(request);
    }
    let apply = |request| options.0.iter().try_fold(request, |it, (name, value)| with_value(it, name, value));
    let (flags, file) = (apply(Request::new())?, request.clone());
    request = flags.holders().map(|(job, _)| job).chain(flags.no_default()).fold(request, Request::without_holders);
    for (id, version) in flags.providers() {
        let from_file = file.provider(id).filter(|_| *version == VersionSpec::Any);
        request = request.with_provider(id.clone(), from_file.unwrap_or(version).clone());
    }
    let given =
        [Cluster::Management, Cluster::Workload].into_iter().filter(|&it| flags.kubernetes(it).next().is_some());
    apply(given.fold(request, Request::without_kubernetes))
}
