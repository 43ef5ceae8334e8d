//! What a `clusterctl init` line installs.

use capisce_manifests::{Node, Traced};
use capisce_resolver::{Catalog, Id, Installer, ProviderType};

use crate::declaration::{Declaration, HoldbackKind, Strength, Subject};
use crate::found::Found;
use crate::objects::provider_type;
use crate::pin::Pin;
use crate::release_url::{Identity, ReleaseUrl};

/// The flags of clusterctl and Helm that take no value.
const SWITCHES: &str = "--wait-providers --validate --list-images --help -h --install --create-namespace --wait --atomic \
    --debug --dry-run --force --devel --reuse-values --reset-values --wait-for-jobs --cleanup-on-fail --skip-crds \
    --server-side --force-conflicts --no-hooks --dependency-update --list-variables";

/// A command's flags, each with its value, and its other arguments.
pub(super) struct Arguments {
    pub(super) flags: Vec<(String, Traced)>,
    pub(super) plain: Vec<Traced>,
}

impl Arguments {
    /// `also_switch` is one more flag that takes no value here.
    pub(super) fn new(words: &[Traced], also_switch: &str) -> Self {
        let (mut flags, mut plain, mut words) = (Vec::new(), Vec::new(), words.iter());
        while let Some(word) = words.next() {
            match word.split_once('=') {
                _ if !word.starts_with('-') => plain.push(word.clone()),
                Some((name, value)) if name.starts_with("--") || name.len() == 2 => {
                    flags.push((name.to_owned(), word.part(value)));
                }
                _ if !word.starts_with("--") && word.len() > 2 && word.is_char_boundary(2) => {
                    flags.push((word[..2].to_owned(), word.part(&word[2..])));
                }
                _ if &**word == also_switch || SWITCHES.split(' ').any(|it| it == &**word) => {
                    flags.push((word.to_string(), Traced::default()));
                }
                _ => flags.push((word.to_string(), words.next().cloned().unwrap_or_default())),
            }
        }
        Self { flags, plain }
    }

    pub(super) fn values<'a>(&'a self, names: &'a [&str]) -> impl Iterator<Item = &'a Traced> {
        self.flags.iter().filter(|(name, _)| names.contains(&name.as_str())).map(|(_, value)| value)
    }

    pub(super) fn starts_with(&self, words: &[&str]) -> bool {
        self.plain.len() >= words.len() && self.plain.iter().zip(words).all(|(own, word)| &**own == *word)
    }
}

fn type_of(flag: &str) -> Option<ProviderType> {
    match flag {
        "-b" => Some(ProviderType::Bootstrap),
        "-c" => Some(ProviderType::ControlPlane),
        "-i" => Some(ProviderType::Infrastructure),
        _ => flag.strip_prefix("--")?.parse().ok(),
    }
}

/// The providers of an `init`, or of a `generate provider`, which adds none. `config` is its `clusterctl.yaml`.
pub(super) fn providers(
    arguments: &Arguments,
    config: &Node,
    catalog: &Catalog,
    found: &mut Found,
) -> Vec<Declaration> {
    let (mut all, mut named) = (Vec::new(), Vec::new());
    for (kind, value) in arguments.flags.iter().filter_map(|(flag, value)| Some((type_of(flag)?, value))) {
        named.push(kind);
        for item in value.parts(&[',']).iter().filter(|it| &***it != "-") {
            let (name, version) =
                item.split_once(':').map_or((&**item, None), |(name, version)| (name, Some(item.part(version))));
            let name = item.part(name);
            match name.known().and_then(|name| Id::provider(kind, name).ok()) {
                Some(id) => all.push(Declaration {
                    pin: Some(Pin::After(name.clone(), ":".to_owned())),
                    ..Declaration::new(Subject::Provider(id), version, name.place())
                }),
                None => found.gap(&item.place(), "which provider this is cannot be worked out"),
            }
        }
    }
    if let Some(place) = arguments.plain.iter().find_map(Traced::doubt) {
        found.gap(place, "these arguments of clusterctl cannot be worked out");
    } else if let Some(init) = arguments.plain.first().filter(|it| &***it == "init") {
        for id in [Id::core()].iter().chain(catalog.defaults()) {
            let Some(kind) = id.provider_type().filter(|it| !named.contains(it)) else { continue };
            let pin = Some(Pin::After(init.clone(), format!(" --{kind} {}:", id.name())));
            all.push(Declaration {
                strength: Strength::Implied,
                pin,
                ..Declaration::new(Subject::Provider(id.clone()), None, init.place())
            });
        }
    }
    for declaration in &mut all {
        declaration.installer = Installer::Clusterctl;
        add_image_tags(declaration, config);
        configure(declaration, config, catalog);
    }
    all
}

/// An entry of `images:` sets the tag of one provider's images, of one of them, or under `all` of every provider's.
fn add_image_tags(declaration: &mut Declaration, config: &Node) {
    let Some(label) = declaration.id().map(Id::to_string) else { return };
    for (key, settings) in config.get("images").entries() {
        let Some(tag) = settings.text_at("tag") else { continue };
        let (component, image) = key.split_once('/').unwrap_or((key, ""));
        if component == "all" {
            declaration.hold_back(tag.place(), HoldbackKind::SharedTag);
        } else if component == label && (image.is_empty() || image.contains("controller") || image.contains("manager"))
        {
            declaration.add_image_tag(tag);
        }
    }
}

/// A `providers:` entry says where a provider comes from, and its URL may pin it.
fn configure(declaration: &mut Declaration, config: &Node, catalog: &Catalog) -> Option<()> {
    let id = declaration.id()?.clone();
    let is_its = |it: &&Node| it.str_at("name") == id.name() && provider_type(it.str_at("type")) == id.provider_type();
    let url = config.get("providers").items().iter().rfind(is_its)?.text_at("url")?;
    let release = ReleaseUrl::new(url);
    // A folder on the machine that runs it is a copy of the release, under clusterctl's own name for it.
    if url.starts_with("http") {
        let Identity { id, fork } = release.identify(catalog, &id);
        (declaration.subject, declaration.fork) = (Subject::Provider(id), fork);
    }
    match &declaration.version {
        Some(_) => declaration.echoes.extend(release.version),
        None => declaration.version = release.version,
    }
    Some(())
}
