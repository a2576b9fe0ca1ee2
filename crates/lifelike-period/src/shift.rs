//! Translations.

/// (rightwards, downwards)
pub(crate) type Shift = (i64, i64);

/// The shorter way round a circle to `distance`; forwards if both are as long.
pub fn shortest(distance: i64, circumference: i64) -> i64 {
    let forwards = distance.rem_euclid(circumference);
    if 2 * forwards <= circumference {
        forwards
    } else {
        forwards - circumference
    }
}

/// The greatest common divisor.
pub fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
