//! Patterns that fit no other category.

use super::{Behavior, Entry, entry};

pub(super) static ENTRIES: &[Entry] = &[
    entry(
        "HighLife replicator",
        "Twelve cells that become two copies of themselves in twelve generations of HighLife.",
        Behavior::Other,
        "2b3o$bo2bo$o3bo$o2bo$3o!",
    )
    .also_called(&["replicator"])
    .in_rule("B36/S23"),
    entry(
        "Max",
        "A spacefiller: it spreads in four directions and leaves stripes behind.",
        Behavior::Other,
        "18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o\
         5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2o\
         bo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$1\
         0b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b\
         2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!",
    )
    .also_called(&["spacefiller"]),
    entry(
        "5x5 infinite growth",
        "Thirteen cells in a 5 x 5 square that grow for ever, found by Paul Callahan.",
        Behavior::Other,
        "3obo$o$3b2o$b2obo$obobo!",
    ),
    entry(
        "One-row infinite growth",
        "A single row 39 cells wide that grows for ever, found by Paul Callahan.",
        Behavior::Other,
        "8ob5o3b3o6b7ob5o!",
    )
    .also_called(&["unidimensional infinite growth"]),
    entry(
        "Garden of Eden 1",
        "The first pattern shown to have no parent, by Roger Banks and others in 1971.",
        Behavior::Other,
        "33o$2obob3ob3ob2obobobobobobobobobo$obob3ob3ob4ob3obobobobobobo$5ob3ob3ob4ob14o$obob\
         2ob3ob3obob3obobobobobobo$4ob3ob3ob5ob2obobobobobobo$b2ob3ob3ob3obobob13o$2ob2ob3ob3\
         ob2ob4obobobobobobo$18ob14o!",
    )
    .also_called(&["Garden of Eden"]),
    entry(
        "T-tetromino",
        "Four cells that become a traffic light in nine generations.",
        Behavior::Other,
        "3o$bo!",
    ),
];
