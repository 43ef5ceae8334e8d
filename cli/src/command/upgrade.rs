use capisce_report::{Report, instructions};

use super::judge::unanswered;
use crate::args::UpgradeArgs;
use crate::context::Context;
use crate::failure::Failure;
use crate::input::{Input, Reading};
use crate::output::{Exit, Format, Output};
use crate::{markdown, text};

pub(crate) fn upgrade(args: &UpgradeArgs, context: &mut Context) -> Result<Output, Failure> {
    let input = Input::read(&args.selection, Reading::Start(&args.cluster), args.output, context)?;
    planned(&input, context.format)
}

pub(crate) fn planned(input: &Input, format: Format) -> Result<Output, Failure> {
    let plan = match capisce_resolver::upgrade(&input.catalog, &input.request) {
        Ok(plan) => plan,
        Err(error) => return unanswered(input, &input.invocation(&["upgrade"]), error, format),
    };
    let steps = instructions(&plan, &input.inventory, input.supply())?;
    let exit = if plan.has_errors() { Exit::Conflict } else { Exit::Success };
    let for_people = || match format {
        Format::Markdown => markdown::plan(&plan, &steps),
        _ => text::plan(&plan, &steps, input.notes),
    };
    Ok(format.print(exit, || Report::plan(&plan, &steps, &input.catalog), for_people))
}
