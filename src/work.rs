//! Slow work, in slices.
//!
//! A long computation is an `async fn` that reports its effort with [`spend`]. It never waits for
//! anything: `async` only lets it pause in the middle of a loop. The page runs it as a [`SlicedWork`], a
//! slice at a time between frames, and cancels it by dropping it. Other callers use [`finish`].

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// The effort of one slice. A unit is roughly a nanosecond: a byte scanned, a word combined.
const SLICE: usize = 1_000_000;

thread_local! {
    static SPENT: Cell<usize> = const { Cell::new(0) };
}

/// Records `effort`, and pauses the calling computation if the current time slice is used up.
///
/// A unit of effort is roughly a nanosecond of work, and a slice is a million units. Await this in
/// long loops, so that the page stays responsive.
pub async fn spend(effort: usize) {
    SPENT.set(SPENT.get().saturating_add(effort));
    poll_fn(|_| if SPENT.get() < SLICE { Poll::Ready(()) } else { Poll::Pending }).await;
}

fn poll<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Poll<T> {
    work.poll(&mut Context::from_waker(Waker::noop()))
}

/// Starts a slice, and calls `advance` until the slice is used up. `advance` returns whether it
/// found work to do. Returns `false` as soon as it finds none, and `true` if the slice runs out.
pub fn slice(mut advance: impl FnMut() -> bool) -> bool {
    SPENT.set(0);
    while SPENT.get() < SLICE {
        if !advance() {
            return false;
        }
    }
    true
}

/// Runs `work` to completion. If called within a slice, its effort counts towards that slice.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    let mut spent = SPENT.take();
    loop {
        let progress = poll(work.as_mut());
        spent = spent.saturating_add(SPENT.take());
        if let Poll::Ready(result) = progress {
            SPENT.set(spent);
            return result;
        }
    }
}

/// Work whose type is hidden, to be stored or passed through a trait object.
pub type BoxFuture<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// Work that is pending or ready.
pub enum SlicedWork<T> {
    Pending(BoxFuture<'static, T>),
    Ready(T),
}

impl<T> SlicedWork<T> {
    pub fn new(work: impl Future<Output = T> + 'static) -> Self {
        Self::Pending(Box::pin(work))
    }

    /// Runs the work until it is done, or the current [`slice()`] is used up.
    pub fn advance(&mut self) {
        if let Self::Pending(job) = self
            && let Poll::Ready(result) = poll(job.as_mut())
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
        let slices = [(); 3].map(|()| (slice(|| poll(work.as_mut()).is_pending()), rounds.get()));
        assert_eq!(slices, [(true, 4), (true, 8), (false, 10)]);
    }
}
