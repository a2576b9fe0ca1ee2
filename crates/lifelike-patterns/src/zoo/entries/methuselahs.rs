//! Small patterns that take long to settle.

use super::{Behavior, Entry, entry};

pub(super) static ENTRIES: &[Entry] = &[
    entry(
        "R-pentomino",
        "Five cells that end as 116, six gliders among them.",
        Behavior::Methuselah { lifespan: 1103 },
        "b2o$2o$bo!",
    )
    .also_called(&["F-pentomino"]),
    entry(
        "Acorn",
        "Seven cells that end as 633, 13 gliders among them.",
        Behavior::Methuselah { lifespan: 5206 },
        "bo$3bo$2o2b3o!",
    ),
    entry(
        "Diehard",
        "Seven cells that struggle on and then vanish altogether.",
        Behavior::Methuselah { lifespan: 130 },
        "6bo$2o$bo3b3o!",
    ),
    entry(
        "B-heptomino",
        "A common burst that ends as three blocks, a ship and two gliders.",
        Behavior::Methuselah { lifespan: 148 },
        "ob2o$3o$bo!",
    ),
    entry(
        "Pi-heptomino",
        "An arch of seven cells that ends as 55.",
        Behavior::Methuselah { lifespan: 173 },
        "3o$obo$obo!",
    )
    .also_called(&["pi"]),
    entry(
        "Herschel",
        "The seven cells that carry the signal in much of Life's circuitry.",
        Behavior::Methuselah { lifespan: 128 },
        "o$3o$obo$2bo!",
    ),
    entry(
        "Thunderbird",
        "Two blinkers in a T that end as 46 cells.",
        Behavior::Methuselah { lifespan: 243 },
        "3o2$bo$bo$bo!",
    ),
    entry(
        "Lidka",
        "Thirteen cells in two groups that settle as 1,625.",
        Behavior::Methuselah { lifespan: 29055 },
        "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!",
    ),
    entry(
        "Stairstep hexomino",
        "A staircase of six cells that ends as four blocks.",
        Behavior::Methuselah { lifespan: 63 },
        "2b2o$b2o$2o!",
    ),
    entry(
        "Century",
        "Six cells that end as three blocks and a blinker.",
        Behavior::Methuselah { lifespan: 103 },
        "2b2o$3o$bo!",
    ),
    entry(
        "Gliders by the dozen",
        "Eight cells that send out twelve gliders.",
        Behavior::Methuselah { lifespan: 184 },
        "2o2bo$o3bo$o2b2o!",
    ),
    entry(
        "Switch engine",
        "Eight cells that copy themselves along a diagonal until their own debris catches up.",
        Behavior::Methuselah { lifespan: 3911 },
        "bobo$o$bo2bo$3b3o!",
    ),
    entry(
        "Multum in parvo",
        "Seven cells that last nearly 4,000 generations, found by Charles Corderman.",
        Behavior::Methuselah { lifespan: 3933 },
        "3b3o$2bo2bo$bo$o!",
    ),
    entry(
        "Rabbits",
        "Nine cells that multiply for a very long time, found by Andrew Trevorrow in 1986.",
        Behavior::Methuselah { lifespan: 17331 },
        "o3b3o$3o2bo$bo!",
    ),
    entry(
        "Bunnies",
        "Nine cells that join the rabbits' history and last one generation longer.",
        Behavior::Methuselah { lifespan: 17332 },
        "o5bo$2bo3bo$2bo2bobo$bobo!",
    ),
    entry(
        "Blom",
        "Thirteen long-lived cells, found by Dean Hickerson in 2002.",
        Behavior::Methuselah { lifespan: 23314 },
        "o10bo$b4o6bo$2b2o7bo$10bo$8bobo!",
    ),
    entry(
        "Justyna",
        "A sparse start, found by Andrzej Okrasinski in 2004.",
        Behavior::Methuselah { lifespan: 26458 },
        "17bo$16bo2bo$17b3o$17bo2bo2$2o16bo$bo16bo$18bo8$19b3o$11b3o!",
    ),
    entry(
        "Iwona",
        "A sparse start that settles as 3,091 cells, found by Andrzej Okrasinski in 2004.",
        Behavior::Methuselah { lifespan: 28786 },
        "14b3o6$2bo$3b2o$3bo14bo$18bo$18bo$19bo$18b2o$7b2o$8bo5$2o$bo!",
    ),
    entry(
        "Edna",
        "A 20 x 20 soup that is slow to settle, found by Erik de Neve.",
        Behavior::Methuselah { lifespan: 31192 },
        "2bo2bo2bo5bo4bo$2b2o4bo2bo2b2obo$b4ob2ob4obobobo$2obo5b2ob2o2b3o$8bo2bo2b3o$3ob2o3bo\
         2bo2bo3bo$b4o5bo2b3o2b2o$obo2bo3bo5bobo$2obob2ob3obo$2bo2b2o5bobo2bobo$2o2bobob2o3bo\
         2b2o$4bobo3bobo4b2o$bo2bobo4bo2b2o$3o3bo3bo4b4o$2ob2o6bo4bo2bo$5bo3bobo6b2o$6bo2bo5b\
         obo$8bo2bo2bobo$2b4obo2bob2o5bo$ob2o2bo6b2ob3o!",
    ),
];
