//! Patterns that travel and leave something behind.

use super::{Behavior, Entry, entry};

pub(super) static ENTRIES: &[Entry] = &[
    entry(
        "Puffer 1",
        "The first puffer found, by Bill Gosper in 1971.",
        Behavior::Puffer {
            period: 128,
            shift: (0, -64),
        },
        "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o11b\
         2o2bo$2bo3b2o11b2o3bo!",
    ),
    entry(
        "Puffer 2",
        "A B-heptomino between two lightweight spaceships that leaves a wide trail of debris.",
        Behavior::Puffer {
            period: 140,
            shift: (0, -70),
        },
        "b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!",
    )
    .also_called(&["puffer train"]),
    entry(
        "Blinker puffer 1",
        "A c/2 puffer that lays a row of blinkers, found by Robert Wainwright in 1984.",
        Behavior::Puffer {
            period: 8,
            shift: (-4, 0),
        },
        "3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!",
    )
    .also_called(&["blinker puffer"]),
    entry(
        "Pufferfish",
        "A c/2 puffer that lays pairs of blocks, found by Richard Schank in 2014.",
        Behavior::Puffer {
            period: 12,
            shift: (0, -6),
        },
        "3bo7bo$2b3o5b3o$b2o2bo3bo2b2o$3b3o3b3o2$4bo5bo$2bo2bo3bo2bo$o5bobo5bo$2o4bobo4b2o$6b\
         obo$3bobo3bobo$4bo5bo!",
    ),
    entry(
        "Space rake",
        "A c/2 puffer whose whole output is gliders, sent forwards.",
        Behavior::Puffer {
            period: 20,
            shift: (10, 0),
        },
        "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3\
         b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!",
    ),
    entry(
        "Backrake 1",
        "A c/2 puffer that sends gliders backwards, found by Jason Summers.",
        Behavior::Puffer {
            period: 8,
            shift: (0, -4),
        },
        "5b3o11b3o$4bo3bo9bo3bo$3b2o4bo7bo4b2o$2bobob2ob2o5b2ob2obobo$b2obo4bob2ob2obo4bob2o$\
         o4bo3bo2bobo2bo3bo4bo$12bobo$2o7b2obobob2o7b2o$12bobo$6b3o9b3o$6bo3bo9bo$6bobo4b3o$1\
         2bo2bo4b2o$15bo$11bo3bo$11bo3bo$15bo$12bobo!",
    )
    .also_called(&["backrake"]),
    entry(
        "Block-laying switch engine",
        "Ten cells that become a switch engine with a zigzag trail of blocks.",
        Behavior::Puffer {
            period: 288,
            shift: (-24, -24),
        },
        "6bo$4bob2o$4bobo$4bo$2bo$obo!",
    )
    .also_called(&["10-cell infinite growth"]),
    entry(
        "Glider-producing switch engine",
        "A start that becomes a switch engine which leaves debris and sends gliders ahead.",
        Behavior::Puffer {
            period: 384,
            shift: (-32, -32),
        },
        "bo11b2o$obo4bo6bo$7bo4bo$2bo2bo3bo2bo$2b2o6bo$3bo!",
    )
    .also_called(&["time bomb"]),
    entry(
        "Noah's ark",
        "Two switch engines that keep each other alive and leave many kinds of object.",
        Behavior::Puffer {
            period: 1344,
            shift: (-112, -112),
        },
        "10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!",
    ),
];
