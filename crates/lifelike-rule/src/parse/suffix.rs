//! Golly's bounded-grid suffix: a letter and one or two sides, such as `T30+5,20`.

use super::Cursor;
use crate::error::Cause;
use crate::{RuleError, Topology};

/// A side's length, 0 if unbounded, and its shift with the place where that is written.
#[derive(Clone, Copy)]
struct Side<'a> {
    length: u32,
    shift: Option<(u32, Cursor<'a>)>,
}

/// Reads what follows the colon.
pub(super) fn parse(mut cursor: Cursor<'_>) -> Result<Topology, RuleError> {
    let start = cursor;
    let unsupported = |family| start.error(Cause::Unsupported(family));
    let wraps = match cursor.take("tpkcs") {
        Some('k') => return Err(unsupported("Klein bottles (:K)")),
        Some('c') => return Err(unsupported("cross-surfaces (:C)")),
        Some('s') => return Err(unsupported("spheres (:S)")),
        None if cursor.peek().is_some() => {
            return Err(cursor.expected("'T' for a torus or 'P' for dead edges"));
        }
        letter => letter == Some('t'),
    };
    if cursor.peek().is_none() {
        return Ok(Topology::plane());
    }

    let width = side(&mut cursor, "the grid's width")?;
    let (height, next) = match cursor.take(",") {
        Some(_) => (
            side(&mut cursor, "the grid's height")?,
            "the end of the rule",
        ),
        None => (
            Side {
                shift: None,
                ..width
            },
            "',' or the end of the rule",
        ),
    };
    if cursor.peek().is_some() {
        return Err(cursor.expected(next));
    }

    let mut shifted = false;
    for side in [width, height] {
        let Some((shift @ 1.., place)) = side.shift else {
            continue;
        };
        if !wraps || width.length == 0 || height.length == 0 {
            return Err(place.error(Cause::Invalid(
                "a shift needs a torus that is bounded both ways",
            )));
        }
        if shift % side.length != 0 {
            if shifted {
                return Err(
                    place.error(Cause::Invalid("only one side of a torus can have a shift"))
                );
            }
            shifted = true;
        }
    }
    match (width.length, height.length) {
        _ if shifted => Err(unsupported("shifted tori")),
        (0, 0) => Ok(Topology::plane()),
        (width, height) if wraps => {
            Topology::torus(width, height).map_err(|_| unsupported("tubes (tori with a side of 0)"))
        }
        (width, height) => Topology::boxed(width, height)
            .map_err(|_| unsupported("strips (boxes with a side of 0)")),
    }
}

fn side<'a>(cursor: &mut Cursor<'a>, what: &'static str) -> Result<Side<'a>, RuleError> {
    let length = number(cursor, what)?;
    let place = *cursor;
    let shift = match cursor.take("+-") {
        Some(_) => Some((number(cursor, "the size of the shift")?, place)),
        None => None,
    };
    Ok(Side { length, shift })
}

fn number(cursor: &mut Cursor<'_>, what: &'static str) -> Result<u32, RuleError> {
    let start = *cursor;
    let mut value = cursor.take_digit().ok_or_else(|| start.expected(what))?;
    while let Some(digit) = cursor.take_digit() {
        value = value
            .checked_mul(10)
            .and_then(|tens| tens.checked_add(digit))
            .ok_or_else(|| {
                start.error(Cause::Invalid(
                    "expected a number no larger than 4294967295",
                ))
            })?;
    }
    Ok(value)
}
