//! Simulations as sequences of frames.

use std::ops::Range;

/// A simulation: it iterates over its frames, and gives any of them directly.
///
/// Step 0 is the set-up, and the last step is the outcome.
///
/// ```
/// use angelstep::{Steps, devils};
///
/// let case = &devils::parse("12  12 11  3 9  8 4  4 3")?[0];
/// let run = devils::Simulation::new(case);
/// assert_eq!(run.frame_count(), 9);
/// assert_eq!(run.frames().last(), run.frame(8));
/// # Ok::<(), angelstep::InputError>(())
/// ```
pub trait Steps {
    /// The values and events of one step.
    type Frame;

    /// The number of frames, the set-up included.
    fn frame_count(&self) -> usize;

    /// The frame of a step, or `None` past the last one. Earlier steps are not replayed.
    fn frame(&self, step: usize) -> Option<Self::Frame>;

    /// Every frame in order.
    fn frames(&self) -> Frames<'_, Self> {
        Frames { simulation: self, steps: 0..self.frame_count() }
    }
}

/// The iterator of [`Steps::frames`]. Skipping frames costs nothing.
#[derive(Debug)]
pub struct Frames<'a, S: ?Sized> {
    simulation: &'a S,
    steps: Range<usize>,
}

impl<S: Steps + ?Sized> Iterator for Frames<'_, S> {
    type Item = S::Frame;

    fn next(&mut self) -> Option<S::Frame> {
        self.nth(0)
    }

    fn nth(&mut self, skipped: usize) -> Option<S::Frame> {
        self.simulation.frame(self.steps.nth(skipped)?)
    }

    fn last(mut self) -> Option<S::Frame> {
        self.next_back()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.steps.size_hint()
    }
}

impl<S: Steps + ?Sized> DoubleEndedIterator for Frames<'_, S> {
    fn next_back(&mut self) -> Option<S::Frame> {
        self.simulation.frame(self.steps.next_back()?)
    }
}

impl<S: Steps + ?Sized> ExactSizeIterator for Frames<'_, S> {}
