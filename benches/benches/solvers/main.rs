//! The resolver beside resolvo and PubGrub's stock provider, on the same problems.
//!
//! Each solver starts from a request and a decoded catalog, so every time includes the
//! encoding. An argument keeps only the families whose name has it.

#![allow(clippy::print_stdout, reason = "the table is the result")]

mod families;
mod model;
mod offline;
mod sat;

use std::hint::black_box;
use std::time::{Duration, Instant};

use capisce_benches::{Result, arguments, median};
use capisce_resolver::{Catalog, Request, pick, resolve};

use families::Family;

/// Each says whether there is a set.
type Solver = fn(&Catalog, &Request) -> bool;

const SOLVERS: [(&str, Solver); 4] = [
    ("`pick`", |catalog, request| matches!(pick(catalog, request), Ok(Some(_)))),
    ("resolvo", sat::solve),
    ("stock PubGrub", offline::solve),
    ("`resolve`", |catalog, request| resolve(catalog, request).is_ok()),
];

/// How long one solver is repeated on one family, unless a single round takes longer.
const TIME_PER_SOLVER: Duration = Duration::from_secs(1);
const MAX_ROUNDS: usize = 301;

/// The time for one request in milliseconds, for each solver. They take turns, so that noise slows all alike.
fn measure(family: &Family) -> Result<Vec<f64>> {
    let mut times = vec![Vec::new(); SOLVERS.len()];
    for _ in 0..MAX_ROUNDS {
        for ((name, solve), times) in SOLVERS.iter().zip(&mut times) {
            if times.iter().sum::<Duration>() > TIME_PER_SOLVER {
                continue;
            }
            let mut total = Duration::ZERO;
            for request in &family.requests {
                let start = Instant::now();
                let has_solution = black_box(solve(&family.catalog, request));
                total += start.elapsed();
                if has_solution != family.has_solution {
                    return Err(format!("{name} has another verdict in {} on {request:?}", family.name).into());
                }
            }
            times.push(total / u32::try_from(family.requests.len())?);
        }
    }
    Ok(times.into_iter().map(median).collect())
}

/// The most that `pick` allocates at once for any request, in kilobytes.
fn memory(family: &Family) -> u64 {
    let peak = |request| allocation_counter::measure(|| drop(pick(&family.catalog, request))).bytes_max;
    family.requests.iter().map(peak).max().unwrap_or(0) / 1000
}

fn main() -> Result {
    let filter = arguments().next().unwrap_or_default();
    let [ours, resolvo, stock, whole] = SOLVERS.map(|(name, _)| name);
    println!("| Family | {ours} | {resolvo} | {stock} | Of resolvo's time | Memory | {whole} |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for family in families::all().filter(|family| family.name.contains(&filter)) {
        let [ours, resolvo, stock, whole] = measure(&family)?[..] else { unreachable!("there are four solvers") };
        let name = &family.name;
        let share = ours / resolvo;
        let memory = memory(&family);
        println!("| {name} | {ours:.3} | {resolvo:.3} | {stock:.2} | {share:.2} | {memory} kB | {whole:.2} |");
    }
    Ok(())
}
