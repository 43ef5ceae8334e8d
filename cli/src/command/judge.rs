//! The commands that answer a request.

use capisce_resolver::{AlreadyReleased, Error, Finding, Id, Solution, VersionSpec};

use super::Context;
use super::lock::Locking;
use crate::args::{CheckArgs, ResolveArgs, WhyNotArgs};
use crate::entry::entry_argument;
use crate::export::clusterctl::Init;
use crate::export::{Export, helm_chart_proxy, kubeadm_patch, operator};
use crate::failure::Failure;
use crate::input::{Input, Reading};
use crate::output::{Exit, Format, Output};
use crate::report::Report;
use crate::shell::Invocation;
use crate::text;

pub(super) fn resolve(args: &ResolveArgs, context: &mut Context) -> Result<Output, Failure> {
    let mut input = Input::read(&args.selection, Reading::Request, args.output, context)?;
    let locking = Locking::start(args, &mut input)?;
    let helm = helm_chart_proxy::provider();
    if context.format == Format::HelmChartProxy && input.request.provider(&helm).is_none() {
        input.request = input.request.with_provider(helm, VersionSpec::Any);
    }
    let result = capisce_resolver::resolve(&input.catalog, &input.request);
    if let (Some(locking), Ok(solution)) = (locking, &result) {
        context.warnings.extend(locking.finish(&input, solution)?);
    }
    resolved(&input, result, context.format)
}

pub(crate) fn resolved(input: &Input, result: Result<Solution, Error>, format: Format) -> Result<Output, Failure> {
    answer(input, input.invocation(&["resolve"]), result, format, text::resolved)
}

pub(super) fn check(args: &CheckArgs, context: &mut Context) -> Result<Output, Failure> {
    checked(Input::read(&args.selection, Reading::Set(&args.cluster), args.output, context)?, context.format)
}

pub(crate) fn checked(mut input: Input, format: Format) -> Result<Output, Failure> {
    // Nothing is being chosen, so the day says only when to judge support status.
    input.request = input.request.without_policies::<AlreadyReleased>();
    let result = capisce_resolver::check(&input.catalog, &input.request);
    answer(&input, input.invocation(&["check"]), result, format, text::checked)
}

fn answer(
    input: &Input,
    invocation: Invocation,
    result: Result<Solution, Error>,
    format: Format,
    as_text: fn(&Solution) -> String,
) -> Result<Output, Failure> {
    Ok(match (result, format) {
        (Err(error), _) => return unanswered(input, invocation, error, format),
        (Ok(solution), Format::Text) => Output::new(as_text(&solution), Exit::Success),
        (Ok(solution), data) if data.is_data() => {
            Output::data(data, &Report::solution(&solution, &input.catalog), Exit::Success)
        }
        (Ok(solution), export) => {
            let init = Init::new(&solution).ok_or_else(|| {
                Failure::usage("an export needs the version of core").with_hint("add `--core VERSION`")
            })?;
            let chosen: Vec<&str> =
                solution.addons().iter().filter(|it| it.version().is_some()).map(|it| it.id().as_str()).collect();
            let left = (!chosen.is_empty()).then(|| {
                format!("this installs only the providers; `-o helm-chart-proxy` is for {}", chosen.join(", "))
            });
            let plain = |text| Export { text, warnings: left.into_iter().collect() };
            let export = match export {
                Format::Operator => plain(operator::resources(&solution, init.clusterctl, &input.catalog)?),
                Format::HelmValues => plain(operator::helm_values(&solution, init.clusterctl, &input.catalog)?),
                Format::KubeadmPatch => kubeadm_patch::patch(&solution, &input.catalog)?,
                Format::HelmChartProxy => helm_chart_proxy::resources(&solution, &init, &input.catalog)?,
                _ => plain(init.script()),
            };
            // The notes on what is replaced only point to the patch.
            let is_settled = |it: &Finding| {
                let is_replaced = |id: &Id| it.subjects().last().is_some_and(|last| last == id.as_str());
                format == Format::KubeadmPatch && solution.replaced().iter().any(is_replaced)
            };
            let stderr = text::warnings(&export.warnings) + &text::caveats(&solution, is_settled);
            Output { stdout: export.text, stderr, exit: Exit::Success }
        }
    })
}

/// A conflict, or else a failure.
pub(super) fn unanswered(
    input: &Input,
    invocation: Invocation,
    error: Error,
    format: Format,
) -> Result<Output, Failure> {
    let Error::Conflict(conflict) = error else { return Err(input.failure(&error)) };
    Ok(match format {
        Format::Text => Output::new(text::conflict(&conflict, invocation), Exit::Conflict),
        data if data.is_data() => {
            Output::data(data, &Report::conflict(&conflict, invocation, &input.catalog), Exit::Conflict)
        }
        // Standard output may be on its way into a shell.
        _ => Output { stderr: text::conflict(&conflict, invocation), exit: Exit::Conflict, ..Output::default() },
    })
}

pub(super) fn why_not(args: &WhyNotArgs, context: &mut Context) -> Result<Output, Failure> {
    let input = Input::read(&args.selection, Reading::Request, args.output.format, context)?;
    let (entry, version) = entry_argument(&input.catalog, &input.request, &args.release)?;
    let answer = capisce_resolver::why_not(&input.catalog, &input.request, entry.id(), &version)
        .map_err(|error| input.failure(&error))?;
    let invocation = input.invocation(&["resolve"]);
    let exit = if answer.with().is_ok() { Exit::Success } else { Exit::Conflict };
    let report = || Report::why_not(&answer, entry.id(), invocation, &input.catalog);
    Ok(context.format.print(exit, report, || text::why_not(&answer, entry.id(), invocation)))
}
