//! What is asked of every file of a Go program.

use std::collections::BTreeSet;

use capisce_resolver::Api;

use super::build_constraint::is_built;
use super::module::CORE_MODULE;
use super::tokens::tokens;

#[derive(Debug, Default)]
pub(crate) struct File {
    /// False if a build constraint keeps the file out of an ordinary build.
    pub(super) is_built: bool,
    pub is_main: bool,
    pub(super) imports: Vec<Import>,
    /// The APIs of core that it adds to a scheme.
    pub registers: Vec<Api>,
    /// Whether it defines `--insecure-diagnostics`, by name or through one of core's two helpers.
    pub defines_diagnostics: bool,
}

/// A package that a file imports.
#[derive(Debug)]
pub(super) struct Import {
    /// The name by which the file knows it.
    pub(super) name: String,
    pub(super) path: String,
}

/// The API whose Go types are at `import`, in any of the places that core has kept them.
pub(crate) fn core_api(import: &str) -> Option<Api> {
    let (package, version) = import.strip_prefix(CORE_MODULE)?.rsplit_once('/')?;
    let group = match package {
        "/api" | "/api/core" => "cluster.x-k8s.io",
        "/exp/ipam/api" | "/api/ipam" => "ipam.cluster.x-k8s.io",
        _ => return None,
    };
    format!("{group}/{version}").parse().ok()
}

/// The packages that a file imports.
pub(super) fn imports(source: &str) -> Vec<Import> {
    let head: Vec<&str> =
        tokens(source).take_while(|token| !["func", "var", "const", "type"].contains(token)).collect();
    let mut imports = Vec::new();
    for pair in head.windows(2) {
        let (before, literal) = (pair[0], pair[1]);
        let Some(path) = literal.strip_prefix(['"', '`']) else { continue };
        let is_alias = before != "import" && before.starts_with(char::is_alphabetic);
        let name = if is_alias { before } else { path.rsplit('/').next().unwrap_or(path) };
        imports.push(Import { name: name.to_owned(), path: path.to_owned() });
    }
    imports
}

impl File {
    pub(super) fn parse(source: &str) -> Self {
        const ADDING: [&str; 2] = ["AddToScheme", "SchemeBuilder"];
        const DIAGNOSTICS: [&str; 3] = ["AddManagerOptions", "AddDiagnosticsOptions", "\"insecure-diagnostics"];
        // Most files have none of these words, and looking for them is far faster than taking a file apart.
        let has_any_word = ADDING.iter().chain(&DIAGNOSTICS).chain(&["func main"]).any(|word| source.contains(word));
        let tokens: Vec<&str> = if has_any_word { tokens(source).collect() } else { Vec::new() };
        let added_packages: BTreeSet<&str> = tokens
            .windows(3)
            .filter_map(|window| match *window {
                [package, ".", member] if ADDING.contains(&member) => Some(package),
                _ => None,
            })
            .collect();
        let imports = imports(source);
        let added_imports = imports.iter().filter(|import| added_packages.contains(import.name.as_str()));
        Self {
            is_built: is_built(source),
            is_main: tokens.windows(2).any(|pair| pair == ["func", "main"]),
            registers: added_imports.filter_map(|import| core_api(&import.path)).collect(),
            defines_diagnostics: tokens.iter().any(|token| DIAGNOSTICS.contains(token)),
            imports,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
