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
    /// The name by which the file knows each package, and its path.
    pub(super) imports: Vec<(String, String)>,
    /// The APIs of core that it adds to a scheme.
    pub registers: Vec<Api>,
    /// Whether it defines `--insecure-diagnostics`, by name or through one of core's two helpers.
    pub defines_diagnostics: bool,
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

/// The packages that a file imports, each after the name that it has there.
pub(super) fn imports(source: &str) -> Vec<(String, String)> {
    let head: Vec<&str> =
        tokens(source).take_while(|token| !["func", "var", "const", "type"].contains(token)).collect();
    let import = |pair: &[&str]| {
        let import = pair[1].strip_prefix(['"', '`'])?;
        let is_alias = pair[0] != "import" && pair[0].starts_with(char::is_alphabetic);
        let name = if is_alias { pair[0] } else { import.rsplit('/').next().unwrap_or(import) };
        Some((name.to_owned(), import.to_owned()))
    };
    head.windows(2).filter_map(import).collect()
}

impl File {
    pub(super) fn parse(source: &str) -> Self {
        const ADDING: [&str; 2] = ["AddToScheme", "SchemeBuilder"];
        const DIAGNOSTICS: [&str; 3] = ["AddManagerOptions", "AddDiagnosticsOptions", "\"insecure-diagnostics"];
        // Most files have none of these words, and looking for them is far faster than taking a file apart.
        let is_telling = ADDING.iter().chain(&DIAGNOSTICS).chain(&["func main"]).any(|word| source.contains(word));
        let tokens: Vec<&str> = if is_telling { tokens(source).collect() } else { Vec::new() };
        let added: BTreeSet<&str> =
            tokens.windows(3).filter(|it| it[1] == "." && ADDING.contains(&it[2])).map(|it| it[0]).collect();
        let imports = imports(source);
        Self {
            is_built: is_built(source),
            is_main: tokens.windows(2).any(|it| it == ["func", "main"]),
            registers: imports
                .iter()
                .filter(|(name, _)| added.contains(name.as_str()))
                .filter_map(|(_, it)| core_api(it))
                .collect(),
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
