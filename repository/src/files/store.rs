//! What every place that holds a repository's files can do.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::marks::{Mark, Marks, object_name};
use crate::Error;
use crate::paths::{self, has_extension};
use crate::traced::Source;
use crate::yaml::documents;

/// The largest real components file has about a third of this.
pub(crate) const MAX_FILE: u64 = 16 << 20;

pub(crate) trait Store {
    /// The files and links at and below `path`. Nothing there is no error.
    fn scan(&self, path: &str) -> Result<Vec<Entry>, Error>;

    /// The content of a file that was scanned, or what is wrong with it.
    fn read(&self, path: &str) -> Result<Vec<u8>, String>;
}

/// A file or a link, and what one pass over it has shown.
#[derive(Debug, Default)]
pub(crate) struct Entry {
    pub(crate) path: String,
    pub(crate) marks: Marks,
    /// The names of the objects in a file that has a ConfigMap or a Secret.
    pub(crate) settings: Vec<String>,
    /// Where a link points.
    pub(crate) link: Option<String>,
    /// Kept from the scan only where it is likely to be needed.
    pub(crate) content: OnceLock<Result<Arc<Source>, String>>,
}

/// Whether a file may declare anything. Prose, and what other people's code brings along, does not.
pub(crate) fn is_worth_reading(path: &str) -> bool {
    const PROSE_AND_MEDIA: &[&str] = &[
        "md", "mdx", "rst", "adoc", "txt", "html", "log", "sum", "mod", "lock", "patch", "diff", "svg", "png", "jpg",
        "jpeg", "gif", "pdf", "gz", "tgz", "zip", "tar", "tfstate",
    ];
    !has_extension(path, PROSE_AND_MEDIA) && !paths::name(path).starts_with("._")
}

/// Whether a folder of this name holds nothing of the user's own.
pub(crate) fn is_foreign_folder(name: &str) -> bool {
    [".git", "node_modules", ".terraform"].contains(&name)
}

pub(crate) fn too_large() -> String {
    format!("is larger than the limit of {} MiB", MAX_FILE >> 20)
}

pub(crate) fn decode(path: &str, bytes: Vec<u8>) -> Result<Arc<Source>, String> {
    let content = String::from_utf8(bytes).ok().filter(|it| !it.contains('\0'));
    Ok(Source::new(path, content.ok_or("is not UTF-8 text; save it as UTF-8")?))
}

impl Entry {
    pub(crate) fn unscanned(path: String) -> Self {
        Self { path, ..Self::default() }
    }

    pub(crate) fn faulty(path: String, cause: String) -> Self {
        Self { content: OnceLock::from(Err(cause)), ..Self::unscanned(path) }
    }

    pub(crate) fn scanned(path: String, bytes: &[u8]) -> Self {
        let mut entry = Self::unscanned(path);
        // A program, or text in UTF-16.
        let is_binary = memchr::memchr(0, &bytes[..bytes.len().min(1024)]).is_some();
        if !is_binary {
            entry.marks = Marks::of(bytes);
        }
        if let Some(text) = entry.marks.has(Mark::Settings).then(|| str::from_utf8(bytes).ok()).flatten() {
            entry.settings = documents(text).filter_map(object_name).map(str::to_owned).collect();
        }
        let is_kept = entry.marks.is_ours()
            || entry.marks.is_manifest()
            || paths::name(&entry.path).starts_with("kustomization.");
        if is_kept || (is_binary && paths::is_manifest(&entry.path)) {
            entry.content = OnceLock::from(decode(&entry.path, bytes.to_vec()));
        }
        entry
    }
}

/// Files that are already in memory.
pub(crate) struct Memory(pub(crate) BTreeMap<String, String>);

impl Store for Memory {
    fn scan(&self, path: &str) -> Result<Vec<Entry>, Error> {
        let from_here = self.0.range(path.to_owned()..).take_while(|(name, _)| name.starts_with(path));
        let inside = from_here.filter(|(name, _)| paths::is_within(name, path));
        Ok(inside.map(|(name, content)| Entry::scanned(name.clone(), content.as_bytes())).collect())
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        let content = self.0.get(path).ok_or("does not exist")?;
        Ok(content.clone().into_bytes())
    }
}

/// Another store as it will be once some of its files are replaced.
pub(crate) struct Edited<S>(pub(crate) S, pub(crate) Memory);

impl<S: Store> Store for Edited<S> {
    fn scan(&self, path: &str) -> Result<Vec<Entry>, Error> {
        // Of two entries with one path, the later counts.
        Ok(self.0.scan(path)?.into_iter().chain(self.1.scan(path)?).collect())
    }

    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        self.1.read(path).or_else(|_| self.0.read(path))
    }
}
