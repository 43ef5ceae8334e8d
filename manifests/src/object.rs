//! A Kubernetes object.

use crate::node::Node;
use crate::traced::{Place, Traced};

/// A Kubernetes object, with whatever `Note` its reader keeps about it.
#[derive(Debug, Clone)]
pub struct Object<Note = ()> {
    pub node: Node,
    /// The namespaces and names that it had before a kustomization changed them, by which a patch still finds it.
    pub former_names: Vec<(String, String)>,
    pub note: Note,
}

impl<Note: Default> From<Node> for Object<Note> {
    fn from(node: Node) -> Self {
        Self { node, former_names: Vec::new(), note: Note::default() }
    }
}

impl<Note> Object<Note> {
    /// Its API group and its kind.
    pub fn kind(&self) -> (&str, &str) {
        let [api, kind] = ["apiVersion", "kind"].map(|key| self.node.text_at(key).map_or("", |it| it.trim()));
        (api.rsplit_once('/').map_or("", |(group, _)| group), kind)
    }

    pub fn name(&self) -> &str {
        self.node.str_at("metadata.name")
    }

    pub fn namespace(&self) -> &str {
        self.node.str_at("metadata.namespace")
    }

    /// Each namespace and name that it has had, the present ones last.
    pub fn names(&self) -> impl Iterator<Item = (&str, &str)> {
        let former = self.former_names.iter().map(|(namespace, name)| (namespace.as_str(), name.as_str()));
        former.chain([(self.namespace(), self.name())])
    }

    /// Its kind and name, as in `Deployment web/dashboard`.
    pub fn title(&self) -> String {
        let separator = if self.namespace().is_empty() { "" } else { "/" };
        format!("{} {}{separator}{}", self.kind().1, self.namespace(), self.name())
    }

    /// A place that no other object has. Its name will not do, since a prefix may be shared.
    pub fn site(&self) -> Place {
        self.node.text_at("kind").map_or_else(|| self.place(), Traced::place)
    }

    pub fn place(&self) -> Place {
        let named = ["metadata.name", "kind"].into_iter().find_map(|path| self.node.text_at(path));
        named.map_or_else(|| Place::start_of(""), Traced::place)
    }
}
