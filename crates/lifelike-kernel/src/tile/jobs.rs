//! The walk over a batch of tiles, a bundle at a time.

use super::bundle::Bundle;
use super::{Batch, Changes, Step, Tile};
use crate::circuit::{Circuit, Job};
use crate::decay::{Decay, MAX_PLANES};
use crate::isa::{BlockIsa, Isa};

pub(super) struct StepTiles<'a, 'b>(pub(super) &'a Step, pub(super) &'a mut Batch<'b>);

impl Job for StepTiles<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Isa, C: Circuit<I>>(self, isa: I, circuit: &C) {
        if const { I::LANES > 4 } {
            self.run_on::<8, I, C>(isa, circuit);
        } else {
            self.run_on::<4, I, C>(isa, circuit);
        }
    }
}

impl StepTiles<'_, '_> {
    #[inline(always)]
    fn run_on<const WORDS: usize, I: Isa, C: Circuit<I>>(self, isa: I, circuit: &C) {
        let (step, mut batch) = (*self.0, self.1.reborrow());
        let mut bundle = Bundle::<WORDS>::EMPTY;
        for (group, numbers) in batch.awake.chunks(Bundle::<WORDS>::TILES).enumerate() {
            batch.read(isa.block(), step, numbers, Plane::ONLY, &mut bundle);
            bundle.invert_if(step.backgrounds[0]);
            for later in (0..step.generations).rev() {
                bundle.step(isa, circuit, numbers.len(), later);
            }
            bundle.invert_if(step.backgrounds[1]);
            batch.write(
                isa.block(),
                step,
                group,
                Plane::ONLY,
                &mut bundle,
                |old, new| *old = new,
            );
        }
    }
}

/// A step of a Generations rule, none of which has a live background.
pub(super) struct StepPlanes<'a, 'b>(pub(super) StepTiles<'a, 'b>, pub(super) Decay);

impl Job for StepPlanes<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<I: Isa, C: Circuit<I>>(self, isa: I, circuit: &C) {
        if const { I::LANES > 4 } {
            self.run_on::<8, I, C>(isa, circuit);
        } else {
            self.run_on::<4, I, C>(isa, circuit);
        }
    }
}

impl StepPlanes<'_, '_> {
    #[inline(always)]
    fn run_on<const WORDS: usize, I: Isa, C: Circuit<I>>(self, isa: I, circuit: &C) {
        let Self(StepTiles(&step, batch), decay) = self;
        let count = decay.planes();
        let (mut bundles, mut alive) =
            ([Bundle::<WORDS>::EMPTY; MAX_PLANES], Bundle::<WORDS>::EMPTY);
        batch.changes[..batch.awake.len()].fill(0);
        for (group, numbers) in batch.awake.chunks(Bundle::<WORDS>::TILES).enumerate() {
            for (index, bundle) in bundles[..count].iter_mut().enumerate() {
                batch.read(isa.block(), step, numbers, Plane { index, count }, bundle);
            }
            let planes = &mut bundles.each_mut().map(Bundle::words)[..count];
            for later in (0..step.generations).rev() {
                decay.sweep_from(isa, 0, planes, None);
                alive.words().copy_from_slice(planes[0]);
                alive.step(isa, circuit, numbers.len(), later);
                decay.sweep_from(isa, 0, planes, Some(alive.words()));
            }
            for (index, bundle) in bundles[..count].iter_mut().enumerate() {
                let plane = Plane { index, count };
                batch.write(isa.block(), step, group, plane, bundle, |old, new| {
                    *old |= new
                });
            }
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

    #[inline(always)]
    fn read<const WORDS: usize>(
        &self,
        isa: impl BlockIsa,
        step: Step,
        numbers: &[u32],
        plane: Plane,
        bundle: &mut Bundle<WORDS>,
    ) {
        let tile = |number: u32| -> &Tile { &self.from[plane.of(number)] };
        for (index, &number) in numbers.iter().enumerate() {
            let [beside, vertical, diagonal] = self.neighbors[number as usize];
            let sources = [tile(number), tile(beside), tile(vertical), tile(diagonal)];
            bundle.read(isa, step.from, index, sources);
        }
        bundle.interleave(isa, numbers.len());
    }

    /// Stores the bundle of the awake tiles with the index `group`.
    #[inline(always)]
    fn write<const WORDS: usize>(
        &mut self,
        isa: impl BlockIsa,
        step: Step,
        group: usize,
        plane: Plane,
        bundle: &mut Bundle<WORDS>,
        note: impl Fn(&mut Changes, Changes),
    ) {
        let start = group * Bundle::<WORDS>::TILES;
        let group = start..self.awake.len().min(start + Bundle::<WORDS>::TILES);
        bundle.separate(isa, group.len());
        let tiles = self.awake[group.clone()]
            .iter()
            .zip(&mut self.changes[group]);
        for (index, (&number, changes)) in tiles.enumerate() {
            let target = &mut self.to[plane.of(number - self.first)];
            note(changes, bundle.write(isa, step.from, index, target));
        }
    }
}
