//! The flags and feature gates that the default cluster template gives to the programs of Kubernetes.

use capisce_catalog::kubeadm;
use capisce_manifests::Text;
use capisce_manifests::yaml::Author;
use capisce_resolver::ProviderType;

use crate::derive::tag::{Found, Tag};
use crate::tree::layout::config_folders;
use crate::upstream::names::TEMPLATE;
use crate::upstream::shipped::observed_in;
use crate::upstream::variables::with_defaults;

/// The result of [`in_file`], as a type of its own because the tree keeps what it has parsed by type.
struct Flags(Vec<String>);

pub(super) fn find(&Tag { tree, id, home, .. }: &Tag) -> Found {
    if id.provider_type() != Some(ProviderType::Infrastructure) {
        return None;
    }
    let usual = ["templates", "examples/clusterctl-templates"].map(|folder| home.join(folder));
    let mut candidates = usual.into_iter().chain(config_folders(tree, home, id)).map(|folder| folder.join(TEMPLATE));
    let (item, path) = candidates.find_map(|path| Some((tree.file(&path)?, path)))?;
    let flags = tree.parsed(&item, |file| in_file(&file).map(Flags))?;
    Some(flags.0.iter().map(|flag| observed_in(&path, flag)).collect())
}

pub(super) fn in_file(file: &Text) -> Option<Vec<String>> {
    // A variable that stands alone on a line is filled with YAML that cannot be known here.
    let is_variable = |line: &&str| line.trim().strip_prefix("${").is_some_and(|rest| rest.ends_with('}'));
    let known: String = file.content.split_inclusive('\n').filter(|line| !is_variable(line)).collect();
    let mut all = Vec::new();
    // Each document is read by itself, since a variable may break one that has no flags.
    for document in with_defaults(&known).split("\n---").filter(|document| document.contains("xtraArgs")) {
        let objects =
            Text { name: file.name.clone(), content: document.to_owned() }.documents(Author::ThirdParty).ok()?;
        all.extend(objects.iter().flat_map(kubeadm::flags).map(|(flag, _)| flag));
    }
    Some(all)
}
