//! Whole runs of the command line, beside `true`.

#![allow(clippy::print_stdout, reason = "the table is the result")]

use std::process::Command;

use capisce_benches::{Comparison, Contender, Result, capisce, peak_memory, serve_as_parent};

const RUNS: usize = 1000;

/// The arguments, and the exit code that they must give.
const CASES: &[(&str, i32)] = &[
    ("resolve -i aws", 0),
    ("resolve -i aws --management-kubernetes-version 1.29", 0),
    ("resolve -i proxmox", 0),
    ("resolve -i vsphere -b talos -c talos --ipam in-cluster --addon helm", 0),
    ("check --core v1.14.9 -i aws:v2.11.1", 0),
    ("resolve --core v1.10.6 -i vsphere:v1.14.0", 1),
    ("resolve --core v1.10.6 -i vsphere:v1.14.0 -c rke2:v0.20.1 --kubernetes-version 1.34", 1),
    ("upgrade -f testdata/eight-providers.txt", 0),
];

fn main() -> Result {
    serve_as_parent()?;
    let capisce = capisce()?;
    println!("| `capisce` | Time | Times `true` | Memory |\n|---|--:|--:|--:|");
    for &(arguments, exit) in CASES {
        let mut ours = Command::new(&capisce);
        let mut baseline = Command::new("/usr/bin/true");
        // Cargo's library path would send the loader through a dozen folders for each library.
        ours.args(arguments.split(' '))
            .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.."))
            .env_remove("LD_LIBRARY_PATH");
        baseline.env_remove("LD_LIBRARY_PATH");
        let times = Comparison::measure(
            RUNS,
            &mut Contender { command: &mut ours, exit },
            &mut Contender { command: &mut baseline, exit: 0 },
        )?;
        println!("| `{arguments}` | {:.2} ms | {:.1} | {:.1} MB |", times.ours, times.ratio(), peak_memory(&ours)?);
    }
    Ok(())
}
