//! `go.mod`, and which of core's APIs a Go program adds to its scheme.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use capisce_resolver::{Api, Version};

use super::build_constraint::{is_built, is_source};
use super::{Tree, within};

const CORE_MODULE: &str = "sigs.k8s.io/cluster-api";
/// Where a provider's program is, by the conventions of kubebuilder and of real providers.
const PROGRAMS: [&str; 5] = ["", "cmd", "cmd/manager", "cmd/controller", "cmd/controller-manager"];

pub(super) struct Module {
    path: String,
    folder: PathBuf,
    /// The version of core that it is built with.
    pub(super) core: Option<Version>,
}

impl Module {
    /// The module that `folder` is in.
    pub(super) fn of(tree: Tree, folder: &Path) -> Option<Self> {
        let (folder, file) = tree.nearest(folder, "go.mod")?;
        Some(Self::parse(&file?.content, folder))
    }

    fn parse(content: &str, folder: &Path) -> Self {
        let (mut path, mut block) = (String::new(), None);
        let (mut required, mut api_module, mut replacements) = (None, None, Vec::new());
        for line in content.lines() {
            let words =
                line.split("//").next().unwrap_or_default().split_whitespace().map(|word| word.trim_matches('"'));
            match block.into_iter().chain(words).collect::<Vec<_>>().as_slice() {
                [directive, "("] => block = Some(*directive),
                [_, ")"] => block = None,
                ["module", name] => (*name).clone_into(&mut path),
                ["require", CORE_MODULE, version] => required = Some(*version),
                ["require", module, version] if module.strip_prefix(CORE_MODULE) == Some("/api") => {
                    api_module = Some(*version);
                }
                ["replace", CORE_MODULE, "=>", _, version] => replacements.push((None, *version)),
                ["replace", CORE_MODULE, only, "=>", _, version] => replacements.push((Some(*only), *version)),
                _ => {}
            }
        }
        let replaced = replacements
            .into_iter()
            .filter(|(only, _)| only.is_none() || *only == required)
            .max()
            .map(|(_, version)| version);
        Self {
            path,
            folder: folder.to_owned(),
            core: replaced.or(required).or(api_module).and_then(|version| version.parse().ok()),
        }
    }

    /// Whether this is core's own module, or the one for its tests.
    pub(super) fn is_core(&self) -> bool {
        self.path.strip_prefix(CORE_MODULE).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }

    /// Follows the imports of the program in `home`, and so never sees tests, tools or examples.
    ///
    /// The search ends with the nearest packages that register one of core's APIs: those set up the manager.
    /// Deeper ones build schemes of their own, for clients of other clusters or for fakes.
    pub(super) fn registers(&self, tree: Tree, home: &Path) -> Option<Vec<Api>> {
        let files = |folder: &Path| -> Vec<Arc<File>> {
            let items = tree.list(folder);
            let sources = items.iter().filter(|it| !it.is_folder && is_source(&it.name));
            let parse =
                |item| Arc::new(tree.reader.text(item).map(|file| File::parse(&file.content)).unwrap_or_default());
            sources
                .map(|item| tree.reader.go_files.get(&item.key, || parse(item)))
                .filter(|file| file.is_built)
                .collect()
        };
        let mut level = PROGRAMS
            .iter()
            .map(|program| files(&home.join(program)))
            .find(|files| files.iter().any(|file| file.is_main))?;
        let mut seen = BTreeSet::new();
        while !level.is_empty() {
            let found: Vec<Api> = level.iter().flat_map(|file| file.registers.iter().cloned()).collect();
            if !found.is_empty() {
                return Some(found);
            }
            let own = level
                .iter()
                .flat_map(|file| &file.imports)
                .filter_map(|import| import.strip_prefix(&self.path)?.strip_prefix('/'));
            let folders: Vec<PathBuf> = own
                .filter_map(|path| within(&self.folder, path))
                .filter(|folder| seen.insert(folder.clone()))
                .collect();
            level = folders.iter().flat_map(|folder| files(folder)).collect();
        }
        None
    }
}

#[derive(Debug, Default)]
pub(super) struct File {
    /// False if a build constraint keeps the file out of an ordinary build.
    is_built: bool,
    is_main: bool,
    imports: Vec<String>,
    registers: Vec<Api>,
}

/// Words, string literals with their opening quote, and single marks. Comments are left out.
fn tokens(mut source: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            source = source.trim_start();
            let until = |end: &str| source[2..].find(end).map_or(source.len(), |at| at + 2 + end.len());
            match source.as_bytes() {
                [b'/', b'/', ..] => source = &source[until("\n")..],
                [b'/', b'*', ..] => source = &source[until("*/")..],
                _ => break,
            }
        }
        let first = source.chars().next()?;
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let (end, after) = if matches!(first, '"' | '\'' | '`') {
            let mut is_escaped = false;
            let closes = |c: char| {
                !std::mem::replace(&mut is_escaped, false) && {
                    is_escaped = c == '\\' && first != '`';
                    c == first
                }
            };
            source[1..].find(closes).map_or((source.len(), source.len()), |at| (at + 1, at + 2))
        } else {
            let end =
                if is_word(first) { source.find(|c| !is_word(c)).unwrap_or(source.len()) } else { first.len_utf8() };
            (end, end)
        };
        let token = &source[..end];
        source = &source[after..];
        Some(token)
    })
}

/// The API whose Go types are at `import`, in any of the places that core has kept them.
fn api_at(import: &str) -> Option<Api> {
    let (package, version) = import.strip_prefix(CORE_MODULE)?.rsplit_once('/')?;
    let group = match package {
        "/api" | "/api/core" => "cluster.x-k8s.io",
        "/exp/ipam/api" | "/api/ipam" => "ipam.cluster.x-k8s.io",
        _ => return None,
    };
    format!("{group}/{version}").parse().ok()
}

impl File {
    fn parse(source: &str) -> Self {
        let tokens: Vec<&str> = tokens(source).collect();
        let start =
            tokens.iter().position(|token| ["func", "var", "const", "type"].contains(token)).unwrap_or(tokens.len());
        let (head, body) = tokens.split_at(start);
        let mut file = Self {
            is_built: is_built(source),
            is_main: body.windows(2).any(|it| it == ["func", "main"]),
            ..Self::default()
        };
        for pair in head.windows(2) {
            let Some(import) = pair[1].strip_prefix(['"', '`']) else { continue };
            let is_alias = pair[0] != "import" && pair[0].starts_with(char::is_alphabetic);
            let name = if is_alias { pair[0] } else { import.rsplit('/').next().unwrap_or(import) };
            let is_added =
                |it: &[&str]| it[0] == name && it[1] == "." && ["AddToScheme", "SchemeBuilder"].contains(&it[2]);
            file.registers.extend(api_at(import).filter(|_| body.windows(3).any(is_added)));
            file.imports.push(import.to_owned());
        }
        file
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_replacement_decides_the_version_of_core() {
        for (lines, expected) in [
            ("require sigs.k8s.io/cluster-api v1.9.0 // indirect", "v1.9.0"),
            ("require (\r\n\tsigs.k8s.io/cluster-api/test v1.1.0\r\n\tsigs.k8s.io/cluster-api v1.9.0\r\n)", "v1.9.0"),
            (
                "replace (\n sigs.k8s.io/cluster-api => sigs.k8s.io/cluster-api v1.10.2\n)\nrequire sigs.k8s.io/cluster-api v1.9.0",
                "v1.10.2",
            ),
            (
                "require sigs.k8s.io/cluster-api v1.9.0\nreplace sigs.k8s.io/cluster-api v1.8.0 => example.com/fork v1.8.1",
                "v1.9.0",
            ),
            (
                "require sigs.k8s.io/cluster-api v1.9.0\n// replace sigs.k8s.io/cluster-api => example.com/fork v1.8.1",
                "v1.9.0",
            ),
            ("require sigs.k8s.io/cluster-api/api v1.14.0", "v1.14.0"),
        ] {
            assert_eq!(Module::parse(lines, Path::new("")).core, expected.parse().ok(), "{lines}");
        }
    }

    #[test]
    fn only_code_registers_an_api() {
        let file = File::parse(
            r#"package main
            import (
                "sigs.k8s.io/cluster-api/api/ipam/v1beta2"
                old "sigs.k8s.io/cluster-api/api/core/v1beta1"
                other "sigs.k8s.io/cluster-api-provider-x/api/v1beta1"
            )
            func main() {
                // old.AddToScheme(s)
                log("\" old.AddToScheme(s)", '"', `\`); /* old.AddToScheme(s) */
                must(v1beta2.AddToScheme(s), other.AddToScheme(s), old.Cluster{})
            }"#,
        );
        assert_eq!(file.registers, ["ipam.cluster.x-k8s.io/v1beta2".parse().unwrap()]);
    }
}
