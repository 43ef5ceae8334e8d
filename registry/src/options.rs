//! A request as the options that flags and request files share. Each is named like its long flag.

use capisce_resolver::{
    Capability, Cluster, Deny, Id, MinimumAge, NoEndOfLifeCore, ProviderType, Request, VersionRange, VersionSpec,
};

use crate::OptionError;
use crate::selection::{add, items, parse_item};

/// The options that give an add-on a job, and the capability that each job is.
const JOBS: [(&str, &str); 3] = [("cni", "cni"), ("proxy", "service-proxy"), ("dns", "dns")];

/// Adds to `request` what the option `name` says, as `--name value` does on the command line.
///
/// The name is one that [`options`] can give, or `installed`. Commas separate several values, except inside a
/// range. A switch takes no notice of its value.
///
/// ```
/// use capisce_registry::with_option;
///
/// let request = with_option(Default::default(), "infrastructure", "aws:>=2.7,<2.10,azure")?;
/// let request = with_option(request, "cni", "calico")?;
/// assert_eq!(request.providers().count(), 3);
/// # Ok::<(), capisce_registry::OptionError>(())
/// ```
pub fn with_option(request: Request, name: &str, value: &str) -> Result<Request, OptionError> {
    with_noted_option(request, name, value, &mut |_| {})
}

/// The same, and `note` is told each id that the value asks for or denies.
pub(crate) fn with_noted_option(
    request: Request,
    name: &str,
    value: &str,
    note: &mut dyn FnMut(&Id),
) -> Result<Request, OptionError> {
    let provider_type = match name {
        "strict" => return Ok(request.with_strict(true)),
        "pre" => return Ok(request.with_pre_releases(true)),
        "no-end-of-life-core" => return Ok(request.with_policy(NoEndOfLifeCore::default())),
        "management-kubernetes-version" => return Ok(request.with_kubernetes(Cluster::Management, value.parse()?)),
        "minimum-release-age" => return Ok(request.without_policies::<MinimumAge>().with_policy(age(value.trim())?)),
        other => ProviderType::ALL.iter().copied().find(|it| it.as_str() == other),
    };
    items(provider_type, value).iter().map(|item| item.trim()).try_fold(request, |request, item| {
        let Some(provider_type) = provider_type else { return with_other(request, name, item, note) };
        match parse_item(provider_type, item)? {
            Some((id, version)) => {
                note(&id);
                add(request, id, version)
            }
            None => Ok(request.with_opt_out(provider_type)),
        }
    })
}

/// `ID[:VERSION]`.
fn versioned<V: std::str::FromStr<Err = capisce_resolver::ParseError>>(
    item: &str,
) -> Result<(Id, Option<V>), OptionError> {
    let (id, version) = item.split_once(':').map_or((item, None), |(id, version)| (id, Some(version)));
    Ok((id.parse().map_err(OptionError::Name)?, version.map(str::parse).transpose()?))
}

pub(crate) fn deny(item: &str) -> Result<Deny, OptionError> {
    let (id, versions) = versioned(item)?;
    let id = if id.as_str() == "core" { Id::core() } else { id };
    Ok(Deny::new(id, versions.unwrap_or_else(VersionRange::any)))
}

fn age(text: &str) -> Result<MinimumAge, OptionError> {
    let number = ["days", "day", "d"].iter().find_map(|unit| text.strip_suffix(unit)).unwrap_or(text);
    number.trim().parse().map(MinimumAge::new).map_err(|_| OptionError::Days(text.chars().take(80).collect()))
}

fn with_other(request: Request, name: &str, item: &str, note: &mut dyn FnMut(&Id)) -> Result<Request, OptionError> {
    let mut named = |request, item: &str| -> Result<(Request, Id), OptionError> {
        let (id, version) = versioned::<VersionSpec>(item)?;
        note(&id);
        Ok((add(request, id.clone(), version.unwrap_or_default())?, id))
    };
    let mut with_job = |request: Request, capability: Capability, item: &str| {
        let request = if item.trim().eq_ignore_ascii_case("none") || item.trim() == "-" {
            request.with_no_default(capability)
        } else {
            named(request, item).map(|(request, id)| request.with_holder(capability, id))?
        };
        let contradicted = request.holders().find(|(job, _)| request.no_default().any(|it| it == *job));
        contradicted.map(|(_, id)| OptionError::Contradiction(id.clone())).map_or(Ok(request), Err)
    };
    match (name, JOBS.iter().find(|(option, _)| *option == name)) {
        (_, Some((_, capability))) => with_job(request, capability.parse()?, item),
        ("agent", _) => match named(request, item)? {
            (_, id) if id.provider_type().is_some() => Err(OptionError::NotAnAddon(id)),
            (request, _) => Ok(request),
        },
        ("capability", _) => match item.split_once('=') {
            Some((capability, holder)) => with_job(request, capability.parse()?, holder),
            None => Ok(request.with_capability(item.parse()?)),
        },
        ("without", _) => Ok(request.with_forbidden(item.parse()?)),
        ("deny", _) => Ok(request.with_policy(deny(item).inspect(|it| note(&it.id))?)),
        ("kubernetes-version", _) => Ok(request.with_kubernetes(Cluster::Workload, item.parse()?)),
        ("installed", _) => match versioned(item)? {
            (id, Some(version)) if id.provider_type().is_some() => Ok(request.with_installed(id, version)),
            _ => Err(OptionError::Installed(item.to_owned())),
        },
        _ => Err(OptionError::UnknownOption(name.to_owned())),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_options_of_a_request_ask_for_that_request() {
        let line = "core=v1.12 infrastructure=aws:>=2.7,<2.10 ipam=- cni=cilium:v1.18 capability=mesh=cilium dns=none \
                    agent=crane-agent capability=ipam without=daemonsets kubernetes-version=1.33 \
                    management-kubernetes-version=v1.32.4+rke2r1 deny=azure:<1.20 minimum-release-age=14 \
                    no-end-of-life-core= strict= pre=";
        let mut given: Vec<(&str, &str)> = line.split(' ').map(|pair| pair.split_once('=').unwrap()).collect();
        let request =
            given.iter().fold(Request::new(), |request, (name, value)| with_option(request, name, value).unwrap());
        let written = options(&request);
        let mut written: Vec<_> =
            written.iter().map(|(name, value)| (*name, value.as_deref().unwrap_or_default())).collect();
        given.sort_unstable();
        written.sort_unstable();
        assert_eq!(written, given);
    }
}
