//! The command that says what a finding code means.

use capisce_report::Report;
use capisce_resolver::{Code, closest};

use crate::args::ExplainArgs;
use crate::context::Context;
use crate::failure::Failure;
use crate::output::{Exit, Output};
use crate::text;

pub(crate) fn explain(args: &ExplainArgs, context: &mut Context) -> Result<Output, Failure> {
    context.format = args.output.format.unwrap_or_default();
    let Some(name) = &args.code else {
        return Ok(context.format.print(Exit::Success, || Report::codes(Code::ALL), text::all_codes));
    };
    let code: Code = name.parse().map_err(|_| unknown_code(name))?;
    Ok(context.format.print(Exit::Success, || Report::codes(&[code]), || text::code(code)))
}

fn unknown_code(name: &str) -> Failure {
    let hint = match closest(name, Code::ALL.iter().map(|code| code.as_str())) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => "`capisce explain` lists them".to_owned(),
    };
    Failure::usage(format_args!("there is no finding code `{name}`")).with_hint(hint)
}
