use std::sync::atomic::{AtomicUsize, Ordering};

/// The YAML parser recurses once for each level of nesting, with large frames in a debug build.
const STACK_SIZE: usize = 16 << 20;

/// `work` for each item, on up to `workers` threads. The results are in the order of the items.
pub(crate) fn map<T: Sync, R: Send>(items: &[T], workers: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let run = || {
        let claimed = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        claimed.map_while(|position| Some((position, work(items.get(position)?)))).collect::<Vec<_>>()
    };
    let mut results = std::thread::scope(|scope| {
        let spawn = |_| std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, run).ok();
        let threads: Vec<_> = (0..workers.min(items.len())).filter_map(spawn).collect();
        let joined = threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        // Nothing is left for this thread unless none could be started.
        joined.collect::<Vec<_>>().into_iter().chain(run()).collect::<Vec<_>>()
    });
    results.sort_by_key(|&(position, _)| position);
    results.into_iter().map(|(_, result)| result).collect()
}
