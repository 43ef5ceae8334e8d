//! The values of the operator's chart: strings up to v0.18, and maps since. They become the resources that the chart
//! renders, so that a patch can change them like any other.

use capisce_resolver::{Catalog, ProviderType, Version};

use crate::found::{Found, Object, Strength};
use crate::node::Node;
use crate::pin::Pin;
use crate::traced::Traced;

/// The keys that name providers in the values of the operator's chart.
pub const PROVIDER_KEYS: [(&str, ProviderType); 6] = [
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
pub fn is_setting(key: &str) -> bool {
    SETTINGS.split(' ').any(|setting| setting == key)
}

/// One provider that the values name.
struct Named {
    name: Traced,
    version: Node,
    namespace: Node,
    fetch_config: Node,
    pin: Option<Pin>,
}

/// Adds the resources that the chart, at `chart_version` if that is known, makes of `values`.
pub(crate) fn render(catalog: &Catalog, values: &Node, chart_version: Option<&Version>, found: &mut Found) {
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
                format!("the operator's chart takes {wanted} for `{}` {since} {FIRST_WITH_MAPS}", &**key),
            );
        }
        for named in if value.is_map() { in_map(value) } else { in_string(key, value, found) } {
            found.objects.push(resource(*kind, named, values, Strength::Stated));
        }
    }
    for (key, _) in values.entries().iter().filter(|(key, _)| is_misspelt(key)) {
        found.gap(&key.place(), format!("the operator's chart has no key `{}`", &**key));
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
        let pin = if takes_maps {
            Pin::at(values, &[key, id.name(), "version"], "")
        } else {
            Pin::at(values, &[key], &format!("{}:", id.name()))
        };
        let name = Traced::written(id.name(), cause.place());
        let named = Named { name, version: Node::Null, namespace: Node::Null, fetch_config: Node::Null, pin };
        found.objects.push(resource(kind, named, values, Strength::Implied));
    }
}

/// Whether a key that the chart lacks was probably meant to name providers.
fn is_misspelt(key: &str) -> bool {
    let letters = |key: &str| key.to_ascii_lowercase().replace(['-', '_'], "");
    let is_near = |(known, _): &(&str, _)| {
        let (typed, known) = (letters(key), letters(known));
        typed.get(..4) == known.get(..4) && typed.len().abs_diff(known.len()) <= 2
    };
    PROVIDER_KEYS.iter().all(|(known, _)| *known != key) && PROVIDER_KEYS.iter().any(is_near)
}

fn in_map(providers: &Node) -> Vec<Named> {
    let named = |(name, settings): &(Traced, Node)| Named {
        name: name.clone(),
        version: if settings.is_map() { settings.get("version") } else { settings }.clone(),
        namespace: settings.get("namespace").clone(),
        fetch_config: settings.get("fetchConfig").clone(),
        pin: Pin::at(providers, &[name, "version"], ""),
    };
    providers.entries().iter().map(named).collect()
}

fn in_string(key: &Traced, providers: &Node, found: &mut Found) -> Vec<Named> {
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
        Some(Named { name: name.clone(), version, namespace, fetch_config: Node::Null, pin })
    };
    items.and_then(|items| items.iter().map(named).collect()).unwrap_or_else(|| {
        found.gap(&key.place(), "expected `name`, `name:version` or `namespace:name:version`");
        Vec::new()
    })
}

fn resource(kind: ProviderType, named: Named, values: &Node, strength: Strength) -> Object {
    let Named { name, version, namespace, fetch_config, pin } = named;
    let shared = values.get("fetchConfig").get(&name).clone();
    let spec = [("version", version), ("fetchConfig", if fetch_config.is_truthy() { fetch_config } else { shared })];
    let node = Node::map([
        ("apiVersion", Traced::from("operator.cluster.x-k8s.io/v1alpha2").into()),
        ("kind", Traced::written(kind.kind(), name.place()).into()),
        ("metadata", Node::map([("name", name.into()), ("namespace", namespace)])),
        ("spec", Node::map(spec)),
    ]);
    Object { from_values: Some((strength, pin)), ..node.into() }
}
