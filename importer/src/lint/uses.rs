//! Keeps the `uses` of a `compatibility.yaml` true to the source tree.

use std::collections::BTreeSet;
use std::path::Path;

use capisce_catalog::format::ReadFormat;
use capisce_catalog::format::compatibility::CompatibilityFile;
use capisce_catalog::format::field::unwrap;
use capisce_manifests::file::replace;
use capisce_manifests::store::Disk;
use capisce_manifests::{FileError, MIB, Text};
use capisce_resolver::{Api, Id, Version};

use super::Diagnostic;
use crate::derive::tagged::registers;
use crate::tree::Reader;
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
        let apis = registers(Reader::new(&Disk::new(source)).at(""), id);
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

    /// `None` if `file` says what the source does. Else the place of what it says, if it says anything.
    fn differs(&self, file: &Text) -> Result<Option<FileError>, FileError> {
        let stated = file.yaml::<CompatibilityFile>()?.uses;
        let position = stated.as_ref().and_then(capisce_catalog::format::Located::position);
        let is_same =
            stated.is_some_and(|uses| unwrap(uses.into_value()).into_iter().collect::<BTreeSet<_>>() == self.apis);
        Ok((!is_same).then(|| {
            file.error(format_args!("the source tree says `{}`; --write puts that here", self.line())).at(position)
        }))
    }

    /// The error, if the release's `compatibility.yaml` says otherwise. [`lint`](crate::lint()) reports a file
    /// that cannot be read.
    pub fn check(&self) -> Option<Diagnostic> {
        Some(Diagnostic::error("uses-differs", self.open().and_then(|file| self.differs(&file)).ok()??))
    }

    /// Writes `uses` into the release's `compatibility.yaml`, and leaves its other lines as they are.
    pub fn write(&self) -> Result<(), FileError> {
        let file = self.open()?;
        if self.differs(&file)?.is_none() {
            return Ok(());
        }
        let newline = if file.content.contains("\r\n") { "\r\n" } else { "\n" };
        let mut lines: Vec<&str> = file.content.lines().collect();
        let key = |name: &str| lines.iter().position(|line| line.starts_with(name));
        let goes_on = |line: &&&str| line.starts_with([' ', ']']) || line.starts_with("- ");
        let place = match key("uses:") {
            Some(start) => start..start + 1 + lines[start + 1..].iter().take_while(goes_on).count(),
            None => key("schemaVersion:").map_or(0..0, |line| line + 1..line + 1),
        };
        let line = self.line();
        lines.splice(place, [line.as_str()]);
        let edited = Text { name: file.name.clone(), content: lines.join(newline) + newline };
        match self.differs(&edited) {
            Ok(None) => replace(&self.file, edited.content.as_bytes()),
            _ => {
                Err(file.error(format_args!("is laid out in a way that cannot be edited safely; add `{line}` by hand")))
            }
        }
    }
}
