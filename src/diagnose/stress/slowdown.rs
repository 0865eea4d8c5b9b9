//! Allows for a machine that is slow, or busy with other work.
//!
//! After a run that is long enough to count against the program, the page's tester times some known
//! work, and the run carries the resulting `Slowdown`. Limits are stretched by it. The times that a
//! report shows stay as measured.

/// How many times longer than usual the machine took over known work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slowdown(u32);

impl Slowdown {
    pub const NONE: Self = Self(1);
    /// The cap. A hang must still be caught if the machine was suspended during the known work.
    const MAX: u32 = 20;

    /// Rounds a measured ratio. A fast machine gets no stricter limits, and below 1.5 is noise.
    pub fn by(ratio: f64) -> Self {
        Self((ratio.round() as u32).clamp(1, Self::MAX))
    }

    /// How long this machine needs for what takes `seconds` on a usual one.
    pub fn stretch(self, seconds: f64) -> f64 {
        seconds * f64::from(self.0)
    }

    /// A sentence for a report that speaks of limits, or nothing.
    pub(super) fn note(self) -> String {
        match self {
            Self::NONE => String::new(),
            Self(times) => format!(
                "This machine was slow or busy just then, so its limits were about {times} times as long."
            ),
        }
    }
}

impl Default for Slowdown {
    fn default() -> Self {
        Self::NONE
    }
}
