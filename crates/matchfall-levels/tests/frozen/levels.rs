//! Random version 1 level files that mix every feature.
//!
//! The recorded games were played on these levels, so this file must never change what it generates. It uses
//! none of the library's own code for the same reason.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

const LETTERS: [char; 8] = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];

pub struct Rng(SplitMix64);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn below(&mut self, end: usize) -> usize {
        (self.next_u64() % end as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// The percentage of cells that have a feature. About half of the levels do not have the feature at all.
    fn density(&mut self, max_percent: usize) -> usize {
        self.below(2) * self.below(max_percent)
    }
}

/// The text of a level file.
pub fn random_level(rng: &mut Rng) -> String {
    // With one or two likely colours, a cascade can take thousands of rounds. So such levels are rare and small.
    let is_extreme = rng.chance(3);
    let colours = if is_extreme { 1 + rng.below(3) } else { rng.pick(&[3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8]) };
    let sides = match colours {
        _ if is_extreme => (2, 5),
        3 => (3, 7),
        _ => rng.pick(&[(1, 6), (3, 6), (4, 9), (4, 9), (7, 10), (11, 16)]),
    };
    let refills = rng.chance(75);
    let mut text = format!("version = 1\ncolours = {colours}\n");
    text += &format!("refill = '{}'\n", if refills { "random" } else { "none" });
    text += &format!("swaps = '{}'\n", if rng.chance(15) { "sideways" } else { "matching" });
    text += &format!("specials = {}\n", rng.chance(80));
    if rng.chance(50) {
        text += &format!("moves = {}\n", rng.below(40));
    }
    if rng.chance(40) {
        let unit = rng.pick(&[1, 1, 300]);
        let mut weights = vec![format!("A = {}", if is_extreme { 1000 } else { 2 * unit })];
        for (index, letter) in LETTERS[..colours].iter().enumerate().skip(1) {
            let may_be_zero = is_extreme || index > 3;
            let weight = if may_be_zero && rng.chance(20) { 0 } else { unit * (1 + rng.below(3)) };
            weights.push(format!("{letter} = {weight}"));
        }
        text += &format!("weights = {{ {} }}\n", weights.join(", "));
    }
    text + &random_layers(rng, colours, sides) + &random_goals(rng, colours, refills)
}

fn random_layers(rng: &mut Rng, colours: usize, (min_side, max_side): (usize, usize)) -> String {
    let [rows, columns] = [(); 2].map(|()| min_side + rng.below(max_side - min_side + 1));
    let [holes, empty, frosting, chocolate, ingredients, drawn, specials, jelly, locks] =
        [25, 25, 25, 12, 12, 100, 50, 60, 25].map(|max_percent| rng.density(max_percent));

    let mut layers = <[String; 4]>::default();
    for index in 0..rows * columns {
        // A board of nothing but holes is refused, so the first cell is never one.
        let content = if index > 0 && rng.chance(holes) {
            '_'
        } else if rng.chance(empty) {
            '.'
        } else if rng.chance(frosting) {
            rng.pick(&['1', '2', '3', '4', '5'])
        } else if rng.chance(chocolate) {
            '%'
        } else if rng.chance(ingredients) {
            '*'
        } else if rng.chance(drawn) {
            rng.pick(&LETTERS[..(colours + 1).min(8)])
        } else {
            '?'
        };
        let is_tile = content == '?' || LETTERS.contains(&content);
        let power = if is_tile && rng.chance(specials) { rng.pick(&['-', '|', '+', '@']) } else { '.' };
        let jelly = if content != '_' && rng.chance(jelly) { rng.pick(&['1', '2']) } else { '.' };
        let lock = if is_tile && rng.chance(locks) { 'x' } else { '.' };
        for (layer, sign) in layers.iter_mut().zip([content, power, jelly, lock]) {
            if index > 0 && index % columns == 0 {
                layer.push('/');
            }
            layer.push(sign);
        }
    }
    let [board, power, jelly, locks] = layers;
    format!("board = '{board}'\npower = '{power}'\njelly = '{jelly}'\nlocks = '{locks}'\n")
}

fn random_goals(rng: &mut Rng, colours: usize, refills: bool) -> String {
    let mut goals = String::new();
    if rng.chance(35) {
        goals += "jelly = true\n";
    }
    if !refills && rng.chance(50) {
        goals += "clear = true\n";
    }
    if rng.chance(30) {
        goals += &format!("ingredients = {}\n", 1 + rng.below(6));
    }
    if rng.chance(40) {
        goals += &format!("collect.{} = {}\n", rng.pick(&LETTERS[..colours]), 1 + rng.below(150));
    }
    if goals.is_empty() || rng.chance(40) {
        goals += &format!("score = {}\n", 100 * (1 + rng.below(400)));
    }
    format!("[goals]\n{goals}")
}
