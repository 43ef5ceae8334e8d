//! Imports a clone of a provider's repository, beside a loop that checks out each tag, and compares what it
//! finds with the built-in catalog.
//!
//! Takes the path of the clone and the ids of the providers in it.

#![allow(clippy::print_stdout, reason = "the table is the result")]

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use capisce_benches::{Result, capisce, time};
use capisce_resolver::{Catalog, Entry, Id, Release};

/// For each kind of fact that the built-in catalog has of a release, whether the import has the same.
#[derive(Default)]
struct Tally {
    agreeing: usize,
    total: usize,
}

impl Tally {
    fn count(&mut self, agrees: bool) {
        self.agreeing += usize::from(agrees);
        self.total += 1;
    }
}

/// For each kind of fact that the built-in catalog has, how often the import has the same.
#[derive(Default)]
struct Agreement {
    contracts: Tally,
    registers: Tally,
    serves: Tally,
    crds: Tally,
}

impl Agreement {
    fn count(&mut self, built_in: &Release, imported: &Release) {
        self.contracts.count(built_in.contract() == imported.contract());
        if built_in.registers().is_some() {
            self.registers.count(built_in.registers() == imported.registers());
        }
        if built_in.serves().is_some_and(|apis| !apis.is_empty()) {
            self.serves.count(built_in.serves() == imported.serves());
        }
        for crd in built_in.crds().unwrap_or_default() {
            self.crds.count(imported.crds().unwrap_or_default().contains(crd));
        }
    }
}

fn print_agreement(ids: &[String], imported: &Catalog) -> Result {
    let built_in = capisce_registry::builtin();
    let mut agreement = Agreement::default();
    for id in ids {
        let id: Id = id.parse()?;
        let (Some(known), Some(entry)) = (built_in.get(&id), imported.get(&id)) else { continue };
        for release in known.releases() {
            let without_facts = Release::new(release.version().clone());
            agreement.count(release, entry.release(release.version()).unwrap_or(&without_facts));
        }
    }
    let Agreement { contracts, registers, serves, crds } = agreement;
    for (kind, tally) in [("contracts", contracts), ("registers", registers), ("serves", serves), ("CRDs", crds)] {
        println!("{kind}: {} of {} agree", tally.agreeing, tally.total);
    }
    Ok(())
}

/// The time of each checkout that succeeds. A partial clone lacks files of some tags, and leaving those out only
/// flatters the loop.
fn time_checkouts(clone: &Path, tags: &[Release]) -> Result<Vec<Duration>> {
    let work = tempfile::tempdir()?;
    time(Command::new("git").args(["clone", "--quiet", "--shared", "--no-checkout"]).arg(clone).arg(work.path()), 0)?;
    let mut times = Vec::new();
    for tag in tags {
        let mut git = Command::new("git");
        git.arg("-C").arg(work.path()).stderr(Stdio::null());
        git.args(["checkout", "--quiet", "--force", &tag.version().to_string()]);
        times.extend(time(&mut git, 0).ok());
    }
    Ok(times)
}

fn main() -> Result {
    let arguments: Vec<String> = capisce_benches::arguments().collect();
    let Some((clone, ids)) = arguments.split_first() else {
        println!("`import` needs a repository to read: cargo bench -p capisce-benches --bench import -- CLONE ID...");
        return Ok(());
    };
    let capisce = capisce()?;
    let folder = tempfile::tempdir()?;
    let clone = std::path::absolute(clone)?;
    let entries: Vec<String> =
        ids.iter().map(|id| format!("{{id: {id}, repository: 'file://{}'}}", clone.display())).collect();
    let catalog_file = format!("schemaVersion: 1\nentries: [{}]\n", entries.join(", "));
    std::fs::write(folder.path().join("catalog.yaml"), catalog_file)?;
    let import_seconds =
        time(Command::new(capisce).args(["catalog", "regenerate"]).arg(folder.path()), 0)?.as_secs_f64();

    let imported = capisce_registry::read_catalog(folder.path())?;
    print_agreement(ids, &imported)?;

    let tags = imported.entries().next().map(Entry::releases).unwrap_or_default();
    let checkouts = time_checkouts(&clone, tags)?;
    let checkout_seconds = checkouts.iter().sum::<Duration>().as_secs_f64();
    let ratio = checkout_seconds / import_seconds;
    println!("Importing {} tags: {import_seconds:.2} s", tags.len());
    println!("Checking out {} of them: {checkout_seconds:.2} s, {ratio:.1} times as long", checkouts.len());
    Ok(())
}
