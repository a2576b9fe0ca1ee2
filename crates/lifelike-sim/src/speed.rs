//! How fast a session plays.

use std::fmt;

/// Generations a second, at the levels that keep time.
const RATES: [u32; 7] = [1, 2, 4, 8, 15, 30, 60];
const STEADY_LEVELS: u8 = RATES.len() as u8;
const LONGEST_JUMP_LOG2: u8 = 40;

/// A speed: from one generation a second up to 60, and then jumps that double with each level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Speed(u8);

impl Speed {
    /// One generation a second.
    pub const SLOWEST: Self = Self(0);
    /// 2<sup>40</sup> generations a jump.
    pub const FASTEST: Self = Self(STEADY_LEVELS - 1 + LONGEST_JUMP_LOG2);

    /// The speed at a place on a slider, from 0 to the level of [`FASTEST`](Self::FASTEST).
    pub fn from_level(level: u8) -> Self {
        Self(level).min(Self::FASTEST)
    }

    /// The speed's place on a slider.
    pub fn level(self) -> u8 {
        self.0
    }

    /// The next speed up, or this one if it is the fastest.
    #[must_use]
    pub fn faster(self) -> Self {
        Self::from_level(self.0 + 1)
    }

    /// The next speed down, or this one if it is the slowest.
    #[must_use]
    pub fn slower(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The generations in one jump.
    pub fn jump(self) -> u64 {
        1 << self.0.saturating_sub(STEADY_LEVELS - 1)
    }

    /// The jumps in a second.
    pub fn jumps_per_second(self) -> u32 {
        RATES[usize::from(self.0.min(STEADY_LEVELS - 1))]
    }
}

/// 30 generations a second.
impl Default for Speed {
    fn default() -> Self {
        Self(5)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.jump() {
            1 => format!("{} gen/s", self.jumps_per_second()),
            jump @ ..=1024 => format!("{jump} gen/frame"),
            jump => format!("2^{} gen/frame", jump.ilog2()),
        })
    }
}
