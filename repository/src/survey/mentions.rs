//! A last pass over the files that mention Cluster API, for what the readers cannot see: versions that comments mark,
//! and lines that look like a declaration in a file that no reader understood.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use capisce_manifests::{Traced, paths};

use super::FileLine;
use crate::comments::read_comments;
use crate::declaration::{Declaration, Strength, Subject};
use crate::files::{Entry, Mark};
use crate::found::Found;
use crate::grouping::Unused;
use crate::kustomize::Builder;
use crate::leftovers::leftovers;
use crate::units::{Form, Unit};

#[derive(Default)]
pub(super) struct Mentions {
    pub(super) unread: Found,
    pub(super) marked_lines: HashSet<FileLine>,
}

pub(super) struct MentionReader<'m> {
    builder: &'m Builder<'m>,
    /// Marked versions are added to these, or become new ones.
    units: &'m mut Vec<Unit>,
    /// The files in which a reader has found something.
    understood_files: HashSet<String>,
    unused_files: HashSet<&'m str>,
    /// The positions of the units with providers that have read each file.
    units_by_file: HashMap<String, Vec<usize>>,
    marked_subjects: HashSet<Subject>,
    mentions: Mentions,
}

impl<'m> MentionReader<'m> {
    pub(super) fn new(
        builder: &'m Builder<'m>,
        units: &'m mut Vec<Unit>,
        understood_files: HashSet<String>,
        unused: &'m [Unused],
        entries: &[Rc<Entry>],
    ) -> Self {
        let has_comments = entries.iter().any(|entry| has_marking_comments(entry));
        Self {
            builder,
            units_by_file: if has_comments { provider_units_by_file(units) } else { HashMap::new() },
            units,
            understood_files,
            unused_files: unused.iter().map(|unused| unused.place.path()).collect(),
            marked_subjects: HashSet::new(),
            mentions: Mentions::default(),
        }
    }

    pub(super) fn read(&mut self, entry: &Entry) {
        // Reading a manifest that is too large, or is not text, is what reports it as unread.
        let is_broken_manifest = matches!(entry.content.get(), Some(Err(_))) && paths::is_manifest(&entry.path);
        if !entry.marks.is_ours() && !is_broken_manifest {
            return;
        }
        let Some(text) = self.mentions.unread.read(self.builder.files, &entry.path) else { return };
        if !self.understood_files.contains(&entry.path) {
            self.mentions.unread.gaps.extend(leftovers(&text, self.builder.catalog));
        }
        if has_marking_comments(entry) {
            self.add_comments(&entry.path, &text);
        }
    }

    fn add_comments(&mut self, path: &str, text: &Traced) {
        let comments = read_comments(text, self.builder.catalog);
        for line in comments.marked_lines {
            self.mentions.marked_lines.insert(FileLine { path: path.to_owned(), line });
        }
        let marked = comments.found;
        self.marked_subjects.extend(marked.declarations.iter().map(|declaration| declaration.subject.clone()));
        self.mentions.unread.gaps.extend(marked.gaps.iter().cloned());

        if let Some(positions) = self.units_by_file.get(path) {
            for &position in positions {
                add_missing_versions(&mut self.units[position], &marked.declarations);
            }
        } else if !self.unused_files.contains(path) {
            self.units.push(Unit::new(path, path, Form::Other, marked, self.builder));
        }
    }

    /// A line that could not be read is not reported if a comment anywhere gives the version that it is about.
    pub(super) fn finish(mut self) -> Mentions {
        let is_marked = |subject: &Subject| self.marked_subjects.contains(subject);
        self.mentions.unread.gaps.retain(|gap| !gap.subject.as_ref().is_some_and(is_marked));
        self.mentions
    }
}

fn has_marking_comments(entry: &Entry) -> bool {
    entry.marks.has_any(&[Mark::Comment, Mark::Renovate])
}

fn provider_units_by_file(units: &[Unit]) -> HashMap<String, Vec<usize>> {
    let mut units_by_file: HashMap<String, Vec<usize>> = HashMap::new();
    for (position, unit) in units.iter().enumerate().filter(|(_, unit)| unit.has_providers()) {
        for file in &unit.deployed.files {
            units_by_file.entry(file.clone()).or_default().push(position);
        }
    }
    units_by_file
}

/// Within a file that was understood, a comment adds only what the reader could not find.
fn add_missing_versions(unit: &mut Unit, comments: &[Declaration]) {
    for cluster in unit.deployed.clusters.values_mut().filter(|cluster| cluster.has_providers()) {
        for comment in comments {
            if adds_information(comment, &cluster.declarations) {
                cluster.declarations.push(comment.clone());
            }
        }
    }
}

/// Any comment replaces a version that cannot be worked out. Only a `capisce:` comment adds a provider, or gives a
/// version to one that has none.
fn adds_information(comment: &Declaration, declarations: &[Declaration]) -> bool {
    let is_for_capisce = comment.strength == Strength::Stated;
    let mut same_subject = declarations.iter().filter(|declaration| declaration.subject == comment.subject).peekable();
    if same_subject.peek().is_none() {
        return is_for_capisce;
    }
    same_subject.all(|declaration| match &declaration.version {
        Some(version) => version.doubt().is_some(),
        None => is_for_capisce,
    })
}
