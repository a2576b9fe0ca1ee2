//! Rows in brackets, as Python, JSON and numpy write them. A row is an innermost list.

use super::token::QUOTES;
use super::{border, fault};
use crate::error::ParseError;
use crate::text::Text;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

pub(super) const TRUNCATED: &str = "the board was printed with `...` in place of some cells; save all of it, with numpy's `savetxt` or pandas' `to_csv`";

/// The line from its first bracket, if it opens a list, perhaps after `board =` or `array`.
pub(super) fn start(line: Text<'_>) -> Option<Text<'_>> {
    let text = line.as_str();
    let is_bare = text.starts_with(OPENERS);
    let name_end = (text.find(['=', ':'])).filter(|&at| !is_bare && !text[..at].contains('('));
    let mut list = line.skip(name_end.map_or(0, |at| at + 1)).trim();
    let function = list.eat_while(|c| c.is_ascii_alphabetic() || c == '.');
    let opening = list.as_str();
    let inside = opening.trim_start_matches(|c| OPENERS.contains(&c) || c == ' ');
    let opens_cells = !inside.starts_with(char::is_alphabetic)
        || (["True", "False", "true", "false", "np.", "array(", "nan"].iter())
            .any(|word| inside.starts_with(word));
    let is_list = match function.is_empty() {
        // `savetxt` puts each complex number in brackets.
        true if is_bare => !text.ends_with("j)") && !border::is_boxed(text),
        true => opening.starts_with(['[', '{']) || opening.starts_with("(("),
        false => opening.starts_with("([") || opening.starts_with("({"),
    };
    (is_list && opens_cells).then_some(list)
}

/// Walks through nested lists.
#[derive(Clone, Copy)]
pub(super) struct Lists<'a> {
    rest: Text<'a>,
    depth: usize,
    /// Whether the list of rows has ended.
    is_closed: bool,
}

impl<'a> Lists<'a> {
    pub(super) fn new(rest: Text<'a>) -> Self {
        Self {
            rest,
            depth: 0,
            is_closed: false,
        }
    }

    /// What the next innermost list holds.
    pub(super) fn next_row(&mut self) -> Result<Option<Text<'a>>, ParseError> {
        loop {
            self.rest
                .eat_while(|c| c.is_whitespace() || c == ',' || c == ';');
            let here = self.rest;
            match here.peek() {
                None if self.depth == 0 => return Ok(None),
                None => return Err(fault(here, "a list is not closed, so the file was cut off")),
                Some('#' | '!') => _ = self.rest.eat_line(),
                Some(c) if OPENERS.contains(&c) && self.is_closed => {
                    return Err(fault(here, "a second board starts here; keep one"));
                }
                Some(c) if OPENERS.contains(&c) => {
                    self.rest = here.skip(1);
                    if let Some(length) = row_length(self.rest.as_str()) {
                        self.rest = here.skip(length + 2);
                        return Ok(Some(here.skip(1).take(length)));
                    }
                    self.depth += 1;
                    if !self.rest.as_str().contains(OPENERS) {
                        self.rest = self.rest.skip(self.rest.as_str().len());
                    }
                }
                Some(c) if CLOSERS.contains(&c) && self.depth > 0 => {
                    (self.rest, self.depth) = (here.skip(1), self.depth - 1);
                    self.is_closed |= c != ')';
                }
                _ if self.rest.eat("...") => return Err(fault(here, TRUNCATED)),
                _ if self.rest.eat_key("dtype") => {
                    self.rest.eat_while(|c| c != ')' && c != ',');
                }
                _ if self.rest.eat("shape=(") => {
                    self.rest.eat_while(|c| c != ')');
                    self.rest.eat(")");
                }
                _ if self.rest.eat("array") => {}
                _ => return Err(here.expected("a row in brackets, such as `[0, 1, 0]`")),
            }
        }
    }
}

/// How far it is to the bracket that closes a list, unless another list opens first.
fn row_length(inside: &str) -> Option<usize> {
    let (mut is_in_number, mut last) = (false, ' ');
    for (at, c) in inside.char_indices() {
        match c {
            // As in `np.int64(1)`.
            '(' if last.is_ascii_digit() => is_in_number = true,
            ')' if is_in_number => is_in_number = false,
            _ if CLOSERS.contains(&c) => return Some(at),
            _ if OPENERS.contains(&c) => return None,
            _ => {}
        }
        last = c;
    }
    None
}

/// Reads off the next string in quotes, and returns what it holds.
pub(super) fn eat_string<'a>(rest: &mut Text<'a>) -> Option<Text<'a>> {
    rest.eat_while(|c| !QUOTES.contains(&c));
    *rest = rest.skip(rest.peek()?.len_utf8());
    let string = rest.eat_while(|c| !QUOTES.contains(&c));
    *rest = rest.skip(rest.peek().map_or(0, char::len_utf8));
    Some(string)
}
