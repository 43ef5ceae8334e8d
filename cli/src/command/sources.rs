//! The commands that keep the local index.

use std::path::Path;

use capisce_registry::{Home, Source, sources_in_clusterctl_config};
use capisce_report::Report;
use capisce_resolver::Id;

use super::network::transferring;
use crate::args::{AddSourceArgs, SourceCommand, UpdateArgs};
use crate::context::Context;
use crate::entry::{entry_ids, refuse_bare_provider_name};
use crate::environment::{home, known_today};
use crate::failure::Failure;
use crate::mirror::source_at;
use crate::output::{Exit, Output};
use crate::text;

pub(crate) fn source(command: &SourceCommand, context: &mut Context) -> Result<Output, Failure> {
    let output = match command {
        SourceCommand::Add(args) => &args.output,
        SourceCommand::List { output } | SourceCommand::Remove { output, .. } => output,
    };
    context.format = output.format.unwrap_or_default();
    let home = home()?;
    let changes = match command {
        SourceCommand::List { .. } => None,
        SourceCommand::Add(args) => Some(add(&home, args, context)?),
        SourceCommand::Remove { reference, provider, .. } => Some(remove(&home, reference, provider.as_ref())?),
    };
    let sources = home.sources()?;
    let for_people = || match changes {
        Some(lines) => lines.iter().map(|line| text::sentence(line)).collect(),
        None => text::sources(&sources),
    };
    Ok(context.format.print(Exit::Success, || Report::sources(&sources), for_people))
}

/// Returns the lines that say what was done.
fn add(home: &Home, args: &AddSourceArgs, context: &mut Context) -> Result<Vec<String>, Failure> {
    for id in &args.provider {
        refuse_bare_provider_name(id)?;
    }
    let mut given = source_at(&args.reference, &args.connection)?;
    if let Some(path) = &args.path {
        given = given.with_path(path);
    }
    if let Some(key) = &args.key {
        given = given.with_key_file(key)?;
    }
    if let (Some(identity), Some(issuer)) = (&args.certificate_identity, &args.certificate_oidc_issuer) {
        given = given.with_signer(identity, issuer)?;
    }
    let mut lines = Vec::new();
    for source in expand(given, &args.provider, context)? {
        let verb = if home.add_source(&source)? { "Added" } else { "Replaced" };
        let whose = source.provider().map(|id| format!(" for {id}")).unwrap_or_default();
        lines.push(format!("{verb} {}{whose}.", source.url()));
    }
    lines.push("Run `capisce update` to read what is there.".to_owned());
    Ok(lines)
}

/// One source for each of `providers`; or for a `clusterctl.yaml`, those that it names.
fn expand(given: Source, providers: &[Id], context: &mut Context) -> Result<Vec<Source>, Failure> {
    let path = Path::new(given.url());
    let is_file = path.is_absolute() && path.is_file();
    let config_entries = if is_file { sources_in_clusterctl_config(path)? } else { None };
    let Some(config_entries) = config_entries else {
        if providers.is_empty() {
            return Ok(vec![given]);
        }
        return Ok(providers.iter().map(|id| given.clone().with_provider(id.clone())).collect());
    };
    let mut sources = Vec::new();
    for entry in config_entries {
        match entry {
            Ok(source) => sources.push(source),
            Err(error) => context.warnings.push(error.to_string()),
        }
    }
    if !providers.is_empty() {
        sources.retain(|source| source.provider().is_some_and(|id| providers.contains(id)));
    }
    if sources.is_empty() {
        return Err(Failure::usage(format_args!("{} names no source that can be read", given.url())));
    }
    Ok(sources)
}

/// Returns the lines that say what was done.
fn remove(home: &Home, reference: &str, provider: Option<&Id>) -> Result<Vec<String>, Failure> {
    let named = Source::new(reference)?;
    let removed = home.remove_sources(|source| {
        let is_named_by_url = source.url() == named.url();
        let is_named_by_id = source.provider().is_some_and(|id| id.as_str() == reference);
        let is_for_provider = provider.is_none() || source.provider() == provider;
        (is_named_by_url || is_named_by_id) && is_for_provider
    })?;
    if removed.is_empty() {
        let failure = Failure::usage(format_args!("there is no source `{reference}`"));
        return Err(failure.with_hint("`capisce source list` shows them"));
    }
    Ok(removed.iter().map(|source| format!("Removed {}.", source.url())).collect())
}

pub(crate) fn update(args: &UpdateArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    let home = home()?;
    let reports = match &args.upstream {
        Some(names) => {
            let ids = entry_ids(&capisce_registry::builtin(), names)?;
            let today = known_today()?;
            transferring("Updating", &args.network, |transfer| home.update_upstream(&ids, today, transfer))?
        }
        None => transferring("Updating", &args.network, |transfer| home.update(transfer))?,
    };
    let has_failures = reports.iter().any(|report| !report.failures.is_empty());
    let exit = if has_failures { Exit::Failed } else { Exit::Success };
    let report = || Report::updated(&reports, home.catalog().ok().as_ref());
    Ok(context.format.print(exit, report, || text::updated(&reports)))
}
