//! The commands that put something out for others.

use std::path::Path;

use capisce_registry::{Diagnostic, Error, Published, Uses, lint_with_source};
use capisce_report::Report;
use capisce_resolver::{Catalog, Level};

use super::network;

use crate::args::{CatalogCommand, LintArgs, Network, PublishArgs};
use crate::context::Context;
use crate::entry::{entry_ids, refuse_bare_provider_name};
use crate::environment::known_today;
use crate::failure::Failure;
use crate::mirror::source_at;
use crate::output::{Exit, Output};
use crate::text;

pub(crate) fn lint(args: &LintArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    refuse_bare_provider_name(&args.provider)?;
    let catalog = context.load_catalog(args.catalog.path.as_deref())?;
    let mut found = match &args.source {
        Some(tree) => lint_with_tree(args, tree, &catalog)?,
        None => capisce_registry::lint(&args.folder, &args.provider, &args.version, &catalog)?,
    };

    if args.strict {
        found = found.into_iter().map(Diagnostic::into_error).collect();
    }
    Ok(diagnostics(&found, context))
}

/// Lints the Go program in `tree` too, and writes or checks `uses`.
fn lint_with_tree(args: &LintArgs, tree: &Path, catalog: &Catalog) -> Result<Vec<Diagnostic>, Failure> {
    let uses = Uses::derive(tree, &args.folder, &args.provider, &args.version)?;
    if args.write {
        uses.write()?;
    }
    let mut found = lint_with_source(&args.folder, tree, &args.provider, &args.version, catalog)?;
    found.extend(uses.check());
    Ok(found)
}

fn diagnostics(found: &[Diagnostic], context: &Context) -> Output {
    let has_errors = found.iter().any(|diagnostic| diagnostic.level() == Level::Error);
    let exit = if has_errors { Exit::Conflict } else { Exit::Success };
    context.format.print(exit, || Report::linted(found, context.catalog.as_ref()), || text::linted(found))
}

fn published(result: Result<Published, Error>, context: &Context) -> Result<Output, Failure> {
    match result {
        Ok(artifact) => Ok(context.format.print(
            Exit::Success,
            || Report::published(&artifact, context.catalog.as_ref()),
            || text::published(&artifact),
        )),
        Err(Error::Lint(found)) => Ok(diagnostics(&found, context)),
        Err(other) => Err(other.into()),
    }
}

pub(crate) fn publish(args: &PublishArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    refuse_bare_provider_name(&args.provider)?;
    let catalog = context.load_catalog(args.catalog.path.as_deref())?;
    let target = source_at(&args.reference, &args.connection)?.with_provider(args.provider.clone());
    let push = |transfer: &_| capisce_registry::publish(&args.folder, &target, args.force, &catalog, transfer);
    published(network::transferring("Publishing", &args.network, push), context)
}

pub(crate) fn catalog(command: &CatalogCommand, context: &mut Context) -> Result<Output, Failure> {
    match command {
        CatalogCommand::Export { file, catalog } => export(&context.load_catalog(catalog.path.as_deref())?, file),
        CatalogCommand::Regenerate { folder, ids, network } => regenerate(folder, ids, network),
        CatalogCommand::Push { reference, force, connection, network, catalog, output } => {
            context.format = output.format.unwrap_or_default();
            let catalog = context.load_catalog(catalog.path.as_deref())?;
            let target = source_at(reference, connection)?;
            let push = |transfer: &_| capisce_registry::push_catalog(&catalog, &target, *force, transfer);
            published(network::transferring("Pushing", network, push), context)
        }
    }
}

fn export(catalog: &Catalog, file: &Path) -> Result<Output, Failure> {
    let json = capisce_registry::export_catalog(catalog) + "\n";
    if file.as_os_str() == "-" {
        return Ok(Output::new(json, Exit::Success));
    }
    std::fs::write(file, json).map_err(|error| Failure::unwritable(file, &error))?;
    let message = format!("Wrote {} entries to {}.", catalog.ids().count(), file.display());
    Ok(Output::new(text::sentence(&message), Exit::Success))
}

fn regenerate(folder: &Path, names: &[String], network: &Network) -> Result<Output, Failure> {
    let ids = entry_ids(&capisce_registry::read_catalog(folder)?, names)?;
    let today = known_today()?;
    let reports = network::transferring("Reading", network, |transfer| {
        capisce_registry::regenerate(folder, |id| ids.is_empty() || ids.contains(id), today, transfer)
    })?;
    let has_failures = reports.iter().any(|report| report.failure.is_some());
    let exit = if has_failures { Exit::Failed } else { Exit::Success };
    Ok(Output::new(text::regenerated(&reports), exit))
}
