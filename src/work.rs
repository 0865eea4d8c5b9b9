//! Slow work, in slices.
//!
//! A long computation is an `async fn` that reports its effort with [`spend`]. It never waits for
//! anything: `async` only lets it stop in the middle of a loop. The page runs it as a [`Task`], a
//! slice at a time between frames, and cancels it by dropping it. Everyone else calls [`finish`].

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// The effort of one slice. A unit is roughly a nanosecond: a byte scanned, a word combined.
const SLICE: usize = 1_000_000;

thread_local! {
    static SPENT: Cell<usize> = const { Cell::new(0) };
}

/// Counts some effort, and ends the slice if that has used it up.
pub async fn spend(effort: usize) {
    SPENT.set(SPENT.get().saturating_add(effort));
    poll_fn(|_| if SPENT.get() < SLICE { Poll::Ready(()) } else { Poll::Pending }).await;
}

fn run_slice<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    SPENT.set(0);
    work.poll(&mut Context::from_waker(Waker::noop()))
}

/// Does all of the work now.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = run_slice(work.as_mut()) {
            return result;
        }
    }
}

/// Work whose type is hidden, to be stored or passed through a trait object.
pub type Job<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Work that is pending or ready.
pub enum Task<T> {
    Pending(Job<'static, T>),
    Ready(T),
}

impl<T> Task<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self::Pending(Box::pin(work))
    }

    /// Does one slice, if any is left.
    pub fn advance(&mut self) {
        if let Self::Pending(job) = self
            && let Poll::Ready(result) = run_slice(job.as_mut())
        {
            *self = Self::Ready(result);
        }
    }

    pub fn result(&self) -> Option<&T> {
        match self {
            Self::Pending(_) => None,
            Self::Ready(result) => Some(result),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_stops_only_when_a_slice_is_used_up() {
        let rounds = Cell::new(0);
        let mut work = pin!(async {
            for _ in 0..10 {
                rounds.set(rounds.get() + 1);
                spend(SLICE / 4).await;
            }
        });
        let slices = [(); 3].map(|()| (run_slice(work.as_mut()).is_ready(), rounds.get()));
        assert_eq!(slices, [(false, 4), (false, 8), (true, 10)]);
    }
}
