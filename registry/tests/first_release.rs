//! A program written against the libraries of the first release. It must keep compiling and passing as it is.

use capisce_registry::{
    Configured, Diagnostic, FileError, Home, InputFile, Inventory, Lock, Manager, OptionError, RequestFile, Source,
    builtin, export_catalog, lint, options, read_catalog, with_option,
};
use capisce_resolver::{
    Against, Assertion, Catalog, Change, Cluster, Code, Crd, Deny, Entry, Error, Fact, Finding, Id, Inclusion,
    InvalidRequest, Level, MinimumAge, Origin, Policy, PolicyContext, ProviderType, Relation, Release, Request, Rule,
    Sentence, Solution, StatementKind, Target, Verb, Verdict, Version, VersionSpec, check, matrix, pick, resolve,
    upgrade, why_not,
};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn cloud() -> Id {
    Id::provider(ProviderType::Infrastructure, "cloud").unwrap()
}

fn catalog() -> Result<Catalog> {
    let release = |minor, contract: &str| -> Result<Release> {
        let release =
            Release::new(Version::new(1, minor, 0)).with_contract(contract.parse()?).with_date("2026-01-01".parse()?);
        Ok(release.with_crds([Crd::new("things.example.com", "v1", ["v1"])]).with_origin(Origin::new("ours")))
    };
    let bound = Relation::new(Verb::Constrains, Target::Entry(Id::core()), "<1.2".parse()?);
    let rule = Rule::new("bound", Assertion::Relates(bound)).with_level(Level::Error).with_reason("it crashes");
    let core = Entry::new(Id::core()).with_releases([release(0, "v1")?, release(1, "v1")?, release(2, "v1")?]);
    Ok(Catalog::new()
        .with_entry(core)
        .with_entry(Entry::new(cloud()).with_releases([release(0, "v1")?]).with_rules([rule])))
}

#[derive(Debug)]
struct NotTheSecond;

impl Policy for NotTheSecond {
    fn refusal(&self, release: &Release, context: &PolicyContext) -> Option<String> {
        (context.entry.id().is_core() && release.version().series().minor() == 1).then(|| "we skip it".to_owned())
    }
}

#[test]
fn resolves_checks_explains_and_plans() -> Result {
    let (catalog, request) = (catalog()?, Request::new().with_provider(cloud(), VersionSpec::Any));
    let solution: Solution = resolve(&catalog, &request)?;
    let core = solution.provider(&Id::core()).ok_or("no core")?;
    assert_eq!((core.version(), core.inclusion()), (&Version::new(1, 1, 0), &Inclusion::Default));
    let reason: &[Sentence] = core.held_back().ok_or("not held back")?.reason();
    assert_eq!(reason[0].citations().count(), 1);
    assert_eq!(
        pick(&catalog, &request.clone().with_policy(NotTheSecond))?.ok_or("no set")?[0].1,
        Version::new(1, 0, 0)
    );
    assert!(why_not(&catalog, &request, &Id::core(), &VersionSpec::Latest)?.with().is_err());
    assert!(matches!(check(&catalog, &request), Err(Error::Invalid(InvalidRequest::InexactVersion(_)))));

    let pinned = request.with_provider(cloud(), "v1.0.0".parse()?).with_provider(Id::core(), "v1.2.0".parse()?);
    let Err(Error::Conflict(conflict)) = check(&catalog, &pinned) else { return Err("no conflict".into()) };
    let finding: &Finding = &conflict.findings()[0];
    let (message, source): (&str, &str) = (finding.message(), finding.source());
    assert!(message.contains("it crashes") && !source.is_empty());
    assert_eq!((finding.code(), finding.rule()), (Code::Constrains, Some("infrastructure-cloud/bound")));
    assert!(conflict.causes()[0].statements().iter().any(|it| it.kind() == StatementKind::Rule(Code::Constrains)));
    assert_eq!(conflict.fixes()[0].changes(), [Change::Move(Id::core(), Version::new(1, 1, 0))]);
    assert_eq!((Code::MissingFacts as u8, Fact::Digest as u8), (28, 7));

    let plan = upgrade(&catalog, &Request::new().with_installed(Id::core(), Version::new(1, 0, 0)))?;
    assert_eq!(plan.steps()[0].moves()[0].to(), &Version::new(1, 2, 0));
    assert_eq!(matrix(&catalog, &cloud(), Against::Core)?.rows[0].cells[0].judgement.verdict, Verdict::Broken);
    Ok(())
}

#[test]
fn reads_and_writes_files() -> Result {
    let folder = tempfile::tempdir()?;
    let path = |name| folder.path().join(name);
    std::fs::write(path("catalog.json"), export_catalog(&catalog()?))?;
    let catalog = read_catalog(&path("catalog.json"))?;
    let request = RequestFile::read("request", "infrastructure: cloud\ndeny: core:1.1".as_bytes())?.request().clone();
    assert_eq!(request.policies::<Deny>().count(), 1);
    Lock::new(&request, &resolve(&catalog, &request)?, &catalog, None).write(&path("lock"))?;
    assert_eq!(Lock::open(&path("lock"))?.ok_or("no lock")?.versions().count(), 2);

    let request = with_option(Request::new().with_policy(MinimumAge::new(7)), "kubernetes-version", "1.33")?;
    assert_eq!((request.kubernetes(Cluster::Workload).count(), options(&request).len()), (1, 2));
    assert!(matches!(with_option(request, "moon", ""), Err(OptionError::UnknownOption(_))));
    let InputFile::Inventory(inventory) = InputFile::read("table", "CoreProvider cluster-api v1.0.0".as_bytes())?
    else {
        return Err("no inventory".into());
    };
    assert_eq!((inventory.manager(), Inventory::chart_key(ProviderType::Core)), (Manager::Clusterctl, Some("core")));

    let found: Vec<Diagnostic> = lint(folder.path(), &cloud(), &Version::new(1, 0, 0), &builtin())?;
    let place: &FileError = found[0].place();
    assert_eq!((found[0].code(), place.position()), ("no-metadata", None));
    let home = Home::new(path("config"), path("cache"));
    home.add_source(&Source::new("oci://registry.example/cloud")?.with_provider(cloud()))?;
    let sources: Vec<Configured> = home.sources()?;
    assert_eq!((sources[0].releases, home.catalog()?.digest()), (None, builtin().digest()));
    Ok(())
}
