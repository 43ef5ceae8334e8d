//! What packagers install beside the program.

use clap::CommandFactory;

use crate::args::{Cli, CompletionsArgs, ManArgs};
use crate::failure::Failure;
use crate::output::{Exit, Output};

/// The whole tree of commands, which a run otherwise builds only one branch of.
fn commands() -> clap::Command {
    let mut commands = Cli::command().disable_help_subcommand(true);
    commands.build();
    commands
}

fn printed(bytes: &[u8]) -> Output {
    Output::new(String::from_utf8_lossy(bytes).into_owned(), Exit::Success)
}

pub(crate) fn completions(args: &CompletionsArgs) -> Output {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut commands(), "capisce", &mut script);
    printed(&script)
}

pub(crate) fn man(args: &ManArgs) -> Result<Output, Failure> {
    let mut page = Vec::new();
    match &args.to {
        None => clap_mangen::Man::new(commands()).render(&mut page).map_err(Failure::usage)?,
        Some(folder) => std::fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(commands(), folder))
            .map_err(|error| Failure::unwritable(folder, &error))?,
    }
    Ok(printed(&page))
}
