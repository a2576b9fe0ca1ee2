//! Patterns that repeat elsewhere: Life's, then those of other rules.

use super::{Behavior, Entry, entry};

pub(super) static ENTRIES: &[Entry] = &[
    entry(
        "Glider",
        "The smallest and commonest spaceship: five cells that travel diagonally at c/4.",
        Behavior::Spaceship {
            period: 4,
            shift: (1, 1),
        },
        "bo$2bo$3o!",
    ),
    entry(
        "Lightweight spaceship",
        "The smallest orthogonal spaceship, which travels at c/2.",
        Behavior::Spaceship {
            period: 4,
            shift: (2, 0),
        },
        "o2bo$4bo$o3bo$b4o!",
    )
    .also_called(&["LWSS"]),
    entry(
        "Middleweight spaceship",
        "A c/2 spaceship one cell longer than the lightweight.",
        Behavior::Spaceship {
            period: 4,
            shift: (2, 0),
        },
        "b5o$o4bo$5bo$o3bo$2bo!",
    )
    .also_called(&["MWSS"]),
    entry(
        "Heavyweight spaceship",
        "A c/2 spaceship two cells longer than the lightweight.",
        Behavior::Spaceship {
            period: 4,
            shift: (2, 0),
        },
        "b6o$o5bo$6bo$o4bo$2b2o!",
    )
    .also_called(&["HWSS"]),
    entry(
        "Sidecar",
        "A heavyweight spaceship with a small passenger at its side.",
        Behavior::Spaceship {
            period: 4,
            shift: (-2, 0),
        },
        "bo$o5bo$o5bo$5obo2$4b2o$2bo4bo$bo$bo5bo$b6o!",
    ),
    entry(
        "Schick engine",
        "Two lightweight spaceships that tow a large spark, found by Paul Schick in 1972.",
        Behavior::Spaceship {
            period: 12,
            shift: (-6, 0),
        },
        "4o$o3bo9bo$o11b2o$bo2bo2b2o5b3o$6b3o6b3o$bo2bo2b2o5b3o$o11b2o$o3bo9bo$4o!",
    ),
    entry(
        "Coe ship",
        "A c/2 spaceship with a sparking tail, found by Tim Coe in 1995.",
        Behavior::Spaceship {
            period: 16,
            shift: (8, 0),
        },
        "4b6o$2b2o5bo$2obo5bo$4bo3bo$6bo$6b2o$5b4o$5b2ob2o$7b2o!",
    ),
    entry(
        "25P3H1V0.1",
        "The first c/3 spaceship found, with 25 cells in every phase.",
        Behavior::Spaceship {
            period: 3,
            shift: (0, -1),
        },
        "7b2obo$4b2obob2ob3o$b4o2b2o6bo$o4bo3bo3b2o$b2o!",
    ),
    entry(
        "Dart",
        "A pointed c/3 spaceship, found by David Bell in 1992.",
        Behavior::Spaceship {
            period: 3,
            shift: (0, -1),
        },
        "7bo$6bobo$5bo3bo$6b3o2$4b2o3b2o$2bo3bobo3bo$b2o3bobo3b2o$o5bobo5bo$bob2obobob2obo!",
    ),
    entry(
        "Turtle",
        "A c/3 spaceship with a spark at its back, found by Dean Hickerson in 1989.",
        Behavior::Spaceship {
            period: 3,
            shift: (-1, 0),
        },
        "b3o7bo$b2o2bob2ob2o$3b3o4bo$bo2bobo3bo$o4bo4bo$o4bo4bo$bo2bobo3bo$3b3o4bo$b2o2bob2ob\
         2o$b3o7bo!",
    ),
    entry(
        "Spider",
        "A wide c/5 spaceship, found by David Bell in 1997.",
        Behavior::Spaceship {
            period: 5,
            shift: (0, -1),
        },
        "6bo3b3o5b3o3bo$3b2ob5ob2o3b2ob5ob2o$bob2obo5bobobobo5bob2obo$o3bobo3b5ob5o3bobo3bo$4\
         b3o5b2o3b2o5b3o$bo2bob3o13b3obo2bo$3bo23bo!",
    ),
    entry(
        "Snail",
        "The first c/5 spaceship found, by Tim Coe in 1996.",
        Behavior::Spaceship {
            period: 5,
            shift: (-1, 0),
        },
        "bo$bo$o$b3o17b3o3b3o$b2obo9bo3bobo6b3o$2bo11b2obo7bo4b4o$6bo6bo3bobo3b2obo5b2o$3bo2b\
         ob3o3b2o9bo8b2obo$3b2obo5bo5bo17bo$9bob7o2$9bob7o$3b2obo5bo5bo17bo$3bo2bob3o3b2o9bo8\
         b2obo$6bo6bo3bobo3b2obo5b2o$2bo11b2obo7bo4b4o$b2obo9bo3bobo6b3o$b3o17b3o3b3o$o$bo$bo\
         !",
    ),
    entry(
        "Dragon",
        "The first c/6 spaceship found, by Paul Tooke in 2000.",
        Behavior::Spaceship {
            period: 6,
            shift: (-1, 0),
        },
        "13bo2b2o6bo2b3o$5bo3b4ob6o4bo2b3o$b5o4bo4bo4b3o$o6b2obo6b2ob3o2bob3o$b5ob3o8b4o3bob3\
         o$5bo2bo14bo$8b2o10b2ob2o$8b2o10b2ob2o$5bo2bo14bo$b5ob3o8b4o3bob3o$o6b2obo6b2ob3o2bo\
         b3o$b5o4bo4bo4b3o$5bo3b4ob6o4bo2b3o$13bo2b2o6bo2b3o!",
    ),
    entry(
        "Loafer",
        "A small c/7 spaceship that pushes a loaf, found by Josh Ball in 2013.",
        Behavior::Spaceship {
            period: 7,
            shift: (-1, 0),
        },
        "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!",
    ),
    entry(
        "Weekender",
        "A 2c/7 spaceship, found by David Eppstein in 2000.",
        Behavior::Spaceship {
            period: 7,
            shift: (0, -2),
        },
        "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!",
    ),
    entry(
        "Copperhead",
        "A small c/10 spaceship that went unnoticed until 2016.",
        Behavior::Spaceship {
            period: 10,
            shift: (0, -1),
        },
        "b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o!",
    ),
    entry(
        "Fireship",
        "A copperhead that tows a sparking tail, found by Simon Ekström in 2016.",
        Behavior::Spaceship {
            period: 10,
            shift: (0, -1),
        },
        "4b2o$3b4o2$2b6o$3b4o2$2b2o2b2o$2obo2bob2o$3bo2bo3$4b2o$4b2o2$bobo2bobo$o2bo2bo2bo$o8\
         bo$o8bo$2o6b2o$2b6o!",
    ),
    entry(
        "Canada goose",
        "A glider that pulls a long tail, found by Jason Summers in 1999.",
        Behavior::Spaceship {
            period: 4,
            shift: (-1, -1),
        },
        "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!",
    ),
    entry(
        "Crab",
        "A diagonal c/4 spaceship that shrinks to 25 cells, found by Jason Summers in 2000.",
        Behavior::Spaceship {
            period: 4,
            shift: (-1, -1),
        },
        "8b2o$7b2o$9bo$11b2o$10bo2$9bo2bo$b2o5b2o$2o5bo$2bo4bobo$4b2o2bo$4b2o!",
    )
    .also_called(&["quarter"]),
    entry(
        "Orion",
        "A diagonal c/4 spaceship, found by Hartmut Holzwart in 1993.",
        Behavior::Spaceship {
            period: 4,
            shift: (-1, -1),
        },
        "3b2o$3bobo$3bo$2obo$o4bo$ob2o6b3o$5b3o4b2o$6b3obobo$13bo$6bobo$5b2obo$6bo$4b2obo$7bo\
         $5b2o!",
    ),
    entry(
        "Lobster",
        "The first diagonal c/7 spaceship found, by Matthias Merzenich in 2011.",
        Behavior::Spaceship {
            period: 7,
            shift: (-1, -1),
        },
        "12b3o$12bo$13bo2b2o$16b2o$12b2o$13b2o$12bo2bo2$14bo2bo$14bo3bo$15b3obo$20bo$2o2bobo1\
         3bo$obob2o13bo$o4bo2b2o13b2o$6bo3bo6b2o2b2o2bo$2b2o6bo6bo2bo$2b2o4bobo4b2o$9bo5bo3bo\
         3bo$10bo2bo4b2o$11b2o3bo5bobo$15bo8b2o$15bo4bo$14bo3bo$14bo5b2o$15bo5bo!",
    ),
    entry(
        "Sir Robin",
        "The first elementary spaceship found that moves as a chess knight does.",
        Behavior::Spaceship {
            period: 6,
            shift: (-1, -2),
        },
        "4b2o$4bo2bo$4bo3bo$6b3o$2b2o6b4o$2bob2o4b4o$bo4bo6b3o$2b4o4b2o3bo$o9b2o$bo3bo$6b3o2b\
         2o2bo$2b2o7bo4bo$13bob2o$10b2o6bo$11b2ob3obo$10b2o3bo2bo$10bobo2b2o$10bo2bobobo$10b3\
         o6bo$11bobobo3bo$14b2obobo$11bo6b3o2$11bo9bo$11bo3bo6bo$12bo5b5o$12b3o$16b2o$13b3o2b\
         o$11bob3obo$10bo3bo2bo$11bo4b2ob3o$13b4obo4b2o$13bob4o4b2o$19bo$20bo2b2o$20b2o$21b5o\
         $25b2o$19b3o6bo$20bobo3bobo$19bo3bo3bo$19bo3b2o$18bo6bob3o$19b2o3bo3b2o$20b4o2bo2bo$\
         22b2o3bo$21bo$21b2obo$20bo$19b5o$19bo4bo$18b3ob3o$18bob5o$18bo$20bo$16bo4b4o$20b4ob2\
         o$17b3o4bo$24bobo$28bo$24bo2b2o$25b3o$22b2o$21b3o5bo$24b2o2bobo$21bo2b3obobo$22b2obo\
         2bo$24bobo2b2o$26b2o$22b3o4bo$22b3o4bo$23b2o3b3o$24b2ob2o$25b2o$25bo2$24b2o$26bo!",
    )
    .also_called(&["knightship"]),
    entry(
        "HighLife bomber",
        "HighLife's replicator, which a blinker tames into a diagonal c/6 spaceship.",
        Behavior::Spaceship {
            period: 48,
            shift: (-8, -8),
        },
        "3bo$2b2o$bobo$3o2$6b3o$5bobo$5b2o4b3o$5bo!",
    )
    .also_called(&["bomber"])
    .in_rule("B36/S23"),
    entry(
        "Seeds moon",
        "Four cells that travel at the speed of light in Seeds.",
        Behavior::Spaceship {
            period: 1,
            shift: (-1, 0),
        },
        "bo$o$o$bo!",
    )
    .also_called(&["moon"])
    .in_rule("B2/S"),
    entry(
        "Day & Night rocket",
        "A dense c/2 spaceship with a churning tail in Day & Night.",
        Behavior::Spaceship {
            period: 40,
            shift: (-20, 0),
        },
        "7b2o$8bo$4bo3bo3b2o$3b2ob8o9b2o$2b11obo3b2ob6o13b2o$b13o2b11o7bo4b3o$26o10b5obo$b13o\
         2b11o7bo4b3o$2b11obo3b2ob6o13b2o$3b2ob8o9b2o$4bo3bo3b2o$8bo$7b2o!",
    )
    .also_called(&["Day and Night rocket", "rocket"])
    .in_rule("B3678/S34678"),
    entry(
        "Morley jellyfish",
        "A triangle of six cells that travels diagonally at c/7 in Morley.",
        Behavior::Spaceship {
            period: 7,
            shift: (-1, 1),
        },
        "3o$b2o$2bo!",
    )
    .also_called(&["jellyfish"])
    .in_rule("B368/S245"),
    entry(
        "2x2 glider",
        "Six cells that travel diagonally at c/8 in the rule 2x2.",
        Behavior::Spaceship {
            period: 8,
            shift: (-1, 1),
        },
        "3bo$obo2$2b3o!",
    )
    .in_rule("B36/S125"),
];
