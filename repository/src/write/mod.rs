//! Changes to a repository's files: proven by reading the result, and written all or not at all.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use capisce_resolver::Catalog;

use crate::change::{Change, Splice};
use crate::traced::Place;
use crate::{Error, Location, Repository, paths};

/// The words on a line that suggest a credential on it.
const SECRET: [&str; 6] = ["secret", "password", "passwd", "token", "credential", "key"];

struct Edited {
    path: PathBuf,
    shown: String,
    old: String,
    new: String,
    /// In order, each with the number of its line.
    splices: Vec<(usize, Splice)>,
}

/// The new content of some files.
pub struct Edits {
    files: Vec<Edited>,
    result: Repository,
}

impl Repository {
    /// The edits that make `changes`, and change no other version of any cluster.
    pub fn edit(&self, changes: &[Change], catalog: &Catalog) -> Result<Edits, Error> {
        let located = |place: &Place| Location::new(place, &self.shown);
        let mut doubts = changes.iter().flat_map(|it| &it.cluster.doubts).map(located);
        if let Some(doubt) = doubts.find(|doubt| self.unread().iter().any(|it| it.location == *doubt)) {
            return Err(Error::new(
                doubt,
                "this is unread, and may decide a version; if it does not, mark it with `# capisce: ignore`",
            ));
        }
        let mut by_file: BTreeMap<String, Vec<Splice>> = BTreeMap::new();
        for splice in changes.iter().map(|it| it.splices(&self.shown)).collect::<Result<Vec<_>, _>>()?.concat() {
            let own = by_file.entry(splice.0.path().to_owned()).or_default();
            if let Some((.., other)) =
                own.iter().find(|(place, length, new)| *place == splice.0 && *length > 0 && *new != splice.2)
            {
                let why = format!(
                    "this line serves things that now need different versions, {other} and {}; give each its own",
                    splice.2
                );
                return Err(Error::new(located(&splice.0), why));
            } else if !own.contains(&splice) {
                own.push(splice);
            }
        }
        let files: Vec<Edited> = by_file.into_iter().map(|(path, splices)| self.edited(&path, splices)).collect();
        let contents = files.iter().map(|it| (it.splices[0].1.0.path().to_owned(), it.new.clone())).collect();
        let result = self.with_files(contents, catalog)?;

        for cluster in self.clusters() {
            let wanted = changes
                .iter()
                .find(|it| it.cluster.name() == cluster.name())
                .cloned()
                .unwrap_or_else(|| Change::none(cluster));
            let mut got = result.counterpart(self, cluster).map(|it| Change::none(it).outcome()).unwrap_or_default();
            for (what, version, place) in wanted.outcome() {
                let Some(position) = got.iter().position(|(name, own, _)| *name == what && *own == version) else {
                    let version = version.unwrap_or_else(|| "without a version".to_owned());
                    let why = format!(
                        "this line serves things that now need different versions: {what} of `{}` must be {version}; give each its own",
                        cluster.name()
                    );
                    return Err(Error::new(located(&place), why));
                };
                got.swap_remove(position);
            }
        }
        if let Some(new) = result.unread().iter().find(|new| self.unread().iter().all(|it| it.reason != new.reason)) {
            return Err(Error::new(&new.location, format_args!("after the change, {}", new.reason)));
        }
        Ok(Edits { files, result })
    }

    fn edited(&self, path: &str, mut splices: Vec<Splice>) -> Edited {
        // What is added to an inner map comes before what is added to the one around it.
        let indent = |text: &str| text.trim_start_matches(['\r', '\n']).bytes().take_while(|&it| it == b' ').count();
        splices.sort_by_key(|(place, _, new)| (place.offset, new.contains('\n'), std::cmp::Reverse(indent(new))));
        let old = splices[0].0.source.content.clone();
        let new = spliced(&old, 0, &splices);
        let splices = splices.into_iter().map(|it| (it.0.line(), it)).collect();
        Edited { path: self.root.join(path), shown: paths::relative(path, &self.shown), old, new, splices }
    }
}

/// `text`, which starts at `start` of its file, with the splices made.
fn spliced<'s>(text: &str, start: usize, splices: impl IntoIterator<Item = &'s Splice>) -> String {
    let (mut new, mut done) = (String::new(), 0);
    for (place, length, replacement) in splices {
        let at = (place.offset - start).max(done);
        new.extend([&text[done..at], replacement]);
        done = (at + length).min(text.len());
    }
    new + &text[done..]
}

impl Edits {
    /// What the repository declares once they are written.
    pub fn result(&self) -> &Repository {
        &self.result
    }

    /// The files that change, by the paths that locations have.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|it| it.shown.as_str())
    }

    /// A unified diff. It has no lines of context, and leaves out the rest of a line that may hold a secret.
    pub fn diff(&self) -> String {
        let mut diff = Vec::new();
        for file in &self.files {
            diff.extend([format!("--- a/{}", file.shown), format!("+++ b/{}", file.shown)]);
            let mut added = 0;
            for on_line in file.splices.chunk_by(|one, other| one.0 == other.0) {
                let (number, (place, ..)) = &on_line[0];
                let start = file.old[..place.offset].rfind('\n').map_or(0, |it| it + 1);
                let old = file.old[start..].split('\n').next().unwrap_or_default();
                let new = spliced(old, start, on_line.iter().map(|(_, it)| it));
                let is_secret = SECRET.iter().any(|it| old.to_ascii_lowercase().contains(it))
                    || (old.contains("://") && old.contains('@'));
                let [old, new] = if is_secret { redacted(&file.old, on_line) } else { [old.to_owned(), new] };
                let lines = new.split('\n').count();
                diff.extend([format!("@@ -{number},1 +{},{lines} @@", number + added), format!("-{old}")]);
                diff.extend(new.split('\n').map(|line| format!("+{line}")));
                added += lines - 1;
            }
        }
        diff.iter().flat_map(|line| [line, "\n"]).collect()
    }

    /// Writes every file, or none: each is first written beside its place, and only then are they moved there.
    pub fn write(&self) -> Result<(), Error> {
        let mut staged = Vec::new();
        let written =
            self.files.iter().try_for_each(|file| stage(file, &mut staged).map_err(|it| file.error(it))).and_then(
                |()| {
                    self.files.iter().zip(&staged).enumerate().try_for_each(|(done, (file, beside))| {
                        fs::rename(beside, &file.path).map_err(|error| {
                            // Nothing more can be done for a file that cannot be put back.
                            self.files[..done].iter().for_each(|it| drop(fs::write(&it.path, &it.old)));
                            file.error(error)
                        })
                    })
                },
            );
        written.inspect_err(|_| staged.iter().for_each(|it| drop(fs::remove_file(it))))
    }
}

impl Edited {
    fn error(&self, cause: impl std::fmt::Display) -> Error {
        Error::new(&self.shown, format_args!("cannot be written: {cause}"))
    }
}

fn stage(file: &Edited, staged: &mut Vec<PathBuf>) -> std::io::Result<()> {
    let path: &Path = &file.path;
    let permissions = path.metadata()?.permissions();
    if permissions.readonly() || fs::read(path)? != file.old.as_bytes() {
        return Err(std::io::Error::other(if permissions.readonly() {
            "it is read-only"
        } else {
            "it has changed meanwhile"
        }));
    }
    let beside = path.with_added_extension(format!("capisce-{}", std::process::id()));
    let mut new = fs::File::create_new(&beside)?;
    staged.push(beside);
    new.set_permissions(permissions)?;
    new.write_all(file.new.as_bytes())?;
    new.sync_all()
}

/// A line before and after, with only its versions and the names right before them.
fn redacted(file: &str, on_line: &[(usize, Splice)]) -> [String; 2] {
    let [mut old, mut new] = ["…", "…"].map(str::to_owned);
    for (_, (place, length, replacement)) in on_line {
        let before = &file[..place.offset];
        let name = &before[before.trim_end_matches(|c: char| c.is_ascii_lowercase() || "-:".contains(c)).len()..];
        old.extend([name, &place.rest()[..*length], "…"]);
        new.extend([name, replacement, "…"]);
    }
    [old, new]
}
