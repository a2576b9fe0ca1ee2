//! One machine's part of a census.

use core::fmt;
use core::ops::Range;
use core::str::FromStr;
use std::format;

use super::CensusError;

/// One of several equal parts of a census, written `I/N`. The default is the whole, `1/1`.
///
/// Shard 0 is another name for shard N, so jobs may be numbered from 0 or from 1.
///
/// ```
/// # use lifelike_census::Shard;
/// let shard: Shard = "2/4".parse()?;
/// assert_eq!((shard.index(), shard.count()), (2, 4));
/// assert_eq!(shard.range(1000), 250..500);
/// assert_eq!(Shard::new(0, 4)?, Shard::new(4, 4)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    index: u32,
    count: u32,
}

impl Shard {
    /// Part `index` of `count`.
    ///
    /// # Errors
    /// If `count` is 0 or less than `index`.
    pub fn new(index: u32, count: u32) -> Result<Self, CensusError> {
        if count == 0 || index > count {
            let text = format!("{index}/{count}");
            return Err(CensusError::Shard { text });
        }
        let index = if index == 0 { count } else { index };
        Ok(Self { index, count })
    }

    /// Which part this is, from 1.
    pub fn index(self) -> u32 {
        self.index
    }

    /// How many parts there are.
    pub fn count(self) -> u32 {
        self.count
    }

    /// The indices of this part's soups, when all the parts have `total`.
    pub fn range(self, total: u64) -> Range<u64> {
        let end_of = |part| (u128::from(total) * u128::from(part) / u128::from(self.count)) as u64;
        end_of(self.index - 1)..end_of(self.index)
    }
}

impl Default for Shard {
    fn default() -> Self {
        Self { index: 1, count: 1 }
    }
}

impl FromStr for Shard {
    type Err = CensusError;

    fn from_str(text: &str) -> Result<Self, CensusError> {
        let numbers = |(index, count): (&str, &str)| index.parse().ok().zip(count.parse().ok());
        match text.split_once('/').and_then(numbers) {
            Some((index, count)) => Self::new(index, count),
            None => Err(CensusError::Shard { text: text.into() }),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}
