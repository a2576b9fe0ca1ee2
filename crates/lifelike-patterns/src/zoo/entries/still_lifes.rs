//! Patterns that never change, commonest first.

use super::{Behavior, Entry, entry};

pub(super) static ENTRIES: &[Entry] = &[
    entry(
        "Block",
        "A 2 x 2 square, the commonest object that random soups leave.",
        Behavior::StillLife,
        "2o$2o!",
    ),
    entry(
        "Beehive",
        "A hexagon of six cells, the second commonest still life.",
        Behavior::StillLife,
        "b2o$o2bo$b2o!",
    )
    .also_called(&["hive"]),
    entry(
        "Loaf",
        "A lopsided ring of seven cells, the third commonest still life.",
        Behavior::StillLife,
        "b2o$o2bo$bobo$2bo!",
    ),
    entry(
        "Boat",
        "The only still life of five cells: a tub with one corner filled.",
        Behavior::StillLife,
        "2o$obo$bo!",
    ),
    entry(
        "Ship",
        "A tub with two opposite corners filled.",
        Behavior::StillLife,
        "2o$obo$b2o!",
    ),
    entry(
        "Tub",
        "Four cells in a diamond around a dead one.",
        Behavior::StillLife,
        "bo$obo$bo!",
    ),
    entry(
        "Pond",
        "A ring of eight cells around a 2 x 2 hole.",
        Behavior::StillLife,
        "b2o$o2bo$o2bo$b2o!",
    ),
    entry(
        "Long boat",
        "A boat stretched one step along its diagonal.",
        Behavior::StillLife,
        "bo$obo$bobo$2b2o!",
    ),
    entry(
        "Ship-tie",
        "Two ships that touch end to end.",
        Behavior::StillLife,
        "4b2o$3bobo$3b2o$b2o$obo$2o!",
    )
    .also_called(&["half fleet"]),
    entry(
        "Barge",
        "A tub stretched one step along a diagonal.",
        Behavior::StillLife,
        "bo$obo$bobo$2bo!",
    )
    .also_called(&["long tub"]),
    entry(
        "Half-bakery",
        "Two loaves joined along a diagonal.",
        Behavior::StillLife,
        "4b2o$3bo2bo$3bobo$b2obo$o2bo$obo$bo!",
    )
    .also_called(&["bi-loaf", "bi-loaf 1"]),
    entry(
        "Mango",
        "A slanted oval of eight cells.",
        Behavior::StillLife,
        "bo$obo$o2bo$bobo$2bo!",
    )
    .also_called(&["cigar"]),
    entry(
        "Eater 1",
        "A hook of seven cells that can destroy a glider and mend itself.",
        Behavior::StillLife,
        "2o$bo$bobo$2b2o!",
    )
    .also_called(&["eater", "fishhook"]),
    entry(
        "Long barge",
        "A tub stretched two steps along a diagonal.",
        Behavior::StillLife,
        "bo$obo$bobo$2bobo$3bo!",
    ),
    entry(
        "Aircraft carrier",
        "Two corners of three cells, each keeping the other from becoming a block.",
        Behavior::StillLife,
        "2o$o$2bo$b2o!",
    )
    .also_called(&["carrier"]),
    entry(
        "Paperclip",
        "A coil of 14 cells that looks the same after a half turn.",
        Behavior::StillLife,
        "b2o$ob3o$o4bo$b3obo$3b2o!",
    ),
    entry(
        "Long ship",
        "A ship stretched one step along its diagonal.",
        Behavior::StillLife,
        "2o$obo$bobo$2b2o!",
    ),
    entry(
        "Integral sign",
        "A stroke of nine cells with a hook at each end.",
        Behavior::StillLife,
        "2o$obo$2bo$2bobo$3b2o!",
    )
    .also_called(&["integral"]),
    entry(
        "Shillelagh",
        "Eight cells in the shape of a club with a bent handle.",
        Behavior::StillLife,
        "2o$obo$2bo$bo$b2o!",
    ),
    entry(
        "Boat-tie",
        "Two boats that touch at their filled corners.",
        Behavior::StillLife,
        "4bo$3bobo$3b2o$b2o$obo$bo!",
    ),
    entry(
        "Snake",
        "A zigzag of six cells, two cells thick.",
        Behavior::StillLife,
        "2o$o$bo$2o!",
    ),
    entry(
        "Big S",
        "Fourteen cells that curl into an S.",
        Behavior::StillLife,
        "3b2o$3bobo$5bo$b4o$o$obo$b2o!",
    ),
    entry(
        "Bi-pond",
        "Two ponds joined along a diagonal.",
        Behavior::StillLife,
        "4b2o$3bo2bo$3bo2bo$b2ob2o$o2bo$o2bo$b2o!",
    ),
    entry(
        "Trans-boat with tail",
        "A boat whose filled corner points away from its four-cell tail.",
        Behavior::StillLife,
        "2o$bo$bobo$2bobo$3b2o!",
    ),
    entry(
        "Boat-ship-tie",
        "A boat and a ship that touch corner to corner.",
        Behavior::StillLife,
        "4bo$3bobo$3b2o$b2o$obo$2o!",
    )
    .also_called(&["ship-tie-boat", "boat tie ship"]),
    entry(
        "Hat",
        "Nine cells with a pointed crown and a brim on each side.",
        Behavior::StillLife,
        "3bo$b3o$o$b3o$3bo!",
    ),
    entry(
        "Very long ship",
        "A ship stretched two steps along its diagonal.",
        Behavior::StillLife,
        "2o$obo$bobo$2bobo$3b2o!",
    )
    .also_called(&["long long ship"]),
    entry(
        "Very long boat",
        "A boat stretched two steps along its diagonal.",
        Behavior::StillLife,
        "bo$obo$bobo$2bobo$3b2o!",
    )
    .also_called(&["long long boat"]),
    entry(
        "Tub with tail",
        "A tub with a hooked tail of four cells.",
        Behavior::StillLife,
        "2o$bo$bobo$2bobo$3bo!",
    ),
    entry(
        "Table on table",
        "Two six-cell tables, each the mirror image and the support of the other.",
        Behavior::StillLife,
        "o2bo$4o2$4o$o2bo!",
    )
    .also_called(&["mirrored table"]),
    entry(
        "Dead spark coil",
        "The spark coil's two halves with nothing flashing between them.",
        Behavior::StillLife,
        "2o3b2o$obobobo$2bobo$obobobo$2o3b2o!",
    ),
    entry(
        "Canoe",
        "A diagonal line with both ends turned up on the same side.",
        Behavior::StillLife,
        "2o$obo$3bo$4bo$3b2o!",
    ),
    entry(
        "Beehive and dock",
        "A beehive that keeps a ten-cell dock still.",
        Behavior::StillLife,
        "2o3bo$obobobo$2bobobo$2bo2bo$obo$2o!",
    )
    .also_called(&["beehive on dock"]),
    entry(
        "Cis-mirrored bun",
        "Two seven-cell buns that mirror each other across an empty line.",
        Behavior::StillLife,
        "b2ob2o$obobobo$obobobo$bo3bo!",
    )
    .also_called(&["cis-mirrored R-bee"]),
    entry(
        "Moose antlers",
        "Fifteen cells that branch into two mirrored hooks.",
        Behavior::StillLife,
        "2o5b2o$o7bo$b3ob3o$3bobo$4bo!",
    ),
    entry(
        "Block on table",
        "A block that keeps a six-cell table still.",
        Behavior::StillLife,
        "o2bo$4o2$2b2o$2b2o!",
    )
    .also_called(&["block and table"]),
    entry(
        "Block and dock",
        "A block that keeps a ten-cell dock still.",
        Behavior::StillLife,
        "2o$obob2o$2bob2o$2bo$obo$2o!",
    )
    .also_called(&["block on dock"]),
    entry(
        "Scorpion",
        "Sixteen cells with a curled tail and no symmetry.",
        Behavior::StillLife,
        "bo$obob2o$obobobo$b2o3bo$3b3o$3bo!",
    ),
    entry(
        "Beehive with tail",
        "A beehive with a hooked tail of four cells.",
        Behavior::StillLife,
        "2o$bo$bob2o$2bo2bo$3b2o!",
    ),
    entry(
        "Twin hat",
        "Two hats side by side that share a cell.",
        Behavior::StillLife,
        "4bo$2obobob2o$bobobobo$bobobobo$2bo3bo!",
    ),
    entry(
        "Loop",
        "Ten cells that curl round until their ends nearly meet.",
        Behavior::StillLife,
        "bobo$ob2o$o$b3o$3bo!",
    ),
    entry(
        "Long snake",
        "A snake lengthened by one diagonal cell.",
        Behavior::StillLife,
        "2o$o$bo$2bo$b2o!",
    )
    .also_called(&["python"]),
    entry(
        "Fourteener",
        "A lopsided still life named for its number of cells.",
        Behavior::StillLife,
        "b2o$obo2b2o$o5bo$b5o$3bo!",
    ),
    entry(
        "Bookends",
        "Two seven-cell hooks that mirror each other across an empty line.",
        Behavior::StillLife,
        "2o3b2o$obobobo$2bobo$b2ob2o!",
    ),
    entry(
        "Cis-boat with tail",
        "A boat whose filled corner lies to one side of its four-cell tail.",
        Behavior::StillLife,
        "2o$bo$bob2o$2bobo$3bo!",
    ),
    entry(
        "Elevener",
        "Eleven cells with a hook at each end.",
        Behavior::StillLife,
        "4b2o$5bo$2b3o$2bo$obo$2o!",
    ),
    entry(
        "Eater 2",
        "A larger eater, built around a block, that takes gliders on several lanes.",
        Behavior::StillLife,
        "2obo$2ob3o$6bo$2ob3o$bobo$bobo$2bo!",
    ),
    entry(
        "Honey farm",
        "Four beehives in a ring, which often form together.",
        Behavior::StillLife,
        "6bo$5bobo$5bobo$6bo2$b2o7b2o$o2bo5bo2bo$b2o7b2o2$6bo$5bobo$5bobo$6bo!",
    ),
];
