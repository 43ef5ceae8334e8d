//! A request as the options that flags and request files share. Each is named like its long flag.

use capisce_resolver::{
    Capability, Cluster, Deny, Id, MinimumAge, NoEndOfLifeCore, ProviderType, Request, VersionRange, VersionSpec,
};

use crate::SelectionError;
use crate::selection::{add, items, parse_item};

/// The options that give an add-on a job, and the capability that each job is.
const JOBS: [(&str, &str); 3] = [("cni", "cni"), ("proxy", "service-proxy"), ("dns", "dns")];

/// Adds to `request` what the option `name` says, as `--name value` does on the command line.
///
/// The name is a provider type, `cni`, `proxy`, `dns`, `agent`, `capability`, `without`, `deny` or
/// `minimum-release-age`. Commas separate several values, except inside a range.
///
/// ```
/// use capisce_registry::with_option;
///
/// let request = with_option(Default::default(), "infrastructure", "aws:>=2.7,<2.10,azure")?;
/// let request = with_option(request, "cni", "calico")?;
/// assert_eq!(request.providers().count(), 3);
/// # Ok::<(), capisce_registry::SelectionError>(())
/// ```
pub fn with_option(request: Request, name: &str, value: &str) -> Result<Request, SelectionError> {
    let provider_type = name.parse::<ProviderType>().ok();
    items(provider_type, value).iter().map(|item| item.trim()).try_fold(request, |request, item| {
        let Some(provider_type) = provider_type else { return with_other(request, name, item) };
        match parse_item(provider_type, item)? {
            Some((id, version)) => add(request, id, version),
            None => Ok(request.with_opt_out(provider_type)),
        }
    })
}

/// `ID[:VERSION]`.
fn versioned<V: std::str::FromStr<Err = capisce_resolver::ParseError>>(
    item: &str,
) -> Result<(Id, Option<V>), SelectionError> {
    let (id, version) = item.split_once(':').map_or((item, None), |(id, version)| (id, Some(version)));
    Ok((id.parse().map_err(SelectionError::Name)?, version.map(str::parse).transpose()?))
}

pub(crate) fn deny(item: &str) -> Result<Deny, SelectionError> {
    let (id, versions) = versioned(item)?;
    let id = if id.as_str() == "core" { Id::core() } else { id };
    Ok(Deny::new(id, versions.unwrap_or_else(VersionRange::any)))
}

fn with_other(request: Request, name: &str, item: &str) -> Result<Request, SelectionError> {
    let named = |request, item: &str| -> Result<(Request, Id), SelectionError> {
        let (id, version) = versioned::<VersionSpec>(item)?;
        Ok((add(request, id.clone(), version.unwrap_or_default())?, id))
    };
    let with_job = |request: Request, capability: Capability, item: &str| {
        if item.trim().eq_ignore_ascii_case("none") || item.trim() == "-" {
            return Ok(request.with_no_default(capability));
        }
        named(request, item).map(|(request, id)| request.with_holder(capability, id))
    };
    match (name, JOBS.iter().find(|(option, _)| *option == name)) {
        (_, Some((_, capability))) => with_job(request, capability.parse()?, item),
        ("agent", _) => Ok(named(request, item)?.0),
        ("capability", _) => match item.split_once('=') {
            Some((capability, holder)) => with_job(request, capability.parse()?, holder),
            None => Ok(request.with_capability(item.parse()?)),
        },
        ("without", _) => Ok(request.with_forbidden(item.parse()?)),
        ("deny", _) => Ok(request.with_policy(deny(item)?)),
        ("minimum-release-age", _) => {
            let number = ["days", "day", "d"].iter().find_map(|unit| item.strip_suffix(unit)).unwrap_or(item);
            let days = number.trim().parse().map_err(|_| SelectionError::Days(item.chars().take(80).collect()))?;
            Ok(request.without_policies::<MinimumAge>().with_policy(MinimumAge::new(days)))
        }
        _ => Err(SelectionError::UnknownOption(name.to_owned())),
    }
}

/// The options that ask for `request`, each with its value unless it is a switch. They leave out its day, what
/// is installed or locked, the reasons for denials, and policies of your own.
pub fn options(request: &Request) -> Vec<(&'static str, Option<String>)> {
    let mut all: Vec<(&'static str, String)> = Vec::new();
    let with_version = |name: &str, id: &Id| match request.provider(id) {
        None | Some(VersionSpec::Any) => name.to_owned(),
        Some(version) if id.is_core() => version.to_string(),
        Some(version) => format!("{name}:{version}"),
    };
    let ids = || request.providers().map(|(id, _)| id);
    let mut types = ProviderType::ALL.to_vec();
    types.sort_by_key(|kind| !matches!(kind, ProviderType::Core | ProviderType::Infrastructure));
    for kind in types {
        let named = ids().filter(|id| id.provider_type() == Some(kind)).map(|id| with_version(id.name(), id));
        let opt_out = request.opted_out().filter(|&other| other == kind).map(|_| "-".to_owned());
        all.extend(named.chain(opt_out).map(|value| (kind.as_str(), value)));
    }

    let mut mentioned = Vec::new();
    let holders = request.holders().map(|(capability, id)| {
        let is_first = id.is_addon() && !mentioned.contains(&id);
        mentioned.push(id);
        (capability, if is_first { with_version(id.as_str(), id) } else { id.to_string() })
    });
    for (capability, value) in holders.chain(request.no_default().map(|it| (it, "none".to_owned()))) {
        all.push(match JOBS.iter().find(|(_, job)| *job == capability.as_str()) {
            Some((option, _)) => (option, value),
            None => ("capability", format!("{capability}={value}")),
        });
    }
    let agents = ids().filter(|id| id.provider_type().is_none() && !mentioned.contains(id));
    all.extend(agents.map(|id| ("agent", with_version(id.as_str(), id))));
    all.extend(request.capabilities().map(|capability| ("capability", capability.to_string())));
    all.extend(request.forbidden().map(|privilege| ("without", privilege.to_string())));
    for (name, cluster) in
        [("kubernetes-version", Cluster::Workload), ("management-kubernetes-version", Cluster::Management)]
    {
        all.extend(request.kubernetes(cluster).map(|version| (name, version.as_written().to_owned())));
    }
    let denied =
        |it: &Deny| if it.versions.is_any() { it.id.to_string() } else { format!("{}:{}", it.id, it.versions) };
    let denied: std::collections::BTreeSet<String> = request.policies().map(denied).collect();
    all.extend(denied.into_iter().map(|value| ("deny", value)));
    let age = request.policies::<MinimumAge>().map(|it| it.days).max();
    all.extend(age.map(|days| ("minimum-release-age", days.to_string())));
    let switches = [
        ("no-end-of-life-core", request.policies::<NoEndOfLifeCore>().next().is_some()),
        ("strict", request.is_strict()),
        ("pre", request.allows_pre_releases()),
    ];
    let switches = switches.into_iter().filter(|&(_, is_on)| is_on).map(|(name, _)| (name, None));
    all.into_iter().map(|(name, value)| (name, Some(value))).chain(switches).collect()
}
