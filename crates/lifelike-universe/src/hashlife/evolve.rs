//! The recursion: the future of a node's centre, from the futures of smaller nodes.
//!
//! A *task* is a slot that will hold a result. Usually it is the node itself, whose result is its
//! centre 2^(level - 2) generations on, starting on the rule's usual background. Any other step or
//! background gets a memo slot, so results of all step sizes live side by side.
//!
//! The recursion keeps no list of roots. When it can't go on, it unwinds, and each call *pins* the
//! tasks that it holds. [`Evolver::run`] then deals with the cause and starts again from the top;
//! the pinned results lead it straight back to where it was. So a collection can move nodes, and a
//! tree of any depth is done in stages that fit a small stack.

use lifelike_kernel::LeafKernel;
use lifelike_rule::Rule;

use super::store::{EMPTY, Full, Id, Quad, Store, UNKNOWN};
use super::{LEAF_LEVEL, usual_background};
use crate::engine::{Poll, Stop, background_after};

/// The recursion goes down this many levels at most.
const STAGE_LEVELS: u32 = 128;
/// The time that a result takes on average, the lookups for it included.
const NANOS_PER_RESULT: u64 = 150;
const RESULTS_PER_POLL: u32 = 256;
/// The time that a collection takes, for each slot that the store has room for.
const COLLECTION_NANOS_PER_SLOT: u64 = 10;

/// What to compute for a node of `level`: 2^`log2` generations, starting on `background`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leap {
    pub(super) level: u32,
    pub(super) log2: u32,
    pub(super) background: bool,
}

impl Leap {
    /// Whether a node's own slot holds this result.
    #[inline(always)]
    fn is_usual(self, usual_background: bool) -> bool {
        self.log2 + 2 == self.level && self.background == usual_background
    }
}

/// The recursion is unwinding, for the reason in [`Evolver::cause`].
struct Unwind;

#[derive(Clone, Copy)]
enum Cause {
    Full,
    Interrupted,
    /// The first pin is a task that needs a stage of its own.
    TooDeep(Leap),
}

pub(super) struct Evolver<'a> {
    store: &'a mut Store,
    kernel: &'a LeafKernel,
    poll: Poll<'a>,
    usual_background: bool,
    /// What a dead and a live background become in one generation, and in any even number.
    backgrounds: [[bool; 2]; 2],
    results_since_poll: u32,
    /// The level at which this stage ends.
    floor: u32,
    pins: Vec<Id>,
    cause: Cause,
}

impl<'a> Evolver<'a> {
    pub(super) fn new(
        store: &'a mut Store,
        rule: &Rule,
        kernel: &'a LeafKernel,
        poll: Poll<'a>,
    ) -> Self {
        Self {
            store,
            kernel,
            poll,
            usual_background: usual_background(rule),
            backgrounds: [1, 2].map(|n| [false, true].map(|now| background_after(rule, now, n))),
            results_since_poll: 0,
            floor: 0,
            pins: Vec::new(),
            cause: Cause::Full,
        }
    }

    /// The result of `task`. `root` is kept alive, and up to date whatever happens.
    pub(super) fn run(mut self, root: &mut Id, task: Id, leap: Leap) -> Result<Id, Stop> {
        self.pins = vec![*root, task];
        let outcome = self.run_stages(leap);
        *root = self.pins[0];
        outcome?;
        // The step is done, so it is too late to stop.
        self.report();
        Ok(self.store.result(self.pins[1]))
    }

    fn run_stages(&mut self, leap: Leap) -> Result<(), Stop> {
        // Each unfinished stage: where its task is pinned, and how many pins it rests on.
        let mut stages = vec![(1, self.pins.len(), leap)];
        while let Some(&(pin, base, leap)) = stages.last() {
            self.pins.truncate(base);
            self.floor = leap.level.saturating_sub(STAGE_LEVELS);
            self.cause = Cause::Full;
            if self.finish([self.pins[pin]], leap).is_ok() {
                stages.pop();
                continue;
            }
            match self.cause {
                Cause::Interrupted => return Err(Stop::Interrupted),
                Cause::TooDeep(leap) => stages.push((base, self.pins.len(), leap)),
                Cause::Full => self.make_room()?,
            }
        }
        Ok(())
    }

    fn make_room(&mut self) -> Result<(), Stop> {
        self.store.collect(&mut self.pins, true)?;
        // With less than this free, nearly all the time would go to collecting.
        let room = self.store.room();
        if self.store.slots.len() + (room / 8).max(32) > room {
            return Err(Stop::OutOfMemory);
        }
        if !(self.poll)(room as u64 * COLLECTION_NANOS_PER_SLOT, 0) {
            return Err(Stop::Interrupted);
        }
        Ok(())
    }

    fn report(&mut self) -> bool {
        let results = std::mem::take(&mut self.results_since_poll);
        (self.poll)(u64::from(results) * NANOS_PER_RESULT, 0)
    }

    #[inline(always)]
    fn is_usual(&self, leap: Leap) -> bool {
        leap.is_usual(self.usual_background)
    }

    #[inline(always)]
    fn background_after(&self, background: bool, log2: u32) -> bool {
        self.backgrounds[usize::from(log2 > 0)][usize::from(background)]
    }

    #[cold]
    fn pin(&mut self, tasks: &[Id]) -> Unwind {
        self.pins.extend_from_slice(tasks);
        Unwind
    }

    /// The tasks that take `nodes` through `leap`.
    #[inline(always)]
    fn tasks<const N: usize>(&mut self, mut nodes: [Id; N], leap: Leap) -> Result<[Id; N], Full> {
        if !self.is_usual(leap) {
            for node in &mut nodes {
                *node = task(self.store, *node, leap, self.usual_background)?;
            }
        }
        Ok(nodes)
    }

    /// The results of `tasks`, computed where they are not known yet.
    #[inline(always)]
    fn finish<const N: usize>(&mut self, tasks: [Id; N], leap: Leap) -> Result<[Id; N], Unwind> {
        let mut results = [EMPTY; N];
        for i in 0..N {
            results[i] = self.store.result(tasks[i]);
            if results[i] == UNKNOWN {
                results[i] = self.compute(tasks[i], leap).map_err(|_| self.pin(&tasks))?;
            }
        }
        Ok(results)
    }

    #[inline(always)]
    fn compute(&mut self, task: Id, leap: Leap) -> Result<Id, Unwind> {
        if leap.level == LEAF_LEVEL + 1 {
            self.step_leaves(task, leap)
        } else {
            self.step_nodes(task, leap)
        }
    }

    #[inline(always)]
    fn children_of_task(&self, task: Id, leap: Leap) -> Quad {
        let key = self.store.children(task);
        if self.is_usual(leap) {
            key
        } else {
            self.store.children(key[0])
        }
    }

    #[inline(always)]
    fn record(&mut self, task: Id, result: Id) -> Result<Id, Unwind> {
        self.store.set_result(task, result);
        self.results_since_poll += 1;
        if self.results_since_poll == RESULTS_PER_POLL && !self.report() {
            self.cause = Cause::Interrupted;
            return Err(Unwind);
        }
        Ok(result)
    }

    #[inline(never)]
    fn step_leaves(&mut self, task: Id, leap: Leap) -> Result<Id, Unwind> {
        let leaves = self.children_of_task(task, leap);
        let after = self.background_after(leap.background, leap.log2);
        let result = self.centre_leaf(leaves, 1 << leap.log2, [leap.background, after])?;
        self.record(task, result)
    }

    #[inline(always)]
    fn centre_leaf(
        &mut self,
        [nw, ne, sw, se]: Quad,
        generations: u32,
        backgrounds: [bool; 2],
    ) -> Result<Id, Full> {
        let store = &mut *self.store;
        let square = [
            store.words(nw),
            store.words(ne),
            store.words(sw),
            store.words(se),
        ];
        store.leaf(self.kernel.step(&square, generations, backgrounds))
    }

    /// Nine overlapping nodes of half the width give four, whose results make up the answer.
    #[inline(never)]
    fn step_nodes(&mut self, task: Id, leap: Leap) -> Result<Id, Unwind> {
        if leap.level == self.floor {
            self.cause = Cause::TooDeep(leap);
            return Err(self.pin(&[task]));
        }
        let [nw, ne, sw, se] = self.children_of_task(task, leap);
        let (a, b) = (self.store.children(nw), self.store.children(ne));
        let (c, d) = (self.store.children(sw), self.store.children(se));
        let between = [
            [a[1], b[0], a[3], b[2]],
            [a[2], a[3], c[0], c[1]],
            [a[3], b[2], c[1], d[0]],
            [b[2], b[3], d[0], d[1]],
            [c[1], d[0], c[3], d[2]],
        ];
        let mut half = Leap {
            level: leap.level - 1,
            log2: leap.log2.min(leap.level - 3),
            background: leap.background,
        };

        let (held, nine);
        if half.log2 < leap.log2 {
            let [n, w, middle, e, s] = self.store.nodes(between)?;
            held = self.tasks([nw, n, ne, w, middle, e, sw, s, se], half)?;
            nine = self.finish(held, half)?;
            half.background = self.background_after(half.background, half.log2);
        } else {
            // A short step: the second half covers all of it.
            let [n, w, middle, e, s] = between;
            held = [EMPTY; 9];
            nine = self.centres([a, n, b, w, middle, e, c, s, d], half.level)?;
        }
        let result = self.second_half(nine, half).map_err(|_| self.pin(&held))?;
        self.record(task, result)
    }

    #[inline(always)]
    fn second_half(&mut self, nine: [Id; 9], half: Leap) -> Result<Id, Unwind> {
        let [nw, n, ne, w, middle, e, sw, s, se] = nine;
        let four = self.store.nodes([
            [nw, n, w, middle],
            [n, ne, middle, e],
            [w, middle, sw, s],
            [middle, e, s, se],
        ])?;
        let tasks = self.tasks(four, half)?;
        let results = self.finish(tasks, half)?;
        self.store.node(results).map_err(|Full| self.pin(&tasks))
    }

    /// The centres of nine nodes of `level`, as they are now.
    #[inline(never)]
    fn centres(&mut self, quads: [Quad; 9], level: u32) -> Result<[Id; 9], Full> {
        if level > LEAF_LEVEL + 1 {
            let inner = quads.map(|quad| self.store.inner_grandchildren(quad));
            return self.store.nodes(inner);
        }
        let mut centres = [EMPTY; 9];
        for (centre, leaves) in centres.iter_mut().zip(quads) {
            if leaves != [EMPTY; 4] {
                *centre = self.centre_leaf(leaves, 0, [false; 2])?;
            }
        }
        Ok(centres)
    }
}

/// The slot for the result of taking `node` through `leap`.
pub(super) fn task(store: &mut Store, node: Id, leap: Leap, usual: bool) -> Result<Id, Full> {
    if node == EMPTY || leap.is_usual(usual) {
        return Ok(node);
    }
    store.memo(node, leap.log2, leap.background)
}

impl From<Full> for Unwind {
    /// [`Cause::Full`] is the cause unless another is given.
    fn from(_: Full) -> Self {
        Self
    }
}
