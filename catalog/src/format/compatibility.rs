//! `compatibility.yaml`: what people state about a provider.

use capisce_manifests::yaml::Author;
use capisce_manifests::{FileError, Node, Text};
use capisce_resolver::{Api, DerivedFact, Entry, Id, Origin, Rule};
use serde::{Deserialize, Serialize};

use super::field::{Parsed, SchemaVersion};
use super::growth::{UnknownKeys, growing};
use super::read::{Located, unknown_key};
use super::rule::{RuleRecord, into_rules};

/// Far above any real provider's, and low enough that comparing them with each other costs nothing.
const MAX_RULES: usize = 2000;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", remote = "Self")]
pub struct CompatibilityFile {
    schema_version: SchemaVersion,
    pub provider: Option<Located<Parsed<Id>>>,
    /// The core APIs that the release registers. Only a file that ships with a release can say this.
    pub uses: Option<Located<Vec<Parsed<Api>>>>,
    pub rules: Option<Vec<Located<RuleRecord>>>,
    pub retract: Option<Vec<Located<String>>>,
    #[serde(skip)]
    unknown: UnknownKeys,
}

growing!(CompatibilityFile, keep unknown);

impl CompatibilityFile {
    /// The rules, each checked, with `origin` for those that name no source.
    pub fn rules(&self, file: &Text, origin: &Origin) -> Result<Vec<Rule>, FileError> {
        let records = self.rules.as_deref().unwrap_or_default();
        if let Some(excess) = records.get(MAX_RULES) {
            return Err(file.error(format_args!("has more rules than the limit of {MAX_RULES}")).at(excess.position()));
        }
        into_rules(records.iter().map(|record| record.value().clone()), origin)
            .map_err(|(index, cause)| file.error(cause).at(records[index].position()))
    }

    /// Refuses any key that this release does not know. That is for a file whose author is at hand to mend it.
    pub fn check_keys(&self, file: &Text) -> Result<(), FileError> {
        let unknown_fact =
            self.rules.iter().flatten().find_map(|it| Some((it.value().facts.as_ref()?.unknown()?, it.position())));
        if let Some((key, position)) = unknown_fact {
            let known: Vec<&str> = DerivedFact::ALL.iter().map(|it| it.key()).collect();
            return Err(file.error(unknown_key(key, &known)).at(position));
        }
        let in_rules = self.rules.iter().flatten().map(|it| (&it.value().unknown, serde_json::to_value(it.value())));
        for (unknown, all) in std::iter::once((&self.unknown, serde_json::to_value(self))).chain(in_rules) {
            let Some(key) = unknown.keys().next() else { continue };
            let (all, documents) = (all.unwrap_or_default(), file.documents(Author::User)?);
            let known: Vec<&String> = all
                .as_object()
                .into_iter()
                .flat_map(UnknownKeys::keys)
                .filter(|it| !unknown.contains_key(*it))
                .collect();
            let maps = documents.iter().flat_map(|it| std::iter::once(it).chain(it.get("rules").items()));
            let written = maps.flat_map(Node::entries).find(|(name, _)| ***name == **key);
            return Err(file.error(unknown_key(key, &known)).at(written.and_then(|(name, _)| name.position())));
        }
        Ok(())
    }

    /// Refuses a file that names another provider than `id`.
    pub fn check_provider(&self, file: &Text, id: &Id) -> Result<(), FileError> {
        match &self.provider {
            Some(named) if named.value().0 != *id => Err(file
                .error(format_args!("is about {}, and can only speak for {id}", named.value().0))
                .at(named.position())),
            _ => Ok(()),
        }
    }

    /// The names of the rules of `id` that the file takes back. They may be written as whole ids.
    pub fn retracted(&self, file: &Text, id: &Id) -> Result<Vec<String>, FileError> {
        let name = |written: &Located<String>| match written.value().split_once('/') {
            None => Ok(written.value().clone()),
            Some((owner, name)) if owner == id.as_str() => Ok(name.to_owned()),
            Some((owner, _)) => Err(file
                .error(format_args!("this is about {id}, so it cannot retract a rule of {owner}"))
                .at(written.position())),
        };
        self.retract.iter().flatten().map(name).collect()
    }

    /// A file that stands by itself, as an entry to lay over the provider that it names.
    pub fn to_entry(&self, file: &Text, origin: &Origin) -> Result<Entry, FileError> {
        let id = &self.provider.as_ref().ok_or_else(|| file.error("the key `provider` is missing"))?.value().0;
        if let Some(uses) = &self.uses {
            return Err(file
                .error("`uses` is about one release, so it belongs in that release's artifact")
                .at(uses.position()));
        }
        let entry = Entry::new(id.clone()).with_rules(self.rules(file, origin)?);
        Ok(self.retracted(file, id)?.iter().fold(entry, |entry, name| entry.with_retracted(name)))
    }
}
