//! The turns and reflections that a rule respects.

use alloc::vec::Vec;

use lifelike_cells::{Pattern, Symmetry};
use lifelike_rule::{Rule, transition};

/// The symmetries that commute with the rule, the identity first.
pub(crate) fn of_rule(rule: &Rule) -> Vec<Symmetry> {
    if transition::count_masks(rule).is_some() {
        return Symmetry::ALL.into();
    }
    let respects = |&symmetry: &Symmetry| {
        let images: [u16; 9] = core::array::from_fn(|bit| image_of_bit(symmetry, bit as i64));
        (0..512).all(|block: u16| {
            let bits = (0..9).filter(|bit| block >> bit & 1 == 1);
            let image = bits.map(|bit| images[bit]).sum();
            transition::is_alive_next(rule, block) == transition::is_alive_next(rule, image)
        })
    };
    Symmetry::ALL.into_iter().filter(respects).collect()
}

/// Where one cell of a 3 x 3 block goes.
fn image_of_bit(symmetry: Symmetry, bit: i64) -> u16 {
    // Four corners hold the box in place around the block.
    let cell = (3 - bit % 3, 3 - bit / 3);
    let framed = Pattern::from([(0, 0), (4, 0), (0, 4), (4, 4), cell]);
    let image = framed.transformed(symmetry).normalized();
    (0..9_i64)
        .filter(|bit| image.get((3 - bit % 3, 3 - bit / 3)))
        .map(|bit| 1 << bit)
        .sum()
}
