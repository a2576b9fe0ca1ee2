//! Ageing a frame's squares, eight at a time.
//!
//! This touches every square of every frame, and a build for size doesn't vectorise loops, so it
//! treats a `u64` as eight lanes of a byte. A flag is the low bit of a lane. Ages are below 128, so
//! no sum carries into the next lane.

use crate::palette::{ALIVE, FAINTEST_TRAIL, FRESHEST_TRAIL, NEWBORN, OLDEST, SPARSEST};

const EVERY_LANE: u64 = u64::from_le_bytes([1; 8]);

pub(crate) fn is_live(cell: u8) -> bool {
    cell == ALIVE || cell >= SPARSEST
}

/// Brings `ages` up to `cells`, and gives the births and deaths, which need time to have `passed`.
/// If `colored`, the plainly dead and live cells then take their ages' bytes.
pub(crate) fn update(ages: &mut [u8], cells: &mut [u8], passed: bool, colored: bool) -> (u32, u32) {
    let (ages, last_ages) = ages.as_chunks_mut();
    let (cells, last_cells) = cells.as_chunks_mut();
    let (births, deaths) = update_words(ages, cells, passed, colored);

    let (mut age, mut cell, rest) = ([[0; 8]], [[0; 8]], last_ages.len());
    age[0][..rest].copy_from_slice(last_ages);
    cell[0][..rest].copy_from_slice(last_cells);
    let (last_births, last_deaths) = update_words(&mut age, &mut cell, passed, colored);
    last_ages.copy_from_slice(&age[0][..rest]);
    last_cells.copy_from_slice(&cell[0][..rest]);
    (births + last_births, deaths + last_deaths)
}

fn update_words(
    ages: &mut [[u8; 8]],
    cells: &mut [[u8; 8]],
    passed: bool,
    colored: bool,
) -> (u32, u32) {
    let tick = EVERY_LANE * u64::from(passed);
    let (mut births, mut deaths) = (0, 0);
    for (age_bytes, cell_bytes) in ages.iter_mut().zip(cells) {
        let age = u64::from_le_bytes(*age_bytes);
        let cell = u64::from_le_bytes(*cell_bytes);
        if age | cell == 0 {
            continue;
        }
        let dense = (cell >> 7) & EVERY_LANE;
        let low = cell & (EVERY_LANE * 127);
        let plain = EVERY_LANE ^ (dense | at_least(low, ALIVE + 1));
        let is = dense | (plain & at_least(low, ALIVE));
        let was = at_least(age, NEWBORN);
        let (born, died) = (is & !was, was & !is & tick);
        let trailing = at_least(age, FAINTEST_TRAIL + u8::from(passed)) & !(is | was);

        let older = age + (tick & !at_least(age, OLDEST));
        let age = only(is & was, older)
            | only(trailing, age - (trailing & tick))
            | (born * u64::from(NEWBORN))
            | (died * u64::from(FRESHEST_TRAIL));
        *age_bytes = age.to_le_bytes();
        if colored {
            *cell_bytes = (cell ^ only(plain, cell ^ age)).to_le_bytes();
        }
        births += (born & tick).count_ones();
        deaths += died.count_ones();
    }
    (births, deaths)
}

/// Flags the lanes that hold `least` or more. All must be below 128.
#[inline(always)]
fn at_least(lanes: u64, least: u8) -> u64 {
    ((lanes + EVERY_LANE * u64::from(128 - least)) >> 7) & EVERY_LANE
}

/// The flagged lanes, with zero in the others.
#[inline(always)]
fn only(flags: u64, lanes: u64) -> u64 {
    lanes & (flags * 255)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::DEAD;

    fn next_age(age: u8, cell: u8, passed: bool) -> u8 {
        let tick = u8::from(passed);
        match (age >= NEWBORN, is_live(cell)) {
            (true, true) => (age + tick).min(OLDEST),
            (false, true) => NEWBORN,
            (true, false) if passed => FRESHEST_TRAIL,
            (false, false) if age >= FAINTEST_TRAIL + tick => age - tick,
            _ => DEAD,
        }
    }

    #[test]
    fn every_age_and_cell_goes_as_it_would_alone() {
        let all = (0..=OLDEST).flat_map(|age| (0..=u8::MAX).map(move |cell| (age, cell)));
        // Skipping some leaves a part of a word at the end.
        let pairs: Vec<_> = all.skip(3).collect();
        for (passed, colored) in [(false, false), (false, true), (true, false), (true, true)] {
            let (mut ages, mut cells): (Vec<_>, Vec<_>) = pairs.iter().copied().unzip();
            let counts = update(&mut ages, &mut cells, passed, colored);
            let (mut births, mut deaths) = (0, 0);
            for (at, &(age, cell)) in pairs.iter().enumerate() {
                let next = next_age(age, cell, passed);
                let shown = if colored && cell <= ALIVE { next } else { cell };
                assert_eq!((ages[at], cells[at]), (next, shown), "{age} under {cell}");
                births += u32::from(passed && age < NEWBORN && is_live(cell));
                deaths += u32::from(passed && age >= NEWBORN && !is_live(cell));
            }
            assert_eq!(counts, (births, deaths));
        }
    }
}
