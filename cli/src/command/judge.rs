//! The commands that answer a request.

use capisce_report::{ExportFormat, Invocation, Report};
use capisce_resolver::{AlreadyReleased, Error, Finding, Id, Solution, VersionSpec};

use super::lock::Locking;
use crate::args::{CheckArgs, ResolveArgs, WhyNotArgs};
use crate::context::Context;
use crate::entry::entry_argument;
use crate::failure::Failure;
use crate::input::{Input, Reading};
use crate::output::{Exit, Format, Notes, Output};
use crate::text;

pub(crate) fn resolve(args: &ResolveArgs, context: &mut Context) -> Result<Output, Failure> {
    let mut input = Input::read(&args.selection, Reading::Request, args.output, context)?;
    let locking = Locking::start(args, &mut input)?;
    let mut needed =
        context.format.export().and_then(ExportFormat::provider).filter(|id| input.request.provider(id).is_none());
    // The format of the output changes no lock file, so what it needs is added afterwards, unless it is locked.
    if let Some(id) = needed.take_if(|id| locking.as_ref().is_none_or(|it| it.asks_for(id))) {
        input.request = input.request.with_provider(id, VersionSpec::Any);
    }
    let mut result = capisce_resolver::resolve(&input.catalog, &input.request);
    if let (Some(locking), Ok(solution)) = (locking, &result) {
        context.warnings.extend(locking.finish(&input, solution)?);
        if let Some(id) = needed.filter(|id| solution.provider(id).is_none()) {
            let providers = solution.providers().iter().map(|it| (it.id(), it.version()));
            let request =
                providers.fold(input.request, |all, (id, it)| all.with_provider(id.clone(), it.clone().into()));
            input.request = request.with_provider(id, VersionSpec::Any);
            result = capisce_resolver::resolve(&input.catalog, &input.request);
        }
    }
    resolved(&input, result, context.format)
}

pub(crate) fn resolved(input: &Input, result: Result<Solution, Error>, format: Format) -> Result<Output, Failure> {
    answer(input, &input.invocation(&["resolve"]), result, format, |it, notes| {
        text::resolved(it, input.supply(), notes)
    })
}

pub(crate) fn check(args: &CheckArgs, context: &mut Context) -> Result<Output, Failure> {
    if args.output.is_some_and(Format::is_for_gate) {
        return Err(Failure::usage("this format is for a repository").with_hint("name a folder or a file, without -f"));
    }
    checked(Input::read(&args.selection, Reading::Set(&args.cluster), args.output, context)?, context.format)
}

pub(crate) fn checked(mut input: Input, format: Format) -> Result<Output, Failure> {
    // Nothing is being chosen, so the day says only when to judge support status.
    input.request = input.request.without_policies::<AlreadyReleased>();
    let result = capisce_resolver::check(&input.catalog, &input.request);
    answer(&input, &input.invocation(&["check"]), result, format, text::checked)
}

fn answer(
    input: &Input,
    invocation: &Invocation,
    result: Result<Solution, Error>,
    format: Format,
    as_text: impl FnOnce(&Solution, Notes) -> String,
) -> Result<Output, Failure> {
    let solution = match result {
        Ok(solution) => solution,
        Err(error) => return unanswered(input, invocation, error, format),
    };
    let Some(export) = format.export() else {
        return Ok(format.print(
            Exit::Success,
            || Report::solution(&solution, input.supply()),
            || as_text(&solution, input.notes),
        ));
    };
    let export = capisce_report::export(export, &solution, input.supply())?;
    // The notes on what is replaced only point to the patch.
    let is_settled = |it: &Finding| {
        let is_replaced = |id: &Id| it.subjects().last().is_some_and(|last| last == id.as_str());
        format == Format::KubeadmPatch && solution.replaced().iter().any(is_replaced)
    };
    let stderr = text::warnings(&export.warnings) + &text::caveats(&solution, input.notes, is_settled);
    Ok(Output { stdout: export.text, stderr, exit: Exit::Success })
}

/// A conflict, or else a failure.
pub(crate) fn unanswered(
    input: &Input,
    invocation: &Invocation,
    error: Error,
    format: Format,
) -> Result<Output, Failure> {
    let Error::Conflict(conflict) = error else { return Err(input.failure(&error)) };
    let as_text = || text::conflict(&conflict, invocation, input.notes);
    Ok(match format.export() {
        // Standard output may be on its way into a shell.
        Some(_) => Output { stderr: as_text(), exit: Exit::Conflict, ..Output::default() },
        None => format.print(Exit::Conflict, || Report::conflict(&conflict, invocation, &input.catalog), as_text),
    })
}

pub(crate) fn why_not(args: &WhyNotArgs, context: &mut Context) -> Result<Output, Failure> {
    let input = Input::read(&args.selection, Reading::Request, args.output.format, context)?;
    let (entry, version) = entry_argument(&input.catalog, &input.request, &args.release)?;
    let answer = capisce_resolver::why_not(&input.catalog, &input.request, entry.id(), &version)
        .map_err(|error| input.failure(&error))?;
    let invocation = &input.invocation(&["resolve"]);
    let exit = if answer.with().is_ok() { Exit::Success } else { Exit::Conflict };
    let report = || Report::why_not(&answer, entry.id(), invocation, &input.catalog);
    Ok(context.format.print(exit, report, || text::why_not(&answer, entry.id(), invocation)))
}
