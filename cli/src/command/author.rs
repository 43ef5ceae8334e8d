//! The commands that put something out for others.

use capisce_registry::{Diagnostic, Error, Published, Uses, lint_with_source};
use capisce_report::Report;
use capisce_resolver::Level;

use super::network;
use super::sources::{check_id, ids, known_today};
use crate::args::{CatalogCommand, LintArgs, PublishArgs};
use crate::context::Context;
use crate::failure::Failure;
use crate::output::{Exit, Output};
use crate::text;

pub(crate) fn lint(args: &LintArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    check_id(&args.provider)?;
    let catalog = context.load_catalog(args.catalog.path.as_deref())?;
    let uses = args
        .source
        .as_ref()
        .map(|source| Uses::derive(source, &args.folder, &args.provider, &args.version))
        .transpose()?;
    uses.iter().filter(|_| args.write).try_for_each(Uses::write)?;
    let mut found = match &args.source {
        Some(source) => lint_with_source(&args.folder, source, &args.provider, &args.version, &catalog)?,
        None => capisce_registry::lint(&args.folder, &args.provider, &args.version, &catalog)?,
    };
    found.extend(uses.as_ref().and_then(Uses::check));
    if args.strict {
        found = found.into_iter().map(Diagnostic::into_error).collect();
    }
    Ok(diagnostics(&found, context))
}

fn diagnostics(found: &[Diagnostic], context: &Context) -> Output {
    let exit = if found.iter().any(|it| it.level() == Level::Error) { Exit::Conflict } else { Exit::Success };
    context.format.print(exit, || Report::linted(found, context.catalog.as_ref()), || text::linted(found))
}

fn published(result: Result<Published, Error>, context: &Context) -> Result<Output, Failure> {
    match result {
        Ok(it) => Ok(context.format.print(
            Exit::Success,
            || Report::published(&it, context.catalog.as_ref()),
            || text::published(&it),
        )),
        Err(Error::Lint(found)) => Ok(diagnostics(&found, context)),
        Err(other) => Err(other.into()),
    }
}

pub(crate) fn publish(args: &PublishArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    check_id(&args.provider)?;
    let catalog = context.load_catalog(args.catalog.path.as_deref())?;
    let target = network::source(&args.reference, Some(&args.provider), &args.connection)?;
    let push = |transfer: &_| capisce_registry::publish(&args.folder, &target, args.force, &catalog, transfer);
    published(network::transferring("Publishing", &args.network, push), context)
}

pub(crate) fn catalog(command: &CatalogCommand, context: &mut Context) -> Result<Output, Failure> {
    match command {
        CatalogCommand::Export { file, catalog } => {
            let catalog = context.load_catalog(catalog.path.as_deref())?;
            let json = capisce_registry::export_catalog(&catalog) + "\n";
            if file.as_os_str() == "-" {
                return Ok(Output::new(json, Exit::Success));
            }
            std::fs::write(file, json)
                .map_err(|error| Failure::usage(format_args!("{}: cannot be written: {error}", file.display())))?;
            Ok(Output::new(
                text::sentence(&format!("Wrote {} entries to {}.", catalog.ids().count(), file.display())),
                Exit::Success,
            ))
        }
        CatalogCommand::Regenerate { folder, ids: names, network } => {
            let (ids, today) = (ids(&capisce_registry::read_catalog(folder)?, names)?, known_today()?);
            let run = |transfer: &_| {
                capisce_registry::regenerate(folder, |id| ids.is_empty() || ids.contains(id), today, transfer)
            };
            let reports = network::transferring("Reading", network, run)?;
            let exit = if reports.iter().all(|it| it.failure.is_none()) { Exit::Success } else { Exit::Failed };
            Ok(Output::new(text::regenerated(&reports), exit))
        }
        CatalogCommand::Push { reference, force, connection, network, catalog, output } => {
            context.format = output.format.unwrap_or_default();
            let catalog = context.load_catalog(catalog.path.as_deref())?;
            let target = network::source(reference, None, connection)?;
            let push = |transfer: &_| capisce_registry::push_catalog(&catalog, &target, *force, transfer);
            published(network::transferring("Pushing", network, push), context)
        }
    }
}
