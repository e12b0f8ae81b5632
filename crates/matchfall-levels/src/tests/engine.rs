//! Compares both engines with the reference engine, and checks that their events describe each move.

use std::collections::BTreeMap;

use crate::engine::game::Game;
use crate::level::definition::Level;
use crate::model::event::Event;
use crate::rng::Stream;
use crate::tests::random_level::{Size, random_level};
use crate::tests::random_rules::random_custom_level;
use crate::tests::reference::game::ReferenceGame;

/// `context` says how to reproduce the game if the check fails.
fn assert_same(game: &Game, reference: &ReferenceGame, context: &str) {
    let mut legal: Vec<_> = game.legal().iter().collect();
    assert_eq!((0..=legal.len()).filter_map(|index| game.legal().get(index)).collect::<Vec<_>>(), legal);
    assert_eq!(game.legal().len(), legal.len());
    legal.sort_unstable();
    assert_eq!(Vec::from_iter(game.legal().sorted()), legal);
    let mut board = game.board();
    board.drop_blank_layers();
    assert_eq!(board, reference.board(), "{context}");
    assert_eq!(
        (game.status(), game.loss(), game.score()),
        (reference.status, reference.loss, reference.score),
        "{context}"
    );
    assert_eq!(
        (legal, game.goals().collect(), *game.rng()),
        (reference.legal(), reference.goals(), reference.rng),
        "{context}"
    );
}

/// Plays random games, and returns how often each kind of event and of ending occurred.
fn compare_games(games: u64, make_level: fn(&mut Stream, Size) -> Level) -> BTreeMap<String, usize> {
    let mut seen: BTreeMap<String, usize> = BTreeMap::new();
    for seed in 0..games {
        let stream = &mut Stream::new(seed);
        let level = make_level(stream, if seed % 40 == 0 { Size::Large } else { Size::Usual });
        let mut context = format!("seed {seed}\n{level}moves:");
        let (mut game, mut reference) = match (level.start(seed), ReferenceGame::start(&level, seed)) {
            (Ok(game), Ok(reference)) => (game, reference),
            (game, reference) => {
                assert_eq!(game.err(), reference.err(), "{context}");
                continue;
            }
        };
        assert_same(&game, &reference, &context);
        for _ in 0..30 {
            let Some(step) = game.legal().get(stream.below(game.legal().len())) else { break };
            context += &format!(" {step}");
            let mut with_events = game.clone();
            let events = with_events.play_with_events(step).unwrap();
            let before = game.clone();
            game.play(step).unwrap();
            reference.play(step);
            assert_same(&game, &reference, &context);
            assert_eq!(with_events, game, "{context}");
            let mut board = before.board();
            let mut score = before.score();
            for event in &events {
                board.apply(event);
                score += if let Event::Score { points } = event { *points } else { 0 };
                let name = match event {
                    Event::Blast { power, .. } | Event::Special { power, .. } => format!("{power:?}"),
                    Event::Change { cause, .. } => format!("{cause:?}"),
                    _ => String::new(),
                };
                *seen
                    .entry(name + serde_json::to_value(event).unwrap()["event"].as_str().unwrap())
                    .or_default() += 1;
            }
            assert_eq!((board, score), (game.board(), game.score()), "{context}\n{events:?}");
        }
        *seen.entry(format!("{:?}", (game.status(), game.loss()))).or_default() += 1;
        assert_eq!(Game::restore(&game.save()), Ok(game), "{context}");
    }
    seen
}

#[test]
fn version_1_games_agree_with_the_reference_engine_and_with_their_events() {
    let seen = compare_games(600, random_level);
    // There are 13 kinds of event without a power, 2 kinds with each of 4 powers, and 4 common states of a game at
    // its end.
    assert!(seen.values().filter(|&&count| count >= 30).count() == 25, "{seen:?}");
}

#[test]
fn games_with_random_rules_agree_with_the_reference_engine_and_with_their_events() {
    let seen = compare_games(1_200, random_custom_level);
    let changes = ["Damage", "Countdown", "Spread", "Become", "Spawn"].map(|cause| format!("{cause}change"));
    let others = [
        "tap",
        "collect",
        "shuffle",
        "Otherblast",
        "Otherspecial",
        "(Lost, Some(Trigger))",
        "(Lost, Some(Endless))",
        "(Won, None)",
    ];
    for name in changes.iter().map(String::as_str).chain(others) {
        assert!(seen.get(name).is_some_and(|&count| count >= 5), "{name} in {seen:?}");
    }
}

#[test]
fn a_game_is_under_a_kilobyte() {
    assert!(size_of::<Game>() < 1024);
}
