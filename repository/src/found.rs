//! What the readers hand on: objects still to be interpreted, declarations, and what could not be read.

use capisce_manifests::{Node, Place, Traced, paths, yaml};
use capisce_resolver::{Id, Installer, Tool};

use crate::effect::{Effect, Role};
use crate::files::{Files, MISSING, Mark, Marks, object_name};
use crate::pin::Pin;

/// What a version is that of.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Provider(Id),
    Tool(Tool),
    /// With the name of a control plane, or else some other part of a workload cluster.
    Workload(Option<String>),
    Management,
}

/// Of two declarations of one provider, the stronger counts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Strength {
    /// A tool adds it unasked.
    Implied,
    /// It is written for another purpose: in a comment for Renovate, or in what clusterctl records of an installation.
    Hinted,
    #[default]
    Stated,
}

#[derive(Debug, Clone)]
pub(crate) struct Declaration {
    pub(crate) subject: Subject,
    /// `None` where the installer picks one.
    pub(crate) version: Option<Traced>,
    /// Where the subject is named or implied.
    pub(crate) place: Place,
    pub(crate) strength: Strength,
    pub(crate) installer: Installer,
    /// The host and repository of a fork.
    pub(crate) fork: Option<String>,
    /// Other places that repeat the version, and must change with it.
    pub(crate) echoes: Vec<Traced>,
    /// What would keep the old release, or break, if only the version changed.
    pub(crate) holdbacks: Vec<Holdback>,
    /// Whether a comment declares it. What the line is used for is then the user's word, and not known.
    pub(crate) is_marked: bool,
    /// Whether the release's files are in the repository too, so that another number alone would install nothing new.
    pub(crate) is_vendored: bool,
    pub(crate) pin: Option<Pin>,
    /// Whether its resource has `spec.manager`, where that is known.
    pub(crate) has_manager: Option<bool>,
    /// The resource that stands for it in the cluster.
    pub(crate) resource: Option<Node>,
}

/// Something beside a version that does not follow it.
#[derive(Debug, Clone)]
pub(crate) struct Holdback {
    pub(crate) place: Place,
    pub(crate) kind: HoldbackKind,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum HoldbackKind {
    /// A digest, which decides what is pulled whatever the tag is.
    Digest,
    /// An image that is set by hand, and is not the release's own.
    Image,
    /// A lock file, or an archive of the chart in `charts/`.
    LockedChart,
    /// A version that several providers share by one setting.
    SharedTag,
}

/// A chart that Flux packages from git, and packages again only when the chart's own version changes.
#[derive(Debug, Clone)]
pub(crate) struct PackagedChart {
    /// Its folder, and the files of values that are packaged with it.
    pub(crate) paths: Vec<String>,
    /// Where the HelmRelease names it.
    pub(crate) place: Place,
}

impl Declaration {
    pub(crate) fn new(subject: Subject, version: Option<Traced>, place: Place) -> Self {
        Self {
            subject,
            version,
            place,
            strength: Strength::Stated,
            installer: Installer::Operator,
            fork: None,
            echoes: Vec::new(),
            holdbacks: Vec::new(),
            is_marked: false,
            is_vendored: false,
            pin: None,
            has_manager: None,
            resource: None,
        }
    }

    pub(crate) fn versioned(subject: Subject, version: &Traced) -> Self {
        Self::new(subject, Some(version.clone()), version.place())
    }

    pub(crate) fn id(&self) -> Option<&Id> {
        if let Subject::Provider(id) = &self.subject { Some(id) } else { None }
    }

    pub(crate) fn hold_back(&mut self, place: Place, kind: HoldbackKind) {
        self.holdbacks.push(Holdback { place, kind });
    }

    /// Takes in another declaration of the same release, which must change whenever this one does.
    pub(crate) fn absorb(&mut self, other: Self) {
        self.echoes.extend(other.version.into_iter().chain(other.echoes));
        self.holdbacks.extend(other.holdbacks);
    }

    /// Takes note of the tag of an image that runs in place of the release's own.
    pub(crate) fn add_image_tag(&mut self, tag: &Traced) {
        if self.version.as_ref().is_some_and(|version| version.numbers() == tag.numbers()) {
            self.echoes.push(tag.clone());
        } else {
            self.hold_back(tag.place(), HoldbackKind::Image);
        }
    }

    /// The place to edit.
    pub(crate) fn deciding_place(&self) -> Place {
        let numbers = self.version.as_ref().map(Traced::numbers);
        numbers.map_or_else(|| self.place.clone(), |it| it.doubt().cloned().unwrap_or_else(|| it.place()))
    }
}

/// Something that could not be read.
#[derive(Debug, Clone)]
pub(crate) struct Gap {
    pub(crate) place: Place,
    pub(crate) reason: String,
    /// What a comment must declare to close it.
    pub(crate) subject: Option<Subject>,
    /// Whether it is wrong for every tool, and not only more than Capisce can read.
    pub(crate) is_mistake: bool,
}

pub(crate) type Object = capisce_manifests::Object<Option<FromValues>>;

/// What is known of a provider's resource that the operator's chart makes of its values.
#[derive(Debug, Clone)]
pub(crate) struct FromValues {
    pub(crate) strength: Strength,
    pub(crate) pin: Option<Pin>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Found {
    pub(crate) objects: Vec<Object>,
    pub(crate) declarations: Vec<Declaration>,
    pub(crate) gaps: Vec<Gap>,
    /// The files that were read for it, which therefore stand for nothing by themselves.
    pub(crate) files: Vec<String>,
    /// The manifests in a synced folder that its settings leave out.
    pub(crate) left_out: Vec<String>,
    /// Recorded only when [everything is read](Files::reads_everything).
    pub(crate) effects: Vec<Effect>,
    pub(crate) packaged_charts: Vec<PackagedChart>,
}

impl Found {
    pub(crate) fn extend(&mut self, other: Self) {
        self.objects.extend(other.objects);
        self.declarations.extend(other.declarations);
        self.gaps.extend(other.gaps);
        self.files.extend(other.files);
        self.left_out.extend(other.left_out);
        self.effects.extend(other.effects);
        self.packaged_charts.extend(other.packaged_charts);
    }

    /// How many things it holds.
    pub(crate) fn len(&self) -> usize {
        self.objects.len() + self.declarations.len() + self.gaps.len() + self.files.len() + self.effects.len()
    }

    /// Records that `content` is applied, if a write is being checked.
    pub(crate) fn effect(&mut self, files: &Files, name: std::fmt::Arguments, content: &Node, role: Role) {
        if files.reads_everything() {
            self.effects.push(Effect::new(name.to_string(), content.clone(), role));
        }
    }

    pub(crate) fn gap(&mut self, place: &Place, reason: impl Into<String>) {
        self.gaps.push(Gap { place: place.clone(), reason: reason.into(), subject: None, is_mistake: false });
    }

    pub(crate) fn mistake(&mut self, place: &Place, reason: impl Into<String>) {
        self.gaps.push(Gap { place: place.clone(), reason: reason.into(), subject: None, is_mistake: true });
    }

    /// The content of the file at `path`.
    pub(crate) fn read(&mut self, files: &Files, path: &str) -> Option<Traced> {
        tracing::debug!(path, "reading");
        self.files.push(path.to_owned());
        files.text(path).map_err(|cause| self.gap(&Place::start_of(path), format!("the file {cause}"))).ok()
    }

    /// The path that `written` names from `folder`.
    pub(crate) fn follow(&mut self, files: &Files, folder: &str, written: &Traced) -> Option<String> {
        let resolved = written.known().ok_or("cannot be worked out").and_then(|path| files.resolve(folder, path));
        resolved.map_err(|cause| self.gap(&written.place(), format!("the path {cause}"))).ok()
    }

    /// The same where a missing file is no fault, or none that concerns Cluster API.
    pub(crate) fn follow_if_there(&mut self, files: &Files, folder: &str, written: &Traced) -> Option<String> {
        let is_missing = written.known().is_none_or(|path| files.resolve(folder, path) == Err(MISSING));
        if is_missing { None } else { self.follow(files, folder, written) }
    }

    /// `text` as one value.
    pub(crate) fn parse(&mut self, files: &Files, text: &Traced) -> Option<Node> {
        yaml::parse_merged(text, &files.budget)
            .map_err(|error| self.gap(&error.place, format!("the text {}", error.cause)))
            .ok()
    }

    /// The file at `path` as one value.
    pub(crate) fn read_yaml(&mut self, files: &Files, path: &str) -> Option<Node> {
        let text = self.read(files, path)?;
        self.parse(files, &text)
    }

    /// The same for the file that `written` names from `folder`.
    pub(crate) fn follow_yaml(&mut self, files: &Files, folder: &str, written: &Traced) -> Option<Node> {
        let path = self.follow(files, folder, written)?;
        self.read_yaml(files, &path)
    }

    /// Adds the objects of a manifest that may matter. A file that has none is not even opened.
    pub(crate) fn add_manifest(&mut self, files: &Files, path: &str) {
        let Some(entry) = files.entry(path) else { return };
        if entry.link.is_some() {
            let target = self.follow(files, "", &Traced::written(path, Place::start_of(path)));
            if let Some(target) = target {
                self.add_manifest(files, &target);
            }
            return;
        }
        let is_wanted = entry.settings.iter().any(|name| files.is_wanted(name));
        if (entry.marks.is_manifest() || is_wanted || files.reads_everything() || files.is_given(path))
            && let Some(text) = self.read(files, path)
        {
            self.add_documents(files, &text);
        }
    }

    pub(crate) fn add_documents(&mut self, files: &Files, text: &Traced) {
        for document in yaml::documents(text) {
            let marks = Marks::of(document.as_bytes());
            let is_wanted = marks.has(Mark::Settings) && object_name(document).is_some_and(|it| files.is_wanted(it));
            let is_operator = marks.has(Mark::Name) && document.contains("kind: Deployment");
            // Schemas are nearly all of a components file, and declare nothing.
            let is_inventory = document.contains("providerName");
            if !(marks.is_manifest() || is_wanted || is_operator || is_inventory || files.reads_everything())
                || document.contains("\nkind: CustomResourceDefinition")
            {
                continue;
            }
            let is_template = document.contains("{{") || document.contains("${");
            match yaml::parse(&text.part(document), &files.budget) {
                Ok(node) => self.add_objects(&node),
                Err(error)
                    if marks.has_any(&[Mark::ProviderKind, Mark::Name]) || (marks.has(Mark::Group) && !is_template) =>
                {
                    let report = if is_template { Self::gap } else { Self::mistake };
                    report(self, &error.place, format!("the document {}", error.cause));
                }
                Err(_) => self.effect(files, format_args!("a document"), &text.part(document).into(), Role::Final),
            }
        }
    }

    /// Adds an object, or those of a list.
    pub(crate) fn add_objects(&mut self, node: &Node) {
        let listed =
            node.items().iter().flat_map(|it| it.entry("items").map_or(std::slice::from_ref(it), |it| it.1.items()));
        self.objects.extend(listed.filter(|it| it.entry("kind").is_some()).cloned().map(Object::from));
    }
}

/// Whether a path or a name suggests Cluster API.
pub(crate) fn sounds_like_ours(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    path.contains("cluster-api")
        || path.split(|c: char| !c.is_alphanumeric()).any(|word| ["capi", "clusterapi"].contains(&word))
}

/// The folder of the file in which `place` is.
pub(crate) fn folder_of(place: &Place) -> &str {
    paths::folder(place.path())
}
