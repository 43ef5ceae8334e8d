//! Imports a clone of a provider's repository, beside a loop that checks out each tag, and compares what it
//! finds with the built-in catalog.
//!
//! Takes the path of the clone and the ids of the providers in it.

#![allow(clippy::print_stdout, reason = "the table is the result")]

use std::process::{Command, Stdio};
use std::time::Duration;

use capisce_benches::{Result, capisce, time};
use capisce_resolver::{Id, Release};

/// For each kind of fact that the built-in catalog has of a release, whether the import has the same.
fn agreement(built_in: &Release, read: &Release) -> Vec<(&'static str, bool)> {
    let mut rows = vec![("contracts", built_in.contract() == read.contract())];
    rows.extend(built_in.registers().map(|apis| ("registers", Some(apis) == read.registers())));
    rows.extend(built_in.serves().filter(|apis| !apis.is_empty()).map(|apis| ("serves", Some(apis) == read.serves())));
    rows.extend(
        built_in.crds().into_iter().flatten().map(|crd| ("CRDs", read.crds().is_some_and(|crds| crds.contains(crd)))),
    );
    rows
}

fn main() -> Result {
    let arguments: Vec<String> = capisce_benches::arguments().collect();
    let Some((clone, ids)) = arguments.split_first() else {
        println!("`import` needs a repository to read: cargo bench -p capisce-benches --bench import -- CLONE ID...");
        return Ok(());
    };
    let (capisce, folder, clone) = (capisce()?, tempfile::tempdir()?, std::path::absolute(clone)?);
    let entries: Vec<String> =
        ids.iter().map(|id| format!("{{id: {id}, repository: 'file://{}'}}", clone.display())).collect();
    std::fs::write(
        folder.path().join("catalog.yaml"),
        format!("schemaVersion: 1\nentries: [{}]\n", entries.join(", ")),
    )?;
    let ours = time(Command::new(capisce).args(["catalog", "regenerate"]).arg(folder.path()), 0)?.as_secs_f64();

    let (built_in, read) = (capisce_registry::builtin(), capisce_registry::read_catalog(folder.path())?);
    let ids: Vec<Id> = ids.iter().map(|id| id.parse()).collect::<std::result::Result<_, _>>()?;
    let mut rows = Vec::new();
    for (known, entry) in ids.iter().filter_map(|id| built_in.get(id).zip(read.get(id))) {
        for release in known.releases() {
            rows.extend(agreement(
                release,
                entry.release(release.version()).unwrap_or(&Release::new(release.version().clone())),
            ));
        }
    }
    for kind in ["contracts", "registers", "serves", "CRDs"] {
        let of_kind = || rows.iter().filter(|(other, _)| *other == kind);
        println!("{kind}: {} of {} agree", of_kind().filter(|(_, agrees)| *agrees).count(), of_kind().count());
    }

    let work = tempfile::tempdir()?;
    time(Command::new("git").args(["clone", "--quiet", "--shared", "--no-checkout"]).arg(&clone).arg(work.path()), 0)?;
    let tags = read.entries().next().map(capisce_resolver::Entry::releases).unwrap_or_default();
    // A partial clone lacks files of some tags. Leaving those out only flatters the loop.
    let checkout = |tag: &Release| {
        let mut git = Command::new("git");
        git.arg("-C")
            .arg(work.path())
            .args(["checkout", "--quiet", "--force", &tag.version().to_string()])
            .stderr(Stdio::null());
        time(&mut git, 0).ok()
    };
    let times: Vec<Duration> = tags.iter().filter_map(checkout).collect();
    let theirs = times.iter().sum::<Duration>().as_secs_f64();
    println!("Importing {} tags: {ours:.2} s", tags.len());
    println!("Checking out {} of them: {theirs:.2} s, {:.1} times as long", times.len(), theirs / ours);
    Ok(())
}
