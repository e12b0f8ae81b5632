//! Compares the engine with the reference engine, and checks that its events describe each move.

use std::collections::BTreeMap;

use crate::engine::game::Game;
use crate::model::event::Event;
use crate::rng::Stream;
use crate::tests::random_level::{Size, random_level};
use crate::tests::reference::game::ReferenceGame;

/// `context` says how to reproduce the game if the check fails.
fn assert_same(game: &Game, reference: &ReferenceGame, context: &str) {
    let mut legal: Vec<_> = game.legal().iter().collect();
    assert_eq!((0..=legal.len()).filter_map(|index| game.legal().get(index)).collect::<Vec<_>>(), legal);
    assert_eq!(game.legal().len(), legal.len());
    legal.sort_unstable();
    assert_eq!(game.board(), reference.board(), "{context}");
    assert_eq!(
        (game.status(), game.loss(), game.score()),
        (reference.status, reference.loss, reference.score),
        "{context}"
    );
    assert_eq!(
        (legal, game.goals().collect(), game.rng),
        (reference.legal(), reference.goals(), reference.rng),
        "{context}"
    );
}

#[test]
fn random_games_agree_with_the_reference_engine_and_with_their_events() {
    let mut seen: BTreeMap<String, usize> = BTreeMap::new();
    for seed in 0..1_500 {
        let stream = &mut Stream::new(seed);
        let level = random_level(stream, if seed % 10 == 0 { Size::Large } else { Size::Usual });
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
    // There are 13 kinds of event without a power, 2 kinds with each of 4 powers, and 4 common states of a game at
    // its end.
    assert!(seen.values().filter(|&&count| count >= 100).count() == 25, "{seen:?}");
}

#[test]
fn a_game_is_under_a_kilobyte() {
    assert!(size_of::<Game>() < 1024);
}
