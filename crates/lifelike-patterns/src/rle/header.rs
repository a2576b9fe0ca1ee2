//! What stands above an RLE body: titles, `#` lines and the `x = ...` line.

use alloc::vec::Vec;

use lifelike_rule::{Rule, RuleSpec};

use crate::error::ParseError;
use crate::extension::Extension;
use crate::limits::Limits;
use crate::placement::{self, Pair};
use crate::text::Text;

#[derive(Default)]
pub(super) struct Header<'a> {
    pub(super) name: Option<&'a str>,
    pub(super) author: Option<&'a str>,
    /// The first line of plain text, which is the name unless a `#N` line gives one.
    pub(super) title: Option<&'a str>,
    pub(super) comments: Vec<&'a str>,
    pub(super) extension: Extension,
    pub(super) rule: Option<Text<'a>>,
    /// Whether a `#R` line holds what looks like a rule, as it would in other formats.
    pub(super) has_misplaced_rule: bool,
    size: Pair,
}

impl<'a> Header<'a> {
    /// Takes in a line above the `x = ...` line.
    pub(super) fn read_note(
        &mut self,
        mut line: Text<'a>,
        limits: Limits,
    ) -> Result<(), ParseError> {
        let note = (line.peek() == Some('#')).then(|| line.skip(1));
        if let Some(keys) = note.and_then(Extension::keys) {
            return self.extension.read(keys, limits);
        } else if line.eat_key("rule") || line.eat_key("#rule") || line.eat("#rule ") {
            self.rule = Some(line.trim());
        } else if let Some(note) = note {
            self.read_tagged(note);
        } else if self.title.is_none() {
            self.title = Some(line.as_str());
        } else {
            self.comments.push(line.as_str());
        }
        Ok(())
    }

    /// Takes in what follows a `#`.
    fn read_tagged(&mut self, line: Text<'a>) {
        let mut chars = line.as_str().chars();
        let (tag, rest) = (chars.next(), chars.as_str());
        let comment = match tag {
            Some('C' | 'c') => rest,
            // The letter opens a word, as in `#Note`, and is no tag.
            _ if rest.starts_with(char::is_lowercase) => line.as_str(),
            Some('N') if self.name.is_none() => return self.name = Some(rest.trim()),
            Some('O') if self.author.is_none() => return self.author = Some(rest.trim()),
            Some('r') => return self.rule = Some(line.skip(1).trim()),
            Some('P' | 'R') if is_position(line.skip(1)) => return,
            Some('R') => {
                self.has_misplaced_rule |= rest.contains('/') || rest.parse::<Rule>().is_ok();
                rest
            }
            Some('A'..='Z') if rest.is_empty() || rest.starts_with(' ') => rest,
            _ => line.as_str(),
        };
        self.comments
            .push(comment.strip_prefix(' ').unwrap_or(comment));
    }

    /// Takes in the `x = ..., y = ..., rule = ...` line.
    pub(super) fn read_size_and_rule(&mut self, mut line: Text<'a>) -> Result<(), ParseError> {
        for (side, (key, expected)) in self.size.iter_mut().zip([("x", "`x =`"), ("y", "`y =`")]) {
            if !line.eat_key(key) {
                return Err(line.expected(expected));
            }
            // The size only ever centres the body, so one too large for that is as good as any.
            *side = line
                .eat_digits()?
                .as_str()
                .parse()
                .unwrap_or(u64::MAX)
                .into();
            line.eat(",");
        }
        if line.eat_key("rule") {
            let rule = line.as_str();
            self.rule = Some(
                line.take(rule.strip_suffix(',').unwrap_or(rule).len())
                    .trim(),
            );
        } else if !line.is_empty() {
            return Err(line.expected("`rule =` or the end of the line"));
        }
        Ok(())
    }

    /// The body's top-left cell, in our coordinates.
    pub(super) fn corner(&self, spec: &RuleSpec) -> Pair {
        let origin = placement::file_origin(spec.topology());
        match self.extension.position {
            Some([x, y]) => [origin[0] + x, origin[1] + y],
            None => placement::default_corner(spec.topology(), self.size),
        }
    }
}

fn is_position(mut text: Text<'_>) -> bool {
    text.eat_coordinate().is_ok() && text.eat_coordinate().is_ok() && text.is_empty()
}
