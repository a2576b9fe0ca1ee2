//! The kinds of rule, as types.
//!
//! Code asks for the kind that it needs. An engine matches on [`Transition`], so a new kind does not
//! compile until the engine runs it or refuses it. A proof takes a [`PlainRule`].

use core::ops::Deref;

use crate::{BlockRule, Rule};

/// How a [`Rule`] computes a cell's next state.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Transition {
    /// From which cells of its 3 x 3 block are alive.
    Block(BlockRule),
}

/// A [`BlockRule`] with two states, under which empty space stays empty.
///
/// Under such a rule a finite pattern stays finite, nothing moves faster than one cell a
/// generation, and cells more than [`REACH`](Self::REACH) apart evolve independently. Splitting
/// ash into objects rests on that. It dereferences to its [`Rule`].
///
/// ```
/// use lifelike_rule::Rule;
///
/// assert!("HighLife".parse::<Rule>()?.to_plain().is_some());
/// assert!("Brian's Brain".parse::<Rule>()?.to_plain().is_none());
/// assert!("B03/S23".parse::<Rule>()?.to_plain().is_none());
/// # Ok::<(), lifelike_rule::RuleError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlainRule(Rule);

impl PlainRule {
    /// The greatest distance, along either axis, at which two cells share a neighbour.
    pub const REACH: i64 = 2;

    /// The rule as a function of blocks.
    #[inline]
    pub fn block(&self) -> &BlockRule {
        let Transition::Block(block) = self.0.transition();
        block
    }
}

impl Deref for PlainRule {
    type Target = Rule;

    fn deref(&self) -> &Rule {
        &self.0
    }
}

impl Rule {
    /// What kind of rule this is, in the form that an engine runs.
    #[inline]
    pub const fn transition(&self) -> &Transition {
        &self.0
    }

    /// The rule as a function of 3 x 3 blocks, if it is one.
    #[inline]
    pub const fn as_block(&self) -> Option<&BlockRule> {
        match &self.0 {
            Transition::Block(block) => Some(block),
        }
    }

    /// The rule as a [`PlainRule`], if it is one.
    pub fn to_plain(&self) -> Option<PlainRule> {
        let block = self.as_block()?;
        (block.states() == 2 && !block.next_background(false)).then(|| PlainRule(self.clone()))
    }
}

impl From<BlockRule> for Rule {
    fn from(block: BlockRule) -> Self {
        Self(Transition::Block(block))
    }
}
