//! Paths from the root of a repository. They have `/` between their names, and the root itself is empty.

/// The folder that `path` is in.
pub fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// The last part of `path`.
pub fn name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The path of `name` in `folder`.
pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}

/// Whether the extension of `path` is one of `extensions`, in any case.
pub fn has_extension(path: &str, extensions: &[&str]) -> bool {
    name(path).rsplit_once('.').is_some_and(|(_, own)| extensions.iter().any(|wanted| own.eq_ignore_ascii_case(wanted)))
}

/// Whether kubectl, kustomize and Flux would read it as a manifest.
pub fn is_manifest(path: &str) -> bool {
    has_extension(path, &["yaml", "yml", "json"])
}

/// Whether `path` is `folder` or lies below it.
pub fn is_within(path: &str, folder: &str) -> bool {
    folder.is_empty() || path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// `path` and each folder above it, the root last.
pub fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| (!path.is_empty()).then(|| folder(path)))
}

/// The longest path that both are within.
pub fn common<'p>(one: &'p str, other: &str) -> &'p str {
    ancestors(one).find(|folder| is_within(other, folder)).unwrap_or_default()
}

/// `path` as it is reached from the folder `from`.
pub fn relative(path: &str, from: &str) -> String {
    let shared = common(path, from);
    let up = ancestors(from).take_while(|&folder| folder != shared).map(|_| "..");
    let names: Vec<&str> = up.chain(path[shared.len()..].split('/').filter(|name| !name.is_empty())).collect();
    if names.is_empty() { ".".to_owned() } else { names.join("/") }
}
