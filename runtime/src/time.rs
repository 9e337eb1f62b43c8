//! Ticks and deadlines.

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u32 = 20;

/// The nearest whole number of ticks; 0 for a negative time.
#[inline]
pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// A moment on a simulation's clock, which runs for 6.8 years.
///
/// Deadlines are kept as this type, not as a number, so that they can be moved to another clock
/// when an entity is put into another simulation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tick(pub u32);

impl Tick {
    /// Before anything happened.
    pub const LONG_AGO: Self = Self(0);
    /// When a new simulation's clock starts: far enough from [`Tick::LONG_AGO`] to tell them apart.
    pub const START: Self = Self(1 << 24);
    /// A deadline that is never reached.
    pub const NEVER: Self = Self(u32::MAX);

    /// The moment `ticks` later.
    #[inline]
    pub fn after(self, ticks: u32) -> Self {
        Self(self.0.saturating_add(ticks))
    }

    /// The moment `seconds` later.
    #[inline]
    pub fn after_seconds(self, seconds: f32) -> Self {
        self.after(ticks(seconds))
    }

    /// The ticks that have passed since `earlier`; 0 if that is yet to come.
    #[inline]
    pub fn since(self, earlier: Self) -> u32 {
        self.0.saturating_sub(earlier.0)
    }
}
