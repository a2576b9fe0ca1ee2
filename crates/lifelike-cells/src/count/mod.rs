//! `Count`, a whole number of any size.

mod parse;

use core::cmp::Ordering;
use core::fmt;
use core::iter::Sum;
use core::ops::{Add, AddAssign};

use num_bigint::BigUint;

pub use self::parse::CountError;

/// A whole number of any size: a population or a generation.
///
/// It compares with `u64` and prints in decimal. It parses from digits (`1000000` or
/// `1_000_000`), a power (`2^40`) or scientific notation (`1e12`, `2.5e+6`), as long as the value
/// is whole and below 2<sup>65536</sup>.
///
/// ```
/// # use lifelike_cells::Count;
/// assert_eq!("1e6".parse::<Count>()?, 1_000_000);
/// let huge: Count = "2^70".parse()?;
/// assert!(huge > u64::MAX);
/// assert_eq!((huge + 1).to_string(), "1180591620717411303425");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The count 0.
    ///
    /// ```
    /// # use lifelike_cells::Count;
    /// assert_eq!(Count::ZERO, 0);
    /// ```
    pub const ZERO: Self = Self(BigUint::ZERO);

    /// The value, or `None` if it is above `u64::MAX`.
    ///
    /// ```
    /// # use lifelike_cells::Count;
    /// assert_eq!(Count::from(7).to_u64(), Some(7));
    /// assert_eq!((Count::from(u64::MAX) + 1).to_u64(), None);
    /// ```
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// The value to the precision of an `f64`, or infinity if it is too large for one.
    ///
    /// ```
    /// # use lifelike_cells::Count;
    /// assert_eq!(Count::from(116).to_f64(), 116.0);
    /// assert_eq!("2^1023".parse::<Count>()?.to_f64(), 2_f64.powi(1023));
    /// assert_eq!("2^1024".parse::<Count>()?.to_f64(), f64::INFINITY);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_f64(&self) -> f64 {
        let excess = self.0.bits().saturating_sub(u64::BITS.into());
        let leading = u64::try_from(&self.0 >> excess).unwrap_or(u64::MAX);
        // `powi` needs `std`, so 2^excess is put together from its exponent.
        let scale = f64::from_bits((1023 + excess.min(1023)) << 52);
        leading as f64 * scale
    }

    /// The difference, or `None` if `other` is the larger.
    ///
    /// ```
    /// # use lifelike_cells::Count;
    /// assert_eq!(Count::from(7).checked_sub(&Count::from(5)), Some(Count::from(2)));
    /// assert_eq!(Count::from(5).checked_sub(&Count::from(7)), None);
    /// ```
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        (self >= other).then(|| Self(&self.0 - &other.0))
    }
}

// `u64` is the only integer type in these impls: with a second, `count == 116` would not infer.
impl From<u64> for Count {
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, other: &u64) -> bool {
        self.to_u64() == Some(*other)
    }
}

impl PartialOrd<u64> for Count {
    fn partial_cmp(&self, other: &u64) -> Option<Ordering> {
        Some(
            self.to_u64()
                .map_or(Ordering::Greater, |value| value.cmp(other)),
        )
    }
}

impl AddAssign<&Count> for Count {
    fn add_assign(&mut self, other: &Count) {
        self.0 += &other.0;
    }
}

impl AddAssign for Count {
    fn add_assign(&mut self, other: Count) {
        self.0 += other.0;
    }
}

impl AddAssign<u64> for Count {
    fn add_assign(&mut self, other: u64) {
        self.0 += other;
    }
}

macro_rules! add {
    ($($Other:ty),*) => {$(
        impl Add<$Other> for Count {
            type Output = Count;

            fn add(mut self, other: $Other) -> Count {
                self += other;
                self
            }
        }

        impl Add<$Other> for &Count {
            type Output = Count;

            fn add(self, other: $Other) -> Count {
                self.clone() + other
            }
        }
    )*};
}

add!(Count, &Count, u64);

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
