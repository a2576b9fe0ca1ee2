//! One cell or coordinate as it is written: a number, a truth value, a symbol or a blank.

use crate::text::Text;

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) place: Text<'a>,
    pub(super) value: Value,
    /// How many cells it stands for, which is 1 except in dblife and in a run of plaintext.
    pub(super) count: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    Blank,
    Number(i64),
    Symbol(char),
    Fraction,
    TooLarge,
    Unknown,
}

/// The symbols of pictures, from faint to bold. Of two, the bolder is alive.
const SYMBOLS: [&str; 4] = [
    ".-_bF·∙⋅・–—",
    "0□◻◽▫☐▢○◯◦░⬜⚪🔲",
    "⬛⚫",
    "1Oo*#Xx@+T█▓▒■◼◾▪▣●•◉⬤◆★🟥🟧🟨🟩🟦🟪🟫🔴🟠🟡🟢🔵🟣🔳✅❌",
];
pub(super) const FAINT: usize = 0;
pub(super) const HOLLOW: usize = 1;
pub(super) const BOLD: usize = 3;

/// Asks for the emoji or the text form of the symbol before it.
pub(super) const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];
pub(super) const QUOTES: [char; 2] = ['"', '\''];

/// What programs, and spreadsheets in several languages, write for 0 and for 1.
const TRUTH_VALUES: [[&str; 2]; 8] = [
    ["false", "true"],
    ["no", "yes"],
    ["np.False_", "np.True_"],
    ["dead", "alive"],
    ["falsch", "wahr"],
    ["faux", "vrai"],
    ["falso", "verdadero"],
    ["falso", "vero"],
];

pub(super) fn boldness(symbol: char) -> Option<usize> {
    match symbol {
        '.' => Some(FAINT),
        'O' | '*' => Some(BOLD),
        _ => SYMBOLS.iter().position(|symbols| symbols.contains(symbol)),
    }
}

/// Plaintext's three symbols for a live cell count as one, and so do `x` and `X`.
pub(super) fn unify(symbol: char) -> char {
    match symbol {
        'o' | '*' => 'O',
        'x' => 'X',
        _ => symbol,
    }
}

impl Value {
    pub(super) fn of_char(c: char) -> Self {
        match c.to_digit(10) {
            Some(digit) => Self::Number(digit.into()),
            None if boldness(c).is_some() => Self::Symbol(c),
            None => Self::Unknown,
        }
    }

    pub(super) fn of_word(word: &str) -> Self {
        let word = word.trim().trim_matches(QUOTES).trim();
        let word = word.trim_end_matches(VARIATION_SELECTORS);
        let mut chars = word.chars();
        match (chars.next(), chars.next()) {
            (None, _) => return Self::Blank,
            (Some(c), None) => return Self::of_char(c),
            _ if word.eq_ignore_ascii_case("nan") => return Self::Blank,
            _ => {}
        }
        let is_word = |name: &&str| name.eq_ignore_ascii_case(word);
        let truth = TRUTH_VALUES.iter().find_map(|v| v.iter().position(is_word));
        truth.map_or_else(|| number(word), |truth| Self::Number(truth as i64))
    }

    pub(super) fn is_cell(self) -> bool {
        self != Self::Unknown && self != Self::Blank
    }
}

/// Reads a whole number in any notation, such as `1.`, `1,00`, `1.0e+00` or `np.int64(1)`.
fn number(mut word: &str) -> Value {
    if let Some((kind, inner)) = word.strip_suffix(')').and_then(|w| w.split_once('('))
        && (kind.is_empty() || kind.starts_with("np."))
    {
        word = inner;
    }
    if let Some((real, imaginary)) = word.strip_suffix('j').and_then(|w| w.rsplit_once("+0."))
        && imaginary.chars().all(|c| "0e+".contains(c))
    {
        word = real;
    }
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let unsigned = mantissa.strip_prefix(['-', '+']).unwrap_or(mantissa);
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, ""));
    let fraction = fraction.trim_end_matches('0');
    let mut digits = whole.bytes().chain(fraction.bytes());
    let is_decimal = !whole.is_empty() && digits.clone().all(|digit| digit.is_ascii_digit());
    let (true, Ok(exponent)) = (is_decimal, exponent.parse::<i16>()) else {
        return Value::Unknown;
    };
    let Ok(zeros) = u32::try_from(i64::from(exponent) - fraction.len() as i64) else {
        return Value::Fraction;
    };
    let sign = if mantissa.starts_with('-') { -1 } else { 1 };
    let push = |n: i64, digit: u8| {
        n.checked_mul(10)?
            .checked_add(sign * i64::from(digit - b'0'))
    };
    let number = digits.try_fold(0, push);
    let number = number.and_then(|number| number.checked_mul(10_i64.checked_pow(zeros)?));
    number.map_or(Value::TooLarge, Value::Number)
}

/// The words of a line, whichever separator it has.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let words = line.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    let words = words.map(|word| word.trim_matches(QUOTES));
    words.filter(|word| !word.is_empty())
}

/// Whether the text holds nothing but symbols, digits and separators.
pub(super) fn is_drawn(text: &str) -> bool {
    let is_mark = |c: char| c.is_whitespace() || ",;|\"'\u{fe0e}\u{fe0f}".contains(c);
    text.chars()
        .all(|c| Value::of_char(c).is_cell() || is_mark(c))
}
