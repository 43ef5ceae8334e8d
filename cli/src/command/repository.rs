//! `check`, `upgrade` and `resolve` of the folders and files of a repository.

use capisce_registry::Mirror;
use capisce_report::{Report, list, quote};
use capisce_repository::{
    Change, Edits, Gate, Grade, Judge, ManagementCluster, Outcome, Repository, Standing, Verdict,
};
use capisce_resolver::{AlreadyReleased, Catalog, Error, Request};

use crate::args::{CheckArgs, RepositoryArgs, ResolveArgs, Selection, UpgradeArgs};
use crate::context::Context;
use crate::failure::Failure;
use crate::input::selected;
use crate::output::{Exit, Format, Notes, Output};
use crate::summary::{Goal, Planned, Proposal};
use crate::{annotations, markdown, text};

/// A repository, and what the command line asks about it.
struct Opened<'a> {
    repository: Repository,
    catalog: Catalog,
    mirror: Option<Mirror>,
    args: &'a RepositoryArgs,
    selection: &'a Selection,
}

impl<'a> Opened<'a> {
    fn new(
        args: &'a RepositoryArgs,
        selection: &'a Selection,
        format: Option<Format>,
        context: &mut Context,
    ) -> Result<Self, Failure> {
        context.format = format.unwrap_or_default();
        let catalog = context.load_catalog(selection.catalog.path.as_deref())?;
        if context.format.export().is_some() {
            return Err(Failure::usage("a repository has no export").with_hint("give one of its files with -f"));
        }
        let repository = Repository::open(&args.paths, &catalog)?;
        let names = || repository.clusters().iter().map(ManagementCluster::name);
        if repository.clusters().is_empty() && repository.unread().is_empty() {
            let paths = list(args.paths.iter().map(|it| format!("`{}`", it.display())));
            return Err(Failure::usage(format_args!("nothing in {paths} declares a Cluster API provider"))
                .with_hint("mark the line of a version with a comment such as `# capisce: infrastructure-aws`"));
        } else if let Some(unknown) = args.clusters.iter().find(|name| names().all(|it| it != Self::plain(name))) {
            let hint = format!("its clusters are: {}", names().collect::<Vec<_>>().join(", "));
            return Err(Failure::usage(format_args!("the repository has no cluster `{unknown}`")).with_hint(hint));
        }
        Ok(Self { repository, catalog, mirror: crate::mirror::open(&selection.mirror)?, args, selection })
    }

    /// A cluster's name as a shell completes it from its folder, without what that adds.
    fn plain(name: &str) -> &str {
        name.trim_start_matches("./").trim_end_matches('/')
    }

    fn notes(&self) -> Notes {
        if self.selection.verbose { Notes::All } else { Notes::Few }
    }

    fn request(&self, cluster: &ManagementCluster) -> Result<Request, Failure> {
        let request = selected(cluster.add_to(Request::new()), self.selection)?;
        Ok(self.mirror.iter().cloned().fold(request, Request::with_policy))
    }

    /// What `judge` says of each cluster that is asked for.
    fn verdicts<'r>(
        &'r self,
        mut judge: impl FnMut(&'r ManagementCluster, Request) -> Result<Result<Verdict<'r>, Error>, Failure>,
    ) -> Result<Vec<Verdict<'r>>, Failure> {
        let wanted = &self.args.clusters;
        let clusters = self
            .repository
            .clusters()
            .iter()
            .filter(|it| wanted.is_empty() || wanted.iter().any(|name| Self::plain(name) == it.name()));
        clusters
            .map(|it| judge(it, self.request(it)?)?.map_err(|error| Failure::of_request(&error, &self.catalog)))
            .collect()
    }

    /// The edits for the changes of `outcome`, if there are any; or why they are refused.
    fn edits(&self, outcome: &Outcome) -> Result<Option<Edits>, Failure> {
        let changes: Vec<Change> = outcome.verdicts.iter().filter_map(|it| it.change.clone()).collect();
        if changes.is_empty() {
            return Ok(None);
        }
        let edits = self.repository.edit(&changes, &self.catalog)?;
        // A step is a pull request, which must pass the same gate as any other.
        let gate = Gate::default();
        let mut judge = Judge::new(&self.catalog, &gate);
        for old in outcome.verdicts.iter().filter(|it| it.plan.is_some()).map(|it| it.cluster) {
            let Some(new) = edits.result().counterpart(&self.repository, old) else { continue };
            let [before, after] = [old, new].map(|it| it.add_to(Request::new()));
            let verdict =
                judge.check(new, &after, Some(&before)).map_err(|error| Failure::of_request(&error, &self.catalog))?;
            if let Some(error) = verdict.findings.iter().find(|it| it.standing == Standing::Failing) {
                let place = error.location.as_ref().map(|it| format!("{it}: ")).unwrap_or_default();
                let failure = Failure::usage(format_args!("{place}after the step, {}", error.finding.message()));
                return Err(Failure { hint: error.finding.workaround().map(str::to_owned), ..failure });
            }
        }
        Ok(Some(edits))
    }

    /// Prints the plans or the sets, and what they change in the files; or makes that change.
    fn propose(&self, outcome: &Outcome, goal: Goal, writes: bool, format: Format) -> Result<Output, Failure> {
        let edits = match self.edits(outcome) {
            Err(refusal) if writes => {
                return Err(Failure {
                    code: "not-written",
                    message: format!("nothing was written: {}", refusal.message),
                    exit: Exit::Conflict,
                    ..refusal
                });
            }
            other => other
                .map_err(|it| it.hint.iter().fold(it.message.clone(), |message, hint| format!("{message}; {hint}"))),
        };
        let written = edits.as_ref().ok().and_then(Option::as_ref).filter(|_| writes);
        written.map(Edits::write).transpose()?;
        let diff = edits.as_ref().map(|it| it.as_ref().map(Edits::diff).unwrap_or_default());
        let diff = diff.as_deref().map_err(|it| it.as_str());
        let paths = self.args.paths.iter().map(|it| quote(&it.to_string_lossy()));
        let proposal = Proposal {
            clusters: outcome.verdicts.iter().map(|it| Planned::new(it, &self.catalog)).collect::<Result<_, _>>()?,
            diff,
            written: written.map(|it| it.files().collect()),
            goal,
            paths: paths.collect::<Vec<_>>().join(" "),
        };
        // An error at a later step does not undo the one that was written.
        let is_done = written.is_some() && outcome.verdicts.iter().all(|it| it.obstacle.is_none());
        let exit = if is_done { Exit::Success } else { exit(outcome) };
        let report = Report::repository(outcome, &self.catalog)?.with_diff(diff);
        let for_people = || match format {
            Format::Markdown => markdown::proposal(outcome, &proposal),
            _ => text::proposal(outcome, &proposal, self.notes()),
        };
        Ok(format.print(exit, || report, for_people))
    }
}

fn exit(outcome: &Outcome) -> Exit {
    if outcome.grade() == Grade::Failing { Exit::Conflict } else { Exit::Success }
}

pub(crate) fn check(args: &CheckArgs, context: &mut Context) -> Result<Output, Failure> {
    let opened = Opened::new(&args.repository, &args.selection, args.output, context)?;
    let Opened { repository, catalog, .. } = &opened;
    let base = args.gate.base.as_ref().map(|it| repository.at_revision(it, catalog)).transpose()?;
    let gate = args.gate.gate(selected(Request::new(), &args.selection)?.is_strict());
    let mut judge = Judge::new(catalog, &gate);
    let verdicts = opened.verdicts(|cluster, request| {
        let before = base
            .as_ref()
            .and_then(|it| it.counterpart(repository, cluster))
            .map(|it| opened.request(it))
            .transpose()?;
        // Nothing is being chosen, so the day says only when to judge support status.
        let undated = Request::without_policies::<AlreadyReleased>;
        Ok(judge.check(cluster, &undated(request), before.map(undated).as_ref()))
    })?;
    let outcome = judge.outcome(repository, verdicts, base.as_ref());
    let stdout = match context.format {
        Format::Github => annotations::github(&outcome),
        Format::Sarif => annotations::sarif(&outcome, base.is_some()),
        Format::Markdown => markdown::repository(&outcome),
        Format::Json => Report::repository(&outcome, catalog)?.to_json(),
        Format::Yaml => Report::repository(&outcome, catalog)?.to_yaml(),
        _ => text::repository(&outcome, opened.notes()),
    };
    Ok(Output::new(stdout, exit(&outcome)))
}

pub(crate) fn upgrade(args: &UpgradeArgs, context: &mut Context) -> Result<Output, Failure> {
    let (opened, gate) = (Opened::new(&args.repository, &args.selection, args.output, context)?, Gate::default());
    let judge = Judge::new(&opened.catalog, &gate);
    let verdicts = opened.verdicts(|cluster, request| Ok(judge.upgrade(cluster, &request)))?;
    opened.propose(&judge.outcome(&opened.repository, verdicts, None), Goal::Upgrade, args.write, context.format)
}

pub(crate) fn resolve(args: &ResolveArgs, context: &mut Context) -> Result<Output, Failure> {
    let (opened, gate) = (Opened::new(&args.repository, &args.selection, args.output, context)?, Gate::default());
    let judge = Judge::new(&opened.catalog, &gate);
    let verdicts = opened.verdicts(|cluster, request| Ok(judge.resolve(cluster, &request)))?;
    opened.propose(&judge.outcome(&opened.repository, verdicts, None), Goal::Pin, args.write, context.format)
}
