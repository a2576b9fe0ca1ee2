//! The walk over a batch of tiles, a bundle at a time.

use super::bundle::{Bundle, Fill};
use super::order::{CHUNK, Member, Order};
use super::{Batch, Neighbors, Parity, Step, Tile};
use crate::circuit::{Circuit, RuleLoop};
use crate::decay::{Decay, MAX_PLANES};
use crate::hint::prefetch;
use crate::isa::{BlockIsa, Isa};

pub(super) struct StepTiles<'a, 'b>(pub(super) &'a Step, pub(super) &'a mut Batch<'b>);

/// A step of a Generations rule, none of which has a live background.
pub(super) struct StepPlanes<'a, 'b>(pub(super) StepTiles<'a, 'b>, pub(super) Decay);

/// Implements [`RuleLoop`] by `run_on`, with bundles that fill the instruction set's vectors.
macro_rules! job {
    ($($job:ident: $is_hot:literal),+) => {$(
        impl RuleLoop for $job<'_, '_> {
            type Output = ();
const IS_HOT: bool = $is_hot;

            #[inline(always)]
            fn run<I: Isa, C: Circuit<I>>(self, isa: I, circuit: &C) {
                if const { I::LANES > 4 } {
                    self.run_on::<8, I, C>(isa, circuit);
                } else {
                    self.run_on::<4, I, C>(isa, circuit);
                }
            }
        }
    )+};
}

job!(StepTiles: true, StepPlanes: false);

impl StepTiles<'_, '_> {
    #[inline(always)]
    fn run_on<const WORDS: usize, I: Isa, C: Circuit<I>>(self, isa: I, circuit: &C) {
        let (step, mut batch) = (*self.0, self.1.reborrow());
        let (mut bundle, mut order) = (Bundle::<WORDS>::EMPTY, Order::new());
        for (run, tiles) in batch.awake.chunks(CHUNK).enumerate() {
            for members in order.sort(tiles).chunks(Bundle::<WORDS>::TILES) {
                let group = Group::new(run, members);
                if const { C::IS_SMALL } {
                    batch.read(isa.block(), step, group, Plane::ONLY, &mut bundle);
                } else {
                    batch.call_read(isa.block(), step, group, Plane::ONLY, &mut bundle);
                }
                bundle.invert_if(step.backgrounds[0]);
                for later in (0..step.generations).rev() {
                    bundle.step(isa, circuit, group.fill, later);
                }
                bundle.invert_if(step.backgrounds[1]);
                if const { C::IS_SMALL } {
                    batch.write(isa.block(), step, group, Plane::ONLY, &mut bundle);
                } else {
                    batch.call_write(isa.block(), step, group, Plane::ONLY, &mut bundle);
                }
            }
        }
    }
}

impl StepPlanes<'_, '_> {
    #[inline(always)]
    fn run_on<const WORDS: usize, I: Isa, C: Circuit<I>>(self, isa: I, circuit: &C) {
        let Self(StepTiles(&step, batch), decay) = self;
        let count = decay.planes();
        let mut bundles = [Bundle::<WORDS>::EMPTY; MAX_PLANES];
        let (mut alive, mut order) = (Bundle::<WORDS>::EMPTY, Order::new());
        for (run, tiles) in batch.awake.chunks(CHUNK).enumerate() {
            for members in order.sort(tiles).chunks(Bundle::<WORDS>::TILES) {
                let group = Group::new(run, members);
                for (index, bundle) in bundles[..count].iter_mut().enumerate() {
                    batch.call_read(isa.block(), step, group, Plane { index, count }, bundle);
                }
                let planes = &mut bundles.each_mut().map(Bundle::words)[..count];
                for later in (0..step.generations).rev() {
                    decay.advance_from(isa, 0, planes, None);
                    alive.words().copy_from_slice(planes[0]);
                    alive.step(isa, circuit, group.fill, later);
                    decay.advance_from(isa, 0, planes, Some(alive.words()));
                }
                for (index, bundle) in bundles[..count].iter_mut().enumerate() {
                    batch.call_write(isa.block(), step, group, Plane { index, count }, bundle);
                }
            }
        }
    }
}

/// The tiles of one bundle.
#[derive(Clone, Copy)]
struct Group<'a> {
    /// The index of the run's first tile among the awake ones.
    start: usize,
    members: &'a [Member],
    fill: Fill,
}

impl<'a> Group<'a> {
    #[inline(always)]
    fn new(run: usize, members: &'a [Member]) -> Self {
        let fill = Fill {
            tiles: members.len(),
            parts: members[0].parts(),
        };
        Self {
            start: run * CHUNK,
            members,
            fill,
        }
    }
}

/// One of the bit planes that a lattice holds for each number.
#[derive(Clone, Copy)]
struct Plane {
    index: usize,
    count: usize,
}

impl Plane {
    const ONLY: Self = Self { index: 0, count: 1 };

    #[inline(always)]
    fn of(self, number: u32) -> usize {
        number as usize * self.count + self.index
    }
}

impl Batch<'_> {
    /// A copy that the compiler can keep in registers.
    #[inline(always)]
    fn reborrow(&mut self) -> Batch<'_> {
        Batch {
            to: self.to,
            changes: self.changes,
            ..*self
        }
    }

    /// Reading and writing need no circuit, so all but the fastest call one copy of them.
    #[inline(never)]
    fn call_read<const WORDS: usize>(
        &self,
        isa: impl BlockIsa,
        step: Step,
        group: Group<'_>,
        plane: Plane,
        bundle: &mut Bundle<WORDS>,
    ) {
        isa.enter(
            #[inline(always)]
            move || self.read(isa, step, group, plane, bundle),
        );
    }

    #[inline(never)]
    fn call_write<const WORDS: usize>(
        &mut self,
        isa: impl BlockIsa,
        step: Step,
        group: Group<'_>,
        plane: Plane,
        bundle: &mut Bundle<WORDS>,
    ) {
        isa.enter(
            #[inline(always)]
            move || self.reborrow().write(isa, step, group, plane, bundle),
        );
    }

    #[inline(always)]
    fn read<const WORDS: usize>(
        &self,
        isa: impl BlockIsa,
        step: Step,
        group: Group<'_>,
        plane: Plane,
        bundle: &mut Bundle<WORDS>,
    ) {
        // Each arm is compiled for its own constants.
        let members = group.members;

        match (step.from, group.fill.parts) {
            (Parity::Even, 1) => {
                self.read_blocks::<WORDS, 1>(isa, Parity::Even, members, plane, bundle)
            }
            (Parity::Even, 2) => {
                self.read_blocks::<WORDS, 2>(isa, Parity::Even, members, plane, bundle)
            }
            (Parity::Even, _) => {
                self.read_blocks::<WORDS, 3>(isa, Parity::Even, members, plane, bundle)
            }
            (Parity::Odd, 1) => {
                self.read_blocks::<WORDS, 1>(isa, Parity::Odd, members, plane, bundle)
            }
            (Parity::Odd, 2) => {
                self.read_blocks::<WORDS, 2>(isa, Parity::Odd, members, plane, bundle)
            }
            (Parity::Odd, _) => {
                self.read_blocks::<WORDS, 3>(isa, Parity::Odd, members, plane, bundle)
            }
        }
        bundle.interleave(isa, group.fill);
    }

    #[inline(always)]
    fn read_blocks<const WORDS: usize, const COUNT: usize>(
        &self,
        isa: impl BlockIsa,
        from: Parity,
        members: &[Member],
        plane: Plane,
        bundle: &mut Bundle<WORDS>,
    ) {
        for (slot, member) in (0..Bundle::<WORDS>::TILES).zip(members) {
            let sources = self.sources(from, member.number(), plane);
            bundle.read::<COUNT>(isa, from, slot, member.first::<COUNT>(), sources);
            let target = self
                .to
                .as_ptr()
                .wrapping_add(plane.of(member.number() - self.first));
            prefetch(target);
            prefetch(target.wrapping_byte_add(size_of::<Tile>() - 1));
        }
    }

    /// The tile at a number's own place, and its neighbours.
    #[inline(always)]
    fn sources(&self, from: Parity, number: u32, plane: Plane) -> [&Tile; 4] {
        let [beside, vertical, diagonal] = match (self.neighbors, from) {
            (Neighbors::Table(table), _) => table[number as usize],
            (Neighbors::Rows(pitch), Parity::Even) => {
                [number + 1, number + pitch, number + pitch + 1]
            }
            (Neighbors::Rows(pitch), Parity::Odd) => {
                [number - 1, number - pitch, number - pitch - 1]
            }
        };
        let tile = |number: u32| &self.from[plane.of(number)];
        [tile(number), tile(beside), tile(vertical), tile(diagonal)]
    }

    #[inline(always)]
    fn write<const WORDS: usize>(
        &mut self,
        isa: impl BlockIsa,
        step: Step,
        group: Group<'_>,
        plane: Plane,
        bundle: &mut Bundle<WORDS>,
    ) {
        bundle.separate(isa, group.fill);
        match group.fill.parts {
            1 => self.write_blocks::<WORDS, 1>(isa, step.from, group, plane, bundle),
            2 => self.write_blocks::<WORDS, 2>(isa, step.from, group, plane, bundle),
            _ => self.write_blocks::<WORDS, 3>(isa, step.from, group, plane, bundle),
        }
    }

    #[inline(always)]
    fn write_blocks<const WORDS: usize, const COUNT: usize>(
        &mut self,
        isa: impl BlockIsa,
        from: Parity,
        group: Group<'_>,
        plane: Plane,
        bundle: &mut Bundle<WORDS>,
    ) {
        let run = &mut self.changes[group.start..];
        for (slot, member) in (0..Bundle::<WORDS>::TILES).zip(group.members) {
            let target = &mut self.to[plane.of(member.number() - self.first)];
            let new = bundle.write::<COUNT>(isa, from, slot, member.first::<COUNT>(), target);
            let changes = &mut run[member.index()];
            changes.0 = new.0 | if plane.index == 0 { 0 } else { changes.0 };
        }
    }
}
