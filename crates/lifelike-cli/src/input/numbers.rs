//! The numbers that options take: counts such as `2^40`, and sizes such as `80x24`.

use std::fmt;
use std::num::{IntErrorKind, NonZeroU32};
use std::str::FromStr;

const NOT_A_COUNT: &str = "expected a whole number, such as 1000, 2^20 or 1.5e6";
const TOO_LARGE: &str = "the most is 2^64 - 1";

/// Reads `1000`, `1_000`, `2^40`, `1e12` or `1.5e6`, exactly.
pub(crate) fn parse_count(text: &str) -> Result<u64, &'static str> {
    let text = text.replace('_', "");
    if let Some((base, exponent)) = text.split_once('^') {
        return power(whole(base)?, whole(exponent)?);
    }
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return whole(&text);
    };
    let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let digits = whole(&format!("{units}{decimals}"))?;
    let zeros = whole(exponent)?.checked_sub(decimals.len() as u64);
    let scale = power(10, zeros.ok_or(NOT_A_COUNT)?)?;
    digits.checked_mul(scale).ok_or(TOO_LARGE)
}

fn whole(digits: &str) -> Result<u64, &'static str> {
    digits.parse::<u64>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow => TOO_LARGE,
        _ => NOT_A_COUNT,
    })
}

fn power(base: u64, exponent: u64) -> Result<u64, &'static str> {
    let exponent = u32::try_from(exponent).unwrap_or(u32::MAX);
    base.checked_pow(exponent).ok_or(TOO_LARGE)
}

/// A width and a height, written `WxH`; neither is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const NOT_A_SIZE: &str = "expected a width and a height, such as 80x24";
        let side = |digits: &str| match digits.parse::<NonZeroU32>() {
            Ok(side) => Ok(side.get()),
            Err(error) => Err(match error.kind() {
                IntErrorKind::Zero => "a side must be at least 1",
                IntErrorKind::PosOverflow => "a side must be less than 2^32",
                _ => NOT_A_SIZE,
            }),
        };
        let (width, height) = text.split_once(['x', 'X']).ok_or(NOT_A_SIZE)?;
        Ok(Self {
            width: side(width)?,
            height: side(height)?,
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_are_exact() {
        for (text, count) in [
            ("0", 0),
            ("1_000", 1000),
            ("2^40", 1 << 40),
            ("1e12", 1_000_000_000_000),
            ("1.50E1", 15),
            ("9.007199254740993e15", (1 << 53) + 1),
            ("18446744073709551615", u64::MAX),
        ] {
            assert_eq!(parse_count(text), Ok(count), "{text}");
        }
    }

    #[test]
    fn other_text_is_no_count() {
        for text in [
            "", "-1", "1.5", "1.25e1", "1e-3", "e3", "2^", "2^3^4", "ten",
        ] {
            assert_eq!(parse_count(text), Err(NOT_A_COUNT), "{text}");
        }
        for text in ["2^64", "2e19", "1e99999999999", "18446744073709551616"] {
            assert_eq!(parse_count(text), Err(TOO_LARGE), "{text}");
        }
    }

    #[test]
    fn a_size_has_two_positive_sides() {
        let (width, height) = (80, 24);
        assert_eq!("80x24".parse(), Ok(Size { width, height }));
        for text in ["80", "80x", "0x5", "5x-1", "4294967296x1", "1x2x3"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
