//! Plain PBM, whose size says where rows end: its lines may break anywhere.

use super::frame::Frame;
use super::{Board, fault};
use crate::error::{ParseError, ParseErrorKind};
use crate::text::Text;

pub(super) fn read(frame: &Frame<'_>, board: &mut Board<'_>) -> Result<(), ParseError> {
    let mut rest = frame.body;
    for side in &mut board.size {
        skip_comments(&mut rest);
        let digits = rest.eat_digits()?;
        let too_large = |_| digits.error(ParseErrorKind::NumberTooLarge);
        *side = digits.as_str().parse().map_err(too_large)?;
    }
    let ([left, top], [width, height]) = (board.corner, board.size);
    for pixel in 0..width.saturating_mul(height) {
        skip_comments(&mut rest);
        let (x, y) = (i128::from(pixel % width), i128::from(pixel / width));
        match rest.peek() {
            Some('0') => {}
            Some('1') => board.drawing.cell([left + x, top + y], rest)?,
            Some(_) => return Err(rest.expected("a pixel, 0 or 1")),
            None => return Err(fault(rest, "the image has fewer pixels than its size says")),
        }
        rest = rest.skip(1);
    }
    skip_comments(&mut rest);
    match rest.is_empty() {
        true => Ok(()),
        false => Err(fault(rest, "the image has more pixels than its size says")),
    }
}

fn skip_comments(rest: &mut Text<'_>) {
    while rest.eat("#") {
        rest.eat_line();
    }
}
