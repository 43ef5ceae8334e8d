use std::collections::BTreeSet;

use capisce_report::{Init, Report, quote};
use capisce_resolver::{Id, Level, Step, Version};

use super::judge::unanswered;
use super::network;
use crate::args::PullArgs;
use crate::context::Context;
use crate::environment::home;
use crate::failure::Failure;
use crate::input::{Input, Reading};
use crate::output::{Exit, Output};
use crate::text;

pub(crate) fn pull(args: &PullArgs, context: &mut Context) -> Result<Output, Failure> {
    let input = Input::read(&args.selection, Reading::Either(&args.cluster), args.output.format, context)?;
    let folder = args.to.display().to_string();
    let is_upgrade = input.request.installed().next().is_some();
    let result = if is_upgrade {
        capisce_resolver::upgrade(&input.catalog, &input.request)
            .map(|plan| (plan.end().clone(), plan.steps().to_vec()))
    } else {
        capisce_resolver::resolve(&input.catalog, &input.request).map(|solution| (solution, Vec::new()))
    };
    let (solution, steps) = match result {
        Ok(answer) => answer,
        Err(error) => return unanswered(&input, &input.invocation(&["pull", "--to", &folder]), error, context.format),
    };
    // clusterctl looks up what is installed, too.
    let passed = steps.iter().flat_map(Step::moves).map(|it| (it.id(), it.to())).chain(input.request.installed());
    let all: BTreeSet<(&Id, &Version)> =
        solution.providers().iter().map(|it| (it.id(), it.version())).chain(passed).collect();
    let mut releases: Vec<(Id, Version)> = all.into_iter().map(|(id, version)| (id.clone(), version.clone())).collect();
    let wanted = solution.clusterctl().and_then(|clusterctl| clusterctl.cert_manager());
    let on_the_way: BTreeSet<&Version> =
        steps.iter().filter_map(|step| step.clusterctl()?.cert_manager()).filter(|&it| Some(it) != wanted).collect();
    releases.extend(on_the_way.into_iter().map(|version| (Id::cert_manager(), version.clone())));
    let mut warnings = Vec::new();
    let home = home()?;
    // The folder's `clusterctl.yaml` names the version, so clusterctl takes another than its own if need be.
    let offered = home.pullable(&Id::cert_manager())?;
    match offered.iter().max_by_key(|&version| (Some(version) == wanted, !version.is_pre_release(), version)).or(wanted)
    {
        Some(version) => {
            let differs = wanted.filter(|&wanted| wanted != version);
            warnings.extend(differs.map(|wanted| format!("no source has cert-manager {wanted}, which this clusterctl installs by default; {version} takes its place")));
            releases.push((Id::cert_manager(), version.clone()));
        }
        None => warnings.push("no source has the files of cert-manager, which clusterctl installs first".to_owned()),
    }

    let pulled = network::transferring("Pulling", &args.network, |transfer| home.pull(&releases, &args.to, transfer))?;
    warnings.extend(pulled.missing.iter().map(|(id, version)| format!("no source has the files of {id} {version}")));
    let variable = pulled.images.iter().filter(|image| image.contains('$'));
    warnings.extend(
        variable.map(|image| format!("the image {image} depends on a variable; fill that in before you mirror it")),
    );

    let is_refused = input.request.is_strict() && !warnings.is_empty();
    let mut command = vec![format!("CAPISCE_DIR=\"$(cd {} && pwd)\"", quote(&folder))];
    let config = args.to.join("clusterctl.yaml").display().to_string();
    // Each step has a line of its own, which `upgrade` prints.
    let each_step =
        || ["clusterctl", "upgrade", "apply", "--config", &quote(&config), "..."].map(str::to_owned).to_vec();
    command.extend(
        Init::with_config(&solution, &config).filter(|_| !is_upgrade).map_or_else(each_step, |init| init.words),
    );
    Ok(context.format.print(
        if is_refused { Exit::Conflict } else { Exit::Success },
        || {
            Report::solution(&solution, &input.catalog).with_pulled(
                &pulled,
                &warnings,
                if is_refused { Level::Error } else { Level::Warning },
                &command,
            )
        },
        || text::pulled(&solution, &pulled, &folder, &warnings, &command, is_upgrade),
    ))
}
