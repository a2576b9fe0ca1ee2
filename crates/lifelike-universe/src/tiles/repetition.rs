//! How much the active tiles repeat themselves, which foretells how well HashLife would do.
//!
//! Now and then, a *probe* hashes some of the tiles that change, for a few dozen steps. In a gun or
//! a glider stream most have been seen before, at some place and time. In chaos hardly any have.

use lifelike_kernel::tile::{Awake, Changes};

use super::lattice::Lattice;

const STEPS: u32 = 64;
const SAMPLES_PER_STEP: usize = 16;
/// In estimated nanoseconds: the work before the first probe, which takes about 5,000.
const FIRST_WAIT: u64 = 80_000;

#[derive(Clone, Default)]
pub(super) struct Repetition {
    work: u64,
    /// The work at which the last probe ended.
    probed_at: u64,
    probe: Option<Box<Probe>>,
    /// The percentage of repeats in the last probe.
    pub(super) percent: Option<u32>,
}

#[derive(Clone)]
struct Probe {
    /// A bit for each hash that was seen.
    seen: [u64; 512],
    steps: u32,
    samples: u32,
    repeats: u32,
}

impl Repetition {
    /// Takes note of a step that cost `work`, and computed these tiles with these changes.
    #[inline]
    pub(super) fn note_step(
        &mut self,
        work: u64,
        lattice: &Lattice,
        tiles: (&[Awake], &[Changes]),
    ) {
        self.work += work;
        if self.work >= self.probed_at + self.probed_at / 2 + FIRST_WAIT {
            self.sample(lattice, tiles);
        }
    }

    fn sample(&mut self, lattice: &Lattice, (tiles, changes): (&[Awake], &[Changes])) {
        let new = || {
            Box::new(Probe {
                seen: [0; 512],
                steps: 0,
                samples: 0,
                repeats: 0,
            })
        };
        let probe = self.probe.get_or_insert_with(new);
        let spacing = tiles.len().div_ceil(SAMPLES_PER_STEP).max(1);
        for at in (probe.steps as usize % spacing..tiles.len()).step_by(spacing) {
            let tile = lattice.tile(tiles[at].number());
            if changes[at] != Changes::NONE && !tile.is_empty() {
                let hash = tile.fingerprint();
                let (word, bit) = (
                    &mut probe.seen[(hash >> 55) as usize],
                    1 << (hash >> 49 & 63),
                );
                probe.samples += 1;
                probe.repeats += u32::from(*word & bit != 0);
                *word |= bit;
            }
        }
        probe.steps += 1;
        if probe.steps == STEPS {
            self.percent = (100 * probe.repeats).checked_div(probe.samples);
            (self.probed_at, self.probe) = (self.work, None);
        }
    }
}
