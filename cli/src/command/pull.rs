//! The commands for a site without a network.

use std::collections::BTreeSet;

use capisce_registry::{Home, Pull, Pulled, Source, merge_clusterctl_config};
use capisce_report::{Init, Report, Supply, list, quote};
use capisce_resolver::{Id, Level, Solution, Step, Tool, Version};

use super::judge::unanswered;
use super::network;
use crate::args::{MergeConfigArgs, PullArgs};
use crate::context::Context;
use crate::environment::home;
use crate::failure::Failure;
use crate::input::{Input, Reading};
use crate::mirror::{self, connected, is_registry};
use crate::output::{Exit, Output};
use crate::text::{self, AfterPull};

/// Where a pull writes to.
struct Places {
    folder: Option<String>,
    registry: Option<Source>,
    images: Option<Source>,
}

impl Places {
    fn new(args: &PullArgs) -> Result<Self, Failure> {
        let connection = &args.selection.mirror.connection;
        let (mut registries, mut folders): (Vec<_>, Vec<_>) =
            args.to.iter().map(|it| it.display().to_string()).partition(|it| is_registry(it));
        if registries.len() > 1 || folders.len() > 1 {
            return Err(Failure::usage("--to takes one folder and one registry at most"));
        } else if folders.iter().any(|it| it.contains("://")) {
            return Err(Failure::usage("--to takes a folder or oci://HOST/PATH"));
        }
        let registry = registries.pop().map(|it| connected(&it, connection)).transpose()?;
        let images = match args.images.as_deref() {
            Some("") => Some(registry.clone().ok_or_else(|| {
                Failure::usage("--images needs a registry, as --to names none")
                    .with_hint("use `--images oci://HOST/PATH`")
            })?),
            other => other.map(|it| connected(it, connection)).transpose()?,
        };
        Ok(Self { folder: folders.pop(), registry, images })
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.folder.as_deref().into_iter().chain(self.registry.as_ref().map(Source::url))
    }

    fn add_to(&self, pull: Pull) -> Pull {
        let pull = self.folder.iter().fold(pull, |pull, it| pull.with_folder(it.as_ref()));
        self.images
            .iter()
            .cloned()
            .fold(self.registry.iter().cloned().fold(pull, Pull::with_registry), Pull::with_images)
    }
}

pub(crate) fn pull(args: &PullArgs, context: &mut Context) -> Result<Output, Failure> {
    let input = Input::read(&args.selection, Reading::Either(&args.cluster), args.output.format, context)?;
    let (places, home) = (Places::new(args)?, home()?);
    let is_upgrade = input.request.installed().next().is_some();
    let result = if is_upgrade {
        capisce_resolver::upgrade(&input.catalog, &input.request)
            .map(|plan| (plan.end().clone(), plan.steps().to_vec()))
    } else {
        capisce_resolver::resolve(&input.catalog, &input.request).map(|solution| (solution, Vec::new()))
    };
    let (solution, steps) = match result {
        Ok(answer) => answer,
        Err(error) => {
            let mut command = vec!["pull"];
            command.extend(places.names().flat_map(|it| ["--to", it]));
            command.extend(places.images.iter().flat_map(|it| ["--images", it.url()]));
            return unanswered(&input, &input.invocation(&command), error, context.format);
        }
    };
    let mut caveats = Vec::new();
    let mut wanted = releases(&input, &solution, &steps);
    wanted.extend(cert_managers(&input, &solution, &steps, &home, &mut caveats)?);
    let mut pull = places.add_to(Pull::new(wanted));
    if let Some(origin) = input.mirror() {
        pull = pull.with_origin(origin.clone(), mirror::registry(&args.selection.mirror)?);
    }
    let pulled =
        network::transferring("Pulling", &args.network, |transfer| home.pull_all(&pull, &input.catalog, transfer))?;
    caveats.extend(image_caveats(&pulled));

    let is_refused = input.request.is_strict() && !caveats.is_empty();
    let exit = match (pulled.missing.is_empty(), is_refused) {
        (false, _) => Exit::Failed,
        (true, true) => Exit::Conflict,
        (true, false) => Exit::Success,
    };
    let supply = Supply::new(&input.catalog, pulled.mirror.as_ref());
    let again = |command: &[&str]| {
        let mirror = mirror::arguments(places.names().next(), &args.selection.mirror.connection);
        let arguments = input.invocation(command).with_mirror(mirror).arguments(&input.request);
        std::iter::once("capisce".to_owned()).chain(arguments.iter().map(|it| quote(it))).collect()
    };
    let next = match Init::new(&solution, supply).filter(|it| it.obstacle.is_none()) {
        _ if is_upgrade => {
            AfterPull::Run("This prints the steps, with commands that use the mirror:", again(&["upgrade"]))
        }
        Some(init) => AfterPull::Install(init),
        None => AfterPull::Run(
            "This prints the operator's resources, which use the mirror:",
            again(&["resolve", "-o", "operator"]),
        ),
    };
    Ok(context.format.print(
        exit,
        || {
            Report::solution(&solution, supply).with_pulled(
                &pulled,
                &caveats,
                if is_refused { Level::Error } else { Level::Warning },
            )
        },
        || text::pulled(&solution, &pulled, &list(places.names()), &caveats, &next),
    ))
}

/// The providers, and the add-ons that have a chart, at each stop. clusterctl looks up what is installed, too.
fn releases(input: &Input, solution: &Solution, steps: &[Step]) -> BTreeSet<(Id, Version)> {
    let moves = steps.iter().flat_map(|step| step.moves().iter().chain(step.addons())).map(|it| (it.id(), it.to()));
    let providers = solution.providers().iter().map(|it| (it.id(), it.version()));
    let addons = solution.addons().iter().filter_map(|it| Some((it.id(), it.version()?)));
    let has_files = |(id, version): &(&Id, &Version)| {
        id.provider_type().is_some() || input.catalog.get(id).is_some_and(|entry| entry.chart(version).is_some())
    };
    let all = providers.chain(addons).chain(moves).chain(input.request.installed());
    all.filter(has_files).map(|(id, version)| (id.clone(), version.clone())).collect()
}

/// The cert-manager of each clusterctl. Where the user keeps some, one of those takes the place of one that they lack,
/// which works because the mirror's configuration names the version.
fn cert_managers(
    input: &Input,
    solution: &Solution,
    steps: &[Step],
    home: &Home,
    caveats: &mut Vec<String>,
) -> Result<Vec<(Id, Version)>, Failure> {
    let id = Id::cert_manager();
    let offered = match input.mirror() {
        Some(mirror) => mirror.versions(&id).cloned().collect(),
        None => home.pullable(&id)?,
    };
    let tools = steps.iter().filter_map(Step::clusterctl).chain(solution.clusterctl());
    let given = input.request.tool(Tool::CertManager).filter(|it| it.patch().is_some());
    let mut all = Vec::new();
    for own in tools.map(|it| given.or(it.cert_manager())).collect::<BTreeSet<_>>() {
        let stable = || offered.iter().filter(|it| !it.is_pre_release());
        let version = stable().find(|it| own.is_some_and(|own| *it >= own)).or_else(|| stable().next_back()).or(own);
        caveats.extend(match (own, version) {
            (Some(own), Some(other)) if own != other => Some(format!(
                "no source has cert-manager {own}, which clusterctl installs by default; {other} takes its place"
            )),
            (_, None) => Some(
                "the cert-manager that this clusterctl installs first is not known, so it is not pulled".to_owned(),
            ),
            _ => None,
        });
        all.extend(version.map(|it| (id.clone(), it.clone())));
    }
    Ok(all)
}

fn image_caveats(pulled: &Pulled) -> Vec<String> {
    let variable = pulled.images.iter().filter(|image| image.contains('$') && pulled.missing.is_empty());
    let variable =
        variable.map(|image| format!("the image {image} depends on a variable; fill that in before you mirror it"));
    let charts: BTreeSet<&Id> = pulled.releases.iter().map(|it| &it.id).filter(|id| id.is_addon()).collect();
    let charts = charts.iter().map(|id| {
        format!(
            "the images of {id} depend on your values, and are neither listed nor copied; `helm template` shows them"
        )
    });
    variable.chain(charts).collect()
}

pub(crate) fn merge_config(args: &MergeConfigArgs) -> Result<Output, Failure> {
    let path = merge_clusterctl_config(&args.file, args.own.as_deref(), &home()?)?;
    Ok(Output::new(format!("{}\n", path.display()), Exit::Success))
}
