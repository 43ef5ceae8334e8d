//! The values of the operator's chart: strings up to v0.18, and maps since. They become the resources that the chart
//! renders, so that a patch can change them like any other.

use capisce_catalog::format::closest;
use capisce_manifests::{Node, Traced};
use capisce_resolver::{Catalog, ProviderType, Version};

use super::resource::{Named, SHARED_SETTINGS, implied_namespace};
use crate::declaration::Strength;
use crate::effect::Role;
use crate::files::Files;
use crate::found::Found;
use crate::pin::{NewEntry, Pin};

/// The keys that name providers in the values of the operator's chart.
pub(crate) const PROVIDER_KEYS: [(&str, ProviderType); 6] = [
    ("core", ProviderType::Core),
    ("bootstrap", ProviderType::Bootstrap),
    ("controlPlane", ProviderType::ControlPlane),
    ("infrastructure", ProviderType::Infrastructure),
    ("ipam", ProviderType::Ipam),
    ("addon", ProviderType::Addon),
];

/// The other keys that any version of the chart has, and Helm's own `global`.
const SETTINGS: &str = "additionalDeployments affinity cert-manager configSecret containerSecurityContext \
    contentionProfiling deploymentAnnotations deploymentLabels diagnosticsAddress enableHelmHook env fetchConfig \
    fullnameOverride global healthAddr image imagePullSecrets insecureDiagnostics leaderElection logLevel manager \
    metricsBindAddr nameOverride nodeSelector podAnnotations podDnsConfig podDnsPolicy podLabels profilerAddress \
    replicaCount resources secretName secretNamespace securityContext strategy tolerations topologySpreadConstraints \
    volumeMounts volumes watchConfigMap watchConfigSecret";

const FIRST_WITH_MAPS: Version = Version::new(0, 19, 0);

/// Whether the operator's chart has this key for something other than providers.
pub(crate) fn is_setting(key: &str) -> bool {
    SETTINGS.split(' ').any(|setting| setting == key)
}

pub(crate) fn is_provider_key(key: &str) -> bool {
    PROVIDER_KEYS.iter().any(|&(known, _)| known == key)
}

/// Whether `values` name providers in a way that the chart has and a request has not.
pub(crate) fn are_in_charts_form(values: &Node) -> bool {
    let is_list =
        |text: &str| text.is_empty() || text.contains(';') || (!text.contains(',') && text.matches(':').count() == 2);
    let mut providers = PROVIDER_KEYS.iter().map(|(key, _)| values.get(key));
    providers.any(|named| named.entries().values().any(Node::is_map) || named.scalar().is_some_and(is_list))
}

/// The gap for a key that the chart does not have.
pub(crate) fn unknown_key(key: &Traced, found: &mut Found) {
    let guess = closest(key, &PROVIDER_KEYS.map(|(known, _)| known)).map(|meant| format!("; did you mean `{meant}`?"));
    let reason = format!("the operator's chart has no key `{key}`, so that was not read{}", guess.unwrap_or_default());
    found.gap(&key.place(), reason);
}

/// Adds the resources that the chart, at `chart_version` if that is known, makes of `values`.
pub(crate) fn render(
    files: &Files,
    catalog: &Catalog,
    values: &Node,
    chart_version: Option<&Version>,
    found: &mut Found,
) {
    let given: Vec<_> = PROVIDER_KEYS
        .iter()
        .filter_map(|&(key, kind)| Some((values.entry(key)?, kind)))
        .filter(|(it, _)| it.1.is_truthy())
        .collect();
    let takes_maps = chart_version.map_or(given.iter().any(|(it, _)| it.1.is_map()), |it| *it >= FIRST_WITH_MAPS);
    for ((key, value), kind) in &given {
        if value.is_map() != takes_maps && value.doubt().is_none() && chart_version.is_some() {
            let (wanted, since) = if takes_maps { ("a map", "from") } else { ("a string", "before") };
            found.gap(
                &key.place(),
                format!("the operator's chart takes {wanted} for `{}` {since} {FIRST_WITH_MAPS}", &***key),
            );
        }
        for named in if value.is_map() { in_map(*kind, value) } else { in_string(*kind, key, value, found) } {
            found.objects.push(named.resource(values, chart_version));
        }
    }
    for (key, _) in values.entries().iter().filter(|(key, _)| is_misspelt(key)) {
        unknown_key(key, found);
    }
    if let Some(place) = values.doubt().or_else(|| values.get("?").doubt()) {
        found.gap(place, "some of the operator's values cannot be worked out");
    }

    // Any provider brings core along, and infrastructure brings the default providers.
    let key_of = |wanted| given.iter().find(|(_, kind)| *kind == wanted).map(|((key, _), _)| key);
    let core = given.first().map(|((key, _), _)| (capisce_resolver::Id::core(), key));
    let defaults = catalog.defaults().filter_map(|id| Some((id.clone(), key_of(ProviderType::Infrastructure)?)));
    for (id, cause) in core.into_iter().chain(defaults) {
        let Some(&(key, kind)) =
            PROVIDER_KEYS.iter().find(|(_, kind)| Some(*kind) == id.provider_type() && key_of(*kind).is_none())
        else {
            continue;
        };
        let namespace = implied_namespace(kind, id.name());
        let entry = if takes_maps {
            NewEntry { namespace: namespace.clone(), ..NewEntry::under(&[key, id.name(), "version"]) }
        } else {
            let namespace = namespace.as_ref().map(|namespace| format!("{namespace}:")).unwrap_or_default();
            NewEntry { prefix: format!("{namespace}{}:", id.name()), ..NewEntry::under(&[key]) }
        };
        let named = Named {
            kind,
            name: Traced::written(id.name(), cause.place()),
            version: Node::Null,
            namespace: namespace.map_or(Node::Null, |namespace| Traced::from(namespace.as_str()).into()),
            settings: Node::Null,
            strength: Strength::Implied,
            pin: Pin::at(values, entry),
        };
        found.objects.push(named.resource(values, chart_version));
    }
    found.effect(files, format_args!("the operator's own settings"), &own_settings(values), Role::Final);
}

/// The values that are about the operator itself, and reach no provider's resource.
fn own_settings(values: &Node) -> Node {
    let is_own = |key: &str| is_setting(key) && key != "global" && !SHARED_SETTINGS.contains(&key);
    let own = values.entries().iter().filter(|(key, _)| is_own(key));
    Node::map(own.map(|(key, value)| (key.clone(), value.clone())))
}

/// Whether a key that the chart lacks was probably meant to name providers.
fn is_misspelt(key: &str) -> bool {
    !is_provider_key(key) && !is_setting(key) && closest(key, &PROVIDER_KEYS.map(|(known, _)| known)).is_some()
}

fn in_map(kind: ProviderType, providers: &Node) -> Vec<Named> {
    let named = |(name, settings): (&Traced, &Node)| Named {
        kind,
        name: name.clone(),
        version: if settings.is_map() { settings.get("version") } else { settings }.clone(),
        namespace: settings.entry("namespace").map(|(_, namespace)| namespace.clone()).unwrap_or_default(),
        settings: settings.clone(),
        strength: Strength::Stated,
        pin: Pin::at(providers, NewEntry::under(&[name, "version"])),
    };
    providers.entries().iter().map(named).collect()
}

fn in_string(kind: ProviderType, key: &Traced, providers: &Node, found: &mut Found) -> Vec<Named> {
    let items = providers.text().map(|it| it.parts(&[';']));
    let named = |item: &Traced| {
        let parts: Vec<Traced> = item.split(':').map(|it| item.part(it)).collect();
        let (namespace, name, version) = match &parts[..] {
            [name] => (None, name, None),
            [name, version] => (None, name, Some(version)),
            [namespace, name, version] => (Some(namespace), name, Some(version)),
            _ => return None,
        };
        let [version, namespace] = [version, namespace].map(|it| it.cloned().map_or(Node::Null, Node::Text));
        let pin = Some(Pin::After(name.clone(), ":".to_owned()));
        Some(Named {
            kind,
            name: name.clone(),
            version,
            namespace,
            settings: Node::Null,
            strength: Strength::Stated,
            pin,
        })
    };
    items.and_then(|items| items.iter().map(named).collect()).unwrap_or_else(|| {
        found.mistake(&key.place(), "expected `name`, `name:version` or `namespace:name:version`");
        Vec::new()
    })
}
