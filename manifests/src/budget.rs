//! The limit on the work of one read.
//!
//! Aliases, variables, templates, patches and charts all copy text, and a copy can be copied again. Each of them draws
//! on the same budget, so no mix of them can make much work out of a small file.

use std::cell::{Cell, OnceCell};
use std::time::Instant;

use crate::node::{MAX_DEPTH, Node};
use crate::place::Place;
use crate::traced::Traced;

/// What one step counts for, in bytes: a value, a command or a look-up.
pub const STEP: usize = 64;

/// What every read starts with.
const INITIAL: usize = 64 << 20;
/// What each file adds when it is first opened. A short file can be a whole cluster, built from a large base.
const PER_FILE: usize = 128 << 10;
/// What each byte of such a file adds.
const PER_BYTE: usize = 32;
/// How much is spent between two looks at the clock.
const CLOCK_INTERVAL: usize = 64 << 10;

/// Why a read was given up.
#[derive(Debug, Clone)]
pub enum Stop {
    /// The budget ran out while this was expanded.
    Exhausted(Place),
    /// The deadline has passed.
    PastDeadline,
}

/// How much work one read may still do.
///
/// After it has refused one request it refuses all, so every reader ends soon. What the readers have by then is
/// incomplete and must be thrown away: see [`Self::stop`].
#[derive(Debug)]
pub struct Budget {
    allowed: Cell<usize>,
    spent: Cell<usize>,
    deadline: Option<Instant>,
    stop: OnceCell<Stop>,
}

impl Budget {
    /// A full budget, which also runs out at `deadline` if there is one.
    pub fn new(deadline: Option<Instant>) -> Self {
        Self { allowed: Cell::new(INITIAL), spent: Cell::new(0), deadline, stop: OnceCell::new() }
    }

    /// Raises the limit for a file of `length` bytes, so that it grows with the job.
    pub fn allow_for_file(&self, length: usize) {
        self.allowed.update(|allowed| allowed.saturating_add(PER_FILE + PER_BYTE * length));
    }

    /// Why the read was given up, if it was.
    pub fn stop(&self) -> Option<&Stop> {
        self.stop.get()
    }

    /// Pays for one step that handles `bytes` at `place`. `None` means that the step must not be taken.
    #[must_use]
    pub fn spend(&self, bytes: usize, place: &Place) -> Option<()> {
        if self.stop().is_some() {
            return None;
        }
        let before = self.spent.get();
        let spent = before.saturating_add(bytes).saturating_add(STEP);
        self.spent.set(spent);

        let should_check_clock = before == 0 || before / CLOCK_INTERVAL != spent / CLOCK_INTERVAL;
        let stop = if spent > self.allowed.get() {
            Stop::Exhausted(place.clone())
        } else if should_check_clock && self.deadline.is_some_and(|deadline| Instant::now() > deadline) {
            Stop::PastDeadline
        } else {
            return Some(());
        };
        self.stop.get_or_init(|| stop);
        None
    }

    /// Pays for going through all of `node`.
    #[must_use]
    pub fn spend_on(&self, node: &Node, place: &Place) -> Option<()> {
        for part in node.descendants() {
            let keys: usize = part.entries().keys().map(Traced::weight).sum();
            self.spend(keys + part.text().map_or(0, Traced::weight), place)?;
        }
        Some(())
    }

    /// `value` as the expression at `site` yields it. It is unknown once the budget has run out.
    pub fn copy(&self, value: &Traced, site: &Place) -> Traced {
        match self.spend(value.weight(), site) {
            Some(()) => value.copied_by(site),
            None => Traced::unknown(site),
        }
    }

    /// Like [`Self::copy`], for a value of any shape. Copies of copies could nest without end, so a value that is too
    /// deep becomes unknown.
    pub fn copy_node(&self, value: &Node, site: &Place) -> Node {
        match self.spend_on(value, site) {
            Some(()) if value.depth() <= MAX_DEPTH => value.rewritten(&|text| text.copied_by(site)),
            Some(()) | None => Node::unknown(site),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_first_refusal_names_its_place_and_is_final() {
        let budget = Budget::new(None);
        assert!(budget.spend(INITIAL / 2, &Place::start_of("fine")).is_some());
        assert!(budget.spend(INITIAL, &Place::start_of("greedy")).is_none());
        budget.allow_for_file(INITIAL);
        assert!(budget.spend(0, &Place::start_of("later")).is_none());
        assert!(matches!(budget.stop(), Some(Stop::Exhausted(place)) if place.path() == "greedy"));
    }

    #[test]
    fn nothing_is_granted_after_the_deadline() {
        let budget = Budget::new(Instant::now().checked_sub(Duration::from_millis(1)));
        assert!(budget.spend(0, &Place::start_of("late")).is_none());
        assert!(matches!(budget.stop(), Some(Stop::PastDeadline)));
    }
}
