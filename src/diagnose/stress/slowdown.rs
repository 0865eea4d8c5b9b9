//! Allowing for a machine that is slow, or busy with other work.

/// How many times longer than usual the machine took over known work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slowdown(u32);

impl Slowdown {
    pub const NONE: Self = Self(1);
    /// A machine that has slept through the known work must still catch a hang.
    const MOST: u32 = 20;

    /// A fast machine earns no stricter limits, and less than half as slow again is noise.
    pub fn by(ratio: f64) -> Self {
        Self((ratio.round() as u32).clamp(1, Self::MOST))
    }

    /// What those seconds of a usual machine come to.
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
