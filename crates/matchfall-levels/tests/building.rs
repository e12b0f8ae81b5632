//! Tests of `LevelBuilder`, and of making cells.

use matchfall_levels::{
    BuildError, Cell, CellError, Colour, Content, Goal, Layer, Level, LevelBuilder, Place, Power, Refill,
    Swaps, examples,
};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

const LAYERS: [Layer; 4] = [Layer::Board, Layer::Power, Layer::Jelly, Layer::Locks];

fn colour(letter: char) -> Colour {
    Colour::from_letter(letter).unwrap()
}

/// A builder of a valid level with 2 rows and 3 columns.
fn valid() -> LevelBuilder {
    Level::builder(2, 3).with_goal(Goal::Score, 100)
}

/// Makes a cell without checking it.
fn raw_cell(content: Content, power: Option<Power>, jelly: u8, is_locked: bool) -> Cell {
    let mut cell = Cell::new(content);
    cell.power = power;
    cell.jelly = jelly;
    cell.is_locked = is_locked;
    cell
}

/// Makes a cell from its signs in `board`, `power`, `jelly` and `locks`.
fn cell_from_signs(signs: &str) -> Result<Cell, CellError> {
    let mut cell = Cell::default();
    for (layer, sign) in LAYERS.into_iter().zip(signs.chars()) {
        cell = cell.with_sign(layer, sign)?;
    }
    Ok(cell)
}

/// Checks that a builder fails with an error that matches a pattern and has a message.
macro_rules! assert_fails {
    ($builder:expr, $pattern:pat, $message:expr) => {
        let error = $builder.build().unwrap_err();
        assert!(matches!(error, $pattern), "{error:?}");
        assert_eq!(error.to_string(), $message);
    };
}

#[test]
fn the_defaults_are_those_of_a_level_file() {
    assert_eq!(valid().build().unwrap(), "board = '???/???' \n goals.score = 100".parse().unwrap());
    let puzzle = Level::builder(1, 2).with_refill(Refill::None).build().unwrap();
    assert_eq!(puzzle, "board = '??' \n refill = 'none'".parse().unwrap());
}

#[test]
fn every_key_of_a_level_file_can_be_set() {
    let expected: Level = include_str!("samples/level-v1.toml").parse().unwrap();
    let mut builder = Level::builder(3, 5)
        .with_name("Every key")
        .with_weight(colour('A'), 2)
        .with_weight(colour('C'), 0)
        .with_colours(3)
        .with_moves(Some(9))
        .with_refill(Refill::None)
        .with_specials(false)
        .with_swaps(Swaps::Sideways);
    for (goal, amount) in expected.goals() {
        builder = builder.with_goal(goal, amount);
    }
    for (place, cell) in expected.board().cells() {
        let signs = String::from_iter(LAYERS.map(|layer| cell.sign(layer)));
        builder = builder.with_cell(place, cell_from_signs(&signs).unwrap());
    }
    assert_eq!(builder.build(), Ok(expected));
}

#[test]
fn each_example_round_trips_through_its_builder() {
    for example in examples() {
        let level: Level = example.text.parse().unwrap();
        assert_eq!(level.to_builder().build(), Ok(level));
    }
}

#[test]
fn a_later_value_replaces_an_earlier_invalid_value() {
    let place = Place::new(0, 0);
    let invalid = valid()
        .with_colours(0)
        .with_weight(colour('H'), 9_999)
        .with_goal(Goal::Ingredients, u64::MAX)
        .with_cell(place, Cell::new(Content::Frosting(0)));
    let fixed = invalid
        .with_colours(5)
        .with_weight(colour('H'), 0)
        .with_goal(Goal::Ingredients, 0)
        .with_cell(place, Cell::new(Content::Undealt));
    assert_eq!(fixed.build(), valid().build());
}

#[test]
fn the_number_of_colours_of_a_level_can_be_changed() {
    for colours in [3, 8] {
        let builder = valid().build().unwrap().to_builder().with_colours(colours);
        assert_eq!(builder.build().unwrap(), valid().with_colours(colours).build().unwrap());
    }
}

#[test]
fn invalid_colours_and_weights_are_errors() {
    for colours in [0, 9, 261, usize::MAX] {
        let message = format!("found `{colours}`, expected a whole number from 1 to 8 for `colours`");
        assert_fails!(valid().with_colours(colours), BuildError::Colours { .. }, message);
    }
    assert_fails!(
        valid().with_weight(colour('B'), 1_001),
        BuildError::Weight { found: 1_001, .. },
        "found `1001`, expected a whole number from 0 to 1000 for `weights` of B"
    );
    assert_fails!(
        valid().with_weight(colour('F'), 1),
        BuildError::WeightOfUnusedColour { colours: 5, .. },
        "found a weight for F, but `colours` is 5, so F is never dealt"
    );
    assert_fails!(
        valid().with_colours(1).with_weight(colour('A'), 0),
        BuildError::AllWeightsZero,
        "every weight is 0, so nothing could be dealt"
    );
}

#[test]
fn invalid_goals_are_errors() {
    for (goal, max) in [
        (Goal::Collect(colour('H')), 1_000_000),
        (Goal::Ingredients, 1_000),
        (Goal::Score, 1_000_000_000_000),
    ] {
        assert!(valid().with_goal(goal, max).build().is_ok());
        let message =
            format!("found `{}`, expected a whole number from 0 to {max} for `{}`", max + 1, goal.key());
        assert_fails!(valid().with_goal(goal, max + 1), BuildError::GoalAmount { .. }, message);
    }
    assert_fails!(valid().with_goal(Goal::Score, 0), BuildError::NoGoal, "the level has refill and no goal");
}

#[test]
fn invalid_boards_are_errors() {
    let hole = Cell::new(Content::Hole);
    for (rows, columns) in [(0, 3), (3, 0), (17, 3), (3, 259), (1_000, 1_000), (usize::MAX, usize::MAX)] {
        let builder = Level::builder(rows, columns).with_cell(Place::new(0, 0), hole);
        let message = format!("found a board of {rows} by {columns}, expected 1 to 16 rows and columns");
        assert_fails!(builder, BuildError::Size { .. }, message);
    }
    for place in [Place::new(2, 0), Place::new(0, 3), Place::new(255, 255)] {
        let builder = valid().with_cell(place, hole).with_cell(Place::new(9, 9), hole);
        assert_fails!(builder, BuildError::OffBoard { .. }, format!("the cell at {place} is off the board"));
    }
    assert_fails!(
        Level::builder(1, 1).with_cell(Place::new(0, 0), hole),
        BuildError::OnlyHoles,
        "the board has nothing but holes"
    );
}

#[test]
fn an_invalid_cell_is_an_error_that_names_its_place() {
    let tile = Content::Tile(colour('A'));
    let incomplete_bomb = "a colour bomb needs `@` as both its content and its power";
    for (cell, message) in [
        (Cell::new(Content::Frosting(0)), "found 0 layers of frosting, expected 1 to 5"),
        (Cell::new(Content::Frosting(200)), "found 200 layers of frosting, expected 1 to 5"),
        (raw_cell(tile, None, 3, false), "found 3 layers of jelly, expected at most 2"),
        (raw_cell(Content::Hole, None, 1, false), "found jelly where `board` has `_`, and it needs a cell"),
        (
            raw_cell(Content::Chocolate, None, 0, true),
            "found a lock where `board` has `%`, and it needs a tile",
        ),
        (
            raw_cell(Content::Ingredient, Some(Power::Row), 0, false),
            "found a power where `board` has `*`, and it needs a tile",
        ),
        (
            raw_cell(Content::Bomb, Some(Power::Row), 0, false),
            "found a power where `board` has `@`, and it needs a tile with a colour",
        ),
        (raw_cell(Content::Bomb, None, 0, false), incomplete_bomb),
        (raw_cell(tile, Some(Power::Bomb), 0, false), incomplete_bomb),
    ] {
        assert_fails!(
            valid().with_cell(Place::new(1, 2), cell),
            BuildError::InvalidCell { place: Place { row: 1, column: 2 }, .. },
            format!("at 1,2, {message}")
        );
    }
}

#[test]
fn signs_make_cells() {
    let tile = Content::Tile(colour('B'));
    assert_eq!(cell_from_signs("b|2X"), Ok(raw_cell(tile, Some(Power::Column), 2, true)));
    assert_eq!(cell_from_signs("B0_."), Ok(Cell::new(tile)));
    for signs in ["@...", "@@..", "A@..", "?@.."] {
        assert_eq!(cell_from_signs(signs), Ok(Cell::new(Content::Bomb)), "{signs}");
    }
    assert_eq!(Cell::new(Content::Bomb).with_sign(Layer::Board, 'B'), Ok(Cell::new(tile)));
    for (signs, message) in [
        ("6", "found `6` in `board`, expected A to H, 1 to 5, or one of ? . _ % * @"),
        ("Ax", "found `x` in `power`, expected one of . - | + @"),
        ("A.3", "found `3` in `jelly`, expected one of . 1 2"),
        ("A..\u{1b}", "found `\\u{1b}` in `locks`, expected . or x"),
        ("1@", "found a power where `board` has `1`, and it needs a tile"),
    ] {
        assert_eq!(cell_from_signs(signs).unwrap_err().to_string(), message);
    }
}

fn pick<T: Copy>(rng: &mut SplitMix64, items: &[T]) -> T {
    items[rng.next_u32() as usize % items.len()]
}

/// A builder with random settings, many of them at or past their limits.
fn random_builder(rng: &mut SplitMix64) -> LevelBuilder {
    let sides = [0, 1, 2, 3, 3, 4, 4, 5, 6, 7, 16, 16, 17];
    let rows = pick(rng, &sides);
    let columns = pick(rng, &sides);
    let name_parts = [
        "", "a", " ", "\"\"\"", "'", "\\", "\r\n", "\0", "\u{7f}", "\u{85}", "\u{a0}", "\u{feff}",
        "\u{2028}", "\u{200b}", "“", "，", "🍎", "```", "#",
    ];
    let mut builder = Level::builder(rows, columns)
        .with_name(String::from_iter([(); 3].map(|()| pick(rng, &name_parts))))
        .with_colours(pick(rng, &[0, 1, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9]))
        .with_moves(pick(rng, &[None, Some(0), Some(5), Some(u32::MAX)]))
        .with_refill(pick(rng, &[Refill::Random, Refill::None]))
        .with_specials(pick(rng, &[false, true]))
        .with_swaps(pick(rng, &[Swaps::Matching, Swaps::Sideways]));
    let colours = Vec::from_iter(Colour::all());
    for _ in 0..pick(rng, &[0, 1, 2]) {
        builder = builder.with_weight(pick(rng, &colours), pick(rng, &[0, 0, 1, 2, 1_000, 65_536]));
    }
    for _ in 0..pick(rng, &[0, 1, 2, 3]) {
        let goals =
            [Goal::Jelly, Goal::Collect(pick(rng, &colours)), Goal::Score, Goal::Ingredients, Goal::Clear];
        builder = builder.with_goal(pick(rng, &goals), pick(rng, &[0, 1, 7, 1_000, 1_000_000, 1 << 32]));
    }
    for _ in 0..pick(rng, &[0, 2, 5, 9]) {
        let row = rng.next_u32() as usize % rows.max(1);
        let column = rng.next_u32() as usize % columns.max(1);
        builder = builder.with_cell(Place::new(row as u8, column as u8), random_cell(rng, &colours));
    }
    builder
}

/// A cell that is usually valid.
fn random_cell(rng: &mut SplitMix64, colours: &[Colour]) -> Cell {
    let contents = [
        Content::Hole,
        Content::Empty,
        Content::Tile(pick(rng, colours)),
        Content::Undealt,
        Content::Bomb,
        Content::Ingredient,
        Content::Frosting(pick(rng, &[0, 1, 2, 3, 4, 5, 5, 6])),
        Content::Chocolate,
    ];
    let mut cell = Cell::new(pick(rng, &contents));
    match rng.next_u32() % 10 {
        0 => {
            cell.power = pick(
                rng,
                &[None, Some(Power::Row), Some(Power::Column), Some(Power::Wrapped), Some(Power::Bomb)],
            )
        }
        1 => cell.jelly = pick(rng, &[1, 1, 2, 2, 200]),
        2 => cell.is_locked = true,
        _ => {}
    }
    cell
}

#[test]
fn every_level_that_builds_round_trips_and_starts_without_a_panic() {
    let mut built = 0;
    for seed in 0..6_000 {
        let Ok(level) = random_builder(&mut SplitMix64::seed_from_u64(seed)).build() else { continue };
        built += 1;
        assert_eq!(level.to_builder().build().as_ref(), Ok(&level), "seed {seed}");
        assert_eq!(level.to_string().parse().as_ref(), Ok(&level), "seed {seed}");
        assert_eq!(serde_json::to_string(&level).unwrap().parse().as_ref(), Ok(&level), "seed {seed}");
        // A valid level may be impossible to deal, which is an error and not a panic.
        if let Ok(mut game) = level.start(seed)
            && let Some(step) = game.legal().get(0)
        {
            game.play(step).unwrap();
        }
    }
    assert!((1_000..5_000).contains(&built), "{built}");
}
