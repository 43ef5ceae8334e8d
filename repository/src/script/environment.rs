//! The variables of a shell.

use std::collections::HashMap;
use std::rc::Rc;

use capisce_manifests::Traced;

/// Its own variables, over those that it inherits. Every step of a workflow inherits the same ones, so they are shared.
#[derive(Debug, Default)]
pub(super) struct Environment {
    own: HashMap<String, Traced>,
    outer: Option<Rc<Environment>>,
}

impl FromIterator<(String, Traced)> for Environment {
    fn from_iter<I: IntoIterator<Item = (String, Traced)>>(variables: I) -> Self {
        Self { own: variables.into_iter().collect(), outer: None }
    }
}

/// The words of `text` that could be the names of variables.
pub(super) fn names_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|name| !name.is_empty())
}

impl Environment {
    pub(super) fn within(outer: &Rc<Self>) -> Self {
        Self { own: HashMap::new(), outer: Some(Rc::clone(outer)) }
    }

    pub(super) fn get(&self, name: &str) -> Option<&Traced> {
        self.own.get(name).or_else(|| self.outer.as_ref()?.get(name))
    }

    pub(super) fn set(&mut self, name: &str, value: Traced) {
        self.own.insert(name.to_owned(), value);
    }

    /// Takes a variable of its own out.
    pub(super) fn take(&mut self, name: &str) -> Option<Traced> {
        self.own.remove(name)
    }

    /// The value to change in place, which is empty if there was none.
    pub(super) fn value_mut(&mut self, name: &str) -> &mut Traced {
        let inherited = || self.outer.as_ref().and_then(|outer| outer.get(name)).cloned().unwrap_or_default();
        self.own.entry(name.to_owned()).or_insert_with(inherited)
    }
}
