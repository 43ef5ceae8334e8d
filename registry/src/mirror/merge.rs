//! Merges a mirror's configuration for clusterctl with the user's own.
//!
//! clusterctl reads one configuration only, so `--config` by itself would lose the user's variables and overrides.

use std::path::{Path, PathBuf};

use capisce_catalog::format::field::digest;
use capisce_manifests::file::{lock, replace_private};
use capisce_manifests::yaml::Author;
use capisce_manifests::{FileError, MIB, Node, Text};
use serde_json::{Map, Value};

use super::clusterctl::FOLDER_VARIABLE;
use crate::error::Error;
use crate::home::Home;

/// Lays the clusterctl configuration `added` over the user's own, and returns the path of the result.
///
/// The user's own is `own`, or else the one that clusterctl would find. It may hold secrets, so the result is in the
/// cache of `home`, where only the user can read it.
pub fn merge_clusterctl_config(added: &Path, own: Option<&Path>, home: &Home) -> Result<PathBuf, Error> {
    let path = std::path::absolute(added).map_err(|error| FileError::new(added.display(), error))?;
    let mut added = read(added)?;
    fill_in_folder(&mut added, path.parent().unwrap_or(&path));
    let own = own.map(Path::to_owned).or_else(default_config);
    let mut merged = own.as_deref().map(read).transpose()?.unwrap_or_else(|| Map::new().into());
    lay_over(&mut merged, added);
    let name = digest(format!("{} {:?}", path.display(), own));
    let result = home.cache_path(&format!("clusterctl/{}.yaml", &name[name.len() - 16..]));
    let _lock = lock(&result)?;
    replace_private(&result, format!("{merged:#}\n").as_bytes())?;
    Ok(result)
}

fn default_config() -> Option<PathBuf> {
    let home = std::env::home_dir()?;
    let usual = if cfg!(target_os = "macos") { "Library/Application Support" } else { ".config" };
    let xdg = std::env::var_os("XDG_CONFIG_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let folders = [xdg.unwrap_or_else(|| home.join(usual)).join("cluster-api"), home.join(".cluster-api")];
    let files = folders
        .iter()
        .flat_map(|folder| ["clusterctl.json", "clusterctl.yaml", "clusterctl.yml"].map(|name| folder.join(name)));
    files.into_iter().find(|path| path.is_file())
}

fn read(path: &Path) -> Result<Value, FileError> {
    let file = Text::open(path, 16 * MIB)?;
    match file.documents(Author::ThirdParty)?.first().map(as_written) {
        None | Some(Value::Null) => Ok(Map::new().into()),
        Some(settings @ Value::Object(_)) => Ok(settings),
        Some(_) => Err(file.error("is not a clusterctl configuration: expected keys with values")),
    }
}

/// clusterctl takes every setting as text, so numbers are kept as they are written.
fn as_written(node: &Node) -> Value {
    match node {
        Node::Null => Value::Null,
        Node::List(items) => items.iter().map(as_written).collect(),
        Node::Map(_) => node.entries().iter().map(|(key, value)| (key.to_string(), as_written(value))).collect(),
        Node::Text(text) => node.boolean().map_or_else(|| text.to_string().into(), Value::Bool),
    }
}

/// clusterctl expands variables in these paths and then parses them as URLs, so what is special to either is escaped.
fn fill_in_folder(value: &mut Value, folder: &Path) {
    match value {
        Value::String(text) if text.starts_with(FOLDER_VARIABLE) => {
            let escape = |path: String, special: char| path.replace(special, &format!("%{:02X}", special as u8));
            let folder = ['%', '#', '?', '$'].into_iter().fold(folder.display().to_string(), escape);
            text.replace_range(..FOLDER_VARIABLE.len(), &folder);
        }
        Value::Array(items) => items.iter_mut().for_each(|item| fill_in_folder(item, folder)),
        Value::Object(entries) => entries.values_mut().for_each(|entry| fill_in_folder(entry, folder)),
        _ => {}
    }
}

/// clusterctl disregards the case of keys. Its only list is `providers`, whose entries are known by name and type.
fn lay_over(own: &mut Value, added: Value) {
    match (own, added) {
        (Value::Object(own), Value::Object(added)) => {
            for (key, value) in added {
                let key = own.keys().find(|own_key| own_key.eq_ignore_ascii_case(&key)).cloned().unwrap_or(key);
                lay_over(own.entry(key).or_insert(Value::Null), value);
            }
        }
        (Value::Array(own), Value::Array(added)) => {
            own.retain(|old| !added.iter().any(|new| ["name", "type"].iter().all(|key| old.get(key) == new.get(key))));
            own.extend(added);
        }
        (own, added) => *own = added,
    }
}
