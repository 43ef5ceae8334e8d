//! The commands that keep the local index.

use capisce_registry::Source;
use capisce_resolver::Id;

use super::{Context, home, network};
use crate::args::{SourceCommand, UpdateArgs};
use crate::failure::Failure;
use crate::output::{Exit, Output};
use crate::report::Report;
use crate::text;

pub(super) fn source(command: &SourceCommand, context: &mut Context) -> Result<Output, Failure> {
    let (SourceCommand::Add { output, .. } | SourceCommand::List { output } | SourceCommand::Remove { output, .. }) =
        command;
    context.format = output.format.unwrap_or_default();
    let home = home()?;
    let done = match command {
        SourceCommand::List { .. } => None,
        SourceCommand::Add { reference, provider, key, connection, .. } => {
            let source = network::source(reference, provider.as_ref(), connection)?;
            let source = key.iter().try_fold(source, |source, path| source.with_key_file(path))?;
            if let Some(id) = provider {
                check_id(id)?;
            }
            let verb = if home.add_source(&source)? { "Added" } else { "Replaced" };
            Some(format!("{verb} {}. Run `capisce update` to read it.", source.url()))
        }
        SourceCommand::Remove { reference, provider, .. } => {
            let url = Source::new(reference)?.url().to_owned();
            let is_named =
                |source: &Source| source.url() == url || source.provider().is_some_and(|id| id.as_str() == reference);
            let removed = home.remove_sources(|source| {
                is_named(source) && (provider.is_none() || source.provider() == provider.as_ref())
            })?;
            if removed.is_empty() {
                return Err(Failure::usage(format_args!("there is no source `{reference}`"))
                    .with_hint("`capisce source list` shows them"));
            }
            Some(format!("Removed {}.", removed.iter().map(Source::url).collect::<Vec<_>>().join(", ")))
        }
    };
    let sources = home.sources()?;
    Ok(context.print(
        Exit::Success,
        || Report::sources(&sources),
        || done.map_or_else(|| text::sources(&sources), |done| text::sentence(&done)),
    ))
}

/// A bare name would make an entry that is no provider, and that no request could ever use.
pub(super) fn check_id(id: &Id) -> Result<(), Failure> {
    let catalog = capisce_registry::builtin();
    if id.provider_type().is_some() || catalog.get(id).is_some() {
        return Ok(());
    }
    let example = catalog
        .ids()
        .find(|known| known.name() == id.as_str())
        .map_or_else(|| format!("infrastructure-{id}"), Id::to_string);
    Err(Failure::usage(format_args!("`{id}` is not the id of a provider"))
        .with_hint(format!("put its type in front, as in `{example}`")))
}

pub(super) fn update(args: &UpdateArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    let home = home()?;
    let reports = network::transferring("Updating", &args.network, |transfer| home.update(|_| true, transfer))?;
    let exit = if reports.iter().all(|report| report.failures.is_empty()) { Exit::Success } else { Exit::SourceFailed };
    Ok(context.print(exit, || Report::updated(&reports, home.catalog().ok().as_ref()), || text::updated(&reports)))
}
