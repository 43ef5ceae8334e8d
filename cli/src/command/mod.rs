//! One function for each command, from arguments to output.

mod browse;
mod judge;

use std::path::Path;

use capisce_resolver::Catalog;

use crate::args::Command;
use crate::failure::Failure;
use crate::output::{Format, Output};

/// What a failure needs to know of the command that it ends.
pub(crate) struct Context {
    pub(crate) format: Format,
    pub(crate) catalog: Option<Catalog>,
}

impl Default for Context {
    fn default() -> Self {
        Self { format: Format::default(), catalog: Some(capisce_registry::builtin()) }
    }
}

impl Context {
    pub(crate) fn load_catalog(&mut self, path: Option<&Path>) -> Result<Catalog, Failure> {
        let catalog = match (path, self.catalog.take()) {
            (Some(path), _) => capisce_registry::read_catalog(path)?,
            (None, loaded) => loaded.unwrap_or_else(capisce_registry::builtin),
        };
        Ok(self.catalog.insert(catalog).clone())
    }
}

pub(crate) fn run(command: &Command, context: &mut Context) -> Result<Output, Failure> {
    match command {
        Command::Resolve(args) => judge::resolve(args, context),
        Command::Check(args) => judge::check(args, context),
        Command::WhyNot(args) => judge::why_not(args, context),
        Command::List(args) => browse::list(args, context),
        Command::Show(args) => browse::show(args, context),
    }
}
