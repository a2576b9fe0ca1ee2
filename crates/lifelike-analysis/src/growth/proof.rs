//! The proof that a pattern grows for ever.
//!
//! The cells are divided into an *engine*, which takes in the regular part of its own trail, and
//! *ash*. Then:
//!
//! 1. Run alone for a period, the engine comes back, shifted, with new cells: the *output*. This
//!    is the far end of the trail, so it has had time to settle.
//! 2. The ash and the output consist of periodic objects.
//! 3. Objects of different velocities, among the ash and all copies of the output to come, stay
//!    apart. That is geometry: each one's [`Course`] is a ray, and all its copies fill a cone.
//! 4. After some time, every object has left the engine's box for good, or keeps pace with it. From
//!    then on the box holds the same in each *round*, a common multiple of all the periods. The
//!    whole pattern is run that far and a round more, and must be what its parts predict, with
//!    nothing outside the engine but objects that leave each other alone.
//!
//! Two objects of one velocity that come near each other have both been in the box, so (4) has
//! seen their like. Hence every later round repeats the last, and adds more output.

use alloc::vec::Vec;

use lifelike_cells::{Pattern, Rect, words};
use lifelike_universe::Universe;

use super::course::Course;
use super::{Growth, alone, cells_after, clusters};
use crate::objects::{Splitter, common_period};
use crate::shift::Shift;
use crate::{Cycle, Object};

/// Ash that matches by chance drops out of the engine in a few passes. More means a wrong guess.
const MAX_PASSES: usize = 6;
/// Room for the far side of a still life that an engine touches.
const MARGIN: u64 = 64;
const MAX_OBJECT_PERIOD: u64 = 1 << 10;

pub(super) struct Prover<'a> {
    pub(super) start: &'a Universe,
    /// Those of `start`.
    pub(super) cells: Pattern,
    pub(super) splitter: &'a mut Splitter,
    /// The most generations that a proof may run.
    pub(super) patience: u64,
}

impl Prover<'_> {
    /// Proves growth of this period, with any likely shift.
    pub(super) fn find(&mut self, period: u64) -> Option<Growth> {
        let later = cells_after(self.start, period)?;
        let shifts = clusters::likely_shifts(&self.cells, &later, period);
        (shifts.into_iter()).find_map(|shift| self.prove_given(&later, Cycle { period, shift }))
    }

    pub(super) fn prove(&mut self, period: u64, shift: Shift) -> Option<Growth> {
        self.prove_given(&cells_after(self.start, period)?, Cycle { period, shift })
    }

    fn prove_given(&mut self, later: &Pattern, cycle: Cycle) -> Option<Growth> {
        let Cycle { period, shift } = cycle;
        let (engine, output) = self.isolate_engine(later, cycle)?;
        let emitted = self.split(&output).filter(|objects| !objects.is_empty())?;
        let ash = self.split(&(&self.cells - &engine))?;
        let (output, ash) = (self.follow(&emitted)?, self.follow(&ash)?);
        let course = self.course_of(&engine, cycle)?;
        if !stay_apart(&course, &output, &ash) {
            return None;
        }

        let (mut round, mut wait) = (period, 0);
        for part in output.iter().chain(&ash) {
            round = common_period(round, part.cycle.period)?;
            wait = wait.max(part.course.time_to_leave(&course));
        }
        let rounds = wait.div_ceil(round).checked_add(1)?;
        if rounds.checked_mul(round)? > self.patience {
            return None;
        }
        let (mut whole, mut age, mut objects) = (self.start.clone(), 0, Pattern::new());
        for stretch in [rounds * round, round] {
            whole.advance(stretch).ok()?;
            age += stretch;
            objects = predict(cycle, &output, &ash, age);
            let (dx, dy) = times(shift, age / period);
            if whole.to_pattern().ok()? != engine.translated(dx, dy).ok()? | &objects {
                return None;
            }
        }
        self.split(&objects)?;
        Some(Growth {
            period,
            shift,
            emitted,
        })
    }

    /// The cells that come back when run alone, and what else there is then, shifted back.
    fn isolate_engine(&self, later: &Pattern, cycle: Cycle) -> Option<(Pattern, Pattern)> {
        let (dx, dy) = cycle.shift;
        let near = match cycle.shift {
            (0, 0) => &self.near_activity(cycle.period)?,
            _ => &self.cells,
        };
        let mut engine = clusters::recurring(near, later, cycle.shift);
        for _ in 0..MAX_PASSES {
            let next = cells_after(&alone(self.start, &engine)?, cycle.period)?;
            let kept = clusters::recurring(&engine, &next, cycle.shift);
            if kept == engine {
                return Some((kept, next.translated(-dx, -dy).ok()? - &engine));
            }
            engine = kept;
        }
        None
    }

    /// Leaves out far still lifes, which would pass for part of a gun and stretch its box.
    fn near_activity(&self, period: u64) -> Option<Pattern> {
        let active = (cells_after(self.start, 1)? ^ &self.cells).bounding_box()?;
        let margin = (period + MARGIN) as i64;
        let near = Rect::from_corners(
            (active.left() - margin, active.top() - margin),
            (active.right() + margin, active.bottom() + margin),
        );
        Some(self.cells.window(near))
    }

    fn split(&mut self, cells: &Pattern) -> Option<Vec<Object>> {
        (self.splitter).split(cells, self.patience.min(MAX_OBJECT_PERIOD))
    }

    fn course_of(&self, engine: &Pattern, cycle: Cycle) -> Option<Course> {
        let mut universe = alone(self.start, engine)?;
        let mut boxes = Vec::from([engine.bounding_box()?]);
        for _ in 0..cycle.period {
            universe.step().ok()?;
            boxes.push(universe.bounding_box().ok()??);
        }
        Some(Course::new(cycle, boxes))
    }

    fn follow(&self, objects: &[Object]) -> Option<Vec<Part>> {
        (objects.iter().map(|object| Part::new(self.start, object))).collect()
    }
}

/// A periodic object and its future.
struct Part {
    cycle: Cycle,
    phases: Vec<Pattern>,
    course: Course,
}

impl Part {
    fn new(model: &Universe, object: &Object) -> Option<Self> {
        let (cycle, mut phases) = (object.cycle, Vec::from([object.pattern().clone()]));
        if cycle.period > 1 {
            let mut universe = alone(model, object.pattern())?;
            for _ in 1..cycle.period {
                universe.step().ok()?;
                phases.push(universe.to_pattern().ok()?);
            }
        }
        let course = Course::new(cycle, phases.iter().filter_map(Pattern::bounding_box));
        Some(Self {
            cycle,
            phases,
            course,
        })
    }

    /// Its cells after `age` generations, shifted.
    fn words_at(&self, age: u64, (dx, dy): Shift) -> impl Iterator<Item = words::Word> {
        let (x, y) = times(self.cycle.shift, age / self.cycle.period);
        words::of(&self.phases[(age % self.cycle.period) as usize]).map(move |mut word| {
            (word.x, word.y) = (word.x + x + dx, word.y + y + dy);
            word
        })
    }
}

/// Whether no copy of the output ever meets ash or output of another velocity, nor piles up.
fn stay_apart(engine: &Course, output: &[Part], ash: &[Part]) -> bool {
    output.iter().all(|Part { course: copy, .. }| {
        let crosses = |other: &&Part| !other.course.keeps_pace_with(copy);
        let misses_ash = |Part { course, .. }: &Part| {
            course.misses(copy, [course.drift(engine), course.drift(copy)])
        };
        let misses_output = |Part { course, .. }: &Part| {
            course.misses(copy, [course.drift(engine), engine.drift(copy)])
        };
        !copy.keeps_pace_with(engine)
            && ash.iter().filter(crosses).all(misses_ash)
            && output.iter().filter(crosses).all(misses_output)
    })
}

/// The ash and the copies of the output after `age` generations, a whole number of periods.
fn predict(engine: Cycle, output: &[Part], ash: &[Part], age: u64) -> Pattern {
    let copies = (1..=age / engine.period).flat_map(|copy| {
        let (age, place) = (age - copy * engine.period, times(engine.shift, copy));
        output
            .iter()
            .flat_map(move |part| part.words_at(age, place))
    });
    words::collect(copies.chain(ash.iter().flat_map(|part| part.words_at(age, (0, 0)))))
}

fn times((dx, dy): Shift, count: u64) -> Shift {
    (dx * count as i64, dy * count as i64)
}
