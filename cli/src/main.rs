//! The `capisce` command line: arguments and rendering. What works with what is the resolver's business.

mod args;
mod clock;
mod command;
mod entry;
mod export;
mod failure;
mod input;
mod matrix;
mod output;
mod report;
mod serve;
mod shell;
mod text;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use args::Cli;
use command::Context;
use failure::Failure;
use output::Format;

fn main() -> ExitCode {
    let mut context = Context::default();
    let result =
        match Cli::command().bin_name(shell::program()).try_get_matches().and_then(|it| Cli::from_arg_matches(&it)) {
            Ok(cli) => command::run(&cli.command, &mut context),
            // Help and usage errors are clap's to print, unless a program is waiting for an object.
            Err(error) => match Format::in_raw_arguments(std::env::args_os())
                .filter(|format| format.is_data() && error.use_stderr())
            {
                Some(format) => {
                    context.format = format;
                    context.catalog = context.load_catalog(None).ok();
                    Err(Failure::from(error))
                }
                None => error.exit(),
            },
        };
    let mut output = result.unwrap_or_else(|failure| failure.into_output(&context));
    output.stderr.insert_str(0, &text::warnings(&context.warnings));
    // The process ends here, and freeing the catalog piece by piece is a noticeable part of a run.
    std::mem::forget(context);
    output.finish()
}
