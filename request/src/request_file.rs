//! A request in YAML or JSON.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use capisce_catalog::format::field::SchemaVersion;
use capisce_catalog::format::releases::with;
use capisce_catalog::format::unknown_key;
use capisce_manifests::yaml::Author;
use capisce_manifests::{FileError, MIB, Node, Position, Text};
use capisce_resolver::{AlreadyReleased, Deny, Id, Request};

use crate::options::{Arity, RequestOption, deny};

const MAX_SIZE: u64 = 16 * MIB;

const DENIAL_KEYS: [&str; 3] = ["id", "versions", "reason"];
/// The keys besides the [options](RequestOption), which say how to answer rather than what is asked.
const OWN_KEYS: [&str; 5] = ["schemaVersion", "asOf", "as-of", "catalog", "output"];

static OPTIONS: LazyLock<BTreeMap<String, &RequestOption>> = LazyLock::new(|| {
    RequestOption::ALL.iter().flat_map(|option| option.spellings().into_iter().map(move |key| (key, option))).collect()
});

/// A request as people keep it in `capisce.yaml`.
///
/// ```
/// let yaml = "infrastructure: aws:v2.9\nkubernetesVersion: 1.30\n";
/// let file = capisce_request::RequestFile::read("capisce.yaml", yaml.as_bytes())?;
/// let solution = capisce_resolver::resolve(&capisce_catalog::builtin(), file.request())?;
/// assert!(!solution.has_warnings());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct RequestFile {
    name: String,
    request: Request,
    positions: BTreeMap<Id, Option<Position>>,
    catalog: Option<PathBuf>,
    output: Option<(String, Option<Position>)>,
}

impl RequestFile {
    /// Reads the file at `path`. A relative `catalog` in it is taken from the file's folder.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        let text = Text::open(path, MAX_SIZE)?;
        Ok(Self::parse(&text, &text.documents(Author::User)?)?.relative_to(path))
    }

    /// The same as it reads in the file at `path`, from whose folder a relative `catalog` starts.
    #[must_use]
    pub fn relative_to(self, path: &Path) -> Self {
        Self { catalog: self.catalog.map(|catalog| path.parent().unwrap_or(path).join(catalog)), ..self }
    }

    /// Reads a request of at most 16 MiB. `name` stands for it in errors.
    pub fn read(name: &str, reader: impl Read) -> Result<Self, FileError> {
        let text = Text::read(name, reader, MAX_SIZE)?;
        Self::parse(&text, &text.documents(Author::User)?)
    }

    /// Whether a request has this key, in any spelling.
    pub fn is_key(key: &str) -> bool {
        OPTIONS.contains_key(key) || OWN_KEYS.contains(&key)
    }

    /// The request.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// The catalog to use, if the file names one.
    pub fn catalog(&self) -> Option<&Path> {
        self.catalog.as_deref()
    }

    /// The output format that the file asks for, as `parse` reads it. An error is placed at that key.
    pub fn output<T>(&self, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<Option<T>, FileError> {
        let place = |(text, position): &(String, _)| {
            parse(text).map_err(|cause| FileError::new(&self.name, cause).at(*position))
        };
        self.output.as_ref().map(place).transpose()
    }

    /// An error at the place where the file names `id`, if it does.
    pub fn error_at(&self, id: &Id, cause: &str) -> Option<FileError> {
        Some(FileError::new(&self.name, cause).at(*self.positions.get(id)?))
    }

    /// The request in `documents`, which are those of `text`.
    pub fn parse(text: &Text, documents: &[Node]) -> Result<Self, FileError> {
        match documents {
            [] => Err(text.error("is empty")),
            [keys] => Self::of_keys(text, keys),
            [_, second, ..] => Err(text.second_document(second.position())),
        }
    }

    pub(crate) fn of_keys(text: &Text, keys: &Node) -> Result<Self, FileError> {
        if !keys.is_map() {
            return Err(text.error("expected keys and values, as in `key: value`").at(keys.position()));
        }
        // A newer format may differ in any way, so its version is the cause wherever in the file it stands.
        if let Some(node) = keys.value_of("schemaVersion") {
            let number = node
                .scalar()
                .and_then(|number| number.parse::<u64>().ok())
                .ok_or_else(|| "expected a number".to_owned());
            number.and_then(SchemaVersion::try_from).map_err(|cause| text.error(cause).at(node.position()))?;
        }
        let mut file = Self {
            name: text.name.clone(),
            request: Request::new(),
            positions: BTreeMap::new(),
            catalog: None,
            output: None,
        };
        let mut seen = BTreeMap::new();
        for (key, node) in keys.entries() {
            let name: &str = key;
            let value = || scalar(text, node, "expected one value, not a list or keys");
            let option = OPTIONS.get(name);
            if !Self::is_key(name) {
                let known = RequestOption::ALL.iter().map(RequestOption::key).chain(OWN_KEYS.map(str::to_owned));
                return Err(text.error(unknown_key(name, &known.collect::<Vec<_>>())).at(key.position()));
            }
            let canonical_name = match option {
                Some(option) => option.name,
                None if name == "as-of" => "asOf",
                None => name,
            };
            if let Some(earlier) = seen.insert(canonical_name, name) {
                let cause = format!("the key `{name}` is given twice, as `{earlier}` too");
                return Err(text.error(cause).at(key.position()));
            }
            match (option, name) {
                _ if matches!(node, Node::Null) => {}
                (Some(option), _) => file.add(text, option, node)?,
                (None, "asOf" | "as-of") => {
                    let day = value()?.parse().map_err(|error| text.error(error).at(node.position()))?;
                    file.request = file.request.with_as_of(day).with_policy(AlreadyReleased::default());
                }
                (None, "catalog") => file.catalog = Some(value()?.into()),
                (None, "output") => file.output = Some((value()?.to_owned(), node.position())),
                (None, _) => {}
            }
        }
        Ok(file)
    }

    fn add(&mut self, text: &Text, option: &RequestOption, node: &Node) -> Result<(), FileError> {
        let items = match option.arity {
            Arity::Switch if boolean(text, node)? => return self.apply(text, option, "", node.position()),
            Arity::Switch => &[],
            Arity::One if node.items().len() > 1 => return Err(text.error("expected one value").at(node.position())),
            Arity::One | Arity::Many => node.items(),
        };
        for item in items {
            if option.name == "deny" && DENIAL_KEYS.iter().any(|key| item.value_of(key).is_some()) {
                let denial = denial(text, item)?;
                self.positions.entry(denial.id.clone()).or_insert(item.position());
                self.request = std::mem::take(&mut self.request).with_policy(denial);
            } else {
                for (value, position) in values(text, item)? {
                    // The operator's chart has an empty string for a type that is not wanted.
                    if !value.is_empty() {
                        self.apply(text, option, &value, position)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn apply(
        &mut self,
        text: &Text,
        option: &RequestOption,
        value: &str,
        position: Option<Position>,
    ) -> Result<(), FileError> {
        let apply = |request| option.apply(request, value).map_err(|error| text.error(error).at(position));
        // Applied to an empty request, the value shows which ids it names.
        let alone = apply(Request::new())?;
        for id in alone.providers().map(|(id, _)| id).chain(alone.policies::<Deny>().map(|denial| &denial.id)) {
            self.positions.entry(id.clone()).or_insert(position);
        }
        self.request = apply(std::mem::take(&mut self.request))?;
        Ok(())
    }
}

fn boolean(text: &Text, node: &Node) -> Result<bool, FileError> {
    let value = node.scalar().and_then(|word| word.to_ascii_lowercase().parse().ok());
    value.ok_or_else(|| text.error("expected `true` or `false`").at(node.position()))
}

fn scalar<'a>(text: &Text, node: &'a Node, expected: &str) -> Result<&'a str, FileError> {
    node.scalar().ok_or_else(|| text.error(expected).at(node.position()))
}

/// One item of a key as flag values. `aws: v2.9`, with the space, is a map and means the same, as does
/// `aws: {version: v2.9}`.
fn values(text: &Text, item: &Node) -> Result<Vec<(String, Option<Position>)>, FileError> {
    if !item.is_map() {
        let value = scalar(text, item, "expected `name` or `name:version`; to opt out, write \"-\" in quotes")?;
        return Ok(vec![(value.to_owned(), item.position())]);
    }
    let mut values = Vec::new();
    for (name, settings) in item.entries() {
        only_keys(text, settings, &["version"])?;
        let version = if settings.is_map() { settings.get("version") } else { settings };
        let value = match version {
            Node::Null => name.to_string(),
            version => format!("{name}:{}", scalar(text, version, "expected a version, as in `aws: v2.9`")?),
        };
        values.push((value, name.position()));
    }
    Ok(values)
}

/// The long form of an item of `deny`, which can give a reason.
fn denial(text: &Text, item: &Node) -> Result<Deny, FileError> {
    only_keys(text, item, &DENIAL_KEYS)?;
    let value_of = |key| item.value_of(key).map(|node| scalar(text, node, "expected one value")).transpose();
    let [id, versions, reason] = DENIAL_KEYS.map(value_of);
    let id = id?.ok_or_else(|| text.error("the key `id` is missing").at(item.position()))?;
    let written: Vec<&str> = std::iter::once(id).chain(versions?).collect();
    let denial = deny(&written.join(":")).map_err(|error| text.error(error).at(item.position()))?;
    Ok(with(denial, reason?, Deny::with_reason))
}

fn only_keys(text: &Text, node: &Node, keys: &[&str]) -> Result<(), FileError> {
    match node.entries().keys().find(|key| !keys.contains(&&***key)) {
        Some(unknown) => Err(text.error(unknown_key(unknown, keys)).at(unknown.position())),
        None => Ok(()),
    }
}

#[test]
fn the_committed_schema_is_that_of_the_options() {
    use serde_json::{Map, Value, json};
    let schema = |option: &RequestOption| {
        let mut schema = match option.arity {
            Arity::Switch => json!({"type": "boolean"}),
            Arity::One => json!({"$ref": "#/$defs/value"}),
            Arity::Many => {
                json!({"anyOf": [{"$ref": "#/$defs/item"}, {"type": "array", "items": {"$ref": "#/$defs/item"}}]})
            }
        };
        schema["description"] = option.help.into();
        schema
    };
    let (day, text) = (json!({"type": "string", "format": "date"}), json!({"type": "string"}));
    let own = [
        json!({"const": 1}),
        day.clone(),
        day,
        json!({"type": "string", "description": "Relative to this file"}),
        text,
    ];
    let options = RequestOption::ALL.iter().map(|option| (option.key(), schema(option)));
    let others = RequestOption::ALL.iter().flat_map(|option| {
        let same = json!({"$ref": format!("#/properties/{}", option.key())});
        option.spellings().into_iter().skip(1).map(move |key| (key, same.clone()))
    });
    let properties: Map<String, Value> =
        OWN_KEYS.map(str::to_owned).into_iter().zip(own).chain(options).chain(others).collect();
    let generated = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Capisce request",
        "type": "object",
        "additionalProperties": false,
        "properties": properties,
        "$defs": {
            "value": {"type": ["string", "number", "null"]},
            "item": {
                "description": "What the flag takes, or a map from names to versions. An item of deny may be a map with id, versions and reason.",
                "type": ["string", "number", "null", "object"],
                "additionalProperties": {"anyOf": [{"$ref": "#/$defs/value"}, {"type": "object", "properties": {"version": {"$ref": "#/$defs/value"}}, "additionalProperties": false}]},
            },
        },
    });
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/schema/request.schema.json");
    if std::env::var_os("UPDATE_EXPECTED").is_some() {
        std::fs::write(path, format!("{generated:#}\n")).unwrap();
    }
    let committed: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(committed == generated, "the schema is out of date; run with UPDATE_EXPECTED=1");
}
