//! The shipped rule sets are frozen too, and so are the stored formats of version 2.
//!
//! `samples/frozen-v2.txt` has a hash of many games for each rule set. If a line differs, the engine or the rule set is
//! wrong. A new rule set adds a line.

use std::collections::BTreeSet;
use std::fmt::Write;

use matchfall_levels::{Game, Goal, Level, Name, Place, Report, RuleSet, Status};

use super::levels::Rng;
use super::{Hasher, MAX_MOVES, sorted_moves};

const GAMES: u64 = 150;

/// A board of random tiles, with some of the things of the rules on it.
fn random_level(rules: &RuleSet, rng: &mut Rng) -> Level {
    let mut builder = Level::builder(7, 7).with_rules(rules.clone()).with_goal(Goal::Score, 100_000);
    let board = Name::new("board").unwrap();
    for _ in 0..16 {
        let [top, left] = [0; 2].map(|_| rng.pick(&[0, 1, 2, 3, 4, 5, 6]));
        let mut changed =
            builder.clone().with_sign(board, Place::new(top, left), rng.pick(&['.', '.', '_', '?']));
        if !rules.things().is_empty() && rng.below(3) > 0 {
            let thing = rng.pick(&Vec::from_iter(rules.things()));
            let sign = rng.pick(&Vec::from_iter(thing.signs().chars()));
            let [rows, columns] = thing.size().map(|side| side as u8);
            let places = (top..top + rows)
                .flat_map(|row| (left..left + columns).map(move |column| Place::new(row, column)));
            changed =
                places.fold(builder.clone(), |builder, place| builder.with_sign(thing.layer(), place, sign));
        }
        if changed.build().is_ok() {
            builder = changed;
        }
    }
    builder.build().unwrap()
}

fn hash_games(name: &str) -> String {
    let rules: RuleSet = RuleSet::text_of(name).unwrap().parse().unwrap();
    let mut hasher = Hasher::new();
    let mut moves = 0;
    for index in 0..GAMES {
        let rng = &mut Rng::new(index);
        let Ok(mut game) = random_level(&rules, rng).start(index) else { continue };
        while game.status() == Status::Playing && (game.moves_made() as usize) < MAX_MOVES {
            for event in game.play_with_events(rng.pick(&sorted_moves(&game))).unwrap() {
                hasher.add_event(&event, &mut BTreeSet::new());
            }
            hasher.add_state(&game, sorted_moves(&game));
            game.board()
                .layers()
                .for_each(|(layer, rows)| write!(hasher, "{layer}={};", rows.join("/")).unwrap());
            moves += 1;
        }
    }
    format!("{name} {moves} {:016x}", hasher.0)
}

#[test]
fn every_shipped_rule_set_plays_its_recorded_games_the_same() {
    let lines = Vec::from_iter(RuleSet::names().map(hash_games));
    assert_eq!(lines.join("\n"), include_str!("../samples/frozen-v2.txt").trim());
}

#[test]
fn the_stored_files_of_version_2_open() {
    let level: Level = include_str!("../samples/level-v2.toml").parse().unwrap();
    assert_eq!((level.version(), level.stars(), level.portals().len()), (2, &[3000, 6000, 9000][..], 1));
    let rules: RuleSet = include_str!("../samples/rules-v1.toml").parse().unwrap();
    assert!(rules.things().iter().any(|thing| thing.name().as_str() == "slime"));

    let mut game = level.start(7).unwrap();
    for _ in 0..5 {
        game.play(sorted_moves(&game)[0]).unwrap();
    }
    let saved = include_str!("../samples/game-v2.json");
    assert_eq!(Game::restore(saved).ok(), Some(game.clone()), "{}", game.save());

    let report = Report::restore(include_str!("../samples/report-v2.json")).unwrap();
    assert_eq!((report.level(), report.games(), report.stars().count()), (&level, 50, 3));
}
