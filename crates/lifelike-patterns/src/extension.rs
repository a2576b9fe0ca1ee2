//! The `CXRLE` comment, which gives the position and generation that a format has no field for.

use lifelike_cells::Count;

use crate::error::ParseError;
use crate::limits::Limits;
use crate::placement::Pair;
use crate::text::Text;
use crate::{background, fields};

#[derive(Default)]
pub(crate) struct Extension {
    pub(crate) position: Option<Pair>,
    pub(crate) generation: Count,
    pub(crate) background: Option<bool>,
}

impl Extension {
    /// The rest of a comment, without its mark, if it opens with `CXRLE` in any case.
    pub(crate) fn keys(mut comment: Text<'_>) -> Option<Text<'_>> {
        let is_spaced = comment.peek().is_some_and(char::is_whitespace);
        (!is_spaced && comment.eat("CXRLE")).then_some(comment)
    }

    /// Takes in the `Pos=x,y`, `Gen=n` and `Background=alive|dead` that follow `CXRLE`.
    pub(crate) fn read(&mut self, mut line: Text<'_>, limits: Limits) -> Result<(), ParseError> {
        loop {
            if line.eat_key("Pos") {
                let x = line.eat_coordinate()?;
                if !line.eat(",") {
                    return Err(line.expected("`,`"));
                }
                self.position = Some([x, line.eat_coordinate()?].map(i128::from));
            } else if line.eat_key("Gen") {
                self.generation = fields::eat_generation(&mut line, limits)?;
            } else if line.eat_key("Background") {
                self.background = Some(background::eat_marker(&mut line)?);
            } else if line.is_empty() {
                return Ok(());
            } else {
                // Keys of other programs are skipped.
                line.eat_while(|c| !c.is_whitespace());
            }
            if line.peek().is_some_and(|c| !c.is_whitespace()) {
                return Err(line.expected("a space or the end of the line"));
            }
        }
    }
}
