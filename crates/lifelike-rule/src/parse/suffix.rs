//! Golly's bounded-grid suffix: a letter and one or two sides, such as `T30+5,20` or `K10*,20`.

use core::num::NonZeroU32;

use super::Cursor;
use crate::error::Cause;
use crate::{RuleError, Surface, Topology};

/// A side as written, with the place of each part.
#[derive(Clone, Copy)]
struct Side<'a> {
    place: Cursor<'a>,
    /// 0 if unbounded.
    length: u32,
    twist: Option<Cursor<'a>>,
    /// Never 0.
    shift: Option<(i64, Cursor<'a>)>,
}

/// Reads what follows the colon.
pub(super) fn parse(mut cursor: Cursor<'_>) -> Result<Topology, RuleError> {
    let surface = match cursor.take("tpkcs") {
        Some('t') => Surface::Torus,
        Some('p') => Surface::Box,
        Some('k') => Surface::Klein,
        Some('c') => Surface::CrossSurface,
        Some(_) => Surface::Sphere,
        None if cursor.peek().is_none() => return Ok(Topology::plane()),
        None => {
            return Err(cursor.expected(
                "'T' for a torus, 'P' for dead edges, 'K' for a Klein bottle, \
                 'C' for a cross-surface or 'S' for a sphere",
            ));
        }
    };
    let may_be_unbounded = matches!(surface, Surface::Torus | Surface::Box);
    if may_be_unbounded && cursor.peek().is_none() {
        return Ok(Topology::plane());
    }

    let sides = sides(&mut cursor, surface)?;
    if !may_be_unbounded && let Some(side) = sides.iter().find(|side| side.length == 0) {
        return Err(invalid(
            side.place,
            "only 'T' and 'P' can have a side of 0, which means unbounded",
        ));
    }
    let twists = twists(surface, sides)?;
    let shift = shift(surface, sides, twists)?;
    Ok(match sides.map(|side| NonZeroU32::new(side.length)) {
        [None, None] => Topology::plane(),
        [width, height] => Topology {
            surface,
            width,
            height,
            twists: twists.into(),
            shift: shift.into(),
        },
    })
}

fn invalid(place: Cursor<'_>, why: &'static str) -> RuleError {
    place.error(Cause::Invalid(why))
}

fn sides<'a>(cursor: &mut Cursor<'a>, surface: Surface) -> Result<[Side<'a>; 2], RuleError> {
    let width = side(cursor, "the grid's width")?;
    let square = Side {
        twist: None,
        shift: None,
        ..width
    };
    let (height, next) = if surface == Surface::Sphere {
        (square, "the end of the rule, since a sphere has one size")
    } else if cursor.take(",").is_some() {
        (side(cursor, "the grid's height")?, "the end of the rule")
    } else {
        (square, "',' or the end of the rule")
    };
    match cursor.peek() {
        Some(_) => Err(cursor.expected(next)),
        None => Ok([width, height]),
    }
}

fn side<'a>(cursor: &mut Cursor<'a>, what: &'static str) -> Result<Side<'a>, RuleError> {
    let mut side = Side {
        place: *cursor,
        length: cursor.take_number(what)?,
        twist: None,
        shift: None,
    };
    let place = *cursor;
    side.twist = cursor.take("*").map(|_| place);
    let place = *cursor;
    if let Some(sign) = cursor.take("+-") {
        let size = i64::from(cursor.take_number("the size of the shift")?);
        side.shift = (size != 0).then_some((if sign == '-' { -size } else { size }, place));
    }
    Ok(side)
}

fn twists(surface: Surface, sides: [Side<'_>; 2]) -> Result<[bool; 2], RuleError> {
    match (surface, sides.map(|side| side.twist)) {
        (Surface::Klein, [Some(_), Some(second)]) => Err(invalid(
            second,
            "a Klein bottle has one twist; with two it is a cross-surface, written 'C'",
        )),
        (Surface::Klein, [width, _]) => Ok([width.is_some(), width.is_none()]),
        (_, [Some(place), _] | [_, Some(place)]) => {
            Err(invalid(place, "only a Klein bottle ('K') takes a '*'"))
        }
        _ => Ok([surface == Surface::CrossSurface; 2]),
    }
}

/// Each side's shift, reduced.
fn shift(surface: Surface, sides: [Side<'_>; 2], twists: [bool; 2]) -> Result<[i64; 2], RuleError> {
    let is_bounded = sides.iter().all(|side| side.length != 0);
    let mut reduced = [0; 2];
    for (axis, side) in sides.iter().enumerate() {
        let Some((shift, place)) = side.shift else {
            continue;
        };
        let length = i64::from(side.length);
        reduced[axis] = match surface {
            Surface::Torus if is_bounded => shift % length,
            Surface::Klein if twists[axis] => i64::from(shift % length != 0 && length % 2 == 0),
            _ => {
                return Err(invalid(
                    place,
                    "a shift needs a torus that is bounded both ways, \
                     or the twisted side of a Klein bottle",
                ));
            }
        };
        if !reduced.contains(&0) {
            return Err(invalid(place, "only one side of a torus can have a shift"));
        }
    }
    Ok(reduced)
}
