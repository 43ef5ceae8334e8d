//! The flags and feature gates that the default cluster template gives to the programs of Kubernetes.

use std::path::PathBuf;

use capisce_catalog::kubeadm;
use capisce_manifests::Text;
use capisce_manifests::yaml::Author;
use capisce_resolver::ProviderType;

use crate::derive::tag::{Found, Tag};
use crate::tree::layout::config_folders;
use crate::upstream::names::TEMPLATE;
use crate::upstream::shipped::observed_in;
use crate::upstream::variables::with_defaults;

struct Flags(Vec<String>);

pub(super) fn find(&Tag { tree, id, home, .. }: &Tag) -> Found {
    id.provider_type().filter(|&it| it == ProviderType::Infrastructure)?;
    let usual = ["templates", "examples/clusterctl-templates"].map(|it| home.join(it));
    let found = |folder: PathBuf| Some(folder.join(TEMPLATE)).and_then(|path| Some((tree.file(&path)?, path)));
    let (item, path) = usual.into_iter().chain(config_folders(tree, home, id)).find_map(found)?;
    let flags = tree.parsed(&item, |file| in_file(&file).map(Flags))?;
    Some(flags.0.iter().map(|it| observed_in(&path, it)).collect())
}

pub(super) fn in_file(file: &Text) -> Option<Vec<String>> {
    // A variable that stands alone on a line is filled with YAML that cannot be known here.
    let is_variable = |line: &&str| line.trim().strip_prefix("${").is_some_and(|it| it.ends_with('}'));
    let known: String = file.content.split_inclusive('\n').filter(|line| !is_variable(line)).collect();
    let mut all = Vec::new();
    // Each document is read by itself, since a variable may break one that has no flags.
    for document in with_defaults(&known).split("\n---").filter(|it| it.contains("xtraArgs")) {
        let objects =
            Text { name: file.name.clone(), content: document.to_owned() }.documents(Author::Provider).ok()?;
        all.extend(objects.iter().flat_map(kubeadm::flags).map(|(flag, _)| flag));
    }
    Some(all)
}
