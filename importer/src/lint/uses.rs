//! Keeps the `uses` of a `compatibility.yaml` true to the source tree.

use std::collections::BTreeSet;
use std::path::Path;

use capisce_catalog::format::compatibility::CompatibilityFile;
use capisce_catalog::format::field::unwrap;
use capisce_catalog::format::{Located, ReadFormat};
use capisce_manifests::file::replace;
use capisce_manifests::store::Disk;
use capisce_manifests::{FileError, MIB, Text};
use capisce_resolver::{Api, Id, Version};

use super::diagnostic::Diagnostic;
use crate::derive::tagged::registers;
use crate::tree::TreeReader;
use crate::upstream::names::{COMPATIBILITY, Names, find};

/// The core APIs that a provider's program registers, as its source tree shows them.
#[derive(Debug, Clone)]
pub struct Uses {
    apis: BTreeSet<Api>,
    file: std::path::PathBuf,
}

impl Uses {
    /// Reads the Go program of the provider `id` in `source`, for its release `version` in `folder`.
    pub fn derive(source: &Path, folder: &Path, id: &Id, version: &Version) -> Result<Self, FileError> {
        let root = source.to_string_lossy();
        let apis = registers(TreeReader::new(&Disk::new(source)).at(""), id);
        let apis = apis.ok_or_else(|| {
            FileError::new(&root, "has no go.mod, or no Go program that registers an API of Cluster API")
        })?;
        let file = find(folder, &Names { id, version }.compatibility()).unwrap_or_else(|| folder.join(COMPATIBILITY));
        Ok(Self { apis: apis.into_iter().collect(), file })
    }

    fn line(&self) -> String {
        format!("uses: [{}]", self.apis.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
    }

    fn open(&self) -> Result<Text, FileError> {
        let blank = || Text { name: self.file.display().to_string(), content: "schemaVersion: 1\n".to_owned() };
        if self.file.exists() { Text::open(&self.file, MIB) } else { Ok(blank()) }
    }

    /// An error at the `uses` of `file`, unless that says what the source does. Fails if the file cannot be read.
    fn difference(&self, file: &Text) -> Result<Option<FileError>, FileError> {
        let stated = file.yaml::<CompatibilityFile>()?.uses;
        let position = stated.as_ref().and_then(Located::position);
        let stated_apis = stated.map(|uses| BTreeSet::from_iter(unwrap(uses.into_value())));
        if stated_apis.as_ref() == Some(&self.apis) {
            return Ok(None);
        }
        let cause = format!("the source tree says `{}`; --write puts that here", self.line());
        Ok(Some(file.error(cause).at(position)))
    }

    /// The error, if the release's `compatibility.yaml` says otherwise. [`lint`](crate::lint()) reports a file
    /// that cannot be read.
    pub fn check(&self) -> Option<Diagnostic> {
        let file = self.open().ok()?;
        let difference = self.difference(&file).ok()??;
        Some(Diagnostic::error("uses-differs", difference))
    }

    /// Writes `uses` into the release's `compatibility.yaml`, and leaves its other lines as they are.
    pub fn write(&self) -> Result<(), FileError> {
        let file = self.open()?;
        if self.difference(&file)?.is_none() {
            return Ok(());
        }
        let newline = if file.content.contains("\r\n") { "\r\n" } else { "\n" };
        let mut lines: Vec<&str> = file.content.lines().collect();
        let key = |name: &str| lines.iter().position(|line| line.starts_with(name));
        let continues_value = |line: &&&str| line.starts_with([' ', ']']) || line.starts_with("- ");
        let place = match key("uses:") {
            Some(start) => start..start + 1 + lines[start + 1..].iter().take_while(continues_value).count(),
            None => key("schemaVersion:").map_or(0..0, |line| line + 1..line + 1),
        };
        let line = self.line();
        lines.splice(place, [line.as_str()]);
        let edited = Text { name: file.name.clone(), content: lines.join(newline) + newline };
        match self.difference(&edited) {
            Ok(None) => replace(&self.file, edited.content.as_bytes()),
            _ => {
                Err(file.error(format_args!("is laid out in a way that cannot be edited safely; add `{line}` by hand")))
            }
        }
    }
}
