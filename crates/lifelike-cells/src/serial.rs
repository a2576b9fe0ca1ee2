//! `serde` support. Each value goes through a plain form, which is checked on the way in.
//!
//! No form has a count that stands for more than 32 cells, so memory follows the input's length.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use lifelike_rule::RuleSpec;
use serde::de::{self, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::words::{self, Word};
use crate::{Count, Pattern, Rect, Snapshot};

/// `(x, y, cells, state)`. The mask has 32 bits so that JavaScript reads it exactly.
type Stretch = (i64, i64, u32, u8);

/// A list of `[x, y, cells, state]`: for each set bit `i` of the `u32` `cells`, the cell
/// `(x + i, y)` is in that state.
///
/// ```
/// # use lifelike_cells::Pattern;
/// let blinker = Pattern::from([(4, -2), (5, -2), (6, -2)]);
/// assert_eq!(serde_json::to_string(&blinker)?, "[[4,-2,7,1]]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut stretches: Vec<Stretch> = Vec::new();
        for (Word { x, y, mut bits }, stack) in words::stacks(self) {
            while bits != 0 {
                let first = bits.trailing_zeros();
                let cells = ((bits & words::in_state_of(&stack, first)) >> first) as u32;
                bits ^= u64::from(cells) << first;
                let state = words::state_at(&stack, first);
                stretches.push((x + i64::from(first), y, cells, state));
            }
        }
        stretches.serialize(serializer)
    }
}

/// The list may be in any order. State 0, a cell listed twice and one beyond `i64` are errors.
impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stretches = Vec::<Stretch>::deserialize(deserializer)?;
        let mut population = 0;
        for &(x, y, cells, state) in &stretches {
            let fault = |fault| D::Error::custom(format_args!("the cells from ({x}, {y}) {fault}"));
            if state == 0 {
                return Err(fault("have state 0, but only live cells are listed"));
            }
            if x.checked_add(cells.checked_ilog2().unwrap_or(0).into())
                .is_none()
            {
                return Err(fault("reach beyond 64-bit coordinates"));
            }
            population += u64::from(cells.count_ones());
        }
        let plane = |plane: usize| {
            let stretches = stretches
                .iter()
                .filter(|stretch| words::is_in_plane(stretch.3, plane));
            words::to_pattern(stretches.map(|&(x, y, cells, _)| Word {
                x,
                y,
                bits: cells.into(),
            }))
        };
        let planes: Vec<_> = (0..words::MAX_PLANES).map(plane).collect();
        if planes[0].population() != population {
            return Err(D::Error::custom("a cell is listed twice"));
        }
        Ok(words::from_planes(planes))
    }
}

#[derive(Deserialize)]
#[serde(rename = "Rect")]
struct Edges {
    left: i64,
    top: i64,
    right: i64,
    bottom: i64,
}

/// From `left`, `top`, `right` and `bottom`, all inside it. Edges that cross are an error.
impl<'de> Deserialize<'de> for Rect {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Edges {
            left,
            top,
            right,
            bottom,
        } = Edges::deserialize(deserializer)?;
        if left > right || top > bottom {
            return Err(D::Error::custom(
                "a rectangle needs left <= right and top <= bottom",
            ));
        }
        Ok(Self::from_corners((left, top), (right, bottom)))
    }
}

/// A string of decimal digits, since few formats hold numbers of any size.
impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// From any string that `parse` takes, or in a human-readable format from a `u64` too.
impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(CountVisitor),
            false => deserializer.deserialize_str(CountVisitor),
        }
    }
}

struct CountVisitor;

impl de::Visitor<'_> for CountVisitor {
    type Value = Count;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a count, such as 1000 or \"2^70\"")
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Count, E> {
        Ok(value.into())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Count, E> {
        let negative = |_| E::invalid_value(de::Unexpected::Signed(value), &self);
        u64::try_from(value).map(Count::from).map_err(negative)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Count, E> {
        text.parse().map_err(E::custom)
    }
}

// A misspelt field must not pass for its default.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Snapshot", deny_unknown_fields)]
struct Fields<'a> {
    rule: String,
    #[serde(default)]
    generation: Count,
    #[serde(default)]
    background: bool,
    #[serde(default)]
    name: Option<Cow<'a, str>>,
    #[serde(default)]
    author: Option<Cow<'a, str>>,
    #[serde(default)]
    comments: Cow<'a, [String]>,
    cells: Cow<'a, Pattern>,
}

/// The fields `rule` (with its grid), `generation`, `background`, `name`, `author`, `comments`
/// and `cells`. It fails if [`Snapshot::pattern`] does, or if the rule or grid can't hold the cells.
impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = self.pattern().map_err(S::Error::custom)?;
        check_cells(&cells, &self.spec()).map_err(S::Error::custom)?;
        let fields = Fields {
            rule: self.spec().to_string(),
            generation: self.generation(),
            background: self.background(),
            name: self.name().map(Cow::from),
            author: self.author().map(Cow::from),
            comments: self.comments().into(),
            cells,
        };
        fields.serialize(serializer)
    }
}

/// Only `rule` and `cells` are required, and the rule and its grid must hold the cells.
impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fields = Fields::deserialize(deserializer)?;
        let spec: RuleSpec = fields.rule.parse().map_err(D::Error::custom)?;
        check_cells(&fields.cells, &spec).map_err(D::Error::custom)?;
        let snapshot = Self::new(fields.cells.into_owned(), spec)
            .with_background(fields.background)
            .with_generation(fields.generation)
            .with_name(fields.name.unwrap_or_default())
            .with_author(fields.author.unwrap_or_default())
            .with_comments(fields.comments.into_owned());
        if snapshot.background() != fields.background {
            return Err(D::Error::custom("a bounded grid has no live background"));
        }
        Ok(snapshot)
    }
}

fn check_cells(cells: &Pattern, spec: &RuleSpec) -> Result<(), String> {
    let (state, states, grid) = (cells.max_state(), spec.rule().states(), spec.topology());
    if u16::from(state) >= states {
        return Err(format!(
            "a cell has state {state}, but the rule has only {states} states"
        ));
    }
    let within = |side: Option<u32>, first: i64, last: i64| {
        side.is_none_or(|side| first >= 0 && last < side.into())
    };
    let fits = cells.bounding_box().is_none_or(|rect| {
        within(grid.width(), rect.left(), rect.right())
            && within(grid.height(), rect.top(), rect.bottom())
    });
    match fits {
        true => Ok(()),
        false => Err(format!("live cells lie outside the grid {grid}")),
    }
}
