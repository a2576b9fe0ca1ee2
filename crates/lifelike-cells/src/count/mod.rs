//! `Count`, a whole number of any size.

mod parse;

use core::cmp::Ordering;
use core::fmt;
use core::iter::Sum;
use core::ops::{Add, AddAssign, Mul, MulAssign};

use num_bigint::BigUint;

pub use self::parse::CountError;

/// A whole number of any size: a population or a generation.
///
/// It adds, multiplies and compares with `u64`, and prints in decimal. `try_from` gives a `u64` or
/// a `u128`, and [`big`](crate::big) a `BigUint`. It parses from digits (`1000000` or
/// `1_000_000`), a power (`2^40`) or scientific notation (`1e12`, `2.5e+6`), as long as the value
/// is whole and below 2<sup>65536</sup>.
///
/// ```
/// # use lifelike_cells::Count;
/// assert_eq!("1e6".parse::<Count>()?, 1_000_000);
/// let huge: Count = "2^70".parse()?;
/// assert!(huge > u64::MAX);
/// assert_eq!(u128::try_from(&huge * 4)?, 1 << 72);
/// assert_eq!((huge + 1).to_string(), "1180591620717411303425");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The count 0.
    pub const ZERO: Self = Self(BigUint::ZERO);

    /// The value, or `None` if it is above `u64::MAX`.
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

macro_rules! operator {
    ($Op:ident::$op:ident, $Assign:ident::$assign:ident) => {
        impl $Assign<&Count> for Count {
            fn $assign(&mut self, other: &Count) {
                self.0.$assign(&other.0);
            }
        }

        impl $Assign for Count {
            fn $assign(&mut self, other: Count) {
                self.0.$assign(other.0);
            }
        }

        impl $Assign<u64> for Count {
            fn $assign(&mut self, other: u64) {
                self.0.$assign(other);
            }
        }

        operator!($Op::$op, $assign, for Count, &Count, u64);
    };
    ($Op:ident::$op:ident, $assign:ident, for $($Other:ty),*) => {$(
        impl $Op<$Other> for Count {
            type Output = Count;

            fn $op(mut self, other: $Other) -> Count {
                self.$assign(other);
                self
            }
        }

        impl $Op<$Other> for &Count {
            type Output = Count;

            fn $op(self, other: $Other) -> Count {
                self.clone().$op(other)
            }
        }
    )*};
}

operator!(Add::add, AddAssign::add_assign);
operator!(Mul::mul, MulAssign::mul_assign);

macro_rules! try_into {
    ($($Count:ty => $Int:ty),*) => {$(
        impl TryFrom<$Count> for $Int {
            type Error = CountError;

            fn try_from(count: $Count) -> Result<Self, CountError> {
                Self::try_from(&count.0).map_err(|_| CountError::Overflow { bits: Self::BITS })
            }
        }
    )*};
}

try_into!(Count => u64, &Count => u64, Count => u128, &Count => u128);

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
