//! Apgcodes, the names that Catagolue gives to still lifes, oscillators and spaceships.
//!
//! A code is `xs` and a population, or `xp` or `xq` and a period, then `_` and the cells. It has no
//! rule, position or orientation.
//!
//! ```
//! # use lifelike_patterns::apgcode;
//! let block = apgcode::parse("xs4_33")?.into_pattern()?;
//! assert_eq!(block.population(), 4);
//! assert_eq!(apgcode::to_string(&[block], (0, 0))?, "xs4_33");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use alloc::format;
use alloc::string::String;

use lifelike_cells::{Pattern, Snapshot};
use lifelike_rule::Rule;

use crate::detect::{self, Kind};
use crate::error::{ParseError, ParseErrorKind, WriteError};
use crate::limits::Limits;
use crate::simple;
use crate::text::Text;
use crate::wechsler::{self, Encoder, Fault};

const FORMAT: &str = "an apgcode";
/// The longest code that is written: the gaps between far-flung cells are spelt out.
const MOST_BYTES: usize = 1 << 20;

/// Reads an apgcode as cells under Life, with their top-left corner at (0, 0) and the code as
/// their name.
///
/// ```
/// # use lifelike_patterns::apgcode;
/// let glider = apgcode::parse("xq4_153")?;
/// assert_eq!(glider.population(), 5);
/// assert_eq!(glider.name(), Some("xq4_153"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the text is not one whole code, or is of a kind that holds no cells, such as `yl` or `ov_`.
pub fn parse(text: &str) -> Result<Snapshot, ParseError> {
    let file = Text::new(text);
    match detect::detect(file) {
        Ok((Kind::Apgcode, _)) => read(file, Limits::default()),
        Ok((other, sign)) => Err(sign.error(other.instead_of(FORMAT))),
        Err(error) if *error.kind() == ParseErrorKind::Empty => Err(error),
        Err(_) => Err(file.trim().expected("`xs`, `xp` or `xq`, a number and `_`")),
    }
}

/// Reads a file whose first line has the prefix of an apgcode.
pub(crate) fn read(file: Text<'_>, limits: Limits) -> Result<Snapshot, ParseError> {
    let mut lines = file.filled_lines();
    let code = lines.next().unwrap_or(file);
    let mut cells = code;
    let is_still = cells.eat_while(char::is_alphabetic).as_str() == "xs";
    let number = cells.eat_digits()?.as_str();
    let cells = cells.skip("_".len());
    let limit = limits.live_cells;
    let pattern = wechsler::decode(cells.as_str(), limit).map_err(|fault| match fault {
        Fault::NoDigit(at) => cells.skip(at).expected("a digit or a lower-case letter"),
        Fault::TooManyCells(at) => cells.skip(at).error(ParseErrorKind::TooManyCells { limit }),
    })?;
    if let Some(more) = lines.next() {
        return Err(more.expected("nothing after the apgcode"));
    }

    let population = pattern.population();
    let mut snapshot = Snapshot::new(pattern, Rule::life()).with_name(code.as_str());
    if is_still && number.parse() != Ok(population) {
        let message = format!("the code holds {population} cells, not the number after `xs`");
        snapshot.add_warning(None, message);
    }
    Ok(snapshot)
}

/// The canonical apgcode of an object, from all the `phases` of one period and its `shift` in that
/// time, as `period_and_shift` finds them. The phases are taken on trust, and turned as on a
/// square grid; the function `lifelike_patterns::apgcode` knows the rule, and so hexagonal grids too.
///
/// ```
/// # use lifelike_patterns::{Pattern, apgcode};
/// let across = Pattern::from([(0, 1), (1, 1), (2, 1)]);
/// let upright = Pattern::from([(1, 0), (1, 1), (1, 2)]);
/// assert_eq!(apgcode::to_string(&[across, upright], (0, 0))?, "xp2_7");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If there are no phases, if a cell has a state above 1, or if the code would pass 1 MiB.
pub fn to_string(phases: &[Pattern], shift: (i64, i64)) -> Result<String, WriteError> {
    let prefix = match (phases, shift) {
        ([], _) => return Err(WriteError::NeedsPhases),
        ([still], (0, 0)) => format!("xs{}", still.population()),
        (_, (0, 0)) => format!("xp{}", phases.len()),
        _ => format!("xq{}", phases.len()),
    };
    let (mut encoder, mut least) = (Encoder::default(), String::new());
    for phase in phases {
        simple::check_two_states(phase, FORMAT)?;
        // No character holds more than five cells.
        if phase.population() <= 5 * MOST_BYTES as u64 {
            encoder.improve(&mut least, phase, MOST_BYTES);
        }
    }
    if least.is_empty() {
        let (format, limit) = (FORMAT, MOST_BYTES as u64);
        return Err(WriteError::TooLarge { format, limit });
    }
    Ok(format!("{prefix}_{least}"))
}
