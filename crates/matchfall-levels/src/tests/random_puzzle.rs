//! Random puzzles with no refill. Most are sliding puzzles, and the others break one of the conditions for that.

use serde_json::json;

use crate::level::definition::Level;
use crate::rng::Stream;
use crate::tests::random_rules::Dice;

pub fn random_puzzle(stream: &mut Stream) -> Level {
    let dice = &mut Dice(stream);
    let (matching, fewest) = dice.pick(&[
        (json!({ "line": false, "group": 2 }), 2),
        (json!({ "line": false, "group": 2 }), 2),
        (json!({ "line": false, "group": 3 }), 3),
        (json!({ "line": 3 }), 3),
        (json!({ "line": 3, "square": true }), 3),
        (json!({ "line": 4, "square": true, "group": 5 }), 4),
    ]);
    let is_odd = dice.chance(50);
    let odd = |dice: &mut Dice, percent| is_odd && dice.chance(percent);
    let rules = json!({
        "extends": "plain",
        "match": matching,
        "shuffle": odd(dice, 5),
        "gravity": {
            "direction": if odd(dice, 10) { "left" } else { dice.pick(&["down", "down", "down", "down", "up", "none"]) },
            "holes": dice.pick(&["pass", "block"]),
            "diagonal": if odd(dice, 20) { "single" } else { "none" },
        },
        "pieces": {
            "wall": { "signs": "#", "damaged_by": [] },
            "blank": { "signs": "9", "damaged_by": [], "falls": true },
            "pipe": { "signs": "=", "damaged_by": [], "blocks": false },
            "crate": { "signs": "1", "damaged_by": ["beside"] },
            "stone": { "signs": "o", "damaged_by": [], "falls": true, "swaps": false },
            "float": { "signs": "f", "damaged_by": [], "swaps": true },
            "fruit": { "signs": "*", "exits": true },
            "walker": { "signs": "w", "damaged_by": [], "triggers": [{ "when": "move", "do": "move", "direction": "left" }] },
            "armour": { "signs": "mn", "matches": true },
        },
        "covers": { "lock": { "signs": "x", "layer": "locks" } },
    });

    let [rows, columns] = dice.pick(&[[3, 4], [4, 3], [3, 5], [4, 4], [2, 6], [5, 3]]);
    let mut signs = Vec::new();
    for colour in &['A', 'C', 'J'][..dice.between(1, 3)] {
        let count = fewest + dice.pick(&[0, 0, 0, 0, 1, 1, 2, 3, 4]);
        signs.extend([*colour].repeat(count));
    }
    signs.extend(['#'].repeat(dice.between(0, 3)));
    signs.extend("9_".chars().filter(|_| dice.chance(20)));
    signs.extend("=_1of*w".chars().filter(|_| odd(dice, 12)));
    signs.resize(rows * columns, '.');
    for index in 1..signs.len() {
        signs.swap(index, dice.between(0, index));
    }
    let draw = |signs: &[char]| Vec::from_iter(signs.chunks(columns).map(String::from_iter));
    let mut level = json!({
        "version": 2, "refill": "none", "specials": false, "rules": rules, "board": draw(&signs),
        "swaps": if odd(dice, 15) { "tap" } else { dice.pick(&["slide", "slide", "sideways"]) },
        "goals": if odd(dice, 10) { json!({ "clear": true, "score": 200 }) } else { json!({ "clear": true }) },
    });
    for (layer, mark) in [("power", 'n'), ("locks", 'x'), ("flow", '>')] {
        if let Some(tile) = signs.iter().position(|&sign| sign == 'A').filter(|_| odd(dice, 8)) {
            level[layer] =
                draw(&Vec::from_iter((0..signs.len()).map(|at| if at == tile { mark } else { '.' }))).into();
        }
    }
    if dice.chance(10) {
        // This makes a level of version 1.
        let board = draw(&signs).join("/").replace(|sign| !"AC/_1".contains(sign), ".");
        level = json!({ "refill": "none", "specials": odd(dice, 30), "swaps": "sideways", "board": board });
    }
    // An arrow can make a loop.
    level.to_string().parse().unwrap_or_else(|error: matchfall::text::ReadError| {
        assert!(error.message().contains("fall"), "{error}\n{level}");
        random_puzzle(dice.0)
    })
}
