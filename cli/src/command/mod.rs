//! One function for each command, from arguments to output.

mod author;
pub(crate) mod browse;
pub(crate) mod judge;
mod lock;
mod manual;
mod network;
mod pull;
mod sources;
pub(crate) mod upgrade;

use std::path::Path;

use capisce_registry::Home;
use capisce_resolver::Catalog;

use crate::args::Command;
use crate::failure::Failure;
use crate::output::{Format, Output};

/// What is known so far of the command being run.
#[derive(Default)]
pub(crate) struct Context {
    pub(crate) format: Format,
    pub(crate) catalog: Option<Catalog>,
    /// For standard error, whatever the outcome.
    pub(crate) warnings: Vec<String>,
}

impl Context {
    pub(crate) fn load_catalog(&mut self, path: Option<&Path>) -> Result<Catalog, Failure> {
        let catalog = match (path, Home::from_env()) {
            (Some(path), _) => capisce_registry::read_catalog(path)?,
            (None, None) => capisce_registry::builtin(),
            (None, Some(home)) => {
                let (catalog, unread) = home.catalog_and_unread()?;
                let warning = |source: &capisce_registry::Source| {
                    format!("{} has not been read yet; run `capisce update`", source.url())
                };
                self.warnings = unread.iter().map(warning).collect();
                catalog
            }
        };
        Ok(self.catalog.insert(catalog).clone())
    }
}

fn home() -> Result<Home, Failure> {
    Home::from_env().ok_or_else(|| {
        Failure::usage("there is no home folder").with_hint("set HOME, or XDG_CONFIG_HOME and XDG_CACHE_HOME")
    })
}

pub(crate) fn run(command: &Command, context: &mut Context) -> Result<Output, Failure> {
    match command {
        Command::Resolve(args) => judge::resolve(args, context),
        Command::Check(args) => judge::check(args, context),
        Command::WhyNot(args) => judge::why_not(args, context),
        Command::Upgrade(args) => upgrade::upgrade(args, context),
        Command::List(args) => browse::list(args, context),
        Command::Show(args) => browse::show(args, context),
        Command::Matrix(args) => browse::matrix(args, context),
        Command::Source(command) => sources::source(command, context),
        Command::Update(args) => sources::update(args, context),
        Command::Lint(args) => author::lint(args, context),
        Command::Publish(args) => author::publish(args, context),
        Command::Catalog(command) => author::catalog(command, context),
        Command::Pull(args) => pull::pull(args, context),
        Command::Serve(args) => crate::serve::serve(args),
        Command::Completions(args) => Ok(manual::completions(args)),
        Command::Man(args) => manual::man(args),
    }
}
