//! A version 1 level, a seed and a list of moves must give the same game for ever.
//!
//! `samples/frozen-v1.txt` has one line for each of several thousand games on random levels: how the game ended,
//! its number of moves, and a hash of all its events and states. The first release recorded the file. If a line
//! differs, the engine is wrong: never record the file again.

mod hash;
mod levels;
mod version_2;

use std::collections::BTreeSet;

use hash::{Hasher, ending};
use levels::{Rng, random_level};
use matchfall_levels::{Game, Layer, Level, Move, RuleSet, Status};

const RECORDED: &str = include_str!("../samples/frozen-v1.txt");
const GAMES: u64 = 6_000;
const MAX_MOVES: usize = 40;

fn sorted_moves(game: &Game) -> Vec<Move> {
    let mut moves = Vec::from_iter(game.legal().iter());
    moves.sort_by_key(|step| step.places().map(|place| (place.row, place.column)));
    moves
}

/// The powers of the two swapped cells, such as `swap +@`.
fn combination(game: &Game, step: Move) -> String {
    let board = game.board();
    let mut signs = step.places().map(|place| board.get(place).unwrap().sign(Layer::Power));
    signs.sort_unstable();
    format!("swap {}{}", signs[0], signs[1])
}

/// Plays one game with random moves, and returns its line. Adds to `features` what happened in the game.
fn play(index: u64, rules: Option<&RuleSet>, features: &mut BTreeSet<String>) -> String {
    let mut rng = Rng::new(index);
    let mut level: Level = random_level(&mut rng).parse().unwrap();
    if let Some(rules) = rules {
        level = level.to_builder().with_rules(rules.clone()).build().unwrap();
    }
    assert_eq!(level.has_own_rules(), rules.is_some());
    let seed = rng.next_u64() >> rng.pick(&[0, 32, 60]);
    let mut game = match level.start(seed) {
        Ok(game) => game,
        Err(error) => return format!("{error:?} 0 -"),
    };
    let mut hasher = Hasher::new();
    hasher.add_state(&game, sorted_moves(&game));
    for _ in 0..MAX_MOVES {
        if game.status() != Status::Playing {
            break;
        }
        if rng.below(30) == 0 {
            game = game.with_seed(rng.next_u64());
        }
        let step = rng.pick(&sorted_moves(&game));
        features.insert(combination(&game, step));

        // A move without events takes a faster path, and saving must lose nothing. Both must give the same game.
        let mut other = if rng.below(10) == 0 { Game::restore(&game.save()).unwrap() } else { game.clone() };
        other.play(step).unwrap();
        for event in game.play_with_events(step).unwrap() {
            hasher.add_event(&event, features);
        }
        assert_eq!(other, game, "game {index}");
        hasher.add_state(&game, sorted_moves(&game));
    }
    ending(&game, &hasher)
}

#[test]
fn every_recorded_game_plays_the_same() {
    check_recorded_games(None);
}

/// A copy of the file is a rule set like any other, so the general engine plays these games.
#[test]
fn the_classic_rules_file_plays_every_recorded_game_the_same() {
    check_recorded_games(Some(&RuleSet::text_of("classic").unwrap().parse().unwrap()));
}

fn check_recorded_games(rules: Option<&RuleSet>) {
    let recorded = Vec::from_iter(RECORDED.lines());
    let mut features = BTreeSet::new();
    assert_eq!(recorded.len() as u64, GAMES);
    for (index, expected) in (0..).zip(recorded) {
        let line = play(index, rules, &mut features);
        assert_eq!(line, expected, "game {index}, on this level:\n{}", random_level(&mut Rng::new(index)));
        features.extend(line.split(' ').next().map(String::from));
    }

    // The games must keep covering every kind of event, ending and combination of specials.
    let events = "swap round match clear jelly crack unlock fall enter collect score spread shuffle \
                  blast- blast| blast+ blast@ special- special| special+ special@";
    let endings = "Won Playing Lost:OutOfMoves Lost:Stuck Lost:Endless AlwaysRuns NoMove Endless";
    let swaps = "-- -| || +- +| ++ -@ @| +@ @@ .@".split(' ').map(|signs| format!("swap {signs}"));
    let wanted = events.split_whitespace().chain(endings.split(' ')).map(String::from).chain(swaps);
    let missing = Vec::from_iter(wanted.filter(|feature| !features.contains(feature)));
    assert!(missing.is_empty(), "no game has {missing:?}");
}
