//! Work that mostly waits for a server, and so has threads of its own.

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// The YAML parser recurses once for each level of nesting, with large frames in a debug build.
const STACK_SIZE: usize = 16 << 20;

/// `work` for each item, on up to `workers` threads. The results are in the order of the items.
pub(crate) fn map<T: Sync, R: Send>(items: &[T], workers: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let pool =
        ThreadPoolBuilder::new().num_threads(workers.clamp(1, items.len().max(1))).stack_size(STACK_SIZE).build();
    let Ok(pool) = pool else { return items.iter().map(work).collect() };
    let mut results = Vec::new();
    // In a scope the caller just waits. Under `install`, a worker of an outer pool would take on more of that one's
    // work.
    std::thread::scope(|scope| {
        scope.spawn(|| pool.install(|| items.par_iter().with_max_len(1).map(&work).collect_into_vec(&mut results)));
    });
    results
}
