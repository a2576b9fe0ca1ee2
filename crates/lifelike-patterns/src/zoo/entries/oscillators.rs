//! Patterns that repeat in place: Life's by period, then those of other rules.

use super::{Behavior, Entry, entry};

pub(super) static ENTRIES: &[Entry] = &[
    entry(
        "Blinker",
        "Three cells in a line that turns between lying and standing; the commonest oscillator.",
        Behavior::Oscillator { period: 2 },
        "3o!",
    ),
    entry(
        "Toad",
        "Two offset rows of three cells, the second commonest oscillator.",
        Behavior::Oscillator { period: 2 },
        "b3o$3o!",
    ),
    entry(
        "Beacon",
        "Two blocks whose touching corners flash on and off.",
        Behavior::Oscillator { period: 2 },
        "2o$2o$2b2o$2b2o!",
    ),
    entry(
        "Clock",
        "Six cells whose outer four tick to and fro around the middle two.",
        Behavior::Oscillator { period: 2 },
        "2bo$2o$2b2o$bo!",
    ),
    entry(
        "Traffic light",
        "Four blinkers around one centre, which often form together.",
        Behavior::Oscillator { period: 2 },
        "2b3o2$o5bo$o5bo$o5bo2$2b3o!",
    ),
    entry(
        "Bipole",
        "The shortest barberpole: a diagonal line that flickers between two fixed ends.",
        Behavior::Oscillator { period: 2 },
        "2o$obo2$2bobo$3b2o!",
    ),
    entry(
        "Tripole",
        "A barberpole one cell longer than the bipole.",
        Behavior::Oscillator { period: 2 },
        "2o$obo2$2bobo$5bo$4b2o!",
    ),
    entry(
        "Quadpole",
        "A barberpole two cells longer than the bipole.",
        Behavior::Oscillator { period: 2 },
        "2o$obo2$2bobo2$4bobo$5b2o!",
    ),
    entry(
        "Spark coil",
        "Two cells flash in the gap between two fixed halves.",
        Behavior::Oscillator { period: 2 },
        "2o4b2o$obo2bobo$2bo2bo$obo2bobo$2o4b2o!",
    ),
    entry(
        "Phoenix 1",
        "Twelve cells, none of which survives a single step.",
        Behavior::Oscillator { period: 2 },
        "4bo$2bobo$6bo$2o$6b2o$bo$3bobo$3bo!",
    )
    .also_called(&["phoenix"]),
    entry(
        "Pulsar",
        "A large oscillator with a square's full symmetry, the commonest above period 2.",
        Behavior::Oscillator { period: 3 },
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bob\
         o4bo2$2b3o3b3o!",
    ),
    entry(
        "Caterer",
        "A small oscillator that throws out a one-cell spark, found by Dean Hickerson in 1989.",
        Behavior::Oscillator { period: 3 },
        "2bo$o3b4o$o3bo$o$3bo$b2o!",
    ),
    entry(
        "Jam",
        "A loaf with a flickering fringe, found by Achim Flammenkamp in 1988.",
        Behavior::Oscillator { period: 3 },
        "3b2o$2bo2bo$o2bobo$o3bo$o$3bo$b2o!",
    ),
    entry(
        "Cross",
        "The outline of a plus sign that swells and shrinks.",
        Behavior::Oscillator { period: 3 },
        "2b4o$2bo2bo$3o2b3o$o6bo$o6bo$3o2b3o$2bo2bo$2b4o!",
    ),
    entry(
        "Mold",
        "A loaf with a flickering fringe like the jam's, but one generation slower.",
        Behavior::Oscillator { period: 4 },
        "3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!",
    )
    .also_called(&["mould"]),
    entry(
        "Mazing",
        "An oscillator that shrinks to twelve cells, found by Dave Buckingham in 1973.",
        Behavior::Oscillator { period: 4 },
        "3b2o$bobo$o5bo$bo3b2o2$3bobo$4bo!",
    ),
    entry(
        "Pinwheel",
        "Three cells that make a quarter turn each step inside a fixed casing.",
        Behavior::Oscillator { period: 4 },
        "6b2o$6b2o2$4b4o$2obo4bo$2obo2bobo$3bo3b2ob2o$3bobo2bob2o$4b4o2$4b2o$4b2o!",
    ),
    entry(
        "Octagon 2",
        "An eight-sided ring that closes in and opens out again.",
        Behavior::Oscillator { period: 5 },
        "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!",
    )
    .also_called(&["octagon II", "octagon"]),
    entry(
        "Fumarole",
        "A small vent that puffs out two-cell sparks, found by Dean Hickerson in 1989.",
        Behavior::Oscillator { period: 5 },
        "3b2o$bo4bo$bo4bo$bo4bo$2bo2bo$obo2bobo$2o4b2o!",
    ),
    entry(
        "Pentoad",
        "Six cells worked between two eaters, found by Bill Gosper in 1977.",
        Behavior::Oscillator { period: 5 },
        "11b2o$11bo$9bobo$9b2o$5b2o$6bo$6bo$6b2o$2b2o$bobo$bo$2o!",
    ),
    entry(
        "Unix",
        "A long barge that two blocks gnaw at and never finish.",
        Behavior::Oscillator { period: 6 },
        "b2o$b2o2$bo$obo$o2bo2b2o$4bob2o$2b2o!",
    ),
    entry(
        "Burloaferimeter",
        "A few cells churning in a fixed casing, found by Dave Buckingham in 1972.",
        Behavior::Oscillator { period: 7 },
        "4b2o$5bo$4bo$3bob3o$3bobo2bo$2obo3bobo$2obo4bo$4b4o2$4b2o$4b2o!",
    ),
    entry(
        "Figure eight",
        "Two 3 x 3 squares that touch at a corner, found by Simon Norton in 1970.",
        Behavior::Oscillator { period: 8 },
        "3o$3o$3o$3b3o$3b3o$3b3o!",
    )
    .also_called(&["figure 8"]),
    entry(
        "Kok's galaxy",
        "Four arms that swirl around an empty centre, found by Jan Kok in 1971.",
        Behavior::Oscillator { period: 8 },
        "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!",
    )
    .also_called(&["galaxy"]),
    entry(
        "Blocker",
        "A sparking reaction beside a block, found by Robert Wainwright.",
        Behavior::Oscillator { period: 8 },
        "6bobo$5bo$2o2bo4bo$2obo2bob2o$4b2o!",
    ),
    entry(
        "Worker bee",
        "A line of six cells that four eaters keep rebuilding.",
        Behavior::Oscillator { period: 9 },
        "2o12b2o$bo12bo$bobo8bobo$2b2o8b2o2$5b6o2$2b2o8b2o$bobo8bobo$bo12bo$2o12b2o!",
    ),
    entry(
        "Snacker",
        "A pentadecathlon that four eaters hurry into a shorter period.",
        Behavior::Oscillator { period: 9 },
        "2o16b2o$bo16bo$bobo12bobo$2b2o12b2o$7bo4bo$5b2ob4ob2o$7bo4bo$2b2o12b2o$bobo12bobo$bo\
         16bo$2o16b2o!",
    ),
    entry(
        "Tumbler",
        "Two mirrored halves that turn upside down every seven generations.",
        Behavior::Oscillator { period: 14 },
        "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!",
    ),
    entry(
        "Pentadecathlon",
        "What a row of ten cells turns into, named for its period.",
        Behavior::Oscillator { period: 15 },
        "bo$bo$obo$bo$bo$bo$bo$obo$bo$bo!",
    )
    .also_called(&["PD"]),
    entry(
        "Rich's p16",
        "An oscillator that Rich Holmes found by searching random soups in 2016.",
        Behavior::Oscillator { period: 16 },
        "4bo3bo$2b2obobob2o$bo3bobo3bo$o3b2ob2o3bo$obo7bobo$bo9bo2$4b2ob2o$3bobobobo$4bo3bo!",
    ),
    entry(
        "Queen bee shuttle",
        "A queen bee that travels to and fro; the Gosper glider gun is made of two.",
        Behavior::Oscillator { period: 30 },
        "9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o!",
    ),
    entry(
        "Buckaroo",
        "A queen bee shuttle with an eater at one end, where it can turn a glider.",
        Behavior::Oscillator { period: 30 },
        "10bo$8bobo$7bobo$6bo2bo11b2o$7bobo11b2o$2b2o4bobo$bobo6bo$bo$2o!",
    ),
    entry(
        "Eureka",
        "A pre-pulsar that shuttles between four tubs.",
        Behavior::Oscillator { period: 30 },
        "bo14bo$obo4bo7bobo$bo3b2ob2o6bo$7bo4$7bo$bo3b2ob2o6bo$obo4bo7bobo$bo14bo!",
    ),
    entry(
        "Gourmet",
        "A pi-heptomino that is turned round and round in a casing.",
        Behavior::Oscillator { period: 32 },
        "10b2o$10bo$4b2ob2obo4b2o$2bo2bobobo5bo$2b2o4bo8bo$16b2o2$16b2o$o9b3o2bobo$3o7bobo3bo\
         $3bo6bobo4b3o$2bobo14bo$2b2o2$2b2o$2bo8bo4b2o$4bo5bobobo2bo$3b2o4bob2ob2o$9bo$8b2o!",
    ),
    entry(
        "Twin bees shuttle",
        "Two B-heptominoes that travel to and fro between blocks.",
        Behavior::Oscillator { period: 46 },
        "b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b2o\
         $b2o!",
    ),
    entry(
        "Gabriel's p138",
        "Four reactions that sustain each other, found by Gabriel Nivasch in 2002.",
        Behavior::Oscillator { period: 138 },
        "7b3o$6bo2bo$7bo3bo$2bo5b3o$3bo5bo$2ob2o$o2bo9bo$obo9bobo$bo9bo2bo$10b2ob2o$5bo5bo$4b\
         3o5bo$3bo3bo$5bo2bo$5b3o!",
    ),
    entry(
        "Achim's p144",
        "A long cycle that blocks hold in, found by Achim Flammenkamp in 1994.",
        Behavior::Oscillator { period: 144 },
        "2o24b2o$2o24b2o$18b2o$17bo2bo$18b2o$14bo$13bobo$12bo3bo$12bo2bo2$12bo2bo$11bo3bo$12b\
         obo$13bo$8b2o$7bo2bo$8b2o$2o24b2o$2o24b2o!",
    ),
    entry(
        "Seeds duoplet",
        "Two cells that swap between the diagonals of a square in Seeds.",
        Behavior::Oscillator { period: 2 },
        "o$bo!",
    )
    .also_called(&["duoplet"])
    .in_rule("B2/S"),
];
