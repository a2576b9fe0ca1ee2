//! Three-dimensional rules and their strings.

use core::fmt;
use core::str::FromStr;

use crate::VariantError;

const NEIGHBORS: u32 = 26;

/// The counts of live neighbours, out of 26, at which a cell is born and at which it survives.
///
/// | form | example | meaning |
/// |---|---|---|
/// | Bays' | `5766`, `10,21,10,21` | the least and most to survive, then to be born |
/// | B/S with digits | `B6/S567` | each digit is a count |
/// | B/S with lists | `B13,14/S13-26` | with a comma or a range anywhere, numbers are read whole |
///
/// `B3/S23` could be either, so it is refused: write `B3/S2,3` or `B3/S23-23`.
///
/// ```
/// # use lifelike_variants::Rule3;
/// let rule: Rule3 = "5766".parse()?;
/// assert_eq!(rule, "b6s567".parse()?);
/// assert_eq!(rule.to_string(), "B6/S5-7");
///
/// let error = "B5/S4,27".parse::<Rule3>().unwrap_err();
/// assert_eq!(error.to_string(), "column 7 of the rule: expected a count from 0 to 26");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rule3 {
    /// Bit n stands for n neighbours.
    pub(super) birth: u32,
    pub(super) survival: u32,
}

impl Rule3 {
    /// The counts at which a dead cell is born, least first.
    pub fn birth_counts(&self) -> Vec<u8> {
        counts(self.birth)
    }

    /// The counts at which a live cell survives, least first.
    pub fn survival_counts(&self) -> Vec<u8> {
        counts(self.survival)
    }
}

fn counts(mask: u32) -> Vec<u8> {
    let all = 0..=NEIGHBORS as u8;
    all.filter(|count| mask >> count & 1 == 1).collect()
}

/// The B/S form with lists, which parses back to the same rule.
impl fmt::Display for Rule3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_list = self.birth.count_ones() > 1 || self.survival.count_ones() > 1;
        let list = |mask| {
            let counts = counts(mask);
            let runs = counts.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
                [only] if has_list || *only < 10 => only.to_string(),
                [first, second] => format!("{first},{second}"),
                _ => format!("{}-{}", run[0], run[run.len() - 1]),
            });
            runs.collect::<Vec<_>>().join(",")
        };
        f.pad(&format!("B{}/S{}", list(self.birth), list(self.survival)))
    }
}

impl fmt::Debug for Rule3 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule3({self})")
    }
}

impl FromStr for Rule3 {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, VariantError> {
        let mut parser = Parser {
            text,
            rest: text.trim_start(),
            has_lists: text.contains([',', '-']) || text.contains(".."),
        };
        let rule = if parser.is_at_digit() {
            parser.bays()?
        } else {
            parser.births_and_survivals()?
        };
        if parser.rest.trim_end().is_empty() {
            Ok(rule)
        } else {
            Err(parser.error("the end of the rule"))
        }
    }
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    text: &'a str,
    rest: &'a str,
    /// Whether a run of digits is one number.
    has_lists: bool,
}

impl Parser<'_> {
    fn bays(&mut self) -> Result<Rule3, VariantError> {
        let least = self.count()?;
        self.comma()?;
        let survival = self.up_from(least)?;
        self.comma()?;
        let least = self.count()?;
        self.comma()?;
        let birth = self.up_from(least)?;
        Ok(Rule3 { birth, survival })
    }

    fn births_and_survivals(&mut self) -> Result<Rule3, VariantError> {
        let is_birth_first = self.eat("B");
        if !is_birth_first && !self.eat("S") {
            return Err(self.error("a rule such as 5766 or B6/S5-7"));
        }
        let first = self.list()?;
        self.eat("/");
        let letter = if is_birth_first { "S" } else { "B" };
        if !self.eat(letter) {
            return Err(self.error(letter));
        }
        let (birth, survival) = match self.list()? {
            second if is_birth_first => (first, second),
            second => (second, first),
        };
        Ok(Rule3 { birth, survival })
    }

    fn list(&mut self) -> Result<u32, VariantError> {
        if !self.has_lists && matches!(self.digits().parse(), Ok(10..=NEIGHBORS)) {
            return Err(self.error("two counts as in 2,3, or one as in 23-23"));
        }
        let (mut mask, mut more) = (0, self.is_at_digit());
        while more {
            let count = self.count()?;
            mask |= if self.eat("-") || self.eat("..") {
                self.up_from(count)?
            } else {
                1 << count
            };
            more = self.eat(",") || self.is_at_digit();
        }
        Ok(mask)
    }

    /// Reads the upper end of a range, and gives the range's mask.
    fn up_from(&mut self, least: u32) -> Result<u32, VariantError> {
        let start = *self;
        match self.count()? {
            most if most < least => Err(start.error("a count no less than the one before")),
            most => Ok((2 << most) - (1 << least)),
        }
    }

    fn count(&mut self) -> Result<u32, VariantError> {
        let run = self.digits().len();
        let (digits, rest) = self
            .rest
            .split_at(if self.has_lists { run } else { run.min(1) });
        let count = digits
            .parse()
            .ok()
            .filter(|&count| count <= NEIGHBORS && digits.len() <= 2);
        let count = count.ok_or_else(|| self.error("a count from 0 to 26"))?;
        self.rest = rest;
        Ok(count)
    }

    fn comma(&mut self) -> Result<(), VariantError> {
        if self.has_lists && !self.eat(",") {
            return Err(self.error("a comma"));
        }
        Ok(())
    }

    /// The digits that come next; only three, since more would not be a count either.
    fn digits(&self) -> &str {
        let run = self.rest.bytes().take(3).take_while(u8::is_ascii_digit);
        &self.rest[..run.count()]
    }

    fn is_at_digit(&self) -> bool {
        !self.digits().is_empty()
    }

    fn eat(&mut self, token: &str) -> bool {
        match self.rest.split_at_checked(token.len()) {
            Some((next, rest)) if next.eq_ignore_ascii_case(token) => self.rest = rest,
            _ => return false,
        }
        true
    }

    fn error(&self, expected: &'static str) -> VariantError {
        let read = &self.text[..self.text.len() - self.rest.len()];
        let column = read.chars().count() + 1;
        VariantError::Rule { column, expected }
    }
}
