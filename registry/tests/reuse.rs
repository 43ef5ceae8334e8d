//! What a catalog keeps from one request changes no answer to another.

use capisce_registry::{RequestFile, builtin};
use capisce_resolver::{Catalog, Entry, Id, Release, Request, pick, resolve};

fn request(yaml: &str) -> Request {
    RequestFile::read("request", yaml.as_bytes()).unwrap().request().clone()
}

#[test]
fn a_used_catalog_answers_like_a_new_one() {
    // Between them, these move core in the order of packages, and change its candidates and those of its followers.
    let requests = [
        "infrastructure: proxmox\nmanagementKubernetesVersion: 1.29",
        "infrastructure: [proxmox, vsphere, docker]\naddon: helm\nkubernetesVersion: 1.30",
        "infrastructure: [proxmox, vsphere]\npre: true",
        "infrastructure: vsphere:v1.14.0\ncore: v1.10.77",
        "infrastructure: vsphere:v1.14.0\ncore: v1.10.6",
        "infrastructure: docker:v1.9\ncontrolPlane: kubeadm:v1.12",
        "infrastructure: vsphere\ndeny: core:>=1.11\ncni: cilium\nproxy: cilium",
    ];
    for first in requests {
        let used = builtin();
        for yaml in std::iter::once(first).chain(requests) {
            let [used, new] = [&used, &builtin()].map(|it| format!("{:#?}", resolve(it, &request(yaml))));
            assert_eq!(used, new, "{yaml}\nafter\n{first}");
        }
    }
}

#[test]
fn a_release_that_is_added_later_is_seen() {
    let chosen = |catalog: &Catalog| -> Vec<String> {
        let set = pick(catalog, &request("infrastructure: aws")).unwrap().unwrap();
        set.iter().map(|(_, version)| version.to_string()).collect()
    };
    let with_patch = |catalog: &Catalog, id: Id| {
        let latest = catalog.get(&id).unwrap().latest().unwrap();
        let patch: Release = latest.clone().with_version(latest.version().series().patch(99));
        let version = patch.version().to_string();
        (catalog.clone().with_overlay(id.clone(), false, move || Entry::new(id).with_releases([patch])), version)
    };
    let catalog = builtin();
    let before = chosen(&catalog);
    let (newer, aws) = with_patch(&catalog, "infrastructure-aws".parse().unwrap());
    assert_eq!(chosen(&newer), [&before[..3], std::slice::from_ref(&aws)].concat());
    // The two kubeadm providers take core's new version, though their own entries are as they were.
    let (newest, core) = with_patch(&newer, Id::core());
    assert_eq!(chosen(&newest), [core.clone(), core.clone(), core, aws]);
    assert_eq!(chosen(&catalog), before);
}
