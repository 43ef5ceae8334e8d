//! The commands that keep the local index.

use std::path::Path;

use capisce_registry::Source;
use capisce_report::Report;
use capisce_resolver::{Catalog, Date, Id, Request};

use super::network;
use crate::args::{SourceCommand, UpdateArgs};
use crate::context::Context;
use crate::entry::entry_argument;
use crate::environment::{home, today};
use crate::failure::Failure;
use crate::output::{Exit, Output};
use crate::text;

pub(crate) fn source(command: &SourceCommand, context: &mut Context) -> Result<Output, Failure> {
    let (SourceCommand::Add { output, .. } | SourceCommand::List { output } | SourceCommand::Remove { output, .. }) =
        command;
    context.format = output.format.unwrap_or_default();
    let home = home()?;
    let done = match command {
        SourceCommand::List { .. } => None,
        SourceCommand::Add {
            reference,
            provider,
            path,
            key,
            certificate_identity,
            certificate_oidc_issuer,
            connection,
            ..
        } => {
            provider.iter().try_for_each(check_id)?;
            let source =
                path.iter().fold(network::source(reference, None, connection)?, |source, path| source.with_path(path));
            let source = key.iter().try_fold(source, |source, path| source.with_key_file(path))?;
            let mut signer = certificate_identity.iter().zip(certificate_oidc_issuer);
            let source = signer.try_fold(source, |source, (identity, issuer)| source.with_signer(identity, issuer))?;
            let mut lines = Vec::new();
            for source in expand(source, provider, context)? {
                let whose = source.provider().map(|id| format!(" for {id}")).unwrap_or_default();
                lines.push(format!(
                    "{} {}{whose}.",
                    if home.add_source(&source)? { "Added" } else { "Replaced" },
                    source.url()
                ));
            }
            lines.push("Run `capisce update` to read what is there.".to_owned());
            Some(lines)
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
            Some(removed.iter().map(|source| format!("Removed {}.", source.url())).collect())
        }
    };
    let sources = home.sources()?;
    Ok(context.format.print(
        Exit::Success,
        || Report::sources(&sources),
        || {
            done.map_or_else(
                || text::sources(&sources),
                |lines| lines.iter().map(|line| text::sentence(line)).collect(),
            )
        },
    ))
}

/// One source for each of `providers`; or for a `clusterctl.yaml`, those that it names.
fn expand(source: Source, providers: &[Id], context: &mut Context) -> Result<Vec<Source>, Failure> {
    let file = Some(Path::new(source.url())).filter(|path| path.is_absolute() && path.is_file());
    let Some(entries) = file.map(capisce_registry::sources_in_clusterctl_config).transpose()?.flatten() else {
        let each: Vec<Source> = providers.iter().map(|id| source.clone().with_provider(id.clone())).collect();
        return Ok(if each.is_empty() { vec![source] } else { each });
    };
    let usable =
        entries.into_iter().filter_map(|entry| entry.map_err(|error| context.warnings.push(error.to_string())).ok());
    let sources: Vec<Source> =
        usable.filter(|it| providers.is_empty() || it.provider().is_some_and(|id| providers.contains(id))).collect();
    if sources.is_empty() {
        Err(Failure::usage(format_args!("{} names no source that can be read", source.url())))
    } else {
        Ok(sources)
    }
}

/// The ids that the arguments of a command mean.
pub(crate) fn ids(catalog: &Catalog, arguments: &[String]) -> Result<Vec<Id>, Failure> {
    arguments.iter().map(|name| Ok(entry_argument(catalog, &Request::new(), name)?.0.id().clone())).collect()
}

pub(crate) fn known_today() -> Result<Date, Failure> {
    today()?.ok_or_else(|| Failure::usage("the clock is not set").with_hint("set CAPISCE_TODAY"))
}

/// An id without a type is an add-on's, so a provider's bare name would silently make another entry.
pub(crate) fn check_id(id: &Id) -> Result<(), Failure> {
    let catalog = capisce_registry::builtin();
    let Some(meant) = catalog.ids().find(|known| known.name() == id.as_str()).filter(|_| catalog.get(id).is_none())
    else {
        return Ok(());
    };
    Err(Failure::usage(format_args!("`{id}` is not the id of a provider"))
        .with_hint(format!("put its type in front, as in `{meant}`")))
}

pub(crate) fn update(args: &UpdateArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    let home = home()?;
    let upstream = args
        .upstream
        .as_ref()
        .map(|names| Ok::<_, Failure>((ids(&capisce_registry::builtin(), names)?, known_today()?)))
        .transpose()?;
    let reports = network::transferring("Updating", &args.network, |transfer| match &upstream {
        Some((ids, today)) => home.update_upstream(ids, *today, transfer),
        None => home.update(transfer),
    })?;
    let exit = if reports.iter().all(|report| report.failures.is_empty()) { Exit::Success } else { Exit::Failed };
    Ok(context.format.print(
        exit,
        || Report::updated(&reports, home.catalog().ok().as_ref()),
        || text::updated(&reports),
    ))
}
