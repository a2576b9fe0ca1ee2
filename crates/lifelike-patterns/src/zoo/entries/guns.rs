//! Patterns that stay in place and fire spaceships.

use super::{Behavior, Entry, entry};

pub(super) static ENTRIES: &[Entry] = &[
    entry(
        "Gosper glider gun",
        "The first gun found, by Bill Gosper in 1970, and the proof that a pattern can grow for ever.",
        Behavior::Gun { period: 30 },
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo\
         $11bo3bo$12b2o!",
    )
    .also_called(&["Gosper gun", "glider gun", "Gosper's glider gun"]),
    entry(
        "Simkin glider gun",
        "A gun of 36 cells that passes a Herschel among blocks, found by Michael Simkin in 2015.",
        Behavior::Gun { period: 120 },
        "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo\
         $21b3o$23bo!",
    )
    .also_called(&["Simkin gun"]),
    entry(
        "New gun",
        "Two twin bees shuttles whose sparks make gliders, found by Bill Gosper in 1971.",
        Behavior::Gun { period: 46 },
        "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b2o\
         $2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!",
    ),
    entry(
        "Bi-gun",
        "Two twin bees shuttles face to face that fire two streams of gliders.",
        Behavior::Gun { period: 46 },
        "11bo$10b2o$9b2o$10b2o2b2o$38bo$38b2o8b2o$39b2o7b2o$10b2o2b2o18b2o2b2o$2o7b2o$2o8b2o$\
         11bo$34b2o2b2o$39b2o$38b2o$38bo!",
    ),
    entry(
        "Period-22 glider gun",
        "The first true gun of its period, built by David Eppstein in 2000.",
        Behavior::Gun { period: 22 },
        "18b2o$19bo7bo$19bobo14b2o$20b2o12b2o2bo$24b3o7b2ob2o$24b2ob2o7b3o$24bo2b2o12b2o$25b2\
         o14bobo$35bo7bo$43b2o2$2o23bo$bo21bobo$bobo13b3o4b2o$2b2o3bo8bo3bo$6bob2o6bo4bo$5bo4\
         bo6b2obo9bo$6bo3bo8bo3b2o6bo$7b3o13bobo3b3o$25bo$25b2o!",
    )
    .also_called(&["p22 gun"]),
    entry(
        "Period-60 glider gun",
        "A gun made of queen bee shuttles that fires half as often as the Gosper gun.",
        Behavior::Gun { period: 60 },
        "27bo$27b4o$11bo16b4o$10bobo5b2o8bo2bo5b2o$3b2o3b2o3bo14b4o5b2o$3b2o3b2o3bo4bobob2o3b\
         4o$8b2o3bo5b2o3bo2bo$10bobo10bo$11bo8bo2bo2$26bobo$28bo$24bo$26bo$25bo2$11b2o$11b2o4\
         bo$2o6b2o6b5ob2o$2o5b3o5bo2b2o4bo$8b2o5b2o8bo12bo$11b2o4bo7bo10bobo$11b2o12bo11b2o$2\
         4bo8b2o$22b2o9bobo$35bo$35b2o!",
    )
    .also_called(&["p60 gun"]),
    entry(
        "AK-94",
        "A compact glider gun, found by Mike Playle in 2013.",
        Behavior::Gun { period: 94 },
        "7bo7bo7b2o$7b3o5b3o5b2o$10bo7bo$9b2o6b2o16b2o$30b2o2bo2bo$30bobo2b2o$33b2o$5bo28bo$5\
         b3o26bob2o$8bo22b2obo2bo$7b2o22b2ob2o3$17bo$2b2ob2o9bobo10b2o$o2bob2o8bo3bo9bo$2obo1\
         1bo3bo10b3o$3bo11bo3bo12bo$3b2o11bobo$b2o2bobo9bo$o2bo2b2o$b2o16b2o$19bo$13b2o5b3o$1\
         3b2o7bo!",
    )
    .also_called(&["AK94 gun"]),
    entry(
        "B-52 bomber",
        "A gun whose two barrels take turns, so that a glider leaves every 52 generations.",
        Behavior::Gun { period: 104 },
        "b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo23\
         b2o7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo2bo17b\
         2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!",
    ),
];
