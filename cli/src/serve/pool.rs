//! The threads that do the work, and the queue in front of them.
//!
//! Jobs are short, so that a switch between threads for each one would cost a good part of the rate. So while jobs are waiting, the workers keep
//! their results together, and the server's thread is woken once for many.

use std::collections::VecDeque;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{Notify, oneshot};

/// The longest that a result is kept, which is as short as tokio's timers get.
const ROUND: Duration = Duration::from_millis(1);
/// As for the main thread of a command, since the solver's recursion is as deep.
const STACK_SIZE: usize = 8 << 20;

type Job<T> = Box<dyn FnOnce() -> T + Send>;

/// Why a job has no result.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Undone {
    Busy,
    Panicked,
}

pub(super) struct Pool<T> {
    /// How many jobs may be running or waiting.
    places: usize,
    state: Mutex<State<T>>,
    has_job: Condvar,
    has_results: Notify,
}

struct State<T> {
    waiting: VecDeque<(Job<T>, oneshot::Sender<T>)>,
    running: usize,
    idle: usize,
    results: Vec<(T, oneshot::Sender<T>)>,
    /// Whether [`Pool::make_rounds`] will come by without being called.
    is_on_rounds: bool,
}

fn deliver<T>(results: Vec<(T, oneshot::Sender<T>)>) {
    for (result, to) in results {
        // The client may have left.
        drop(to.send(result));
    }
}

impl<T: Send + 'static> Pool<T> {
    /// Starts `workers` threads, for which up to `queue` further jobs may wait. Call it inside the runtime.
    pub(super) fn start(workers: usize, queue: usize) -> io::Result<Arc<Self>> {
        let state = State { waiting: VecDeque::new(), running: 0, idle: 0, results: Vec::new(), is_on_rounds: false };
        let pool = Arc::new(Self {
            places: workers + queue,
            state: Mutex::new(state),
            has_job: Condvar::new(),
            has_results: Notify::new(),
        });
        for _ in 0..workers {
            let pool = Arc::clone(&pool);
            std::thread::Builder::new().stack_size(STACK_SIZE).spawn(move || pool.work())?;
        }
        tokio::spawn(Arc::clone(&pool).make_rounds());
        Ok(pool)
    }

    /// A job keeps its place until it is done, even if nobody waits for it any more.
    pub(super) async fn run(&self, job: impl FnOnce() -> T + Send + 'static) -> Result<T, Undone> {
        let (to, result) = oneshot::channel();
        let is_anyone_idle = {
            let mut state = self.state();
            if state.running + state.waiting.len() >= self.places {
                return Err(Undone::Busy);
            }
            state.waiting.push_back((Box::new(job), to));
            state.idle > 0
        };
        if is_anyone_idle {
            self.has_job.notify_one();
        }
        result.await.map_err(|_| Undone::Panicked)
    }

    fn state(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) -> ! {
        let mut state = self.state();
        loop {
            if let Some((job, to)) = state.waiting.pop_front() {
                state.running += 1;
                let calls = !state.results.is_empty() && !std::mem::replace(&mut state.is_on_rounds, true);
                drop(state);
                if calls {
                    self.has_results.notify_one();
                }
                let result = catch_unwind(AssertUnwindSafe(job));
                state = self.state();
                state.running -= 1;
                state.results.extend(result.ok().map(|result| (result, to)));
            } else if state.results.is_empty() {
                state.idle += 1;
                state = self.has_job.wait(state).unwrap_or_else(PoisonError::into_inner);
                state.idle -= 1;
            } else {
                let results = std::mem::take(&mut state.results);
                drop(state);
                deliver(results);
                state = self.state();
            }
        }
    }

    /// Delivers what the workers have kept, so that no result waits for a slow job.
    async fn make_rounds(self: Arc<Self>) {
        loop {
            self.has_results.notified().await;
            loop {
                tokio::time::sleep(ROUND).await;
                let mut state = self.state();
                let results = std::mem::take(&mut state.results);
                state.is_on_rounds = !results.is_empty();
                drop(state);
                if results.is_empty() {
                    break;
                }
                deliver(results);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    /// A job that ends when the sender is dropped.
    fn held() -> (mpsc::Sender<()>, impl FnOnce() -> bool) {
        let (release, wait) = mpsc::channel();
        (release, move || wait.recv().is_err())
    }

    #[tokio::test]
    async fn a_result_does_not_wait_for_the_job_behind_it() {
        let pool = Pool::start(1, 1).unwrap();
        // The rounds end in between, and must start again.
        for _ in 0..3 {
            let ((first, quick), (second, slow)) = (held(), held());
            let results = tokio::join!(
                biased;
                async { (pool.run(quick).await, drop(second)).0 },
                pool.run(slow),
                async { (pool.run(|| true).await, drop(first)).0 },
            );
            assert_eq!(results, (Ok(true), Ok(true), Err(Undone::Busy)));
            tokio::time::sleep(5 * ROUND).await;
        }
    }

    #[tokio::test]
    async fn a_panic_costs_neither_the_worker_nor_the_place() {
        let pool = Pool::start(1, 0).unwrap();
        assert_eq!(pool.run(|| std::panic::resume_unwind(Box::new(()))).await, Err(Undone::Panicked));
        assert_eq!(pool.run(|| 1).await, Ok(1));
    }
}
