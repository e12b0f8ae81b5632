//! Random rule sets, and random levels for them. They are made as JSON, so they test the reader too.

use serde_json::{Map, Value, json};

use crate::level::definition::Level;
use crate::rng::Stream;
use crate::rules::rule_set::RuleSet;
use crate::rules::thing::Slot;
use crate::tests::random_level::Size;

pub struct Dice<'a>(pub &'a mut Stream);

impl Dice<'_> {
    pub fn chance(&mut self, percent: usize) -> bool {
        self.0.below(100) < percent
    }

    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.0.below(high + 1 - low)
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.below(choices.len())].clone()
    }

    /// Keeps each key of a table with some chance.
    pub fn some_of(&mut self, percent: usize, table: Value) -> Map<String, Value> {
        table.as_object().unwrap().clone().into_iter().filter(|_| self.chance(percent)).collect()
    }
}

const SPECIALS: [&str; 4] = ["stripe", "star", "rocket", "disco"];
const FALLING: [&str; 5] = ["barrel", "fruit", "armour", "timer", "stripe"];
const ONE_CELL: [&str; 11] =
    ["crate", "barrel", "fruit", "armour", "timer", "star", "rocket", "moss", "slime", "net", "ice"];

fn random_blast(dice: &mut Dice, can_repeat: bool) -> Value {
    let parts = json!({
        "rows": dice.pick(&[1, 1, 3]), "columns": 1, "square": dice.pick(&[3, 5]), "pattern": "x..../..x.x/.x...",
        "colour": dice.pick(&["common", "random"]), "seeks": dice.between(1, 2), "twice": can_repeat,
        "bare_floors": true, "damages_beside": true, "board": dice.chance(20),
    });
    dice.some_of(25, parts).into()
}

fn random_trigger(dice: &mut Dice, name: &str, is_piece: bool) -> Value {
    let is_large = ["pie", "shell"].contains(&name);
    let when = dice.pick(&["hit", "removed", "match", "move", "move"]);
    let item =
        if dice.chance(25) { dice.pick(&["tile", "B", "crate 1", "C stripe"]) } else { dice.pick(&ONE_CELL) };
    let mut trigger = match dice.between(0, 10) {
        0 | 1 if !is_large && !is_piece && name != "net" && name != "ice" && when == "match" => {
            json!({ "do": "spread" })
        }
        0..=2 if !is_large && when != "match" => {
            json!({ "do": "spread", "count": dice.between(1, 2), "avoids": ["rocket"] })
        }
        3 | 4 if !is_large && is_piece && name != "pipe" && ["hit", "move"].contains(&when) => {
            json!({ "do": "move", "direction": dice.pick(&["up", "down", "left", "random"]) })
        }
        5 | 6 => json!({ "do": "blast", "blast": random_blast(dice, false) }),
        7 if dice.chance(50) => json!({ "do": "lose" }),
        8 | 9 => {
            json!({ "do": "spawn", "thing": item, "count": dice.between(1, 2), "where": dice.pick(&["beside", "anywhere"]) })
        }
        _ => json!({ "do": "become", "thing": item }),
    };
    trigger["when"] = when.into();
    if when == "move" {
        trigger["every"] = dice.pick(&[1, 1, 2, 3]).into();
        trigger["unless_hit"] = dice.chance(50).into();
    }
    trigger
}

fn random_spawn_table(dice: &mut Dice, pieces: &Value) -> Value {
    let plain = json!({ "tile": dice.between(0, 30), "A": 3, "J": 1 });
    let mut table = dice.some_of(20, plain);
    for name in FALLING {
        let limits = json!({
            "weight": dice.between(0, 1), "min": dice.between(1, 2), "max": dice.between(2, 4), "total": dice.between(1, 6),
            "every": dice.between(1, 4), "every_piece": dice.between(2, 9), "for_goal": dice.chance(50),
        });
        if dice.chance(20) && pieces[name]["falls"] != false {
            table.insert(name.into(), dice.some_of(35, limits).into());
        }
    }
    table.into()
}

fn random_rules(dice: &mut Dice) -> Value {
    let mut causes =
        |words: &[&'static str]| Vec::from_iter(words.iter().copied().filter(|_| dice.chance(70)));
    let [piece, floor, cover] =
        [&["beside", "blast"][..], &["clear", "match", "beside", "blast"], &["match", "beside", "blast"]];
    let mut rules = json!({
        "pieces": {
            "crate": { "signs": "123", "damaged_by": causes(piece) },
            "barrel": { "signs": "bq", "damaged_by": causes(piece), "falls": true },
            "pie": { "signs": "pP", "size": [2, 2] },
            "pipe": { "signs": "=", "damaged_by": causes(&["blast"]), "blocks": false },
            "wall": { "signs": "#", "damaged_by": [] },
            "fruit": { "signs": "*", "exits": true, "family": "prize" },
            "armour": { "signs": "mn", "matches": true },
            "timer": { "signs": "tuv", "matches": true, "countdown": true },
        },
        "floors": {
            "moss": { "signs": "12", "damaged_by": causes(floor), "layer": "ground" },
            "slime": { "signs": "s", "damaged_by": causes(&["blast"]), "layer": "ground" },
            "shell": { "signs": "o", "size": [1, 2], "under": "moss", "family": "prize" },
        },
        "covers": {
            "net": { "signs": "xy", "damaged_by": causes(cover), "layer": "locks" },
            "ice": { "signs": "i", "matches": false },
        },
    });
    for (name, sign) in SPECIALS.into_iter().zip(["-", "+", "r", "@"]) {
        let matches = sign == "-" || dice.chance(40);
        rules["pieces"][name] = json!({ "signs": sign, "blast": random_blast(dice, true), "matches": matches, "tap": dice.chance(20) });
    }
    let changes = [
        (
            "pieces",
            "crate",
            json!({ "only": "A", "swaps": true, "countdown": dice.chance(30), "under": "slime" }),
        ),
        ("pieces", "barrel", json!({ "swaps": false, "exits": true })),
        ("pieces", "armour", json!({ "falls": false, "exits": dice.chance(50) })),
        ("pieces", "fruit", json!({ "falls": false, "damaged_by": "blast" })),
        ("floors", "moss", json!({ "only": "B" })),
        ("floors", "shell", json!({ "damaged_by": "reveal" })),
        ("covers", "net", json!({ "under": "ice", "only": "A" })),
    ];
    for (slot, name, options) in changes {
        let percent = if name == "shell" { 60 } else { 15 };
        rules[slot][name].as_object_mut().unwrap().extend(dice.some_of(percent, options));
    }
    let trigger_chance = dice.pick(&[0, 0, 15, 40]);
    for slot in ["pieces", "floors", "covers"] {
        for (name, thing) in rules[slot].as_object_mut().unwrap() {
            thing["points"] = dice.some_of(30, json!({ "made": 7, "hit": 30, "removed": 500 })).into();
            let count = (0..2).filter(|_| dice.chance(trigger_chance)).count();
            thing["triggers"] = (0..count).map(|_| random_trigger(dice, name, slot == "pieces")).collect();
        }
    }

    let direction = if dice.chance(75) { "down" } else { dice.pick(&["up", "left", "right", "none"]) };
    let closes = if direction == "down" && dice.chance(15) { dice.pick(&["left", "right"]) } else { "none" };
    let shapes = (0..dice.between(0, 4)).map(|_| {
        let shape = dice.pick(&["line", "row", "column", "cross", "square", "group"]);
        let makes = [dice.pick(&SPECIALS), dice.pick(&["stripe", "stripe", "rocket", "barrel", "armour"])];
        json!({ "shape": shape, "size": dice.pick(&[3, 4, 4, 4, 5]), "makes": makes[..dice.between(1, 2)] })
    });
    rules["shapes"] = shapes.collect();
    let combinations = (0..dice.between(0, 5)).map(|_| {
        let blast = random_blast(dice, true);
        let second = [dice.pick(&SPECIALS), dice.pick(&["tile", "stripe", "rocket"])];
        json!({ "of": [dice.pick(&SPECIALS), second], "converts": blast.get("colour").is_some() && dice.chance(60), "blast": blast })
    });
    rules["combinations"] = combinations.collect();
    let matching = [
        json!({}),
        json!({}),
        json!({}),
        json!({ "square": true }),
        json!({ "line": 4, "square": true }),
        json!({ "line": false, "group": dice.between(2, 4) }),
        json!({ "group": 5 }),
    ];
    let scoring = json!({ "tile": 10, "rises": true, "match": { "minus": 2, "power": 2 }, "empty_board": 900, "move_left": 50 });
    let others = json!({
        "extends": "plain",
        "move": dice.pick(&["swap", "swap", "swap", "tap", "tap", "sideways", "slide"]),
        "match": dice.pick(&matching),
        "gravity": {
            "direction": direction, "close_columns": closes, "diagonal": dice.pick(&["none", "single", "together"]),
            "diagonal_from": dice.pick(&["left", "right"]), "holes": dice.pick(&["pass", "block"]),
            "always_from_edge": dice.chance(50),
        },
        "score": dice.some_of(60, scoring),
        "opening_counts": dice.chance(30),
        "shuffle": dice.chance(20).then(|| dice.chance(50)),
        "spawn": random_spawn_table(dice, &rules["pieces"]),
        "spawner": { "a": random_spawn_table(dice, &rules["pieces"]) },
    });
    rules.as_object_mut().unwrap().extend(others.as_object().unwrap().clone());
    rules
}

/// A level with random rules, or now and then with shipped ones.
pub fn random_custom_level(stream: &mut Stream, size: Size) -> Level {
    let dice = &mut Dice(stream);
    loop {
        let rules = if dice.chance(15) {
            json!({ "extends": dice.pick(&Vec::from_iter(RuleSet::names())) })
        } else {
            random_rules(dice)
        };
        let rule_set: RuleSet = rules.to_string().parse().unwrap_or_else(|error| panic!("{error}\n{rules}"));
        let mut level = random_keys(dice, &rule_set, size);
        level["rules"] = rules;
        match level.to_string().parse::<Level>() {
            Ok(level) if level.has_own_rules() => return level,
            Ok(_) => {}
            // Random arrows and portals often make a loop.
            Err(error) => assert!(
                ["portal", "holes"].iter().any(|word| error.message().contains(word)),
                "{error}\n{level}"
            ),
        }
    }
}

fn random_keys(dice: &mut Dice, rules: &RuleSet, size: Size) -> Value {
    let (sides, scale) = match size {
        Size::Small => ([3, 4], 1),
        Size::Usual => ([2, 8], 6),
        Size::Large => ([13, 16], 30),
    };
    let [rows, columns] = [0; 2].map(|_| dice.between(sides[0], sides[1]));
    let colours = if size == Size::Small { dice.between(3, 4) } else { dice.pick(&[4, 4, 5, 5, 6, 9, 12]) };
    let mut layers = std::collections::BTreeMap::<String, Vec<Vec<char>>>::new();
    let [holes, empty, drawn] = [20, 30, 200].map(|most| dice.between(0, 1) * dice.between(0, most));
    let mut cell = || match () {
        () if dice.chance(holes) => '_',
        () if dice.chance(empty) => '.',
        () if dice.chance(drawn) => char::from(b'A' + dice.between(0, colours - 1) as u8),
        () => '?',
    };
    layers.insert(
        "board".into(),
        Vec::from_iter((0..rows).map(|_| Vec::from_iter((0..columns).map(|_| cell())))),
    );

    let mut marks = Vec::from_iter(rules.things().iter().map(|thing| {
        (thing.layer.to_string(), thing.signs.clone(), thing.size(), thing.slot == Slot::Piece)
    }));
    // Pieces of the board come first, since a piece that matches needs a tile that stays.
    marks.sort_by_key(|(layer, ..)| layer != "board");
    let spawners = String::from_iter(rules.spawner_signs().chain(['x']));
    let flow = if rules.tables().gravity.closes.is_none() && dice.chance(50) { "v^<>" } else { "." };
    marks.extend(
        [("spawners", &spawners[..]), ("exits", "x"), ("flow", flow), ("alike", "12")]
            .map(|(layer, signs)| (layer.into(), signs.into(), [1, 1], false)),
    );
    let share = dice.pick(&[15, 30, 50]);
    for (layer, signs, [height, width], is_piece) in marks {
        for _ in 0..if dice.chance(share) {
            dice.between(1, 1 + rows * columns / if is_piece { 10 } else { 4 })
        } else {
            0
        } {
            let (top, left, sign) = (
                dice.between(0, rows - 1),
                dice.between(0, columns - 1),
                dice.pick(&Vec::from_iter(signs.chars())),
            );
            let cells = Vec::from_iter(
                (top..top + height).flat_map(|row| (left..left + width).map(move |column| (row, column))),
            );
            let drawing = layers.get(&layer).cloned().unwrap_or(vec![vec!['.'; columns]; rows]);
            let fits = |&(row, column): &(usize, usize)| {
                layers["board"].get(row).and_then(|row| row.get(column)).is_some_and(|&under| {
                    match &layer[..] {
                        "alike" => under == '?',
                        "board" | "power" => under == '?' || ('A'..='L').contains(&under),
                        _ => under != '_' && drawing[row][column] == '.',
                    }
                })
            };
            if cells.iter().all(fits) {
                let drawing = layers.entry(layer.clone()).or_insert(drawing);
                cells.into_iter().for_each(|(row, column)| drawing[row][column] = sign);
            }
        }
    }

    let refills = dice.chance(65);
    let mut goals = Map::new();
    while goals.is_empty() || dice.chance(30) {
        let thing = (!rules.things().is_empty()).then(|| dice.pick(rules.things()));
        let name =
            thing.map(|thing| thing.family.filter(|_| dice.chance(50)).unwrap_or(thing.name).to_string());
        let amount = dice.between(1, 2 * scale);
        let (key, value) = match (dice.between(0, 6), name) {
            (0, Some(name)) => (name, json!("all")),
            (1 | 2, Some(name)) => (name, json!(amount)),
            (3, Some(name)) => ("make".into(), json!({ name: amount })),
            (4, _) => ("score".into(), json!(amount * scale * 100)),
            (5, _) if !refills => ("clear".into(), json!(true)),
            _ => ("collect".into(), json!({ dice.pick(&["A", "B", "D", "J"]): 3 * amount })),
        };
        goals.insert(key, value);
    }
    let portal_count = if dice.chance(15) { dice.between(1, 2) } else { 0 };
    let mut place = || [dice.between(0, rows - 1), dice.between(0, columns - 1)];
    let mut level = json!({
        "version": 2, "colours": colours, "goals": goals, "portals": Vec::from_iter((0..portal_count).map(|_| [place(), place()])),
        "refill": if refills { "random" } else { "none" }, "weights": { "B": dice.between(1, 3) }, "specials": dice.chance(80),
        "moves": dice.chance(50).then(|| dice.between(1, 30)), "stars": dice.pick(&[vec![], vec![100, 1000]]),
    });
    for (layer, rows) in layers {
        level[layer] = rows.into_iter().map(String::from_iter).collect();
    }
    level
}
