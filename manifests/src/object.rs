//! A Kubernetes object.

use crate::node::Node;
use crate::place::Place;
use crate::traced::Traced;

/// A Kubernetes object, with whatever `Note` its reader keeps about it.
#[derive(Debug, Clone)]
pub struct Object<Note = ()> {
    /// The whole object.
    pub node: Node,
    /// The namespaces and names that it had before a kustomization changed them, by which a patch still finds it.
    pub former_names: Vec<FormerName>,
    /// What the reader keeps about it.
    pub note: Note,
}

/// The namespace and the name that an object had before a kustomization changed them.
#[derive(Debug, Clone)]
pub struct FormerName {
    namespace: String,
    name: String,
}

impl<Note: Default> From<Node> for Object<Note> {
    fn from(node: Node) -> Self {
        Self { node, former_names: Vec::new(), note: Note::default() }
    }
}

impl<Note> Object<Note> {
    /// Its API group and its kind.
    pub fn kind(&self) -> (&str, &str) {
        let [api, kind] = ["apiVersion", "kind"].map(|key| self.node.text_at(key).map_or("", |text| text.trim()));
        (api.rsplit_once('/').map_or("", |(group, _)| group), kind)
    }

    /// Its name, which is empty if it is missing or unknown.
    pub fn name(&self) -> &str {
        self.node.str_at("metadata.name")
    }

    /// Its namespace, which is empty if it is missing or unknown.
    pub fn namespace(&self) -> &str {
        self.node.str_at("metadata.namespace")
    }

    /// Each namespace and name that it has had, the present ones last.
    pub fn names(&self) -> impl Iterator<Item = (&str, &str)> {
        let former = self.former_names.iter().map(|former| (former.namespace.as_str(), former.name.as_str()));
        former.chain([(self.namespace(), self.name())])
    }

    /// Keeps its present namespace and name before they are changed. Returns how many former names it has now.
    pub(crate) fn remember_name(&mut self) -> usize {
        self.former_names.push(FormerName { namespace: self.namespace().to_owned(), name: self.name().to_owned() });
        self.former_names.len()
    }

    /// Its kind and name, as in `Deployment web/dashboard`.
    pub fn title(&self) -> String {
        let (_, kind) = self.kind();
        let separator = if self.namespace().is_empty() { "" } else { "/" };
        format!("{kind} {}{separator}{}", self.namespace(), self.name())
    }

    /// A place that no other object shares: that of its `kind`. The place of its name may be shared, because a name can
    /// start with a kustomization's prefix.
    pub fn site(&self) -> Place {
        self.node.text_at("kind").map_or_else(|| self.place(), Traced::place)
    }

    /// The place that a message about it points to: that of its name, or else of its kind.
    pub fn place(&self) -> Place {
        let named = ["metadata.name", "kind"].into_iter().find_map(|path| self.node.text_at(path));
        named.map_or_else(|| Place::start_of(""), Traced::place)
    }
}
